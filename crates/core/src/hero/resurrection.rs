//! Being eliminated, and the one way back.

use super::game::Events;
use super::movement::Hero;
use super::tuning::RESURRECTION_PRICE;
use super::{Cause, Event, HeroGame, Loss, Stance, Status};

impl HeroGame {
    /// Notes a blow, unless he is protected. The first of a tick counts.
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

    /// The cloud is as high as either neighbour, lets him wait for any moment, and has every
    /// platform back in place. So he is no worse off than on the island before, and can win.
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
