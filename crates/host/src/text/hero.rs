//! Sentences about Island Hero.

use tricade_core::hero::{
    Cause, Event, Helmet, HeroGame, Knack, Loss, Options, OrcKind, Perk, Phase, Special, Status,
    Weapon, World,
};
use tricade_core::{Game, Rules};

use super::{capitalised, count, duration, list};

/// The rules and the goal under rules 2.
pub const INSTRUCTIONS: &[&str] = &[
    "Your hero hops by himself. Each dash moves him one stride forward, also in mid-air. \
     Start across a gap while he is rising.",
    "Dash into orcs to shove them off, and never let one land on you. \
     Beware of TNT, falling planks and windmills.",
    "Chests give coins and weapons, and your height picks one of a pair. \
     Dash while your weapon glints for double damage.",
    "If he is eliminated, coins buy him one resurrection.",
    "To win, beat the boss at location 107: wear him down or shove him off. \
     Each attack that he winds up has an answer.",
];

/// How to play turn by turn.
pub const TURNS: &str = "Here time stands still between turns. Each turn says what lies ahead, and \
    what waiting or dashing would lead to. If a dash looks bad, wait a few ticks. Heights are in \
    hero sizes, and a hop is 2 high.";

/// `Meadow 1, Knight`, or `Endless from Meadow 1, Knight`.
pub fn setup(options: Options) -> String {
    format!(
        "{}{} {}, {}",
        if options.is_endless() {
            "Endless from "
        } else {
            ""
        },
        options.world(),
        options.level(),
        options.helmet()
    )
}

/// A world's twist.
pub fn world(world: World) -> &'static str {
    match world {
        World::Meadow => "Giant dandelions blow away after he bounces on them.",
        World::Jotunheim => "Shoved orcs slide far over the ice.",
        World::Ghostville => "Phantom islands fade in and out.",
        World::Tropics => "Rafts rise and sink with the swell.",
        World::Downhill => "The land falls away over wide chasms.",
        World::Underworld => "Fireballs leap out of the gaps.",
        _ => "A world with a twist of its own.",
    }
}

/// The name of a world's boss.
pub fn boss_name(world: World) -> &'static str {
    match world {
        World::Meadow => "King Grumble",
        World::Jotunheim => "Rimebeard the Giant",
        World::Ghostville => "Baron Gourd",
        World::Tropics => "The Great Mask",
        World::Downhill => "Old Landslide",
        World::Underworld => "The Cinder Lord",
        _ => "The boss",
    }
}

/// The name of a world's set piece.
pub fn set_piece(world: World) -> &'static str {
    match world {
        World::Meadow => "The Dandelion Stair",
        World::Jotunheim => "The Bowling Lane",
        World::Ghostville => "The Ghost Bridge",
        World::Tropics => "The Great Swell",
        World::Downhill => "The Plunge",
        World::Underworld => "The Fire Walk",
        _ => "The set piece",
    }
}

/// How to get past an orc.
pub fn orc(kind: OrcKind) -> &'static str {
    match kind {
        OrcKind::Green => "Dash into an orc, never under one.",
        OrcKind::Red => "It crouches, then leaps: keep moving.",
        OrcKind::Shield => "Weapons glance off its front: shove it.",
        OrcKind::Thrower => "It aims at where he is: move on.",
        OrcKind::Thistle => "Never land on its spikes: dash in low.",
        OrcKind::Skater => "Meet its charge with a dash.",
        OrcKind::Wraith => "Wait until it is dim.",
        OrcKind::Darter => "Be in the air when its dart comes.",
        OrcKind::Glider => "Dash through it, or bounce on it.",
        OrcKind::Imp => "Shove it before its keg blows.",
        _ => "Shove it, or hit it.",
    }
}

/// What a helmet does for him.
pub fn perk(perk: Perk) -> &'static str {
    match perk {
        Perk::Plate => "Axes and darts bounce off him.",
        Perk::Brawn => "He shoves harder.",
        Perk::Tread => "Planks and fuses wait longer for him.",
        Perk::Magnet => "He draws in coins and gems.",
        Perk::Plunder => "Orcs pay him double.",
        Perk::Stomp => "He hurts any orc that he lands on.",
        _ => "It helps him on his way.",
    }
}

/// When a weapon does double damage.
pub fn knack(knack: Knack) -> &'static str {
    match knack {
        Knack::High => "Double damage from the top of a hop.",
        Knack::Low => "Double damage from near the ground.",
        Knack::Rising => "Double damage on the way up.",
        Knack::Falling => "Double damage on the way down.",
        Knack::Quick => "Double damage in quick succession.",
        Knack::Patient => "Double damage after a pause.",
        _ => "Double damage when it glints.",
    }
}

/// What a weapon gains at its top level.
pub fn special(special: Special) -> &'static str {
    match special {
        Special::Deflect => "It now cuts down axes and darts.",
        Special::Skewer => "It now goes through shields.",
        Special::Quake => "It now shakes every orc ahead.",
        Special::Fan => "They now spread out in a fan.",
        Special::Seek => "It now steers to the next orc.",
        Special::Fetch => "It now fetches coins and gems.",
        Special::Kindle => "It now sets off distant TNT.",
        Special::Cluster => "Its burst now throws a second bomb.",
        _ => "It is now at its best.",
    }
}

/// A helmet's set of weapons.
pub fn helmet(helmet: Helmet) -> String {
    capitalised(list(helmet.weapons().map(Weapon::name), "and")) + "."
}

/// A helmet's set of weapons, and its perk if these rules have perks.
pub fn helmet_under(worn: Helmet, rules: Rules) -> String {
    match rules {
        Rules::V1 => helmet(worn),
        _ => format!("{} {}", helmet(worn), perk(worn.perk())),
    }
}

/// What a weapon is good for.
pub fn weapon(weapon: Weapon) -> &'static str {
    match weapon {
        Weapon::Sword => "A tall arc that catches orcs above and below.",
        Weapon::Lance => "A narrow thrust with a long reach.",
        Weapon::Hammer => "A blow that sends orcs flying, shields and all.",
        Weapon::Knives => "Straight throws, one more with each level.",
        Weapon::Shuriken => "A throw that goes through several orcs.",
        Weapon::Axe => "A lob that comes back, behind any shield.",
        Weapon::Bow => "A fast arrow with the longest range.",
        Weapon::Bomb => "A burst that hurts every orc around it.",
        _ => "Every dash uses it.",
    }
}

/// What eliminated the hero.
pub fn cause(cause: Cause) -> &'static str {
    match cause {
        Cause::Abyss => "He fell into the abyss.",
        Cause::Orc => "An orc came down on him.",
        Cause::Axe => "A thrown axe hit him.",
        Cause::Tnt => "A TNT blast caught him.",
        Cause::Windmill => "A windmill's blade hit him.",
        Cause::Fireball => "A fireball hit him.",
        Cause::Boss => "The boss's attack caught him.",
        Cause::Thistle => "He landed on a thistle orc's spikes.",
        Cause::Skater => "A skater ran into him.",
        Cause::Wraith => "He touched a flaring wraith.",
        Cause::Dart => "A dart hit him.",
        Cause::Imp => "An imp's keg blew up.",
        _ => "He was eliminated.",
    }
}

/// Why there is no way back, once the game is lost.
pub fn loss(game: &HeroGame) -> Option<String> {
    Some(match game.loss()? {
        Loss::CannotPay => format!(
            "A resurrection costs {} coins, and he has {}.",
            game.resurrection_price(),
            game.coins()
        ),
        Loss::AlreadyResurrected => "His one resurrection is used.".into(),
        _ => "You gave up.".into(),
    })
}

/// What happened, or `None` for a small thing, or where the offer or the [`result`] says it.
pub fn event(event: &Event) -> Option<String> {
    Some(match *event {
        Event::Blocked => "The dash is blocked, and he springs back.".into(),
        Event::Bounced { .. } => "He bounces off an orc's head.".into(),
        Event::OrcShoved { .. } => "An orc is shoved.".into(),
        Event::ShieldBlocked { .. } => "A shield stops the weapon.".into(),
        Event::OrcBeaten { kind, coins, .. } => {
            format!("A {kind} is beaten: {}.", count(coins, "coin"))
        }
        Event::CoinChestOpened { coins } => format!("The chest holds {}.", count(coins, "coin")),
        Event::WeaponFound { weapon: found } => format!("New weapon: {found}. {}", weapon(found)),
        Event::WeaponUpgraded { weapon, level } => format!("{weapon} upgraded to level {level}."),
        Event::SpareWeaponPaid { weapon, coins } => format!(
            "{weapon} is at its best, so the spare pays {}.",
            count(coins, "coin")
        ),
        Event::Equipped { weapon } => format!("{weapon} equipped."),
        Event::TntLit { .. } => "A fuse is lit!".into(),
        Event::TntExploded { .. } => "TNT explodes.".into(),
        Event::PlankFell { .. } => "A plank drops.".into(),
        Event::DandelionBlown { .. } => "The dandelion blows away.".into(),
        Event::FightStarted => "The boss fight begins!".into(),
        Event::BossInterrupted => "The hit breaks the boss's wind-up.".into(),
        Event::BossBlocked => "The weapon glances off the boss's spikes.".into(),
        Event::Resurrected { price } => format!("He pays {price} coins, and is back on a cloud."),
        Event::SetPieceReached => "The set piece begins.".into(),
        Event::ChestChosen { high: true } => "He takes the high chest.".into(),
        Event::ChestChosen { high: false } => "He takes the low chest.".into(),
        Event::Quaked => "The ground shakes.".into(),
        Event::MissileDeflected { .. } => "A missile is turned aside.".into(),
        Event::BlowParried { .. } => "He sends it back!".into(),
        Event::OpeningHit { hits_left } => format!("{} to go!", count(hits_left, "hit")),
        Event::BossRoared {
            phase: Phase::LastStand,
        } => "The boss makes its last stand!".into(),
        Event::BossRoared { .. } => "The boss roars, and changes its attacks!".into(),
        Event::LegStarted { leg } => format!("On to leg {}.", u32::from(leg) + 1),
        _ => return None,
    })
}

/// How the game ended and why, once it has.
pub fn result(game: &HeroGame) -> Option<String> {
    if game.status() == Status::Won && game.finish().is_some() {
        let time: String = duration(game.tick());
        return Some(format!("You won! The hero reached the finish in {time}."));
    }
    if game.status() == Status::Won {
        return Some(format!(
            "You won! The boss is beaten in {}, and the companion is free.",
            duration(game.tick())
        ));
    }
    let how: String = game
        .eliminated_by()
        .map_or_else(String::new, |by| format!("{} ", cause(by)));
    if game.options().is_endless() {
        let (distance, bosses): (u32, u16) = (game.distance(), game.leg());
        return Some(format!(
            "Distance {distance}, with {bosses} of the bosses beaten. {how}{}",
            loss(game)?
        ));
    }
    Some(format!(
        "You lost at location {}. {how}{}",
        game.location(),
        loss(game)?
    ))
}
