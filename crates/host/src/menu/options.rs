//! What the player last chose for each game, and what the set-up page shows now.

use tricade_core::{GameKind, escape, hero, matching};

use super::{Intent, Purpose};
use crate::Setup;
use crate::args::SeedChoice;

#[derive(Clone, Debug)]
pub struct Options {
    /// One for each game.
    setups: [Setup; 3],
    shown: GameKind,
    /// As it was typed. Blank for a fresh one.
    pub seed: String,
}

impl Options {
    pub(super) fn new(hero: hero::Options) -> Self {
        let setups: [Setup; 3] = [
            Setup::Hero(hero),
            Setup::Matching(matching::Options::default()),
            Setup::Escape(escape::Options::default()),
        ];
        Self {
            setups,
            shown: GameKind::Hero,
            seed: String::new(),
        }
    }

    /// The set-up on the page.
    pub fn setup(&self) -> Setup {
        self.of(self.shown)
    }

    pub fn of(&self, kind: GameKind) -> Setup {
        let setup: Option<Setup> = self.setups.into_iter().find(|setup| setup.kind() == kind);
        setup.expect("there is a set-up for every game")
    }

    pub fn seed_choice(&self) -> SeedChoice {
        SeedChoice::from(self.seed.as_str())
    }

    /// The ways to choose a seed.
    pub fn seed_offers(&self) -> [SeedOffer<'_>; 3] {
        let choice: SeedChoice = self.seed_choice();
        let is_typed: bool = matches!(choice, SeedChoice::Chosen(_));
        [
            SeedOffer {
                label: "Random",
                about: "A new game every time.",
                is_chosen: choice == SeedChoice::Fresh,
                intent: Intent::ChooseSeed(String::new()),
            },
            SeedOffer {
                label: "Daily",
                about: "The same game for everyone today.",
                is_chosen: choice == SeedChoice::Daily,
                intent: Intent::ChooseSeed("daily".to_owned()),
            },
            SeedOffer {
                label: if is_typed { &self.seed } else { "Type…" },
                about: "A number or any text, to play the same game as a friend.",
                is_chosen: is_typed,
                intent: Intent::Prompt(Purpose::Seed),
            },
        ]
    }

    pub(super) fn show(&mut self, setup: Setup) {
        self.shown = setup.kind();
        for old in &mut self.setups {
            if old.kind() == setup.kind() {
                *old = setup;
            }
        }
    }
}

#[derive(Clone, Debug)]
pub struct SeedOffer<'a> {
    pub label: &'a str,
    pub about: &'static str,
    pub is_chosen: bool,
    pub intent: Intent,
}
