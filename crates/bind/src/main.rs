//! Writes the JavaScript that calls a build of `feldzug-wasm`: `feldzug-bind FILE.wasm FOLDER`.
//!
//! The tool must have the very version of `wasm-bindgen`. As a dependency, it has, and nothing
//! needs to be installed.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, built, folder] = <[_; 3]>::try_from(Vec::from_iter(std::env::args_os()))
        .or(Err("usage: feldzug-bind FILE.wasm FOLDER"))?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(built)
        .no_modules(true)?
        .out_name("core")
        .omit_default_module_path(true)
        .generate(&folder)?;
    // The glue serves one instance. Inside a function, it can be had anew for each.
    let folder = std::path::Path::new(&folder);
    let glue = std::fs::read_to_string(folder.join("core.js"))?;
    Ok(std::fs::write(
        folder.join("core.mjs"),
        format!("export default () => {{\n{glue}\nreturn wasm_bindgen;\n}};\n"),
    )?)
}
