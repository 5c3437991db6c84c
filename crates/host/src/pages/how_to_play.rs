//! A game's rules in numbered steps, and its controls for the input in use.

use super::prelude::*;
use crate::{Control, Setup, text};

const TRACK: &str = "The bar at the top shows how far he has come. The boss waits near its end, \
    and the heart is the friend that he has caged.";

pub(super) struct HowToPlay(pub Setup);

pub(super) struct Done;

impl Page for HowToPlay {
    type Message = Done;

    fn view(&self, now: &Context, controls: &mut Controls<Done>) -> View {
        let Self(setup) = *self;
        let inputs: Vec<(String, &str)> = match now.medium {
            Medium::Window if now.is_touch => gestures(setup),
            Medium::Window | Medium::Terminal => keys(setup, now),
            Medium::Lines => vec![("help".to_owned(), "List the commands, in a game")],
        };
        let inputs =
            (inputs.into_iter()).map(|(input, job)| Node::fact(job).holding(Value::Key(input)));
        let steps = setup.instructions().iter().map(|words| step(words, now));
        let has_track: bool = now.medium == Medium::Window && matches!(setup, Setup::Hero(_));
        View::new("how-to-play", Frame::Card, "How to play")
            .accent(Accent::Game(setup.kind()))
            .aside([
                Node::image(Picture::Demo(setup), text::tagline(setup.kind())),
                Node::group(Arrangement::Panel, inputs),
            ])
            .body([Node::group(Arrangement::Steps, steps)])
            .body(has_track.then(|| Node::text(TextStyle::Note, TRACK)))
            .actions([controls.button("done", "Got it", Done).primary()])
    }

    fn update(&mut self, Done: Done, _: &mut App) -> Step {
        Step::Close
    }
}

/// A paragraph of the rules, which are written for a mouse, for the input in use.
pub(super) fn step(words: &str, now: &Context) -> Node {
    if now.is_touch {
        Node::body(words.replace("Click", "Tap"))
    } else {
        Node::body(words)
    }
}

fn gestures(setup: Setup) -> Vec<(String, &'static str)> {
    let jobs: &[(&str, &str)] = match setup {
        Setup::Hero(_) => &[("Tap anywhere", "Dash"), ("Tap a weapon", "Switch to it")],
        Setup::Matching(options) if options.grade().is_some() => &[
            ("Tap a wand", "Move its ball"),
            ("Tap an arrow", "Pencil in where a ball belongs"),
            ("Tap a card", "See which balls it speaks of"),
        ],
        Setup::Matching(_) => &[
            ("Tap a wand", "Move its ball"),
            ("Tap Reveal", "See the code"),
        ],
        Setup::Escape(options) if options.mystery().is_some() => &[
            ("Tap an object", "Search it"),
            ("Tap a tile, then a key", "Pencil in a mark"),
            ("Tap a dial, then digits", "Set the lock"),
        ],
        Setup::Escape(_) => &[("Tap an object", "Search it"), ("Tap a code", "Enter it")],
    };
    let owned = |&(gesture, job): &(&str, &'static str)| (gesture.to_owned(), job);
    jobs.iter().map(owned).collect()
}

fn keys(setup: Setup, now: &Context) -> Vec<(String, &'static str)> {
    let bound = |control: Control, job: &'static str| {
        let key: Option<String> = now
            .settings()
            .keys
            .get(control)
            .first()
            .map(text::capitalised);
        (key.unwrap_or_else(|| "No key".to_owned()), job)
    };
    let fixed = |keys: &str, job: &'static str| (keys.to_owned(), job);
    let mut keys: Vec<(String, &str)> = match setup {
        Setup::Hero(_) => vec![
            bound(Control::Dash, "Dash, or click"),
            bound(Control::NextWeapon, "Switch weapon"),
        ],
        _ if now.medium == Medium::Terminal => terminal_keys(setup, bound),
        Setup::Matching(options) if options.grade().is_some() => vec![
            fixed("Arrows", "Choose, or point"),
            fixed("Enter", "Pencil or move, or click"),
            fixed("U, Y", "Undo, redo"),
            bound(Control::Hint, "Ask for a hint"),
        ],
        Setup::Matching(_) => vec![
            fixed("1 2 3", "Pick a wand, or click"),
            bound(Control::Reveal, "Reveal the code"),
        ],
        Setup::Escape(options) if options.mystery().is_some() => vec![
            fixed("Arrows, Enter", "Choose and use, or click"),
            fixed("0 to 9", "Set the lock"),
            fixed("U, Y", "Undo, redo"),
            bound(Control::Hint, "Ask for a hint"),
        ],
        Setup::Escape(_) => vec![
            fixed("Arrows", "Choose, or point"),
            fixed("Enter", "Use, or click"),
            bound(Control::Hint, "Ask for a hint"),
        ],
    };
    keys.push(fixed("Esc", "Pause and save"));
    keys
}

/// A puzzle in the terminal has a key for each thing, where the window has a cursor.
fn terminal_keys(
    setup: Setup,
    bound: impl Fn(Control, &'static str) -> (String, &'static str),
) -> Vec<(String, &'static str)> {
    let (fixed, help): (&[(&str, &str)], (String, &str)) = match setup {
        Setup::Matching(options) if options.grade().is_some() => (
            &[
                ("Arrows", "Pencil in"),
                ("1 to 8", "Click a wand"),
                ("A to F", "Explain a card"),
                ("U, Y, Delete", "Undo, redo, clear"),
            ],
            bound(Control::Hint, "Hint"),
        ),
        Setup::Escape(options) if options.mystery().is_some() => (
            &[
                ("1 to 6", "Search"),
                ("Arrows, Enter", "Pencil in"),
                ("Tab, 0 to 9", "Set the dials"),
                ("Enter", "Try them"),
                ("U, Y, C", "Undo, redo, clear"),
                ("← →", "Walk"),
            ],
            bound(Control::Hint, "Hint"),
        ),
        Setup::Escape(_) => (
            &[
                ("1 to 6", "Search"),
                ("A to C", "Enter a code"),
                ("T", "Type one"),
                ("← →", "Walk"),
            ],
            bound(Control::Hint, "Hint"),
        ),
        Setup::Hero(_) | Setup::Matching(_) => (
            &[("1 2 3", "Pick a wand, or click")],
            bound(Control::Reveal, "Reveal the code"),
        ),
    };
    let fixed = fixed.iter().map(|&(keys, job)| (keys.to_owned(), job));
    fixed.chain([help]).collect()
}
