//! Choosing a game's options and seed. Only the world or the mode shows until More is pressed.

use tricade_core::GameKind;

use super::how_to_play::{self, HowToPlay};
use super::prelude::*;
use super::prompt::{self, Wording};
use super::shop::Shop;
use super::{decoder, unfinished};
use crate::args::SeedChoice;
use crate::games::{Choice, OptionRow, Portrait};
use crate::store::Slot;
use crate::{MAX_NAME_CHARS, Record, Setup, Unfinished, text};

pub(super) struct SetUp {
    kind: GameKind,
    shows_more: bool,
    /// They say which levels have been won.
    records: Vec<Record>,
    unfinished: Vec<Unfinished>,
}

pub(super) enum Message {
    Choose(Setup),
    RandomSeed,
    TypeSeed,
    ToggleMore,
    Play,
    Resume(Slot),
    HowToPlay,
    WatchBot,
    Decoder,
}

impl SetUp {
    pub(super) fn new(kind: GameKind, app: &mut App) -> Self {
        app.options.seed.clear();
        Self {
            kind,
            shows_more: false,
            records: Vec::new(),
            unfinished: Vec::new(),
        }
    }

    fn option(&self, row: &OptionRow, now: &Context, controls: &mut Controls<Message>) -> Node {
        let setup: Setup = now.options.of(self.kind);
        let choices = row.choices.iter().map(|choice| {
            let id: String = format!("{}-{}", row.heading, choice.label).to_lowercase();
            let message = Message::Choose(choice.setup);
            let mut node: Node =
                (controls.choice(id, &choice.label, choice.setup == setup, message))
                    .about(&choice.about)
                    .marks(
                        (choice.has_star(&self.records)).then_some(Mark::Star { is_earned: true }),
                    );
            node.picture = choice.portrait.map(|portrait| match portrait {
                Portrait::World(world) => Picture::World(world),
                Portrait::Helmet(helmet) => Picture::Helmet(helmet),
            });
            node.value =
                (now.missing_item(choice.setup)).map(|item| Value::Coins(item.price().into()));
            node
        });
        let chosen: Option<&Choice> = row.choices.iter().find(|choice| choice.setup == setup);
        Node::group(Arrangement::Choices, choices)
            .id(row.heading.to_lowercase())
            .label(row.heading)
            .note(chosen.map_or("", |choice| &choice.about))
    }

    /// The seed, and the things that few players need.
    fn extras(&self, now: &Context, controls: &mut Controls<Message>) -> [Node; 2] {
        let seed: &str = &now.options.seed;
        let is_typed: bool = !seed.is_empty();
        let seeds: [Node; 2] = [
            (controls.choice("seed-random", "Random", !is_typed, Message::RandomSeed)).about(
                "Each game is dealt from a number, its seed. This picks a new one each time.",
            ),
            (controls.choice(
                "seed-typed",
                if is_typed { seed } else { "Type…" },
                is_typed,
                Message::TypeSeed,
            ))
            .about("The same seed gives you and a friend the same game."),
        ];
        let note: String = seeds[usize::from(is_typed)].about.clone();
        let bot: Option<Node> = (now.medium != Medium::Lines)
            .then(|| (controls.button("bot", "Watch bot", Message::WatchBot)).icon(Icon::Bot));
        let decoder: Option<Node> = (self.kind == GameKind::Escape).then(|| {
            (controls.button("decoder", "Decoder", Message::Decoder))
                .icon(Icon::Keys)
                .about("Decode any room code.")
        });
        [
            (Node::group(Arrangement::Choices, seeds)
                .id("seed")
                .label("Seed"))
            .note(note),
            Node::group(Arrangement::Row, bot.into_iter().chain(decoder)),
        ]
    }

    fn actions(&self, setup: Setup, controls: &mut Controls<Message>) -> Vec<Node> {
        let (label, icon): (&str, Icon) = if self.shows_more {
            ("Less", Icon::Up)
        } else {
            ("More", Icon::Down)
        };
        let mut games = unfinished::loadable(&self.unfinished);
        let resume: Option<Node> = (games.next()).map(|(slot, game)| {
            (controls.button("resume", "Resume", Message::Resume(slot)))
                .icon(Icon::Play)
                .note(&game.progress)
        });
        // The note names what is chosen behind More.
        let play: Node = (controls.button("play", "Play", Message::Play))
            .icon(Icon::Play)
            .primary()
            .note(setup.mode().title());
        let others: [Node; 2] = [
            (controls.button("help", "How to play", Message::HowToPlay)).icon(Icon::Help),
            (controls.button("more", label, Message::ToggleMore)).icon(icon),
        ];
        others.into_iter().chain(resume).chain([play]).collect()
    }
}

impl Page for SetUp {
    type Message = Message;

    fn refresh(&mut self, now: &Context) {
        self.records = now.store.records().unwrap_or_default();
        self.unfinished = unfinished::not_in_play(now);
        self.unfinished
            .retain(|game| game.kind() == Some(self.kind));
    }

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let setup: Setup = now.options.of(self.kind);
        let rows: Vec<OptionRow> = setup.option_rows();
        let shown: usize = if self.shows_more { rows.len() } else { 1 };
        let options = rows
            .iter()
            .take(shown)
            .map(|row| self.option(row, now, controls));
        let view: View = View::new("set-up", Frame::Card, self.kind)
            .accent(Accent::Game(self.kind))
            .aside([Node::image(Picture::Demo(setup), text::tagline(self.kind))])
            .body(options);
        let view: View = if self.shows_more {
            view.aside(weapons(setup)).body(self.extras(now, controls))
        } else {
            view.body(gist(setup, now))
        };
        view.actions(self.actions(setup, controls))
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        let setup: Setup = app.options.of(self.kind);
        let seed = SeedChoice::from(app.options.seed.as_str());
        match message {
            Message::Choose(setup) if app.missing_item(setup).is_some() => return Step::open(Shop),
            Message::Choose(setup) => app.remember(setup),
            Message::RandomSeed => app.options.seed.clear(),
            Message::TypeSeed => return ask_for_seed(app),
            Message::ToggleMore => self.shows_more = !self.shows_more,
            Message::Play => return Step::NewGame(setup, seed.chosen(&app.store)),
            Message::Resume(slot) => return unfinished::resume(&slot, app),
            Message::HowToPlay => return Step::open(HowToPlay(setup)),
            Message::WatchBot => {
                return Step::WatchBot(Box::new(setup.game(seed.seed(&app.store))));
            }
            Message::Decoder => return decoder::open(app),
        }
        Step::Stay
    }
}

/// The weapons that the chosen helmet's chests hold.
fn weapons(setup: Setup) -> Option<Node> {
    let Setup::Hero(options) = setup else {
        return None;
    };
    let weapons = options
        .helmet()
        .weapons()
        .map(|weapon| Node::fact(text::capitalised(weapon)).picture(Picture::Weapon(weapon)));
    Some(Node::group(Arrangement::Grid(weapons.len()), weapons).label("Weapons in the chests"))
}

/// The first paragraphs of a puzzle's rules.
fn gist(setup: Setup, now: &Context) -> Option<Node> {
    let paragraphs: Vec<&str> = setup.gist();
    let steps = paragraphs.iter().map(|words| how_to_play::step(words, now));
    (!paragraphs.is_empty()).then(|| Node::group(Arrangement::Steps, steps))
}

fn ask_for_seed(app: &App) -> Step {
    let wording = Wording {
        heading: "Type a seed",
        verb: "Use it",
        advice: "Any number or words. The same seed gives the same game.",
        max_chars: MAX_NAME_CHARS,
    };
    prompt::ask(wording, &app.options.seed, |typed, app| {
        typed.clone_into(&mut app.options.seed);
        Ok(Step::Close)
    })
}
