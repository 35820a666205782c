//! Setting up a position, cell by cell.

use bevy::prelude::*;

use super::hint::Hint;
use crate::app::action::TakesDigits;
use crate::app::services::{Jobs, Storage};
use crate::coach::Orientation;
use crate::formats::{LARGEST_TILE_RANK, Origin, Record};
use crate::rules::{Board, Cell, Fours, Game, Setup, Size, Start, Tile, fresh_seed};

/// A quarter turn, clockwise.
const TURN: Orientation = Orientation {
    is_right: true,
    is_bottom: false,
    is_transposed: true,
};
const MIRROR: Orientation = Orientation {
    is_transposed: false,
    ..TURN
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastEdited>().add_observer(edit);
}

/// So that a position is still there after it has been played, or left by mistake.
#[derive(Resource, Default)]
pub(crate) struct LastEdited(pub Option<(Board, Fours)>);

/// It lives on the place that shows the editor.
#[derive(Component, Clone)]
#[require(EditorAdvice, TakesDigits)]
pub(crate) struct Editor {
    now: Draft,
    earlier: Vec<Draft>,
    undone: Vec<Draft>,
    /// The digits that have been typed into the cursor's cell.
    typed: String,
    /// Of the position's games, so that a friend who is sent it gets the same new tiles.
    seed: u32,
    /// Which of the keypad's pages of tiles is on show.
    pub page: usize,
}

/// What an undo brings back.
#[derive(Clone, Copy)]
struct Draft {
    board: Board,
    fours: Fours,
    cursor: Cell,
}

/// The coach's advice on the editor's board. It lives on the same place.
#[derive(Component, Default)]
pub(crate) struct EditorAdvice {
    pub hint: Hint,
    /// A game of the player's stands here, and the advice would be help that it never hears of.
    pub is_withheld: bool,
    /// The position that this is for, and whether History had been listed by then.
    asked: Option<(Setup, bool)>,
}

#[derive(Event, Clone, Copy)]
pub(crate) enum Edit {
    Select(Cell),
    SelectNext,
    /// Fills or empties the cursor's cell, and goes on to the next.
    Put(Option<Tile>),
    Type(u8),
    Erase,
    ShowPage(usize),
    Turn,
    Mirror,
    /// The tiles that still fit stay.
    Resize(Size),
    Replace(Board, Fours),
    Undo,
    Redo,
}

impl Editor {
    pub fn new(board: Board, fours: Fours) -> Self {
        let cursor = board.size().cell(0);
        Self {
            now: Draft {
                board,
                fours,
                cursor,
            },
            earlier: Vec::new(),
            undone: Vec::new(),
            typed: String::new(),
            seed: fresh_seed(),
            page: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn fours(&self) -> Fours {
        self.now.fours
    }

    pub fn cursor(&self) -> Cell {
        self.now.cursor
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// A game from the position, which counts towards nothing. `None` if no file could hold it.
    pub fn record(&self) -> Option<Record> {
        let Draft { board, fours, .. } = self.now;
        board
            .top_tile()
            .filter(|top| top.rank() <= LARGEST_TILE_RANK)?;
        let mut record = Record::new(Game::new(Setup {
            start: Start::Position { board, score: 0 },
            fours,
            seed: self.seed,
        }));
        record.details.origin = Origin::Branched;
        Some(record)
    }

    fn apply(&mut self, edit: Edit) {
        let (before, typed) = (self.now, std::mem::take(&mut self.typed));
        let (
            Draft {
                board,
                cursor,
                fours,
            },
            size,
        ) = (&mut self.now, before.board.size());
        let next = size.cell((size.index(*cursor) + 1) % size.area());
        let mut goes_on_typing = false;
        match edit {
            // A press may have been meant for a board of another size.
            Edit::Select(cell) if !size.contains(cell) => {}
            Edit::Select(cell) => *cursor = cell,
            Edit::SelectNext => *cursor = next,
            Edit::Put(tile) => {
                board.set(*cursor, tile);
                (*cursor, self.page) = (next, 0);
            }
            Edit::Type(digit) => {
                let mut readings = [format!("{typed}{digit}"), digit.to_string()].into_iter();
                match readings.find_map(|digits| Some((tile_starting(&digits)?, digits))) {
                    Some((tile, digits)) => {
                        board.set(*cursor, Some(tile));
                        (goes_on_typing, self.typed) = (digits.len() > 1, digits);
                    }
                    None if digit == 0 => board.set(*cursor, None),
                    None => {}
                }
            }
            Edit::Erase => board.set(*cursor, None),
            Edit::ShowPage(page) => self.page = page,
            Edit::Turn => (*board, *cursor) = (TURN.board(board), TURN.cell(*cursor, size)),
            Edit::Mirror => (*board, *cursor) = (MIRROR.board(board), MIRROR.cell(*cursor, size)),
            Edit::Resize(size) => {
                (*board, *cursor) = (Board::empty(size), size.cell(0));
                let kept = before
                    .board
                    .tiles()
                    .filter(|&(cell, _)| size.contains(cell));
                kept.for_each(|(cell, tile)| board.set(cell, Some(tile)));
            }
            Edit::Replace(new, mode) => (*board, *fours, *cursor) = (new, mode, new.size().cell(0)),
            Edit::Undo => return go_back(&mut self.now, &mut self.earlier, &mut self.undone),
            Edit::Redo => return go_back(&mut self.now, &mut self.undone, &mut self.earlier),
        }
        if (before.board, before.fours) != (self.now.board, self.now.fours) {
            self.undone.clear();
            // The digits of one number are undone together.
            self.earlier
                .extend((!goes_on_typing || !self.can_undo()).then_some(before));
        }
    }
}

fn go_back(now: &mut Draft, from: &mut Vec<Draft>, to: &mut Vec<Draft>) {
    to.extend(from.pop().map(|draft| std::mem::replace(now, draft)));
}

/// The smallest tile whose number starts with these digits.
fn tile_starting(digits: &str) -> Option<Tile> {
    let mut tiles = (1..=LARGEST_TILE_RANK).filter_map(Tile::from_rank);
    tiles.find(|tile| tile.value().to_string().starts_with(digits))
}

fn edit(edit: On<Edit>, mut editor: Single<&mut Editor>, mut last: ResMut<LastEdited>) {
    editor.apply(*edit);
    last.0 = Some((*editor.board(), editor.fours()));
}

pub(super) fn advise(
    place: Single<(&Editor, &mut EditorAdvice)>,
    storage: Res<Storage>,
    jobs: Jobs,
) {
    let (editor, mut advice) = place.into_inner();
    let Some(Record { game, .. }) = editor.record() else {
        return *advice = default();
    };
    let asked = Some((*game.setup(), storage.history().is_some()));
    if advice.asked != asked {
        let is_withheld = !game.board().is_over()
            && storage.history().is_none_or(|history| {
                Orientation::all().any(|it| history.has_unhelped_game_at(&it.board(game.board())))
            });
        *advice = EditorAdvice {
            hint: default(),
            is_withheld,
            asked,
        };
        if !is_withheld {
            advice.hint.ask(&game, &jobs);
        }
    }
}
