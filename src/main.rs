fn main() -> std::process::ExitCode {
    sudut::cli::main()
}
