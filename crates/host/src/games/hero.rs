//! Island Hero's modes and facts.

use tricade_core::hero::{self, Action, Cause, Helmet, HeroGame, Level, Options, Status, World};
use tricade_core::{Game, Rules, Seed, TICKS_PER_SECOND};

use super::coach::advice_after_death;
use super::{Choice, Mode, Offer, OptionRow, Playable, Portrait, Setup};
use crate::text::{self, count};

/// A hero who has come this far has crossed gaps and met orcs.
const LOCATIONS_TO_LEARN: u8 = 15;
/// After the six worlds' hundreds, with room for more of them.
const ENDLESS_PLACE: u16 = 2000;
/// The bot shows this much of Endless: once round the worlds.
const LEGS_TO_WATCH: usize = World::ALL.len();
/// A fall is certain if a search of this many ticks has tried everything.
const DOOM_SEARCH_TICKS: u32 = 20_000;

impl Playable for HeroGame {
    const IS_PUZZLE: bool = false;
    const KEEP_EVERY: u32 = 5 * TICKS_PER_SECOND;
    const GIVE_UP: Option<Action> = Some(Action::GiveUp);
    const ACCEPT: Option<Action> = Some(Action::Resurrect);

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
        let helmets = Helmet::under(options.rules()).iter().map(|&helmet| {
            Choice::new(helmet, Setup::Hero(options.with_helmet(helmet)))
                .about(text::hero::helmet_under(helmet, options.rules()))
                .pictured(Portrait::Helmet(helmet))
        });
        vec![
            OptionRow::new("World", worlds),
            OptionRow::new("Level", levels),
            OptionRow::new("Helmet", helmets),
            OptionRow::new("Mode", modes(options)),
        ]
    }

    fn mode(options: Options) -> Mode {
        let (world, level): (World, Level) = (options.world(), options.level());
        let (name, place): (String, u16) = if options.is_endless() {
            ("Endless".to_owned(), ENDLESS_PLACE)
        } else {
            (
                format!("{world} {level}"),
                100 * world as u16 + u16::from(level.number()),
            )
        };
        Mode {
            kind: Self::KIND,
            name,
            place,
            rules: options.rules().number(),
        }
    }

    fn goal(options: Options) -> String {
        text::hero::world(options.world()).to_owned()
    }

    fn instructions(options: Options) -> &'static [&'static str] {
        match options.rules() {
            Rules::V1 => text::instructions(Self::KIND),
            _ => text::hero::INSTRUCTIONS,
        }
    }

    fn again(&self, seed: Seed) -> Self {
        match self.course() {
            Some(course) => course.start(self.options(), seed),
            None => Self::new(self.options(), seed),
        }
    }

    fn is_ranked(&self) -> bool {
        self.course().is_none()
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
        let mut game: Self = self.clone();
        let mut plan: Vec<Action> = Vec::new();
        for _ in 0..if self.options().is_endless() {
            LEGS_TO_WATCH
        } else {
            1
        } {
            let leg: Vec<Action> = hero::solve(&game)?;
            leg.iter()
                .try_for_each(|&action| game.apply(action).map(drop))
                .ok()?;
            plan.extend(leg);
        }
        Some(plan)
    }

    fn is_doomed(&self) -> bool {
        let can_return: bool = !self.resurrected() && self.coins() >= self.resurrection_price();
        !can_return
            && matches!(
                hero::Search::new(self).advance(DOOM_SEARCH_TICKS),
                Some(Err(_))
            )
    }

    fn offer(&self) -> Option<Offer> {
        let cause: Cause = self.eliminated_by()?;
        (self.status() == Status::Down).then(|| Offer {
            cause: text::hero::cause(cause),
            advice: advice_after_death(self),
            price: self.resurrection_price(),
            coins: self.coins(),
            gift: self.options().purse(),
        })
    }

    fn as_hero(&self) -> Option<&Self> {
        Some(self)
    }

    fn is_learned(&self) -> bool {
        self.distance() >= LOCATIONS_TO_LEARN.into()
    }

    fn standing(&self) -> String {
        let coins: String = count(self.coins(), "coin");
        if self.options().is_endless() {
            return format!("distance {}, {coins}", self.distance());
        }
        format!("location {}, {coins}", self.location())
    }

    fn result(&self) -> Option<String> {
        text::hero::result(self)
    }

    fn next_level(options: Options) -> Option<Options> {
        options.next_level().filter(|_| !options.is_endless())
    }
}

fn modes(options: Options) -> [Choice; 2] {
    [
        Choice::new("Level", Setup::Hero(options.with_endless(false)))
            .about("Beat the boss, and free the companion."),
        Choice::new("Endless", Setup::Hero(options.with_endless(true)))
            .about("Run on from each boss into the next world, until he is lost."),
    ]
}
