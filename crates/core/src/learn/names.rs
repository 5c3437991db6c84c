//! A name for each number of an observation, in the order of the tables in the documentation.

use std::fmt::Display;

use super::Layout;
use crate::escape::{Object, Theme, WORDS};
use crate::hero::{OrcKind, Weapon, World};
use crate::{GameKind, Grade};

const DIALS: &str = "first middle last";

#[derive(Default)]
struct Names(Vec<String>);

impl Names {
    /// Adds the names in a list that is parted by spaces.
    fn add(&mut self, prefix: impl Display, list: &str) {
        self.each(prefix, list.split_whitespace());
    }

    fn each(&mut self, prefix: impl Display, items: impl IntoIterator<Item: Display>) {
        let name = |item| {
            format!("{prefix}{item}")
                .to_lowercase()
                .replace([' ', '-'], "_")
        };
        self.0.extend(items.into_iter().map(name));
    }
}

pub(super) fn of(kind: GameKind, layout: Layout) -> Vec<String> {
    let mut names = Names::default();
    match (kind, layout) {
        (GameKind::Hero, Layout::V1) => first_hero(&mut names),
        (GameKind::Hero, Layout::V2) => second_hero(&mut names),
        (GameKind::Matching, _) => matching(&mut names, layout),
        (GameKind::Escape, _) => escape(&mut names, layout),
    }
    names.0
}

fn first_hero(names: &mut Names) {
    names.add(
        "hero.",
        "location dash_offset vertical_speed is_ready has_kept_press is_down",
    );
    names.add("missile.", "x y");
    for row in ["ground.", "height.", "danger."] {
        names.each(row, 0..8);
    }
    for orc in 0..2 {
        names.add(format!("orc{orc}."), "x y kind is_attacking");
    }
    names.add(
        "boss.",
        "x health seconds_left is_winding_up is_striking attack",
    );
}

fn second_hero(names: &mut Names) {
    names.add(
        "hero.",
        "location dash_offset height vertical_speed is_ready has_kept_press is_protected \
         is_on_cloud was_resurrected coins",
    );
    names.add("", "level weapon.level weapon.is_keen");
    names.each("weapon.", Weapon::ALL.iter().map(|weapon| weapon.name()));
    names.each("world.", World::ALL.iter().map(|world| world.name()));
    names.add("perk.", "plate brawn tread magnet plunder stomp");
    let ahead = (1..8).map(|ahead| format!("ahead{ahead}."));
    for cell in ["behind.".into(), "here.".into()].into_iter().chain(ahead) {
        names.add(
            cell,
            "has_ground height plank dandelion raft raft_speed goes_soon returns_soon tnt \
             blast_soon windmill_sin windmill_cos fireball_sin fireball_cos",
        );
    }
    names.add(
        "treasure.",
        "coin gem chest chest_pair x y high_weapon_level low_weapon_level",
    );
    for orc in (0..3).map(|orc| format!("orc{orc}.")) {
        names.each(&orc, OrcKind::ALL.iter().map(|kind| kind.name()));
        names.add(
            &orc,
            "x y x_speed y_speed health is_charging is_sliding is_flaring attack_soon \
             rest_seconds cycle_sin cycle_cos",
        );
    }
    for missile in 0..2 {
        names.add(format!("missile{missile}."), "axe dart x y x_speed y_speed");
    }
    names.add(
        "boss.",
        "x y health room_behind is_guarded seconds_left stance_ends_soon is_resting is_winding_up \
         is_striking is_roaring is_reeling is_in_second_phase is_in_last_stand",
    );
    names.add(
        "answer.",
        "strike wait high low parry flurry counter strike_high strike_low",
    );
    names.add(
        "opening.",
        "bottom top is_in_line hits_left opens_soon closes_soon",
    );
    for blow in 0..2 {
        names.add(
            format!("blow{blow}."),
            "crush low high aimed fade x y seconds_left arrives_soon can_be_parried",
        );
    }
}

fn matching(names: &mut Names, layout: Layout) {
    names.each("ball.", 1..=8);
    names.add(
        "",
        "is_skill share_right clicks_left is_over_budget reveal_left",
    );
    if layout == Layout::V1 {
        return;
    }
    names.add("", "is_riddle");
    for pole in 1..=8 {
        names.each(format!("pole{pole}.moves."), 1..=8);
    }
    for card in (0..6).map(|card| format!("card{card}.")) {
        names.add(
            format!("{card}kind."),
            "is first last same differ if count more longest_run groups picture",
        );
        names.each(format!("{card}first."), 1..=8);
        names.each(format!("{card}second."), 1..=8);
        names.add(card, "count");
    }
}

fn escape(names: &mut Names, layout: Layout) {
    names.add(
        "",
        "lowest_lock highest_lock entries_left searches_left is_left_open is_right_open",
    );
    names.each("theme.", Theme::ALL.iter().map(|theme| theme.name()));
    names.each("ruled_out.", WORDS);
    for object in Object::ALL {
        let prefix = format!("object.{}.", object.name());
        names.add(prefix, "is_here is_found lock is_word_possible");
    }
    if layout == Layout::V1 {
        return;
    }
    names.each("grade.", Grade::ALL.iter().map(|grade| grade.name()));
    names.add("", "is_exit");
    for dial in DIALS.split_whitespace() {
        names.each(format!("dial.{dial}."), 0..10);
    }
    names.each("offered.", WORDS);
    names.each("chosen.", WORDS);
    for code in 0..5 {
        names.add(format!("wrong{code}."), "was_tried first middle last word");
    }
    for fact in (0..5).map(|fact| format!("fact{fact}.")) {
        names.add(
            format!("{fact}kind."),
            "total pair gap double above parity highest lowest letter",
        );
        names.add(format!("{fact}dial."), DIALS);
        names.add(format!("{fact}other_dial."), DIALS);
        names.add(fact, "figure holds");
    }
    for piece in 0..3 {
        names.add(
            format!("evidence{piece}.kind."),
            "clocks sand repairs tune beats scale beams sightings planets chart signal flag_book \
             bill bed planting plots shots",
        );
        names.each(format!("evidence{piece}.figure."), 0..25);
    }
}
