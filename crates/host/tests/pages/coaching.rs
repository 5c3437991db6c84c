//! What Island Hero tells a player in play and after it, and what it remembers of that.

use tricade_core::hero::{self, ARENA, Action, HeroGame, Status};
use tricade_core::share::SharedGame;
use tricade_core::{Game, Recorder};
use tricade_host::games::coach::{Lesson, Tip};
use tricade_host::pages::Link;
use tricade_host::play::Gap;
use tricade_host::{PerGame, Session};

use crate::player::{Player, doomed_hero};

fn meadow() -> HeroGame {
    HeroGame::new(hero::Options::default(), 7_u64.into())
}

fn tip(player: &Player) -> Option<Tip> {
    let PerGame::Hero(playing) = player.flow.playing()? else {
        return None;
    };
    playing.tip()
}

/// Starts the program again, and plays these actions in the Meadow. Returns every tip.
fn play_again(player: &mut Player, actions: &[Action]) -> Vec<Tip> {
    player.flow.quit();
    *player = player.another();
    let session = Session::prepared(player.flow.store(), meadow());
    player.flow.start(session.into());
    let tips = actions.iter().filter_map(|&action| {
        let tip = tip(player);
        player.flow.active_game()?;
        player.act([action]);
        tip
    });
    let mut tips = Vec::from_iter(tips);
    tips.dedup();
    tips
}

#[test]
fn what_was_learned_is_kept_and_a_fatal_attack_is_signed_again() {
    let (mut player, win) = (Player::new(), hero::solve(&meadow()).unwrap());
    let is_sign = |tip: &&Tip| matches!(tip, Tip::Sign(_));
    let first = play_again(&mut player, &win);
    assert_eq!(first[0], Tip::Lesson(Lesson::Dash));
    assert!(first.iter().filter(is_sign).count() > 3);

    let mut game = meadow();
    let up_to_an_attack = (win.iter().copied())
        .take_while(|&action| game.apply(action).is_ok() && game.boss().attack.is_none());
    let death = Vec::from_iter(up_to_an_attack.chain([Action::Wait; 300]));
    let second = play_again(&mut player, &death);
    assert_eq!(second.iter().find(is_sign), None);
    assert!(
        !second
            .iter()
            .any(|tip| *tip == first[0] || *tip == first[1])
    );
    assert_eq!(player.page(), "offer");

    let third = play_again(&mut player, &win);
    assert_eq!(
        Vec::from_iter(third.iter().filter(is_sign)),
        [first.iter().find(is_sign).unwrap()]
    );
}

#[test]
fn the_offer_and_the_results_say_what_would_have_saved_him() {
    let mut player = Player::at_level(doomed_hero(true));
    player.act([Action::Dash]);
    assert!(player.page() == "offer" && player.words().contains("Next time, "));
    player.pick(&["Give up"]);
    assert!(player.page() == "results" && player.words().contains("Next time, "));
}

#[test]
fn a_race_waits_for_the_player_and_a_friend_who_won_is_never_passed() {
    let in_helmet = |helmet| HeroGame::new(meadow().options().with_helmet(helmet), meadow().seed());
    let mut friend = Recorder::new(in_helmet(hero::Helmet::Ninja));
    let win = hero::solve(friend.game()).unwrap();
    win.iter().for_each(|&action| drop(friend.apply(action)));
    let code = SharedGame::new(friend.replay(), false)
        .unwrap()
        .code()
        .unwrap();
    let mut player = Player::new();
    player.follow(Link::Code(code));
    player.pick(&["Race it"]);
    player.wait(60);
    assert_eq!((player.page(), player.hero().tick()), ("ready", 0));

    let Some(PerGame::Hero(playing)) = player.flow.playing() else {
        panic!("no race")
    };
    let (ghost, mut further) = (playing.ghost().unwrap(), 0);
    // Other helmets fight in other ways, so some of them end deeper in the arena.
    for &helmet in hero::Helmet::ALL {
        let mut game = in_helmet(helmet);
        (0..2000).for_each(|_| drop(game.apply(Action::Wait)));
        for action in hero::solve(&game).unwrap() {
            game.apply(action).unwrap();
            assert!(matches!(ghost.gap(&game), Gap::Behind(_)), "{game:?}");
        }
        assert!(game.status() == Status::Won && ARENA.contains(&game.location()));
        assert_eq!(
            ghost.gap(&game),
            Gap::Behind(game.tick() - friend.game().tick())
        );
        further += u32::from(game.location() > friend.game().location());
    }
    assert!(further > 0);
}
