//! Matching Code in words.

mod riddle;

use tricade_core::matching::{Action, Ball, Event, MatchingGame, Mode, Pattern, Pole, Refusal};
use tricade_core::{Game, Outcome, matching};

use super::command::Command;
use super::{Answer, Narrated, Player, Refused, change_desk, foreign, play};
use crate::games::desk::{Desk, Desked, riddle_solution};
use crate::text;

impl Narrated for MatchingGame {
    fn obey(
        player: &mut dyn Player<Self>,
        command: Command,
        answer: &mut Answer,
    ) -> Result<(), Refused> {
        match command {
            Command::Click(number) => {
                let pole: Pole = find_pole(player.game(), number)?;
                riddle::click(player, pole, answer)?;
            }
            Command::Mark { pole, ball } => {
                let pole: Pole = find_pole(player.game(), pole)?;
                riddle::play_undoably(player, Action::Mark { pole, ball }, answer)?;
                riddle::describe_checks(player, answer);
            }
            Command::Hint => riddle::play_undoably(player, Action::Hint, answer)?,
            Command::Undo => riddle::undo(player, answer)?,
            Command::Redo => riddle::redo(player, answer)?,
            Command::Clear => riddle::clear(player, answer)?,
            Command::Card(card) => change_desk(player, |desk, _| {
                desk.riddle.card = Some(card).filter(|_| desk.riddle.card != Some(card));
            }),
            Command::Reveal => play(player, Action::Reveal, answer)?,
            Command::Wait(ticks) => {
                wait(player, ticks, answer)?;
                answer.say(tally(player.game()));
            }
            _ => return Err(foreign::<Self>()),
        }
        Ok(())
    }

    fn report(&self, action: Action, events: &[Event], answer: &mut Answer) {
        for event in events {
            match (event, text::matching::event(event)) {
                (Event::Revealed { .. }, Some(sentence)) => {
                    answer.event(event, None);
                    answer.secret(sentence);
                }
                (Event::BudgetSpent, _) if self.options().grade().is_some() => {
                    answer.event(event, Some(text::riddle::OUT_OF_CLICKS.into()));
                }
                (_, sentence) => answer.event(event, sentence),
            }
        }
        match action {
            Action::Click(_) => describe_balls(self, answer),
            Action::Mark { .. } => answer.say(riddle::marks(self)),
            Action::Hint => riddle::describe_hint(self, answer),
            _ => {}
        }
    }

    fn offers(&self, word: &str) -> bool {
        let hidden: &[&str] = match self.options().grade() {
            Some(_) => &["click", "wait"],
            None => &["mark", "hint", "undo", "redo", "clear", "solution"],
        };
        !hidden.contains(&word)
    }

    fn setup(&self) -> String {
        let (mode, poles) = (self.options().mode(), self.options().poles());
        match self.options().grade() {
            Some(grade) => format!("{grade} {mode}, {poles} wands"),
            None => format!("{mode}, {poles} wands"),
        }
    }

    fn describe(&self, answer: &mut Answer) {
        self.describe_at(&self.new_desk(), answer);
    }

    fn ending(&self, desk: &Desk) -> Option<String> {
        text::matching::result(self, desk.slips)
    }

    fn solution(&self) -> Vec<String> {
        (riddle_solution(self)
            .iter()
            .map(|(hint, game)| text::riddle::step(game, hint)))
        .collect()
    }

    fn describe_at(&self, desk: &Desk, answer: &mut Answer) {
        if self.options().mode() == Mode::Riddle {
            riddle::describe_puzzle(self, answer);
        }
        describe_balls(self, answer);
        if let Some(ending) = self.ending(desk) {
            answer.say(ending);
        }
        riddle::describe_hint(self, answer);
    }
}

/// The commands that win from here. Where the best play would lose, as in Classic, they ask for a reveal.
pub fn winning_commands(game: &MatchingGame) -> Vec<String> {
    let after = |actions: &[Action]| {
        let mut copy: MatchingGame = game.clone();
        actions.iter().for_each(|&action| drop(copy.apply(action)));
        copy
    };
    let mut plan: Vec<Action> = matching::solve(game);
    if after(&plan).outcome() != Some(Outcome::Won) {
        plan = [
            vec![Action::Reveal],
            matching::solve(&after(&[Action::Reveal])),
        ]
        .concat();
    }
    let command = |action: Action| match action {
        Action::Click(pole) => pole.to_string(),
        Action::Mark { pole, ball } => format!("mark {pole} {}", ball.map_or("none", Ball::name)),
        Action::Reveal => "reveal".to_owned(),
        other => unreachable!("no plan has {other:?}"),
    };
    plan.into_iter().map(command).collect()
}

/// The secret while a reveal shows it: in a sentence, then ever shorter for narrow terminals.
pub fn revealed(game: &MatchingGame) -> Option<[String; 3]> {
    let is_showing: bool = game.outcome().is_none();
    let secret: Pattern = game.secret().filter(|_| is_showing)?;
    let initial = |ball: Ball| if ball == Ball::Up { 'U' } else { 'D' };
    Some([
        text::matching::event(&Event::Revealed { secret })?,
        secret.to_string(),
        secret.iter().map(initial).collect(),
    ])
}

/// Lets ticks pass. Only a reveal notices them, so the rest need not be played or recorded.
fn wait(
    player: &mut dyn Player<MatchingGame>,
    ticks: u32,
    answer: &mut Answer,
) -> Result<(), Refusal> {
    player.game().check(Action::Wait)?;
    (0..ticks.min(player.game().reveal_ticks_left()))
        .try_for_each(|_| play(player, Action::Wait, answer))
}

fn describe_balls(game: &MatchingGame, answer: &mut Answer) {
    let row = |cells: Vec<String>| {
        cells
            .iter()
            .map(|cell| format!("{cell:^5}"))
            .collect::<String>()
            .trim_end()
            .to_owned()
    };
    for height in [Some(Ball::Up), None, Some(Ball::Down)] {
        let cell = |ball: Ball| if Some(ball) == height { "(O)" } else { "|" }.to_owned();
        answer.draw([row(game.balls().iter().map(cell).collect())]);
    }
    let numbers = game.balls().poles().map(|pole| pole.to_string());
    answer.draw([row(numbers.collect())]);
    answer.say(tally(game));
    riddle::describe_marks(game, answer);
}

fn find_pole(game: &MatchingGame, number: u8) -> Result<Pole, Refused> {
    let poles: u8 = game.options().poles();
    Pole::try_from(number).map_err(|_| {
        Refused(format!(
            "there is no wand {number}; choose one from 1 to {poles}"
        ))
    })
}

fn tally(game: &MatchingGame) -> String {
    let mut tally = format!("Balls: {}. Clicks: {}", game.balls(), game.clicks());
    if game.outcome().is_none() && game.clicks_left() > 0 {
        tally += &format!(", with {} left to win", game.clicks_left());
    }
    match game.balls_right() {
        Some(right) => format!("{tally}. Right: {right} of {}.", game.options().poles()),
        None => tally + ".",
    }
}
