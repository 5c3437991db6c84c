//! Ribbons, and the clicks that lead through them.
//!
//! Ribbons never form a loop. So some ball is moved only by its own pole, which settles whether
//! that pole is clicked, which settles another, and so on: each pattern has exactly one set of poles
//! that leads to it, and a player can reason it out.

use serde::Serialize;

use crate::matching::{Pattern, Pole};

/// Ties a pole to another's ball, so that a click on it moves both balls. It pulls one way only,
/// and the ball that it pulls does not pull further.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[non_exhaustive]
pub struct Ribbon {
    /// The pole that is clicked.
    pub from: Pole,
    /// The pole whose ball moves too.
    pub to: Pole,
}

/// The other poles whose balls a click on `pole` moves.
pub(in crate::matching) fn pulled_by(ribbons: &[Ribbon], pole: Pole) -> impl Iterator<Item = Pole> {
    let tied = ribbons.iter().filter(move |ribbon| ribbon.from == pole);
    tied.map(|ribbon| ribbon.to)
}

/// The fewest clicks from `balls` to `goal`. Each pole comes after those that pull its ball.
pub(in crate::matching) fn route(
    ribbons: &[Ribbon],
    mut balls: Pattern,
    goal: Pattern,
) -> Vec<Pole> {
    let mut unsettled: Vec<Pole> = balls.poles().collect();
    let mut clicks: Vec<Pole> = Vec::new();
    let is_free = |pole: Pole, unsettled: &[Pole]| {
        let pulls = |ribbon: &Ribbon| ribbon.to == pole && unsettled.contains(&ribbon.from);
        !ribbons.iter().any(pulls)
    };
    while let Some(place) = unsettled.iter().position(|&pole| is_free(pole, &unsettled)) {
        let pole: Pole = unsettled.remove(place);
        if balls.ball(pole) != goal.ball(pole) {
            clicks.push(pole);
            pulled_by(ribbons, pole).for_each(|pulled| balls.flip(pulled));
        }
    }
    clicks
}
