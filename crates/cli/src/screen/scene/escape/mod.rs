//! Escape Room: the room, the codes found, the report and the notebook, all in view together.

mod objects;
mod papers;
mod room;
mod team;

use ratatui::layout::{Constraint, Layout, Rect};
use tricade_core::escape::{Action, Door, EscapeGame, Event};
use tricade_core::{Game, Outcome};
use tricade_host::pages::{Emphasis, Frame, View, Watchable};
use tricade_host::play::Show;
use tricade_host::{Control, text};

use super::Scene;
use super::desk::{self, Desk};
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, Finale, Rgb, palette};
use crate::screen::widget::{Shortcut, Surface, tinted};

const WALK_TICKS: i32 = 12;
/// The ticks for which the last report is left in view before the show.
const LINGER_TICKS: u32 = 120;

pub struct EscapeScene {
    news: String,
    /// Ticks left of the walk into this room, negative when it comes in from the left.
    walk: i32,
    ticks_since_end: u32,
    finale: Option<Finale>,
    desk: Desk,
    /// Whether the digit keys may set the lock. They were searching a moment ago, so it takes another key.
    takes_digits: bool,
}

impl Show for EscapeScene {
    type Game = EscapeGame;

    fn new(_: &EscapeGame) -> Self {
        Self {
            desk: Desk::default(),
            takes_digits: true,
            news: String::new(),
            walk: 0,
            ticks_since_end: 0,
            finale: None,
        }
    }

    fn event(&mut self, game: &EscapeGame, event: &Event) {
        if let Event::Examined { .. } | Event::ReachedExit { .. } = event {
            (self.desk, self.takes_digits) =
                (Desk::default(), matches!(event, Event::ReachedExit { .. }));
        }
        if let Event::Walked { door, .. } = event {
            self.walk = if *door == Door::Left {
                -WALK_TICKS
            } else {
                WALK_TICKS
            };
        }
        // The report has a panel of its own.
        if !matches!(event, Event::Decoded { .. } | Event::Turned { .. }) {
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

    fn controls_for(&mut self, game: &EscapeGame, view: &View, key: Press) -> Vec<String> {
        if view.node("lock").is_some() && key != Press::Control(Control::Hint) {
            return self.at_lock(view, key);
        }
        let id: Option<String> = match key {
            Press::Char(digit @ '1'..='6') => Some(format!(
                "search-{}",
                game.objects()[digit as usize - '1' as usize]
            )),
            Press::Char(letter @ 'a'..='c') => (game.found().nth(letter as usize - 'a' as usize))
                .map(|(object, _)| format!("code-{object}")),
            Press::Control(Control::Hint) => Some("hint".to_owned()),
            Press::Enter => Some("go".to_owned()),
            _ => None,
        };
        Vec::from_iter(id.filter(|id| view.node(id).is_some()))
    }

    /// What no control takes goes to the game, which says why it will not do it.
    fn press(&mut self, game: &EscapeGame, key: Press) -> Option<Action> {
        let is_at_lock: bool = is_at_lock(game);
        match key {
            _ if is_at_lock => None,
            Press::Char(digit @ '1'..='6') => Some(Action::Search(
                game.objects()[digit as usize - '1' as usize],
            )),
            Press::Left => Some(Action::Go(Door::Left)),
            Press::Right => Some(Action::Go(Door::Right)),
            _ => None,
        }
    }

    fn draw(&self, game: &EscapeGame, surface: &mut Surface) {
        self.draw_played(game, &game.watched_view(), surface);
    }

    fn draw_played(&self, game: &EscapeGame, view: &View, surface: &mut Surface) {
        use Constraint::{Fill, Length, Max};

        let area = Rect {
            height: surface.area().height - 1,
            ..surface.area()
        };
        if view.node("lock").is_some() {
            return self.desk.draw(view, surface, area);
        }
        if let Some(finale) = &self.finale {
            return draw_ending(game, finale, surface, area);
        }
        // A lock under a menu shows nothing, since its solving time has stopped.
        if view.frame != Frame::Play && is_at_lock(game) {
            return;
        }
        // Wide terminals have the room at twice the size.
        let area: Rect = area.centered(Max(160), Max(if area.width >= 156 { 34 } else { 26 }));
        let [heading, picture, below, news]: [Rect; 4] =
            Layout::vertical([Length(1), Fill(1), Length(12), Length(1)]).areas(area);
        let below: Rect = below.centered_horizontally(Max(100));

        surface.line(
            heading,
            0,
            (papers::heading(game) + desk::time(view)).centered(),
        );
        room::draw(game, surface, picture, 100 * self.walk / WALK_TICKS);
        match game.mystery() {
            Some(mystery) => papers::draw_mystery(game, mystery, surface, below),
            None => papers::draw_maze(game, surface, below),
        }
        let hint = view
            .node("message")
            .filter(|it| it.emphasis == Emphasis::Primary);
        let words: &str = hint
            .filter(|_| game.door().is_none())
            .map_or(&self.news, |it| &it.label);
        surface.line(news, 0, tinted(words, palette::GREEN).into_centered_line());
    }

    fn shortcuts(&self, game: &EscapeGame) -> Vec<Shortcut<'static>> {
        if is_at_lock(game) {
            let digits: Shortcut = match self.takes_digits {
                true => Shortcut::new("0-9", "dials", Press::Tab),
                false => Shortcut::new("Tab", "dials", Press::Tab),
            };
            return vec![
                Shortcut::new("Arrows", "choose", Press::Down),
                Shortcut::new("Enter", "use", Press::Enter),
                digits,
                Shortcut::new("U", "undo", Press::Char('u')),
                Shortcut::bound(Control::Hint, "hint"),
            ];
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
    fn at_lock(&mut self, view: &View, key: Press) -> Vec<String> {
        let is_on_a_dial: bool = desk::chosen(view).is_some_and(|it| it.id.starts_with("dial-"));
        let ids: Vec<&str> = match key {
            Press::Char(digit @ '0'..='9') if self.takes_digits => {
                self.desk.drop_focus();
                let first: Option<String> = (!is_on_a_dial).then(|| "dial-0".to_owned());
                return first.into_iter().chain([format!("pick-{digit}")]).collect();
            }
            Press::Char('0'..='9') => return Vec::new(),
            Press::Tab => vec!["dial-0"],
            Press::Backspace | Press::Delete => vec!["erase"],
            Press::Char('c') => vec!["clear"],
            _ => Vec::new(),
        };
        self.takes_digits = true;
        (ids.into_iter().map(str::to_owned))
            .chain(self.desk.control_for(view, key))
            .collect()
    }
}

fn is_at_lock(game: &EscapeGame) -> bool {
    game.mystery().is_some() && game.searches_left() == 0 && game.check(Action::Hint).is_ok()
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
