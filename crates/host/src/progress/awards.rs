//! What a game that has ended does to the profile.

use tricade_core::hero::HeroGame;
use tricade_core::{AnyGame, Game, GameKind, Outcome, Replay};

use super::{Challenge, Day, Item, Ownership, Profile};
use crate::journey::{Companion, LEVELS, Landmark, Tally};
use crate::text;
use crate::{Assists, Score};
use tricade_core::share::SharedGame;

/// A Mystery takes several times as long as a Riddle.
const COINS_A_RIDDLE_STAR: u64 = 40;
const COINS_A_MYSTERY_STAR: u64 = 150;

/// A game that has been counted.
pub(crate) struct Ended<'a> {
    pub(crate) game: AnyGame,
    pub(crate) replay: Replay,
    pub(crate) score: Option<Score>,
    pub(crate) run: u64,
    pub(crate) assists: Assists,
    pub(crate) challenge: Option<&'a Challenge>,
    pub(crate) now: Day,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Awards {
    /// The three of a journey's level, and otherwise none.
    pub medals: Vec<Medal>,
    /// Sentences on what was earned or nearly earned, from the one that matters most.
    pub news: Vec<String>,
    /// What the bank gained, or lost to a resurrection.
    pub paid: i64,
    pub bank: u64,
    pub freed: Option<Companion>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Medal {
    /// What it is for.
    pub name: String,
    pub is_held: bool,
    pub is_new: bool,
}

impl Awards {
    /// Such as `+96 coins, 412 in the bank`.
    pub fn banking(&self) -> String {
        format!("{:+} coins, {} in the bank", self.paid, self.bank)
    }
}

impl Ended<'_> {
    fn is_won(&self) -> bool {
        self.game.outcome() == Some(Outcome::Won)
    }

    fn stars(&self) -> u8 {
        self.score.and_then(Score::stars).unwrap_or(0)
    }

    fn hero(&self) -> Option<&HeroGame> {
        match &self.game {
            AnyGame::Hero(game) => Some(game),
            _ => None,
        }
    }
}

impl Profile {
    pub(crate) fn credit(&mut self, ended: &Ended) -> Awards {
        let mut awards = Awards::default();
        let affordable: Vec<Item> = self.affordable().collect();
        // A puzzle whose answer could be known pays nothing.
        let is_unseen: bool = !(ended.assists.chosen_seed || ended.assists.reload);
        let mut paying_stars: u8 = if is_unseen { ended.stars() } else { 0 };
        match ended.challenge {
            Some(challenge @ &Challenge::Level(index)) => {
                if let Some((landmark, game)) = LEVELS.get(index).zip(ended.hero()) {
                    self.credit_level(challenge, landmark, game, ended, &mut awards);
                }
            }
            Some(challenge @ Challenge::Rung(..)) => {
                paying_stars = self.credit_rung(challenge, ended.stars())
            }
            Some(challenge @ Challenge::Daily(..)) => {
                awards.news.push(self.credit_day(challenge, ended))
            }
            Some(challenge @ Challenge::Race(_)) => {
                awards.news.extend(race_result(challenge, ended))
            }
            None => {}
        }
        if let Some(game) = ended.hero() {
            awards.news.extend(self.credit_ghost(game, ended));
        }

        let before: u64 = self.coins;
        let is_new_rung: bool = matches!(ended.challenge, Some(Challenge::Rung(..)));
        if self.claim_pay(ended.run) || is_new_rung {
            self.coins = before.saturating_add_signed(earnings(ended, paying_stars));
        }
        (awards.paid, awards.bank) = (self.coins.wrapping_sub(before).cast_signed(), self.coins);
        if let Some(item) = self.affordable().find(|item| !affordable.contains(item)) {
            awards.news.push(format!(
                "You can now afford the shop's {}.",
                item.name().to_lowercase()
            ));
        }
        awards
    }

    fn affordable(&self) -> impl Iterator<Item = Item> {
        Item::all().filter(|&item| self.ownership(item) == Ownership::Affordable)
    }

    fn credit_level(
        &mut self,
        challenge: &Challenge,
        landmark: &Landmark,
        game: &HeroGame,
        ended: &Ended,
        awards: &mut Awards,
    ) {
        let shortfall: Option<String> = landmark
            .goal
            .shortfall(&Tally::of(&ended.replay).unwrap_or_default());
        let earned: [bool; 3] =
            [true, !game.resurrected(), shortfall.is_none()].map(|met| met && ended.is_won());
        let held: [bool; 3] = self.earned(challenge);
        let key: String = challenge.key().unwrap_or_default();
        self.journey
            .entry(key)
            .or_default()
            .improve(earned, ended.score);

        let medals = landmark.medals().into_iter().zip(earned).zip(held);
        awards
            .medals
            .extend(medals.map(|((name, earned), held)| Medal {
                name,
                is_held: earned || held,
                is_new: earned && !held,
            }));
        awards.freed = landmark.companion().filter(|_| earned[0] && !held[0]);
        if let Some(Companion { name, creature, .. }) = awards.freed {
            awards.news.push(format!(
                "{name} {creature} is free, and joins you on the map!"
            ));
        }
        match shortfall {
            _ if held[2] => {}
            Some(by) if ended.is_won() => awards.news.push(format!("{}: {by}.", landmark.goal)),
            Some(_) | None => {}
        }
    }

    /// Returns the stars that are new.
    fn credit_rung(&mut self, challenge: &Challenge, stars: u8) -> u8 {
        let held = self
            .earned(challenge)
            .into_iter()
            .filter(|&held| held)
            .count() as u8;
        let key: String = challenge.key().unwrap_or_default();
        self.journey
            .entry(key)
            .or_default()
            .improve([1, 2, 3].map(|star| star <= stars), None);
        stars.saturating_sub(held)
    }

    fn credit_day(&mut self, challenge: &Challenge, ended: &Ended) -> String {
        let scored = challenge.key().and_then(|key| self.days.get_mut(&key));
        let Some(scored) = scored.filter(|first| first.run == ended.run && first.won.is_none())
        else {
            return "That was practice. Your first try stands.".to_owned();
        };
        (scored.won, scored.score) = (Some(ended.is_won()), ended.score);
        scored.assisted = ended.assists.any();
        match (scored.on_the_day, self.streak(ended.now)) {
            (true, days @ 2..) => format!("That is the day's score, and {days} days in a row."),
            _ => "That is the day's score.".to_owned(),
        }
    }

    /// Keeps the run if it is the best of this level, and says how it compares with the old best.
    fn credit_ghost(&mut self, game: &HeroGame, ended: &Ended) -> Option<String> {
        let score: Score = ended.score?;
        let old: Option<Score> = self.best_run(game).map(|run| run.score);
        let code =
            SharedGame::new(ended.replay.clone(), ended.assists.any()).and_then(|run| run.code());
        let is_on_journey: bool = matches!(ended.challenge, Some(Challenge::Level(_)));
        self.offer_run(game, score, code.ok()?, is_on_journey);
        Some(format!(
            "{} your best of this level.",
            text::capitalised(crate::play::compare(score, old?))
        ))
    }
}

/// The purse was the bank's own money, so only the difference comes back. A purse that the day or a
/// race fixed was a gift, and is not taken out of the bank.
fn earnings(ended: &Ended, stars: u8) -> i64 {
    let Some(game) = ended.hero() else {
        let is_riddle: bool = ended.game.kind() == GameKind::Matching;
        let rate: u64 = if is_riddle {
            COINS_A_RIDDLE_STAR
        } else {
            COINS_A_MYSTERY_STAR
        };
        return (rate * u64::from(stars)).cast_signed();
    };
    let gain: i64 = i64::from(game.coins()) - i64::from(game.options().purse());
    match ended.challenge {
        Some(Challenge::Daily(..) | Challenge::Race(_)) => gain.max(0),
        Some(Challenge::Level(_) | Challenge::Rung(..)) | None => gain,
    }
}

fn race_result(challenge: &Challenge, ended: &Ended) -> Option<String> {
    Some(match (ended.score, challenge.rival()?.score()) {
        (Some(ours), Some(theirs)) => {
            format!(
                "{} your friend.",
                text::capitalised(crate::play::compare(ours, theirs))
            )
        }
        (Some(_), None) => "You won where your friend did not.".to_owned(),
        (None, Some(theirs)) => format!("Your friend won, with {theirs}."),
        (None, None) => "Neither of you won it.".to_owned(),
    })
}
