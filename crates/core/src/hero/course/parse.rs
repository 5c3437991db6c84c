//! Reads a course's text, and holds every course to the language's limits.

use std::fmt::{self, Display};
use std::iter::Peekable;
use std::str::FromStr;
use std::sync::Arc;

use thiserror::Error;

use super::header::KEYS;
use super::{Course, Header, MAX_LOCATIONS, Mark};
use crate::hero::orc::MAX_ORCS;
use crate::hero::{Helmet, HeroGame, Weapon, World};

/// Keeps the land within the heights that a save can hold.
const MAX_STEPS: usize = 300;
const COMMENT: char = ';';

/// A place in a course's text. It prints as `line 2, column 4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// From 1.
    pub line: usize,
    /// In characters, from 1.
    pub column: usize,
}

/// Why text is not a course, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{position}: {mistake}")]
pub struct CourseError {
    position: Position,
    mistake: Mistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub(super) enum Mistake {
    #[error("{0:?} is not a mark of a course")]
    Unknown(char),
    #[error("a course must start on an island, # or c")]
    Start,
    #[error("a course has at most {MAX_LOCATIONS} locations before the arena")]
    TooLong,
    #[error("a course has at most {MAX_ORCS} orcs")]
    TooManyOrcs,
    #[error("a course has at most {MAX_STEPS} lines and marks that take no location")]
    TooManySteps,
    #[error("a course has only one finish")]
    SecondFinish,
    #[error("a line must have a mark")]
    EmptyLine,
    #[error("@ takes a number of ticks from 0 to 255, as in @40")]
    Timing,
    #[error("a chest names one weapon, as in !(bow), and a pair names two, as in &(bow, axe)")]
    Contents,
    #[error(
        "there is no such weapon; choose from {}",
        names(Weapon::ALL, Weapon::name)
    )]
    Weapon,
    #[error(
        "a chest with the {} needs the line \"helmet:\" with one of {}",
        .0.name(),
        names(&helmets_with(*.0), Helmet::name)
    )]
    WeaponOfOtherHelmet(Weapon),
    #[error("the header has no such line; choose from {}", KEYS.join(", "))]
    UnknownKey,
    #[error("the line \"{0}:\" must come before the first mark")]
    LateKey(&'static str),
    #[error("a course has only one line \"{0}:\"")]
    RepeatedKey(&'static str),
    #[error("the {0} has at most {1} characters")]
    LongName(&'static str, usize),
    #[error("the {0} cannot hold {1:?}")]
    Unprintable(&'static str, char),
    #[error("the {0} must be words with single spaces between them")]
    Spacing(&'static str),
    #[error(
        "there is no such world; choose from {}",
        names(World::ALL, World::name)
    )]
    World,
    #[error("a level is 1, 2 or 3")]
    Level,
    #[error(
        "there is no such helmet; choose from {}",
        names(Helmet::ALL, Helmet::name)
    )]
    Helmet,
}

fn names<T: Copy>(all: &[T], name: fn(T) -> &'static str) -> String {
    Vec::from_iter(all.iter().copied().map(name)).join(", ")
}

fn helmets_with(weapon: Weapon) -> Vec<Helmet> {
    let has_it = |helmet: &Helmet| helmet.weapons().contains(&weapon);
    Helmet::ALL.iter().copied().filter(has_it).collect()
}

impl CourseError {
    /// The line of the mistake, from 1.
    pub fn line(&self) -> usize {
        self.position.line
    }

    /// Its place in that line, in characters from 1.
    pub fn column(&self) -> usize {
        self.position.column
    }
}

/// The most of each thing that the marks so far can make, whatever the seed.
#[derive(Default)]
struct Tally {
    locations: u8,
    orcs: usize,
    steps: usize,
    finishes: u8,
}

impl Tally {
    fn add(&mut self, mark: Mark, helmet: Option<Helmet>) -> Result<(), Mistake> {
        if mark.is_place() && self.locations == 0 && !matches!(mark, Mark::Symbol(b'#' | b'c')) {
            return Err(Mistake::Start);
        }
        // A save has room for the four weapons of one helmet.
        let is_foreign = |weapon: &Weapon| helmet.is_none_or(|it| !it.weapons().contains(weapon));
        if let Some(weapon) = mark.weapons().into_iter().find(is_foreign) {
            return Err(Mistake::WeaponOfOtherHelmet(weapon));
        }
        self.locations += u8::from(mark.is_place());
        self.orcs += usize::from(mark.is_orc());
        self.finishes += u8::from(mark == Mark::FINISH);
        // A new line counts, because in Downhill it lowers the land.
        self.steps += usize::from(!mark.is_place());
        if self.locations > MAX_LOCATIONS {
            Err(Mistake::TooLong)
        } else if self.orcs > MAX_ORCS {
            Err(Mistake::TooManyOrcs)
        } else if self.steps > MAX_STEPS {
            Err(Mistake::TooManySteps)
        } else if self.finishes > 1 {
            Err(Mistake::SecondFinish)
        } else {
            Ok(())
        }
    }
}

/// Whether the parser could have made these, so that their text reads back as the same course.
pub(super) fn check(header: &Header, marks: &[Mark]) -> Result<(), Mistake> {
    header.check()?;
    let mut tally = Tally::default();
    for &mark in marks {
        tally.add(mark, header.helmet)?;
    }
    let mut lines = marks.split(|&mark| mark == Mark::NewLine);
    if tally.locations == 0 {
        Err(Mistake::Start)
    } else if lines.next() != Some(&[]) || lines.any(<[Mark]>::is_empty) {
        Err(Mistake::EmptyLine)
    } else {
        Ok(())
    }
}

#[derive(Default)]
struct Parser {
    header: Header,
    marks: Vec<Mark>,
    /// Where each of the marks was written.
    positions: Vec<Position>,
    tally: Tally,
}

impl Parser {
    fn read(text: &str) -> Result<Self, CourseError> {
        let mut parser = Self::default();
        let text: &str = text.strip_prefix('\u{feff}').unwrap_or(text);
        // A line may end in a line feed, a carriage return, or both.
        for (line, written) in (1..).zip(text.lines().flat_map(|line| line.split('\r'))) {
            let written: &str = written.split(COMMENT).next().unwrap_or_default();
            match header_line(written) {
                Some((key, value)) => parser.read_header_line(line, key, value)?,
                None => parser.read_marks(line, written)?,
            }
        }
        if parser.tally.locations == 0 {
            return Err(mistake_at(1, 1, Mistake::Start));
        }
        Ok(parser)
    }

    fn read_header_line(&mut self, line: usize, key: &str, value: &str) -> Result<(), CourseError> {
        let spaces = |text: &str| text.chars().take_while(|it| it.is_whitespace()).count();
        let at_key = |mistake: Mistake| mistake_at(line, spaces(key) + 1, mistake);
        let is_key = |known: &&str| known.eq_ignore_ascii_case(key.trim());
        let known: &'static str =
            (KEYS.into_iter().find(is_key)).ok_or(at_key(Mistake::UnknownKey))?;
        if !self.marks.is_empty() {
            return Err(at_key(Mistake::LateKey(known)));
        }
        let column: usize = key.chars().count() + spaces(value) + 2;
        (self.header.set(known, value)).map_err(|mistake| mistake_at(line, column, mistake))
    }

    fn read_marks(&mut self, line: usize, written: &str) -> Result<(), CourseError> {
        let mut characters = (1..).zip(written.chars()).peekable();
        let mut starts_line: bool = true;
        while let Some((column, symbol)) = characters.find(|(_, it)| !it.is_whitespace()) {
            let locate = |mistake: Mistake| mistake_at(line, column, mistake);
            let mark: Mark = read_mark(symbol, &mut characters).map_err(locate)?;
            for mark in starts_line
                .then_some(Mark::NewLine)
                .into_iter()
                .chain([mark])
            {
                self.tally.add(mark, self.header.helmet).map_err(locate)?;
                self.marks.push(mark);
                self.positions.push(Position { line, column });
            }
            starts_line = false;
        }
        Ok(())
    }
}

fn mistake_at(line: usize, column: usize, mistake: Mistake) -> CourseError {
    let position = Position { line, column };
    CourseError { position, mistake }
}

/// The two sides of a line such as `title: Up`. A colon is a mark too, as in `gg:#`, so the word
/// before it must have a letter that is not a mark.
fn header_line(written: &str) -> Option<(&str, &str)> {
    let (key, value): (&str, &str) = written.split_once(':')?;
    let word: &str = key.trim();
    let is_word: bool = word.len() > 2 && word.chars().all(|it| it.is_ascii_alphabetic());
    (is_word && word.chars().any(|it| Mark::from_symbol(it).is_none())).then_some((key, value))
}

fn read_mark(
    symbol: char,
    rest: &mut Peekable<impl Iterator<Item = (usize, char)>>,
) -> Result<Mark, Mistake> {
    let mut take_while = |is_wanted: fn(char) -> bool| -> String {
        std::iter::from_fn(|| rest.next_if(|&(_, it)| is_wanted(it)).map(|(_, it)| it)).collect()
    };
    take_while(char::is_whitespace);
    if symbol == '@' {
        let digits: String = take_while(|it| it.is_ascii_digit());
        return digits.parse().map(Mark::Timing).or(Err(Mistake::Timing));
    }
    if !matches!(symbol, '!' | '&') || take_while(|it| it == '(').is_empty() {
        return Mark::from_symbol(symbol).ok_or(Mistake::Unknown(symbol));
    }
    let contents: String = take_while(|it| it != ')');
    rest.next().ok_or(Mistake::Contents)?;
    let words = contents.split(|it: char| it == ',' || it.is_whitespace());
    let weapons: Vec<Weapon> = (words.filter(|word| !word.is_empty()))
        .map(|word| word.parse().or(Err(Mistake::Weapon)))
        .collect::<Result<_, _>>()?;
    match (symbol, &weapons[..]) {
        ('!', &[weapon]) => Ok(Mark::Chest(weapon)),
        ('&', &[high, low]) => Ok(Mark::ChestPair { high, low }),
        _ => Err(Mistake::Contents),
    }
}

impl FromStr for Course {
    type Err = CourseError;

    fn from_str(text: &str) -> Result<Self, CourseError> {
        let parser = Parser::read(text)?;
        Ok(Self {
            header: Arc::new(parser.header),
            marks: parser.marks.into(),
        })
    }
}

impl Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "line {}, column {}", self.line, self.column)
    }
}

impl Position {
    /// Where the mark that made a location of `game` stands in `text`, the text of its course.
    /// `None` if the location is past the last mark.
    pub fn of(location: u8, game: &HeroGame, text: &str) -> Option<Self> {
        let index: usize = game.course()?.mark_at(game, location)?;
        Parser::read(text).ok()?.positions.get(index).copied()
    }
}
