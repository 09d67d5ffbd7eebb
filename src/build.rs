//! Cargo cannot see into `include_dir!`, so it is told which folders are embedded.

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=lessons");
    // The web page is not embedded, and building it writes into its folder.
    for entry in std::fs::read_dir("assets")?.flatten().filter(|entry| entry.file_name() != "web") {
        println!("cargo::rerun-if-changed={}", entry.path().display());
    }
    Ok(())
}
