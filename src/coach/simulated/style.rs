//! What a simulated player likes in a board.

/// A board as its player sees it: the home corner first, and the home row along the top.
pub(super) struct View<'a> {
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
    /// A long unbroken chain from the corner, and pairs.
    Chain,
    /// Neighbours of like size, and no tile behind a smaller one.
    Smooth,
}

impl Style {
    /// The guide learns from these.
    pub const WATCHED: [Self; 3] = [Self::Snake, Self::Slope, Self::Tidy];
    /// The coach is measured with these.
    pub const HELD_OUT: [Self; 2] = [Self::Chain, Self::Smooth];

    /// Higher is better.
    pub(super) fn liking(self, view: &View) -> f32 {
        let empty = view.ranks.iter().filter(|&&rank| rank == 0).count() as f32;
        match self {
            Self::Snake => faded_sum(view.winding(), 0.55) + 1.5 * empty,
            Self::Slope => {
                let rows = view.rows().map(|row| faded_sum(row.iter().copied(), 0.6));
                rows.rfold(0.0, |below, row| row + 0.25 * below) + 3.0 * empty
            }
            Self::Tidy => {
                let rises = view
                    .neighbours()
                    .map(|(near, far)| (square(far) - square(near)).max(0.0));
                6.0 * square(view.ranks[0]) + 9.0 * empty - rises.sum::<f32>()
            }
            Self::Chain => {
                let mut last = u8::MAX;
                let chain = view
                    .winding()
                    .take_while(|&rank| rank <= std::mem::replace(&mut last, rank));
                let pairs = view
                    .neighbours()
                    .filter(|&(near, far)| near == far && near > 0);
                let rises = view
                    .neighbours()
                    .map(|(near, far)| f32::from(far.saturating_sub(near)));
                value(view.ranks[0])
                    + faded_sum(chain, 0.8)
                    + 6.0 * empty
                    + 2.0 * pairs.count() as f32
                    - 2.0 * rises.sum::<f32>()
            }
            Self::Smooth => {
                let steps = view.neighbours().map(|(near, far)| match (near, far) {
                    (_, 0) => 0.0,
                    _ if far > near => 0.5 * (value(far) - value(near)),
                    _ => f32::from(near - far),
                });
                let home_row = view.ranks[..view.width].iter().copied();
                faded_sum(home_row, 0.5) + 5.0 * empty - steps.sum::<f32>()
            }
        }
    }
}

impl View<'_> {
    fn rows(&self) -> std::slice::Chunks<'_, u8> {
        self.ranks.chunks(self.width)
    }

    /// Along the home row, back along the next, and so on.
    fn winding(&self) -> impl Iterator<Item = u8> {
        self.rows().enumerate().flat_map(|(index, row)| {
            (0..row.len()).map(move |step| {
                row[if index % 2 == 0 {
                    step
                } else {
                    row.len() - 1 - step
                }]
            })
        })
    }

    /// Each two cells that touch, the one nearer to the corner first.
    fn neighbours(&self) -> impl Iterator<Item = (u8, u8)> {
        let across = self.rows().flat_map(|row| row.iter().zip(&row[1..]));
        let down = self.ranks.iter().zip(&self.ranks[self.width..]);
        across.chain(down).map(|(&near, &far)| (near, far))
    }
}

fn value(rank: u8) -> f32 {
    ((1u64 << rank) & !1) as f32
}

fn square(rank: u8) -> f32 {
    f32::from(rank).powi(2)
}

/// Each tile counts `fade` times as much as the one before it.
fn faded_sum(ranks: impl Iterator<Item = u8>, fade: f32) -> f32 {
    let add = |(sum, weight), rank| (sum + weight * value(rank), weight * fade);
    ranks.fold((0.0, 1.0), add).0
}
