//! The facts that a game's ending adds, and what the player is told of them.

use tricade_core::hero::HeroGame;
use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Game, GameKind, Outcome, Replay, Score};

use super::{Verdict, compare};
use crate::progress::journey::{Companion, LEVELS, Landmark, Tally};
use crate::progress::{
    Assists, BestRun, Challenge, Day, DayResult, Ending, Fact, Item, Mode, Opening, Ownership,
    Profile, Record, StopResult,
};
use crate::store::save_file::Label;
use crate::store::{Log, Store};
use crate::text;

/// A Mystery takes several times as long as a Riddle.
const COINS_A_RIDDLE_STAR: u32 = 40;
const COINS_A_MYSTERY_STAR: u32 = 150;

/// A game that has been won, lost or given up.
pub(super) struct Ended<'a> {
    pub(super) store: &'a Store,
    pub(super) game: AnyGame,
    pub(super) replay: Replay,
    pub(super) label: &'a Label,
    pub(super) score: Option<Score>,
    /// The record that it enters, if any.
    pub(super) mode: Option<Mode>,
    pub(super) is_ranked: bool,
    /// The friend's game that it was a race against.
    pub(super) rival: Option<SharedGame>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Awards {
    /// The three of a journey's level, and otherwise none.
    pub medals: Vec<Medal>,
    /// Sentences on what was earned or nearly earned, from the one that matters most.
    pub news: Vec<String>,
    /// What this ending added to the player's earnings.
    pub paid: u64,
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
    /// Adds the game's facts to the log. A script's game enters the records, and has no awards.
    pub(super) fn enter(&self, log: &mut Log) -> (Option<Verdict>, Option<Awards>) {
        let before: Profile = log.facts.profile().clone();
        let has_awards: bool = self.is_ranked && !self.store.is_for_script();
        // A course pays nothing, but it has a best run and can be raced.
        let is_course: bool = !self.is_ranked && !self.store.is_for_script();
        let mut awards = Awards::default();
        if has_awards {
            self.credit(log, &before, &mut awards);
        } else if is_course {
            awards.news.extend(self.race_result());
            awards.news.extend(self.credit_ghost(log));
        }
        // This goes last, because it is what lets the game's file be removed.
        let is_first: bool = !log.facts.has_ended(self.label.run);
        log.add(Fact::Ended(self.ending(&before, is_first, has_awards)));

        let after: &Profile = log.facts.profile();
        let best: Option<Score> = self.record_in(&before).and_then(|record| record.best);
        let verdict: Option<Verdict> = self.record_in(after).map(|record| Verdict {
            score: self.score,
            new_best: self.score > best,
            record: record.clone(),
        });
        awards.settle(&before, after);
        (verdict, (has_awards || is_course).then_some(awards))
    }

    fn assists(&self) -> Assists {
        self.label.assists
    }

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

    fn record_in<'a>(&self, profile: &'a Profile) -> Option<&'a Record> {
        profile.record(self.mode.as_ref()?, self.assists().any())
    }

    fn ending(&self, before: &Profile, is_first: bool, is_paid: bool) -> Ending {
        let streak: u32 = self.record_in(before).map_or(0, |record| record.streak);
        let joins_streak: bool = is_first && self.is_won() && self.mode.is_some();
        Ending {
            run: self.label.run,
            at: self.label.stamp,
            mode: self.mode.clone(),
            won: self.is_won(),
            score: self.score,
            assists: self.assists(),
            coins: if is_paid { self.earnings() } else { 0 },
            streak: if joins_streak {
                streak.saturating_add(1)
            } else {
                0
            },
            solving_ms: self.label.solving_ms,
            by_script: self.store.is_for_script(),
        }
    }

    /// A run banks what it has above the purse that it was given. A puzzle pays for its stars, unless
    /// its answer could be known. A ladder's puzzle is paid through its stop.
    fn earnings(&self) -> u32 {
        let could_be_known: bool = self.assists().chosen_seed || self.assists().reload;
        match (self.hero(), &self.label.challenge) {
            (Some(game), _) => game.coins().saturating_sub(game.options().purse()),
            (None, Some(Challenge::Rung(..))) => 0,
            (None, _) if could_be_known => 0,
            (None, _) => self.pay_for(self.stars()),
        }
    }

    fn pay_for(&self, stars: u8) -> u32 {
        let is_riddle: bool = self.game.kind() == GameKind::Matching;
        u32::from(stars)
            * if is_riddle {
                COINS_A_RIDDLE_STAR
            } else {
                COINS_A_MYSTERY_STAR
            }
    }

    fn credit(&self, log: &mut Log, before: &Profile, awards: &mut Awards) {
        if !log.facts.has_opening() {
            // This keeps a new player's first coins if an old folder with fewer is imported later.
            log.add(Fact::Opening(Opening::default()));
        }
        match self.label.challenge {
            Some(Challenge::Level(index)) => {
                if let Some((landmark, game)) = LEVELS.get(index).zip(self.hero()) {
                    let held: StopResult = before.stop(GameKind::Hero, index);
                    let earned: [bool; 3] = self.judge_level(landmark, game, held.earned, awards);
                    let best: Option<Score> = self.score;
                    improve_stop(
                        log,
                        held,
                        StopResult {
                            earned,
                            best,
                            ..held
                        },
                    );
                }
            }
            Some(Challenge::Rung(kind, index)) => self.credit_rung(log, before.stop(kind, index)),
            Some(Challenge::Daily(kind, day)) => awards.news.push(self.credit_day(log, kind, day)),
            Some(Challenge::Race(_)) | None => {}
        }
        awards.news.extend(self.race_result());
        awards.news.extend(self.credit_ghost(log));
    }

    /// Returns the medals that this run has earned.
    fn judge_level(
        &self,
        landmark: &Landmark,
        game: &HeroGame,
        held: [bool; 3],
        awards: &mut Awards,
    ) -> [bool; 3] {
        let tally: Tally = Tally::of(&self.replay).unwrap_or_default();
        let shortfall: Option<String> = landmark.goal.shortfall(&tally);
        let earned: [bool; 3] =
            [true, !game.resurrected(), shortfall.is_none()].map(|met| met && self.is_won());
        let medal = |((name, earned), held): ((String, bool), bool)| Medal {
            name,
            is_held: earned || held,
            is_new: earned && !held,
        };
        let medals = landmark.medals().into_iter().zip(earned).zip(held);
        awards.medals = medals.map(medal).collect();
        awards.freed = landmark.companion().filter(|_| earned[0] && !held[0]);
        if let Some(Companion { name, creature, .. }) = awards.freed {
            (awards.news).push(format!(
                "{name} {creature} is free, and joins you on the map!"
            ));
        }
        if let Some(by) = shortfall.filter(|_| self.is_won() && !held[2]) {
            awards.news.push(format!("{}: {by}.", landmark.goal));
        }
        earned
    }

    fn credit_rung(&self, log: &mut Log, held: StopResult) {
        let stars_held = held.earned.into_iter().filter(|&held| held).count() as u8;
        let pay: u32 = self.pay_for(self.stars().saturating_sub(stars_held));
        let result = StopResult {
            earned: [1, 2, 3].map(|star| star <= self.stars()),
            coins: held.coins.saturating_add(pay),
            ..held
        };
        improve_stop(log, held, result);
    }

    fn credit_day(&self, log: &mut Log, game: GameKind, day: Day) -> String {
        if self.label.is_practice || log.facts.attempt(game, day).has_ended() {
            return "That was practice. Your first try stands.".to_owned();
        }
        let on_the_day: bool = self.label.on_the_day || log.facts.run(self.label.run).on_the_day;
        let zone: i8 = self.store.hours_east();
        log.add(Fact::Day(DayResult {
            game,
            day,
            on_the_day,
            won: self.is_won(),
            score: self.score,
            assisted: self.assists().any(),
            zone: Some(zone),
            solving_ms: self.label.solving_ms,
        }));
        match log.facts.profile().streak_in_zone(self.store.today(), zone) {
            days @ 2.. if on_the_day => {
                format!("That is the day's score, and {days} days in a row.")
            }
            _ => "That is the day's score.".to_owned(),
        }
    }

    /// Keeps the run if it is the best of this level, and says how it compares with the old best.
    fn credit_ghost(&self, log: &mut Log) -> Option<String> {
        let run = BestRun::of(&SharedGame::new(self.replay.clone(), self.assists().any()).ok()?)?;
        let old: Option<&BestRun> = log.facts.ghost(&run.level);
        let news: Option<String> = old.map(|old| {
            let margin: String = text::capitalised(compare(run.score, old.score));
            format!("{margin} your previous best.")
        });
        if old.is_none_or(|old| run.beats(old)) {
            log.add(Fact::Ghost(run));
        }
        news
    }

    fn race_result(&self) -> Option<String> {
        let rival: &SharedGame = self.rival.as_ref()?;
        let name: &str = if rival.is_by_solver() {
            "the computer"
        } else {
            "your friend"
        };
        Some(match (self.score, rival.score()) {
            (Some(ours), Some(theirs)) => {
                format!("{} {name}.", text::capitalised(compare(ours, theirs)))
            }
            (Some(_), None) => "You won where your friend did not.".to_owned(),
            (None, Some(theirs)) => format!("Your friend won, with {theirs}."),
            (None, None) => "Neither of you won it.".to_owned(),
        })
    }
}

impl Awards {
    fn settle(&mut self, before: &Profile, after: &Profile) {
        self.paid = after.earned_coins.saturating_sub(before.earned_coins);
        self.bank = after.coins;
        if before.debt() > 0 && self.paid > 0 {
            let repaid: String = text::count(self.paid.min(before.debt()), "coin");
            (self.news).push(format!(
                "Purchases made on two devices took {repaid} of this."
            ));
        }
        let is_affordable = |item: Item, it: &Profile| it.ownership(item) == Ownership::Affordable;
        let is_new = |&item: &Item| is_affordable(item, after) && !is_affordable(item, before);
        if let Some(item) = Item::all().find(is_new) {
            let name: String = item.name().to_lowercase();
            self.news
                .push(format!("You can now afford the shop's {name}."));
        }
    }
}

fn improve_stop(log: &mut Log, held: StopResult, mut result: StopResult) {
    result.join(held);
    if result != held {
        log.add(Fact::Stop(result));
    }
}
