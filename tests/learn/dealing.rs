//! Which levels and seeds the lanes are dealt.

use std::collections::{HashMap, HashSet};

use tricade_core::hero::{self, Course, HeroGame, World};
use tricade_core::learn::{Deck, Pool, Settings};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::{Game, Seed};

type Episode = (u8, u64);

fn skills(count: u8) -> impl Iterator<Item = matching::Options> + Clone {
    (3..3 + count).map(|poles| matching::Options::default().with_skill(poles).unwrap())
}

fn deck(levels: u8) -> Deck<MatchingGame> {
    Deck::new(skills(levels).map(|options| MatchingGame::new(options, Seed::default()))).unwrap()
}

/// The poles and the seed of a run's first episodes, turn by turn.
fn episodes(mut pool: Pool<MatchingGame>, run: u64, count: usize) -> Vec<Episode> {
    (0..pool.len()).for_each(|lane| pool.start_run(lane, run).unwrap());
    let mut dealt: Vec<Episode> = Vec::new();
    while dealt.len() < count {
        dealt.extend(
            pool.games()
                .map(|game| (game.options().poles(), game.seed().into())),
        );
        (0..pool.len()).for_each(|lane| pool.reset(lane).unwrap());
    }
    dealt.truncate(count);
    dealt
}

fn distinct(episodes: &[Episode]) -> usize {
    HashSet::<&Episode>::from_iter(episodes).len()
}

#[test]
fn every_pair_of_a_level_and_a_seed_comes_once_in_each_pass_for_any_number_of_lanes() {
    for (levels, seeds) in [(1, 1), (1, 10), (2, 1), (3, 7), (4, 6), (4, 200), (6, 9)] {
        let pairs = usize::from(levels) * seeds as usize;
        let settings = Settings::default().with_seeds(50..50 + seeds).unwrap();
        for (lanes, run) in (1..14)
            .chain([63, 64, 800, 1024])
            .zip([0, 7, u64::MAX].repeat(6))
        {
            let pool = Pool::dealing(deck(levels), lanes, settings);
            for pass in episodes(pool, run, 3 * pairs).chunks(pairs) {
                assert_eq!(distinct(pass), pairs, "{levels} × {seeds} in {lanes} lanes");
                assert!(pass.iter().all(|(_, seed)| (50..50 + seeds).contains(seed)));
            }
        }
    }
}

#[test]
fn lanes_that_keep_their_options_also_play_every_pair() {
    let settings = Settings::default().with_seeds(0..200).unwrap();
    let dealt = episodes(Pool::new(skills(4).cycle().take(64), settings), 0, 800);
    assert_eq!(distinct(&dealt), 800);
    assert!(
        (0..)
            .zip(dealt)
            .all(|(turn, (poles, _))| u32::from(poles) == 3 + turn % 4)
    );
}

#[test]
fn runs_begin_at_their_seed_and_then_share_nothing() {
    let run = |seed| episodes(Pool::dealing(deck(1), 8, Settings::default()), seed, 400);
    assert_eq!(run(42)[..3], [(3, 42), (3, 43), (3, 44)]);
    assert_eq!(run(42), run(42));
    assert_eq!(distinct(&[run(0), run(42), run(8)].concat()), 1200);
    assert_eq!(distinct(&[&run(0)[8..], &run(1)[8..]].concat()), 784);
}

#[test]
fn any_seed_may_follow_any_other() {
    let settings = Settings::default().with_seeds(0..10).unwrap();
    let dealt = episodes(Pool::dealing(deck(1), 1, settings), 0, 20_000);
    let mut counts: HashMap<(u64, u64), u32> = HashMap::new();
    for pair in dealt.chunks(2) {
        *counts.entry((pair[0].1, pair[1].1)).or_default() += 1;
    }
    // Each of the 90 is expected 111 times, give or take 10.
    assert_eq!(counts.len(), 90);
    assert!(
        counts.values().all(|count| (70..155).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn a_list_of_seeds_is_dealt_as_a_range_is() {
    let listed = deck(2).with_seeds([900, 4, 77]).unwrap();
    let mut pool = Pool::dealing(listed, 2, Settings::default());
    pool.reseed(0, 5).unwrap();
    assert_eq!(pool.game(0).unwrap().seed(), Seed::from(77));
    let dealt = episodes(pool, 0, 6);
    assert_eq!(
        (dealt[0], dealt[1], distinct(&dealt)),
        ((3, 900), (4, 4), 6)
    );
    assert!(deck(1).with_seeds([]).is_none() && Deck::<HeroGame>::new([]).is_none());
}

#[test]
fn a_course_is_dealt_in_every_episode_and_a_redeal_lasts_for_one() {
    let course: Course = "###..#g#".parse().unwrap();
    let mut pool = Pool::dealing(Deck::new([course.game()]).unwrap(), 1, Settings::default());
    let mut untouched = pool.clone();
    let tropics = hero::Options::default().with_world(World::Tropics);
    pool.redeal(0, tropics, Seed::from(9)).unwrap();
    assert_eq!(pool.game(0), Ok(&course.start(tropics, Seed::from(9))));
    pool.reset(0).unwrap();
    untouched.reset(0).unwrap();
    assert_eq!(pool.game(0), untouched.game(0));
    assert_eq!(pool.game(0).unwrap().course(), Some(&course));
}

#[test]
fn the_levels_of_rules_2_are_those_that_were_released() {
    let levels = crate::levels(tricade_core::Rules::V2)
        .flat_map(|options| (0..500).map(move |seed: u64| HeroGame::new(options, seed.into())));
    assert_eq!(
        levels.fold(0, |sum, game| sum ^ game.checksum()),
        0x0b07_3efc_de16_918d
    );
}
