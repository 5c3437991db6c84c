//! The word that stands for each control of a page, and what typing it does.

use tricade_host::games::narration::Refused;
use tricade_host::pages::{Frame, Node, Role, View};
use tricade_host::text::quoted;
use tricade_host::{Key, words};

use super::{Pages, menu};

/// What to type for a control. It is its id, unless that holds a player's text or the menu has it.
pub fn word(pages: &Pages, node: &Node) -> String {
    let is_over_title: bool = pages.playing().is_none() && pages.view().frame != Frame::Title;
    if node.id.contains(':') || (is_over_title && menu::has_word(&node.id)) {
        node.label.to_lowercase()
    } else {
        node.id.clone()
    }
}

/// The word and the id of each control that can be typed. During play the game's commands take over.
pub fn all(pages: &Pages) -> Vec<(String, String)> {
    let view: &View = pages.view();
    let is_typed = |node: &&Node| view.frame != Frame::Play || view.corner.contains(node);
    let controls = view.controls().filter(is_typed);
    (controls.map(|node| (word(pages, node), node.id.clone()))).collect()
}

/// The id of the control whose whole word starts the line, and the rest of the line.
pub fn named<'l>(pages: &Pages, line: &'l str) -> Option<(String, &'l str)> {
    let controls: Vec<(String, String)> = all(pages);
    splits(line).find_map(|(head, rest)| {
        let head: String = words::fold(head);
        let (_, id) = (controls.iter()).find(|(word, _)| words::fold(word) == head)?;
        Some((id.clone(), rest))
    })
}

/// Each way to cut a line in two between words, from the longest start to the shortest.
pub fn splits(line: &str) -> impl Iterator<Item = (&str, &str)> {
    // No name has more words, and a line may have thousands.
    const MAX_WORDS: usize = 40;
    let gaps = (line.match_indices(char::is_whitespace).map(|(at, _)| at))
        .filter(|&at| !line[..at].ends_with(char::is_whitespace));
    let ends: Vec<usize> = gaps.chain([line.len()]).take(MAX_WORDS).collect();
    (ends.into_iter().rev()).map(|at| (&line[..at], line[at..].trim_start()))
}

/// Presses a control, or gives it the value that was typed after its word.
pub fn work(pages: &mut Pages, id: &str, value: &str) -> Result<(), Refused> {
    let Some(node) = pages.view().node(id).cloned() else {
        return Ok(());
    };
    let (word, value): (String, &str) = (word(pages, &node), without_comment(value));
    match node.role {
        Role::Slider { range, .. } => {
            let number = words::plain(value)
                .trim_end_matches(['%', ' '])
                .parse::<u32>();
            let position: u32 = (number.ok().filter(|it| range.contains(it))).ok_or_else(|| {
                let (low, high) = range.into_inner();
                Refused(format!(
                    "\"{word}\" needs a number from {low} to {high}, as in \"{word} {high}\""
                ))
            })?;
            pages.slide(id, position);
        }
        Role::Switch { is_on } if !value.is_empty() => {
            if words::choose(value, "position", [("on", true), ("off", false)])? != is_on {
                pages.press(id);
            }
        }
        _ if value.is_empty() => _ = pages.press(id),
        _ => {
            let extra: String = quoted(value);
            return Err(Refused(format!(
                "\"{word}\" takes nothing after it, but got {extra}"
            )));
        }
    }
    Ok(())
}

/// The field or the key capture that takes the next line, if the page has one.
pub fn waiting(view: &View) -> Option<&Node> {
    let is_waiting = |node: &&Node| matches!(node.role, Role::Field { .. } | Role::KeyCapture);
    (view.controls().find(is_waiting)).filter(|_| view.frame != Frame::Play)
}

/// Gives a whole line to the control that is [`waiting`] for it.
pub fn fill(pages: &mut Pages, node: &Node, line: &str) -> Result<(), Refused> {
    if node.role == Role::KeyCapture {
        let key: Option<Key> = (words::fold(line) != "back")
            .then(|| line.parse())
            .transpose()?;
        pages.bind(&node.id, key);
        return Ok(());
    }
    pages.edit(&node.id, line);
    if let Some(id) = pages.view().primary().map(|it| it.id.clone()) {
        pages.press(&id);
    }
    Ok(())
}

/// The text before a word that starts with `#`.
pub fn without_comment(text: &str) -> &str {
    let starts_word = |&at: &usize| at == 0 || text[..at].ends_with(char::is_whitespace);
    let start: Option<usize> = text.match_indices('#').map(|it| it.0).find(starts_word);
    text[..start.unwrap_or(text.len())].trim_end()
}
