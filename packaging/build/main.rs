//! The table of languages, and what each platform's program needs from the linker.

mod languages;

use std::process::Command;
use std::{env, io};

const ICON: &str = "packaging/icon/twenty48.ico";

fn main() -> io::Result<()> {
    languages::write_table()?;
    println!("cargo::rerun-if-changed={ICON}");
    // `cfg!(windows)` would describe the machine that builds, not the one that runs.
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        return add_icon_and_version();
    }
    // A packed table of addresses is 4 MB smaller, and all of it is read at each start.
    if env::var_os("HOST") == env::var_os("TARGET") && glibc_version() >= Some((2, 36)) {
        println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
    }
    Ok(())
}

fn add_icon_and_version() -> io::Result<()> {
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "2048")
        .set("FileDescription", "2048")
        .set("OriginalFilename", "twenty48.exe")
        .set("LegalCopyright", "The twenty48 developers, MIT licence")
        .compile()
}

/// That of the machine that builds, if it has glibc.
fn glibc_version() -> Option<(u32, u32)> {
    let answer = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let answer = String::from_utf8(answer.ok()?.stdout).ok()?;
    let mut numbers = answer.trim().strip_prefix("glibc ")?.split('.');
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}
