//! A month of days, with how each day's three games went.

use super::prelude::*;
use super::today;
use crate::progress::{Calendar, CalendarDay, Day};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// Every month has as many rows as the longest, so that the buttons under them stay in place.
const WEEKS: usize = 6;

/// The month that this day is in.
pub(super) struct Month(Day);

pub(super) enum Message {
    Day(Day),
    Month(Day),
}

impl Month {
    pub(super) const fn new(within: Day) -> Self {
        Self(within)
    }
}

impl Page for Month {
    type Message = Message;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let calendar = Calendar::new(self.0, now.today(), now.profile());
        let first: Day = calendar.month;
        let (earlier, later): (Day, Day) = (first.plus(-1), first.plus(first.days_in_month()));
        let headings = WEEKDAYS.into_iter().chain(vec![""; first.of_week()]);
        let cells = (headings.map(|name| Node::text(TextStyle::Note, name)))
            .chain((calendar.days.iter()).map(|day| cell(day, calendar.now, controls)))
            .chain(std::iter::repeat(Node::text(TextStyle::Note, "")))
            .take((1 + WEEKS) * WEEKDAYS.len());
        let days = Node::group(Arrangement::Grid(WEEKDAYS.len()), cells);
        View::new("calendar", Frame::Card, first.month_in_words())
            .body([days])
            // Line mode gives each mark in words.
            .body((now.medium != Medium::Lines).then(legend))
            // Later is there even in this month, so that the buttons never change places.
            .actions([
                (controls.button("earlier", "Earlier", Message::Month(earlier)))
                    .icon(Icon::Left)
                    .shortcut('e'),
                controls.button("today", "Today", Message::Day(calendar.now)),
                (controls.button("later", "Later", Message::Month(later)))
                    .icon(Icon::Right)
                    .shortcut('l')
                    .enabled(later <= calendar.now),
            ])
            .focus("today")
    }

    fn update(&mut self, message: Message, _: &mut App) -> Step {
        match message {
            Message::Day(day) => Step::Follow(Link::Day(day)),
            Message::Month(day) => {
                self.0 = day;
                Step::Stay
            }
        }
    }
}

fn legend() -> Node {
    let meanings: [(&str, Mark); 3] = [
        ("Won", Mark::Won),
        ("Lost", Mark::Lost),
        ("Not played", Mark::Unplayed),
    ];
    let entries = meanings.map(|(words, mark)| Node::fact(words).marks([mark]));
    Node::group(Arrangement::Row, entries)
}

fn cell(cell: &CalendarDay, today: Day, controls: &mut Controls<Message>) -> Node {
    let day: Day = cell.day;
    let node: Node = (controls.button(day, day.of_month(), Message::Day(day)))
        .about(day.in_words())
        .enabled(cell.is_open)
        .marks((cell.attempts.map(today::mark).into_iter()).filter(|_| cell.is_open));
    node.emphasis(if day == today {
        Emphasis::Primary
    } else {
        Emphasis::Quiet
    })
}
