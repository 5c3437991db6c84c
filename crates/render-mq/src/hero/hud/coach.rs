//! Teaches in play: one short line the first time that each thing comes up.

use macroquad::math::{Rect, Vec2, vec2};
use tricade_core::hero::{
    ARENA, CellView, GroundKind, HeroGame, Knack, Level, OrcKind, PropView, Special, Status, World,
};
use tricade_host::text;

use super::footer;
use crate::hero::moment::{location_at, sizes};
use crate::hero::palette::INK;
use crate::input::Control;
use crate::kit::color::{CREAM, SLATE};
use crate::kit::{Canvas, Text, ease};
use crate::scene::{Frame, Role};

/// A lesson begins this many locations before its subject.
const NOTICE: u8 = 3;

const UNKNOWN_ORC: &str = "A new kind of orc";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lesson {
    Dash,
    Gap,
    Orc(OrcKind),
    Chest,
    ChestPair,
    Gem,
    Knack(Knack),
    Special(Special),
    Tnt,
    Plank,
    Windmill,
    Dandelion,
    Phantom,
    Raft,
    Fireball,
}

impl Lesson {
    /// What there is to learn at a location, the most pressing first.
    fn at(game: &HeroGame, location: u8) -> impl Iterator<Item = Self> {
        let cell: CellView = game.cell(location);
        let prop: Option<Self> = match cell.prop {
            Some(PropView::Tnt { .. }) => Some(Self::Tnt),
            Some(PropView::Windmill { .. }) => Some(Self::Windmill),
            Some(PropView::Fireball { .. }) => Some(Self::Fireball),
            Some(PropView::WeaponChest { open: false }) => Some(Self::Chest),
            Some(PropView::ChestPair { open: false, .. }) => Some(Self::ChestPair),
            Some(PropView::Gem { .. }) => Some(Self::Gem),
            _ => None,
        };
        let ground: Option<Self> = match cell.ground.map(|ground| ground.kind) {
            None => Some(Self::Gap),
            Some(GroundKind::Plank) => Some(Self::Plank),
            Some(GroundKind::Dandelion) => Some(Self::Dandelion),
            Some(GroundKind::Phantom) => Some(Self::Phantom),
            Some(GroundKind::Raft) => Some(Self::Raft),
            Some(_) => None,
        };
        let orcs = game
            .orcs()
            .filter(move |orc| location_at(sizes(orc.x)) == location);
        let start: Option<Self> = (location == 0).then_some(Self::Dash);
        start
            .into_iter()
            .chain(prop)
            .chain(orcs.map(|orc| Self::Orc(orc.kind)))
            .chain(ground)
    }

    /// What there is to learn about the weapon in his hand.
    fn in_hand(game: &HeroGame) -> impl Iterator<Item = Self> {
        game.knack()
            .map(Self::Knack)
            .into_iter()
            .chain(game.special().map(Self::Special))
    }

    /// What belongs to one world or one weapon is new even to a player who has learned the game.
    fn is_twist(self) -> bool {
        match self {
            Self::Dandelion
            | Self::Phantom
            | Self::Raft
            | Self::Fireball
            | Self::Knack(_)
            | Self::Special(_) => true,
            Self::Orc(kind) => World::ALL.iter().any(|world| world.native_orc() == kind),
            Self::Dash
            | Self::Gap
            | Self::Chest
            | Self::ChestPair
            | Self::Gem
            | Self::Tnt
            | Self::Plank
            | Self::Windmill => false,
        }
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::Dash => ("to dash", "He hops by himself. You choose when to go."),
            Self::Gap => (
                "Dash in mid-air",
                "Set off as he rises, and keep tapping to cross.",
            ),
            Self::Orc(kind) => (orc_title(kind), text::hero::orc(kind)),
            Self::ChestPair => ("Choose a weapon", "Dash in high or low. You get only one."),
            Self::Gem => ("Gems hang low", "Cross low to take one, if you dare."),
            Self::Knack(knack) => ("Dash when it glints", text::hero::knack(knack)),
            Self::Special(special) => ("Your weapon has a special", text::hero::special(special)),
            Self::Chest => ("Reach the chest for a weapon", "Every dash then uses it."),
            Self::Tnt => ("A touch lights TNT", "Get out of the ring before it blows."),
            Self::Plank => ("Planks drop once touched", "Keep moving."),
            Self::Windmill => (
                "Mind the blades",
                "Wait for one to pass, then dash through.",
            ),
            Self::Dandelion => ("A dandelion bears one bounce", "Land on it, then move on."),
            Self::Phantom => ("Phantom islands fade", "Set off just as one returns."),
            Self::Raft => ("Rafts rise and sink", "Leave one while it is high."),
            Self::Fireball => (
                "Fire leaps from this gap",
                "Cross just after it falls back.",
            ),
        }
    }
}

fn orc_title(kind: OrcKind) -> &'static str {
    match kind {
        OrcKind::Green => "Shove orcs off the edge",
        OrcKind::Red => "Red orcs leap",
        OrcKind::Shield => "Shields stop weapons",
        OrcKind::Thrower => "Throwers lob axes",
        OrcKind::Thistle => "Thistles prick",
        OrcKind::Skater => "Skaters charge",
        OrcKind::Wraith => "Wraiths flare up",
        OrcKind::Darter => "Darts fly at ankle height",
        OrcKind::Glider => "Gliders guard the gaps",
        OrcKind::Imp => "Imps light their kegs",
        _ => UNKNOWN_ORC,
    }
}

#[derive(Default)]
pub struct Coach {
    taught: Vec<Lesson>,
    /// The lesson on show, and the location of its subject.
    showing: Option<(Lesson, u8)>,
    /// How far the card has slid in, from 0 to 1.
    presence: f32,
}

impl Coach {
    /// Takes down the card on show, and remembers what has been taught.
    pub fn start_leg(&mut self) {
        (self.showing, self.presence) = (None, 0.0);
    }

    pub fn advance(&mut self, game: &HeroGame, frame: &Frame) {
        let here: u8 = game.location();
        let listening: bool =
            frame.role == Role::Played && game.status() == Status::Playing && here < *ARENA.start();
        let current: bool = listening && self.showing.is_some_and(|(_, subject)| here <= subject);
        self.presence =
            (self.presence + frame.seconds * if current { 4.0 } else { -6.0 }).clamp(0.0, 1.0);
        if current || self.presence > 0.0 {
            return;
        }
        let wanted = |lesson: Lesson| {
            let new_here: bool = lesson.is_twist() && game.level() == Level::One;
            listening && (frame.teaching || new_here) && !self.taught.contains(&lesson)
        };
        self.showing = (here..=(here + NOTICE).min(ARENA.start() - 1))
            .flat_map(|location| Lesson::at(game, location).map(move |lesson| (lesson, location)))
            .chain(Lesson::in_hand(game).map(|lesson| (lesson, here + NOTICE)))
            .find(|&(lesson, _)| wanted(lesson));
        self.taught.extend(self.showing.map(|(lesson, _)| lesson));
    }

    pub fn draw(&self, canvas: &mut Canvas, frame: &Frame) {
        let Some((lesson, _)) = self.showing.filter(|_| frame.role == Role::Played) else {
            return;
        };
        let (title, detail): (&str, &str) = lesson.words();
        let title: String = match lesson {
            Lesson::Dash => format!("{} {title}", frame.bindings.to_press(Control::Dash)),
            _ => title.to_owned(),
        };
        let (large, small): (Text, Text) = (Text::new(28.0, INK), Text::new(23.0, SLATE));
        let size = vec2(large.width(&title).max(small.width(detail)) + 56.0, 88.0);
        let card: Rect =
            footer(frame.size, size).offset(Vec2::Y * 60.0 * (1.0 - ease::out_back(self.presence)));
        canvas.faded(self.presence * 2.0, |canvas| {
            canvas.slab(card, 22.0, CREAM);
            canvas.text(&title, card.center() - Vec2::Y * 15.0, large);
            canvas.text(detail, card.center() + Vec2::Y * 20.0, small);
        });
    }
}

#[cfg(test)]
mod tests {
    use tricade_core::hero::{self, Options};
    use tricade_core::{Game, Seed};

    use super::*;
    use crate::input::Bindings;

    /// The lessons that reach the screen during a win of Meadow 1.
    fn lessons(role: Role, teaching: bool) -> Vec<Lesson> {
        let bindings = Bindings::default();
        let frame = Frame {
            role,
            teaching,
            ..Frame::new(vec2(1280.0, 720.0), &bindings)
        };
        let mut game = HeroGame::new(Options::default(), Seed::from(1_u64));
        let mut coach = Coach::default();
        let mut shown = Vec::new();
        for action in hero::solve(&game).unwrap() {
            coach.advance(&game, &frame);
            shown.extend(coach.showing.map(|(lesson, _)| lesson));
            game.apply(action).unwrap();
        }
        shown.dedup();
        shown
    }

    #[test]
    fn a_newcomer_is_taught_the_button_first_and_nothing_twice() {
        let shown = lessons(Role::Played, true);
        assert_eq!(shown[0], Lesson::Dash);
        for lesson in [Lesson::Dash, Lesson::Gap, Lesson::Orc(OrcKind::Green)] {
            assert_eq!(
                shown.iter().filter(|&&other| other == lesson).count(),
                1,
                "{shown:?}"
            );
        }
    }

    #[test]
    fn every_kind_of_orc_has_a_lesson_of_its_own() {
        let mut seen = vec![UNKNOWN_ORC];
        for &kind in OrcKind::ALL {
            let (title, _) = Lesson::Orc(kind).words();
            assert!(!seen.contains(&title), "{kind:?}");
            seen.push(title);
        }
    }

    #[test]
    fn others_are_told_only_the_twist_and_a_watcher_nothing() {
        assert_eq!(lessons(Role::Played, false), [Lesson::Dandelion]);
        assert_eq!(lessons(Role::Watched, true), []);
    }
}
