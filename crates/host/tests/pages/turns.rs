//! Playing by ear: Island Hero turn by turn, and the news of any game.

use tricade_core::{AnyGame, Game, escape, hero, matching};
use tricade_host::Session;

use crate::player::Player;

fn by_turns() -> Player {
    let mut player = Player::in_meadow();
    player.flow.set_turn_based(true);
    player
}

fn ticks(player: &Player) -> u64 {
    match player.game() {
        AnyGame::Hero(game) => game.tick(),
        other => panic!("{} has no ticks", other.kind()),
    }
}

#[test]
fn time_passes_only_in_a_turn() {
    let mut player = by_turns();
    player.wait(100);
    player.flow.look_away();
    assert_eq!((player.page(), ticks(&player)), ("play", 0));
    player.pick(&["Wait 10 ticks"]);
    assert_eq!(ticks(&player), 10);
    // A press in the scene is a whole dash.
    player.act([hero::Action::Dash]);
    player.wait(100);
    assert_eq!(ticks(&player), 26);
    assert!(
        player
            .flow
            .take_news()
            .iter()
            .any(|it| it.starts_with("Location 1,"))
    );

    player.flow.set_turn_based(false);
    player.wait(100);
    assert_eq!((player.page(), ticks(&player)), ("ready", 26));
}

#[test]
fn a_level_is_won_from_the_buttons_and_the_news_alone() {
    let mut player = by_turns();
    player.pick(&["Wait 2 ticks"]);
    let mut news = player.flow.take_news();
    while player.page() == "play" {
        assert!(ticks(&player) < 60_000, "{news:?}");
        let forecast = news
            .iter()
            .rfind(|it| it.starts_with("If he dashes"))
            .unwrap();
        assert!(player.words().contains(forecast));
        let is_good = ["he reaches", "he hits the boss", "he is blocked", "he wins"]
            .iter()
            .any(|words| {
                forecast.contains(words)
                    && !forecast.contains("If he then waits, he is")
                    && !forecast.contains("spikes")
            });
        player.pick(&[if is_good { "Dash" } else { "Wait 2 ticks" }]);
        news = player.flow.take_news();
        if player.page() == "offer" {
            player.pick(&["Resurrect", "Wait 2 ticks"]);
            news = player.flow.take_news();
        }
    }
    assert!(news.last().unwrap().starts_with("You won!"), "{news:?}");
    assert!(player.words().contains("Assisted"));
}

#[test]
fn the_news_tells_of_actions_that_came_from_a_scene_and_of_the_result_once() {
    let mut player = Player::new();
    let game = matching::MatchingGame::new(Default::default(), 7_u64.into());
    player
        .flow
        .start(Session::prepared(player.flow.store(), game).into());
    player.act([matching::Action::Reveal]);
    assert_eq!(player.flow.take_news(), ["The secret is down down down."]);
    player.finish();
    let news = player.flow.take_news();
    assert_eq!(news[0], "Ball 1 goes down.");
    assert_eq!(
        news.iter().filter(|it| it.starts_with("You won!")).count(),
        1
    );
    assert!(player.flow.take_news().is_empty());

    let game = escape::EscapeGame::new(Default::default(), 7_u64.into());
    let object = game.objects()[0];
    player
        .flow
        .start(Session::prepared(player.flow.store(), game).into());
    player.act([
        escape::Action::Search(object),
        escape::Action::Search(object),
    ]);
    let news = player.flow.take_news();
    assert!(
        news.len() == 1 && news[0].contains(object.name()),
        "{news:?}"
    );
    assert_eq!(player.notices().len(), 1);
}
