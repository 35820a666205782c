//! A plain search that shares nothing with the solver, not even the rules.

use std::collections::HashMap;

use crate::rules::{Aim, Puzzle};

type Grid = [[u64; 4]; 4];

const CORNERS: [(usize, usize); 4] = [(0, 0), (0, 3), (3, 0), (3, 3)];

/// The grid after a move, and the tiles that its merges made. `direction` counts left, right, up, down.
fn slide(grid: &Grid, direction: usize) -> Option<(Grid, Vec<u64>)> {
    let (mut after, mut made) = ([[0; 4]; 4], Vec::new());
    for line in 0..4 {
        let place = |step: usize| {
            [
                (line, step),
                (line, 3 - step),
                (step, line),
                (3 - step, line),
            ][direction]
        };
        let (mut filled, mut open) = (0, 0);
        for (row, column) in (0..4).map(place) {
            let value = grid[row][column];
            if value != 0 && value == open {
                let (row, column) = place(filled - 1);
                (after[row][column], open) = (2 * value, 0);
                made.push(2 * value);
            } else if value != 0 {
                let (row, column) = place(filled);
                (after[row][column], open, filled) = (value, value, filled + 1);
            }
        }
    }
    (after != *grid).then_some((after, made))
}

struct Proof {
    aim: Aim,
    known: HashMap<(Grid, u8), bool>,
}

impl Proof {
    fn move_wins(&mut self, grid: &Grid, direction: usize, moves: u8) -> bool {
        let Some((after, made)) = slide(grid, direction) else {
            return false;
        };
        let is_reached = match self.aim {
            Aim::Make(tile) => made.contains(&tile.value()),
            Aim::Corner => CORNERS.iter().any(|&(row, column)| {
                Some(&after[row][column]) == after.as_flattened().iter().max()
            }),
            Aim::Survive => false,
        };
        if is_reached {
            return true;
        }
        let empty = (0..16).filter(|cell| after[cell / 4][cell % 4] == 0);
        empty
            .flat_map(|cell| [(cell, 2), (cell, 4)])
            .all(|(cell, value)| {
                let mut spawned = after;
                spawned[cell / 4][cell % 4] = value;
                self.grid_wins(spawned, moves - 1)
            })
    }

    fn grid_wins(&mut self, grid: Grid, moves: u8) -> bool {
        if moves == 0 {
            return self.aim == Aim::Survive
                && (0..4).any(|direction| slide(&grid, direction).is_some());
        }
        if let Some(&wins) = self.known.get(&(grid, moves)) {
            return wins;
        }
        let wins = (0..4).any(|direction| self.move_wins(&grid, direction, moves));
        self.known.insert((grid, moves), wins);
        wins
    }
}

/// For a 4×4 puzzle in which both twos and fours spawn.
pub fn assert_has_its_one_answer(puzzle: &Puzzle) {
    let values = puzzle.board.values();
    let grid: Grid = std::array::from_fn(|row| std::array::from_fn(|column| values[row][column]));
    let mut proof = Proof {
        aim: puzzle.aim,
        known: HashMap::new(),
    };
    let winners: Vec<usize> = (0..4)
        .filter(|&direction| proof.move_wins(&grid, direction, puzzle.moves))
        .collect();
    assert_eq!(winners, [puzzle.solution as usize], "{puzzle:?}");

    let top = values.concat().into_iter().max();
    let held: Vec<_> = CORNERS
        .into_iter()
        .filter(|&(row, column)| Some(grid[row][column]) == top)
        .collect();
    let is_sensible = |after: &Grid| {
        held.is_empty()
            || held
                .iter()
                .any(|&(row, column)| Some(after[row][column]) >= top)
    };
    let wrong = (0..4)
        .filter(|&direction| direction != winners[0])
        .filter_map(|direction| slide(&grid, direction));
    let wrong: Vec<Grid> = wrong.map(|(after, _)| after).collect();
    assert!(
        wrong.len() >= 2 && wrong.iter().any(is_sensible),
        "{puzzle:?}"
    );
}
