//! The menu's words for what carries over: the day's games, the journey, the shop and races.

use std::marker::PhantomData;
use std::path::Path;

use tricade_core::GameKind;
use tricade_core::escape::EscapeGame;
use tricade_core::hero::{Helmet, HeroGame};
use tricade_core::matching::MatchingGame;
use tricade_host::args::parse_game;
use tricade_host::journey::{Stop, Track};
use tricade_host::menu::{Flow, Frontend, Intent, Medium, Page};
use tricade_host::play::{Show, Shows};
use tricade_host::progress::{Calendar, Challenge, Day, Item, Ownership};
use tricade_host::text::{count, quoted};
use tricade_host::{AnySession, Playable, Setup, Store, words};

use super::Reply;
use crate::commands::{profile, today};
use crate::output::{table, wrap};
use crate::start::UnknownChallenge;
use tricade_host::games::narration::Refused;

/// Line mode, as far as it needs host's flow: for the shop and the chosen helmet.
struct Unpictured;

struct NoShow<G>(PhantomData<G>);

impl<G: Playable> Show for NoShow<G> {
    type Game = G;

    fn new(_: &G) -> Self {
        Self(PhantomData)
    }

    fn event(&mut self, _: &G, _: &G::Event) {}

    fn is_busy(&self, _: &G) -> bool {
        false
    }
}

impl Shows for Unpictured {
    type Hero = NoShow<HeroGame>;
    type Matching = NoShow<MatchingGame>;
    type Escape = NoShow<EscapeGame>;
}

impl Frontend for Unpictured {
    type Widgets = ();

    const MEDIUM: Medium = Medium::Terminal;

    fn widgets(_: &Page) {}
}

pub fn take_on(challenge: &Challenge, store: &Store) -> Result<AnySession, UnknownChallenge> {
    let helmet: Helmet = match Flow::<Unpictured>::new(store.clone())
        .options()
        .of(GameKind::Hero)
    {
        Setup::Hero(options) => options.helmet(),
        Setup::Matching(_) | Setup::Escape(_) => Helmet::default(),
    };
    challenge.start(store, helmet).ok_or(UnknownChallenge)
}

fn play(challenge: &Challenge, store: &Store) -> Result<Reply, Refused> {
    Ok(Reply::Play(Box::new(take_on(challenge, store)?)))
}

/// `today [GAME] [DATE]`
pub(super) fn today(typed: &str, store: &Store) -> Result<Reply, Refused> {
    let (game, date) = typed.split_at(
        typed
            .find(|c: char| c.is_ascii_digit())
            .unwrap_or(typed.len()),
    );
    let day: Day = day(date, store)?;
    match game.trim() {
        "" => Ok(Reply::Print(today::lines(&today::on(day, store)?))),
        game => play(&Challenge::Daily(parse_game(game)?, day), store),
    }
}

/// `calendar [DATE]`
pub(super) fn calendar(typed: &str, store: &Store) -> Result<Reply, Refused> {
    let month = Calendar::new(day(typed, store)?, Day::today(store), &store.profile()?);
    let mut lines: Vec<String> = today::calendar_lines(&month);
    lines.push(format!("\"today {}\" shows a day gone by.", month.month));
    Ok(Reply::Print(lines))
}

fn day(typed: &str, store: &Store) -> Result<Day, Refused> {
    let now = Day::today(store);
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

/// `journey [GAME [NUMBER]]`
pub(super) fn journey(typed: &str, store: &Store) -> Result<Reply, Refused> {
    let mut words = typed.split_whitespace();
    let kind: GameKind = words.next().map_or(Ok(GameKind::Hero), parse_game)?;
    let track = Track::new(kind, &store.profile()?);
    let Some(number) = words.next() else {
        return Ok(Reply::Print(track_lines(&track)));
    };
    let place: Option<usize> = number
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1));
    match place.and_then(|place| track.stops.get(place)) {
        Some(stop) if stop.is_open => play(&stop.challenge, store),
        Some(stop) => Err(Refused(format!(
            "{} opens as you win the ones before it",
            stop.title
        ))),
        None => Err(Refused(format!(
            "{} is not a number from 1 to {}",
            quoted(number),
            track.stops.len()
        ))),
    }
}

fn track_lines(track: &Track) -> Vec<String> {
    let mut lines: Vec<String> = vec![format!("{}: {}", Track::name(track.kind), track.standing())];
    let open = (1..).zip(&track.stops).filter(|(_, stop)| stop.is_open);
    for (number, stop) in open {
        lines.extend(wrap(
            &format!("journey {} {number}: {}", track.kind.name(), describe(stop)),
            "    ",
        ));
    }
    lines.push(
        "More open as you win. Each game has its own: journey hero, matching or escape.".into(),
    );
    lines
}

fn describe(stop: &Stop) -> String {
    let marks: String = stop
        .earned
        .iter()
        .map(|&earned| if earned { '*' } else { '.' })
        .collect();
    let mut words = format!("[{marks}] {}. {}", stop.title, stop.about);
    let missing = stop
        .medals
        .iter()
        .zip(stop.earned)
        .filter(|(_, earned)| !earned);
    let missing: Vec<&str> = missing.map(|(medal, _)| medal.as_str()).collect();
    if !missing.is_empty() {
        words += &format!(" Medals to earn: {}.", missing.join("; "));
    }
    words.extend(stop.best.map(|best| format!(" Best: {best}.")));
    words
}

/// `shop [ITEM]`, which buys an item, or puts it on or takes it off once it is bought.
pub(super) fn shop(typed: &str, store: &Store) -> Result<Reply, Refused> {
    let mut flow = Flow::<Unpictured>::new(store.clone());
    let mut lines: Vec<String> = Vec::new();
    if !typed.is_empty() {
        if store.is_for_script() {
            return Err(Refused(
                "a script cannot change the profile; shop at a terminal".into(),
            ));
        }
        let item: Item = words::choose(typed, "item", Item::all().map(|item| (item.name(), item)))?;
        let is_for_sale: bool = flow.profile().ownership(item) == Ownership::Affordable;
        flow.choose(if is_for_sale {
            Intent::Buy(item)
        } else {
            Intent::Wear(item)
        });
        lines.extend(flow.take_notices().into_iter().map(|notice| notice.text));
    }
    let row = |item: Item| {
        let tag: String = profile::price_tag(item, flow.profile().ownership(item));
        [format!("  {}", item.name()), tag, item.about()]
    };
    lines.extend(table(&Item::all().map(row).collect::<Vec<_>>()));
    let bank: String = count(flow.profile().coins, "coin");
    lines.push(format!(
        "The bank has {bank}. \"shop NAME\" buys a thing, or wears one of yours."
    ));
    Ok(Reply::Print(lines))
}

/// `race FILE|CODE`
pub(super) fn race(typed: &str, store: &Store) -> Result<Reply, Refused> {
    if typed.is_empty() {
        return Err(Refused(
            "\"race\" needs a share code or a replay file after it".into(),
        ));
    }
    play(
        &Challenge::Race(store.read_shared(Path::new(typed))?.code()?),
        store,
    )
}
