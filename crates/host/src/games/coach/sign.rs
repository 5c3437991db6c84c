//! The signs that tell the player how to answer the boss's attacks.
//!
//! An attack's [`Answer`] says where the hero must be. A sign says how to use the button to get him
//! there, which differs between attacks. `tests/coach` obeys every sign under the real rules.

use tricade_core::Game;
use tricade_core::hero::{Action, Answer, Attack, BossView, HeroGame, Status};

/// The best moment to parry, in ticks before a missile arrives. It is the middle of the time that
/// the rules allow, so that a press can be a little early or a little late.
pub const PARRY_CUE_TICKS: u8 = 7;

/// What the player should do about the boss's attack at this moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    pub attack: Attack,
    pub order: Order,
}

/// A way to use the button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// Do not press.
    Hold,
    /// Press again and again.
    Tap,
    /// Press once at the top of each hop.
    AtTop,
    /// Press once at each landing.
    AtLanding,
    /// Press twice at each landing.
    TwiceAtLanding,
    /// Press just before each missile arrives.
    Parry,
}

impl Sign {
    /// The sign for the attack that is under way, if there is one.
    pub fn of(game: &HeroGame) -> Option<Self> {
        let boss: BossView = game.boss();
        let attack: Attack = boss.attack.filter(|_| game.status() == Status::Playing)?;
        let is_open: bool = boss.opening.is_some_and(|opening| opening.opens_in == 0);
        let order: Order = match (attack, attack.answer()) {
            _ if needs_timing(attack) && survives_by_waiting(game) => Order::Hold,
            _ if needs_timing(attack) => Order::Tap,
            // These last longer than one dash can keep him up.
            (Attack::Vanish | Attack::Tide, _) => Order::Tap,
            (_, Answer::Strike | Answer::Flurry) => Order::Tap,
            (_, Answer::Counter) if is_open => Order::Tap,
            (_, Answer::High | Answer::StrikeHigh) => Order::AtTop,
            (_, Answer::StrikeLow) => Order::AtLanding,
            (_, Answer::Low) => Order::TwiceAtLanding,
            (_, Answer::Parry) => Order::Parry,
            _ => Order::Hold,
        };
        Some(Self { attack, order })
    }

    /// Two or three words in capitals, to be read at a glance.
    pub fn title(self) -> &'static str {
        match (self.order, self.attack.answer()) {
            (Order::Hold, Answer::Wait) => "DON'T DASH!",
            (Order::Hold, _) => "WAIT!",
            _ if needs_timing(self.attack) => "DASH NOW!",
            (_, Answer::Flurry) => "BREAK IT!",
            (_, Answer::High) => "STAY HIGH!",
            (_, Answer::Low) => "STAY LOW!",
            (_, Answer::StrikeHigh) => "HIT HIGH!",
            (_, Answer::StrikeLow) => "HIT LOW!",
            (_, Answer::Parry) => "SEND IT BACK!",
            _ => "HIT HIM NOW!",
        }
    }

    /// How to use the button.
    pub fn advice(self) -> &'static str {
        match (self.order, self.attack) {
            (Order::Hold, Attack::Spikes) => "Let the spikes go down",
            (Order::Hold, Attack::Stare) => "Let his eye open first",
            (Order::Hold, Attack::Charge) => "Let him rear up first",
            (Order::Hold, _) => "Do not dash for now",
            (Order::Tap, _) => "Dash again and again",
            (Order::AtTop, _) => "Dash at the top of each hop",
            (Order::AtLanding, _) => "Dash at each landing",
            (Order::TwiceAtLanding, _) => "Dash twice at each landing",
            (Order::Parry, _) => "Dash just before it hits",
        }
    }
}

/// Whether no fixed way of pressing answers the attack from every point of a hop. Its sign then
/// asks for dashes, which delay the hop, until the hop is safe.
fn needs_timing(attack: Attack) -> bool {
    matches!(attack, Attack::Sweep | Attack::Breath | Attack::Boulders)
}

fn survives_by_waiting(game: &HeroGame) -> bool {
    let mut future: HeroGame = game.clone();
    while future.boss().attack.is_some() && future.apply(Action::Wait).is_ok() {}
    future.eliminated_by().is_none()
}
