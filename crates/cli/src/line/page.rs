//! The renderer of host's pages for line mode: each node as a paragraph, or as a word to type.

use std::collections::HashSet;

use tricade_host::pages::{
    Arrangement, Emphasis, Frame, Mark, Node, Picture, Role, TextStyle, View,
};
use tricade_host::{text, words};
use unicode_width::UnicodeWidthStr;

use super::{Pages, controls};
use crate::output::wrap;

/// A longer word pushes its own description along, and not those of the other words.
const MAX_WORD_COLUMNS: usize = 20;
const LEGEND: &str = "A mark for each game: + won, x lost, . not played.";

/// Some lines that belong together.
pub type Paragraph = Vec<String>;

struct Printer<'p> {
    pages: &'p Pages,
    /// The sentences that the player has just been told, which need no repeating.
    said: &'p [&'p str],
    word_columns: usize,
    paragraphs: Vec<Paragraph>,
}

/// The top page in words, without the sentences that have just been `said`.
pub fn paragraphs(pages: &Pages, said: &[&str]) -> Vec<Paragraph> {
    let view: &View = pages.view();
    let tools: HashSet<&str> = (view.controls().flat_map(|row| &row.children))
        .map(|tool| tool.id.as_str())
        .collect();
    let rows = view.controls().filter(|it| !tools.contains(it.id.as_str()));
    let widths = rows.map(|node| typed(pages, node).width());
    let mut printer = Printer {
        pages,
        said,
        word_columns: widths
            .filter(|&it| it <= MAX_WORD_COLUMNS)
            .max()
            .unwrap_or(0),
        paragraphs: Vec::new(),
    };
    printer.say(&view.title);
    printer.nodes(&view.aside);
    printer.nodes(&view.body);
    let is_brief = |node: &Node| node.about.is_empty() && node.details().is_empty();
    let (brief, others): (Vec<Node>, Vec<Node>) =
        (view.actions.iter().cloned()).partition(|it| is_brief(it) && view.frame != Frame::Title);
    printer.nodes(&others);
    printer.invite(&brief);
    printer.paragraphs
}

impl Printer<'_> {
    fn say(&mut self, paragraph: &str) {
        if !paragraph.is_empty() && !self.said.contains(&paragraph) {
            self.paragraphs.push(wrap(paragraph, ""));
        }
    }

    fn nodes(&mut self, nodes: &[Node]) {
        let is_short_fact = |node: &Node| node.role == Role::Fact && node.notes.is_empty();
        for run in nodes.chunk_by(|a, b| is_short_fact(a) && is_short_fact(b)) {
            match &run[0].role {
                Role::Fact => {
                    self.say(&run.iter().map(sentences).collect::<Vec<String>>().join(" "))
                }
                Role::Text(TextStyle::Code) => self.paragraphs.push(vec![run[0].label.clone()]),
                Role::Text(_) | Role::Picture => self.say(&run[0].label),
                Role::Group(arrangement) => self.group(&run[0], *arrangement),
                Role::Field { .. } | Role::KeyCapture => {}
                _ if run[0].is_enabled => self.control(&run[0]),
                _ => {}
            }
        }
    }

    fn group(&mut self, group: &Node, arrangement: Arrangement) {
        let members: &[Node] = &group.children;
        if !group.label.is_empty() {
            self.say(&format!("{}:", group.label));
        }
        let has_headings: bool = members
            .first()
            .is_some_and(|it| matches!(it.role, Role::Text(_)));
        match arrangement {
            Arrangement::Grid(length) if has_headings => self.table(members, length),
            Arrangement::Steps => {
                let steps = (1..).zip(members);
                let step = |(number, step): (u32, &Node)| {
                    wrap(&format!("{number}. {}", step.label), "   ")
                };
                self.paragraphs.extend(steps.map(step));
            }
            // A map has many stops that are not reached yet, and all say the same.
            _ if matches!(group.picture, Some(Picture::Map(..))) => {
                let stops = members.iter().filter(|it| it.emphasis != Emphasis::Quiet);
                stops.for_each(|stop| self.control(stop));
            }
            Arrangement::List => members.chunks(1).for_each(|row| self.nodes(row)),
            _ => self.nodes(members),
        }
        let is_new = |note: &&String| !members.iter().any(|it| it.about == **note);
        group
            .notes
            .iter()
            .filter(is_new)
            .for_each(|note| self.say(note));
        // Every row has the same tools, so the first row's serve as examples.
        if let Some(row) = members
            .iter()
            .find(|it| it.is_control() && !it.children.is_empty())
        {
            let tools = (row.children.iter()).map(|it| format!("\"{}\"", typed(self.pages, it)));
            self.say(&format!(
                "Each also takes words like {}.",
                text::list(tools, "and")
            ));
        }
    }

    fn control(&mut self, node: &Node) {
        let word: String = typed(self.pages, node);
        let padding: String = " ".repeat(self.word_columns.saturating_sub(word.width()));
        let row = format!("  {word}{padding}  {}", sentences(node));
        (self.paragraphs).push(wrap(&row, &" ".repeat(self.word_columns + 4)));
    }

    fn table(&mut self, cells: &[Node], length: usize) {
        let cell = |node: &Node| {
            let marks = node.marks.iter().map(|mark| match mark {
                Mark::Lost => 'x',
                _ if mark.is_earned() => '+',
                _ => '.',
            });
            format!(
                "{:8}",
                format!("{:>2} {}", node.label, marks.collect::<String>())
            )
        };
        let row = |cells: &[Node]| {
            cells
                .iter()
                .map(cell)
                .collect::<String>()
                .trim_end()
                .to_owned()
        };
        self.paragraphs
            .push(cells.chunks(length).map(row).collect());
        if cells.iter().any(|cell| !cell.marks.is_empty()) {
            self.say(LEGEND);
        }
        if let Some(first) = cells.iter().find(|cell| cell.is_control()) {
            self.say(&format!(
                "\"{}\" opens {}.",
                typed(self.pages, first),
                first.about
            ));
        }
    }

    /// Says what to type next, with the actions that need no explaining.
    fn invite(&mut self, actions: &[Node]) {
        let view: &View = self.pages.view();
        let option = |node: &Node| match typed(self.pages, node) {
            word if words::fold(&word) == words::fold(&node.label) => format!("\"{word}\""),
            word => format!("\"{word}\" ({})", node.label),
        };
        let mut options: Vec<String> = actions
            .iter()
            .filter(|it| it.is_enabled)
            .map(option)
            .collect();
        match controls::waiting(view).map(|node| (node, &node.role)) {
            Some((_, Role::Field { text, .. })) => {
                if !text.is_empty() {
                    self.say(&format!("It reads {} now.", text::quoted(text)));
                }
                options.insert(0, "the text".into());
            }
            Some((node, _)) => {
                let name: &str = &node.label;
                options = vec![format!("the name of a key for {name}"), "\"back\"".into()];
            }
            None if view.frame == Frame::Title => {
                return self.say(
                    "Type one of these words, or \"help\" for more. Options may follow a game, as in \
                     \"hero --world tropics --level 2\".",
                );
            }
            None => {
                if view.controls().count() > options.len() + view.corner.len() {
                    options.insert(0, "one of these words".into());
                }
                options.extend((view.frame == Frame::Card).then(|| "\"back\"".into()));
            }
        }
        self.say(&format!("Type {}.", text::list(options, "or")));
    }
}

/// A control's word, and what must follow it.
fn typed(pages: &Pages, node: &Node) -> String {
    let word: String = controls::word(pages, node);
    match &node.role {
        Role::Slider { range, .. } => format!("{word} {}-{}", range.start(), range.end()),
        _ => word,
    }
}

/// Everything about a node: `Label: state. Note. What it does.`
fn sentences(node: &Node) -> String {
    let state: Option<&str> = match node.role {
        Role::Choice { is_chosen: true } => Some("chosen"),
        Role::Switch { is_on } => Some(if is_on { "on" } else { "off" }),
        _ => None,
    };
    let parts = (state.map(str::to_owned).into_iter().chain(node.details()))
        .chain(Some(node.about.clone()).filter(|it| !it.is_empty() && *it != node.label));
    let sentence = |(place, part): (usize, String)| {
        let stop: &str = if part.ends_with(['.', '!', '?']) {
            ""
        } else {
            "."
        };
        match place {
            0 => format!(": {part}{stop}"),
            _ => format!(" {}{stop}", text::capitalised(part)),
        }
    };
    let rest: String = parts.enumerate().map(sentence).collect();
    format!(
        "{}{}",
        node.label,
        if rest.is_empty() { "." } else { &rest }
    )
}
