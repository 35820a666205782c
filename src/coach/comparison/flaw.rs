//! What can be seen to have gone wrong on a board, some moves after another.

use crate::coach::patterns::{
    CORNER_RANK, corner_to_keep, cornered_top, home_edge, makes, neighbours, side_by_side,
    trapped_tiles,
};
use crate::rules::{Board, Cell, Tile};

/// From this rank on, a tile matters however large the top tile is.
const ALWAYS_BIG: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::coach) enum Flaw {
    /// The game is over.
    Ended,
    /// A smaller tile has taken the top tile's corner.
    LostCorner(Tile),
    /// The top tile is still in no corner.
    NoCorner(Tile),
    /// This big tile has left the edge that the top tile was on.
    OffEdge(Tile),
    /// On that edge, a much smaller tile stands in front of this one.
    Blocked(Tile),
    /// No merge has made this tile.
    Unmade(Tile),
    /// A small tile is walled in, beside this big one.
    Trapped(Tile),
    /// This big tile has no neighbour of half its size, though there is one on the board.
    Parted(Tile),
}

/// A board from which two moves are compared.
pub(super) struct Start {
    pub board: Board,
    corner: Option<Cell>,
    /// The top tile's edge, from its corner. Empty if it is on none.
    edge: Vec<Cell>,
}

impl Flaw {
    pub(super) fn tile(self) -> Option<Tile> {
        match self {
            Self::Ended => None,
            Self::LostCorner(tile)
            | Self::NoCorner(tile)
            | Self::OffEdge(tile)
            | Self::Blocked(tile)
            | Self::Unmade(tile)
            | Self::Trapped(tile)
            | Self::Parted(tile) => Some(tile),
        }
    }

    pub(super) fn is_disaster(self, start: &Start) -> bool {
        match self {
            Self::Ended | Self::LostCorner(_) => true,
            Self::OffEdge(tile) => Tile::from_rank(tile.rank() + 2) >= start.board.top_tile(),
            _ => false,
        }
    }

    /// How much a difference in it explains.
    pub(super) fn weight(self, start: &Start) -> f32 {
        let below_top = |tile: Tile| {
            let top = start.board.top_tile().map_or(0, Tile::rank);
            (f32::from(top) - f32::from(tile.rank())).min(4.0)
        };
        match self {
            Self::Ended => 2.0,
            Self::LostCorner(_) => 3.0,
            Self::NoCorner(_) => 1.3,
            Self::OffEdge(tile) | Self::Blocked(tile) => 1.4 - 0.15 * below_top(tile),
            Self::Unmade(tile) => 0.9 - 0.1 * below_top(tile),
            Self::Trapped(tile) | Self::Parted(tile) => 0.8 - 0.06 * below_top(tile),
        }
    }
}

impl Start {
    pub fn new(board: &Board) -> Self {
        let corner = corner_to_keep(board).map(|(corner, _)| corner);
        Self {
            board: *board,
            corner,
            edge: home_edge(board).unwrap_or_default(),
        }
    }

    /// Those that could come of this board.
    pub fn flaws(&self) -> Vec<Flaw> {
        let mut flaws = vec![Flaw::Ended];
        let Some(top) = (self.board.top_tile()).filter(|top| top.rank() >= CORNER_RANK) else {
            return flaws;
        };
        flaws.push(match self.corner {
            Some(_) => Flaw::LostCorner(top),
            None => Flaw::NoCorner(top),
        });
        flaws.extend(Tile::from_rank(top.rank() + 1).map(Flaw::Unmade));
        let down_to = |doublings| {
            let lowest = CORNER_RANK.max(top.rank().saturating_sub(doublings).min(ALWAYS_BIG));
            (lowest..=top.rank()).filter_map(Tile::from_rank)
        };
        for tile in down_to(3) {
            flaws.extend([Flaw::Unmade(tile), Flaw::Parted(tile)]);
            flaws.extend(self.news(Flaw::Trapped(tile)));
        }
        let is_on_edge =
            |&tile: &Tile| self.edge.iter().any(|&it| self.board.get(it) == Some(tile));
        for tile in down_to(4).filter(is_on_edge) {
            match self.corner {
                Some(_) if tile == top => continue,
                Some(_) => flaws.extend(self.news(Flaw::Blocked(tile))),
                None => {}
            }
            flaws.push(Flaw::OffEdge(tile));
        }
        flaws
    }

    fn news(&self, flaw: Flaw) -> Option<Flaw> {
        self.showing(flaw, &self.board).is_none().then_some(flaw)
    }

    /// The cells in which a later board shows the flaw, if it has it.
    pub fn showing(&self, flaw: Flaw, board: &Board) -> Option<Vec<Cell>> {
        let all =
            |tile| Some(Vec::from_iter(self.cells_of(board, tile))).filter(|it| !it.is_empty());
        match flaw {
            Flaw::Ended => board.is_over().then(Vec::new),
            Flaw::LostCorner(tile) => {
                let corner = self
                    .corner
                    .filter(|&it| board.get(it).is_some_and(|it| it < tile))?;
                Some([vec![corner], all(tile)?].concat())
            }
            Flaw::NoCorner(tile) => all(tile).filter(|_| cornered_top(board).is_none()),
            Flaw::OffEdge(tile) => {
                let off = self
                    .cells_of(board, tile)
                    .find(|it| !self.edge.contains(it))?;
                (self.on_edge(board, tile) < self.on_edge(&self.board, tile)).then(|| vec![off])
            }
            Flaw::Blocked(tile) => {
                let is_small = |small: Tile| small.rank() + 2 <= tile.rank();
                let blocks = |pair: &&[Cell]| {
                    board.get(pair[1]) == Some(tile) && board.get(pair[0]).is_some_and(is_small)
                };
                self.edge.windows(2).find(blocks).map(<[Cell]>::to_vec)
            }
            Flaw::Unmade(tile) => (!makes(&self.board, board, tile)).then(|| {
                Tile::from_rank(tile.rank() - 1)
                    .and_then(all)
                    .unwrap_or_default()
            }),
            Flaw::Trapped(tile) => trapped_tiles(board).find_map(|(cell, small)| {
                let big = neighbours(board, cell).find(|&it| board.get(it) == Some(tile))?;
                (small.rank() <= 3).then(|| vec![cell, big])
            }),
            Flaw::Parted(tile) => {
                let cells = [all(tile)?, all(Tile::from_rank(tile.rank() - 1)?)?].concat();
                link(board, tile).is_none().then_some(cells)
            }
        }
    }

    /// The cells in which a later board shows the opposite, if it does.
    pub fn showing_opposite(&self, flaw: Flaw, board: &Board) -> Option<Vec<Cell>> {
        if self.showing(flaw, board).is_some() || board.is_over() {
            return None;
        }
        let on_edge = |tile| {
            let cells = self
                .cells_of(board, tile)
                .filter(|it| self.edge.contains(it));
            Vec::from_iter(cells)
        };
        match flaw {
            Flaw::Ended => Some(Vec::new()),
            Flaw::LostCorner(tile) => {
                (self.corner.filter(|&it| board.get(it) >= Some(tile))).map(|it| vec![it])
            }
            Flaw::NoCorner(_) => cornered_top(board).map(|(corner, _)| vec![corner]),
            Flaw::OffEdge(tile) | Flaw::Blocked(tile) => (self.on_edge(board, tile)
                >= self.on_edge(&self.board, tile))
            .then(|| on_edge(tile)),
            Flaw::Unmade(tile) | Flaw::Trapped(tile) => Some(self.cells_of(board, tile).collect()),
            Flaw::Parted(tile) => link(board, tile).map(Vec::from),
        }
    }

    /// The cells of the starting board that a sentence about the flaw names.
    pub fn named(&self, flaw: Flaw) -> Vec<Cell> {
        let half = flaw
            .tile()
            .and_then(|tile| Tile::from_rank(tile.rank() - 1));
        let tiles = match flaw {
            Flaw::Unmade(_) => [None, half],
            Flaw::Parted(tile) => [Some(tile), half],
            _ => [flaw.tile(), None],
        };
        let tiles = tiles.into_iter().flatten();
        tiles
            .flat_map(|tile| self.cells_of(&self.board, tile))
            .collect()
    }

    fn cells_of<'a>(&self, board: &'a Board, tile: Tile) -> impl Iterator<Item = Cell> + use<'a> {
        board.tiles().filter(move |it| it.1 == tile).map(|it| it.0)
    }

    /// The sum of the edge's tiles from this one up, which merging leaves as it is.
    fn on_edge(&self, board: &Board, least: Tile) -> u64 {
        let tiles = self.edge.iter().filter_map(|&cell| board.get(cell));
        tiles.filter(|&tile| tile >= least).map(Tile::value).sum()
    }
}

/// Where this tile and one of half its size are neighbours.
fn link(board: &Board, tile: Tile) -> Option<[Cell; 2]> {
    side_by_side(board)
        .find_map(|((large, small), cells)| (large == tile && small < large).then_some(cells))
}
