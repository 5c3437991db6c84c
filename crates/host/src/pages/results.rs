//! How the game ended, what it earned, and where to go from here.

use tricade_core::{GameKind, Grade, Outcome, Replay, escape, matching};

use super::courses::PlacedCourse;
use super::ending::Ending;
use super::prelude::*;
use super::set_up::SetUp;
use super::{pause, play, records, share};
use crate::args::SeedChoice;
use crate::games::narration::command::Command;
use crate::journey::LEVELS;
use crate::play::{Awards, Postcard, Results, Score};
use crate::progress::Challenge;
use crate::{Playable, Session, Setup, Store};

/// More would hide too much of the scene.
const MAX_NEWS: usize = 3;
/// A player who has banked this many coins knows what the bank is.
const BANK_EXPLAINED_BELOW: u64 = 300;

pub(super) struct ResultsPage {
    results: Results,
    setup: Setup,
    challenge: Option<Challenge>,
    has_next_level: bool,
    course: Option<PlacedCourse>,
    replay: Replay,
    /// A game that a code cannot hold has none.
    postcard: Option<Postcard>,
    advises_backup: bool,
}

pub(super) enum Message {
    Game(GameCommand),
    Follow(Link),
    NewGame,
    TryMode(Setup),
    Ending,
    Share(String),
    Replay,
    EditCourse,
    BackUp,
}

impl ResultsPage {
    pub(super) fn of<G: Playable>(session: &Session<G>, store: &Store) -> Self {
        Self {
            results: Results::of(session),
            setup: Setup::of(&session.game().clone().into()),
            challenge: session.challenge().cloned(),
            course: (session.game().as_hero()).and_then(|game| PlacedCourse::of(game, store)),
            has_next_level: session.has_next_level(),
            replay: session.replay(),
            postcard: Postcard::of(session, store).ok(),
            advises_backup: store.take_backup_advice(),
        }
    }

    fn is_won(&self) -> bool {
        self.results.outcome == Outcome::Won
    }

    /// The stars, the medals and the sums of the game.
    fn earnings(&self) -> Vec<Node> {
        let stars: Option<Node> = self.results.stars.map(|stars| {
            Node::fact("Stars").marks((0..Score::MAX_STARS).map(|star| Mark::Star {
                is_earned: star < stars,
            }))
        });
        let awards: Option<&Awards> = self.results.awards.as_ref();
        let medals = (awards.iter().flat_map(|it| &it.medals).enumerate()).map(|(place, medal)| {
            Node::fact(&medal.name).marks([Mark::Medal {
                place,
                is_earned: medal.is_held,
                is_new: medal.is_new,
            }])
        });
        let facts =
            (self.results.facts.iter()).map(|fact| Node::fact(fact.heading).value(&fact.value));
        let bank: Option<Node> = awards.filter(|it| it.paid != 0).map(|awards| {
            let sum = format!("{:+}, now {}", awards.paid, awards.bank);
            Node::fact("Bank").value(sum).primary()
        });
        (stars.into_iter().chain(medals).chain(facts).chain(bank)).collect()
    }

    fn sentences(&self) -> Vec<Node> {
        let results: &Results = &self.results;
        let news = results.awards.iter().flat_map(|awards| &awards.news);
        let mut sentences: Vec<Node> = news.take(MAX_NEWS).map(Node::body).collect();
        // The scene tells of a rescue, so news takes the story's place and hides less of it.
        if sentences.is_empty() || !self.is_won() || results.kind != GameKind::Hero {
            sentences.insert(0, Node::body(&results.story));
        }
        if let Some(advice) = &results.advice {
            sentences.insert(1, Node::body(advice).primary());
        }
        let is_bank_new = |it: &Awards| it.paid > 0 && it.bank < BANK_EXPLAINED_BELOW;
        if results.kind == GameKind::Hero && results.awards.as_ref().is_some_and(is_bank_new) {
            let words: &str = "What a run gains goes to your bank, to spend in the shop.";
            sentences.push(Node::text(TextStyle::Note, words));
        }
        if self.is_won() && results.kind != GameKind::Hero && self.richer_mode().is_some() {
            let words: &str = "This mode pays no coins. Riddles and Mysteries do.";
            sentences.push(Node::text(TextStyle::Note, words));
        }
        if results.assists.any() {
            let assists = format!("Assisted by {}.", results.assists);
            sentences.push(Node::text(TextStyle::Note, assists));
        }
        sentences
    }

    fn record(&self) -> Node {
        let results: &Results = &self.results;
        let mut best: Node = Node::fact(&results.best_heading).value(&results.best);
        if results.is_new_best {
            best = best.primary().icon(Icon::Star);
        }
        let streak: Option<Node> = (results.streak).map(|wins| Node::fact("Streak").value(wins));
        let seed: Option<Node> =
            (self.course.is_none()).then(|| Node::fact("Seed").value(results.seed));
        Node::group(
            Arrangement::Row,
            [best].into_iter().chain(streak).chain(seed),
        )
    }

    /// Where a win leads.
    fn onward(&self) -> Option<(&'static str, Message)> {
        let map = Message::Follow(Link::Journey(self.results.kind));
        let has_freed: bool = (self.results.awards.as_ref()).is_some_and(|it| it.freed.is_some());
        match self.challenge.as_ref().filter(|_| self.is_won()) {
            None => (self.has_next_level)
                .then_some(("Next level", Message::Game(GameCommand::NextLevel))),
            Some(&Challenge::Level(index)) if index == LEVELS.len() - 1 => {
                Some(("The ending", Message::Ending))
            }
            Some(Challenge::Level(_)) if has_freed => Some(("The map", map)),
            // The map has the next rung's lesson.
            Some(Challenge::Rung(..)) => Some(("Next", map)),
            Some(&Challenge::Daily(_, day)) => {
                Some(("Today's three", Message::Follow(Link::Day(day))))
            }
            Some(challenge) => {
                (challenge.next()).map(|next| ("Next", Message::Follow(Link::Challenge(next))))
            }
        }
    }

    /// The page that the game was chosen on, unless the win already leads there.
    fn origin(&self) -> Option<(&'static str, Message)> {
        let (label, link): (&str, Link) = match self.challenge {
            _ if self.course.is_some() => ("Courses", Link::Courses),
            Some(Challenge::Level(_) | Challenge::Rung(..)) => {
                ("Map", Link::Journey(self.results.kind))
            }
            Some(Challenge::Daily(_, day)) => ("Today", Link::Day(day)),
            Some(Challenge::Race(_)) | None => {
                return Some((pause::set_up_label(self.results.kind), Message::NewGame));
            }
        };
        let is_onward = matches!(self.onward(), Some((_, Message::Follow(to))) if to == link);
        (!is_onward).then_some((label, Message::Follow(link)))
    }

    /// A game's plain mode leads on to the richer one, which a newcomer would not look for.
    fn richer_mode(&self) -> Option<(&'static str, Message)> {
        match self.setup {
            _ if self.challenge.is_some() || self.course.is_some() => None,
            Setup::Hero(_) => Some(("Journey", Message::Follow(Link::Journey(GameKind::Hero)))),
            Setup::Matching(options) if options.grade().is_none() => {
                let riddle = matching::Options::default().with_riddle(Grade::Easy);
                Some(("Try Riddle", Message::TryMode(Setup::Matching(riddle))))
            }
            Setup::Escape(options) if options.mystery().is_none() => {
                let mystery = escape::Options::default().with_mystery(Grade::Easy);
                Some(("Try Mystery", Message::TryMode(Setup::Escape(mystery))))
            }
            Setup::Matching(_) | Setup::Escape(_) => None,
        }
    }

    fn actions(&self, now: &Context, controls: &mut Controls<Message>) -> Vec<Node> {
        let mut button =
            |id: &str, (label, message): (&str, Message)| controls.button(id, label, message);
        let onward: Option<Node> =
            (self.onward()).map(|it| button("next", it).icon(Icon::Play).primary());
        let another = || Message::Game(GameCommand::Turn(Command::New(SeedChoice::Fresh)));
        let is_free_puzzle: bool = self.results.kind != GameKind::Hero && self.challenge.is_none();
        let again: (&str, Message) = match self.is_won() && onward.is_none() {
            true if is_free_puzzle => ("New puzzle", another()),
            true => ("Play again", Message::Game(GameCommand::Retry)),
            false => ("Retry", Message::Game(GameCommand::Retry)),
        };
        let mut retry: Node = button("retry", again).icon(Icon::Retry);
        let is_worked_out: bool = match self.setup {
            Setup::Hero(_) => false,
            Setup::Matching(options) => options.grade().is_some(),
            Setup::Escape(options) => options.mystery().is_some(),
        };
        let after_a_loss: [Option<Node>; 2] = [
            is_worked_out.then(|| {
                button(
                    "solution",
                    ("Solution", Message::Game(GameCommand::Solution)),
                )
                .icon(Icon::Help)
            }),
            is_free_puzzle.then(|| button("another", ("New puzzle", another())).icon(Icon::Star)),
        ];
        // Line mode has commands for both.
        let after_a_loss = (after_a_loss.into_iter().flatten())
            .filter(|_| !self.is_won() && now.medium != Medium::Lines);
        if onward.is_none() {
            retry = retry.primary();
        }
        if self.is_won() {
            // After a loss the corner's Try again has this key.
            retry = retry.shortcut('r');
        }
        let share = |card: &Postcard| ("Share", Message::Share(card.to_string()));
        let others: [Option<Node>; 6] = [
            self.richer_mode().map(|it| button("discover", it)),
            self.origin().map(|it| button("choose", it)),
            (self
                .course
                .as_ref()
                .filter(|_| now.medium == Medium::Window))
            .map(|course| button("edit", (course.edit_verb(), Message::EditCourse))),
            (self.postcard.as_ref()).map(|card| button("share", share(card))),
            (now.medium != Medium::Lines)
                .then(|| button("replay", ("Watch again", Message::Replay)).icon(Icon::Eye)),
            Some(button("menu", ("Menu", Message::Follow(Link::Title))).icon(Icon::Home)),
        ];
        let others = (others.into_iter().flatten()).map(|node| node.emphasis(Emphasis::Quiet));
        onward
            .into_iter()
            .chain([retry])
            .chain(after_a_loss)
            .chain(others)
            .collect()
    }
}

impl Page for ResultsPage {
    type Message = Message;

    const FOLLOWS_PLAY: bool = true;

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let (title, accent): (&str, Accent) = match self.results.outcome {
            Outcome::Won if self.results.is_outdone => ("Second place", Accent::Plain),
            Outcome::Won => ("Victory!", Accent::Good),
            Outcome::Lost => ("Game over", Accent::Danger),
        };
        View::new("results", Frame::Sheet, title)
            .accent(accent)
            .aside(self.earnings())
            .body(self.sentences())
            .body([self.record()])
            .body(
                self.advises_backup
                    .then(|| records::backup_advice(controls, Message::BackUp)),
            )
            .actions(self.actions(now, controls))
            .corner(play::corner(now, controls, Message::Game))
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        match message {
            Message::Game(command) => Step::Game(command),
            Message::Follow(link) => Step::Follow(link),
            Message::NewGame => Step::Game(GameCommand::SetUp),
            Message::TryMode(setup) => {
                app.remember(setup);
                Step::open(SetUp::new(setup.kind(), app))
            }
            Message::BackUp => {
                records::back_up(app);
                Step::Stay
            }
            Message::EditCourse => (self.course.as_ref()).map_or(Step::Stay, |it| it.edit(app)),
            Message::Ending => Step::open(Ending),
            Message::Share(message) => share::open(message, app),
            Message::Replay => Step::WatchReplay(Box::new(self.replay.clone())),
        }
    }

    fn back(&self) -> Step {
        Step::Game(GameCommand::Pause)
    }
}
