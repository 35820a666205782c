//! Gives the Windows program its icon and version information.

use std::{env, io};

const ICON: &str = "packaging/icon/twenty48.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg!(windows)` would describe the machine that builds, not the one that runs.
    if env::var_os("CARGO_CFG_WINDOWS").is_none() {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "2048")
        .set("FileDescription", "2048")
        .set("OriginalFilename", "twenty48.exe")
        .set("LegalCopyright", "The twenty48 developers, MIT licence")
        .compile()
}
