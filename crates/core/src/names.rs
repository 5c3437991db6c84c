//! Named things and actions, as text and back.

use std::fmt::{self, Display};
use std::str::FromStr;

use thiserror::Error;

use crate::escape::{self, Difficulty, Door, Object, Theme};
use crate::hero::{self, Attack, Helmet, Level, OrcKind, Weapon, World};
use crate::matching::{self, Ball, Mode};
use crate::{GameAction, GameKind, Grade, Rules};

/// More choices than this are not all listed in an error.
const MAX_LISTED: usize = 24;

/// The text names nothing of its kind.
///
/// Whatever has a name parses from that name and from what it prints as, whatever the letter case
/// and the spaces. So does every game's `Action`.
///
/// ```
/// use tricade_core::hero::{Action, Weapon, World};
///
/// assert_eq!("Tropics".parse(), Ok(World::Tropics));
/// assert_eq!("equip bow".parse(), Ok(Action::Equip(Weapon::Bow)));
/// assert_eq!(
///     "hrad".parse::<tricade_core::Grade>().unwrap_err().to_string(),
///     r#"there is no grade "hrad"; choose from easy, medium, hard"#
/// );
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("there is no {noun} {text:?}; choose from {choices}")]
pub struct UnknownName {
    noun: &'static str,
    text: String,
    choices: String,
}

fn find<T: Copy + Display>(
    noun: &'static str,
    text: &str,
    all: impl IntoIterator<Item = T>,
    name: fn(T) -> String,
) -> Result<T, UnknownName> {
    let typed: String = Vec::from_iter(text.split_whitespace()).join(" ");
    let mut names: Vec<String> = Vec::new();
    for item in all {
        let spellings: [String; 2] = [name(item), item.to_string()];
        if spellings.iter().any(|it| it.eq_ignore_ascii_case(&typed)) {
            return Ok(item);
        }
        names.push(name(item));
    }
    if names.len() > MAX_LISTED {
        names.splice(MAX_LISTED.., ["and so on".into()]);
    }
    Err(UnknownName {
        noun,
        text: text.into(),
        choices: names.join(", "),
    })
}

macro_rules! parse_by_name {
    ($($named:ty, $noun:literal, $all:expr, $name:ident;)*) => {$(
        impl FromStr for $named {
            type Err = UnknownName;

            fn from_str(text: &str) -> Result<Self, UnknownName> {
                find($noun, text, $all.to_vec(), |item| item.$name().to_string())
            }
        }
    )*};
}

parse_by_name! {
    GameKind, "game", Self::ALL, name;
    Grade, "grade", Self::ALL, name;
    Rules, "version of the rules", every_version(), number;
    World, "world", Self::ALL, name;
    Level, "level", Self::ALL, number;
    Helmet, "helmet", Self::ALL, name;
    Weapon, "weapon", Self::ALL, name;
    OrcKind, "orc", Self::ALL, name;
    Attack, "attack", Self::ALL, name;
    Mode, "mode", Self::ALL, name;
    Ball, "end of a pole", Self::ALL, name;
    Difficulty, "difficulty", Self::ALL, name;
    Theme, "theme", Self::ALL, name;
    Object, "object", Self::ALL, name;
    Door, "door", [Self::Left, Self::Right], to_owned;
    hero::Action, "action", Vec::from_iter(Self::all()), to_owned;
    matching::Action, "action", Vec::from_iter(Self::all()), to_owned;
    escape::Action, "action", Vec::from_iter(Self::all()), to_owned;
}

fn every_version() -> Vec<Rules> {
    (1..).map_while(Rules::from_number).collect()
}

/// Its number.
impl Display for Rules {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(formatter)
    }
}

/// `wait`, `dash`, `resurrect`, `give up` or `equip bow`.
impl Display for hero::Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match self {
            Self::Wait => "wait".into(),
            Self::Dash => "dash".into(),
            Self::Resurrect => "resurrect".into(),
            Self::GiveUp => "give up".into(),
            Self::Equip(weapon) => format!("equip {}", weapon.name()),
        })
    }
}

/// `wait`, `click 2`, `reveal`, `hint`, `mark 2 down` or `unmark 2`.
impl Display for matching::Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match *self {
            Self::Wait => "wait".into(),
            Self::Click(pole) => format!("click {pole}"),
            Self::Reveal => "reveal".into(),
            Self::Hint => "hint".into(),
            Self::Mark {
                pole,
                ball: Some(ball),
            } => format!("mark {pole} {ball}"),
            Self::Mark { pole, ball: None } => format!("unmark {pole}"),
        })
    }
}

/// `go left`, `hint`, `search clock`, `enter clock`, `try`, `turn 1 7` or `choose AMBER`.
impl Display for escape::Action {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(&match *self {
            Self::Go(door) => format!("go {door}"),
            Self::Hint => "hint".into(),
            Self::Search(object) => format!("search {}", object.name()),
            Self::Enter(object) => format!("enter {}", object.name()),
            Self::Try => "try".into(),
            Self::Turn(dial, digit) => format!("turn {} {digit}", dial as u8 + 1),
            Self::Choose(word) => format!("choose {word}"),
        })
    }
}

/// Its name.
impl Display for Difficulty {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
