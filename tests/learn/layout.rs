//! The second observation is bounded, has no dead number, shows what decides, and hides secrets.

use std::collections::{HashMap, HashSet};

use tricade_core::escape::EscapeGame;
use tricade_core::hero::{Action, Helmet, HeroGame, Options, Status, World};
use tricade_core::learn::Layout;
use tricade_core::matching::MatchingGame;
use tricade_core::{Game, Rules, Seed};

use crate::{escape_modes, levels, matching_modes};

/// The states along a win, if the solver finds one.
fn along_a_win<G: Game>(options: G::Options, seed: u64) -> Vec<G> {
    let mut game = G::new(options, seed.into());
    let plan: Vec<G::Action> = game.solve().unwrap_or_default();
    let play = |action| {
        let before: G = game.clone();
        game.apply(action).unwrap();
        before
    };
    plan.into_iter().map(play).collect()
}

/// Checks the bound, and returns the places that were always zero.
fn unused_places<G: Game>(games: impl Iterator<Item = G>) -> Vec<usize> {
    let mut is_used = vec![false; Layout::V2.length::<G>()];
    for game in games {
        for (is_used, number) in is_used.iter_mut().zip(Layout::V2.observe(&game)) {
            assert!(number.abs() <= Layout::V2_BOUND, "{number} in {game:?}");
            *is_used |= number != 0.0;
        }
    }
    (0..is_used.len())
        .filter(|&place| !is_used[place])
        .collect()
}

#[test]
fn the_lengths_never_change() {
    let lengths = |layout: Layout| {
        [
            layout.length::<HeroGame>(),
            layout.length::<MatchingGame>(),
            layout.length::<EscapeGame>(),
        ]
    };
    assert_eq!(
        [Layout::V1, Layout::V2].map(lengths),
        [[46, 13, 134], [294, 246, 452]]
    );
}

#[test]
fn island_heros_numbers_are_bounded_and_in_use() {
    let setups = levels(Rules::V2).cycle().zip(0..72).map(|(options, seed)| {
        let helmets: &[Helmet] = Helmet::ALL;
        along_a_win::<HeroGame>(
            options.with_helmet(helmets[(seed + seed / 18) as usize % 6]),
            seed,
        )
    });
    let unused: Vec<usize> = unused_places(setups.flatten().step_by(5));
    // The solver never keeps a press or needs the resurrection. The rest are rare in their slots.
    assert_eq!(unused[..4], [5, 6, 7, 8]);
    assert!(unused.len() < 24, "{unused:?}");
}

#[test]
fn the_puzzles_numbers_are_bounded() {
    let riddles = matching_modes().into_iter().cycle().zip(0..300);
    let unused = unused_places(
        riddles.flat_map(|(options, seed)| along_a_win::<MatchingGame>(options, seed)),
    );
    assert!(
        unused.len() < Layout::V2.length::<MatchingGame>() / 4,
        "{unused:?}"
    );
    let mysteries = escape_modes().into_iter().cycle().zip(0..80);
    let unused = unused_places(
        mysteries.flat_map(|(options, seed)| along_a_win::<EscapeGame>(options, seed)),
    );
    assert!(
        unused.len() < Layout::V2.length::<EscapeGame>() / 3,
        "{unused:?}"
    );
}

#[test]
fn two_moments_that_the_first_observation_confuses_look_different() {
    let mut game = HeroGame::new(
        Options::default()
            .with_rules(Rules::V1)
            .with_world(World::Downhill),
        Seed::from(1),
    );
    let mut moments: Vec<HeroGame> = Vec::new();
    for tick in 0..=900 {
        if tick == 640 || tick == 900 {
            moments.push(game.clone());
        }
        let dashes: bool = tick <= 192 && tick % 16 == 0;
        game.apply(if dashes { Action::Dash } else { Action::Wait })
            .unwrap();
    }
    assert_eq!(
        Layout::V1.observe(&moments[0]),
        Layout::V1.observe(&moments[1])
    );
    assert_ne!(dash_eliminates(&moments[0]), dash_eliminates(&moments[1]));
    assert_ne!(
        Layout::V2.observe(&moments[0]),
        Layout::V2.observe(&moments[1])
    );
}

fn dash_eliminates(game: &HeroGame) -> bool {
    let mut game: HeroGame = game.clone();
    let _ = game.apply(Action::Dash);
    (0..30).for_each(|_| drop(game.apply(Action::Wait)));
    game.eliminated_by().is_some()
}

/// He idles at many places, so that the same numbers come round again.
#[test]
fn moments_that_look_the_same_have_the_same_answer_to_a_dash() {
    let (mut repeats, mut deadly_repeats) = (0, 0);
    for (seed, options) in (0..).zip(levels(Rules::V1).chain(levels(Rules::V2))) {
        for mut game in along_a_win::<HeroGame>(options, seed)
            .into_iter()
            .step_by(260)
        {
            let mut answers: HashMap<Vec<u32>, bool> = HashMap::new();
            for _ in 0..70 {
                let seen = Layout::V2
                    .observe(&game)
                    .into_iter()
                    .map(f32::to_bits)
                    .collect();
                let answer: bool = dash_eliminates(&game);
                if let Some(earlier) = answers.insert(seen, answer) {
                    assert_eq!(earlier, answer, "{game:?}");
                    repeats += 1;
                    deadly_repeats += usize::from(answer);
                }
                (0..52).for_each(|_| drop(game.apply(Action::Wait)));
                if game.status() != Status::Playing {
                    break;
                }
            }
        }
    }
    assert!(
        repeats > 1000 && deadly_repeats > 20,
        "{repeats}, {deadly_repeats}"
    );
}

fn redrawing_shows_nothing<G: Game>(modes: Vec<G::Options>) {
    let mut changed: usize = 0;
    for (options, seed) in modes.into_iter().cycle().zip(0..15) {
        for game in along_a_win::<G>(options, seed) {
            let copy: G = game.redrawn(Seed::from(seed + 1000));
            assert_eq!(Layout::V2.observe(&copy), Layout::V2.observe(&game));
            assert!(copy.legal_actions().eq(game.legal_actions()));
            assert_eq!(G::from_bytes(&copy.to_bytes()).unwrap(), copy);
            changed += usize::from(copy != game);
        }
    }
    assert!(changed > 10);
}

#[test]
fn a_copy_with_another_secret_looks_the_same_and_can_be_saved() {
    redrawing_shows_nothing::<MatchingGame>(matching_modes());
    redrawing_shows_nothing::<EscapeGame>(escape_modes());
}

fn names<G: Game>(layout: Layout) -> Vec<String> {
    let names: Vec<String> = layout.names::<G>();
    let distinct: HashSet<&String> = names.iter().collect();
    assert_eq!([names.len(), distinct.len()], [layout.length::<G>(); 2]);
    names
}

#[test]
fn each_number_has_a_name_of_its_own_at_its_place_in_the_tables() {
    let at = |names: Vec<String>, places: &[usize]| {
        Vec::from_iter(places.iter().map(|&place| names[place].as_str())).join(" ")
    };
    assert_eq!(
        at(names::<HeroGame>(Layout::V1), &[6, 16, 32, 40]),
        "missile.x height.0 orc0.x boss.x"
    );
    assert_eq!(
        at(
            names::<HeroGame>(Layout::V2),
            &[13, 33, 159, 167, 233, 245, 259, 268, 274]
        ),
        "weapon.sword behind.has_ground treasure.coin orc0.green missile0.axe boss.x \
         answer.strike opening.bottom blow0.crush"
    );
    assert_eq!(at(names::<MatchingGame>(Layout::V1), &[8]), "is_skill");
    assert_eq!(
        at(names::<MatchingGame>(Layout::V2), &[14 + 8 * 2 + 4, 78]),
        "pole3.moves.5 card0.kind.is"
    );
    assert_eq!(at(names::<EscapeGame>(Layout::V1), &[2]), "entries_left");
    assert_eq!(
        at(names::<EscapeGame>(Layout::V2), &[134, 138, 216, 241, 326]),
        "grade.easy dial.first.0 wrong0.was_tried fact0.kind.total evidence0.kind.clocks"
    );

    let tropics = HeroGame::new(Options::default().with_world(World::Tropics), Seed::from(1));
    let named = names::<HeroGame>(Layout::V2).into_iter();
    let seen: HashMap<String, f32> = named.zip(Layout::V2.observe(&tropics)).collect();
    assert_eq!(
        [
            "world.tropics",
            "world.meadow",
            "perk.plate",
            "here.has_ground",
            "behind.has_ground"
        ]
        .map(|name| seen[name]),
        [1.0, 0.0, 1.0, 1.0, 0.0]
    );
}
