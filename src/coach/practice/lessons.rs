//! The lessons of the course, written for the bottom left corner and the bottom row.

use super::{Lesson, Words};
use crate::locale::phrase;
use crate::rules::{Cell, Direction};

/// So many lead up to 2048, and the rest from there to 8192.
pub(crate) const FIRST_LESSONS: usize = 6;

pub(crate) static LESSONS: [Lesson; 9] = [
    Lesson {
        id: "corner",
        words: || Words {
            title: phrase!("lesson-corner"),
            idea: phrase!("lesson-corner-idea"),
            task: phrase!("lesson-corner-task"),
            moral: phrase!("lesson-corner-done"),
        },
        start: [[0, 0, 0, 0], [0, 32, 0, 0], [0, 0, 16, 0], [0, 0, 0, 16]],
        is_done: |board, _, _| Lesson::at_home(board) >= 64,
        kept: None,
        sets_traps: false,
    },
    Lesson {
        id: "edge",
        words: || Words {
            title: phrase!("lesson-edge"),
            idea: phrase!("lesson-edge-idea"),
            task: phrase!("lesson-edge-task"),
            moral: phrase!("lesson-edge-done"),
        },
        start: [[0, 0, 0, 0], [2, 0, 0, 0], [4, 0, 0, 8], [128, 32, 16, 0]],
        is_done: |_, direction, _| direction == Direction::Right,
        kept: None,
        sets_traps: false,
    },
    Lesson {
        id: "order",
        words: || Words {
            title: phrase!("lesson-order"),
            idea: phrase!("lesson-order-idea"),
            task: phrase!("lesson-order-task"),
            moral: phrase!("lesson-order-done"),
        },
        start: [[0, 0, 0, 0], [0, 0, 0, 0], [8, 8, 0, 0], [128, 64, 32, 16]],
        is_done: |board, _, _| Lesson::at_home(board) >= 256,
        kept: None,
        sets_traps: false,
    },
    Lesson {
        id: "room",
        words: || Words {
            title: phrase!("lesson-room"),
            idea: phrase!("lesson-room-idea"),
            task: phrase!("lesson-room-task"),
            moral: phrase!("lesson-room-done"),
        },
        start: [[2, 4, 0, 2], [8, 4, 4, 2], [16, 8, 8, 16], [256, 64, 32, 4]],
        is_done: |board, _, _| board.empty_count() >= 6,
        kept: None,
        sets_traps: false,
    },
    Lesson {
        id: "never",
        words: || Words {
            title: phrase!("lesson-never"),
            idea: phrase!("lesson-never-idea"),
            task: phrase!("lesson-never-task"),
            moral: phrase!("lesson-never-done"),
        },
        start: [[0, 0, 0, 0], [0, 0, 0, 0], [2, 8, 0, 4], [128, 64, 16, 4]],
        is_done: |_, _, moves| moves == 6,
        kept: None,
        sets_traps: true,
    },
    Lesson {
        id: "recover",
        words: || Words {
            title: phrase!("lesson-recover"),
            idea: phrase!("lesson-recover-idea"),
            task: phrase!("lesson-recover-task"),
            moral: phrase!("lesson-recover-done"),
        },
        start: [[0, 0, 0, 0], [0, 0, 4, 0], [128, 8, 0, 2], [2, 32, 16, 16]],
        is_done: |board, _, _| Lesson::at_home(board) >= 128,
        kept: None,
        sets_traps: false,
    },
    Lesson {
        id: "refill",
        words: || Words {
            title: phrase!("lesson-refill"),
            idea: phrase!("lesson-refill-idea"),
            task: phrase!("lesson-refill-task"),
            moral: phrase!("lesson-refill-done"),
        },
        start: [[0, 0, 0, 0], [0, 4, 0, 0], [8, 0, 64, 64], [2048, 0, 0, 0]],
        is_done: |board, _, _| board.values()[3][1] == 128,
        kept: None,
        sets_traps: false,
    },
    Lesson {
        id: "second",
        words: || Words {
            title: phrase!("lesson-second"),
            idea: phrase!("lesson-second-idea"),
            task: phrase!("lesson-second-task"),
            moral: phrase!("lesson-second-done"),
        },
        start: [
            [8, 0, 0, 0],
            [4, 0, 16, 0],
            [0, 16, 32, 64],
            [2048, 1024, 512, 256],
        ],
        is_done: |board, _, _| board.values()[2][3] == 128,
        kept: Some(Cell { row: 2, column: 3 }),
        sets_traps: false,
    },
    Lesson {
        id: "snake",
        words: || Words {
            title: phrase!("lesson-snake"),
            idea: phrase!("lesson-snake-idea"),
            task: phrase!("lesson-snake-task"),
            moral: phrase!("lesson-snake-done"),
        },
        start: [
            [0, 0, 0, 0],
            [0, 16, 0, 16],
            [32, 64, 128, 256],
            [4096, 2048, 1024, 512],
        ],
        is_done: |board, _, _| board.values()[2][3] == 512,
        kept: Some(Cell { row: 2, column: 3 }),
        sets_traps: false,
    },
];
