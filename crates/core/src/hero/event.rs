//! What can happen in a run.

use serde::{Deserialize, Serialize};

use super::{Attack, OrcKind, Phase, Weapon};

/// Something that an action caused. An orc is named by its [id](super::OrcView::id).
///
/// Whatever he earns is in the `coins` of exactly one event, and only a resurrection spends any.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Event {
    /// He landed on ground or on the rescue cloud, and hops again.
    Hopped,
    /// A dash began.
    Dashed,
    /// The dash was blocked, and he springs back.
    Blocked,
    /// The dash ended one location further on.
    Moved {
        /// His new location.
        location: u8,
    },
    /// He landed on an orc's head, and hops again.
    Bounced {
        /// The orc.
        orc: u8,
    },
    /// An orc was set sliding by the hero, a hammer or another orc.
    OrcShoved {
        /// The orc.
        orc: u8,
    },
    /// A weapon hurt an orc that is still standing.
    OrcHurt {
        /// The orc.
        orc: u8,
    },
    /// A shield stopped a weapon.
    ShieldBlocked {
        /// The shield-bearer.
        orc: u8,
    },
    /// An orc began to wind up for a leap or a throw.
    OrcWoundUp {
        /// The orc.
        orc: u8,
    },
    /// An orc leapt or threw.
    OrcAttacked {
        /// The orc.
        orc: u8,
    },
    /// An orc was beaten, and paid.
    OrcBeaten {
        /// The orc.
        orc: u8,
        /// Its kind.
        kind: OrcKind,
        /// What beat it.
        by: Defeat,
        /// What it paid.
        coins: u32,
    },
    /// He took a floating coin.
    CoinTaken {
        /// Where it floated.
        location: u8,
        /// What it paid.
        coins: u32,
    },
    /// He opened a coin chest.
    CoinChestOpened {
        /// What it paid.
        coins: u32,
    },
    /// A chest gave him a new weapon, at level 1, and equipped it.
    WeaponFound {
        /// The weapon.
        weapon: Weapon,
    },
    /// A chest raised a weapon that he owned by one level, and equipped it.
    WeaponUpgraded {
        /// The weapon.
        weapon: Weapon,
        /// Its new level.
        level: u8,
    },
    /// A chest held a weapon that he owned at the top level. It paid coins, and equipped it.
    SpareWeaponPaid {
        /// The weapon.
        weapon: Weapon,
        /// What it paid.
        coins: u32,
    },
    /// He switched weapons.
    Equipped {
        /// The weapon.
        weapon: Weapon,
    },
    /// A dash used the equipped weapon.
    WeaponUsed {
        /// The weapon.
        weapon: Weapon,
    },
    /// A bomb burst.
    BombBurst {
        /// The centre of the burst.
        x: i32,
        /// The height of that centre.
        y: i32,
        /// How far it reached.
        radius: i32,
    },
    /// A fuse began to burn.
    TntLit {
        /// The crate's location.
        location: u8,
    },
    /// A crate exploded.
    TntExploded {
        /// The crate's location.
        location: u8,
    },
    /// A plank dropped.
    PlankFell {
        /// Its location.
        location: u8,
    },
    /// A dandelion bore its one bounce and blew away.
    DandelionBlown {
        /// Its location.
        location: u8,
    },
    /// He reached the arena.
    FightStarted,
    /// The boss signals an attack.
    BossWoundUp {
        /// The attack.
        attack: Attack,
    },
    /// The attack begins.
    BossAttacked {
        /// The attack.
        attack: Attack,
    },
    /// A hit broke the boss's attack off.
    BossInterrupted,
    /// A dash drove the boss back.
    BossShoved,
    /// A weapon hurt the boss.
    BossHurt {
        /// The health that it lost.
        damage: u8,
    },
    /// A weapon glanced off the boss's guard.
    BossBlocked,
    /// The boss was beaten, which wins the game, or in Endless the leg.
    BossBeaten {
        /// What beat it.
        by: Defeat,
    },
    /// He was eliminated. `Offered` or `Lost` follows.
    Eliminated {
        /// What did it.
        cause: Cause,
    },
    /// He is down, and may be resurrected.
    Offered {
        /// The price in coins.
        price: u32,
    },
    /// He paid, and is back on a rescue cloud.
    Resurrected {
        /// The coins that he spent.
        price: u32,
    },
    /// The game is won. No event follows.
    Won,
    /// The game is lost. No event follows.
    Lost {
        /// Why there is no way back.
        reason: Loss,
    },
    /// He reached the level's [set piece](super::HeroGame::set_piece).
    SetPieceReached,
    /// His height chose one of two chests. The event of its weapon follows.
    ChestChosen {
        /// Whether it was the higher.
        high: bool,
    },
    /// A hammer shook the ground ahead.
    Quaked,
    /// A sword or a helmet stopped an axe or a dart.
    MissileDeflected {
        /// Where it was.
        x: i32,
        /// Its height.
        y: i32,
    },
    /// A dash sent one of the boss's blows back at it.
    BlowParried {
        /// Where the blow was.
        x: i32,
        /// Its height.
        y: i32,
    },
    /// A dash hit the boss's opening, but has not broken the attack off yet.
    OpeningHit {
        /// The dashes that must still hit.
        hits_left: u8,
    },
    /// The boss begins a new phase.
    BossRoared {
        /// The phase.
        phase: Phase,
    },
    /// Endless moved on: he is at location 0 of a new level, whose orcs have ids of their own.
    LegStarted {
        /// The number of bosses beaten.
        leg: u16,
    },
}

/// What eliminated the hero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Cause {
    /// He fell.
    Abyss,
    /// An orc came down on him.
    Orc,
    /// A thrown axe.
    Axe,
    /// A blast.
    Tnt,
    /// A windmill's blade.
    Windmill,
    /// A leaping fireball.
    Fireball,
    /// One of the boss's attacks.
    Boss,
    /// He landed on a thistle orc's spikes.
    Thistle,
    /// A skater ran into him.
    Skater,
    /// He touched a flaring wraith.
    Wraith,
    /// A dart.
    Dart,
    /// An imp's keg.
    Imp,
}

/// What beat an orc or the boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Defeat {
    /// It was shoved off an edge.
    Abyss,
    /// It was shoved against an island's side, or against the boss.
    Cliff,
    /// It lost all its health.
    Weapon,
    /// A blast.
    Tnt,
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Loss {
    /// He was eliminated with too few coins for the resurrection.
    CannotPay,
    /// He was eliminated after his one resurrection.
    AlreadyResurrected,
    /// The player gave up, or declined the offer.
    GaveUp,
}
