//! `twenty48 train`

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::value_parser;

use crate::coach::train::{self, Pupil, Training};
use crate::formats::{in_file, options, unreadable};
use crate::locale::{Phrase, phrase};
use crate::store;

#[derive(clap::Args)]
pub(in crate::cli) struct Arguments {
    /// The network to train
    #[arg(long, default_value = "engine")]
    network: Pupil,

    /// Save here after each round, and go on from here if it exists
    #[arg(long, value_name = "FILE")]
    checkpoint: PathBuf,

    /// Write the packed weights here
    #[arg(long, value_name = "FILE")]
    out: PathBuf,

    /// The seed of every game played
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = options::seed)]
    seed: u32,

    /// Stop after this round [default: the network's last]
    #[arg(long, value_name = "N")]
    rounds: Option<u32>,

    /// How many moves make a round [default: the network's own number]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    moves: Option<u64>,
}

pub(super) fn run(arguments: Arguments) -> Result<(), Phrase> {
    let mut trainer = resume(&arguments)?;
    while !trainer.is_done()
        && arguments
            .rounds
            .is_none_or(|last| trainer.rounds_done() < last)
    {
        let length = trainer.round();
        write(&arguments.checkpoint, &trainer.checkpoint())?;
        let round = trainer.rounds_done();
        writeln!(io::stderr(), "Round {round}: {length:.0} moves a game").ok();
    }
    write(&arguments.out, &trainer.into_weights())
}

fn resume(arguments: &Arguments) -> Result<Box<dyn Training>, Phrase> {
    let saved = match fs::read(&arguments.checkpoint) {
        Ok(bytes) => Ok(Some(bytes)),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(unreadable(error)),
    };
    let Arguments {
        network,
        seed,
        moves,
        ..
    } = *arguments;
    let trainer = saved.and_then(|saved| {
        train::start(network, seed, moves, saved.as_deref())
            .ok_or_else(|| phrase!("train-bad-checkpoint", seed = seed))
    });
    trainer.map_err(|cause| in_file(&arguments.checkpoint, cause))
}

fn write(path: &Path, bytes: &[u8]) -> Result<(), Phrase> {
    store::write_atomically(path, bytes).map_err(|error| store::unwritable(path, &error))
}
