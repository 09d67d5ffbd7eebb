//! Cargo cannot see into `include_dir!`, so it is told which folders are embedded.

fn main() {
    println!("cargo::rerun-if-changed=lessons");
    println!("cargo::rerun-if-changed=assets");
}
