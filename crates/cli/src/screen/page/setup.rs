//! The choices before a game: world, level, helmet, mode and seed.

use ratatui::layout::Rect;
use ratatui::text::Line;
use tricade_core::escape::{self, Difficulty, EscapeGame};
use tricade_core::hero::{self, Helmet, HeroGame, Level, World};
use tricade_core::matching::{self, MatchingGame, Mode};
use tricade_core::{AnyGame, Game, GameKind, Rules, Seed};
use tricade_host::args::SeedChoice;
use tricade_host::{AnySession, Session, Store, text};

use super::instructions::Instructions;
use super::{Context, MENU_SHORTCUTS, Page, Step, play, watch};
use crate::screen::input::Press;
use crate::screen::paint::palette;
use crate::screen::widget::{Field, List, Shortcut, Surface, row, strong, tinted};

const WIDTH: u16 = 50;
/// Where the arrow that steps back stands in a row: after the marker and the label.
const ARROW_COLUMN: u16 = 14;
const LONGEST_SEED: usize = 64;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    World,
    Level,
    Helmet,
    Mode,
    Difficulty,
    Seed,
    Instructions,
    Bot,
}

pub struct SetupCard {
    kind: GameKind,
    items: Vec<Item>,
    list: List,
    hero: hero::Options,
    matching: matching::Options,
    escape: escape::Options,
    seed: Field,
}

impl SetupCard {
    pub fn new(kind: GameKind, context: &Context) -> Self {
        let options: &[Item] = match kind {
            GameKind::Hero => &[Item::World, Item::Level, Item::Helmet],
            GameKind::Matching => &[Item::Mode],
            _ => &[Item::Difficulty],
        };
        Self {
            kind,
            items: [
                &[Item::Play],
                options,
                &[Item::Seed, Item::Instructions, Item::Bot],
            ]
            .concat(),
            list: List::default(),
            hero: context.settings.hero.with_rules(Rules::NEWEST),
            matching: matching::Options::default().with_rules(Rules::NEWEST),
            escape: escape::Options::default().with_rules(Rules::NEWEST),
            seed: Field::new("", LONGEST_SEED),
        }
    }

    fn item(&self) -> Item {
        self.items[self.list.selected]
    }

    fn change(&mut self, step: isize) {
        let hero: hero::Options = self.hero;
        match self.item() {
            Item::World => self.hero = hero.with_world(turn(World::ALL, hero.world(), step)),
            Item::Level => self.hero = hero.with_level(turn(Level::ALL, hero.level(), step)),
            Item::Helmet => self.hero = hero.with_helmet(turn(Helmet::ALL, hero.helmet(), step)),
            Item::Mode => {
                let classic: matching::Options =
                    matching::Options::default().with_rules(Rules::NEWEST);
                let skill =
                    matching::Options::SKILL_POLES.flat_map(|poles| classic.with_skill(poles));
                let modes: Vec<matching::Options> = [classic].into_iter().chain(skill).collect();
                self.matching = turn(&modes, self.matching, step);
            }
            Item::Difficulty => {
                let both: [Difficulty; 2] = [Difficulty::default(), Difficulty::Easy];
                self.escape =
                    self.escape
                        .with_difficulty(turn(&both, self.escape.difficulty(), step));
            }
            _ => {}
        }
    }

    fn start(&self, context: &mut Context) -> Step {
        if self.kind == GameKind::Hero {
            context.remember(self.hero);
        }
        let store: &Store = &context.store;
        let seed: Option<Seed> = SeedChoice::from(self.seed.text()).chosen();
        let session: AnySession = match self.kind {
            GameKind::Hero => Session::<HeroGame>::start(store, self.hero, seed).into(),
            GameKind::Matching => Session::<MatchingGame>::start(store, self.matching, seed).into(),
            _ => Session::<EscapeGame>::start(store, self.escape, seed).into(),
        };
        Step::Switch(play(session))
    }

    fn game_for_bot(&self) -> AnyGame {
        let seed: Seed = SeedChoice::from(self.seed.text()).seed();
        match self.kind {
            GameKind::Hero => AnyGame::Hero(HeroGame::new(self.hero, seed)),
            GameKind::Matching => AnyGame::Matching(MatchingGame::new(self.matching, seed)),
            _ => AnyGame::Escape(EscapeGame::new(self.escape, seed)),
        }
    }

    fn describe(&self, item: Item) -> Line<'static> {
        let (label, value): (&str, String) = match item {
            Item::Play => return strong("Play", palette::TEXT).into(),
            Item::Instructions => return "How to play".into(),
            Item::Bot => return "Watch the bot".into(),
            Item::World => ("World", self.hero.world().to_string()),
            Item::Level => ("Level", self.hero.level().number().to_string()),
            Item::Helmet => ("Helmet", self.hero.helmet().to_string()),
            Item::Mode if self.matching.mode() == Mode::Classic => {
                ("Mode", Mode::Classic.to_string())
            }
            Item::Mode => (
                "Mode",
                format!("{}, {} wands", self.matching.mode(), self.matching.poles()),
            ),
            Item::Difficulty => ("Entries", self.escape.difficulty().entries().to_string()),
            Item::Seed => {
                let shown: String = match self.seed.text() {
                    _ if self.item() == Item::Seed => self.seed.shown(WIDTH - ARROW_COLUMN - 2),
                    "" => "a new one".to_owned(),
                    typed => text::safe(typed),
                };
                return tinted(format!("{:14}", "Seed"), palette::TEXT)
                    + tinted(shown, palette::CYAN);
            }
        };
        tinted(format!("{label:12}"), palette::TEXT) + tinted(format!("◄ {value} ►"), palette::CYAN)
    }

    fn explain(&self) -> String {
        match self.item() {
            Item::World => text::hero::world(self.hero.world()).to_owned(),
            Item::Level => "Each level is harder than the one before.".to_owned(),
            Item::Helmet => text::hero::helmet(self.hero.helmet()),
            Item::Mode => text::matching::goal(self.matching),
            Item::Difficulty => "How many codes you may enter before you lose.".to_owned(),
            Item::Seed => "Type a number or any text to play the same game as a friend, or \"daily\" for today's.".to_owned(),
            Item::Play | Item::Instructions | Item::Bot => text::tagline(self.kind).to_owned(),
        }
    }
}

impl Page for SetupCard {
    fn press(&mut self, key: Press, context: &mut Context) -> Step {
        let chosen: bool = self.list.press(key, self.items.len()).is_some();
        match (key, self.item()) {
            (Press::Escape, _) => return Step::Close,
            (_, Item::Instructions) if chosen => {
                return Step::open(Instructions(self.game_for_bot()));
            }
            (_, Item::Bot) if chosen => return watch::bot(self.game_for_bot()),
            (Press::Enter, _) | (Press::Row(_), Item::Play) => return self.start(context),
            (_, Item::Seed) => self.seed.press(key),
            (Press::Left, _) => self.change(-1),
            (Press::Right | Press::Row(_), _) => self.change(1),
            (Press::Char('q'), _) => return Step::Close,
            _ => {}
        }
        Step::Stay
    }

    fn is_typing(&self) -> bool {
        self.item() == Item::Seed
    }

    fn paste(&mut self, text: &str) {
        if self.is_typing() {
            self.seed.paste(text);
        }
    }

    fn draw(&self, surface: &mut Surface) {
        let rows = self.items.len() as u16;
        let inside: Rect = surface.card(&self.kind.to_string(), WIDTH, rows + 3);
        let lines = self.items.iter().map(|&item| self.describe(item));
        self.list.draw(
            surface,
            Rect {
                height: rows,
                ..inside
            },
            lines,
        );
        let selected: Rect = row(inside, self.list.selected as u16);
        surface.paragraph(inside, rows + 1, &self.explain(), palette::MUTED);
        if matches!(
            self.item(),
            Item::Play | Item::Seed | Item::Instructions | Item::Bot
        ) {
            return surface.shortcuts(MENU_SHORTCUTS);
        }
        surface.hotspot(
            Rect {
                x: selected.x + ARROW_COLUMN - 1,
                width: 3,
                ..selected
            },
            Press::Left,
        );
        surface.shortcuts(&[
            Shortcut::new("↑↓", "move", Press::Down),
            Shortcut::new("←→", "change", Press::Right),
            Shortcut::new("Enter", "play", Press::Enter),
            Shortcut::new("Esc", "back", Press::Escape),
        ]);
    }
}

/// The choice `step` places on from `current`, going round at the ends.
fn turn<T: Copy + PartialEq>(choices: &[T], current: T, step: isize) -> T {
    let place: usize = choices
        .iter()
        .position(|&choice| choice == current)
        .unwrap_or(0);
    choices[(place as isize + step).rem_euclid(choices.len() as isize) as usize]
}
