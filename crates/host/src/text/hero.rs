//! Sentences about Island Hero.

use tricade_core::hero::{
    Attack, Cause, Event, Helmet, HeroGame, Loss, Options, Status, Weapon, World,
};

use super::{capitalised, count, duration, list};

/// `Meadow 1, Knight`.
pub fn setup(options: Options) -> String {
    format!(
        "{} {}, {}",
        options.world(),
        options.level(),
        options.helmet()
    )
}

/// A world's twist.
pub fn world(world: World) -> &'static str {
    match world {
        World::Meadow => "Giant dandelions bear one bounce.",
        World::Jotunheim => "Shoved orcs slide far over the ice.",
        World::Ghostville => "Phantom islands fade in and out.",
        World::Tropics => "Rafts rise and sink with the swell.",
        World::Downhill => "The land falls away over wide chasms.",
        World::Underworld => "Fireballs leap out of the gaps.",
        _ => "A world with a twist of its own.",
    }
}

/// A helmet's set of weapons.
pub fn helmet(helmet: Helmet) -> String {
    capitalised(list(helmet.weapons().map(Weapon::name), "and")) + "."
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

/// How to answer one of the boss's attacks, in a few words.
pub fn answer(attack: Attack) -> &'static str {
    match attack {
        Attack::Smash => "Hit him before it lands!",
        Attack::Spikes => "Do not touch him!",
        Attack::Sweep => "Be high when it comes!",
        Attack::Breath => "Be low when it comes!",
        _ => "Watch out!",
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

/// The price of a resurrection and his balance.
pub fn offer(game: &HeroGame) -> String {
    format!(
        "Resurrect him for {} coins? He has {}.",
        game.resurrection_price(),
        game.coins()
    )
}

/// What happened, or `None` for a small thing, or where [`offer`] or [`result`] says it.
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
        _ => return None,
    })
}

/// How the game ended and why, once it has.
pub fn result(game: &HeroGame) -> Option<String> {
    if game.status() == Status::Won {
        return Some(format!(
            "You won! The boss is beaten in {}, and the companion is free.",
            duration(game.tick())
        ));
    }
    let how: String = game
        .eliminated_by()
        .map_or_else(String::new, |by| format!("{} ", cause(by)));
    Some(format!(
        "You lost at location {}. {how}{}",
        game.location(),
        loss(game)?
    ))
}
