//! Starting and listing with a long history.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use super::{Cost, play_in_turn};
use crate::cli::output::print;
use crate::formats::{self, Record, Times};
use crate::locale::Phrase;
use crate::rules::{Fours, Setup, Size};
use crate::store::{Disk, Library, Saved, unwritable};

const GAMES: u32 = 10_000;

pub(super) fn measure(scratch: &Path) -> Result<(), Phrase> {
    let (short, long) = (scratch.join("no history"), scratch.join("long history"));
    fill(&long, GAMES)?;
    let open = |folder: &Path| Library::open(Disk(folder.to_owned()), || ());
    let mut current = Saved::new(played(0));
    for folder in [&short, &long] {
        open(folder).save(&mut current);
    }

    // The first start found no best scores, and listed the games to work them out.
    fs::remove_file(long.join("index.json")).ok();

    print("History")?;
    for name in [
        "first listing, which builds the index",
        "listing with the index",
    ] {
        let mut library = open(&long);
        let (cost, _) = Cost::of(|| (library.refresh(), library.wait(), library.poll()));
        if let Some(history) = library.history() {
            print(format_args!(
                "  {name}: {} games in {cost}",
                history.games.len()
            ))?;
        }
    }
    // In turns, so that a change in the machine's load falls on both.
    let start = |folder| Cost::of(|| open(folder)).0;
    let (without, with) = (0..501).map(|_| (start(&short), start(&long))).unzip();
    print(format_args!(
        "  opening the store with one game: {}",
        Cost::median(without)
    ))?;
    print(format_args!("  with {GAMES} more: {}", Cost::median(with)))
}

/// Writes the files itself, since waiting for the disk after each would take minutes.
pub(super) fn fill(folder: &Path, count: u32) -> Result<(), Phrase> {
    let games = folder.join("games");
    let now = Timestamp::now();
    let write = |seed: u32| -> io::Result<()> {
        let mut record = played(seed);
        let age = SignedDuration::from_hours(i64::from(seed) + 1);
        let time = now.checked_sub(age).map_err(io::Error::other)?;
        record.details.played_at = Some(time);
        let mut file = File::create(games.join(format!("bench-{seed}.2048")))?;
        file.write_all(formats::to_text(&record).as_bytes())?;
        file.set_modified(time.try_into().map_err(io::Error::other)?)
    };
    (fs::create_dir_all(&games).and_then(|()| (0..count).try_for_each(write)))
        .map_err(|error| unwritable(&games, &error))
}

/// A game on 3×3 to 6×6, of at most 2,000 moves.
fn played(seed: u32) -> Record {
    let side = [4, 5, 4, 3, 4, 6][seed as usize % 6];
    let size = Size::new(side, side).unwrap_or(Size::CLASSIC);
    let mut record = Record::new(play_in_turn(Setup::fresh(size, Fours::CLASSIC, seed), 2000));
    record.details.times = Times::new(Duration::from_millis(500 * record.game.move_count() as u64));
    record.details.assisted = seed % 7 == 6;
    record
}
