//! What would have saved the hero.

use tricade_core::hero::{ARENA, Attack, Cause, GroundKind, HeroGame, Motion, OrcKind};

/// How to avoid what eliminated the hero, while he is down or has lost by it.
pub fn advice_after_death(game: &HeroGame) -> Option<String> {
    let cause: Cause = game.eliminated_by()?;
    let advice: &str = match (fatal_attack(game), cause) {
        (Some(attack), _) => against_attack(attack),
        (_, Cause::Abyss) => against_fall(game),
        (_, Cause::Orc) => against_orc(game),
        (_, Cause::Axe) => "dash on as soon as the thrower lets go. It aims at where he was",
        (_, Cause::Tnt) => "dash two locations away as soon as the fuse is lit",
        (_, Cause::Windmill) => "wait for a blade to pass, and then dash straight through",
        (_, Cause::Fireball) => "wait for the fireball to fall back, and then dash on",
        (_, Cause::Thistle) => "dash into a thistle orc low, so that he does not land on it",
        (_, Cause::Skater) => "meet the skater's charge with a dash",
        (_, Cause::Wraith) => "wait until the wraith is dim, and then dash into it",
        (_, Cause::Dart) => "dash in mid-air, to stay above the dart as it passes",
        (_, Cause::Imp) => "dash into the imp, which puts its fuse out",
        _ => return None,
    };
    Some(format!("Next time, {advice}."))
}

/// The attack of the boss that eliminated the hero, if one did.
pub(super) fn fatal_attack(game: &HeroGame) -> Option<Attack> {
    match game.eliminated_by()? {
        // Only spikes can eliminate him on the tick on which they end.
        Cause::Boss => game.boss().attack.or(Some(Attack::Spikes)),
        // He is still falling when the floor returns and the attack ends.
        Cause::Abyss if ARENA.contains(&game.location()) => (game.original_ground(game.location())
            == Some(GroundKind::Phantom))
        .then_some(Attack::Vanish),
        _ => None,
    }
}

fn against_attack(attack: Attack) -> &'static str {
    match attack {
        Attack::Smash => "hit the boss as soon as he raises his arms",
        Attack::Spikes => "do not dash until the spikes have gone down",
        Attack::Sweep => "dash in mid-air, so that he is high when the sweep comes",
        Attack::Breath => "dash near the floor, so that he is low when the breath comes",
        Attack::Haybale => "dash at the top of each hop, to stay above the haybale",
        Attack::Boulders => "dash in mid-air, so that he does not land as a boulder rolls by",
        Attack::Vanish => "dash again and again, to stay up until the floor returns",
        Attack::Tide => "dash again and again, to stay above the tide",
        Attack::Icicles => "dash twice at each landing, to stay under the icicles",
        Attack::Lash => "dash twice at each landing, to stay under the lash",
        Attack::Acorn => "dash just before the acorn hits, to send it back",
        Attack::Snowballs => "dash just before each snowball hits, to send it back",
        Attack::Coconuts => "dash just before each coconut hits, to send it back",
        Attack::Meteors => "dash just before each meteor hits, to send it back",
        Attack::Thicket => "dash only at the top of a hop, to hit the boss above the thicket",
        Attack::Furnace => "dash only at the top of a hop, to hit twice above the furnace",
        Attack::Shell => "dash only at a landing, to hit the boss under the shell",
        Attack::Shroud => "dash only at a landing, to hit the boss under the shroud",
        Attack::IceWall => "dash again and again, to break the ice wall before it falls",
        Attack::Avalanche => "dash again and again, to break the rocks before they fall",
        Attack::Stare => "wait until the boss's eye opens, and then hit him at once",
        Attack::Charge => "wait until the boss rears up, and then hit him at once",
        _ => "do what the sign says",
    }
}

fn against_fall(game: &HeroGame) -> &'static str {
    if ARENA.contains(&game.location()) {
        return "drive the boss back sooner and follow him, since this floor gives way";
    }
    match game.original_ground(game.location()) {
        Some(GroundKind::Plank) => "move on before the planks drop",
        Some(GroundKind::Dandelion) => "dash on after one bounce, since a dandelion blows away",
        Some(GroundKind::Phantom) => "set off just as the phantom island returns, and move on",
        Some(GroundKind::Raft) => "set off from a raft while it is high",
        _ if game.hero().motion != Motion::Ready || game.hero().press_kept => {
            "set off earlier, while he is rising. A dash cannot lift him once he has sunk"
        }
        _ => "set off just after a bounce, and keep dashing in mid-air to the far side",
    }
}

fn against_orc(game: &HeroGame) -> &'static str {
    let nearest = game.orcs().min_by_key(|orc| orc.x.abs_diff(game.hero().x));
    match nearest.map(|orc| orc.kind) {
        Some(OrcKind::Red) => "dash on when a red orc leaps, since it lands where he was",
        Some(OrcKind::Glider) => "dash through a glider at its own height, and never under it",
        _ => "dash into an orc at its own height, and never under it",
    }
}
