//! The title: a card for each game, Continue, and the way to everything else.

use tricade_core::GameKind;

use super::prelude::*;
use super::records::Records;
use super::saves::{Purpose, Saves};
use super::set_up::SetUp;
use super::settings::SettingsPage;
use super::shop::Shop;
use super::unfinished::{self, UnfinishedGames};
use crate::games::Today;
use crate::store::Slot;
use crate::{Unfinished, text};

#[derive(Default)]
pub(super) struct Title {
    unfinished: Vec<Unfinished>,
}

pub(super) enum Message {
    Continue(Slot),
    Unfinished,
    SetUp(GameKind),
    Today,
    Journey,
    Courses,
    Shop,
    Load,
    Records,
    Settings,
    Guide,
    Quit,
}

impl Page for Title {
    type Message = Message;

    fn refresh(&mut self, now: &Context) {
        self.unfinished = now.store.unfinished();
    }

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let games = GameKind::ALL.iter().map(|&kind| {
            (controls.button(kind.name(), kind, Message::SetUp(kind)))
                .note(text::tagline(kind))
                .picture(Picture::Demo(now.options.of(kind)))
        });
        let games = Node::group(Arrangement::Row, games);
        let today = Today::new(now.today(), now.today(), now.profile());
        let progress: [Node; 4] = [
            (controls.button("today", "Today's three", Message::Today)).note(today.standing()),
            (controls.button("journey", "Journey", Message::Journey))
                .note(now.profile().journey_standing()),
            (controls.button("courses", "Courses", Message::Courses)).note(match now.medium {
                Medium::Window => "Make your own",
                Medium::Terminal | Medium::Lines => "Play and share",
            }),
            (controls.button("shop", "Shop", Message::Shop))
                .note(text::count(now.profile().coins, "coin")),
        ];
        let last: Node = if now.is_in_browser() {
            (controls.button("guide", "Guide", Message::Guide))
                .icon(Icon::Help)
                .about("The three games in pictures, and the licences.")
        } else {
            (controls.button("quit", "Quit", Message::Quit))
                .icon(Icon::Cross)
                .shortcut('q')
                .about("Any unfinished game is kept.")
        };
        View::new("title", Frame::Title, "Tricade")
            .aside(self.ways_to_resume(controls))
            .body([games, Node::group(Arrangement::Row, progress)])
            .actions([
                (controls.button("load", "Load", Message::Load))
                    .icon(Icon::Folder)
                    .about("Load a save, or open a share code."),
                (controls.button("records", "Records", Message::Records))
                    .icon(Icon::Star)
                    .about("Your personal bests, and the last replay."),
                (controls.button("settings", "Settings", Message::Settings))
                    .icon(Icon::Gear)
                    .about("Speed, comfort and keys."),
            ])
            .actions([last])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Continue(slot) => unfinished::resume(&slot, app),
            Message::Unfinished => Step::open(UnfinishedGames::default()),
            Message::SetUp(kind) => Step::open(SetUp::new(kind, app)),
            Message::Today => Step::Follow(Link::Day(app.today())),
            Message::Journey => Step::Follow(Link::Journey(GameKind::Hero)),
            Message::Courses => Step::Follow(Link::Courses),
            Message::Shop => Step::open(Shop),
            Message::Load => Step::open(Saves::new(Purpose::Load)),
            Message::Records => Step::open(Records::default()),
            Message::Settings => Step::open(SettingsPage),
            Message::Guide => {
                app.request(super::Request::ShowGuide);
                Step::Stay
            }
            Message::Quit => Step::Quit,
        }
    }
}

impl Title {
    fn ways_to_resume(&self, controls: &mut Controls<Message>) -> Vec<Node> {
        let mut nodes: Vec<Node> = Vec::new();
        if let Some((slot, game)) = unfinished::loadable(&self.unfinished).next() {
            let last: Node = controls.button("continue", "Continue", Message::Continue(slot));
            let progress = format!("{}: {}", game.kind, game.progress);
            nodes.push(last.note(progress).icon(Icon::Play).primary());
        }
        if self.unfinished.len() > nodes.len() {
            let games: String = text::count(self.unfinished.len() as u64, "unfinished game");
            let all: Node = controls.tool(
                "unfinished",
                "Unfinished",
                Icon::Folder,
                Message::Unfinished,
            );
            nodes.push(all.about(format_args!("Choose among {games}.")));
        }
        nodes
    }
}
