//! The flow that every frontend shares, on a simulated platform: no display, no disk and no sleeping.

mod bank;
mod days;
mod journey;
mod keeping;
mod menus;
mod playing;
mod records;
mod sharing;
mod transfer;

use std::marker::PhantomData;
use std::sync::Arc;
use std::time::Duration;

use tricade_core::escape::EscapeGame;
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, GameAction};
use tricade_host::menu::{Flow, Frontend, Intent, Medium, Page};
use tricade_host::platform::{Platform, Simulated};
use tricade_host::play::{Results, Show, Shows};
use tricade_host::progress::{Awards, Challenge};
use tricade_host::{Playable, Record, Session, Store, each_game};

const TICK: Duration = Duration::from_nanos(16_666_667);

/// A frontend that shows nothing.
struct Blind;

struct Unseen<G>(PhantomData<G>);

impl<G: Playable> Show for Unseen<G> {
    type Game = G;

    fn new(_: &G) -> Self {
        Self(PhantomData)
    }

    fn event(&mut self, _: &G, _: &G::Event) {}

    fn is_busy(&self, _: &G) -> bool {
        false
    }
}

impl Shows for Blind {
    type Hero = Unseen<HeroGame>;
    type Matching = Unseen<MatchingGame>;
    type Escape = Unseen<EscapeGame>;
}

impl Frontend for Blind {
    type Widgets = ();

    const MEDIUM: Medium = Medium::Window;

    fn widgets(_: &Page) {}
}

struct Player {
    flow: Flow<Blind>,
    platform: Arc<Simulated>,
}

impl Player {
    fn new() -> Self {
        Self::on(Arc::default())
    }

    fn on(platform: Arc<Simulated>) -> Self {
        let flow = Flow::new(Store::on(platform.clone(), "data"));
        Self { flow, platform }
    }

    /// A second running copy, or the next start of the program.
    fn another(&self) -> Self {
        Self::on(self.platform.clone())
    }

    fn at_level(game: HeroGame) -> Self {
        let mut player = Self::new();
        let session = Session::prepared(player.flow.store(), game);
        player.flow.start(session.into());
        player
    }

    fn in_meadow() -> Self {
        Self::at_level(HeroGame::new(hero::Options::default(), 7_u64.into()))
    }

    fn in_classic() -> Self {
        let mut player = Self::new();
        player.pick(&["Matching Code", "Play"]);
        player
    }

    /// Chooses entries or options by their labels, each a tick after the last.
    fn pick(&mut self, labels: &[&str]) {
        for label in labels {
            let entries = self
                .flow
                .entries()
                .into_iter()
                .map(|it| (it.label, it.intent));
            let rows = self.flow.options().setup().option_rows();
            let is_set_up = self.page() == "set-up";
            let choices = rows
                .into_iter()
                .flat_map(|row| row.choices)
                .filter(|_| is_set_up);
            let found = entries
                .chain(choices.map(|it| (it.label, Intent::Choose(it.setup))))
                .find(|(name, _)| name == label);
            self.choose(
                found
                    .unwrap_or_else(|| panic!("no {label} on {}", self.page()))
                    .1,
            );
        }
    }

    fn choose(&mut self, intent: Intent) {
        self.flow.choose(intent);
        self.flow.advance(Duration::ZERO);
    }

    fn pause_and(&mut self, labels: &[&str]) {
        self.choose(Intent::Pause);
        self.pick(labels);
    }

    fn save_as(&mut self, name: &str) {
        self.pause_and(&["Save", "New save"]);
        self.choose(Intent::Submit(name.into()));
        self.pick(&["Resume"]);
    }

    /// Plays actions of the game in play, each with a tick.
    fn act<A: GameAction>(&mut self, actions: impl IntoIterator<Item = A>) {
        for action in actions {
            let any = self.flow.hands_on().expect("the game has the controls");
            each_game!(any, playing => playing.input(|_, _| GameAction::from_number(action.number())));
            self.flow.advance(TICK);
        }
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.flow.advance(TICK));
    }

    /// Plays the rest of the game as the bot would.
    fn finish(&mut self) {
        match self.game() {
            AnyGame::Hero(game) => self.act(game.plan().unwrap()),
            AnyGame::Escape(game) => self.act(game.plan().unwrap()),
            AnyGame::Matching(game) if game.options().grade().is_some() => {
                self.act(game.plan().unwrap())
            }
            _ => self.act(self.wrong_wands()),
        }
    }

    /// The clicks that match the secret, which a reveal in a copy of the game gives away.
    fn wrong_wands(&self) -> Vec<matching::Action> {
        let mut game = self.classic();
        game.apply(matching::Action::Reveal).unwrap();
        let (secret, balls) = (game.secret().unwrap(), game.balls());
        let wrong = balls
            .poles()
            .filter(|&pole| secret.get(pole) != balls.get(pole));
        wrong.map(matching::Action::Click).collect()
    }

    /// Clicks one wand to and fro, where that never matches the secret.
    fn waste_clicks(&mut self, clicks: usize) {
        let wrong = self.wrong_wands();
        let all = self.classic().balls().poles().map(matching::Action::Click);
        let idle = all.into_iter().find(|click| wrong != [*click]).unwrap();
        self.act(vec![idle; clicks]);
    }

    fn bank(&self) -> u64 {
        self.flow.store().profile().unwrap().coins
    }

    /// Puts a file in the data folder.
    fn write(&self, name: &str, text: &str) {
        let path = self.flow.store().folder().join(name);
        self.platform
            .storage()
            .replace(&path, text.as_bytes())
            .unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        let path = self.flow.store().folder().join(name);
        self.platform.storage().read(&path, usize::MAX).unwrap()
    }

    fn with_bank(coins: u64) -> Self {
        let player = Self::new();
        player.write(
            "profile.json",
            &format!(r#"{{"version": 1, "coins": {coins}}}"#),
        );
        player.another()
    }

    fn take_on(&mut self, challenge: Challenge) {
        self.choose(Intent::TakeOn(challenge));
    }

    fn awards(&self) -> &Awards {
        self.results().awards.as_ref().unwrap()
    }

    fn page(&self) -> &str {
        self.flow.page().name()
    }

    fn results(&self) -> &Results {
        match self.flow.page() {
            Page::Results(results) => results,
            other => panic!("this is {}", other.name()),
        }
    }

    fn game(&self) -> AnyGame {
        each_game!(self.flow.playing().unwrap(), playing => playing.game().clone().into())
    }

    fn hero(&self) -> HeroGame {
        HeroGame::from_bytes(&self.game().to_bytes()).unwrap()
    }

    fn classic(&self) -> MatchingGame {
        MatchingGame::from_bytes(&self.game().to_bytes()).unwrap()
    }

    /// Each record as whether it is assisted, its games and its wins.
    fn tally(&self) -> Vec<(bool, u32, u32)> {
        let records: Vec<Record> = self.flow.store().records().unwrap();
        Vec::from_iter(records.iter().map(|it| (it.assisted, it.played, it.won)))
    }

    fn notices(&mut self) -> Vec<String> {
        self.platform.finish_background();
        Vec::from_iter(self.flow.take_notices().into_iter().map(|it| it.text))
    }
}

/// The last state from which wild tapping loses the hero, `with` or without the coins to return.
fn doomed_hero(with_coins: bool) -> HeroGame {
    let mut game = HeroGame::new(hero::Options::default(), 7_u64.into());
    let mut plan = hero::solve(&game).unwrap().into_iter();
    while with_coins && game.coins() < game.resurrection_price() {
        game.apply(plan.next().unwrap()).unwrap();
    }
    while let mut next = game.clone()
        && next.apply(hero::Action::Dash).is_ok()
        && next.status() == hero::Status::Playing
    {
        game = next;
    }
    game
}
