//! Sound, comfort and display settings.

use std::ops::RangeInclusive;

use super::keys::KeysPage;
use super::prelude::*;
use crate::Settings;

/// What one press adds to a percentage.
const STEP: u32 = 10;

pub(super) struct SettingsPage;

pub(super) enum Message {
    Set(fn(&mut Settings) -> &mut u8, u32),
    Toggle(fn(&mut Settings) -> &mut bool),
    Game(GameCommand),
    Keys,
    Done,
}

impl Page for SettingsPage {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let settings: &Settings = now.settings();
        let mut slider = |id, label, value: u8, range: RangeInclusive<u32>, set| {
            controls.slider(id, label, value.into(), (range, STEP), set)
        };
        let effects: Node = slider(
            "effects",
            "Effects",
            settings.effects_volume,
            0..=100,
            |to| Message::Set(|it| &mut it.effects_volume, to),
        );
        let music: Node = slider("music", "Music", settings.music_volume, 0..=100, |to| {
            Message::Set(|it| &mut it.music_volume, to)
        });
        let speed: Node = slider(
            "speed",
            "Hero's speed",
            settings.game_speed,
            50..=100,
            |to| Message::Set(|it| &mut it.game_speed, to),
        );
        let speed: Node = speed.note("Slower runs have their own records");
        let text: Node = slider(
            "text-size",
            "Text size",
            settings.text_size,
            100..=150,
            |to| Message::Set(|it| &mut it.text_size, to),
        );

        let mut switch = |id, label, note: &str, field: fn(&mut Settings) -> &mut bool| {
            let is_on: bool = *field(&mut settings.clone());
            (controls.switch(id, label, is_on, Message::Toggle(field))).note(note)
        };
        let mute: Node = switch("mute", "Mute", "", |it| &mut it.muted);
        let motion: Node = switch("motion", "Reduced motion", "No shake or flashes", |it| {
            &mut it.reduced_motion
        });
        let ghost: Node = switch("ghost", "Ghost", "Race your best run of a level", |it| {
            &mut it.ghost
        });
        let fullscreen: Node = switch("fullscreen", "Fullscreen", "", |it| &mut it.fullscreen);
        let checks: Node = switch(
            "checks",
            "Check marks",
            "Show which clues your pencil marks fit",
            |it| &mut it.check_marks,
        );
        let timer: Node = switch("timer", "Puzzle timer", "Show the solving time", |it| {
            &mut it.show_timer
        });
        let msaa: Node = switch("msaa", "Smoother 3D", "From the next start", |it| {
            &mut it.msaa
        });
        let ascii: Node = switch(
            "ascii",
            "ASCII only",
            "For fonts without blocks and lines",
            |it| &mut it.ascii,
        );

        let rows: Vec<Node> = match now.medium {
            Medium::Window => vec![
                effects, music, mute, text, speed, ghost, checks, timer, motion, fullscreen, msaa,
            ],
            Medium::Terminal => vec![speed, ghost, checks, timer, motion, ascii],
            // Every frontend reads the same file, and this is the one that a screen reader can use.
            Medium::Lines => vec![
                effects, music, mute, text, speed, ghost, checks, timer, motion, fullscreen, msaa,
                ascii,
            ],
        };
        // It is turned on from the game, where only a screen reader or the Tab key finds it.
        let turns: Option<Node> =
            super::turns::switch(now, controls, Message::Game).filter(|_| now.is_turn_based);
        View::new("settings", Frame::Card, "Settings")
            .focus(&rows[0].id)
            .body([Node::group(Arrangement::List, rows).children(turns)])
            .actions([
                (controls.button("keys", "Keys", Message::Keys)).icon(Icon::Keys),
                (controls.button("done", "Done", Message::Done))
                    .icon(Icon::Tick)
                    .primary(),
            ])
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            // Every slider's range is within a byte.
            Message::Set(field, percent) => app.change_settings(|it| *field(it) = percent as u8),
            Message::Toggle(field) => app.change_settings(|it| *field(it) ^= true),
            Message::Game(command) => return Step::Game(command),
            Message::Keys => return Step::open(KeysPage::default()),
            Message::Done => return Step::Close,
        }
        Step::Game(GameCommand::Restyle)
    }
}
