//! Why one move is better than another, in terms that the board shows.

mod fault;

#[cfg(test)]
mod tests;

pub(crate) use fault::Fault;

use super::outlook::{CORNER_RANK, corner_to_keep};
use super::patterns::{
    big_tile_floor, cornered_top, ending_chance, home_edge, is_forced_from_corner, is_locked,
    jams_sooner, keeps_corner, side_by_side, trapped_tiles,
};
use super::searchable::Searchable;
use crate::rules::{Board, Cell, Direction, Fours, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Reason {
    pub fault: Fault,
    /// Where the tiles that it names are, before either move.
    pub cells: Vec<Cell>,
}

impl Reason {
    pub(super) const UNSEEN: Self = Self::new(Fault::WorseOutlook, Vec::new());

    const fn new(fault: Fault, cells: Vec<Cell>) -> Self {
        Self { fault, cells }
    }

    /// The most telling difference between two moves, if one shows.
    pub(super) fn between(
        before: &Board,
        worse: Direction,
        better: Direction,
        fours: Fours,
    ) -> Option<Self> {
        let choice = Choice {
            before,
            worse: Move::new(before, worse)?,
            better: Move::new(before, better)?,
            fours,
        };
        let floor = big_tile_floor(before);
        (choice.risked_end())
            .or_else(|| choice.lost_corner())
            .or_else(|| choice.risked_jam())
            .or_else(|| choice.missed_corner())
            .or_else(|| choice.on_home_edge(Choice::left_edge))
            .or_else(|| choice.missed_merge(floor))
            .or_else(|| choice.on_home_edge(Choice::out_of_order))
            .or_else(|| choice.trapped())
            .or_else(|| choice.left_apart(floor))
            .or_else(|| choice.on_home_edge(Choice::open_edge))
            .or_else(|| choice.less_room())
            .or_else(|| choice.left_apart(0))
    }

    /// The best that can be said of a move without comparing it.
    pub(super) fn merit(before: &Board, direction: Direction) -> Self {
        let Some(played) = Move::new(before, direction) else {
            return Self::UNSEEN;
        };
        let pairs = side_by_side(&played.slid).filter(|((large, small), _)| large == small);
        let kept = corner_to_keep(before).filter(|_| keeps_corner(before, direction));
        if let Some((tile, cells)) = played.biggest_merge() {
            Self::new(Fault::MissedMerge(tile), cells)
        } else if let Some(((tile, _), cells)) = pairs.max() {
            played.naming(Fault::LeftApart(tile, tile), &cells)
        } else if let Some((corner, tile)) = kept {
            Self::new(Fault::LeftCorner(tile), vec![corner])
        } else {
            Self::UNSEEN
        }
    }
}

struct Move<'a> {
    before: &'a Board,
    direction: Direction,
    slid: Board,
}

impl<'a> Move<'a> {
    fn new(before: &'a Board, direction: Direction) -> Option<Self> {
        Some(Self {
            before,
            direction,
            slid: before.slid(direction)?.0,
        })
    }

    /// Where the tiles came from that the move leaves in these cells.
    fn origins(&self, cells: &[Cell]) -> Vec<Cell> {
        let travels = self.before.travels(self.direction).into_iter();
        travels
            .filter(|travel| cells.contains(&travel.to))
            .map(|travel| travel.from)
            .collect()
    }

    fn naming(&self, fault: Fault, cells: &[Cell]) -> Reason {
        Reason::new(fault, self.origins(cells))
    }

    /// The tile that it makes, and where its halves were.
    fn biggest_merge(&self) -> Option<(Tile, Vec<Cell>)> {
        let merges = self
            .before
            .travels(self.direction)
            .into_iter()
            .filter(|travel| travel.merges);
        let cell = merges.max_by_key(|travel| travel.tile)?.to;
        Some((self.slid.get(cell)?, self.origins(&[cell])))
    }
}

struct Choice<'a> {
    before: &'a Board,
    worse: Move<'a>,
    better: Move<'a>,
    fours: Fours,
}

impl Choice<'_> {
    fn risked_end(&self) -> Option<Reason> {
        let [worse, better] =
            [&self.worse, &self.better].map(|it| ending_chance(&it.slid, self.fours));
        (worse > better).then(|| self.worse.naming(Fault::RiskedEnd { worse, better }, &[]))
    }

    fn risked_jam(&self) -> Option<Reason> {
        jams_sooner(&self.worse.slid, &self.better.slid, self.fours)
            .then(|| self.worse.naming(Fault::RiskedJam, &[]))
    }

    /// The top tile and its corner, if it is worth keeping there and the better move does so.
    fn kept_corner(&self) -> Option<(Cell, Tile)> {
        corner_to_keep(self.before)
            .filter(|&(corner, tile)| self.better.slid.get(corner) >= Some(tile))
    }

    fn lost_corner(&self) -> Option<Reason> {
        let (corner, tile) = self.kept_corner()?;
        let can_be_forced = |slid: &Board| {
            slid.outcomes(self.fours)
                .any(|(board, _)| is_forced_from_corner(&board))
        };
        let stays_top = |slid: &Board| slid.top_tile() == Some(tile);
        let (worse, better) = (&self.worse.slid, &self.better.slid);
        let fault = if !keeps_corner(self.before, self.worse.direction) {
            Fault::LeftCorner(tile)
        } else if stays_top(worse)
            && stays_top(better)
            && can_be_forced(worse)
            && !can_be_forced(better)
        {
            Fault::RiskedCorner(tile)
        } else {
            return None;
        };
        Some(Reason::new(fault, vec![corner]))
    }

    fn missed_corner(&self) -> Option<Reason> {
        let (corner, tile) = cornered_top(&self.better.slid)?;
        let is_missed =
            |board: &Board| board.top_tile() == Some(tile) && cornered_top(board).is_none();
        (is_missed(self.before) && is_missed(&self.worse.slid) && tile.rank() >= CORNER_RANK)
            .then(|| self.better.naming(Fault::MissedCorner(tile), &[corner]))
    }

    fn on_home_edge(&self, find: fn(&Self, &[Cell]) -> Option<Reason>) -> Option<Reason> {
        self.kept_corner()?;
        find(self, &home_edge(self.before)?)
    }

    fn left_edge(&self, edge: &[Cell]) -> Option<Reason> {
        let leavers = |direction| {
            let travels = self.before.travels(direction).into_iter();
            travels.filter(|travel| edge.contains(&travel.from) && !edge.contains(&travel.to))
        };
        let leaver = leavers(self.worse.direction).max_by_key(|travel| travel.tile)?;
        let stays = self
            .better
            .slid
            .tiles()
            .any(|(cell, tile)| tile == leaver.tile && edge.contains(&cell));
        (leaver.tile.rank() >= big_tile_floor(self.before)
            && stays
            && leavers(self.better.direction).next().is_none())
        .then(|| Reason::new(Fault::LeftEdge(leaver.tile), vec![leaver.from]))
    }

    fn missed_merge(&self, floor: u8) -> Option<Reason> {
        let (tile, cells) = self.better.biggest_merge()?;
        let is_missed = Some(tile) > self.before.biggest_merge(self.worse.direction);
        (is_missed && tile.rank() > floor).then_some(Reason::new(Fault::MissedMerge(tile), cells))
    }

    fn out_of_order(&self, edge: &[Cell]) -> Option<Reason> {
        let first_rise = |board: &Board| {
            let mut pairs = edge
                .windows(2)
                .filter_map(|pair| Some((board.get(pair[0])?, board.get(pair[1])?, pair)));
            pairs.find(|(small, large, _)| small < large)
        };
        let (small, large, cells) = first_rise(&self.worse.slid)?;
        let is_new = first_rise(self.before).is_none() && first_rise(&self.better.slid).is_none();
        (is_new && large.rank() >= 4)
            .then(|| self.worse.naming(Fault::OutOfOrder { small, large }, cells))
    }

    fn trapped(&self) -> Option<Reason> {
        let traps = |board: &Board, tile| trapped_tiles(board).any(|(_, it)| it == tile);
        let is_new = |&(_, tile): &(Cell, Tile)| {
            !traps(self.before, tile) && !traps(&self.better.slid, tile)
        };
        let (cell, tile) = trapped_tiles(&self.worse.slid).find(is_new)?;
        Some(self.worse.naming(Fault::Trapped(tile), &[cell]))
    }

    fn left_apart(&self, floor: u8) -> Option<Reason> {
        let (worse, better) = (&self.worse.slid, &self.better.slid);
        let count = |board: &Board, tile| board.tiles().filter(|&(_, it)| it == tile).count();
        // A tile that either move merged is not one that the player can follow.
        let survives = |tile| count(worse, tile) == count(better, tile);
        let ((large, small), cells) = side_by_side(better)
            .filter(|&((large, small), _)| small.rank() >= floor && (floor > 0 || large == small))
            .filter(|&((large, small), _)| survives(large) && survives(small))
            .filter(|(pair, _)| side_by_side(worse).all(|(other, _)| other != *pair))
            .max()?;
        Some(self.better.naming(Fault::LeftApart(large, small), &cells))
    }

    fn open_edge(&self, edge: &[Cell]) -> Option<Reason> {
        let tile = self.better.slid.get(edge[0])?;
        let has_gap = edge.iter().any(|&cell| self.worse.slid.get(cell).is_none());
        (has_gap && is_locked(&self.better.slid, edge))
            .then(|| self.better.naming(Fault::OpenEdge(tile), edge))
    }

    fn less_room(&self) -> Option<Reason> {
        let [worse, better] = [&self.worse, &self.better].map(|it| it.slid.empty_count());
        (worse < better).then(|| self.worse.naming(Fault::LessRoom { worse, better }, &[]))
    }
}
