//! The boss and its blows, in sentences.

use tricade_core::hero::{BlowKind, BlowView, BossView, HOP_HEIGHT, HeroGame, OpeningView, Stance};

use super::sight::{floor, location_at, sizes};
use crate::games::coach::Sign;
use crate::text::{self, count};

pub fn sentences(game: &HeroGame) -> Vec<String> {
    let view: BossView = game.boss();
    let mut sentences: Vec<String> = vec![boss(view)];
    if let Some(sign) = Sign::of(game) {
        let order: String = text::capitalised(sign.title().to_lowercase());
        sentences[0] += &format!(" {order} {}.", sign.advice());
    }
    sentences.extend(view.opening.map(|view| opening(view, floor(game))));
    sentences.extend(game.blows().filter_map(blow));
    sentences
}

fn boss(boss: BossView) -> String {
    let state = format!(
        "Boss at {}, health {} of {}",
        location_at(boss.x),
        boss.health,
        boss.full_health
    );
    let ticks: String = count(boss.ticks_left, "tick");
    match (boss.stance, boss.attack) {
        (Stance::WindingUp, Some(attack)) => format!("{state}: {attack} in {ticks}."),
        (_, Some(attack)) => format!("{state}: {attack} now, for {ticks}."),
        (Stance::Resting, _) => format!("{state}: resting for {ticks}."),
        (Stance::Roaring, _) => format!("{state}: roaring for {ticks}, and cannot be hurt."),
        (Stance::Reeling, _) => format!("{state}: reeling. Any hit beats it."),
        _ => format!("{state}."),
    }
}

fn opening(opening: OpeningView, floor: i32) -> String {
    let when: String = match opening.opens_in {
        0 => format!("is open for {}", count(opening.closes_in, "tick")),
        ticks => format!("opens in {}", count(ticks, "tick")),
    };
    let (lowest, highest): (i32, i32) = (opening.bottom - floor, opening.top - floor);
    let height: String = if lowest > 0 {
        format!(" from {} up or higher", sizes(lowest))
    } else if highest < HOP_HEIGHT {
        format!(" from below {} up", sizes(highest))
    } else {
        String::new()
    };
    format!(
        "The boss {when}, to {}{height}.",
        count(opening.hits_left, "hit")
    )
}

/// `None` for one that has gone past.
fn blow(blow: BlowView) -> Option<String> {
    let what: &str = match blow.kind {
        BlowKind::Crush => "Unless it is broken off, the attack lands",
        BlowKind::Low => "A blow along the floor reaches him",
        BlowKind::High => "A blow at the top of his hop reaches him",
        BlowKind::Aimed => "A missile reaches him",
        BlowKind::Fade => "The floor fades",
        _ => "Something reaches him",
    };
    let reach: &str = if blow.in_reach {
        " A dash now sends it back."
    } else {
        ""
    };
    (blow.arrives_in > 0).then(|| format!("{what} in {}.{reach}", count(blow.arrives_in, "tick")))
}
