//! The words that work on every page outside a game. Most are short cuts through several pages.

use std::path::Path;

use clap::Parser;
use tricade_core::GameKind;
use tricade_host::args::{Play, parse_game};
use tricade_host::games::narration::{Answer, Refused};
use tricade_host::pages::Link;
use tricade_host::progress::{Challenge, Day};
use tricade_host::text::{self, quoted};
use tricade_host::{Store, words};

use super::Pages;
use super::controls::{self, without_comment};
use crate::commands::{profile, saves, today};
use crate::output::table;

/// Does what a word asks, given the rest of its line. The page that it leads to is printed after.
type Obey = fn(&mut Pages, &str, &mut Answer) -> Result<(), Refused>;

/// Each word, what may follow it, what `help` says of it, and what it does.
#[rustfmt::skip]
const WORDS: [(&str, &str, &str, Obey); 16] = [
    ("hero", "[OPTIONS]", "play Island Hero (short: 1); --help lists the options", |p, rest, a| play("hero", p, rest, a)),
    ("matching", "[OPTIONS]", "play Matching Code (short: 2)", |p, rest, a| play("matching", p, rest, a)),
    ("escape", "[OPTIONS]", "play Escape Room (short: 3)", |p, rest, a| play("escape", p, rest, a)),
    ("continue", "[N]", "resume the game played last, or unfinished game N", resume),
    ("unfinished", "", "list the unfinished games", |pages, _, _| Ok(pages.follow(Link::Unfinished)?)),
    ("today", "[GAME] [DATE]", "list a day's three games, or play one", day),
    ("calendar", "[DATE]", "show a month's results", calendar),
    ("journey", "[GAME [N]]", "list a game's open stops, or play one", journey),
    ("shop", "[ITEM]", "list the shop; buy an item, or put one on or off", shop),
    ("race", "FILE|CODE", "play a friend's game", race),
    ("load", "[NAME]", "go on from a save", load),
    ("saves", "", "list the saves", list_saves),
    ("profile", "", "show your bank, medals and streak", show_profile),
    ("menu", "", "go to the main menu, which has more words", |pages, _, _| Ok(pages.follow(Link::Title)?)),
    ("help", "", "list these words", help),
    ("quit", "", "leave", quit),
];

/// What the start of a line can name.
#[derive(Clone)]
enum Target {
    Word(Obey),
    /// A control of the top page, by its id.
    Control(String),
    /// A control of the title, by its id.
    Title(String),
}

/// A game and its options, typed as on the command line.
#[derive(Parser)]
#[command(no_binary_name = true, name = "")]
struct Typed {
    #[command(subcommand)]
    play: Play,
}

pub fn has_word(word: &str) -> bool {
    WORDS.iter().any(|row| row.0 == word)
}

/// Takes a line that starts with one of the words above, the page's or the `title`'s.
///
/// The start of a word is enough, if no other word starts that way.
pub fn obey(pages: &mut Pages, title: &[(String, String)], line: &str) -> Result<Answer, Refused> {
    let numbers = (1..=GameKind::ALL.len())
        .zip(WORDS)
        .map(|(n, row)| (n.to_string(), row.3));
    let own = (WORDS.iter().map(|row| (row.0.to_owned(), row.3))).chain(numbers);
    let on_page = controls::all(pages)
        .into_iter()
        .filter(|it| !title.contains(it));
    let mut targets: Vec<(String, Target)> =
        own.map(|(word, it)| (word, Target::Word(it))).collect();
    let others = (on_page.map(|(word, id)| (word, Target::Control(id))))
        .chain((title.iter().cloned()).map(|(word, id)| (word, Target::Title(id))));
    targets.extend(others.filter(|(word, _)| !has_word(word)));

    let mut answer = Answer::default();
    match choose(line, &targets)? {
        (Target::Word(obey), rest) => obey(pages, rest, &mut answer)?,
        (Target::Control(id), rest) => controls::work(pages, &id, rest)?,
        (Target::Title(id), rest) => enter(pages, &id, rest)?,
    }
    Ok(answer)
}

/// The target that the most words of a line name, and the rest of the line.
fn choose<'l, T: Clone>(line: &'l str, targets: &[(String, T)]) -> Result<(T, &'l str), Refused> {
    let mut error = Refused(String::new());
    for (head, rest) in controls::splits(line) {
        match words::choose(head, "choice", targets.iter().map(|(word, it)| (word, it))) {
            Ok(target) => return Ok((target.clone(), rest)),
            Err(miss) => error = miss.into(),
        }
    }
    Err(error)
}

/// Opens one of the title's pages, and works the control there that `rest` names, if it names one.
fn enter(pages: &mut Pages, id: &str, rest: &str) -> Result<(), Refused> {
    pages.follow(Link::Title)?;
    pages.press(id);
    if without_comment(rest).is_empty() {
        return Ok(());
    }
    let (id, value): (String, &str) = choose(rest, &controls::all(pages))?;
    controls::work(pages, &id, value)
}

fn play(game: &str, pages: &mut Pages, rest: &str, answer: &mut Answer) -> Result<(), Refused> {
    let options = without_comment(rest).split_whitespace();
    match Typed::try_parse_from([game].into_iter().chain(options)) {
        Ok(typed) => pages.start(typed.play.open(pages.store())?),
        Err(message) => answer.draw(message.to_string().lines().map(text::safe)),
    }
    Ok(())
}

fn resume(pages: &mut Pages, rest: &str, _: &mut Answer) -> Result<(), Refused> {
    let number: String = words::plain(without_comment(rest));
    if number.is_empty() {
        pages.resume(pages.store().continue_game()?);
        return Ok(());
    }
    pages.follow(Link::Unfinished)?;
    if pages.press(&format!("continue-{number}")) {
        return Ok(());
    }
    Err(Refused(format!(
        "there is no unfinished game {number}; \"unfinished\" lists them"
    )))
}

fn day(pages: &mut Pages, rest: &str, _: &mut Answer) -> Result<(), Refused> {
    let rest: String = words::plain(without_comment(rest));
    let (game, date) = rest.split_at(
        rest.find(|c: char| c.is_ascii_digit())
            .unwrap_or(rest.len()),
    );
    let day: Day = read_date(date, pages.store())?;
    Ok(pages.follow(match game.trim() {
        "" => Link::Day(day),
        game => Link::Challenge(Challenge::Daily(parse_game(game)?, day)),
    })?)
}

fn calendar(pages: &mut Pages, rest: &str, _: &mut Answer) -> Result<(), Refused> {
    Ok(pages.follow(Link::Month(read_date(
        without_comment(rest),
        pages.store(),
    )?))?)
}

fn read_date(typed: &str, store: &Store) -> Result<Day, Refused> {
    let now = store.today();
    if typed.is_empty() {
        return Ok(now);
    }
    match serde_json::from_value::<Day>(words::plain(typed).into()) {
        Ok(day) if day <= now => Ok(day),
        Ok(day) => Err(Refused(format!("{day} has not come yet"))),
        Err(_) => Err(Refused(format!(
            "{} is not a date such as {now}",
            quoted(typed)
        ))),
    }
}

fn journey(pages: &mut Pages, rest: &str, _: &mut Answer) -> Result<(), Refused> {
    let mut typed = without_comment(rest).split_whitespace();
    pages.follow(Link::Journey(
        typed.next().map_or(Ok(GameKind::Hero), parse_game)?,
    ))?;
    let Some(number) = typed.next() else {
        return Ok(());
    };
    let stop = format!("stop-{}", words::plain(number));
    let Some(title) = pages.view().node(&stop).map(|stop| stop.label.clone()) else {
        let stops: usize = pages.view().node("map").map_or(0, |map| map.children.len());
        return Err(Refused(format!(
            "{} is not a number from 1 to {stops}",
            quoted(number)
        )));
    };
    if pages.press(&stop) && pages.press("play") {
        return Ok(());
    }
    Err(Refused(format!(
        "{title} opens as you win the ones before it"
    )))
}

fn shop(pages: &mut Pages, rest: &str, _: &mut Answer) -> Result<(), Refused> {
    enter(pages, "shop", rest)?;
    // Naming the item is the answer to the question whether to buy it.
    pages.press("yes");
    Ok(())
}

fn race(pages: &mut Pages, rest: &str, _: &mut Answer) -> Result<(), Refused> {
    if rest.is_empty() {
        return Err(Refused(
            "\"race\" needs a share code or a replay file after it".into(),
        ));
    }
    let code: String = pages.store().read_shared(Path::new(rest))?.code()?;
    Ok(pages.follow(Link::Challenge(Challenge::Race(code)))?)
}

fn load(pages: &mut Pages, name: &str, _: &mut Answer) -> Result<(), Refused> {
    if name.is_empty() {
        return enter(pages, "load", "");
    }
    pages.resume(pages.store().load(name)?);
    Ok(())
}

fn list_saves(pages: &mut Pages, _: &str, answer: &mut Answer) -> Result<(), Refused> {
    answer.draw(saves::lines(&pages.store().saves()?));
    Ok(())
}

fn show_profile(pages: &mut Pages, _: &str, answer: &mut Answer) -> Result<(), Refused> {
    let store: &Store = pages.store();
    answer.draw(profile::lines(
        &store.profile()?,
        &today::on(store.today(), store)?,
    ));
    Ok(())
}

fn help(_: &mut Pages, _: &str, answer: &mut Answer) -> Result<(), Refused> {
    let rows = WORDS.map(|(word, rest, meaning, _)| [format!("  {word} {rest}"), meaning.into()]);
    answer.draw(table(&rows));
    answer.say("These work on every page. \"show\" prints the page again, and \"back\" closes it.");
    Ok(())
}

fn quit(pages: &mut Pages, _: &str, _: &mut Answer) -> Result<(), Refused> {
    pages.quit();
    Ok(())
}
