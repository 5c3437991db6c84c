//! A day's three games.

use super::prelude::*;
use super::{share, shared};
use crate::games::{DailyGame, Today};
use crate::progress::{Attempt, Challenge, Day};
use crate::text;

pub(super) struct DayPage {
    /// A day from the calendar. Without one the page shows today, and turns over at midnight.
    past_day: Option<Day>,
}

pub(super) enum Message {
    Play(Challenge),
    Share(String),
    Calendar(Day),
    OpenCode,
}

impl DayPage {
    pub(super) fn new(day: Day, today: Day) -> Self {
        Self {
            past_day: Some(day).filter(|&day| day != today),
        }
    }
}

impl Page for DayPage {
    type Message = Message;

    const IS_LIVE: bool = true;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let day: Day = self.past_day.unwrap_or(now.today());
        let today = Today::new(day, now.today(), now.profile());
        let title: &str = if today.is_now {
            "Today's three"
        } else {
            "A day gone by"
        };
        let streak: Option<Node> = (today.streak > 0).then(|| {
            Node::fact("Streak")
                .value(text::count(today.streak, "day"))
                .primary()
        });
        let heading = [Node::text(TextStyle::Heading, day.in_words())];
        let games = today.games.iter().map(|game| row(game, controls));
        let games = Node::group(Arrangement::List, games);
        let share: Option<Node> = (today.done() > 0).then(|| {
            controls.button(
                "share",
                "Share the day",
                Message::Share(message(&today, now)),
            )
        });
        let next = today.games.iter().find(|game| !game.attempt.has_ended());
        View::new("today", Frame::Card, title)
            .body([
                Node::group(Arrangement::Row, heading.into_iter().chain(streak)),
                games,
            ])
            .body(today.is_now.then(|| next_three(now)))
            .actions(share)
            .actions([
                controls.button("calendar", "Calendar", Message::Calendar(day)),
                (controls.button("code", "Open a share code", Message::OpenCode))
                    .icon(Icon::Pencil),
            ])
            .focus(next.map_or("share", |game| game.setup.kind().name()))
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Play(challenge) => Step::Follow(Link::Challenge(challenge)),
            Message::Share(message) => share::open(message, app),
            Message::Calendar(day) => Step::open(super::calendar::Month::new(day)),
            Message::OpenCode => shared::ask_for_code(),
        }
    }
}

fn next_three(now: &Context) -> Node {
    let minutes: u64 = now.store.minutes_to_midnight();
    let parts = [(minutes / 60, "hour"), (minutes % 60, "minute")].into_iter();
    let parts = parts.filter(|&(number, _)| number > 0);
    let wait: String = text::list(parts.map(|(number, unit)| text::count(number, unit)), "and");
    let words = format!("The next three come at midnight, in {wait}.");
    Node::text(TextStyle::Note, words).id("next-three")
}

fn row(game: &DailyGame, controls: &mut Controls<Message>) -> Node {
    let kind = game.setup.kind();
    let row: Node = (controls.button(kind.name(), kind, Message::Play(game.challenge.clone())))
        .picture(Picture::Game(kind))
        .value(game.attempt.verb())
        .note(game.describe())
        .note(game.attempt);
    if game.attempt.has_ended() {
        row.marks([mark(game.attempt)])
    } else {
        row.primary()
    }
}

pub(super) const fn mark(attempt: Attempt) -> Mark {
    match attempt {
        Attempt::Ended { won: true, .. } => Mark::Won,
        Attempt::Ended { won: false, .. } => Mark::Lost,
        Attempt::Open | Attempt::Begun => Mark::Unplayed,
    }
}

/// The day's results and the streak, which give nothing of a puzzle away.
fn message(today: &Today, now: &Context) -> String {
    let mut lines: Vec<String> = vec![format!("Tricade, {}", today.day.in_words())];
    lines.extend(today.games.iter().map(|game| {
        let result: String = match game.attempt {
            Attempt::Open | Attempt::Begun => "Not finished".to_owned(),
            ended @ Attempt::Ended { .. } => ended.to_string(),
        };
        format!(
            "{} ({}): {result}",
            game.setup.kind(),
            game.setup.mode().name
        )
    }));
    // A past day has the streak that stood on that day.
    let streak: u32 = if today.is_now {
        today.streak
    } else {
        now.profile().streak_on(today.day)
    };
    lines.extend((streak > 0).then(|| format!("Streak: {}", text::count(streak, "day"))));
    lines.extend(now.store.platform().site());
    lines.join("\n")
}
