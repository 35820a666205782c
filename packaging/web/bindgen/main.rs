//! The one thing that we need of the `wasm-bindgen` command, which takes minutes longer to build.

use std::error::Error;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1));
    let [module, folder] = &arguments[..] else {
        return Err("usage: twenty48-bindgen MODULE FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("game").web(true)?;
    bindgen.remove_name_section(true);
    Ok(bindgen.typescript(false).generate(folder)?)
}
