//! A model of a run that is kept from its events alone, and compared with the game on every tick.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use tricade_core::hero::{
    self, ARENA, Action, Attack, BOSS_SIZE, Cause, Defeat, Event, GroundKind, HERO_SIZE,
    HOP_HEIGHT, HeroGame, Loss, Motion, OrcKind, Phase, PropView, STRIDE, Stance, Status, Weapon,
    World,
};
use tricade_core::{Game, Outcome, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reached {
    Found(Weapon),
    Upgraded(u8),
    SpareWeapon,
    Beat(OrcKind),
    OrcBeatenBy(Defeat),
    Offered(Cause),
    Resurrected { in_arena: bool },
    Blocked,
    WholeHop,
    Won(World),
    BossBeatenBy(Defeat),
    Lost(Loss),
    Attacked(Attack),
    Phase(Phase),
    Parried,
    Chose { high: bool },
    Gem,
    DrewBestWeapon,
    NextLeg,
}

/// The game, and what its events say that it should hold.
pub struct Ledger<'a> {
    pub game: HeroGame,
    reached: &'a RefCell<BTreeSet<Reached>>,
    dashing: bool,
    location: u8,
    coins: u32,
    weapons: BTreeMap<Weapon, u8>,
    paid_orcs: BTreeSet<u8>,
    resurrections: u32,
    boss_beaten: bool,
    /// Where the present hop began and its highest point, unless something disturbed it.
    hop: Option<(i32, i32)>,
    ticks_without_gravity: u32,
}

impl<'a> Ledger<'a> {
    pub fn new(game: HeroGame, reached: &'a RefCell<BTreeSet<Reached>>) -> Self {
        Self {
            coins: game.options().purse(),
            game,
            reached,
            dashing: false,
            location: 0,
            weapons: BTreeMap::new(),
            paid_orcs: BTreeSet::new(),
            resurrections: 0,
            boss_beaten: false,
            hop: None,
            ticks_without_gravity: 0,
        }
    }

    fn reach(&self, what: Reached) {
        self.reached.borrow_mut().insert(what);
    }

    /// Returns whether the action was accepted.
    pub fn apply(&mut self, action: Action) -> bool {
        let before = self.game.clone();
        let Ok(events) = self.game.apply(action) else {
            return false;
        };
        for &event in &events {
            self.record(event, &before);
        }
        assert_eq!(events.last() == Some(&Event::Won), self.has_won());
        self.check_totals();
        self.check_elimination(&events);
        // Between the legs of Endless he is moved by no rule of motion.
        let is_moved =
            self.game.hero().motion == Motion::Cheering || self.game.leg() != before.leg();
        if matches!(action, Action::Wait | Action::Dash) && !is_moved {
            self.check_motion(&before, &events);
            self.check_solids(&before);
        }
        true
    }

    fn has_won(&self) -> bool {
        self.boss_beaten && !self.game.options().is_endless()
    }

    fn record(&mut self, event: Event, before: &HeroGame) {
        match event {
            Event::Dashed => assert!(!std::mem::replace(&mut self.dashing, true)),
            Event::Blocked => {
                assert!(std::mem::take(&mut self.dashing));
                self.reach(Reached::Blocked);
            }
            Event::Moved { .. } => {
                assert!(std::mem::take(&mut self.dashing));
                self.location += 1;
            }
            Event::CoinChestOpened { coins } => self.coins += coins,
            Event::CoinTaken { location, coins } => {
                let is_gem = matches!(before.cell(location).prop, Some(PropView::Gem { .. }));
                assert_eq!(
                    (coins, self.game.cell(location).prop),
                    (if is_gem { 10 } else { 1 }, None)
                );
                self.coins += coins;
                if is_gem {
                    self.reach(Reached::Gem);
                }
            }
            Event::ChestChosen { high } => self.reach(Reached::Chose { high }),
            Event::Equipped { weapon } => {
                assert_eq!(self.weapons.get(&weapon), self.weapons.values().max());
                self.reach(Reached::DrewBestWeapon);
            }
            Event::BossAttacked { attack } => {
                assert_eq!(
                    (before.boss().stance, before.boss().attack),
                    (Stance::WindingUp, Some(attack))
                );
                self.reach(Reached::Attacked(attack));
            }
            Event::BossRoared { phase } => {
                assert!(phase > before.boss().phase);
                self.reach(Reached::Phase(phase));
            }
            Event::BlowParried { .. } => self.reach(Reached::Parried),
            Event::LegStarted { leg } => {
                assert!(std::mem::take(&mut self.boss_beaten) && leg == before.leg() + 1);
                assert_eq!(self.game.distance(), 122 * u32::from(leg));
                self.paid_orcs.clear();
                (
                    self.location,
                    self.dashing,
                    self.hop,
                    self.ticks_without_gravity,
                ) = (0, false, None, 0);
                self.reach(Reached::NextLeg);
            }
            Event::OrcBeaten {
                orc,
                kind,
                by,
                coins,
            } => {
                assert!(self.paid_orcs.insert(orc), "orc {orc} paid twice");
                assert!(coins > 0 && self.game.orcs().all(|it| it.id != orc));
                self.coins += coins;
                self.reach(Reached::Beat(kind));
                self.reach(Reached::OrcBeatenBy(by));
            }
            Event::WeaponFound { weapon } => {
                self.open_weapon_chest(weapon, before);
                assert_eq!(self.weapons[&weapon], 1);
                self.reach(Reached::Found(weapon));
            }
            Event::WeaponUpgraded { weapon, level } => {
                self.open_weapon_chest(weapon, before);
                assert_eq!(self.weapons[&weapon], level);
                self.reach(Reached::Upgraded(level));
            }
            Event::SpareWeaponPaid { weapon, coins } => {
                assert_eq!(self.weapons[&weapon], Weapon::TOP_LEVEL);
                self.coins += coins;
                self.reach(Reached::SpareWeapon);
            }
            Event::Resurrected { price } => {
                assert_eq!(price, before.resurrection_price());
                self.coins -= price;
                self.resurrections += 1;
                (self.dashing, self.hop, self.ticks_without_gravity) = (false, None, 0);
                let in_arena = ARENA.contains(&self.location);
                self.reach(Reached::Resurrected { in_arena });
            }
            Event::BossBeaten { by } => {
                assert!(!std::mem::replace(&mut self.boss_beaten, true));
                self.reach(Reached::BossBeatenBy(by));
                self.reach(Reached::Won(self.game.world()));
            }
            Event::Lost { reason } => self.reach(Reached::Lost(reason)),
            _ => {}
        }
    }

    fn open_weapon_chest(&mut self, weapon: Weapon, before: &HeroGame) {
        let chest = |game: &HeroGame| game.cell(self.location).prop;
        if let Some(PropView::ChestPair {
            high,
            low,
            divide,
            open,
        }) = chest(before)
        {
            assert!(
                !open
                    && matches!(
                        chest(&self.game),
                        Some(PropView::ChestPair { open: true, .. })
                    )
            );
            assert_eq!(weapon, if before.hero().y >= divide { high } else { low });
        } else {
            assert_eq!(chest(before), Some(PropView::WeaponChest { open: false }));
            assert_eq!(
                chest(&self.game),
                Some(PropView::WeaponChest { open: true })
            );
        }
        assert!(self.game.options().helmet().weapons().contains(&weapon));
        assert_eq!(self.game.equipped(), Some(weapon));
        *self.weapons.entry(weapon).or_default() += 1;
    }

    fn check_totals(&self) {
        let game = &self.game;
        assert_eq!((game.location(), game.coins()), (self.location, self.coins));
        for weapon in Weapon::ALL {
            assert_eq!(
                game.weapon_level(*weapon),
                self.weapons.get(weapon).copied()
            );
        }
        assert!(self.resurrections <= 1);
        assert_eq!(game.outcome() == Some(Outcome::Won), self.has_won());
        assert_eq!(game.boss().stance == Stance::Beaten, self.boss_beaten);
    }

    fn check_elimination(&self, events: &[Event]) {
        let price = self.game.resurrection_price();
        for (index, event) in events.iter().enumerate() {
            let &Event::Eliminated { cause } = event else {
                continue;
            };
            let expected = match (self.resurrections, self.coins >= price) {
                (0, true) => Event::Offered { price },
                (0, false) => Event::Lost {
                    reason: Loss::CannotPay,
                },
                _ => Event::Lost {
                    reason: Loss::AlreadyResurrected,
                },
            };
            assert_eq!(events[index + 1..], [expected]);
            if self.game.status() == Status::Down {
                self.reach(Reached::Offered(cause));
            }
        }
    }

    fn check_motion(&mut self, before: &HeroGame, events: &[Event]) {
        let (was, now) = (before.hero(), self.game.hero());
        if matches!(now.motion, Motion::Ready | Motion::Recovering) {
            assert_eq!(now.x, i32::from(self.location) * STRIDE);
        }
        let is_suspended = (was.y, was.vertical_speed) == (now.y, now.vertical_speed);
        self.ticks_without_gravity = if is_suspended {
            self.ticks_without_gravity + 1
        } else {
            0
        };
        assert!(self.ticks_without_gravity <= 13, "he hovers");

        // Only a ledge or an orc disturbs a hop: a dash merely delays it.
        let is_lifted =
            matches!(now.motion, Motion::Dashing | Motion::SpringingBack) && now.y != was.y;
        let is_bounced = events.iter().any(|it| matches!(it, Event::Bounced { .. }));
        if events.contains(&Event::Hopped) {
            if let Some((from, peak)) = self.hop.filter(|_| was.vertical_speed < 0) {
                assert_eq!(peak - from, HOP_HEIGHT);
                self.reach(Reached::WholeHop);
            }
            self.hop = Some((now.y, now.y));
        }
        self.hop = self
            .hop
            .filter(|_| !is_lifted && !is_bounced)
            .map(|(from, peak)| (from, peak.max(now.y)));
    }

    fn check_solids(&self, before: &HeroGame) {
        let game = &self.game;
        let is_inside_island = |x: i32, y: i32| {
            let ground = game.cell(((x + STRIDE / 2) / STRIDE) as u8).ground;
            ground.is_some_and(|it| it.kind == GroundKind::Island && y < it.top)
        };
        let (hero, boss) = (game.hero(), game.boss());
        assert!(
            !is_inside_island(hero.x + HERO_SIZE / 2 - 1, hero.y)
                && !is_inside_island(hero.x, hero.y)
        );
        assert!(hero.x + HERO_SIZE / 2 <= boss.x - BOSS_SIZE / 2);
        let is_on_ice = (game.rules(), game.world()) == (Rules::V2, World::Jotunheim);
        assert!(boss.x >= before.boss().x || is_on_ice);
        assert!(boss.health <= before.boss().health);
        for orc in game.orcs() {
            assert!(orc.x < boss.x, "{orc:?} passed the boss");
            // An orc that was just pushed into a cliff is beaten on its next move.
            let was = before.orcs().find(|it| it.id == orc.id).unwrap();
            assert!(
                !(is_inside_island(orc.x, orc.y) && is_inside_island(was.x, was.y)),
                "{orc:?}"
            );
        }
        assert!(
            game.shots()
                .all(|it| it.velocity == (0, 0) || !is_inside_island(it.x, it.y))
        );
        assert!(
            game.shots()
                .all(|it| it.velocity == (0, 0) || it.x < boss.x)
        );
        assert!(game.orc_axes().all(|it| !is_inside_island(it.x, it.y)));
    }

    /// Presses after each of these pauses, and answers any offer.
    pub fn press_after(&mut self, pauses: &[u32], answer: Action) {
        for &pause in pauses {
            (0..pause).all(|_| self.apply(Action::Wait));
            self.apply(Action::Dash);
            if self.game.status() == Status::Down {
                assert!(self.apply(answer));
            }
        }
    }

    /// Wins the level from here if the solver can. If the game goes on, runs on until he loses.
    pub fn finish(&mut self) {
        for action in hero::solve(&self.game).unwrap_or_default() {
            assert!(self.apply(action));
        }
        let pauses = Vec::from_iter((0..600).map(|index| 16 + index % 23));
        self.press_after(&pauses, Action::Resurrect);
        assert!(self.game.outcome().is_some(), "stuck at {}", self.location);
    }
}
