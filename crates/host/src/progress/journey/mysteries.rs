//! The ladder of mysteries: each kind of puzzle at each grade. A lesson is about the first room.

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
    rung(Easy, 101, "Three bills", "One bill has only one kind of food, so start with its price."),
    rung(Easy, 102, "Two clocks", "The later clock is the fast one: correct it to get the true time."),
    rung(Easy, 100, "Adding light", "Lay the three lights over each other, one digit at a time."),
    rung(Easy, 110, "Signal flags", "A wrong meaning for a flag soon sends the ship onto a rock."),
    rung(Easy, 104, "The blotted tune", "A note that shows in two bars tells how far the whole bar has moved."),
    rung(Easy, 106, "Four planets", "Find the planet that has only one place left, and build on it."),
    rung(Easy, 121, "First shots", "Cross out the digits of a shot that scored nothing, then read the others again."),
    rung(Easy, 111, "Hidden bulbs", "Take one cactus at a time, and cross out the plots that it rules out."),
    rung(Medium, 220, "Spot the difference", "Take one bill from another, so that only one price is left."),
    rung(Medium, 201, "The stopped clock", "Two running clocks are as far apart as their faults; the third has stopped."),
    rung(Medium, 227, "Lights that cancel", "A bar that two lights reach goes dark again."),
    rung(Medium, 206, "One known flag", "Follow each guess until the ship is lost, and keep the one that floats."),
    rung(Medium, 200, "Bar by bar", "When two bars share no note, go through the third."),
    rung(Medium, 202, "Five planets", "Three sightings together can place a planet that none places alone."),
    rung(Medium, 209, "Two shots together", "Compare two shots that share a digit."),
    rung(Medium, 203, "Two cacti", "What one cactus needs can use up all that another allows."),
    rung(Hard, 300, "All three bills", "Add two bills and take away the third."),
    rung(Hard, 312, "Fast or slow", "Try each fault both ways, until all three clocks agree."),
    rung(Hard, 306, "In the mirror", "Turn the mirrored row round before you lay it over the others."),
    rung(Hard, 303, "Opposite flags", "Settle one flag of the opposite pair, and the other comes free."),
    rung(Hard, 321, "Played backwards", "The middle bar's first note is the last note of the tune."),
    rung(Hard, 310, "A crowded sky", "Suppose a place for one planet, and follow it until a sighting breaks."),
    rung(Hard, 304, "Three shots together", "Suppose that a digit is in the code, and see which scores it would spoil."),
    rung(Hard, 301, "The tangled bed", "There are only three bulbs, so some must count for several cacti."),
];

#[cfg(test)]
mod tests {
    use tricade_core::escape::{self, EscapeGame, Options, Theme};
    use tricade_core::{Game, Outcome};

    use super::*;

    /// A kind and a grade together fix the idea that a puzzle needs.
    #[test]
    fn each_rung_opens_with_the_kind_that_it_teaches_and_the_bot_earns_three_stars() {
        use Theme::{Food, Light, Music, Plants, Sea, Space, Sport, Time};

        let kinds = [Food, Time, Light, Sea, Music, Space, Sport, Plants];
        let mut rungs = RUNGS.iter();
        for (grade, kind) in Grade::ALL
            .iter()
            .flat_map(|&grade| kinds.map(|kind| (grade, kind)))
        {
            let rung = rungs.next().unwrap();
            let mut game = EscapeGame::new(
                Options::default().with_mystery(rung.grade),
                rung.seed.into(),
            );
            assert_eq!((rung.grade, game.clue()), (grade, kind), "{}", rung.title);
            for action in escape::solve(&game).unwrap() {
                game.apply(action).unwrap();
            }
            assert_eq!(
                (game.outcome(), game.mystery().unwrap().stars()),
                (Some(Outcome::Won), 3)
            );
        }
    }
}
