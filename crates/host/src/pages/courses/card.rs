//! One course: its outline, its proof, the judge's estimate, and what can be done with it.

use tricade_core::hero::course::{Judge, Verdict};
use tricade_core::hero::{Course, HeroGame, Options};
use tricade_core::share::SharedGame;
use tricade_core::{GameKind, Seed};

use super::placed::{PlacedCourse, Source};
use super::sharing;
use crate::pages::Outline;
use crate::pages::prelude::*;
use crate::play::{judge_for_a_frame, solver_run};
use crate::progress::Challenge;
use crate::store::CourseFile;
use crate::{Session, text};

pub(in crate::pages) struct Card {
    placed: PlacedCourse,
    judge: Judge,
    outline: Outline,
    /// The player's own best win.
    best: Option<SharedGame>,
}

pub(in crate::pages) enum Message {
    Play,
    Race,
    Watch,
    Share,
    Edit,
}

impl Card {
    pub(super) fn new(PlacedCourse { course, source }: PlacedCourse) -> Self {
        let course: Course = course.pinned(Options::default(), Seed::default());
        Self {
            judge: Judge::new(&course.game()),
            outline: Outline::of(&course),
            best: None,
            placed: PlacedCourse { course, source },
        }
    }

    /// Keeps a course that came in a code, and makes its card. `None` if the code has no course.
    pub(in crate::pages) fn receive(run: &SharedGame, app: &App) -> Option<Self> {
        Some(Self::new(app.store.keep_received(run)?.into()))
    }

    pub(in crate::pages) fn of_file(file: CourseFile, app: &App) -> Self {
        let received: Option<Self> = file.run.and_then(|run| Self::receive(&run, app));
        let (course, source): (Course, Source) = (file.course, Source::File);
        received.unwrap_or_else(|| Self::new(PlacedCourse { course, source }))
    }

    /// The run that came with the course, or else the solver's.
    fn rival(&mut self) -> Option<SharedGame> {
        match &self.placed.source {
            Source::Received(_, run) => Some(SharedGame::clone(run)),
            _ => solver_run(&mut self.judge),
        }
    }

    fn has_rival(&self) -> bool {
        matches!(self.placed.source, Source::Received(..))
            || matches!(self.judge.verdict(), Verdict::Winnable(_))
    }

    fn judgement(&self) -> Vec<Node> {
        let proof: Node = match (&self.placed.source, &self.best) {
            (Source::Received(_, run), _) => {
                let proof: String = text::course::proof(run);
                Node::body(format_args!("{proof}. Proved by replaying every move."))
            }
            (_, Some(_)) => Node::body("It can be won."),
            (_, None) => Node::body(text::course::verdict(&self.judge)),
        };
        let proof: Node = match self.has_rival() || self.best.is_some() {
            true => proof.icon(Icon::Tick).emphasis(Emphasis::Good),
            false => proof,
        };
        let estimate: Option<Node> = Some(text::course::estimate(&self.judge))
            .filter(|estimate| !estimate.is_empty())
            .map(|estimate| {
                let words = format!("{estimate} {}", text::course::mashing(&self.judge));
                Node::body(words.trim_end()).icon(Icon::Bot).id("estimate")
            });
        let best: Option<Node> = (self.best.as_ref().and_then(SharedGame::score)).map(|score| {
            let time: String = text::course::time(score);
            Node::body(format_args!("Your best: {time}"))
                .icon(Icon::Star)
                .id("best")
        });
        [proof.id("proof")]
            .into_iter()
            .chain(estimate)
            .chain(best)
            .collect()
    }
}

impl Page for Card {
    type Message = Message;

    const IS_LIVE: bool = true;

    fn refresh(&mut self, now: &Context) {
        self.best = now.store.best_course_run(&self.placed.course);
        // Line mode has no frames to spread the work over.
        while now.medium == Medium::Lines && !judge_for_a_frame(&mut self.judge) {}
    }

    fn advance(&mut self) {
        judge_for_a_frame(&mut self.judge);
    }

    fn view(&self, now: &Context, controls: &mut Controls<Message>) -> View {
        let mut outline: Outline = self.outline.clone();
        if !matches!(self.placed.source, Source::Received(..)) && self.best.is_none() {
            outline = outline.judged(&self.judge);
        }
        let length: String = match self.judge.start().finish() {
            Some(finish) => format!("{} to the finish", text::count(finish, "location")),
            None => "a full level, with the boss".to_owned(),
        };
        let about = format!("Island Hero in {}, {length}", self.judge.start().world());
        let picture: Option<Node> = (now.medium == Medium::Window).then(|| {
            Node::image(
                Picture::Course(Box::new(outline)),
                "The course from the side",
            )
        });
        let credit: String = text::capitalised(text::course::credit(&self.placed.course));
        let credit: Option<Node> = (!credit.is_empty()).then(|| Node::body(credit).id("credit"));
        let is_received: bool = matches!(self.placed.source, Source::Received(..));
        let mut button = |id: &str, label: &str, icon: Icon, message: Message| {
            controls.button(id, label, message).icon(icon)
        };
        let play: Node = button("play", "Play", Icon::Play, Message::Play).primary();
        let race: &str = if is_received {
            "Race the ghost"
        } else {
            "Race the computer"
        };
        let race: Node = button("race", race, Icon::Flag, Message::Race).enabled(self.has_rival());
        let watch: Option<Node> = (now.medium != Medium::Lines)
            .then(|| button("watch", "Watch", Icon::Eye, Message::Watch).enabled(self.has_rival()));
        let share: &str = if is_received && self.best.is_some() {
            "Send your run"
        } else {
            "Share"
        };
        let share: Node = button("share", share, Icon::Star, Message::Share);
        let edit: Option<Node> = (now.medium == Medium::Window)
            .then(|| button("edit", self.placed.edit_verb(), Icon::Pencil, Message::Edit));
        View::new(
            "course",
            Frame::Card,
            text::course::title(&self.placed.course),
        )
        .accent(Accent::Game(GameKind::Hero))
        .body(picture)
        .body(credit)
        .body([Node::text(TextStyle::Note, about)])
        .body(self.judgement())
        .actions(
            [play, race]
                .into_iter()
                .chain(watch)
                .chain([share])
                .chain(edit),
        )
    }

    fn update(&mut self, message: Message, app: &mut App) -> Step {
        let needs_rival: bool = matches!(message, Message::Race | Message::Watch | Message::Share);
        match (message, needs_rival.then(|| self.rival()).flatten()) {
            (Message::Play, _) => {
                let session: Session<HeroGame> =
                    Session::on_course(&app.store, &self.placed.course);
                Step::Resume(Box::new(session.into()))
            }
            (Message::Race, Some(rival)) => match app.or_say(rival.code()) {
                Some(code) => Step::Follow(Link::Challenge(Challenge::Race(code))),
                None => Step::Stay,
            },
            (Message::Watch, Some(rival)) => Step::WatchReplay(Box::new(rival.replay().clone())),
            (Message::Race | Message::Watch, None) => Step::Stay,
            (Message::Share, rival) => sharing::share(&self.placed.course, rival, app),
            (Message::Edit, _) => self.placed.edit(app),
        }
    }
}
