//! A seeded random walk over the whole flow, with presses, double taps, links and Back at any moment.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use tricade_core::{AnyGame, GameAction, GameKind, hero};
use tricade_host::pages::{Emphasis, Frame, Link, Node, Role, Spot, View};
use tricade_host::progress::Challenge;
use tricade_host::{Key, Playable, each_game};

use crate::player::{Player, TICK};

const WALKS: u64 = 12;
const STEPS: usize = 700;
const DAY_MS: i64 = 86_400_000;
/// The pages that the walks must reach between them. The ending lies 18 wins away.
const PAGES: &str = "calendar course courses decoder details editor \
    how-to-play journey keys offer pause play question ready records \
    results saves set-up settings share shared shop title today typing unfinished watch";

/// What the player could lose by a press.
#[derive(Debug, PartialEq)]
struct Belongings {
    bank: u64,
    saves: usize,
    losses: u32,
}

impl Belongings {
    fn of(player: &Player) -> Self {
        Self {
            bank: player.bank(),
            saves: player.flow.store().saves().unwrap().len(),
            losses: player.tally().iter().map(|it| it.1 - it.2).sum(),
        }
    }

    fn has_lost_since(&self, before: &Self) -> bool {
        self.bank < before.bank || self.saves < before.saves || self.losses > before.losses
    }
}

/// What the walks have reached, which shows that the checks had something to check.
#[derive(Debug, Default)]
struct Reached {
    pages: BTreeSet<&'static str>,
    /// Each control that has been used, with its page.
    controls: BTreeSet<(&'static str, String)>,
    answered_losses: u32,
    dropped_taps: u32,
}

struct Walk<'a> {
    player: Player,
    dice: SmallRng,
    clock_ms: i64,
    message: &'a str,
    /// The pages from which this walk has found its way to the title.
    left: BTreeSet<&'static str>,
    reached: &'a mut Reached,
}

impl Walk<'_> {
    fn step(&mut self) {
        match self.dice.random_range(0..100) {
            0..60 => self.guarded(Self::use_a_control),
            60..68 => self.guarded(Self::double_tap),
            68..76 => self.guarded(|walk| walk.player.flow.back()),
            76..80 => self.guarded(Self::follow_a_link),
            80..82 => self.guarded(|walk| walk.player.flow.look_away()),
            82 => {
                self.clock_ms += self.dice.random_range(-DAY_MS..2 * DAY_MS);
                self.player.platform.set_clock(self.clock_ms);
                self.player.flow.advance(Duration::from_secs(60));
            }
            _ => self.play(),
        }
        if self.player.flow.has_quit() {
            self.player = self.player.another();
        }
        check_nodes(self.player.view());
        self.reached.pages.insert(self.player.page());
        if self.dice.random_ratio(1, 3) && self.left.insert(self.player.page()) {
            self.guarded(Self::go_to_the_title_by_touch);
        }
        self.player.wait(self.dice.random_range(0..40));
    }

    /// Takes a step that may cost something only if it answers a question, or is a move in a game.
    fn guarded(&mut self, step: impl FnOnce(&mut Self)) {
        let (page, before) = (self.player.page(), Belongings::of(&self.player));
        step(self);
        let after = Belongings::of(&self.player);
        if after.has_lost_since(&before) {
            let may_cost = ["question", "offer", "play"].contains(&page);
            assert!(may_cost, "{page} led from {before:?} to {after:?}");
            self.reached.answered_losses += u32::from(page == "question");
        }
    }

    /// Each part of a page is as likely as any other, so that a long list does not hide the buttons.
    fn any_control(&mut self) -> Node {
        let view = self.player.view();
        let controls = |nodes: &[Node]| -> Vec<Node> {
            let all = nodes.iter().flat_map(Node::descendants);
            all.filter(|it| it.is_control()).cloned().collect()
        };
        let parts = [&view.aside, &view.body, &view.actions].map(|it| controls(it));
        let weight = |part: &Vec<Node>| part.len().min(4);
        let corner = controls(&view.corner);
        let parts = Vec::from_iter(parts.into_iter().chain([corner]));
        let part = parts.choose_weighted(&mut self.dice, weight).unwrap();
        part.choose(&mut self.dice).unwrap().clone()
    }

    fn use_a_control(&mut self) {
        // A control that no walk has used is preferred, so that the pages behind it are reached.
        let page = self.player.page();
        let mut draws = Vec::from_iter((0..4).map(|_| self.any_control()));
        draws.sort_by_key(|it| self.reached.controls.contains(&(page, it.id.clone())));
        let Node { id, role, .. } = draws.remove(0);
        self.reached.controls.insert((page, id.clone()));
        let flow = &mut self.player.flow;
        match role {
            Role::Slider { .. } => flow.slide(&id, self.dice.random_range(0..200)),
            Role::KeyCapture => flow.bind(&id, Some(Key::Char(self.dice.random_range('a'..='z')))),
            Role::Field { .. } => {
                let long = "é".repeat(99);
                let texts = ["", "Try again", "7", "TIME-415-CLOCK", "\u{1b}[2J<b>"];
                let texts = [&texts[..], &[&long, self.message]].concat();
                flow.edit(&id, texts.choose(&mut self.dice).unwrap());
            }
            _ => drop(flow.press(&id)),
        }
    }

    /// The second tap lands on whatever is there after the first.
    fn double_tap(&mut self) {
        let spot = Spot {
            x: self.dice.random_range(0.0..4000.0),
            y: self.dice.random_range(0.0..4000.0),
        };
        let first = (self.player.flow.turns(), self.any_control().id);
        if self.player.flow.tap(&first.1, spot) && !self.player.flow.has_quit() {
            let second = (self.player.flow.turns(), self.any_control().id);
            if second != first {
                assert!(!self.player.flow.tap(&second.1, spot), "{second:?}");
                self.reached.dropped_taps += 1;
            }
        }
    }

    fn follow_a_link(&mut self) {
        let day = self
            .player
            .flow
            .store()
            .today()
            .plus(self.dice.random_range(-40..3));
        let kind = *GameKind::ALL.choose(&mut self.dice).unwrap();
        let file = |bytes| Link::File {
            name: "file".into(),
            bytes,
        };
        let game = self.player.flow.options().of(kind).game(7_u64.into());
        let cut = self.message.len() - self.dice.random_range(0..3) * 9;
        let links = [
            Link::Title,
            Link::Courses,
            Link::Day(day),
            Link::Month(day),
            Link::Journey(kind),
            Link::Challenge(Challenge::Daily(kind, day)),
            Link::Challenge(Challenge::Level(self.dice.random_range(0..20))),
            Link::Code(self.message.to_owned()),
            Link::Code(self.message[..cut].to_owned()),
            file(game.to_bytes()),
            file(b"{".to_vec()),
        ];
        let before = self.player.view().clone();
        let link = links.choose(&mut self.dice).unwrap().clone();
        if self.player.flow.follow(link).is_err() && before.frame != Frame::Play {
            assert_eq!(self.player.page(), before.name);
        }
    }

    /// Wins a puzzle, or presses the game's buttons at random.
    fn play(&mut self) {
        if self.player.flow.active_game().is_none() {
            return;
        }
        let numbers: Vec<_> = match self.player.game() {
            AnyGame::Hero(_) => vec![hero::Action::Dash.number(); 200],
            AnyGame::Matching(game) => numbers(game.plan()),
            AnyGame::Escape(game) => numbers(game.plan()),
            _ => unreachable!(),
        };
        for number in numbers.into_iter().take(self.dice.random_range(1..300)) {
            if let Some(any) = self.player.flow.active_game() {
                each_game!(any, it => it.input(|_, _| GameAction::from_number(number)));
                self.player.flow.advance(TICK);
            }
        }
    }

    /// Taps only what a newcomer would take for a way out.
    fn go_to_the_title_by_touch(&mut self) {
        let mut way = Vec::new();
        while self.player.page() != "title" {
            self.player.wait_until_ready();
            let view = self.player.view();
            let named = ["Menu", "Cancel", "Close", "Pause", "Stop"]
                .into_iter()
                .find_map(|label| view.controls().find(|it| it.label == label));
            let only = view
                .actions
                .iter()
                .find(|it| it.emphasis != Emphasis::Danger);
            let exit = named.or(only).expect(view.name).id.clone();
            way.push((view.name, exit.clone()));
            assert!(way.len() < 40 && self.player.flow.press(&exit), "{way:?}");
        }
    }
}

fn numbers<A: GameAction>(plan: Option<Vec<A>>) -> Vec<u8> {
    plan.into_iter().flatten().map(|it| it.number()).collect()
}

fn check_nodes(view: &View) {
    let mut ids = BTreeSet::new();
    for node in view.nodes() {
        assert!(ids.insert(&node.id), "two {} on {}", node.id, view.name);
        assert!(!node.is_control() || !node.label.is_empty(), "{node:?}");
        let words = [&node.label, &node.about].into_iter().chain(&node.notes);
        assert!(!words.flat_map(|it| it.chars()).any(char::is_control));
    }
    if let Some(id) = &view.focus {
        assert!(view.node(id).is_some(), "no {id} on {}", view.name);
    }
}

#[test]
fn every_page_has_a_way_out_by_touch_and_nothing_is_lost_without_its_question() {
    let mut sender = Player::in_classic();
    sender.finish();
    sender.pick(&["Share"]);
    let message = sender.copied();

    let mut reached = Reached::default();
    let mut left = BTreeSet::new();
    for seed in 0..WALKS {
        println!("walk {seed}");
        let mut walk = Walk {
            player: Player::with_bank(seed * 500),
            dice: SmallRng::seed_from_u64(seed),
            clock_ms: 20_000 * DAY_MS,
            message: &message,
            left: BTreeSet::new(),
            reached: &mut reached,
        };
        walk.player.platform.set_clock(walk.clock_ms);
        (0..STEPS).for_each(|_| walk.step());
        left.extend(walk.left);
    }
    let missed = Vec::from_iter(PAGES.split_whitespace().filter(|it| !left.contains(it)));
    assert!(
        missed.is_empty(),
        "never left {missed:?} of {:?}",
        reached.pages
    );
    assert!(
        reached.answered_losses >= 5 && reached.dropped_taps >= 100,
        "{} answered losses, {} dropped taps",
        reached.answered_losses,
        reached.dropped_taps
    );
}
