//! The course editor: a draft, the tool in hand, and a judgement that follows every change.

mod stroke;
mod tool;

use tricade_core::hero::course::{
    Column, Draft, Edit, EditError, Judge, MAX_LOCATIONS, Piece, Verdict,
};
use tricade_core::hero::{Action, Course, HeroGame, World};
use tricade_core::share::SharedGame;
use tricade_core::{Game, Outcome, Replay};

use self::stroke::Stroke;
pub use self::tool::{TRAYS, Tool, Tray};
use crate::store::Store;

/// The ticks that the judge simulates in a frame. The solver's cost about twice as much as
/// the bots'. `benches/courses.rs` measures them.
const SOLVER_TICKS_PER_FRAME: u32 = 10_000;
const BOT_TICKS_PER_FRAME: u32 = 20_000;

const BLANK: &str = "########################F";
/// A try begins at least this far before the cursor, for a run-up.
const RUN_UP: u8 = 4;
/// The overview shows this many locations after the finish.
const OVERHANG: u8 = 4;

/// Does a frame's share of the judging, and says whether it is complete.
pub fn judge_for_a_frame(judge: &mut Judge) -> bool {
    judge.advance(match judge.verdict() {
        Verdict::Searching(_) => SOLVER_TICKS_PER_FRAME,
        Verdict::Winnable(_) | Verdict::Unsolved(_) => BOT_TICKS_PER_FRAME,
    })
}

/// The solver's win of a course, as its proof. It finishes the search if that is still going on.
pub fn solver_run(judge: &mut Judge) -> Option<SharedGame> {
    while matches!(judge.verdict(), Verdict::Searching(_)) {
        judge_for_a_frame(judge);
    }
    let Verdict::Winnable(plan) = judge.verdict() else {
        return None;
    };
    SharedGame::solved(judge.start().clone(), plan).ok()
}

pub struct Editor {
    store: Store,
    draft: Draft,
    /// The stored draft that this one was opened from, and this one's id once it has been changed.
    origin: Option<u64>,
    id: Option<u64>,
    /// The course as it was last kept.
    kept: Course,
    columns: Vec<Column>,
    judge: Judge,
    is_won_by_author: bool,
    solver_path: Trail,
    last_try: Option<Trail>,
    tool: Tool,
    cursor: u8,
    try_start: u8,
    stroke: Option<Stroke>,
}

/// Where the hero went in a run.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Trail {
    /// His feet at each tick, in the game's units.
    pub points: Vec<(i32, i32)>,
    pub ends_in_death: bool,
}

impl Trail {
    fn of(mut game: HeroGame, actions: impl IntoIterator<Item = Action>) -> Self {
        let feet = |game: &HeroGame| (game.hero().x, game.hero().y);
        let mut points: Vec<(i32, i32)> = vec![feet(&game)];
        for action in actions {
            points.extend(game.apply(action).ok().map(|_| feet(&game)));
        }
        let ends_in_death: bool = game.eliminated_by().is_some();
        Self {
            points,
            ends_in_death,
        }
    }
}

impl Editor {
    /// A short stretch of plain island with a finish.
    pub fn blank() -> Course {
        BLANK.parse().expect("it is a course")
    }

    /// Nothing is kept until the course is changed. It then replaces the draft `origin`.
    pub fn new(store: &Store, course: &Course, origin: Option<u64>) -> Self {
        let draft = Draft::new(course);
        let mut editor = Self {
            store: store.clone(),
            origin,
            id: None,
            kept: draft.course().clone(),
            columns: draft.course().columns(),
            judge: Judge::new(&draft.course().game()),
            is_won_by_author: store.best_course_score(draft.course()).is_some(),
            solver_path: Trail::default(),
            last_try: None,
            tool: TRAYS[0].tools[0],
            cursor: RUN_UP,
            try_start: 0,
            stroke: None,
            draft,
        };
        editor.advance();
        editor
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn course(&self) -> &Course {
        self.draft.course()
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// The course's game, before its first action.
    pub fn game(&self) -> &HeroGame {
        self.judge.start()
    }

    pub fn world(&self) -> World {
        self.game().world()
    }

    pub fn judge(&self) -> &Judge {
        &self.judge
    }

    /// Whether the player has won the course as it stands, from its start.
    pub fn is_won_by_author(&self) -> bool {
        self.is_won_by_author
    }

    /// The solver's win, or else its way to the furthest place that it reached.
    pub fn solver_path(&self) -> &Trail {
        &self.solver_path
    }

    pub fn last_try(&self) -> Option<&Trail> {
        self.last_try.as_ref()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    /// The location that the keyboard works on, which is also the last one that was touched.
    pub fn cursor(&self) -> u8 {
        self.cursor
    }

    /// The last location that is worth showing: a little after the finish, or the last of all.
    pub fn last_shown(&self) -> u8 {
        let end: u8 = (self.game().finish()).map_or(MAX_LOCATIONS, |finish| finish + OVERHANG);
        end.max(self.cursor).min(MAX_LOCATIONS - 1)
    }

    /// The location on which a try from the cursor begins.
    pub fn try_start(&self) -> u8 {
        self.try_start
    }

    /// Whether a finger or a pointer is down, and has moved to another location.
    pub fn is_dragging(&self) -> bool {
        self.stroke.as_ref().is_some_and(Stroke::is_drag)
    }

    /// Does a frame's share of the judging.
    pub fn advance(&mut self) {
        judge_for_a_frame(&mut self.judge);
        if self.solver_path.points.is_empty() && !self.judge.best_actions().is_empty() {
            let actions = self.judge.best_actions().iter().copied();
            self.solver_path = Trail::of(self.game().clone(), actions);
        }
    }

    pub fn solver_run(&mut self) -> Option<SharedGame> {
        solver_run(&mut self.judge)
    }

    pub fn choose(&mut self, tool: Tool) {
        self.tool = tool;
    }

    pub fn move_cursor(&mut self, location: u8) {
        self.cursor = location.min(MAX_LOCATIONS - 1);
        self.try_start = self.game_to_try().location();
    }

    /// Begins a stroke at a location, or drags the one that has begun through every location to it.
    ///
    /// # Errors
    ///
    /// The tool was refused somewhere. The rest of the stroke stands.
    pub fn draw_to(&mut self, location: u8) -> Result<(), EditError> {
        let to: u8 = location.min(MAX_LOCATIONS - 1);
        let mut at: u8 = if self.stroke.is_some() {
            self.cursor
        } else {
            to
        };
        let stroke: &mut Stroke = self.stroke.get_or_insert_with(|| Stroke::new(self.tool));
        let mut result: Result<(), EditError> = stroke.touch(&mut self.draft, at);
        while at != to {
            at = if at < to { at + 1 } else { at - 1 };
            result = result.and(stroke.touch(&mut self.draft, at));
        }
        self.cursor = to;
        self.follow_draft();
        result
    }

    /// Ends the stroke, if there is one, and keeps the draft.
    ///
    /// # Errors
    ///
    /// The stroke was a tap that adjusts a piece, and that was refused.
    pub fn lift(&mut self) -> Result<(), EditError> {
        let result = (self.stroke.take()).map_or(Ok(()), |stroke| stroke.end(&mut self.draft));
        self.end_step();
        result
    }

    /// Makes one change as a step of its own.
    ///
    /// # Errors
    ///
    /// The change was refused.
    pub fn edit(&mut self, edit: Edit) -> Result<(), EditError> {
        self.draft.edit(edit)?;
        self.end_step();
        Ok(())
    }

    /// The same for a change of its header.
    pub fn replace(&mut self, course: &Course) {
        self.draft.replace(course);
        self.end_step();
    }

    pub fn undo(&mut self) {
        self.travel(Draft::undo);
    }

    pub fn redo(&mut self) {
        self.travel(Draft::redo);
    }

    pub fn game_to_try(&self) -> HeroGame {
        self.course().game_from(self.cursor.saturating_sub(RUN_UP))
    }

    /// Shows the trail of a try. A win from the very start is kept, as the author's proof.
    pub fn note_try(&mut self, replay: Replay, is_assisted: bool) {
        if let Ok(playback) = replay.playback::<HeroGame>() {
            let start: HeroGame = playback.game().clone();
            let actions = playback.map_while(Result::ok).map(|(action, _)| action);
            self.last_try = Some(Trail::of(start, actions));
        }
        if replay.is_from_start()
            && let Ok(run) = SharedGame::new(replay, is_assisted)
            && run.end().outcome() == Some(Outcome::Won)
        {
            self.store.offer_course_run(&run);
            self.is_won_by_author = true;
        }
    }

    /// Puts the cursor on the change, which may be far out of sight.
    fn travel(&mut self, step: fn(&mut Draft) -> bool) {
        let before: Vec<Column> = self.columns.clone();
        self.stroke = None;
        step(&mut self.draft);
        self.end_step();
        let is_changed = |&at: &u8| {
            let (old, new): (Column, Column) =
                (before[usize::from(at)], self.columns[usize::from(at)]);
            old != new && !(old.piece == Piece::Gap && new.piece == Piece::Gap)
        };
        if let Some(location) = (0..MAX_LOCATIONS).find(is_changed) {
            self.move_cursor(location);
        }
    }

    fn end_step(&mut self) {
        self.draft.end_step();
        self.follow_draft();
        if self.kept != *self.course() {
            self.kept = self.course().clone();
            match self.id {
                Some(id) => self.store.update_draft(id, &self.kept),
                None => self.id = Some(self.store.start_draft(&self.kept, self.origin)),
            }
        }
    }

    fn follow_draft(&mut self) {
        if self.game().course() != Some(self.draft.course()) {
            self.columns = self.course().columns();
            self.judge = Judge::new(&self.course().game());
            self.solver_path = Trail::default();
            self.is_won_by_author = self.store.best_course_score(self.course()).is_some();
        }
        self.move_cursor(self.cursor);
    }
}
