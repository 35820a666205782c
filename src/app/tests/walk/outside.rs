//! The world around the walk's windows: a clipboard, files, friends, and jobs that finish at any time.

use std::cell::RefCell;

use jiff::ToSpan;
use jiff::civil::Date;
use rand::prelude::*;

use crate::app::services::capabilities::{Answer, Clipboard, FileDialogs, Work};
use crate::app::tests::*;

thread_local! {
    static JOBS: RefCell<Vec<Work>> = default();
    /// All that has been copied or exported. The last is on the clipboard.
    static TEXTS: RefCell<Vec<String>> = default();
}

pub fn set_up(app: &mut App) {
    fn keep<T: 'static>(text: String, answer: T) -> Answer<T> {
        copy(text);
        answered(Ok(answer))
    }
    fn latest() -> String {
        TEXTS.with_borrow(|texts| texts.last().cloned().unwrap_or_default())
    }
    let mut capabilities = app.world_mut().resource_mut::<Capabilities>();
    capabilities.host.run = |work| JOBS.with_borrow_mut(|jobs| jobs.push(work));
    capabilities.clipboard = Clipboard {
        read: || answered(Ok(latest())),
        write: |text| keep(text, ()),
    };
    capabilities.file_dialogs = FileDialogs {
        open: || answered(Incoming::read(latest().as_bytes()).map(Some)),
        save: |_, text| keep(text, Some(())),
        work_with_pads: false,
    };
}

pub fn forget_everything() {
    _ = (JOBS.take(), TEXTS.take());
}

pub fn copy(text: String) {
    TEXTS.with_borrow_mut(|texts| texts.push(text));
}

/// Runs some of the jobs that are waiting, in any order.
pub fn finish_job(rng: &mut impl Rng) {
    let mut jobs = JOBS.take();
    jobs.shuffle(rng);
    JOBS.set(jobs.split_off(jobs.len().min(4)));
    jobs.into_iter()
        .for_each(|work| futures_lite::future::block_on(work()));
}

/// Something that the player has copied or backed up, a friend's game, or no game at all.
pub fn any_text(rng: &mut impl Rng, today: Date) -> String {
    let small = Setup::fresh(Size::new(3, 3).unwrap(), Fours::CLASSIC, rng.random());
    let mut friends = match rng.random_range(0..4) {
        0 => Record::daily(today + rng.random_range(-1..=1).days()),
        1 => Record::new(game_from(LAST_MOVE)),
        _ => Record::new(Game::new(small)),
    };
    for _ in 0..*[0, 30, 200].choose(rng).unwrap() {
        _ = friends.game.play(*Direction::ALL.choose(rng).unwrap());
    }
    match (
        rng.random_range(0..12),
        TEXTS.with_borrow(|texts| texts.choose(rng).cloned()),
    ) {
        (0..4, Some(own)) => own,
        (4, Some(own)) => own.chars().take(own.len() / 2).collect(),
        (5, _) => format!("https://shop.example/shoes?size=3&seed={}", small.seed),
        (6 | 7, _) => to_text(&friends),
        _ => share_text(&friends, Language::ENGLISH),
    }
}
