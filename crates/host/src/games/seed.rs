//! The seed that a player asks for.

use tricade_core::Seed;

/// What the player asked for as a seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeedChoice {
    /// Nothing: every game gets a new one.
    #[default]
    Fresh,
    /// The word `daily`: the UTC date, as the number YYYYMMDD.
    Daily,
    /// A number, or any other text.
    Chosen(Seed),
}

impl From<&str> for SeedChoice {
    fn from(text: &str) -> Self {
        match text.trim() {
            "" => Self::Fresh,
            word if word.eq_ignore_ascii_case("daily") => Self::Daily,
            text => Self::Chosen(Seed::from(text)),
        }
    }
}
