//! The parts that a page is made of. A node says what a thing is, and a frontend decides how it looks.

use std::fmt::{self, Display};
use std::ops::RangeInclusive;

use tricade_core::GameKind;
use tricade_core::hero::{Helmet, Weapon, World};

use super::Outline;
use crate::journey::Track;
use crate::play::Tool;
use crate::progress::Item;
use crate::{Setup, text};

/// A text, a control or a group of nodes. None of its strings holds a control code.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// Unique in its page, and the same for as long as the node means the same thing.
    ///
    /// In line mode the player types it, unless it has a colon, which sets off a player's own text.
    pub id: String,
    pub role: Role,
    /// The node's name, or the whole of a text.
    pub label: String,
    /// A short state that stands beside the label, such as a score or a price.
    pub value: Option<Value>,
    /// Smaller lines under the label.
    pub notes: Vec<String>,
    /// A sentence that explains a control. It may be empty, and a frontend may leave it out.
    pub about: String,
    pub emphasis: Emphasis,
    pub icon: Option<Icon>,
    pub picture: Option<Picture>,
    pub marks: Vec<Mark>,
    /// A lower-case letter that presses this node. For a row's tool, the row must have the focus.
    pub shortcut: Option<char>,
    /// A control that is not enabled keeps its place, and does nothing.
    pub is_enabled: bool,
    /// The members of a group, or the small tool buttons at the end of a list's row.
    pub children: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Role {
    Text(TextStyle),
    /// A name with a value, which cannot be pressed.
    Fact,
    /// Only its picture shows. Its label describes the picture.
    Picture,
    Button,
    /// A button that shows only its icon, where a frontend has icons.
    Tool,
    /// One of the alternatives in a group. If it asks for more first, its label ends in `…`.
    Choice {
        is_chosen: bool,
    },
    Switch {
        is_on: bool,
    },
    /// Takes a number through [`Flow::slide`](super::Flow::slide). A key moves it by `step`.
    Slider {
        position: u32,
        range: RangeInclusive<u32>,
        step: u32,
    },
    /// Reports each edit through [`Flow::edit`](super::Flow::edit). Enter presses the page's primary
    /// button. The text that a page opens with is selected, so that typing replaces it.
    Field {
        text: String,
        max_chars: usize,
    },
    /// Waits for the next key, which goes to [`Flow::bind`](super::Flow::bind).
    KeyCapture,
    /// Its label, if it has one, is a heading. Its notes stand under its members.
    Group(Arrangement),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextStyle {
    Heading,
    Body,
    /// Smaller and quieter than the body.
    Note,
    /// Text to copy, which may break at any character.
    Code,
    /// What stands in place of an empty list, under its icon.
    Placeholder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Column,
    /// Side by side, on more lines if they need them.
    Row,
    /// A column on a backing of its own.
    Panel,
    /// Wide rows, each with its picture, notes, value and tools.
    List,
    /// Numbered paragraphs.
    Steps,
    /// Choices, of which one is chosen.
    Choices,
    /// Cells of equal width, in rows of this length.
    Grid(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Normal,
    /// What the player most likely wants, or the best of what they have earned.
    Primary,
    Quiet,
    Good,
    /// Something is lost, or has gone wrong.
    Danger,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Text(String),
    Coins(u64),
    /// The name of a key, or of a gesture.
    Key(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    Play,
    Pause,
    Retry,
    Left,
    Right,
    Up,
    Down,
    Cross,
    Tick,
    Star,
    Gear,
    Folder,
    Save,
    Pencil,
    Bin,
    Flag,
    Home,
    Bot,
    Eye,
    Help,
    Erase,
    Undo,
    Redo,
    Keys,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Picture {
    /// The small badge of a game.
    Game(GameKind),
    /// The bot playing with these options.
    Demo(Setup),
    World(World),
    Helmet(Helmet),
    Weapon(Weapon),
    Item(Item),
    /// The journey's map. It lies under a group that has a choice for each of the track's stops.
    Map(Track, Helmet),
    /// How a node of a puzzle looks.
    Puzzle(Box<super::Face>),
    /// The end of the journey.
    Homecoming(Helmet),
    Course(Box<Outline>),
    /// One of the editor's tools.
    Tool(Tool, World),
}

/// A small sign on a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Star {
        is_earned: bool,
    },
    Medal {
        /// From 0 to 2.
        place: usize,
        is_earned: bool,
        is_new: bool,
    },
    Won,
    Lost,
    Unplayed,
}

impl Node {
    /// The flow gives an id to each node that has none.
    pub(super) fn new(role: Role, label: impl Display) -> Self {
        Self {
            id: String::new(),
            role,
            label: printable(label),
            value: None,
            notes: Vec::new(),
            about: String::new(),
            emphasis: Emphasis::Normal,
            icon: None,
            picture: None,
            marks: Vec::new(),
            shortcut: None,
            is_enabled: true,
            children: Vec::new(),
        }
    }

    pub(super) fn text(style: TextStyle, words: impl Display) -> Self {
        Self::new(Role::Text(style), words)
    }

    pub(super) fn body(words: impl Display) -> Self {
        Self::text(TextStyle::Body, words)
    }

    pub(super) fn placeholder(icon: Icon, words: &str) -> Self {
        Self::text(TextStyle::Placeholder, words).icon(icon)
    }

    pub(super) fn fact(name: impl Display) -> Self {
        Self::new(Role::Fact, name)
    }

    pub(super) fn image(picture: Picture, description: impl Display) -> Self {
        Self::new(Role::Picture, description).picture(picture)
    }

    pub(super) fn group(arrangement: Arrangement, members: impl IntoIterator<Item = Self>) -> Self {
        Self::new(Role::Group(arrangement), "").children(members)
    }

    pub(super) fn id(mut self, id: impl Display) -> Self {
        self.id = printable(id);
        self
    }

    pub(super) fn label(mut self, label: impl Display) -> Self {
        self.label = printable(label);
        self
    }

    pub(super) fn value(self, words: impl Display) -> Self {
        self.holding(Value::Text(printable(words)))
    }

    pub(super) fn holding(mut self, value: Value) -> Self {
        self.value = Some(value);
        self
    }

    /// Adds a note, unless it is empty.
    pub(super) fn note(mut self, note: impl Display) -> Self {
        self.notes
            .extend(Some(printable(note)).filter(|note| !note.is_empty()));
        self
    }

    pub(super) fn about(mut self, about: impl Display) -> Self {
        self.about = printable(about);
        self
    }

    pub(super) fn emphasis(mut self, emphasis: Emphasis) -> Self {
        self.emphasis = emphasis;
        self
    }

    pub(super) fn primary(self) -> Self {
        self.emphasis(Emphasis::Primary)
    }

    pub(super) fn icon(mut self, icon: Icon) -> Self {
        self.icon = Some(icon);
        self
    }

    pub(super) fn picture(mut self, picture: Picture) -> Self {
        self.picture = Some(picture);
        self
    }

    pub(super) fn marks(mut self, marks: impl IntoIterator<Item = Mark>) -> Self {
        self.marks.extend(marks);
        self
    }

    pub(super) fn shortcut(mut self, letter: char) -> Self {
        self.shortcut = Some(letter);
        self
    }

    pub(super) fn enabled(mut self, is_enabled: bool) -> Self {
        self.is_enabled = is_enabled;
        self
    }

    pub(super) fn children(mut self, children: impl IntoIterator<Item = Self>) -> Self {
        self.children.extend(children);
        self
    }

    /// Whether the player can do something with this node now.
    pub fn is_control(&self) -> bool {
        let is_passive: bool = matches!(
            self.role,
            Role::Text(_) | Role::Fact | Role::Picture | Role::Group(_)
        );
        self.is_enabled && !is_passive
    }

    /// This node and everything inside it, in reading order.
    pub fn descendants(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        let inside = self.children.iter().flat_map(Self::descendants);
        Box::new(std::iter::once(self).chain(inside))
    }

    /// The value, the marks and the notes in words, for a player who reads or listens.
    pub fn details(&self) -> Vec<String> {
        let value: Option<String> = self.value.as_ref().map(Value::to_string);
        let notes = self.notes.iter().cloned();
        let marks: Option<String> = Mark::in_words(&self.marks);
        value.into_iter().chain(marks).chain(notes).collect()
    }
}

impl Mark {
    fn in_words(marks: &[Self]) -> Option<String> {
        let earned: usize = marks.iter().filter(|mark| mark.is_earned()).count();
        Some(match marks {
            [] => return None,
            [Self::Medal { is_new: true, .. }] => "new medal".to_owned(),
            [Self::Medal { .. }] if earned == 1 => "medal earned".to_owned(),
            [Self::Medal { .. }] => "medal to earn".to_owned(),
            [Self::Medal { .. }, ..] => format!("{earned} of {} medals", marks.len()),
            [Self::Star { is_earned: true }] => "won".to_owned(),
            [Self::Star { .. }, ..] => format!("{earned} of {} stars", marks.len()),
            results => {
                let word = |mark: &Self| match mark {
                    Self::Won => "won",
                    Self::Lost => "lost",
                    _ => "not played",
                };
                results.iter().map(word).collect::<Vec<&str>>().join(", ")
            }
        })
    }

    pub const fn is_earned(self) -> bool {
        match self {
            Self::Star { is_earned } | Self::Medal { is_earned, .. } => is_earned,
            Self::Won => true,
            Self::Lost | Self::Unplayed => false,
        }
    }
}

impl Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(words) | Self::Key(words) => formatter.pad(words),
            Self::Coins(coins) => formatter.pad(&text::count(*coins, "coin")),
        }
    }
}

fn printable(words: impl Display) -> String {
    text::safe(&words.to_string())
}
