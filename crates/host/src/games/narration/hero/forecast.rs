//! What is about to happen. A moving picture shows that and a still one cannot, so it is found
//! by playing a copy of the game a little way on.

use tricade_core::hero::{Action, Cause, Event, GroundView, HeroGame, Status};
use tricade_core::{Game, TICKS_PER_SECOND};

use super::is_mid_dash;
use super::sight::{self, AHEAD};
use crate::text::count;

/// How far a forecast looks.
const HORIZON: u32 = 2 * TICKS_PER_SECOND;

/// What happens if he is left alone.
pub fn of_waiting(game: &HeroGame) -> String {
    let mut future: HeroGame = game.clone();
    let mut landing: Option<u32> = None;
    for tick in 1..=HORIZON {
        if step(&mut future, Action::Wait) {
            landing.get_or_insert(tick);
        }
        if let Some(fate) = fate(&future) {
            return format!("If he waits, {fate} in {}.", count(tick, "tick"));
        }
    }
    match landing {
        Some(tick) => format!("If he waits, he lands in {}.", count(tick, "tick")),
        None => "If he waits, he keeps falling.".into(),
    }
}

/// What happens if he dashes now, and on without a pause until there is ground to come down on.
pub fn of_dashing(game: &HeroGame) -> String {
    let mut future: HeroGame = game.clone();
    let mut dashes: u8 = 0;
    let mut has_landed: bool;
    loop {
        let from: u8 = future.location();
        dashes += 1;
        has_landed = step(&mut future, Action::Dash);
        while is_mid_dash(&future) {
            has_landed |= step(&mut future, Action::Wait);
        }
        let is_stopped: bool = future.location() == from || future.status() != Status::Playing;
        if has_landed || is_stopped || is_over_ground(&future) || dashes == AHEAD {
            break;
        }
    }
    let opening: String = match dashes {
        1 => "If he dashes".into(),
        _ => format!("If he dashes {dashes} times"),
    };
    if let Some(fate) = fate(&future) {
        return format!("{opening}, {fate}.");
    }
    let progress: String = match future.location() {
        _ if future.leg() > game.leg() => "the next leg begins".into(),
        reached if reached > game.location() => format!("he reaches {reached}"),
        _ if sight::faces_boss(&future) => "he hits the boss".into(),
        _ => "he is blocked".into(),
    };
    let ending: Option<(u32, &str)> = (1..=HORIZON / 2).find_map(|tick| {
        step(&mut future, Action::Wait);
        Some((tick, fate(&future)?))
    });
    match ending {
        Some((tick, fate)) => format!(
            "{opening}, {progress}. If he then waits, {fate} in {}.",
            count(tick, "tick")
        ),
        None => format!("{opening}, {progress}."),
    }
}

/// Plays a tick, unless the world has stopped, and says whether he landed in it.
fn step(game: &mut HeroGame, action: Action) -> bool {
    let is_landing = |event: &Event| matches!(event, Event::Hopped | Event::Bounced { .. });
    game.apply(action)
        .is_ok_and(|events| events.iter().any(is_landing))
}

fn is_over_ground(game: &HeroGame) -> bool {
    let ground: Option<GroundView> = game.cell(game.location()).ground;
    ground.is_some_and(|ground| ground.solid && ground.top <= game.hero().y)
}

/// How play stopped, if it has.
fn fate(game: &HeroGame) -> Option<&'static str> {
    if game.status() == Status::Won {
        return Some("he wins");
    }
    Some(match game.eliminated_by()? {
        Cause::Abyss => "he is lost in the abyss",
        Cause::Orc => "he is crushed by an orc",
        Cause::Axe => "he is hit by an axe",
        Cause::Tnt => "he is caught in the blast",
        Cause::Windmill => "he is hit by a blade",
        Cause::Fireball => "he is hit by a fireball",
        Cause::Boss => "he is caught by the boss",
        Cause::Thistle => "he lands on spikes",
        Cause::Skater => "he is run over by a skater",
        Cause::Wraith => "he touches a flaring wraith",
        Cause::Dart => "he is hit by a dart",
        Cause::Imp => "he is caught by the keg's blast",
        _ => "he is eliminated",
    })
}
