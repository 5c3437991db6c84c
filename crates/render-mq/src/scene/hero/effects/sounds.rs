//! What each event sounds like.

use tricade_core::hero::{Cause, Event, Weapon};

use crate::sound::Sound;

/// The sound of an event. A move has none, since its dash had one. The sound of a win is played
/// later, when the companion is freed.
pub fn of(event: &Event) -> Option<Sound> {
    Some(match event {
        Event::Hopped => Sound::Hop,
        Event::Dashed => Sound::Dash,
        Event::Blocked => Sound::Blocked,
        Event::Bounced { .. } | Event::DandelionBlown { .. } => Sound::Bounce,
        Event::OrcShoved { .. } | Event::BossShoved => Sound::Shove,
        Event::OrcHurt { .. } => Sound::Hit,
        Event::ShieldBlocked { .. } | Event::BossBlocked | Event::BossInterrupted => Sound::Clang,
        Event::OrcWoundUp { .. } => Sound::Creak,
        Event::OrcAttacked { .. } => Sound::Throw,
        Event::OrcBeaten { .. } => Sound::OrcBeaten,
        Event::CoinTaken { coins: 1, .. } => Sound::Coin,
        Event::CoinTaken { .. } => Sound::Gem,
        Event::ChestChosen { .. } => Sound::Chest,
        Event::MissileDeflected { .. } => Sound::Clang,
        Event::Quaked => Sound::Quake,
        Event::BlowParried { .. } => Sound::Parry,
        Event::OpeningHit { .. } => Sound::Crack,
        Event::SetPieceReached | Event::LegStarted { .. } => Sound::Herald,
        Event::CoinChestOpened { .. } | Event::SpareWeaponPaid { .. } => Sound::Chest,
        Event::WeaponFound { .. } => Sound::Weapon,
        Event::WeaponUpgraded { .. } => Sound::Upgrade,
        Event::Equipped { .. } => Sound::Equip,
        Event::WeaponUsed {
            weapon: Weapon::Sword | Weapon::Lance | Weapon::Hammer,
        } => Sound::Swing,
        Event::WeaponUsed { .. } => Sound::Throw,
        Event::BombBurst { .. } | Event::TntExploded { .. } | Event::BossBeaten { .. } => {
            Sound::Explosion
        }
        Event::TntLit { .. } => Sound::Fuse,
        Event::PlankFell { .. } => Sound::PlankFall,
        Event::FightStarted | Event::BossRoared { .. } => Sound::BossRoar,
        Event::BossWoundUp { .. } => Sound::BossWindUp,
        Event::BossAttacked { .. } => Sound::BossStrike,
        Event::BossHurt { .. } => Sound::BossHit,
        Event::Eliminated {
            cause: Cause::Abyss,
        } => Sound::Fall,
        Event::Eliminated { .. } => Sound::Down,
        Event::Offered { .. } => Sound::Hint,
        Event::Resurrected { .. } => Sound::Resurrect,
        Event::Lost { .. } => Sound::Lose,
        Event::Moved { .. } | Event::Won => return None,
        _ => return None,
    })
}
