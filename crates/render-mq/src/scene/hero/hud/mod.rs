//! Everything that is drawn over the level: the location, time and coins, the weapon badges, the
//! boss's health, and the coach's cards.

mod badges;
mod banner;
mod card;
mod chip;
mod coins;
mod health;
mod layout;
#[cfg(test)]
mod tests;
mod track;

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};
use tricade_core::Game;
use tricade_core::hero::{ARENA, HeroGame, Stance, Status};
use tricade_host::games::coach::Tip;
use tricade_host::pages::{self, View};
use tricade_host::play::{Gap, Ghost};
use tricade_host::text;

#[cfg(test)]
pub use self::badges::badges;
pub use self::badges::weapon_at;
pub use self::banner::Banner;
use self::card::Card;
use self::chip::Chip;
use self::coins::CoinCounter;
use self::health::HealthPanel;
use self::layout::{Footer, GAP, TopArea, em};
use super::actor::hero::ghost;
use super::camera::Sight;
use super::level::ground;
use super::moment::{LONG_AGO, Moment};
use super::palette::{INK, WHITE};
use crate::kit::color::{BERRY, LEAF};
use crate::kit::layout::cut_top;
use crate::kit::pen::sketch;
use crate::kit::text::Align;
use crate::kit::{Canvas, Text, ease};
use crate::scene::{Cues, Frame, Role};

const BACKING: Color = INK.with_alpha(0.85);

pub struct Hud {
    pub moved_at: f32,
    pub armed_at: f32,
    pub coins: CoinCounter,
    pub banner: Option<Banner>,
    /// Trails the boss's health, to show what a blow took.
    recent_health: f32,
    /// The coach's tip, and the seconds for which it has been up.
    tip: (Option<Tip>, f32),
}

/// What is at the bottom of the window beside the badges, and where.
struct Panels {
    health: Option<(HealthPanel, Rect)>,
    card: Option<(Card, Rect)>,
}

impl Hud {
    pub fn new(game: &HeroGame, banner: Option<Banner>) -> Self {
        Self {
            moved_at: LONG_AGO,
            armed_at: LONG_AGO,
            coins: CoinCounter::default(),
            banner,
            recent_health: game.boss().health.into(),
            tip: (None, 0.0),
        }
    }

    pub fn advance(&mut self, game: &HeroGame, frame: &Frame, cues: &mut Cues) {
        let health: f32 = game.boss().health.into();
        self.recent_health = ease::approach(self.recent_health, health, 3.0, frame.seconds);
        self.coins.advance(frame.seconds, cues);
        let age: f32 = if self.tip.0 == frame.tip {
            self.tip.1
        } else {
            0.0
        };
        self.tip = (frame.tip, age + frame.seconds);
    }

    /// `location` is past the game's own while he runs to his companion.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        moment: &Moment,
        frame: &Frame,
        sight: &Sight,
        location: u8,
    ) {
        self.draw_top(canvas, moment, frame, sight, location);
        badges::draw(canvas, moment, frame, self.armed_at);
        let Panels { health, card } = Panels::of(moment.game, frame);
        if let Some((panel, rect)) = health {
            panel.draw(canvas, rect, moment.game, self.recent_health);
        }
        if let Some((card, rect)) = card {
            // A lesson fades in, but a sign must be read at once.
            let opacity: f32 = match self.tip {
                (Some(Tip::Lesson(_)), age) if frame.role == Role::Played => age * 6.0,
                _ => 1.0,
            };
            canvas.faded(opacity, |canvas| card.draw(canvas, rect));
        }
    }

    /// What is hung first gets the highest place.
    fn draw_top(
        &self,
        canvas: &mut Canvas,
        moment: &Moment,
        frame: &Frame,
        sight: &Sight,
        location: u8,
    ) {
        let (game, em): (&HeroGame, f32) = (moment.game, em(frame));
        let mut top = TopArea::new(frame);
        self.draw_location(canvas, &mut top, em, location, moment.time);
        self.coins.draw(canvas, &mut top, em, game, sight);
        let is_over: bool = game.outcome().is_some();
        if !is_over {
            let time = Chip::new(format!("Time {}", text::duration(game.tick())), em);
            time.draw(canvas, top.hang(time.size(), Align::Left));
        }
        // A fight needs the sky, since the boss throws things that high.
        if !is_fighting(game) {
            let track: Rect = top.hang(track::SIZE, Align::Center);
            track::draw(canvas, track, moment, location, frame.ghost);
        }
        if let Some(ghost) = frame.ghost.filter(|_| !is_over) {
            draw_gap(canvas, &mut top, em, moment, ghost);
        }
        if game.options().is_endless() {
            let leg: u32 = u32::from(game.leg()) + 1;
            let distance = Chip::new(format!("Leg {leg} · Distance {}", game.distance()), em);
            distance.draw(canvas, top.hang(distance.size(), Align::Right));
        }
        let can_return: bool = !game.resurrected() && game.coins() >= game.resurrection_price();
        if can_return && !is_over && !is_fighting(game) {
            draw_resurrection(canvas, &mut top, em, moment);
        }
        if let Some(banner) = self
            .banner
            .as_ref()
            .filter(|_| game.status() != Status::Lost)
        {
            banner.draw(canvas, &mut top, em, moment.time);
        }
    }

    fn draw_location(
        &self,
        canvas: &mut Canvas,
        top: &mut TopArea,
        em: f32,
        location: u8,
        time: f32,
    ) {
        const CAPTION: &str = "Location";
        let caption: Text = Text::new(em, WHITE).shadowed();
        let digits: Text = Text::new(em.mul_add(0.5, 42.0), WHITE).shadowed();
        let width: f32 = caption.width(CAPTION).max(digits.width("000"));
        let mut rect: Rect = top.hang(vec2(width, 0.9 * em + digits.size), Align::Center);
        canvas.text(CAPTION, cut_top(&mut rect, 0.9 * em, 0.0).center(), caption);
        let pop: f32 = 1.0 - ease::out((time - self.moved_at) * 5.0);
        canvas.zoomed(rect.center(), 1.0 + 0.16 * pop, |canvas| {
            canvas.text(&location.to_string(), rect.center(), digits);
        });
    }
}

/// The id of the control that starts a waiting game, and the card that stands for it.
pub fn ready_card(game: &HeroGame, frame: &Frame) -> Option<(String, Rect)> {
    let id: String = ready_page(frame)?.actions.first()?.id.to_string();
    Some((id, Panels::of(game, frame).card?.1))
}

fn ready_page<'a>(frame: &Frame<'a>) -> Option<&'a View> {
    frame.view.filter(|view| view.frame == pages::Frame::Sign)
}

fn is_fighting(game: &HeroGame) -> bool {
    ARENA.contains(&game.location()) && game.boss().stance != Stance::Beaten
}

impl Panels {
    fn of(game: &HeroGame, frame: &Frame) -> Self {
        let mut footer = Footer::new(frame, badges::area(game, frame));
        let room: f32 = footer.room();
        let mut card: Option<Card> = card(frame);
        let mut health: Option<HealthPanel> =
            is_fighting(game).then(|| HealthPanel::new(game, em(frame), room));
        // In a short window the boss's name gives way to the card, and then the card's title shrinks.
        if let Some(card) = &mut card {
            let height: f32 = card.fit(room).y;
            let fits = |health: &Option<HealthPanel>| {
                footer.has_room_for(height + health.as_ref().map_or(0.0, |it| it.size().y + GAP))
            };
            if !fits(&health) {
                health = health.map(HealthPanel::without_caption);
            }
            if !fits(&health) {
                card.shrink_title();
            }
        }
        let health: Option<(HealthPanel, Rect)> = health.map(|panel| {
            let rect: Rect = footer.stack(panel.size());
            (panel, rect)
        });
        let card: Option<(Card, Rect)> = card.map(|mut card| {
            let rect: Rect = footer.float(card.fit(room), card.depth());
            (card, rect)
        });
        Self { health, card }
    }
}

fn card(frame: &Frame) -> Option<Card> {
    if let Some(page) = ready_page(frame) {
        return Some(Card::ready(
            &page.title,
            &page.actions.first()?.label,
            em(frame),
        ));
    }
    Some(match frame.tip.filter(|_| frame.role == Role::Played)? {
        Tip::Lesson(lesson) => Card::lesson(lesson, frame, em(frame)),
        Tip::Sign(sign) => Card::sign(sign, em(frame)),
    })
}

fn draw_gap(canvas: &mut Canvas, top: &mut TopArea, em: f32, moment: &Moment, ghost: &Ghost) {
    let gap: Gap = ghost.gap(moment.game);
    let color: Color = match gap {
        Gap::Ahead(_) | Gap::Past => LEAF,
        Gap::Tied => BACKING,
        Gap::Behind(_) => BERRY,
    };
    let chip: Chip = Chip::new(text::capitalised(ghost.describe(gap)), em)
        .with_room_for(&ghost.describe(Gap::Ahead(0)))
        .with_emblem()
        .colored(color);
    let rect: Rect = top.hang(chip.size(), Align::Left);
    chip.draw(canvas, rect);
    sketch(canvas, Chip::emblem(rect), 0.85 * em, |pen| {
        ghost::figure(pen.at(0.1, -0.65), ghost, 1.0);
    });
}

fn draw_resurrection(canvas: &mut Canvas, top: &mut TopArea, em: f32, moment: &Moment) {
    let words = format!("Resurrection: {} coins", moment.game.resurrection_price());
    let chip: Chip = Chip::new(words, em).with_emblem();
    if let Some(rect) = top.hang_if_clear(chip.size(), Align::Right) {
        chip.draw(canvas, rect);
        sketch(canvas, Chip::emblem(rect), 0.6 * em, |pen| {
            ground::rescue_cloud(pen.stretched(0.85, 1.4).at(0.0, 0.35), moment.time);
        });
    }
}
