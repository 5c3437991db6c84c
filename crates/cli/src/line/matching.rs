//! Matching Code, line by line.

use serde_json::{Value, json};
use tricade_core::Game;
use tricade_core::matching::{Action, Ball, Event, MatchingGame, Mode, Pattern, Pole, Refusal};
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
                session.game().describe(answer);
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

    fn setup(&self) -> String {
        format!(
            "{}, {} poles",
            self.options().mode(),
            self.options().poles()
        )
    }

    fn describe(&self, answer: &mut Answer) {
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
                .push(row(self.balls().iter().map(cell).collect()));
        }
        answer.lines.push(row(self
            .balls()
            .poles()
            .map(|pole| pole.to_string())
            .collect()));
        answer.say(tally(self));
        if let Some(result) = text::matching::result(self) {
            answer.say(result);
        }
    }

    fn fields(&self) -> Value {
        let mut fields: Value = json!({
            "mode": mode(self),
            "balls": self.balls(),
            "clicks": self.clicks(),
            "clicks_left": self.clicks_left(),
            "right": self.balls_right(),
            "reveal_ticks_left": self.reveal_ticks_left(),
        });
        if let Some(secret) = self.secret() {
            fields["secret"] = json!(secret);
        }
        fields
    }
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
        answer.event(&event, text::matching::event(&event).filter(|_| !is_secret));
    }
    Ok(())
}

fn mode(game: &MatchingGame) -> &'static str {
    match game.options().mode() {
        Mode::Classic => "classic",
        Mode::Skill => "skill",
        _ => "other",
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
