//! How the hero is eliminated, and how he is resurrected.

use super::game::Events;
use super::movement::Hero;
use super::tuning::RESURRECTION_PRICE;
use super::{Cause, Event, HeroGame, Loss, Stance, Status};

impl HeroGame {
    /// Records what has hit the hero, unless he is protected. If several things hit him on one
    /// tick, the first is the cause.
    #[cold]
    pub(super) fn hurt(&mut self, cause: Cause) {
        if !self.hero.is_safe() {
            self.eliminated_by.get_or_insert(cause);
        }
    }

    #[inline]
    pub(super) fn resolve_elimination(&mut self, events: &mut Events) {
        if let Some(cause) = self.eliminated_by {
            self.eliminate(cause, events);
        }
    }

    #[cold]
    fn eliminate(&mut self, cause: Cause, events: &mut Events) {
        if self.boss.stance == Stance::Beaten || self.status == Status::Won {
            self.eliminated_by = None;
            return;
        }
        events.push(Event::Eliminated { cause });
        if self.resurrected {
            self.lose(Loss::AlreadyResurrected, events);
        } else if self.coins < RESURRECTION_PRICE {
            self.lose(Loss::CannotPay, events);
        } else {
            self.status = Status::Down;
            let price: u32 = RESURRECTION_PRICE;
            events.push(Event::Offered { price });
        }
    }

    pub(super) fn lose(&mut self, reason: Loss, events: &mut Events) {
        self.status = Status::Lost;
        self.loss = Some(reason);
        events.push(Event::Lost { reason });
    }

    /// Brings the hero back on a cloud that is as high as both neighbouring islands, and puts every
    /// platform back. He can wait there for any moment, so he is no worse off than on the island
    /// before, and can still win.
    pub(super) fn resurrect(&mut self, events: &mut Events) {
        let price: u32 = RESURRECTION_PRICE;
        self.coins -= price;
        self.resurrected = true;
        self.status = Status::Playing;
        self.eliminated_by = None;
        let height: i32 = self.terrain.rescue_height(self.hero.location);
        self.hero = Hero::hopping_at(self.hero.location, height);
        self.hero.cloud = Some(height);
        self.shots.clear();
        self.restore_platforms();
        self.boss.pause();
        events.push(Event::Resurrected { price });
    }
}
