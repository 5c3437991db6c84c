//! The ladder of riddles. An easy rung uses no kind of card that has not been taught.

#[cfg(test)]
mod tests;

use tricade_core::Grade::{self, Easy, Hard, Medium};

use super::Rung;

const fn rung(grade: Grade, seed: u64, title: &'static str, lesson: &'static str) -> Rung {
    Rung {
        grade,
        seed,
        title,
        lesson,
    }
}

#[rustfmt::skip]
pub(super) const RUNGS: &[Rung] = &[
    rung(Easy, 14, "First marks", "Start with the card that settles a ball by itself, and let each mark unlock another card."),
    rung(Easy, 6, "If, then", "Once you know that the first half of an \"if\" card is true, its second half is true too."),
    rung(Easy, 11, "Counting heads", "When a count is reached, or needs every ball that is left, it settles them all at once."),
    rung(Easy, 13, "From the edge", "The leftmost or rightmost down ball also tells you that every ball beyond it is up."),
    rung(Easy, 30, "Read it backwards", "If the second half of an \"if\" card is false, its first half must be false too."),
    rung(Easy, 10, "More or less", "A tie is not enough, so one ball can settle the others on both sides."),
    rung(Easy, 2, "The long run", "Ask where the longest run can fit, and what must stop it from growing."),
    rung(Easy, 8, "Separate runs", "Every two runs of down balls need an up ball between them."),
    rung(Easy, 7, "Spot the difference", "Count the balls that match the picture so far, and those that differ, and see what that leaves for the rest."),
    rung(Medium, 50, "Just suppose", "When no card settles a ball, pencil a guess and follow it: if a card breaks, the ball is at the other end."),
    rung(Medium, 18, "A free ride", "Click the wands with ribbons first, since a ribbon may bring a ball down for nothing."),
    rung(Medium, 17, "Put it back", "A ribbon may pull down a ball that belongs up, and then its own wand must send it back."),
    rung(Medium, 1, "Two counts", "Where two counts overlap, the balls that they do not share make up the difference."),
    rung(Medium, 124, "Either way", "Try both ends of a pair against an \"if\" card: what holds either way is settled."),
    rung(Medium, 4, "Tip the scales", "A pair says how two balls weigh on the scales before you know where they are."),
    rung(Medium, 65, "Room to run", "A count limits where the longest run can lie."),
    rung(Medium, 66, "Nearly right", "A pair tells you how many of its two balls can match a picture."),
    rung(Hard, 43, "Three links", "A guess may pass through two cards before a third one breaks."),
    rung(Hard, 83, "Ribbon on ribbon", "Begin with a ball that no ribbon leads to, and work along the chain."),
    rung(Hard, 12, "Pulled twice", "Two pulls on one ball cancel out."),
    rung(Hard, 104, "Count the runs", "Follow a guess through the small cards, and then count the runs."),
    rung(Hard, 23, "Both runs", "The longest up run and the longest down run must share one row."),
    rung(Hard, 3, "No foothold", "With nothing to start from, guess a ball that several cards speak of."),
    rung(Hard, 469, "Grand finale", "Six cards and five ribbons ask for everything that you have learnt."),
];
