//! The journey: a map of one game's stops, and the details of the chosen one.

use tricade_core::GameKind;
use tricade_core::hero::Helmet;

use super::ending::Ending;
use super::prelude::*;
use crate::journey::{Stop, Track};
use crate::progress::{Challenge, Item};
use crate::{SaveSummary, Setup, Unfinished, text};

const LOCKED: &str = "It opens as you win the ones before it. Only the journey goes in order.";

pub(super) struct Journey {
    kind: GameKind,
    /// Until the player chooses a stop, the next one to win is shown.
    chosen: Option<usize>,
    unfinished: Vec<Unfinished>,
}

pub(super) enum Message {
    Track(GameKind),
    Stop(usize),
    Play(Challenge),
    Helmet(Helmet),
    Ending,
}

impl Journey {
    pub(super) const fn new(kind: GameKind) -> Self {
        Self {
            kind,
            chosen: None,
            unfinished: Vec::new(),
        }
    }
}

impl Page for Journey {
    type Message = Message;

    fn refresh(&mut self, now: &Context) {
        self.unfinished = now.store.unfinished();
    }

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let mut track = Track::new(self.kind, now.profile());
        track.chosen = self.chosen.unwrap_or(track.chosen);
        let chosen: &Stop = &track.stops[track.chosen];
        let tabs = GameKind::ALL.iter().map(|&kind| {
            controls.choice(
                kind.name(),
                Track::name(kind),
                kind == self.kind,
                Message::Track(kind),
            )
        });
        let tabs: Node = Node::group(Arrangement::Choices, tabs).id("tracks");
        let stops = track.stops.iter().enumerate().map(|(place, stop)| {
            let (id, is_chosen) = (format!("stop-{}", place + 1), place == track.chosen);
            let node: Node = controls.choice(id, &stop.title, is_chosen, Message::Stop(place));
            if stop.is_open {
                node.marks(marks(stop)).about(text::capitalised(stop.about))
            } else {
                node.emphasis(Emphasis::Quiet).note("Not reached yet")
            }
        });
        let map: Node = Node::group(Arrangement::Choices, stops)
            .id("map")
            .picture(Picture::Map(track.clone(), now.options.helmet()));
        let left: Option<&SaveSummary> = (self.unfinished.iter())
            .find(|game| game.is_attempt_at(&chosen.challenge))
            .and_then(|game| game.summary().as_ref().ok());
        let label: &str = match (chosen.is_open, left) {
            (false, _) => "Not reached yet",
            (true, Some(_)) => "Resume",
            (true, None) => "Play",
        };
        let play: Node = (controls.button("play", label, Message::Play(chosen.challenge.clone())))
            .icon(Icon::Play)
            .primary()
            .note(left.map_or("", |game| &game.progress))
            .enabled(chosen.is_open);
        let mut view = View::new(
            "journey",
            Frame::Card,
            format_args!("Journey: {}", track.standing()),
        )
        .accent(Accent::Game(self.kind))
        .aside([tabs, map])
        .body([details(chosen)])
        .actions([play]);
        if self.kind == GameKind::Hero {
            view = view.actions(next_helmet(now, controls));
            if track.stops.iter().all(Stop::is_won) {
                let ending: Node = controls.button("ending", "The ending", Message::Ending);
                view = view.actions([ending.shortcut('e')]);
            }
        }
        view
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Track(kind) => (self.kind, self.chosen) = (kind, None),
            Message::Stop(place) => self.chosen = Some(place),
            Message::Helmet(helmet) => app.remember(app.options.with_helmet(helmet)),
            Message::Play(challenge) => return Step::Follow(Link::Challenge(challenge)),
            Message::Ending => return Step::open(Ending),
        }
        Step::Stay
    }
}

fn marks(stop: &Stop) -> impl Iterator<Item = Mark> {
    let has_medals: bool = !stop.medals.is_empty();
    (stop.earned.into_iter().enumerate()).map(move |(place, is_earned)| {
        if has_medals {
            let is_new: bool = false;
            Mark::Medal {
                place,
                is_earned,
                is_new,
            }
        } else {
            Mark::Star { is_earned }
        }
    })
}

fn details(stop: &Stop) -> Node {
    let companion: Option<String> = stop.companion.map(|friend| {
        let state: &str = if stop.is_won() {
            "is free"
        } else {
            "is caged here"
        };
        format!("{} {} {state}.", friend.name, friend.creature)
    });
    let notes: [Option<String>; 4] = [
        Some(text::capitalised(stop.about)),
        stop.best.map(|best| format!("Best: {best}.")),
        companion,
        (!stop.is_open).then(|| LOCKED.to_owned()),
    ];
    let awards: Vec<Node> = if stop.medals.is_empty() {
        vec![Node::fact("Stars").marks(marks(stop))]
    } else {
        let medals = stop.medals.iter().zip(marks(stop));
        medals
            .map(|(name, mark)| Node::fact(name).marks([mark]))
            .collect()
    };
    Node::group(
        Arrangement::Panel,
        [Node::text(TextStyle::Heading, &stop.title)],
    )
    .children((notes.into_iter().flatten()).map(|note| Node::text(TextStyle::Note, note)))
    .children(awards)
}

/// A button that names the helmet in use, and changes to the next one that the player owns.
fn next_helmet(now: &Context, controls: &mut Controls<Message>) -> Option<Node> {
    let Setup::Hero(options) = now.options.of(GameKind::Hero) else {
        return None;
    };
    let (worn, rules) = (options.helmet(), options.rules());
    let round = Helmet::under(rules).iter().copied().cycle();
    let mut others = round.skip_while(|&helmet| helmet != worn).skip(1);
    let next: Helmet = others.find(|&helmet| now.profile().owns(Item::Helmet(helmet)))?;
    let button: Node = controls.button(
        "helmet",
        format_args!("{worn} helmet"),
        Message::Helmet(next),
    );
    Some(
        button
            .icon(Icon::Retry)
            .note(format_args!("Change to {next}"))
            .shortcut('h')
            .about(text::hero::helmet_under(worn, rules)),
    )
}
