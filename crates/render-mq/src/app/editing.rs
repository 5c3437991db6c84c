//! The window's side of the course editor: drawing on the land, and its keys.

use macroquad::math::Vec2;
use tricade_host::pages::{self, Node};

use super::App;
use crate::input::{Input, Key, Report, Touch, TouchPhase};
use crate::kit::Canvas;
use crate::scene::hero::editor::EditorScene;
use crate::scene::{Frame, Role};
use crate::sound::Sound;

/// The ids of the editor's overview, and of the button that uses its tool at the cursor.
const CURSOR: &str = "cursor";
const USE_TOOL: &str = "use";

#[derive(Default)]
pub(super) struct Editing {
    scene: EditorScene,
    stroke: Option<Stroke>,
}

#[derive(Clone, Copy)]
struct Stroke {
    /// `None` for the mouse.
    finger: Option<u64>,
    /// In the scene's units.
    at: Vec2,
}

impl App {
    pub(super) fn is_editing(&self) -> bool {
        self.flow.view().frame == pages::Frame::Editor
    }

    /// Takes what is meant for the land, and says whether it has.
    pub(super) fn editor_report(&mut self, report: &Report) -> bool {
        let stroke: Option<Option<u64>> = self.editing.stroke.map(|it| it.finger);
        match (report, stroke) {
            (&Report::Click(pixel), _) => return self.begin_stroke(None, pixel),
            (&Report::Point(pixel), Some(None)) => self.draw_at(None, pixel),
            (&Report::Point(pixel), _) => {
                let at: Option<Vec2> = self.on_land(pixel);
                self.editing.scene.hover = at.map(|at| self.location_at(at));
                return false;
            }
            (Report::Release | Report::Left, Some(_)) => {
                self.end_stroke();
                return false;
            }
            (&Report::Touch(Touch { id, phase, at }), _) => match phase {
                TouchPhase::Started if stroke.is_none() => return self.begin_stroke(Some(id), at),
                _ if stroke != Some(Some(id)) => return stroke.is_some(),
                TouchPhase::Started | TouchPhase::Moved => self.draw_at(Some(id), at),
                TouchPhase::Ended | TouchPhase::Cancelled => self.end_stroke(),
            },
            (&Report::Scroll(rows), None) => self.flow.step_slider(CURSOR, rows),
            _ => return false,
        }
        true
    }

    /// On the overview, Enter uses the tool. A shortcut leaves the focus where it is, so that the
    /// arrows and Enter go on working on the land. It says whether the key was one of these.
    pub(super) fn editor_key(&mut self, input: Input) -> bool {
        let is_on_land: bool = self.flow.widgets().focus.as_deref() == Some(CURSOR);
        let id: Option<String> = match input {
            Input::Key(Key::Confirm) if is_on_land => Some(USE_TOOL.to_owned()),
            Input::Key(Key::Home | Key::End) => {
                self.flow.slide(
                    CURSOR,
                    if input == Input::Key(Key::Home) {
                        0
                    } else {
                        u32::MAX
                    },
                );
                return true;
            }
            Input::Char(letter) => {
                let is_it = |node: &&Node| node.shortcut == Some(letter.to_ascii_lowercase());
                self.flow
                    .view()
                    .controls()
                    .find(is_it)
                    .map(|node| node.id.clone())
            }
            _ => None,
        };
        let Some(id) = id else { return false };
        self.flow.widgets_mut().focus = Some(CURSOR.to_owned());
        if self.flow.press(&id) {
            self.cues.play(Sound::Select);
        }
        true
    }

    /// Returns whether the editor's land is the scene behind the page.
    pub(super) fn animate_editor(&mut self) -> bool {
        if !self.is_editing() {
            self.editing.stroke = None;
        }
        // The land may have moved under a finger that is still.
        if let Some(stroke) = self.editing.stroke {
            self.draw_stroke(stroke);
        }
        let Some(editor) = self.flow.editor() else {
            self.editing.scene = EditorScene::default();
            return false;
        };
        let frame: Frame = editor_frame(&self.screen);
        (self.editing.scene).animate(editor, self.editing.stroke.map(|it| it.at), &frame);
        self.flow.playing().is_none()
    }

    pub(super) fn draw_editor(&self, canvas: &mut Canvas) {
        if let Some(editor) = self.flow.editor() {
            self.editing
                .scene
                .draw(editor, canvas, &editor_frame(&self.screen));
        }
    }

    fn begin_stroke(&mut self, finger: Option<u64>, pixel: Vec2) -> bool {
        self.end_stroke();
        if self.on_land(pixel).is_none() {
            return false;
        }
        if self
            .flow
            .admits_tap(USE_TOOL, self.spot(self.screen.in_page_units(pixel)))
        {
            self.flow.widgets_mut().focus = Some(CURSOR.to_owned());
            self.editing.scene.hover = None;
            self.draw_at(finger, pixel);
        }
        true
    }

    fn draw_at(&mut self, finger: Option<u64>, pixel: Vec2) {
        let at: Vec2 = self.screen.in_scene_units(self.screen.in_page_units(pixel));
        self.draw_stroke(Stroke { finger, at });
    }

    fn draw_stroke(&mut self, stroke: Stroke) {
        let location: u8 = self.location_at(stroke.at);
        let is_new: bool = self.editing.stroke.replace(stroke).is_none();
        if is_new || self.flow.editor().is_some_and(|it| it.cursor() != location) {
            self.flow.draw_to(location);
            self.cues.play(Sound::Type);
            self.flow
                .editor()
                .inspect(|editor| self.editing.scene.hold(editor));
        }
    }

    fn end_stroke(&mut self) {
        if self.editing.stroke.take().is_some() {
            self.flow.lift();
        }
    }

    /// A point of the window in the scene's units, if it is on the land and under no control.
    fn on_land(&self, pixel: Vec2) -> Option<Vec2> {
        let (at, layout) = (self.screen.in_page_units(pixel), &self.screen.layout);
        (layout.stage.contains(at) && layout.target_at(at, 0.0).is_none())
            .then(|| self.screen.in_scene_units(at))
    }

    fn location_at(&self, at: Vec2) -> u8 {
        self.editing.scene.location(at, &editor_frame(&self.screen))
    }
}

fn editor_frame(screen: &super::Screen) -> Frame<'_> {
    let conditions = screen
        .conditions()
        .at_speed(tricade_host::clock::FULL_SPEED);
    conditions.frame(Role::Backdrop, screen.stage_size(), 1.0)
}
