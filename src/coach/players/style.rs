//! What a simulated player likes in a board.

/// A board as its player sees it: the home corner first, and the home row along the top.
#[derive(Clone, Copy)]
pub(in crate::coach) struct View<'a> {
    pub ranks: &'a [u8],
    pub width: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::coach) enum Style {
    /// Large tiles early on a path that winds to and fro.
    Snake,
    /// Large tiles near the corner, the home row first.
    Slope,
    /// Lines that fall away from the corner, and empty cells.
    Tidy,
    /// Merges, and a large tile in the corner.
    Greedy,
    /// Large tiles near the corner, along both edges alike.
    Wedge,
    /// Equal tiles side by side, and a home row in order.
    Pairs,
    /// A long unbroken chain from the corner, and pairs.
    Chain,
    /// Neighbours of like size, and no tile behind a smaller one.
    Smooth,
    /// A full home row, and a light far row.
    Rows,
    /// Every tile as near to the corner as its size deserves.
    Huddle,
}

impl Style {
    /// Higher is better.
    pub(super) fn liking(self, view: View) -> f32 {
        match view.ranks.first_chunk::<16>() {
            // With a known shape the loops unroll, which training needs.
            Some(ranks) if (view.ranks.len(), view.width) == (16, 4) => {
                self.weigh(View { ranks, width: 4 })
            }
            _ => self.weigh(view),
        }
    }

    #[inline(always)]
    fn weigh(self, view: View) -> f32 {
        let empty = view.over_cells(|rank, _, _| f32::from(rank == 0));
        let (corner, home_row) = (view.ranks[0], &view.ranks[..view.width]);
        let faded = |across: f32, down: f32| {
            view.over_cells(|rank, row, column| value(rank) * down.powi(row) * across.powi(column))
        };
        match self {
            Self::Snake => faded_sum(view.winding(), 0.55) + 1.5 * empty,
            Self::Slope => faded(0.6, 0.25) + 3.0 * empty,
            Self::Tidy => {
                let rises = view.over_pairs(|near, far| (square(far) - square(near)).max(0.0));
                6.0 * square(corner) + 9.0 * empty - rises
            }
            Self::Greedy => value(corner) + 0.2 * faded(0.5, 0.3) + 10.0 * empty,
            Self::Wedge => faded(0.45, 0.4) + 2.0 * empty,
            Self::Pairs => {
                let pairs = view.over_pairs(|near, far| f32::from(near) * f32::from(near == far));
                let order = faded_sum(home_row.iter().copied(), 0.4);
                order + 1.5 * pairs + 9.0 * empty
            }
            Self::Chain => {
                let mut last = u8::MAX;
                let chain = view
                    .winding()
                    .take_while(|&rank| rank <= std::mem::replace(&mut last, rank));
                let pairs = view.over_pairs(|near, far| f32::from(near == far && near > 0));
                let rises = view.over_pairs(|near, far| f32::from(far.saturating_sub(near)));
                value(corner) + faded_sum(chain, 0.8) + 6.0 * empty + 2.0 * (pairs - rises)
            }
            Self::Smooth => {
                let steps = view.over_pairs(|near, far| match far {
                    0 => 0.0,
                    _ if far > near => 0.5 * (value(far) - value(near)),
                    _ => f32::from(near - far),
                });
                faded_sum(home_row.iter().copied(), 0.5) + 5.0 * empty - steps
            }
            Self::Rows => {
                let is_full = f32::from(!home_row.contains(&0));
                let far = view.over_cells(|rank, row, _| value(rank) * (row - 1).max(0) as f32);
                faded_sum(home_row.iter().copied(), 0.7) + 12.0 * is_full + 4.0 * empty - 0.3 * far
            }
            Self::Huddle => {
                let spread = view.over_cells(|rank, row, column| {
                    square(rank) * f32::from(rank) * (3 * row + 2 * column) as f32
                });
                value(corner) + 8.0 * empty - 0.06 * spread
            }
        }
    }
}

impl View<'_> {
    /// A sum over each cell's rank, row and column.
    #[inline(always)]
    fn over_cells(self, term: impl Fn(u8, i32, i32) -> f32) -> f32 {
        let mut sum = 0.0;
        for (row, ranks) in (0..).zip(self.ranks.chunks_exact(self.width)) {
            for (column, &rank) in (0..).zip(ranks) {
                sum += term(rank, row, column);
            }
        }
        sum
    }

    /// A sum over each two cells that touch, the one nearer to the corner first.
    #[inline(always)]
    fn over_pairs(self, term: impl Fn(u8, u8) -> f32) -> f32 {
        let (mut across, mut down) = (0.0, 0.0);
        for ranks in self.ranks.chunks_exact(self.width) {
            for pair in ranks.windows(2) {
                across += term(pair[0], pair[1]);
            }
        }
        for (&near, &far) in self.ranks.iter().zip(&self.ranks[self.width..]) {
            down += term(near, far);
        }
        across + down
    }

    /// Along the home row, back along the next, and so on.
    #[inline(always)]
    fn winding(self) -> impl Iterator<Item = u8> {
        (0..self.ranks.len()).map(move |index| {
            let (row, step) = (index / self.width, index % self.width);
            self.ranks[row * self.width + [step, self.width - 1 - step][row % 2]]
        })
    }
}

#[inline(always)]
fn value(rank: u8) -> f32 {
    ((1i64 << rank) & !1) as f32
}

#[inline(always)]
fn square(rank: u8) -> f32 {
    f32::from(rank) * f32::from(rank)
}

/// Each tile counts `fade` times as much as the one before it.
#[inline(always)]
fn faded_sum(ranks: impl Iterator<Item = u8>, fade: f32) -> f32 {
    let add = |(sum, weight), rank| (sum + weight * value(rank), weight * fade);
    ranks.fold((0.0, 1.0), add).0
}
