//! Island Hero's modes and facts.

use tricade_core::hero::{
    self, Action, Cause, Helmet, HeroGame, LAST_LOCATION, Level, Options, Status, World,
};
use tricade_core::{Game, Outcome, Rules, TICKS_PER_SECOND};

use super::{Mode, Offer, Playable};
use crate::play::{Choice, OptionRow, Portrait, Score, Setup};
use crate::text::{self, count};

/// A hero who has come this far has crossed gaps and met orcs.
const LOCATIONS_TO_LEARN: u8 = 15;

impl Playable for HeroGame {
    const IS_PUZZLE: bool = false;
    // Each one runs the solver.
    const KEEP_EVERY: u32 = 5 * TICKS_PER_SECOND;
    const GIVE_UP: Option<Action> = Some(Action::GiveUp);
    const ACCEPT: Option<Action> = Some(Action::Resurrect);

    fn for_people(options: Options) -> Options {
        options.with_rules(Rules::newest(Self::KIND))
    }

    fn with_purse(options: Options, coins: u32) -> Options {
        let has_purse: bool = options.rules() >= Rules::V2;
        options
            .with_purse(coins)
            .filter(|_| has_purse)
            .unwrap_or(options)
    }

    fn option_rows(options: Options) -> Vec<OptionRow> {
        let worlds = World::ALL.iter().map(|&world| {
            Choice::new(world, Setup::Hero(options.with_world(world)))
                .pictured(Portrait::World(world))
        });
        let levels = Level::ALL.iter().map(|&level| {
            Choice::new(level, Setup::Hero(options.with_level(level)))
                .about("Each level is harder than the one before.")
                .starred_once_won()
        });
        let helmets = Helmet::ALL.iter().map(|&helmet| {
            Choice::new(helmet, Setup::Hero(options.with_helmet(helmet)))
                .about(text::hero::helmet(helmet))
                .pictured(Portrait::Helmet(helmet))
        });
        vec![
            OptionRow::new("World", worlds),
            OptionRow::new("Level", levels),
            OptionRow::new("Helmet", helmets),
        ]
    }

    fn mode(options: Options) -> Mode {
        Mode {
            kind: Self::KIND,
            name: format!("{} {}", options.world(), options.level()),
            place: 100 * options.world() as u16 + u16::from(options.level().number()),
            rules: options.rules().number(),
        }
    }

    fn goal(options: Options) -> String {
        text::hero::world(options.world()).to_owned()
    }

    fn gist(_options: Options) -> Vec<&'static str> {
        Vec::new()
    }

    fn idle_action(&self) -> Option<Action> {
        (self.status() == Status::Playing).then_some(Action::Wait)
    }

    fn is_idle(action: Action) -> bool {
        action == Action::Wait
    }

    fn takes_a_tick(action: Action) -> bool {
        matches!(action, Action::Wait | Action::Dash)
    }

    fn pause_before(action: Action) -> u32 {
        TICKS_PER_SECOND * u32::from(matches!(action, Action::Resurrect | Action::GiveUp))
    }

    fn plan(&self) -> Option<Vec<Action>> {
        hero::solve(self)
    }

    fn can_be_won(&self) -> bool {
        let can_return: bool = !self.resurrected() && self.coins() >= self.resurrection_price();
        can_return || self.plan().is_some()
    }

    fn offer(&self) -> Option<Offer> {
        let cause: Cause = self.eliminated_by()?;
        (self.status() == Status::Down).then(|| Offer {
            cause: text::hero::cause(cause),
            price: self.resurrection_price(),
            coins: self.coins(),
        })
    }

    fn is_learned(&self) -> bool {
        self.location() >= LOCATIONS_TO_LEARN
    }

    fn standing(&self) -> String {
        let coins: String = count(self.coins(), "coin");
        format!("location {}, {coins}", self.location())
    }

    fn score(&self) -> Option<Score> {
        // Wherever in the arena the hero beat the boss, he runs on to the end.
        let location: u8 = match self.outcome() {
            Some(Outcome::Won) => LAST_LOCATION,
            Some(Outcome::Lost) | None => self.location(),
        };
        Some(Score::Distance {
            location,
            ticks: self.tick(),
        })
    }

    fn result(&self) -> Option<String> {
        text::hero::result(self)
    }

    fn next_level(options: Options) -> Option<Options> {
        options.next_level()
    }
}
