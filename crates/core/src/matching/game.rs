//! The state of a game, and its rules.

use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::riddle::{self, Riddle};
use super::stored::Stored;
use super::{Action, Ball, Event, Mode, Options, Pattern, Pole, Refusal};
use crate::game::sealed::Sealed;
use crate::random::Random;
use crate::{Events, Game, GameKind, Outcome, Rules, Score, Seed, TICKS_PER_SECOND};

/// How long a reveal shows the secret: four seconds.
pub const REVEAL_TICKS: u32 = 4 * TICKS_PER_SECOND;

const SECRET_STREAM: u64 = 0;

/// A game of Matching Code.
///
/// ```
/// use tricade_core::matching::{Action, MatchingGame, Options, REVEAL_TICKS};
/// use tricade_core::{Game, Seed};
///
/// let mut game = MatchingGame::new(Options::default(), Seed::from(7_u64));
/// assert_eq!(game.balls().to_string(), "up up up");
///
/// game.apply(Action::Reveal)?;
/// for _ in 0..REVEAL_TICKS {
///     assert!(game.secret().is_some());
///     game.apply(Action::Wait)?;
/// }
/// assert_eq!(game.secret(), None);
/// # Ok::<(), tricade_core::matching::Refusal>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct MatchingGame {
    pub(super) options: Options,
    pub(super) seed: Seed,
    pub(super) secret: Pattern,
    pub(super) balls: Pattern,
    pub(super) clicks: u32,
    pub(super) reveal_ticks_left: u32,
    pub(super) riddle: Option<Riddle>,
}

/// Why a list of balls cannot be the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SecretError {
    /// The list does not have one ball for each pole.
    #[error("the secret has {balls} balls; it needs one for each of the {poles} wands")]
    WrongLength {
        /// How many were given.
        balls: usize,
        /// How many are needed.
        poles: u8,
    },
    /// The game would be over before it began.
    #[error("the secret cannot be all up, since the balls start that way")]
    AllUp,
}

impl MatchingGame {
    /// Starts a game from a known secret. Its seed is 0, and only deals a riddle's cards and ribbons.
    ///
    /// # Errors
    ///
    /// If the secret does not have one ball for each pole, or is all up.
    pub fn with_secret(options: Options, secret: &[Ball]) -> Result<Self, SecretError> {
        let poles: u8 = options.poles();
        let Some(pattern) = Pattern::from_balls(secret).filter(|it| it.len() == poles) else {
            let balls: usize = secret.len();
            return Err(SecretError::WrongLength { balls, poles });
        };
        if !secret.contains(&Ball::Down) {
            return Err(SecretError::AllUp);
        }
        Ok(Self::start(options, Seed::default(), pattern))
    }

    pub(super) fn start(options: Options, seed: Seed, secret: Pattern) -> Self {
        Self {
            options,
            seed,
            secret,
            balls: Pattern::all_up(options.poles()),
            clicks: 0,
            reveal_ticks_left: 0,
            riddle: options
                .grade()
                .map(|grade| Riddle::new(grade, seed, secret)),
        }
    }

    /// Where the balls are.
    pub fn balls(&self) -> Pattern {
        self.balls
    }

    /// The counter.
    pub fn clicks(&self) -> u32 {
        self.clicks
    }

    /// How many more clicks can be made without losing.
    pub fn clicks_left(&self) -> u32 {
        self.options.click_budget().saturating_sub(self.clicks)
    }

    /// How many balls are right. Only Skill mode tells.
    pub fn balls_right(&self) -> Option<u8> {
        (self.options.mode() == Mode::Skill).then(|| self.balls.agreement(self.secret))
    }

    /// The secret, during a reveal and after the end.
    pub fn secret(&self) -> Option<Pattern> {
        (self.reveal_ticks_left > 0 || self.is_matched()).then_some(self.secret)
    }

    /// How much longer the reveal lasts, or 0 when there is none.
    pub fn reveal_ticks_left(&self) -> u32 {
        self.reveal_ticks_left
    }

    pub(super) fn is_matched(&self) -> bool {
        self.balls == self.secret
    }

    fn click(&mut self, pole: Pole, events: &mut Events<Event>) {
        self.balls.flip(pole);
        // At its ceiling the counter steps back, to stay as odd or even as the balls demand.
        self.clicks = self.clicks.checked_add(1).unwrap_or(u32::MAX - 1);
        let clicks: u32 = self.clicks;
        events.push(Event::Clicked {
            pole,
            ball: self.balls.ball(pole),
            clicks,
            right: self.balls_right(),
        });
        if let Some(riddle) = &self.riddle {
            for pole in riddle::pulled_by(&riddle.ribbons, pole) {
                self.balls.flip(pole);
                let ball: Ball = self.balls.ball(pole);
                events.push(Event::Pulled { pole, ball });
            }
        }
        if let Some(outcome) = self.outcome() {
            self.reveal_ticks_left = 0;
            events.push(Event::Matched { outcome, clicks });
        } else if clicks == self.options.click_budget() {
            events.push(Event::BudgetSpent);
        }
    }

    fn reveal(&mut self, events: &mut Events<Event>) {
        self.reveal_ticks_left = REVEAL_TICKS;
        if let Some(riddle) = &mut self.riddle {
            riddle.revealed = true;
        }
        let secret: Pattern = self.secret;
        events.push(Event::Revealed { secret });
    }

    fn give_hint(&mut self, events: &mut Events<Event>) {
        if let Some(riddle) = &mut self.riddle {
            riddle.ask(self.balls, self.secret, events);
        }
    }

    fn mark(&mut self, pole: Pole, ball: Option<Ball>, events: &mut Events<Event>) {
        if let Some(riddle) = &mut self.riddle {
            riddle.marks.set(pole, ball);
            events.push(Event::Marked { pole, ball });
        }
    }

    fn wait(&mut self, events: &mut Events<Event>) {
        if self.reveal_ticks_left == 1 {
            events.push(Event::RevealEnded);
        }
        self.reveal_ticks_left = self.reveal_ticks_left.saturating_sub(1);
    }

    fn share_right(&self) -> f32 {
        f32::from(self.balls_right().unwrap_or(0)) / f32::from(self.options.poles())
    }
}

impl Sealed for MatchingGame {}

impl Game for MatchingGame {
    type Options = Options;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;
    type Observation = [f32; 13];

    const KIND: GameKind = GameKind::Matching;
    const BLANK_OBSERVATION: Self::Observation = [0.0; 13];

    fn new(options: Options, seed: Seed) -> Self {
        let mut random = Random::new(seed, SECRET_STREAM);
        if options.mode() == Mode::Riddle {
            let secret: Pattern = riddle::draw_secret(options.poles(), &mut random);
            return Self::start(options, seed, secret);
        }
        // Every pattern but zero, which is all up.
        let secrets: u32 = (1 << options.poles()) - 1;
        let down: u32 = 1 + random.below(secrets);
        let secret = Pattern::from_bits(options.poles(), down as u8)
            .expect("the draw has one bit for each pole");
        Self::start(options, seed, secret)
    }

    fn apply(&mut self, action: Action) -> Result<Events<Event>, Refusal> {
        self.check(action)?;
        let mut events: Events<Event> = Events::new();
        match action {
            Action::Wait => self.wait(&mut events),
            Action::Click(pole) => self.click(pole, &mut events),
            Action::Reveal => self.reveal(&mut events),
            Action::Hint => self.give_hint(&mut events),
            Action::Mark { pole, ball } => self.mark(pole, ball, &mut events),
        }
        Ok(events)
    }

    fn check(&self, action: Action) -> Result<(), Refusal> {
        let poles: u8 = self.options.poles();
        match action {
            _ if self.is_matched() => Err(Refusal::GameOver),
            Action::Hint | Action::Mark { .. } if self.riddle.is_none() => Err(Refusal::NotARiddle),
            Action::Click(pole) | Action::Mark { pole, .. } if pole.number() > poles => {
                Err(Refusal::NoSuchPole { pole, poles })
            }
            _ => Ok(()),
        }
    }

    fn outcome(&self) -> Option<Outcome> {
        let in_budget: bool = self.clicks <= self.options.click_budget();
        self.is_matched().then_some(if in_budget {
            Outcome::Won
        } else {
            Outcome::Lost
        })
    }

    fn score(&self) -> Option<Score> {
        let score: Score = self
            .stars()
            .map_or(Score::Clicks(self.clicks), Score::Stars);
        (self.outcome() == Some(Outcome::Won)).then_some(score)
    }

    fn restarted(&self) -> Self {
        Self::start(self.options, self.seed, self.secret)
    }

    fn options(&self) -> Options {
        self.options
    }

    fn seed(&self) -> Seed {
        self.seed
    }

    fn rules(&self) -> Rules {
        self.options.rules()
    }

    /// The share of the balls known to be right, which in Classic and Riddle is none until a win.
    fn progress(&self) -> f32 {
        if self.outcome() == Some(Outcome::Won) {
            1.0
        } else {
            self.share_right()
        }
    }

    fn solve(&self) -> Option<Vec<Action>> {
        let plan: Vec<Action> = super::solve(self);
        let mut game: Self = self.clone();
        plan.iter()
            .try_for_each(|&action| game.apply(action).map(drop))
            .ok()?;
        (game.outcome() == Some(Outcome::Won)).then_some(plan)
    }

    fn redrawn(&self, seed: Seed) -> Self {
        self.with_secret_redrawn(seed)
    }

    fn observe(&self, observation: &mut Self::Observation) {
        let budget: u32 = self.options.click_budget();
        *observation = Self::BLANK_OBSERVATION;
        for (slot, ball) in observation.iter_mut().zip(self.balls.iter()) {
            *slot = if ball == Ball::Up { 1.0 } else { -1.0 };
        }
        observation[8] = f32::from(self.options.mode() == Mode::Skill);
        observation[9] = self.share_right();
        observation[10] = self.clicks_left() as f32 / budget as f32;
        observation[11] = f32::from(self.clicks > budget);
        observation[12] = self.reveal_ticks_left as f32 / REVEAL_TICKS as f32;
    }
}

/// Shows the secret only when the rules do, and never the seed that gives it.
impl Debug for MatchingGame {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("MatchingGame")
            .field("options", &self.options)
            .field("balls", &self.balls)
            .field("clicks", &self.clicks)
            .field("secret", &self.secret())
            .field("reveal_ticks_left", &self.reveal_ticks_left)
            .field("riddle", &self.riddle)
            .finish_non_exhaustive()
    }
}
