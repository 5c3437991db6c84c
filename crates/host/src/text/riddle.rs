//! Sentences about Riddle. A card's own sentence is its fact's `Display`.

use tricade_core::Game;
use tricade_core::matching::{
    Action, Ball, Card, Deduction, Event, Fact, Fit, Hint, HintStep, MatchingGame, Pole, Position,
    Ribbon,
};

use super::{capitalised, count, list};

pub const INSTRUCTIONS: &[&str] = &[
    "Each wand carries a ball, up or down, and a secret says where each belongs. \
     Every card is true of the secret, and only one pattern fits them all.",
    "Work it out first: pencil marks are free. Then click wands until the balls match the secret. \
     To win, take at most 8 clicks on Easy, 9 on Medium and 10 on Hard.",
    "On Medium and Hard, a ribbon makes one wand move another's ball as well as its own. \
     It pulls one way, and ribbons do not chain.",
    "A win earns three stars, less one if fewer clicks would have done and one for using hints. \
     Hints say where to look, then why, then the answer.",
];

pub const OUT_OF_CLICKS: &str =
    "You are out of clicks, so this game is lost. It ends when you match the secret.";

pub const CLICK_STAYS: &str = "that click stays. One slip can be taken back in each riddle, and any \
                               number once your marks fit every card, but none from before a hint";

pub const MARKS_FIT: &str =
    "Your marks fit every card. Now click wands to move the balls onto them.";

/// What a newcomer might misread on a card.
pub fn gloss(fact: Fact) -> Option<String> {
    match fact {
        Fact::If { when, .. } => Some(format!(
            "If ball {} is {}, this card says nothing.",
            when.pole,
            when.ball.opposite()
        )),
        Fact::First { .. } => Some("Every ball to its left is up.".into()),
        Fact::Last { .. } => Some("Every ball to its right is up.".into()),
        Fact::More { .. } => Some("A tie is not enough.".into()),
        Fact::LongestRun { ball, .. } => Some(format!("A run is {ball} balls side by side.")),
        Fact::Groups { .. } => Some("A run is one down ball, or several side by side.".into()),
        Fact::Picture { picture, right } => {
            let wrong = picture.poles().len() as u8 - right;
            Some(format!(
                "So the secret differs from it in {}.",
                count(wrong, "place")
            ))
        }
        Fact::Is(_) | Fact::Same { .. } | Fact::Differ { .. } | Fact::Count { .. } => None,
        _ => None,
    }
}

/// The card's sentence, and its gloss if it has one.
pub fn explained(fact: Fact) -> String {
    gloss(fact).map_or_else(|| fact.to_string(), |gloss| format!("{fact} {gloss}"))
}

pub fn ribbon(ribbon: Ribbon) -> String {
    format!(
        "Wand {0} moves ball {0} and ball {1}.",
        ribbon.from, ribbon.to
    )
}

/// The secret, while a reveal shows it.
pub fn reveal(game: &MatchingGame) -> Option<String> {
    let secret = game.secret().filter(|_| game.outcome().is_none())?;
    super::matching::event(&Event::Revealed { secret })
}

/// What the next hint gives away.
pub fn next_hint(game: &MatchingGame) -> &'static str {
    match game.next_hint() {
        Some(HintStep::Look) | None => "a pointer",
        Some(HintStep::Reason) => "the reason",
        Some(HintStep::Answer) => "the answer",
    }
}

/// One step of the solution, which the player is not asked to pencil in.
pub fn step(game: &MatchingGame, step: &Hint) -> String {
    match step {
        Hint::Deduction(step) => deduction(game, step, "Earlier steps put"),
        other => hint(game, other),
    }
}

pub fn hint(game: &MatchingGame, hint: &Hint) -> String {
    match hint {
        Hint::LookAtMarks => "At least one of your pencil marks is wrong.".to_owned(),
        Hint::WrongMark { pole } => format!("Your mark on ball {pole} is wrong. Change it."),
        Hint::LookAtCards { cards, pole } => {
            format!("Look at {}, and think about ball {pole}.", named(cards))
        }
        Hint::Deduction(step) => deduction(game, step, "Your marks put") + " Pencil that in.",
        Hint::LookAtBall { pole } => {
            format!("Your marks are the secret. Now look at what moves ball {pole}.")
        }
        Hint::Click { pole } => click(game, *pole),
        Hint::Answer { secret, clicks } => {
            format!("The secret is {secret}. Click {}.", several("wand", clicks))
        }
        other => unreachable!("host is released with the core, and has no {other:?}"),
    }
}

/// `source` begins the sentence that says which balls the step rests on.
fn deduction(game: &MatchingGame, step: &Deduction, source: &str) -> String {
    let cards: Vec<Card> = step.cards();
    let known: String = by_end(&step.rests_on, |poles, ball| {
        format!("{} {ball}", several("ball", poles))
    });
    let subject: String = match step.rests_on[..] {
        [] => capitalised(named(&cards)),
        _ => format!("{source} {known}. With that, {}", named(&cards)),
    };
    let finds: String = by_end(&step.finds, |poles, ball| {
        let verb: &str = if poles.len() == 1 { "is" } else { "are" };
        format!("{} {verb} {ball}", several("ball", poles))
    });
    if step.otherwise.is_empty() {
        return format!("{subject} means that {finds}: there is no other way to make it true.");
    }
    let consequences = step.otherwise.iter().map(|consequence| {
        let placed: String = by_end(&consequence.forces, |poles, ball| {
            format!("{} {ball}", list(poles, "and"))
        });
        format!("{} would put {placed}; ", consequence.card)
    });
    format!(
        "{subject} together mean that {finds}. If it were {}, {}then {}.",
        step.finds[0].ball.opposite(),
        consequences.collect::<String>(),
        contradiction(game, step)
    )
}

/// Why the last card of a step would be false, with the count if it is one that counts.
fn contradiction(game: &MatchingGame, step: &Deduction) -> String {
    let (card, found): (Card, Position) = (step.breaks, step.finds[0]);
    let forced = step
        .otherwise
        .iter()
        .flat_map(|consequence| &consequence.forces);
    let supposed = |pole: Pole| match forced.clone().find(|it| it.pole == pole) {
        _ if pole == found.pole => Some(found.ball.opposite()),
        Some(position) => Some(position.ball),
        None => step
            .rests_on
            .iter()
            .find(|it| it.pole == pole)
            .map(|it| it.ball),
    };
    let too_many = |state: &str, most: usize, is_such: &dyn Fn(Pole, Ball) -> bool| {
        let is_counted = |&pole: &Pole| supposed(pole).is_some_and(|ball| is_such(pole, ball));
        let poles: Vec<Pole> = game.balls().poles().filter(is_counted).collect();
        (poles.len() > most)
            .then(|| format!("{} would {state}, too many for {card}", list(poles, "and")))
    };
    let fact: Fact = game.facts()[card.index()];
    let counted: Option<String> = if let Fact::Picture { picture, right } = fact {
        let (right, all) = (usize::from(right), picture.poles().len());
        too_many("match the picture", right, &|pole, ball| {
            picture.get(pole) == Some(ball)
        })
        .or_else(|| {
            too_many("differ from the picture", all - right, &|pole, ball| {
                picture.get(pole) != Some(ball)
            })
        })
    } else if let Fact::Count { span, down } = fact {
        let (down, all) = (usize::from(down), span.poles().len());
        let at = |end: Ball| move |pole: Pole, ball: Ball| fact.speaks_of(pole) && ball == end;
        too_many("be down", down, &at(Ball::Down))
            .or_else(|| too_many("be up", all - down, &at(Ball::Up)))
    } else {
        None
    };
    counted.unwrap_or_else(|| format!("{card} would be false"))
}

fn click(game: &MatchingGame, pole: Pole) -> String {
    let pulling = game.ribbons().iter().filter(|ribbon| ribbon.to == pole);
    let others: Vec<Pole> = pulling.map(|ribbon| ribbon.from).collect();
    if others.is_empty() {
        return format!("Ball {pole} must move, and only wand {pole} moves it. Click it.");
    }
    format!(
        "Ball {pole} must move. Clicking wand {} would upset a ball that is settled, so click wand {pole}.",
        list(&others, "or")
    )
}

/// The cards that the marks make false, if there are any.
pub fn broken_cards(game: &MatchingGame) -> Option<String> {
    let is_broken = |card: &Card| game.facts()[card.index()].fit(game.marks()) == Fit::Broken;
    let cards: Vec<Card> = Card::all()
        .take(game.facts().len())
        .filter(is_broken)
        .collect();
    (!cards.is_empty()).then(|| format!("Your marks make {} false.", named(&cards)))
}

/// What to do now. It uses only what the player sees, so it is no hint.
pub fn advice(game: &MatchingGame, is_teaching: bool, checks: bool) -> String {
    if game.clicks_left() == 0 {
        return OUT_OF_CLICKS.to_owned();
    }
    if let Some(broken) = broken_cards(game).filter(|_| checks) {
        return broken;
    }
    let step: String = is_teaching
        .then(|| lesson(game))
        .flatten()
        .unwrap_or_else(|| {
            let step: &str = match game.marks().pattern() {
                Some(_) if checks => MARKS_FIT,
                Some(_) => "Now click wands to move the balls onto your marks.",
                None => {
                    "Deduce the secret from the cards, in pencil. Then click wands to match it."
                }
            };
            step.to_owned()
        });
    match game
        .ribbons()
        .first()
        .filter(|_| is_teaching || game.marks().pattern().is_some())
    {
        Some(Ribbon { to, .. }) => {
            format!("{step} A wand tagged \"also {to}\" moves ball {to} too; ribbons do not chain.")
        }
        None => step,
    }
}

/// Walks a newcomer through the first mark, with a hint that a copy of the game pays for.
fn lesson(game: &MatchingGame) -> Option<String> {
    if game.clicks() > 0 || game.marks().pattern().is_some() {
        return None;
    }
    if game.marks().iter().next().is_some() {
        return Some(
            "Now which card says more? Each shows when your marks make it true or false.".into(),
        );
    }
    let mut copy: MatchingGame = game.clone();
    copy.apply(Action::Hint).ok()?;
    Some(match copy.hint()? {
        Hint::LookAtCards { cards, pole } if cards.len() == 1 => format!(
            "Deduce the secret, then match it. {} tells where ball {pole} belongs: pencil that in under its wand.",
capitalised(named(&cards))
        ),
        _ => "Deduce the secret, then match it. Pencil a guess under a wand, and see if a card turns false."
            .to_owned(),
    })
}

fn named(cards: &[Card]) -> String {
    several("card", cards)
}

/// `ball 2`, or `balls 2 and 5`.
fn several(noun: &str, items: &[impl std::fmt::Display]) -> String {
    let plural: &str = if items.len() == 1 { "" } else { "s" };
    format!("{noun}{plural} {}", list(items, "and"))
}

/// One phrase for the balls that are up, and one for those that are down.
fn by_end(positions: &[Position], phrase: impl Fn(&[Pole], Ball) -> String) -> String {
    let phrases = Ball::ALL.iter().filter_map(|&ball| {
        let at_end = positions.iter().filter(|position| position.ball == ball);
        let poles: Vec<Pole> = at_end.map(|position| position.pole).collect();
        (!poles.is_empty()).then(|| phrase(&poles, ball))
    });
    phrases.collect::<Vec<String>>().join(", and ")
}

#[cfg(test)]
mod tests {
    use tricade_core::Grade;
    use tricade_core::matching::Options;

    use super::*;

    fn hints(grade: Grade, seed: u64) -> [String; 3] {
        let mut game = MatchingGame::new(Options::default().with_riddle(grade), seed.into());
        [(); 3].map(|()| {
            game.apply(Action::Hint).unwrap();
            hint(&game, &game.hint().unwrap())
        })
    }

    #[test]
    fn a_hint_says_where_to_look_then_why_then_everything() {
        assert_eq!(
            hints(Grade::Hard, 1),
            [
                "Look at cards C, D and E, and think about ball 6.",
                "Cards C, D and E together mean that ball 6 is down. If it were up, D would put 5 up; \
                 E would put 4 and 8 up; then C would be false. Pencil that in.",
                "The secret is down down up down up down up up. Click wands 1, 2, 4, 5 and 6.",
            ]
        );
    }

    #[test]
    fn a_card_that_counts_is_always_broken_by_a_count() {
        let mut counts = 0;
        for seed in 0..100_u64 {
            let mut game =
                MatchingGame::new(Options::default().with_riddle(Grade::Hard), seed.into());
            game.apply(Action::Hint).unwrap();
            game.apply(Action::Hint).unwrap();
            let Some(Hint::Deduction(step)) = game.hint() else {
                panic!("seed {seed}")
            };
            let fact: Fact = game.facts()[step.breaks.index()];
            if !step.otherwise.is_empty()
                && matches!(fact, Fact::Count { .. } | Fact::Picture { .. })
            {
                assert!(
                    deduction(&game, &step, "").contains("too many for"),
                    "seed {seed}"
                );
                counts += 1;
            }
        }
        assert!(counts > 10);
    }
}
