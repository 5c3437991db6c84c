//! Pairs each game with its scene. A fourth game would be added here.

use std::error::Error;

use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, HeroGame};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{AnyGame, Game, GameKind, Playback, Replay};

use tricade_host::{AnySession, Session, text};

use super::playing::{Play, Player, Playing};
use super::watching::{Watch, Watching};
use super::{Answer, Offer, Staged};
use crate::escape::EscapeScene;
use crate::hero::HeroScene;
use crate::matching::MatchingScene;
use crate::scene::Action;

/// A hero who has come this far has crossed gaps and met orcs.
const LOCATIONS_TO_LEARN: u8 = 15;

pub fn play(session: AnySession, player: Player) -> Box<dyn Play> {
    match session {
        AnySession::Hero(session) => Box::new(Playing::<HeroScene>::new(session, player)),
        AnySession::Matching(session) => Box::new(Playing::<MatchingScene>::new(session, player)),
        AnySession::Escape(session) => Box::new(Playing::<EscapeScene>::new(session, player)),
    }
}

pub fn bot(game: AnyGame) -> Box<dyn Watch> {
    match game {
        AnyGame::Hero(game) => Box::new(Watching::<HeroScene>::bot(game)),
        AnyGame::Matching(game) => Box::new(Watching::<MatchingScene>::bot(game)),
        AnyGame::Escape(game) => Box::new(Watching::<EscapeScene>::bot(game)),
        _ => unreachable!("the window is released with its core, and knows every game"),
    }
}

/// Checks a replay to its end, and gets it ready to watch.
pub fn replay(replay: &Replay) -> Result<Box<dyn Watch>, Box<dyn Error>> {
    match replay.kind() {
        GameKind::Hero => script::<HeroScene>(replay),
        GameKind::Matching => script::<MatchingScene>(replay),
        _ => script::<EscapeScene>(replay),
    }
}

fn script<S: Staged>(replay: &Replay) -> Result<Box<dyn Watch>, Box<dyn Error>> {
    let playback: Playback<S::Game> = replay.playback::<S::Game>()?;
    let start: S::Game = playback.game().clone();
    let actions: Vec<Action<S>> = playback
        .map(|step| step.map(|(action, _)| action))
        .collect::<Result<_, _>>()?;
    Ok(Box::new(Watching::<S>::new(start, actions)))
}

impl Staged for HeroScene {
    fn idle_action(game: &HeroGame) -> Option<hero::Action> {
        game.check(hero::Action::Wait)
            .is_ok()
            .then_some(hero::Action::Wait)
    }

    fn takes_a_tick(action: hero::Action) -> bool {
        matches!(action, hero::Action::Wait | hero::Action::Dash)
    }

    fn is_deliberate(action: hero::Action) -> bool {
        matches!(action, hero::Action::Resurrect | hero::Action::GiveUp)
    }

    fn plan(game: &HeroGame) -> Vec<hero::Action> {
        hero::solve(game).unwrap_or_default()
    }

    fn result(game: &HeroGame) -> Option<String> {
        text::hero::result(game)
    }

    fn offer(game: &HeroGame) -> Option<Offer> {
        let cause: hero::Cause = game
            .eliminated_by()
            .filter(|_| game.status() == hero::Status::Down)?;
        Some(Offer {
            cause: text::hero::cause(cause).to_owned(),
            price: game.resurrection_price(),
            coins: game.coins(),
        })
    }

    fn is_learned(game: &HeroGame) -> bool {
        game.location() >= LOCATIONS_TO_LEARN
    }

    fn answer(answer: Answer) -> Option<hero::Action> {
        Some(match answer {
            Answer::Resurrect => hero::Action::Resurrect,
            Answer::Decline => hero::Action::GiveUp,
        })
    }

    fn next_level(session: &mut Session<HeroGame>) {
        session.next_level();
    }

    fn has_next_level(session: &Session<HeroGame>) -> bool {
        session.has_next_level()
    }
}

impl Staged for MatchingScene {
    fn idle_action(game: &MatchingGame) -> Option<matching::Action> {
        let revealing: bool = game.reveal_ticks_left() > 0 && game.outcome().is_none();
        revealing.then_some(matching::Action::Wait)
    }

    fn takes_a_tick(action: matching::Action) -> bool {
        action == matching::Action::Wait
    }

    fn plan(game: &MatchingGame) -> Vec<matching::Action> {
        matching::solve(game)
    }

    fn result(game: &MatchingGame) -> Option<String> {
        text::matching::result(game)
    }
}

impl Staged for EscapeScene {
    fn idle_action(_game: &EscapeGame) -> Option<escape::Action> {
        None
    }

    fn takes_a_tick(_action: escape::Action) -> bool {
        false
    }

    fn plan(game: &EscapeGame) -> Vec<escape::Action> {
        escape::solve(game).unwrap_or_default()
    }

    fn result(game: &EscapeGame) -> Option<String> {
        text::escape::result(game)
    }
}
