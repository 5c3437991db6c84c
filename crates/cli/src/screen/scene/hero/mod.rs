//! Island Hero in real time, at six pixels to the hero's size.

mod camera;
mod effects;
mod hud;
mod picture;
mod scenery;
mod sprites;
mod terrain;
#[cfg(test)]
mod tests;

use std::mem;

use ratatui::layout::Rect;
use tricade_core::hero::{
    Action, Event, HOP_HEIGHT, HeroGame, LAST_LOCATION, STRIDE, Status, Weapon,
};
use tricade_core::{Game, Outcome};
use tricade_host::{Control, text};

use super::Scene;
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, font, palette, scatter};
use crate::screen::widget::{Shortcut, Surface};
use camera::{Camera, place};
use effects::Effects;
use picture::Picture;
use scenery::Look;

/// The ticks for which an elimination is left in view before the offer or the results.
const LINGER_TICKS: i32 = 45;
/// His run to the companion after a win, and the rejoicing there.
const RUN_TICKS: i32 = 110;
const REJOICE_TICKS: i32 = 90;

pub struct HeroScene {
    camera: Camera,
    effects: Effects,
    ticks: i32,
    /// Ticks since he went down or the game ended.
    still_ticks: i32,
    dash_wanted: bool,
    waiting: bool,
    ended: bool,
}

impl Scene for HeroScene {
    type Game = HeroGame;

    fn new(game: &HeroGame) -> Self {
        Self {
            camera: Camera::on(game, (game.hero().x, game.hero().y)),
            effects: Effects::default(),
            ticks: 0,
            still_ticks: 0,
            dash_wanted: false,
            waiting: false,
            ended: false,
        }
    }

    fn controls(game: &HeroGame) -> &'static [Control] {
        if game.status() == Status::Down {
            &[]
        } else {
            &[Control::Dash, Control::NextWeapon]
        }
    }

    fn guide(_: &HeroGame, key_for: &dyn Fn(Control) -> String) -> String {
        format!(
            "{}, → or a click dashes. {}, Tab or 1 to 4 changes weapon. \
             The strip at the top right maps the ground ahead.",
            key_for(Control::Dash),
            key_for(Control::NextWeapon)
        )
    }

    fn press(&mut self, game: &HeroGame, key: Press) -> Option<Action> {
        let weapons: [Weapon; 4] = game.options().helmet().weapons();
        match (game.status(), key) {
            (Status::Down, Press::Char('y')) => return Some(Action::Resurrect),
            (Status::Down, Press::Char('n')) => return Some(Action::GiveUp),
            (Status::Down, _) => {}
            // Enter never dashes, because it also skips the ending and chooses from the results.
            (_, Press::Enter) => self.waiting = false,
            (_, Press::Control(Control::Dash) | Press::Right | Press::Click) => self.press_dash(),
            (_, Press::Char(digit @ '1'..='4')) => {
                let weapon: Weapon = weapons[digit as usize - '1' as usize];
                return game.weapon_level(weapon).map(|_| Action::Equip(weapon));
            }
            (_, Press::Control(Control::NextWeapon) | Press::Tab) => {
                let held: usize = weapons
                    .iter()
                    .position(|&weapon| Some(weapon) == game.equipped())?;
                let mut others = weapons
                    .into_iter()
                    .cycle()
                    .skip(held + 1)
                    .take(weapons.len() - 1);
                return others
                    .find(|&weapon| game.weapon_level(weapon).is_some())
                    .map(Action::Equip);
            }
            _ => {}
        }
        None
    }

    fn wait_for_player(&mut self) {
        (self.waiting, self.dash_wanted) = (true, false);
    }

    fn action_for_tick(&mut self, game: &HeroGame) -> Option<Action> {
        let action: Action = if mem::take(&mut self.dash_wanted) {
            Action::Dash
        } else {
            Action::Wait
        };
        (!self.waiting && game.status() == Status::Playing).then_some(action)
    }

    fn react(&mut self, game: &HeroGame, event: &Event) {
        self.effects
            .react(game, Look::of(game.options().world()), *event);
        // The rescue cloud keeps him safe, so there is nothing to wait for.
        self.waiting &= !matches!(event, Event::Resurrected { .. });
    }

    fn animate(&mut self, game: &HeroGame) {
        // Wrapping long before the arithmetic of any drawing could overflow.
        self.ticks = (self.ticks + 1) % (1 << 24);
        self.still_ticks = match game.status() {
            Status::Playing => 0,
            Status::Down | Status::Won | Status::Lost => self.still_ticks.saturating_add(1),
        };
        let target = Camera::on(game, self.hero_position(game));
        self.camera.ease_toward(if game.outcome().is_some() {
            target.for_ending()
        } else {
            target
        });
        self.effects.animate(game);
        if self.has_freed_companion(game) && self.ticks % 20 == 0 {
            let (x, y): (i32, i32) =
                place(self.hero_position(game).0, game.cell(LAST_LOCATION).base);
            let aside: i32 = (70.0 * scatter(self.ticks)) as i32 - 30;
            self.effects.sparks.burst(
                (x + aside, y - 16),
                24,
                22.0,
                palette::festive(self.ticks / 20),
            );
        }
        self.ended = match game.outcome() {
            Some(Outcome::Won) => self.still_ticks >= LINGER_TICKS + RUN_TICKS + REJOICE_TICKS,
            Some(Outcome::Lost) => self.still_ticks >= LINGER_TICKS,
            None => false,
        };
    }

    fn draw(&self, game: &HeroGame, surface: &mut Surface) {
        let whole: Rect = surface.area();
        let area = Rect {
            y: hud::ROWS,
            height: whole.height - hud::ROWS - 1,
            ..whole
        };
        let mut canvas: Canvas = self.paint(game, surface, area);
        let middle: i32 = canvas.width() / 2;
        if self.has_freed_companion(game) {
            let top: i32 = ((canvas.height() - 40) / 2).max(1);
            font::write(&mut canvas, (middle, top), 2, "YOU WIN!", |place| {
                (palette::festive(place as i32), 0)
            });
        } else if let Some(prompt) = self.prompt(game, &surface.key_for(Control::Dash)) {
            canvas.label(middle, 0, &format!(" {prompt} "), palette::WHITE);
        }
        if game.status() == Status::Playing {
            let origin: (i32, i32) = self.camera.origin(canvas.width(), canvas.height());
            hud::point_to_land(game, &mut canvas, origin);
        }
        if let Some(gain) = self.effects.gain() {
            canvas.label(canvas.width() - 11, 2, gain, palette::GOLD);
        }
        canvas.show(surface.buffer);

        let location: u8 = match game.status() {
            Status::Won => (self.hero_position(game).0 / STRIDE) as u8,
            Status::Playing | Status::Down | Status::Lost => game.location(),
        };
        hud::draw(game, location, surface);
        if game.status() == Status::Down && self.still_ticks >= LINGER_TICKS {
            hud::draw_offer(game, surface);
        }
    }

    fn shortcuts(&self, game: &HeroGame) -> Vec<Shortcut<'static>> {
        match game.status() {
            // They cannot be clicked until the offer shows.
            Status::Down if self.still_ticks < LINGER_TICKS => Vec::new(),
            Status::Down => vec![
                Shortcut::new("Y", "resurrect", Press::Char('y')),
                Shortcut::new("N", "give up", Press::Char('n')),
            ],
            Status::Playing | Status::Won | Status::Lost => vec![
                Shortcut::bound(Control::Dash, "dash"),
                Shortcut::bound(Control::NextWeapon, "weapon"),
            ],
        }
    }

    fn has_ended(&self) -> bool {
        self.ended
    }
}

impl HeroScene {
    /// The level alone, with no words over it.
    pub fn paint(&self, game: &HeroGame, surface: &Surface, area: Rect) -> Canvas {
        let mut canvas: Canvas = surface.canvas(area, (78, 38));
        let origin: (i32, i32) = self.camera.origin(canvas.width(), canvas.height());
        let look = Look::of(game.options().world());
        look.draw_sky(&mut canvas, origin.0, self.ticks);
        let mut picture = Picture {
            canvas: &mut canvas,
            look,
            origin,
            ticks: self.ticks,
        };
        picture.draw_terrain(game);
        picture.draw_companion(game, self.has_freed_companion(game));
        picture.draw_boss(
            game.boss(),
            game.options().world(),
            self.effects.is_boss_flinching(),
        );
        picture.draw_orcs(game);
        if game.outcome().is_none() {
            game.shots().for_each(|shot| picture.draw_shot(shot));
        }
        self.effects.draw(picture.canvas, origin);
        // Last, so that nothing ever hides him.
        picture.draw_hero(game, self.hero_position(game));
        canvas
    }

    fn press_dash(&mut self) {
        // The press that ends a wait does not also dash.
        self.dash_wanted = !mem::take(&mut self.waiting);
    }

    /// Where the game has him or, after a win, where he is on his run to the companion.
    fn hero_position(&self, game: &HeroGame) -> (i32, i32) {
        let (x, y): (i32, i32) = (game.hero().x, game.hero().y);
        if game.status() != Status::Won || self.still_ticks < LINGER_TICKS {
            return (x, y);
        }
        let since: i32 = self.still_ticks - LINGER_TICKS;
        let toward = |from: i32, to: i32| from + (to - from) * since.min(RUN_TICKS) / RUN_TICKS;
        let hop: i32 = HOP_HEIGHT / 2 * (since % 28) * (28 - since % 28) / (14 * 14);
        let floor: i32 = toward(game.boss().y, game.cell(LAST_LOCATION).base);
        (toward(x, i32::from(LAST_LOCATION) * STRIDE), floor + hop)
    }

    fn has_freed_companion(&self, game: &HeroGame) -> bool {
        game.status() == Status::Won && self.still_ticks >= LINGER_TICKS + RUN_TICKS
    }

    fn prompt(&self, game: &HeroGame, dash_key: &str) -> Option<String> {
        match game.status() {
            Status::Playing if self.waiting && game.tick() == 0 => {
                Some(format!("Press {dash_key} to start, and again to dash"))
            }
            Status::Playing if self.waiting => Some(format!("Press {dash_key} to go on")),
            Status::Playing => game.boss().attack.map(|attack| {
                format!(
                    "{}: {}",
                    text::capitalised(attack),
                    text::hero::answer(attack)
                )
            }),
            Status::Down | Status::Won | Status::Lost => None,
        }
    }
}
