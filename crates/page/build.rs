//! A file that is added to the page must reach the next release build too.

fn main() {
    if std::env::var_os("CARGO_CFG_DEBUG_ASSERTIONS").is_none() {
        println!("cargo::rerun-if-changed=web");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
