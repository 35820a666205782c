use jiff::Timestamp;

use super::*;
use crate::rules::{Aim, Puzzle};

const FIXTURE: &str = include_str!("../../../tests/fixtures/format-2/practice.json");

fn puzzle(top: u64) -> Puzzle {
    Puzzle {
        board: board(&format!("2 2 / 4 {top}")),
        fours: Fours::CLASSIC,
        moves: 2,
        aim: Aim::Survive,
        solution: Direction::Left,
    }
}

#[test]
fn a_failed_miss_comes_back_on_another_day_until_it_is_solved() {
    let (mut progress, today) = (PracticeProgress::default(), date(2026, 3, 2));
    progress.note_miss(puzzle(8), Timestamp::UNIX_EPOCH);
    assert!(!progress.comes_back(&puzzle(8)));
    progress.note_failure(&puzzle(8), today);
    assert!(progress.comes_back(&puzzle(8)));
    // The same game can end twice, with an undo in between.
    progress.note_miss(puzzle(8), Timestamp::MAX);
    assert_eq!(progress.misses_due(today), []);
    assert_eq!(progress.misses_due(date(2026, 3, 3)), [puzzle(8)]);
    progress.note_done(puzzle(8).id());
    progress.note_miss(puzzle(8), Timestamp::MAX);
    progress.note_failure(&puzzle(8), today);
    assert!(!progress.has_failed_misses() && !progress.comes_back(&puzzle(8)));
}

#[test]
fn a_day_brings_five_misses_and_leaves_no_backlog() {
    let (mut progress, today) = (PracticeProgress::default(), date(1970, 1, 1));
    (3..20).for_each(|rank| progress.note_miss(puzzle(1 << rank), Timestamp::UNIX_EPOCH));
    let due = progress.misses_due(today);
    progress.note_failure(&due[0], today);
    due[1..]
        .iter()
        .for_each(|it| progress.note_solved(it, today));
    assert_eq!((due.len(), progress.misses_due(today)), (5, vec![]));
    assert_eq!(progress.misses_due(date(1970, 1, 2)).len(), 5);
    assert_eq!(progress.misses_due(date(1970, 1, 4)), [due[0]]);
}

#[test]
fn a_puzzle_about_the_corner_is_stored_where_no_reader_takes_it_for_one_of_survival() {
    let (mut progress, corner) = (
        PracticeProgress::default(),
        Puzzle {
            aim: Aim::Corner,
            ..puzzle(8)
        },
    );
    progress.note_miss(corner, Timestamp::UNIX_EPOCH);
    let written = serde_json::to_value(&progress).unwrap();
    assert_eq!(written["misses"], serde_json::json!([]));
    assert_eq!(
        serde_json::from_value::<PracticeProgress>(written).unwrap(),
        progress
    );
}

#[test]
fn a_stored_corner_puzzle_waits_for_the_day_after_five_were_tried() {
    let folder = tempfile::tempdir().unwrap();
    let stored = include_str!("../../../tests/fixtures/practice-with-corner.json");
    fs::write(folder.path().join("practice.json"), stored).unwrap();
    let progress = open(&folder).progress().clone();
    let corner = Puzzle {
        aim: Aim::Corner,
        ..puzzle(8)
    };
    assert_eq!(progress.misses_due(date(2026, 12, 30)), []);
    assert_eq!(progress.misses_due(date(2026, 12, 31)), [corner]);
}

#[test]
fn two_copies_keep_each_others_progress() {
    let folder = tempfile::tempdir().unwrap();
    for (top, mut library) in [(8, open(&folder)), (16, open(&folder))] {
        library.change_progress(|progress| {
            progress.note_miss(puzzle(top), Timestamp::UNIX_EPOCH);
            progress.note_done(format!("lesson {top}"));
        });
    }
    let progress = open(&folder).progress().clone();
    assert!(progress.is_done("lesson 8") && progress.is_done("lesson 16"));
    assert_eq!(
        progress.misses_due(date(1970, 1, 1)),
        [puzzle(8), puzzle(16)]
    );
}

#[test]
fn stored_progress_opens_whole_and_a_damaged_file_is_kept_aside() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("practice.json");
    fs::write(&file, FIXTURE).unwrap();
    let progress = open(&folder).progress().clone();
    assert!(progress.is_done("corner"));
    assert_eq!(progress.misses_due(date(2026, 12, 25)), []);
    assert_eq!(progress.misses_due(date(2026, 12, 26)), [puzzle(8)]);

    fs::write(&file, FIXTURE.replace("[4, 8]", "[4, 7]")).unwrap();
    let mut library = open(&folder);
    assert_eq!(library.progress().clone(), PracticeProgress::default());
    assert_eq!(notices(&mut library)[0], "store-progress-not-restored");
    let mut names = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    assert!(names.any(|name| name.to_string_lossy().starts_with("practice.damaged")));
}
