//! Lists the files in `assets/locales`, so that a language is one file and nothing else.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const FOLDER: &str = "assets/locales";

/// Writes the table that `src/locale/language.rs` includes, in the order of the languages' own names.
pub fn write_table() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut rows = Vec::new();
    for entry in fs::read_dir(FOLDER)? {
        let path = entry?.path();
        if path.extension().is_some_and(|it| it == "ftl") {
            rows.push(row(&path)?);
        }
    }
    rows.sort();
    let table = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default()).join("languages.rs");
    fs::write(table, format!("&[{}]", rows.join(",\n")))
}

fn row(path: &Path) -> io::Result<String> {
    let source = fs::read_to_string(path)?;
    let message = |id: &str| {
        let mut messages = source.lines().filter_map(|line| line.split_once(" = "));
        let missing = || io::Error::other(format!("{} has no {id}", path.display()));
        Ok::<_, io::Error>(messages.find(|it| it.0 == id).ok_or_else(missing)?.1)
    };
    let tag = path.file_stem().unwrap_or_default();
    // A page downloads any other language when it is chosen.
    let is_built_in = tag == "en" || env::var("CARGO_CFG_TARGET_FAMILY").as_deref() != Ok("wasm");
    let built_in = match is_built_in {
        true => format!("Some(include_str!({:?}))", std::path::absolute(path)?),
        false => "None".into(),
    };
    Ok(format!(
        "Row {{ name: {:?}, english_name: {:?}, tag: {tag:?}, is_right_to_left: {}, built_in: {built_in} }}",
        message("language-name")?,
        message("language-english-name")?,
        message("language-direction")? == "rtl",
    ))
}
