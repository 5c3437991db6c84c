//! Effects and music, synthesised as they play.

#[cfg(not(target_family = "wasm"))]
#[cfg_attr(
    any(target_os = "linux", not(feature = "system-sound")),
    path = "alsa.rs"
)]
#[cfg_attr(
    all(not(target_os = "linux"), feature = "system-sound"),
    path = "native.rs"
)]
mod device;
mod effects;
mod mixer;
mod music;
#[cfg(target_family = "wasm")]
mod pulled;
mod speaker;
#[cfg(not(target_family = "wasm"))]
mod thread;
mod tone;

pub use speaker::Speaker;

/// An effect that a scene or a menu asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(strum::EnumIter))]
pub enum Sound {
    // Menus, and any game.
    Focus,
    Select,
    Back,
    Refused,
    Type,
    Saved,
    NewBest,
    Win,
    Lose,
    // Island Hero.
    Hop,
    Dash,
    Blocked,
    Shove,
    Swing,
    Throw,
    Hit,
    Clang,
    OrcBeaten,
    Coin,
    Chest,
    Weapon,
    Upgrade,
    Equip,
    Fuse,
    Explosion,
    Creak,
    PlankFall,
    Bounce,
    BossRoar,
    BossWindUp,
    BossStrike,
    BossHit,
    Down,
    Fall,
    Resurrect,
    Gem,
    Keen,
    Quake,
    Parry,
    Crack,
    Herald,
    // Matching Code.
    BallUp,
    BallDown,
    Reveal,
    Firework,
    Cluck,
    BallLands,
    UhOh,
    Trombone,
    Splat,
    // Escape Room.
    Search,
    CodeFound,
    Unlock,
    Door,
    Steps,
    Hint,
}
