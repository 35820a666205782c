//! `twenty48 manual`: the manual pages and shell completions that packages carry.

use std::path::Path;
use std::{fs, io};

use clap_complete::Shell;

pub(super) fn write(mut command: clap::Command, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    clap_mangen::generate_to(command.clone(), folder)?;
    for shell in [Shell::Bash, Shell::Zsh, Shell::Fish] {
        clap_complete::generate_to(shell, &mut command, "twenty48", folder)?;
    }
    Ok(())
}
