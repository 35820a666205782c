//! Which mistakes to tell, beside the cause: the last chance, and the costliest of the rest.

use super::habit::Habit;
use super::mistake::Mistake;

const MAX_TURNING_POINTS: usize = 5;
/// More of one kind would teach nothing new. The habit's sentence counts them all.
const MOST_ALIKE: usize = 3;
/// A lost game's last chance is among this many of its last moves.
pub(super) const LAST_MOVES: usize = 10;
/// Any other turning point cost at least this much health.
const LEAST_COST: f32 = 0.06;
/// Mistakes within this many moves are one episode, and only one of them is shown.
const SAME_EPISODE: usize = 20;
/// So are mistakes of one kind, within this many.
const SAME_HABIT: usize = 100;

/// The latest mistake that could still have saved a game which was lost after `length` moves.
pub(super) fn last_chance<'a>(
    mistakes: &'a [Mistake],
    length: usize,
    cause: Option<&Mistake>,
) -> Option<&'a Mistake> {
    let after = length
        .saturating_sub(LAST_MOVES)
        .max(cause.map_or(0, |it| it.number));
    // The move that ends a game is always told.
    let is_news = |it: &Mistake| {
        it.number == length
            || !cause.is_some_and(|cause| {
                it.number < cause.number + LAST_MOVES && Habit::of(it) == Habit::of(cause)
            })
    };
    let late = mistakes
        .iter()
        .filter(|it| it.number > after && it.had_hope() && is_news(it));
    late.max_by_key(|it| it.number)
}

/// Adds to those that must be told, and puts the costliest first.
pub(super) fn fill<'a>(mut told: Vec<&'a Mistake>, mistakes: &'a [Mistake]) -> Vec<&'a Mistake> {
    let by_cost = |a: &&Mistake, b: &&Mistake| b.cost().total_cmp(&a.cost());
    let mut others = Vec::from_iter(mistakes.iter().filter(|it| it.had_hope()));
    others.sort_by(by_cost);
    for mistake in others.into_iter().take_while(|it| it.cost() >= LEAST_COST) {
        let alike = told
            .iter()
            .filter(|it| Habit::of(it) == Habit::of(mistake))
            .count();
        if told.len() < MAX_TURNING_POINTS
            && alike < MOST_ALIKE
            && !told.iter().any(|it| repeats(mistake, it))
        {
            told.push(mistake);
        }
    }
    told.sort_by(by_cost);
    told
}

fn repeats(one: &Mistake, other: &Mistake) -> bool {
    let is_same_kind = Habit::of(one) == Habit::of(other);
    let nearest = [SAME_EPISODE, SAME_HABIT][usize::from(is_same_kind)];
    one.number.abs_diff(other.number) < nearest
}
