//! The coach's subcommands.

use crate::locale::Message;

#[derive(clap::Subcommand)]
pub(super) enum Command {}

pub(super) fn run(command: Command) -> Result<(), Message> {
    match command {}
}
