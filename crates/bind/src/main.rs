//! Writes the JavaScript that calls a build of `feldzug-wasm`: `feldzug-bind FILE.wasm FOLDER`.
//!
//! The tool must have the very version of `wasm-bindgen`. As a dependency, it has, and nothing needs to be installed.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, built, folder] =
        <[_; 3]>::try_from(Vec::from_iter(std::env::args_os())).or(Err("usage: feldzug-bind FILE.wasm FOLDER"))?;
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    Ok(bindgen.input_path(built).web(true)?.out_name("core").omit_default_module_path(true).generate(folder)?)
}
