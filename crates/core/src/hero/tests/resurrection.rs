use super::*;

fn down_in(sketch: &str) -> HeroGame {
    let mut game = scene(sketch).with_coins(130);
    game.dash();
    let offer = [
        Eliminated {
            cause: Cause::Abyss,
        },
        Offered { price: 100 },
    ];
    assert_eq!(game.wait(200), offer);
    game
}

#[test]
fn while_he_is_down_the_world_is_still() {
    let game = down_in("#.#");
    assert_eq!(
        Vec::from_iter(game.legal_actions()),
        [Action::Resurrect, Action::GiveUp]
    );
    assert_eq!(game.clone().apply(Action::Wait), Err(Refusal::Down));
    assert_eq!(
        game.clone().apply(Action::GiveUp).unwrap(),
        [Lost {
            reason: Loss::GaveUp
        }]
    );
}

#[test]
fn he_returns_on_a_cloud_level_with_the_higher_neighbour() {
    for (sketch, height) in [("#..++#", HERO_SIZE), ("#..--#", 0)] {
        let mut game = down_in(sketch);
        assert_eq!(
            game.apply(Action::Resurrect).unwrap(),
            [Resurrected { price: 100 }]
        );
        assert_eq!(game.wait(20 * HOP_TICKS), []);
        assert_eq!((game.location(), game.coins()), (1, 30));
        assert_eq!((game.hero().cloud, game.hero.y), (Some(height), height));
    }
}

#[test]
fn a_second_elimination_loses_however_rich_he_is() {
    let mut game = down_in("#..#").with_coins(1000);
    game.apply(Action::Resurrect).unwrap();
    game.dash();
    assert_eq!(
        game.wait(200).pop(),
        Some(Lost {
            reason: Loss::AlreadyResurrected
        })
    );
}

#[test]
fn one_coin_short_loses_at_once() {
    for (coins, status) in [(99, Status::Lost), (100, Status::Down)] {
        let mut game = scene("#.#").with_coins(coins);
        game.dash();
        game.wait(200);
        assert_eq!(game.status(), status);
    }
}

#[test]
fn he_is_safe_until_just_after_his_next_dash() {
    let mut game = scene("##W").at(2).with_coins(100);
    game.wait(200);
    game.apply(Action::Resurrect).unwrap();
    assert_eq!(game.wait(1000), []);
    game.apply(Action::Dash).unwrap();
    game.wait(u32::from(SAFE_TICKS) - 1);
    assert!(game.hero().safe);
    game.wait(1);
    assert!(!game.hero().safe);
}
