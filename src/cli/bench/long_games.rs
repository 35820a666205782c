//! Opening, undoing, scrubbing and saving a very long game.

use std::path::Path;
use std::time::Duration;

use cpu_time::ThreadTime;

use super::{Cost, input, play_in_turn};
use crate::cli::output::print;
use crate::formats::{self, Record};
use crate::locale::Phrase;
use crate::rules::{Fours, MAX_MOVES, Setup, Size};
use crate::store::{Disk, Library, Saved};

const REPEATS: usize = 1000;

pub(super) fn measure(folder: &Path) -> Result<(), Phrase> {
    // The largest board is the slowest to replay, and its games do not end.
    let size = Size::new(Size::MAX_SIDE, Size::MAX_SIDE).unwrap_or(Size::CLASSIC);
    let mut game = play_in_turn(Setup::fresh(size, Fours::CLASSIC, 1), MAX_MOVES);
    let mut library = Library::open(Disk(folder.to_owned()), || ());

    for length in [MAX_MOVES / 100, MAX_MOVES / 10, MAX_MOVES] {
        game.seek(length);
        let mut saved = Saved::new(Record::new(game.branch()));
        print(format_args!(
            "A game of {} moves on {size}",
            game.move_count()
        ))?;
        input::read_elsewhere("open", formats::to_text(&saved.record).as_bytes())?;

        let write = |_| Cost::of(|| (library.save(&mut saved), library.wait())).0;
        print(format_args!(
            "  on disk after: {}",
            Cost::median((0..9).map(write).collect())
        ))?;
        let save = slowest(|_| library.save(&mut saved));
        library.wait();
        let game = &mut saved.record.game;
        let undo = slowest(|_| game.undo());
        let scrub = slowest(|step| game.seek(step * (length / REPEATS - 1)));
        print(format_args!(
            "  slowest of {REPEATS} calls: undo {undo:.1?}, scrub {scrub:.1?}, save {save:.1?}"
        ))?;
    }
    Ok(())
}

/// The most processor time that one call took from the calling thread.
fn slowest<T>(mut call: impl FnMut(usize) -> T) -> Duration {
    let time = |step| {
        let began = ThreadTime::now();
        std::hint::black_box(call(step));
        began.elapsed()
    };
    (0..REPEATS).map(time).max().unwrap_or_default()
}
