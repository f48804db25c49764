//! Turns a build of `feldzug-wasm` into the module that the site ships, `core_bg.wasm`, and the
//! JavaScript that calls it, `core.mjs`: `feldzug-bind FILE.wasm FOLDER`.
//!
//! The generator must have the same version as the `wasm-bindgen` crate. Using it as a dependency
//! ensures that, and nothing needs to be installed.

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    let [built, folder] = arguments.as_slice() else {
        return Err("usage: feldzug-bind FILE.wasm FOLDER".into());
    };
    Bindgen::new()
        .input_path(built)
        .no_modules(true)?
        .out_name("core")
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)?;

    // The generated code serves one instance, but the page needs a new one after a panic.
    // Wrapped in a function, the code can be run once for each.
    let generated = fs::read_to_string(folder.join("core.js"))?;
    let wrapped = format!("export default () => {{\n{generated}\nreturn wasm_bindgen;\n}};\n");
    fs::write(folder.join("core.mjs"), wrapped)?;
    Ok(())
}
