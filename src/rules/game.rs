//! A game is its setup and its moves. Undo, replay and saving follow from that.

use std::sync::Arc;

use super::spawn::SpawnStream;
use super::{Board, Cell, Direction, Fours, Size, Spawn, Tile};

/// Play stops here, so that every game fits in a file.
pub(crate) const MAX_MOVES: usize = 10_000_000;

/// With this many, and [`MAX_MOVES`] moves, a game still fits in a file.
pub(crate) const MAX_LISTED_SPAWNS: usize = 3_000_000;

/// The most moves that are ever replayed to reach a position.
const SEGMENT_LENGTH: usize = 512;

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

    /// A new top tile, unless it is too small to be worth a celebration.
    pub fn notable_tile(&self) -> Option<(Cell, Tile)> {
        self.new_top_tile().filter(|(_, tile)| tile.value() >= 64)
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

/// Why a move and its listed spawn cannot have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Unlistable {
    Blocked,
    NoSuchCell,
    FullCell,
    /// The game has [`MAX_LISTED_SPAWNS`], or has gone on from its seed.
    TooMany,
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

    /// A listed spawn takes nothing from the stream.
    fn advance(&mut self, direction: Direction, listed: Option<Spawn>) -> Option<Turn> {
        let before = self.board;
        let (mut after, points) = before.slid(direction)?;
        let spawn = match listed {
            Some(spawn)
                if !after.size().contains(spawn.cell) || after.get(spawn.cell).is_some() =>
            {
                return None;
            }
            Some(spawn) => spawn,
            None => self.stream.spawn(&mut after)?,
        };
        after.set(spawn.cell, Some(spawn.tile));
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
struct Segment {
    opening: Snapshot,
    moves: Vec<Direction>,
    /// The spawns of its first moves, in a game from a program that had no seed.
    spawns: Vec<Spawn>,
}

impl Segment {
    fn after(opening: &Snapshot) -> Arc<Self> {
        Arc::new(Self {
            opening: opening.clone(),
            moves: Vec::new(),
            spawns: Vec::new(),
        })
    }

    fn steps(&self) -> impl Iterator<Item = (Direction, Option<Spawn>)> {
        (self.moves.iter().enumerate())
            .map(|(index, &direction)| (direction, self.spawns.get(index).copied()))
    }
}

/// A game and a place in it. Moves past that place have been undone.
///
/// Clones share their moves, so a clone of even a very long game costs next to nothing.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Game {
    setup: Setup,
    full: Arc<Vec<Arc<Segment>>>,
    /// It is never full.
    last: Arc<Segment>,
    played: usize,
    now: Snapshot,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        let now = Snapshot::opening(&setup);
        Self {
            setup,
            full: Arc::default(),
            last: Segment::after(&now),
            played: 0,
            now,
        }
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
        self.full.len() * SEGMENT_LENGTH + self.last.moves.len()
    }

    /// The moves that led to the present board.
    pub fn moves(&self) -> impl Iterator<Item = Direction> {
        self.recorded_moves().take(self.played)
    }

    /// The moves that could be redone, the next one first.
    pub fn undone_moves(&self) -> impl Iterator<Item = Direction> {
        self.recorded_moves().skip(self.played)
    }

    /// The spawns that do not come from the seed. They belong to the first moves, undone or not.
    pub fn listed_spawns(&self) -> impl Iterator<Item = Spawn> {
        self.segments().flat_map(|segment| &segment.spawns).copied()
    }

    /// The moves that led to the present board, each with what it did.
    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut snapshot = self.segment_at(0).opening.clone();
        let steps = self.segments().flat_map(|it| it.steps()).take(self.played);
        steps.map_while(move |(direction, listed)| snapshot.advance(direction, listed))
    }

    /// Whether this game has the other's setup and all of its moves, undone or not.
    pub fn starts_with(&self, other: &Self) -> bool {
        let continues = |(ours, theirs): (&Arc<Segment>, &Arc<Segment>)| {
            let listed = ours.spawns.len().min(theirs.moves.len());
            Arc::ptr_eq(ours, theirs)
                || (ours.moves.starts_with(&theirs.moves) && ours.spawns[..listed] == theirs.spawns)
        };
        let shared = usize::from(Arc::ptr_eq(&self.full, &other.full)) * self.full.len();
        let mut pairs = (self.segments().skip(shared)).zip(other.segments().skip(shared));
        self.setup == other.setup && self.full.len() >= other.full.len() && pairs.all(continues)
    }

    /// Plays a move, and forgets any that could have been redone.
    pub fn play(&mut self, direction: Direction) -> Result<Turn, Refusal> {
        if self.played == MAX_MOVES {
            return Err(Refusal::MoveLimit);
        }
        // The same move brings the same spawn, so a listed one is redone.
        if matches!(self.next_step(), Some((next, Some(_))) if next == direction) {
            return self.redo().ok_or(Refusal::Blocked);
        }
        self.record(direction, None).ok_or(Refusal::Blocked)
    }

    /// Plays a move whose spawn is given. Such moves come before all others.
    pub fn play_listed(&mut self, direction: Direction, spawn: Spawn) -> Result<(), Unlistable> {
        let previous = self.played.checked_sub(1).map(|index| self.step_at(index));
        if self.played >= MAX_LISTED_SPAWNS || matches!(previous, Some(Some((_, None)))) {
            return Err(Unlistable::TooMany);
        }
        self.record(direction, Some(spawn))
            .map(drop)
            .ok_or_else(|| match self.board().slid(direction) {
                None => Unlistable::Blocked,
                Some((board, _)) if board.size().contains(spawn.cell) => Unlistable::FullCell,
                Some(_) => Unlistable::NoSuchCell,
            })
    }

    /// Takes back the last move, and returns what it had done.
    pub fn undo(&mut self) -> Option<Turn> {
        self.seek(self.played.checked_sub(1)?);
        let (direction, listed) = self.next_step()?;
        self.now.clone().advance(direction, listed)
    }

    pub fn redo(&mut self) -> Option<Turn> {
        let (direction, listed) = self.next_step()?;
        let turn = self.now.advance(direction, listed)?;
        self.played += 1;
        Some(turn)
    }

    /// Undoes or redoes until `move_count` moves are played, or all of them.
    pub fn seek(&mut self, move_count: usize) {
        self.played = move_count.min(self.recorded_count());
        let segment = Arc::clone(self.segment_at(self.played));
        self.now = segment.opening.clone();
        for (direction, listed) in segment.steps().take(self.played % SEGMENT_LENGTH) {
            self.now.advance(direction, listed);
        }
    }

    /// This game up to the present board, with nothing to redo.
    pub fn branch(&self) -> Self {
        let mut branch = self.clone();
        branch.cut_at_present();
        branch
    }

    fn recorded_moves(&self) -> impl Iterator<Item = Direction> {
        self.segments().flat_map(|segment| &segment.moves).copied()
    }

    fn segments(&self) -> impl Iterator<Item = &Arc<Segment>> {
        self.full.iter().chain([&self.last])
    }

    /// The segment that has the move with this index, or would have it.
    fn segment_at(&self, index: usize) -> &Arc<Segment> {
        self.full.get(index / SEGMENT_LENGTH).unwrap_or(&self.last)
    }

    fn record(&mut self, direction: Direction, listed: Option<Spawn>) -> Option<Turn> {
        let turn = self.now.advance(direction, listed)?;
        let segment = self.cut_at_present();
        segment.moves.push(direction);
        segment.spawns.extend(listed);
        self.played += 1;
        if self.played.is_multiple_of(SEGMENT_LENGTH) {
            let filled = std::mem::replace(&mut self.last, Segment::after(&self.now));
            Arc::make_mut(&mut self.full).push(filled);
        }
        Some(turn)
    }

    fn next_step(&self) -> Option<(Direction, Option<Spawn>)> {
        self.step_at(self.played)
    }

    fn step_at(&self, index: usize) -> Option<(Direction, Option<Spawn>)> {
        let (segment, index) = (self.segment_at(index), index % SEGMENT_LENGTH);
        Some((
            *segment.moves.get(index)?,
            segment.spawns.get(index).copied(),
        ))
    }

    /// Drops the undone moves, and returns the last segment.
    fn cut_at_present(&mut self) -> &mut Segment {
        if let Some(present) = self.full.get(self.played / SEGMENT_LENGTH) {
            self.last = Arc::clone(present);
            Arc::make_mut(&mut self.full).truncate(self.played / SEGMENT_LENGTH);
        }
        let segment = Arc::make_mut(&mut self.last);
        segment.moves.truncate(self.played % SEGMENT_LENGTH);
        segment.spawns.truncate(self.played % SEGMENT_LENGTH);
        segment
    }
}
