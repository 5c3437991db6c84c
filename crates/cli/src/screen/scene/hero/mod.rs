//! Island Hero in real time, at six pixels to the hero's size.

mod boss;
mod camera;
mod effects;
mod hud;
pub mod map;
mod picture;
mod scenery;
mod sprites;
mod terrain;
#[cfg(test)]
mod tests;

use ratatui::layout::Rect;
use tricade_core::Game;
use tricade_core::hero::{Action, Event, HOP_HEIGHT, HeroGame, Loss, STRIDE, Status, Weapon};
use tricade_host::games::coach::{self, Lesson, Sign, Tip};
use tricade_host::play::Show;
use tricade_host::{Control, text};

use super::Scene;
use crate::screen::input::Press;
use crate::screen::paint::{Canvas, font, palette, scatter};
use crate::screen::widget::{Shortcut, Surface};
use camera::{Camera, place};
use effects::Effects;
use picture::Picture;
use scenery::Scenery;

/// The ticks for which an elimination is left in view before the offer or the results.
const LINGER_TICKS: i32 = 45;
/// His run to the companion after a win, and the rejoicing there.
const RUN_TICKS: i32 = 110;
const REJOICE_TICKS: i32 = 90;
/// A hero who gives up drops this far, times the square of the ticks since.
const FALL: i32 = 6;

pub struct HeroScene {
    camera: Camera,
    effects: Effects,
    ticks: i32,
    /// Ticks since he went down or the game ended.
    still_ticks: i32,
}

impl Show for HeroScene {
    type Game = HeroGame;

    fn new(game: &HeroGame) -> Self {
        Self {
            camera: Camera::on(game, (game.hero().x, game.hero().y)),
            effects: Effects::default(),
            ticks: 0,
            still_ticks: 0,
        }
    }

    fn event(&mut self, game: &HeroGame, event: &Event) {
        if matches!(event, Event::LegStarted { .. }) {
            *self = Self::new(game);
        }
        self.effects.react(game, Scenery::of(game.world()), *event);
    }

    fn tick(&mut self, game: &HeroGame) {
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
            let (x, y): (i32, i32) = place(
                self.hero_position(game).0,
                game.cell(game.last_location()).base,
            );
            let aside: i32 = (70.0 * scatter(self.ticks)) as i32 - 30;
            self.effects.sparks.burst(
                (x + aside, y - 16),
                24,
                22.0,
                palette::festive(self.ticks / 20),
            );
        }
    }

    fn is_busy(&self, game: &HeroGame) -> bool {
        let ticks_shown: i32 = match game.status() {
            Status::Playing => 0,
            Status::Down | Status::Lost => LINGER_TICKS,
            Status::Won => LINGER_TICKS + RUN_TICKS + REJOICE_TICKS,
        };
        self.still_ticks < ticks_shown
    }
}

impl Scene for HeroScene {
    fn controls(_: &HeroGame) -> &'static [Control] {
        &[Control::Dash, Control::NextWeapon]
    }

    fn press(&mut self, game: &HeroGame, key: Press) -> Option<Action> {
        let weapons: [Weapon; 4] = game.options().helmet().weapons();
        let owned = |weapon: &Weapon| game.weapon_level(*weapon).is_some();
        match key {
            _ if game.status() != Status::Playing => None,
            Press::Control(Control::Dash) | Press::Right | Press::Click => Some(Action::Dash),
            Press::Char(digit @ '1'..='4') => Some(weapons[digit as usize - '1' as usize])
                .filter(owned)
                .map(Action::Equip),
            Press::Control(Control::NextWeapon) | Press::Tab => {
                let held: usize = weapons
                    .iter()
                    .position(|&weapon| Some(weapon) == game.equipped())?;
                let mut others = weapons
                    .into_iter()
                    .cycle()
                    .skip(held + 1)
                    .take(weapons.len() - 1);
                others.find(owned).map(Action::Equip)
            }
            _ => None,
        }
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
        }
        for (row, line) in (0..).zip(self.prompt(game, surface)) {
            canvas.label_row(middle, row, &format!(" {line} "), palette::WHITE);
        }
        if game.status() == Status::Playing {
            let origin: (i32, i32) = self.camera.origin(canvas.width(), canvas.height());
            // At the top of a high hop he passes in front of the prompt.
            let (x, y): (i32, i32) = self.hero_position(game);
            let (x, y): (i32, i32) = place(x, y);
            canvas.erase_labels(x - origin.0 - 5, y - origin.1 - 7, 10, 7);
            hud::point_to_land(game, &mut canvas, origin);
        }
        if let Some(ghost) = surface
            .ghost
            .filter(|_| game.outcome().is_none() && game.distance() > 0)
        {
            hud::draw_gap(ghost, game, &mut canvas);
        }
        if let Some(gain) = self.effects.gain() {
            canvas.label(canvas.width() - 11, 4, gain, palette::GOLD);
        }
        canvas.show(surface.buffer);

        let location: u8 = match game.status() {
            Status::Won => (self.hero_position(game).0 / STRIDE) as u8,
            Status::Playing | Status::Down | Status::Lost => game.location(),
        };
        hud::draw(game, location, surface);
    }

    fn shortcuts(&self, _: &HeroGame) -> Vec<Shortcut<'static>> {
        vec![
            Shortcut::bound(Control::Dash, "dash"),
            Shortcut::bound(Control::NextWeapon, "weapon"),
        ]
    }
}

impl HeroScene {
    /// The level alone, with no words over it.
    pub fn paint(&self, game: &HeroGame, surface: &Surface, area: Rect) -> Canvas {
        let mut canvas: Canvas = surface.canvas(area, (78, 38));
        let origin: (i32, i32) = self.camera.origin(canvas.width(), canvas.height());
        let scenery = Scenery::of(game.world());
        scenery.draw_sky(&mut canvas, origin.0, self.ticks);
        let mut picture = Picture {
            canvas: &mut canvas,
            scenery,
            origin,
            ticks: self.ticks,
        };
        picture.draw_terrain(game);
        if !game.options().is_endless() && game.finish().is_none() {
            picture.draw_companion(game, self.has_freed_companion(game));
        }
        picture.draw_boss(game.boss(), game.world(), self.effects.is_boss_flinching());
        let ghost = surface.ghost.filter(|_| game.outcome().is_none());
        if let Some(footprint) = ghost.and_then(|ghost| ghost.beside(game, 0)) {
            picture.draw_ghost(footprint);
        }
        picture.draw_orcs(game);
        if game.outcome().is_none() {
            game.shots().for_each(|shot| picture.draw_shot(shot));
        }
        self.effects.draw(picture.canvas, origin);
        picture.draw_blows(game);
        // Last, so that nothing ever hides him.
        picture.draw_hero(game, self.hero_position(game), surface.look);
        canvas
    }

    /// Where the game has him, or where he has got to since it ended.
    fn hero_position(&self, game: &HeroGame) -> (i32, i32) {
        let (x, y): (i32, i32) = (game.hero().x, game.hero().y);
        if game.loss() == Some(Loss::GaveUp) && game.eliminated_by().is_none() {
            let ground = game
                .cell(game.location())
                .ground
                .filter(|ground| ground.solid && ground.top <= y);
            let floor: Option<i32> = game.hero().cloud.or(ground.map(|ground| ground.top));
            let fallen: i32 = y - FALL * self.still_ticks.min(2 * LINGER_TICKS).pow(2);
            return (x, floor.map_or(fallen, |floor| floor.max(fallen)));
        }
        if game.status() != Status::Won || self.still_ticks < LINGER_TICKS {
            return (x, y);
        }
        let since: i32 = self.still_ticks - LINGER_TICKS;
        let toward = |from: i32, to: i32| from + (to - from) * since.min(RUN_TICKS) / RUN_TICKS;
        let hop: i32 = HOP_HEIGHT / 2 * (since % 28) * (28 - since % 28) / (14 * 14);
        let last: u8 = game.last_location();
        let from: i32 = game
            .finish()
            .map_or(game.boss().y, |_| game.cell(last).base);
        let floor: i32 = toward(from, game.cell(last).base);
        (toward(x, i32::from(last) * STRIDE), floor + hop)
    }

    fn has_freed_companion(&self, game: &HeroGame) -> bool {
        game.status() == Status::Won && self.still_ticks >= LINGER_TICKS + RUN_TICKS
    }

    /// The lines over the picture. The boss is small here, so his attacks always have their signs.
    fn prompt(&self, game: &HeroGame, surface: &Surface) -> Vec<String> {
        if game.status() != Status::Playing {
            return Vec::new();
        }
        if let Some(sign) = Sign::of(game) {
            let attack: String = text::capitalised(sign.attack);
            return vec![format!("{attack}: {} {}.", sign.title(), sign.advice())];
        }
        let press = format!("Press {}", surface.key_for(Control::Dash));
        let lesson: Option<Lesson> = match surface.tip {
            Some(Tip::Lesson(lesson)) => Some(lesson),
            Some(Tip::Sign(_)) | None => (game.distance() == 0).then_some(Lesson::Dash),
        };
        if let Some(lesson) = lesson {
            return vec![lesson.title(&press), lesson.advice().to_owned()];
        }
        let news: Option<&str> = self.effects.banner().or_else(|| coach::fight_warning(game));
        news.map(str::to_owned).into_iter().collect()
    }
}
