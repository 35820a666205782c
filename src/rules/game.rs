//! A game is its setup and its moves. Undo, replay and saving follow from that.

use std::sync::Arc;

use super::spawn::SpawnStream;
use super::{Board, Cell, Direction, Fours, Size, Spawn, Tile};

/// Play stops here, so that every game fits in a file.
pub(crate) const MAX_MOVES: usize = 10_000_000;

/// The most moves that are ever replayed to reach a position.
const CHAPTER_LENGTH: usize = 512;

/// Everything that, with the moves, fixes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Setup {
    pub start: Start,
    pub fours: Fours,
    pub seed: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Start {
    /// Two spawns on an empty board.
    Fresh(Size),
    Position {
        board: Board,
        score: u64,
    },
}

impl Setup {
    pub fn fresh(size: Size, fours: Fours, seed: u32) -> Self {
        let start = Start::Fresh(size);
        Self { start, fours, seed }
    }

    pub fn size(&self) -> Size {
        match self.start {
            Start::Fresh(size) => size,
            Start::Position { board, .. } => board.size(),
        }
    }
}

/// A game at one moment.
#[derive(Clone, Debug, PartialEq)]
struct Snapshot {
    pub board: Board,
    pub score: u64,
    stream: SpawnStream,
}

/// What one move did. `before.travels(direction)` says where each tile went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Turn {
    pub before: Board,
    pub direction: Direction,
    pub points: u64,
    pub spawn: Spawn,
    pub after: Board,
}

impl Turn {
    /// Whether this is the move that reached the goal.
    pub fn wins(&self) -> bool {
        self.after.is_won() && !self.before.is_won()
    }

    pub fn biggest_merge(&self) -> Option<Tile> {
        self.before.biggest_merge(self.direction)
    }

    /// The tile that this move made, if it is higher than any before it.
    pub fn new_top_tile(&self) -> Option<(Cell, Tile)> {
        let old_top = self.before.top_tile();
        self.after.tiles().find(|&(_, tile)| Some(tile) > old_top)
    }
}

/// Why a move was not played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    /// It changes nothing.
    Blocked,
    /// The game has [`MAX_MOVES`] moves.
    MoveLimit,
}

impl Snapshot {
    fn opening(setup: &Setup) -> Self {
        let mut stream = SpawnStream::new(setup.seed, setup.fours);
        let (board, score) = match setup.start {
            Start::Position { board, score } => (board, score),
            Start::Fresh(size) => {
                let mut board = Board::empty(size);
                stream.spawn(&mut board);
                stream.spawn(&mut board);
                (board, 0)
            }
        };
        Self {
            board,
            score,
            stream,
        }
    }

    fn advance(&mut self, direction: Direction) -> Option<Turn> {
        let before = self.board;
        let (mut after, points) = before.slid(direction)?;
        let spawn = self.stream.spawn(&mut after)?;
        self.board = after;
        self.score += points;
        Some(Turn {
            before,
            direction,
            points,
            spawn,
            after,
        })
    }
}

/// A run of moves and the position that it starts from.
#[derive(Clone, Debug, PartialEq)]
struct Chapter {
    opening: Snapshot,
    moves: Vec<Direction>,
}

/// A game and a place in it. Moves past that place have been undone.
///
/// Clones share their chapters, so handing even a very long game to another
/// thread is cheap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    setup: Setup,
    /// Never empty. Every chapter but the last is full, and the last never is.
    chapters: Vec<Arc<Chapter>>,
    played: usize,
    now: Snapshot,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let now = Snapshot::opening(&setup);
        let mut game = Self {
            setup,
            chapters: Vec::new(),
            played: 0,
            now,
        };
        game.open_chapter();
        game
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn board(&self) -> &Board {
        &self.now.board
    }

    pub fn score(&self) -> u64 {
        self.now.score
    }

    /// How many moves led to the present board.
    pub fn move_count(&self) -> usize {
        self.played
    }

    /// How many moves there are, counting those that could be redone.
    pub fn recorded_count(&self) -> usize {
        let last = self.chapters.len() - 1;
        last * CHAPTER_LENGTH + self.chapters[last].moves.len()
    }

    /// The moves that led to the present board.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.recorded_moves().take(self.played)
    }

    /// The moves that could be redone, the next one first.
    pub fn undone_moves(&self) -> impl Iterator<Item = Direction> {
        self.recorded_moves().skip(self.played)
    }

    /// The same moves, each with what it did.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut snapshot = self.chapters[0].opening.clone();
        self.moves()
            .map_while(move |direction| snapshot.advance(direction))
    }

    /// Plays a move, and forgets any that could have been redone.
    pub fn play(&mut self, direction: Direction) -> Result<Turn, Refusal> {
        if self.played == MAX_MOVES {
            return Err(Refusal::MoveLimit);
        }
        let turn = self.now.advance(direction).ok_or(Refusal::Blocked)?;
        self.cut_at_present().push(direction);
        self.played += 1;
        if self.played.is_multiple_of(CHAPTER_LENGTH) {
            self.open_chapter();
        }
        Ok(turn)
    }

    /// Takes back the last move, and returns what it had done.
    pub fn undo(&mut self) -> Option<Turn> {
        self.seek(self.played.checked_sub(1)?);
        self.now.clone().advance(self.next_move()?)
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let turn = self.now.advance(self.next_move()?)?;
        self.played += 1;
        Some(turn)
    }

    /// Undoes or redoes until `move_count` moves are played, or all of them.
    pub fn seek(&mut self, move_count: usize) {
        self.played = move_count.min(self.recorded_count());
        let chapter = &self.chapters[self.played / CHAPTER_LENGTH];
        self.now = chapter.opening.clone();
        for &direction in &chapter.moves[..self.played % CHAPTER_LENGTH] {
            self.now.advance(direction);
        }
    }

    /// This game up to the present board, with nothing to redo.
    pub fn branch(&self) -> Self {
        let mut branch = self.clone();
        branch.cut_at_present();
        branch
    }

    fn recorded_moves(&self) -> impl Iterator<Item = Direction> {
        self.chapters
            .iter()
            .flat_map(|chapter| &chapter.moves)
            .copied()
    }

    fn next_move(&self) -> Option<Direction> {
        let chapter = &self.chapters[self.played / CHAPTER_LENGTH];
        chapter.moves.get(self.played % CHAPTER_LENGTH).copied()
    }

    /// Drops the undone moves, and returns the moves of the last chapter.
    fn cut_at_present(&mut self) -> &mut Vec<Direction> {
        let present = self.played / CHAPTER_LENGTH;
        self.chapters.truncate(present + 1);
        let moves = &mut Arc::make_mut(&mut self.chapters[present]).moves;
        moves.truncate(self.played % CHAPTER_LENGTH);
        moves
    }

    fn open_chapter(&mut self) {
        self.chapters.push(Arc::new(Chapter {
            opening: self.now.clone(),
            moves: Vec::new(),
        }));
    }
}
