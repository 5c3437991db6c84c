//! A player who knows only what the pages show.

use std::sync::Arc;
use std::time::Duration;

use tricade_core::escape::EscapeGame;
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, GameAction};
use tricade_host::pages::{Flow, Frontend, Link, Medium, Node, Request, Role, View};
use tricade_host::platform::{Platform, Simulated};
use tricade_host::play::{NoShow, Shows};
use tricade_host::{Playable, Session, Store, each_game};

pub const TICK: Duration = Duration::from_nanos(16_666_667);

/// A frontend that shows nothing.
pub struct Blind;

impl Shows for Blind {
    type Hero = NoShow<HeroGame>;
    type Matching = NoShow<MatchingGame>;
    type Escape = NoShow<EscapeGame>;
}

impl Frontend for Blind {
    type Widgets = ();

    const MEDIUM: Medium = Medium::Window;
}

pub struct Player {
    pub flow: Flow<Blind>,
    pub platform: Arc<Simulated>,
}

impl Player {
    pub fn new() -> Self {
        Self::on(Arc::default())
    }

    pub fn on(platform: Arc<Simulated>) -> Self {
        let flow = Flow::new(Store::on(platform.clone(), "data"));
        Self { flow, platform }
    }

    /// A second running copy, or the next start of the program.
    pub fn another(&self) -> Self {
        self.platform.finish_background();
        Self::on(self.platform.clone())
    }

    /// One whose data folder holds a profile of the last release.
    pub fn with_bank(coins: u64) -> Self {
        let platform = Arc::<Simulated>::default();
        let profile = format!(r#"{{"version": 1, "coins": {coins}}}"#);
        let path = "data/profile.json".as_ref();
        platform
            .storage()
            .replace(path, profile.as_bytes())
            .unwrap();
        Self::on(platform)
    }

    pub fn at_level(game: HeroGame) -> Self {
        let mut player = Self::new();
        let session = Session::prepared(player.flow.store(), game);
        player.flow.start(session.into());
        player
    }

    pub fn in_meadow() -> Self {
        Self::at_level(HeroGame::new(hero::Options::default(), 7_u64.into()))
    }

    pub fn in_classic() -> Self {
        let mut player = Self::new();
        player.pick(&["Matching Code", "Play"]);
        player
    }

    pub fn view(&self) -> &View {
        self.flow.view()
    }

    pub fn page(&self) -> &'static str {
        self.view().name
    }

    /// The first node with this label, or else with this id.
    pub fn node(&self, name: &str) -> &Node {
        let by_label = |it: &&Node| it.label == name;
        (self.view().controls().find(by_label))
            .or_else(|| self.view().nodes().find(by_label))
            .or_else(|| self.view().node(name))
            .unwrap_or_else(|| panic!("no {name} on {}: {}", self.page(), self.words()))
    }

    /// Everything that the page says, with a line for each node.
    pub fn words(&self) -> String {
        let line = |node: &Node| {
            [vec![node.label.clone()], node.details()]
                .concat()
                .join(": ")
        };
        let lines = Vec::from_iter(self.view().nodes().map(line));
        format!("{}\n{}", self.view().title, lines.join("\n"))
    }

    /// Presses controls by their labels or ids, waiting for each page to be ready.
    pub fn pick(&mut self, names: &[&str]) {
        for name in names {
            self.wait_until_ready();
            let id = self.node(name).id.clone();
            assert!(self.flow.press(&id), "{name} on {}", self.page());
            self.flow.advance(Duration::ZERO);
        }
    }

    pub fn wait_until_ready(&mut self) {
        while !self.flow.is_ready() {
            self.flow.advance(TICK);
        }
    }

    pub fn pause_and(&mut self, names: &[&str]) {
        self.pick(&["pause"]);
        self.pick(names);
    }

    /// Fills in the page's field, and presses its primary button.
    pub fn submit(&mut self, text: &str) {
        let is_field = |it: &&Node| matches!(it.role, Role::Field { .. });
        let field = self.view().nodes().find(is_field).unwrap().id.clone();
        self.flow.edit(&field, text);
        let primary = self.view().primary().unwrap().id.clone();
        self.pick(&[&primary]);
    }

    pub fn follow(&mut self, link: Link) {
        self.flow.follow(link).unwrap();
        self.flow.advance(Duration::ZERO);
    }

    pub fn save_as(&mut self, name: &str) {
        self.pause_and(&["Save", "New save"]);
        self.submit(name);
        self.pick(&["Resume"]);
    }

    /// Plays actions of the game in play, each with a tick.
    pub fn act<A: GameAction>(&mut self, actions: impl IntoIterator<Item = A>) {
        for action in actions {
            let any = self.flow.active_game().expect("the game has the controls");
            each_game!(any, playing => playing.input(|_, _| GameAction::from_number(action.number())));
            self.flow.advance(TICK);
        }
    }

    pub fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.flow.advance(TICK));
    }

    /// Plays the rest of the game as the bot would.
    pub fn finish(&mut self) {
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
        let wrong = (balls.poles()).filter(|&pole| secret.get(pole) != balls.get(pole));
        wrong.map(matching::Action::Click).collect()
    }

    /// Clicks one wand to and fro, where that never matches the secret.
    pub fn waste_clicks(&mut self, clicks: usize) {
        let wrong = self.wrong_wands();
        let mut all = self.classic().balls().poles().map(matching::Action::Click);
        let idle = all.find(|click| wrong != [*click]).unwrap();
        self.act(vec![idle; clicks]);
    }

    pub fn game(&self) -> AnyGame {
        each_game!(self.flow.playing().unwrap(), playing => playing.game().clone().into())
    }

    pub fn hero(&self) -> HeroGame {
        HeroGame::from_bytes(&self.game().to_bytes()).unwrap()
    }

    pub fn classic(&self) -> MatchingGame {
        MatchingGame::from_bytes(&self.game().to_bytes()).unwrap()
    }

    pub fn bank(&self) -> u64 {
        self.platform.finish_background();
        self.flow.store().profile().unwrap().coins
    }

    /// Each record as whether it is assisted, its games and its wins.
    pub fn tally(&self) -> Vec<(bool, u32, u32)> {
        self.platform.finish_background();
        let records = self.flow.store().records().unwrap();
        Vec::from_iter(records.iter().map(|it| (it.assisted, it.played, it.won)))
    }

    pub fn notices(&mut self) -> Vec<String> {
        self.platform.finish_background();
        Vec::from_iter(self.flow.take_notices().into_iter().map(|it| it.text))
    }

    /// What the page has just asked to have copied.
    pub fn copied(&mut self) -> String {
        match self.flow.take_requests().pop() {
            Some(Request::Copy(text)) => text,
            other => panic!("{other:?} on {}", self.page()),
        }
    }
}

/// The last state from which wild tapping loses the hero, `with` or without the coins to return.
pub fn doomed_hero(with_coins: bool) -> HeroGame {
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
