//! The scene's controls and timing, without a window.

use macroquad::math::vec2;
use tricade_core::Grade;
use tricade_core::matching::{Card, Options, solve};

use super::*;
use crate::input::Bindings;

struct Table {
    game: MatchingGame,
    scene: MatchingScene,
    cues: Cues,
}

fn frame(bindings: &Bindings) -> Frame<'_> {
    Frame {
        seconds: 1.0 / 50.0,
        ..Frame::new(vec2(1280.0, 720.0), bindings)
    }
}

fn click(number: u8) -> Option<Action> {
    Some(Action::Click(Pole::try_from(number).unwrap()))
}

impl Table {
    fn new() -> Self {
        let secret = [Ball::Down, Ball::Up, Ball::Up];
        Self::with(MatchingGame::with_secret(Options::default(), &secret).unwrap())
    }

    fn riddle() -> Self {
        let options = Options::default().with_riddle(Grade::Hard);
        Self::with(MatchingGame::new(options, 1_u64.into()))
    }

    fn centre_of(&self, target: Target) -> Vec2 {
        let spots: Vec<Spot> = spots(&self.game, &frame(&Bindings::default()));
        spots
            .iter()
            .find(|spot| spot.target == target)
            .unwrap()
            .area
            .center()
    }

    fn with(game: MatchingGame) -> Self {
        Self {
            scene: MatchingScene::new(&game),
            game,
            cues: Cues::default(),
        }
    }

    fn give(&mut self, input: Input) -> Option<Action> {
        let action = self.scene.input(
            &self.game,
            input,
            &frame(&Bindings::default()),
            &mut self.cues,
        )?;
        for event in self.game.apply(action).unwrap() {
            self.scene.event(&self.game, &event, &mut self.cues);
        }
        Some(action)
    }

    fn watch(&mut self, seconds: u32) {
        for _ in 0..seconds * 50 {
            self.scene
                .animate(&self.game, &frame(&Bindings::default()), &mut self.cues);
        }
    }

    fn times_heard(&self, sound: Sound) -> usize {
        self.cues
            .sounds
            .iter()
            .filter(|&&heard| heard == sound)
            .count()
    }
}

#[test]
fn the_mouse_alone_reaches_every_action_and_a_miss_costs_nothing() {
    let mut table = Table::new();
    let places = [
        (640.0, 100.0),
        (810.0, 250.0),
        (640.0, 500.0),
        (1120.0, 660.0),
        (470.0, 380.0),
    ];
    let actions = places.map(|place| table.give(Input::Click(place.into())));
    assert_eq!(
        actions,
        [None, click(3), click(2), Some(Action::Reveal), click(1)]
    );
}

#[test]
fn the_keyboard_alone_reaches_every_action_and_its_first_key_costs_nothing() {
    let mut table = Table::new();
    let mut press = |keys: &[Key]| -> Vec<Action> {
        keys.iter()
            .filter_map(|&key| table.give(Input::Key(key)))
            .collect()
    };
    assert_eq!(press(&[Key::Confirm]), []);
    assert_eq!(press(&[Key::Right, Key::Confirm]).pop(), click(2));
    assert_eq!(
        press(&[Key::Next, Key::Next, Key::Confirm]),
        [Action::Reveal]
    );
    assert_eq!(table.give(Input::Char('3')), click(3));
    assert_eq!(table.give(Input::Char('x')), None);
    assert_eq!(
        table.give(Input::Control(Control::Reveal)),
        Some(Action::Reveal)
    );
}

#[test]
fn each_ending_plays_its_own_show_once_and_then_lets_the_results_in() {
    for (keys, wins, losses) in [("212", 1, 0), ("22221", 0, 1)] {
        let mut table = Table::new();
        keys.chars()
            .for_each(|key| assert!(table.give(Input::Char(key)).is_some()));
        table.watch(2);
        assert!(table.scene.is_busy(&table.game));
        assert_eq!(table.give(Input::Char('1')), None);
        table.watch(3);
        assert!(!table.scene.is_busy(&table.game));
        assert_eq!(
            [Sound::Win, Sound::Trombone].map(|sound| table.times_heard(sound)),
            [wins, losses]
        );
    }
}

#[test]
fn a_game_loaded_after_its_end_shows_the_ending_without_the_noise() {
    let mut table = Table::new();
    table.give(Input::Char('1'));
    (table.scene, table.cues) = (MatchingScene::new(&table.game), Cues::default());
    table.watch(5);
    assert!(matches!(
        table.scene.show(&table.game),
        Some((Outcome::Won, _))
    ));
    assert_eq!(table.cues.sounds, []);
}

#[test]
fn a_riddle_is_pencilled_and_won_by_the_mouse_alone() {
    let mut table = Table::riddle();
    for action in solve(&table.game) {
        let target = match action {
            Action::Mark { pole, .. } => Target::Pencil(pole),
            Action::Click(pole) => Target::Wand(pole),
            other => panic!("{other:?}"),
        };
        let click = Input::Click(table.centre_of(target));
        assert!((0..2).any(|_| table.give(click) == Some(action)));
    }
    assert_eq!(table.game.stars(), Some(3));
}

#[test]
fn the_keyboard_reaches_all_of_a_riddle_and_starts_at_a_pencil() {
    let mut table = Table::riddle();
    assert_eq!(table.give(Input::Key(Key::Confirm)), None);
    let pole = Pole::try_from(1).unwrap();
    for (key, ball) in [(Key::Confirm, Some(Ball::Up)), (Key::Backspace, None)] {
        assert_eq!(
            table.give(Input::Key(key)),
            Some(Action::Mark { pole, ball })
        );
    }
    for spot in spots(&table.game, &frame(&Bindings::default())) {
        assert_eq!(table.scene.focus, Some(spot.target));
        table.give(Input::Key(Key::Next));
    }
    assert_eq!(
        table.give(Input::Control(Control::Hint)),
        Some(Action::Hint)
    );
}

#[test]
fn a_tap_on_a_card_or_pointing_at_a_wand_lights_what_it_speaks_of() {
    let mut table = Table::riddle();
    let lit = |table: &Table| {
        let is_lit =
            |&pole: &Pole| riddle::is_spoken_of(&table.game, table.scene.focus, None, pole);
        Vec::from_iter(table.game.balls().poles().filter(is_lit).map(Pole::number))
    };
    let card = Target::Card(Card::all().nth(2).unwrap());
    assert_eq!(table.give(Input::Click(table.centre_of(card))), None);
    assert_eq!(lit(&table), [4, 8]);
    table.give(Input::Point(
        table.centre_of(Target::Wand(Pole::try_from(2).unwrap())),
    ));
    assert_eq!(lit(&table), [2, 5]);
}
