//! The journey's levels, medals and ladders, and the ghosts.

use tricade_core::hero::{Action, Helmet, HeroGame, Status};
use tricade_core::{AnyGame, Game, GameKind, Recorder};
use tricade_host::journey::{Companion, LEVELS, Landmark, Tally, Track, ladder};
use tricade_host::pages::Link;
use tricade_host::play::Gap;
use tricade_host::progress::Challenge;
use tricade_host::{PerGame, Playable, Score, Session};

use crate::player::Player;

/// The style that begins by standing about.
const SLOWEST: u64 = 12;

/// A win by the solver that dawdles here and there, and so differs with `style`. Style 0 is its own.
pub fn varied_win(start: HeroGame, style: u64) -> Vec<Action> {
    let (mut game, mut played) = (start, Vec::new());
    if style == SLOWEST {
        played = vec![Action::Wait; 1200];
        played.iter().for_each(|&wait| drop(game.apply(wait)));
    }
    let mut plan = game.plan().unwrap();
    let mut dice = style;
    let mut roll = |sides: u64| {
        dice = dice
            .wrapping_mul(6_364_136_223_846_793_005)
            .wrapping_add(1_442_695_040_888_963_407);
        ((dice >> 33) % sides) as usize
    };
    while game.status() == Status::Playing {
        let pause = if style == 0 { 0 } else { 1 + roll(45) };
        let mut later = game.clone();
        if (0..pause).all(|_| later.apply(Action::Wait).is_ok())
            && later.status() == Status::Playing
            && is_on_firm_ground(&later)
            && let Some(rest) = later.plan()
        {
            plan = [vec![Action::Wait; pause], rest].concat();
        }
        for action in plan.drain(..plan.len().min(60 + roll(120))) {
            game.apply(action).unwrap();
            played.push(action);
        }
    }
    played
}

/// The solver takes long to give up on a hero who is already falling.
fn is_on_firm_ground(game: &HeroGame) -> bool {
    let mut idle = game.clone();
    (0..70).all(|_| idle.apply(Action::Wait).is_ok()) && idle.status() == Status::Playing
}

fn meets_goal(landmark: &Landmark, style: u64) -> (bool, Vec<Action>) {
    let start = HeroGame::new(landmark.options(Helmet::Knight), landmark.seed.into());
    let actions = varied_win(start.clone(), style);
    let mut recorder = Recorder::new(start);
    actions
        .iter()
        .for_each(|&action| drop(recorder.apply(action)));
    let tally = Tally::of(&recorder.replay()).unwrap();
    (landmark.goal.shortfall(&tally).is_none(), actions)
}

#[test]
fn every_medal_can_be_earned_every_goal_can_be_missed_and_the_last_level_leads_to_the_ending() {
    let mut player = Player::with_bank(0);
    for (index, landmark) in LEVELS.iter().enumerate() {
        let track = Track::new(GameKind::Hero, player.flow.profile());
        assert_eq!(
            (
                track.chosen,
                track.stops.iter().filter(|it| it.is_open).count()
            ),
            (index, index + 1)
        );
        assert_eq!(track.freed().count(), index / 3);

        let (mut earning, mut missing) = (None, None);
        for style in 0..=SLOWEST {
            let (is_met, actions) = meets_goal(landmark, style);
            *(if is_met { &mut earning } else { &mut missing }) = Some(actions);
            if earning.is_some() && missing.is_some() {
                break;
            }
        }
        for (actions, medals) in [
            (missing, [true, true, false]),
            (earning, [false, false, true]),
        ] {
            player.attempt(Challenge::Level(index));
            player.act(actions.unwrap_or_else(|| panic!("{landmark:?} for {medals:?}")));
            assert_eq!(
                Vec::from_iter(player.awards().medals.iter().map(|it| it.is_new)),
                medals
            );
            let is_told = player
                .awards()
                .news
                .iter()
                .any(|it| it.starts_with(&landmark.goal.to_string()));
            assert_eq!(is_told, !medals[2], "what was nearly earned");
        }
    }
    player.pick(&["The ending", "The map"]);
    let track = Track::new(GameKind::Hero, player.flow.profile());
    assert_eq!(
        (track.earned(), Vec::from_iter(track.freed())),
        (54, Companion::ALL.into())
    );
}

#[test]
fn every_star_of_both_ladders_can_be_earned_and_pays_once() {
    for kind in [GameKind::Matching, GameKind::Escape] {
        let mut player = Player::new();
        assert_eq!(ladder(kind).len(), 24);
        player.follow(Link::Journey(kind));
        for rung in ladder(kind) {
            assert!(player.words().contains(rung.lesson));
            player.pick(&["Play"]);
            player.finish();
            assert!(player.awards().paid > 0 && !player.results().assists.any());
            player.pick(&["Next"]);
        }
        player.pick(&["Play"]);
        player.finish();
        assert_eq!((player.awards().paid, player.tally()), (0, vec![]));
        assert_eq!(
            Track::new(kind, player.flow.profile()).standing(),
            "72 of 72 stars"
        );
    }
}

fn gap(player: &Player) -> Option<Gap> {
    let PerGame::Hero(playing) = player.flow.playing()? else {
        return None;
    };
    playing.ghost().map(|ghost| ghost.gap(playing.game()))
}

#[test]
fn the_best_run_of_the_same_level_is_its_ghost_until_it_is_switched_off() {
    let mut player = Player::in_meadow();
    assert_eq!(gap(&player), None);
    let plan = player.hero().plan().unwrap();
    let late = [vec![Action::Wait; 52], plan[..200].to_vec()].concat();
    player.act(late.clone());
    player.pause_and(&["Restart", "Restart"]);
    player.act(plan[..100].to_vec());
    assert!(
        matches!(gap(&player), Some(Gap::Ahead(1..=52))),
        "{:?}",
        gap(&player)
    );
    player.finish();
    assert!(player.awards().news[0].ends_with("locations ahead of your previous best."));
    let best = player.flow.store().records().unwrap()[0].best;
    assert!(matches!(best, Some(Score::Distance { location: 122, .. })));

    player.pick(&["Retry"]);
    player.act(late);
    assert!(
        matches!(gap(&player), Some(Gap::Behind(1..=52))),
        "{:?}",
        gap(&player)
    );
    player.pause_and(&["Settings", "Ghost"]);
    assert_eq!(gap(&player), None);
}

#[test]
fn an_assisted_run_never_displaces_an_unassisted_ghost() {
    let mut player = Player::in_meadow();
    let start = player.hero();
    player.act(start.plan().unwrap().into_iter().take(200));
    player.pause_and(&["Restart", "Restart"]);
    let mut slowed = Session::prepared(player.flow.store(), start.clone());
    slowed.mark_slowed();
    start
        .plan()
        .unwrap()
        .into_iter()
        .for_each(|action| drop(slowed.apply(action)));
    player.pause_and(&["Restart", "Restart"]);
    player.act(start.plan().unwrap().into_iter().take(600));
    assert_eq!(gap(&player), Some(Gap::Past));
}

#[test]
fn a_stop_that_was_left_is_resumed_from_the_map() {
    let mut player = Player::new();
    player.follow(Link::Journey(GameKind::Escape));
    player.pick(&["Play"]);
    let AnyGame::Escape(game) = player.game() else {
        panic!("no Mystery")
    };
    let plan = game.plan().unwrap();
    player.act(plan[..plan.len() / 2].to_vec());
    let left = player.game();
    player.follow(Link::Journey(GameKind::Escape));
    player.pick(&["Resume"]);
    assert_eq!((player.game(), player.unfinished()), (left, 1));
}
