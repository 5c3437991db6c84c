//! Matching Code, line by line.

mod riddle;

use serde_json::{Value, json};
use tricade_core::matching::{Action, Ball, Event, MatchingGame, Mode, Pattern, Pole, Refusal};
use tricade_core::{Game, Outcome, matching};
use tricade_host::{Session, text};

use super::answer::{Answer, Refused};
use super::command::Command;
use super::narrated::{Narrated, foreign};

impl Narrated for MatchingGame {
    fn obey(
        session: &mut Session<Self>,
        command: Command,
        answer: &mut Answer,
    ) -> Result<(), Refused> {
        match command {
            Command::Click(number) => {
                let pole: Pole = find_pole(session.game(), number)?;
                play(session, Action::Click(pole), answer)?;
                describe_balls(session.game(), answer);
            }
            Command::Mark { pole, ball } => {
                let pole: Pole = find_pole(session.game(), pole)?;
                play(session, Action::Mark { pole, ball }, answer)?;
                riddle::describe_marking(session.game(), answer);
            }
            Command::Hint => {
                play(session, Action::Hint, answer)?;
                riddle::describe_hint(session.game(), answer);
            }
            Command::Reveal => play(session, Action::Reveal, answer)?,
            Command::Wait(ticks) => {
                wait(session, ticks, answer)?;
                answer.say(tally(session.game()));
            }
            _ => return Err(foreign::<Self>()),
        }
        Ok(())
    }

    fn offers(&self, word: &str) -> bool {
        let hidden: [&str; 2] = match self.options().grade() {
            Some(_) => ["click", "wait"],
            None => ["mark", "hint"],
        };
        !hidden.contains(&word)
    }

    fn setup(&self) -> String {
        let (mode, poles) = (self.options().mode(), self.options().poles());
        match self.options().grade() {
            Some(grade) => format!("{grade} {mode}, {poles} wands"),
            None => format!("{mode}, {poles} poles"),
        }
    }

    fn describe(&self, answer: &mut Answer) {
        if self.options().mode() == Mode::Riddle {
            riddle::describe_puzzle(self, answer);
        }
        describe_balls(self, answer);
        riddle::describe_hint(self, answer);
    }

    fn fields(&self) -> Value {
        let mut fields: Value = json!({
            "mode": self.options().mode(),
            "balls": self.balls(),
            "clicks": self.clicks(),
            "clicks_left": self.clicks_left(),
            "right": self.balls_right(),
            "reveal_ticks_left": self.reveal_ticks_left(),
        });
        if let Some(secret) = self.secret() {
            fields["secret"] = json!(secret);
        }
        if let Some(grade) = self.options().grade() {
            riddle::add_fields(self, grade, &mut fields);
        }
        fields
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
///
/// It is in no answer's lines, because a terminal must be able to erase it.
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
pub fn wait(
    session: &mut Session<MatchingGame>,
    ticks: u32,
    answer: &mut Answer,
) -> Result<(), Refusal> {
    session.game().check(Action::Wait)?;
    (0..ticks.min(session.game().reveal_ticks_left()))
        .try_for_each(|_| play(session, Action::Wait, answer))
}

fn play(
    session: &mut Session<MatchingGame>,
    action: Action,
    answer: &mut Answer,
) -> Result<(), Refusal> {
    for event in session.apply(action)? {
        let is_secret: bool = matches!(event, Event::Revealed { .. });
        let sentence: Option<String> = match session.game().options().grade() {
            Some(_) if event == Event::BudgetSpent => Some(text::riddle::OUT_OF_CLICKS.into()),
            _ => text::matching::event(&event),
        };
        answer.event(&event, sentence.filter(|_| !is_secret));
    }
    Ok(())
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
        answer
            .lines
            .push(row(game.balls().iter().map(cell).collect()));
    }
    answer.lines.push(row(game
        .balls()
        .poles()
        .map(|pole| pole.to_string())
        .collect()));
    answer.say(tally(game));
    riddle::describe_marks(game, answer);
    if let Some(result) = text::matching::result(game) {
        answer.say(result);
    }
}

fn find_pole(game: &MatchingGame, number: u8) -> Result<Pole, Refused> {
    let poles: u8 = game.options().poles();
    Pole::try_from(number).map_err(|_| {
        Refused(format!(
            "there is no pole {number}; choose one from 1 to {poles}"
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
