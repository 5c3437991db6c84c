//! The value of `--rules`.

use tricade_core::{GameKind, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesChoice {
    Newest,
    Version(Rules),
}

impl RulesChoice {
    pub fn of(self, game: GameKind) -> Rules {
        match self {
            Self::Newest => Rules::newest(game),
            Self::Version(rules) => rules,
        }
    }
}

/// Reads a version's number, or `newest`.
pub fn parse_rules(typed: &str) -> Result<RulesChoice, &'static str> {
    let version: Option<Rules> = typed.trim().parse().ok().and_then(Rules::from_number);
    match version {
        Some(rules) => Ok(RulesChoice::Version(rules)),
        None if typed.trim().eq_ignore_ascii_case("newest") => Ok(RulesChoice::Newest),
        None => Err("the rules are 1, 2 or newest"),
    }
}
