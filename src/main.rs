// In a browser the page starts the app, through what the library exports. Naming the library has it linked.
#[cfg(target_arch = "wasm32")]
extern crate sudut;

#[cfg(target_arch = "wasm32")]
fn main() {}

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    sudut::cli::main()
}
