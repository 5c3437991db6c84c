//! Escape Room: the room, the codes found, the report and the notebook, all in view together.

mod desk;
mod evidence;
mod objects;
mod papers;
mod room;
mod team;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use tricade_core::escape::{Action, Door, EscapeGame, Event};
use tricade_core::{Game, Outcome};
use tricade_host::play::Show;
use tricade_host::{Control, text};

use self::desk::Desk;
use super::Scene;
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Finale, Rgb, palette};
use crate::screen::widget::{Field, Shortcut, Surface, strong, tinted};

const WALK_TICKS: i32 = 12;
/// The ticks for which the last report is left in view before the show.
const LINGER_TICKS: u32 = 120;
const LONGEST_CODE: usize = 72;

pub struct EscapeScene {
    news: String,
    typed_code: Option<Field>,
    /// Ticks left of the walk into this room, negative when it comes in from the left.
    walk: i32,
    ticks_since_end: u32,
    finale: Option<Finale>,
    /// Only a Mystery opens it.
    desk: Desk,
    /// Whether whole codes are typed, as in the maze.
    takes_codes: bool,
}

impl Show for EscapeScene {
    type Game = EscapeGame;

    fn new(game: &EscapeGame) -> Self {
        Self {
            desk: Desk::new(game),
            takes_codes: game.mystery().is_none(),
            news: String::new(),
            typed_code: None,
            walk: 0,
            ticks_since_end: 0,
            finale: None,
        }
    }

    fn event(&mut self, game: &EscapeGame, event: &Event) {
        self.desk.event(game, event);
        if let Event::Walked { door, .. } = event {
            self.walk = if *door == Door::Left {
                -WALK_TICKS
            } else {
                WALK_TICKS
            };
        }
        // The report has a panel of its own.
        if !matches!(event, Event::Decoded { .. }) {
            self.news = text::escape::event(game, event).unwrap_or_default();
        }
    }

    fn tick(&mut self, game: &EscapeGame) {
        self.walk -= self.walk.signum();
        match (&mut self.finale, game.outcome()) {
            (Some(finale), _) => finale.animate(),
            (None, Some(outcome)) if self.ticks_since_end == LINGER_TICKS => {
                self.finale = Some(Finale::new(outcome));
            }
            (None, Some(_)) => self.ticks_since_end += 1,
            (None, None) => {}
        }
    }

    fn is_busy(&self, game: &EscapeGame) -> bool {
        game.outcome().is_some() && !self.finale.as_ref().is_some_and(Finale::has_had_its_time)
    }
}

impl Scene for EscapeScene {
    fn controls(_: &EscapeGame) -> &'static [Control] {
        &[Control::Hint]
    }

    fn press(&mut self, game: &EscapeGame, key: Press) -> Option<Action> {
        if self.typed_code.is_some() {
            return self.type_code(game, key);
        }
        if let Some(mystery) = game.mystery() {
            // The exit has no room to go back to.
            if self.desk.is_open && (key != Press::Tab || mystery.theme().is_some()) {
                return self.desk.press(mystery, key);
            }
            if matches!(key, Press::Tab | Press::Enter | Press::Char('t')) && game.door().is_none()
            {
                self.desk.is_open = game.outcome().is_none();
                return None;
            }
        }
        match key {
            Press::Char(digit @ '1'..='6') => Some(Action::Search(
                game.objects()[digit as usize - '1' as usize],
            )),
            Press::Char(letter @ 'a'..='c') => {
                let slot = letter as usize - 'a' as usize;
                game.found()
                    .nth(slot)
                    .map(|(object, _)| Action::Enter(object))
            }
            Press::Control(Control::Hint) => Some(Action::Hint),
            Press::Char('t') if game.door().is_none() && game.mystery().is_none() => {
                self.typed_code = Some(Field::new("", LONGEST_CODE));
                None
            }
            Press::Left => Some(Action::Go(Door::Left)),
            Press::Right => Some(Action::Go(Door::Right)),
            Press::Enter => game.door().map(Action::Go),
            _ => None,
        }
    }

    fn is_typing(&self) -> bool {
        self.typed_code.is_some()
    }

    fn paste(&mut self, text: &str) {
        if !self.takes_codes {
            return;
        }
        self.typed_code
            .get_or_insert_with(|| Field::new("", LONGEST_CODE))
            .paste(text);
    }

    fn draw(&self, game: &EscapeGame, surface: &mut Surface) {
        use Constraint::{Fill, Length, Max};

        let area = Rect {
            height: surface.area().height - 1,
            ..surface.area()
        };
        if let Some(finale) = &self.finale {
            return draw_ending(game, finale, surface, area);
        }
        if let Some(mystery) = game
            .mystery()
            .filter(|mystery| self.desk.is_open || mystery.theme().is_none())
        {
            return self.desk.draw(game, mystery, surface, area);
        }
        // Wide terminals have the room at twice the size.
        let area: Rect = area.centered(Max(160), Max(if area.width >= 156 { 34 } else { 26 }));
        let [heading, picture, below, news]: [Rect; 4] =
            Layout::vertical([Length(1), Fill(1), Length(12), Length(1)]).areas(area);
        let below: Rect = below.centered_horizontally(Max(100));

        surface.line(heading, 0, papers::heading(game).centered());
        room::draw(game, surface, picture, 100 * self.walk / WALK_TICKS);
        match game.mystery() {
            Some(mystery) => papers::draw_mystery(game, mystery, surface, below),
            None => papers::draw_maze(game, surface, below),
        }
        match &self.typed_code {
            Some(field) => self.draw_keypad(field, surface),
            None => surface.line(
                news,
                0,
                tinted(&self.news, palette::GREEN).into_centered_line(),
            ),
        }
    }

    fn shortcuts(&self, game: &EscapeGame) -> Vec<Shortcut<'static>> {
        if self.is_typing() {
            return vec![
                Shortcut::new("Enter", "enter the code", Press::Enter),
                Shortcut::new("Esc", "cancel", Press::Escape),
            ];
        }
        if let Some(mystery) = game.mystery().filter(|_| self.desk.is_open) {
            return Desk::shortcuts(mystery);
        }
        match game.door() {
            Some(Door::Left) => vec![Shortcut::new("←", "go through the left door", Press::Left)],
            Some(Door::Right) => vec![Shortcut::new(
                "→",
                "go through the right door",
                Press::Right,
            )],
            None if game.mystery().is_some() => vec![
                Shortcut::new("1-6", "search", Press::Click),
                Shortcut::new("Tab", "evidence and lock", Press::Tab),
                Shortcut::bound(Control::Hint, "hint"),
            ],
            None => vec![
                Shortcut::new("1-6", "search", Press::Click),
                Shortcut::new("A-C", "enter a code", Press::Click),
                Shortcut::new("T", "type one", Press::Char('t')),
                Shortcut::bound(Control::Hint, "hint"),
            ],
        }
    }
}

impl EscapeScene {
    fn type_code(&mut self, game: &EscapeGame, key: Press) -> Option<Action> {
        let field: &mut Field = self.typed_code.as_mut()?;
        self.news.clear();
        match key {
            Press::Escape => self.typed_code = None,
            Press::Enter => match game.action_for_code(field.text()) {
                Ok(action) => {
                    self.typed_code = None;
                    return Some(action);
                }
                Err(refusal) => self.news = text::safe(&text::capitalised(refusal)),
            },
            _ => field.press(key),
        }
        None
    }

    /// It lies over the room and leaves the codes in view, to be copied.
    fn draw_keypad(&self, field: &Field, surface: &mut Surface) {
        let area = Rect {
            y: 2,
            height: 6,
            ..surface.area()
        };
        surface.hotspots.clear();
        let inside: Rect = surface.panel(area.centered_horizontally(Constraint::Max(64)), "Lock");
        let prompt: Line =
            tinted("Code: ", palette::MUTED) + strong(field.shown(inside.width - 6), palette::TEXT);
        surface.line(inside, 0, prompt);
        surface.paragraph(inside, 1, &self.news, palette::RED);
    }
}

/// The key that enters the code found first, second or third.
fn slot_letter(slot: usize) -> char {
    char::from(b'A' + slot as u8)
}

fn draw_ending(game: &EscapeGame, finale: &Finale, surface: &mut Surface, area: Rect) {
    let mut canvas: Canvas = surface.canvas(area, (78, 40));
    let (banner, top, bottom, ground): (&str, u32, u32, u32) = match game.outcome() {
        Some(Outcome::Won) => ("ESCAPED!", 0x18_50b0, 0x90_d0f8, 0x48_a838),
        Some(Outcome::Lost) | None => ("LOCKED IN", 0x10_1020, 0x30_3048, 0x40_4050),
    };
    canvas.gradient(Rgb::hex(top), Rgb::hex(bottom));
    finale.draw(&mut canvas, banner, Rgb::hex(ground));
    if let Some(member) = surface.look.and_then(team::member) {
        let (middle, floor): (i32, i32) = (canvas.width() / 2, Finale::floor(&canvas));
        for (x, paint) in [
            (-11, palette::ORANGE),
            (11, palette::CYAN),
            (34, palette::PINK),
        ] {
            member.draw(&mut canvas, middle + x, floor, paint);
        }
    }
    canvas.show(surface.buffer);
}
