//! The editor in the flow: drawing on the land, and trying the course.

use std::collections::BTreeSet;

use tricade_core::hero::HeroGame;
use tricade_core::hero::course::{EditError, Verdict};

use super::{Flow, Frontend, Step, Tone};
use crate::pages::Frame;
use crate::pages::courses::EditorPage;
use crate::pages::play::{Play, Ready};
use crate::play::{Editor, Playing};
use crate::{PerGame, Session, text};

impl<F: Frontend> Flow<F> {
    /// The course that is being edited, even if a page or a try covers it.
    pub fn editor(&self) -> Option<&Editor> {
        self.app.editor.as_ref()
    }

    /// A finger or a pointer has come down on a location of the editor's land, or moved to one.
    pub fn draw_to(&mut self, location: u8) {
        if self.stack.top_mut().guard.admits_press() {
            self.use_editor(|editor| editor.draw_to(location));
        }
    }

    /// That finger or pointer has lifted.
    pub fn lift(&mut self) {
        self.use_editor(Editor::lift);
    }

    pub(super) fn open_editor(&mut self, editor: Editor) {
        self.leave_game();
        self.close_editor();
        self.stage.playing = None;
        self.app.editor = Some(editor);
        self.start_from(EditorPage::<false>);
    }

    /// Laying a page out is costly, so the bots rest in a frame whose view has changed. The solver
    /// does not, and its verdict on an edit usually shows in the very same frame.
    pub(super) fn advance_editor(&mut self, has_view_changed: bool) {
        let (Some(editor), None) = (&mut self.app.editor, &self.stage.playing) else {
            return;
        };
        if matches!(editor.judge().verdict(), Verdict::Searching(_)) {
            editor.advance();
            self.update_view();
        } else if !has_view_changed {
            editor.advance();
        }
    }

    pub(super) fn start_try(&mut self, game: HeroGame) {
        if let location @ 1.. = game.location() {
            let words = format!("From location {location}. The gear has Play from the start.");
            self.app.say(Tone::Plain, words);
        }
        let session: Session<HeroGame> = Session::rehearsal(&self.app.store, game);
        let learned: BTreeSet<String> = self.settings().lessons_learned.clone();
        self.stage.playing = Some(PerGame::Hero(Playing::new(session, false, learned)));
        self.start_from(Play);
        self.restyle_game();
    }

    /// Whether the game in play is a try of the editor's course.
    pub(super) fn is_trying(&self) -> bool {
        self.app.editor.is_some() && self.stage.playing.is_some()
    }

    /// A try has no pause menu, so it waits under a sign.
    pub(super) fn hold_try(&mut self) {
        self.take(Step::open(Ready));
    }

    pub(super) fn end_try(&mut self) {
        self.leave_game();
        if let (Some(editor), Some(PerGame::Hero(run))) =
            (&mut self.app.editor, self.stage.playing.take())
        {
            editor.note_try(run.session().replay(), run.session().assists().any());
            if let Some(cause) = run.game().eliminated_by() {
                self.app.say(Tone::Plain, text::hero::cause(cause));
            }
            self.start_from(EditorPage::<true>);
        }
    }

    /// Ends any stroke first, so that what it drew is kept.
    pub(super) fn close_editor(&mut self) {
        if let Some(mut editor) = self.app.editor.take() {
            editor.lift().ok();
        }
    }

    fn use_editor(&mut self, change: impl FnOnce(&mut Editor) -> Result<(), EditError>) {
        let Some(editor) = (self.app.editor.as_mut()).filter(|_| self.view.frame == Frame::Editor)
        else {
            return;
        };
        if let Err(refusal) = change(editor) {
            self.app.say(Tone::Refusal, refusal);
        }
    }
}
