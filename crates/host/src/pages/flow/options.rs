//! What the player last chose for each game.

use tricade_core::GameKind;
use tricade_core::hero::Helmet;

use crate::progress::{Item, Profile};
use crate::{Settings, Setup};

#[derive(Clone, Debug)]
pub struct Options {
    /// One for each game.
    setups: [Setup; 3],
    /// The seed on the set-up page, as it was typed. It is blank for a fresh one.
    pub(in crate::pages) seed: String,
}

impl Options {
    /// The choices in the settings, but for a helmet that has not been bought.
    pub(super) fn new(settings: &Settings, profile: &Profile) -> Self {
        let helmet: Option<Helmet> =
            Some(settings.hero.helmet()).filter(|&helmet| profile.owns(Item::Helmet(helmet)));
        let setups: [Setup; 3] = [
            Setup::Hero(settings.hero.with_helmet(helmet.unwrap_or_default())),
            Setup::Matching(settings.matching),
            Setup::Escape(settings.escape),
        ];
        Self {
            setups,
            seed: String::new(),
        }
    }

    pub fn of(&self, kind: GameKind) -> Setup {
        let setup: Option<Setup> = self.setups.into_iter().find(|setup| setup.kind() == kind);
        setup.expect("there is a set-up for every game")
    }

    /// The helmet that the player has chosen, which the journey uses too.
    pub fn helmet(&self) -> Helmet {
        match self.of(GameKind::Hero) {
            Setup::Hero(options) => options.helmet(),
            Setup::Matching(_) | Setup::Escape(_) => Helmet::default(),
        }
    }

    /// Island Hero's set-up with another helmet.
    pub(in crate::pages) fn with_helmet(&self, helmet: Helmet) -> Setup {
        match self.of(GameKind::Hero) {
            Setup::Hero(options) => Setup::Hero(options.with_helmet(helmet)),
            puzzle => puzzle,
        }
    }

    pub(super) fn set(&mut self, setup: Setup) {
        for old in &mut self.setups {
            if old.kind() == setup.kind() {
                *old = setup;
            }
        }
    }
}
