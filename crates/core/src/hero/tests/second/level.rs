use std::collections::{BTreeMap, BTreeSet};

use super::*;

#[test]
fn every_passage_can_be_crossed_unarmed_at_its_hardest_and_none_is_common() {
    let mut crossed = BTreeSet::new();
    for options in levels() {
        let mut seeds_with = BTreeMap::new();
        for passage in (0..400_u64).flat_map(|seed| outline(options, seed.into()).unwrap()) {
            *seeds_with.entry(passage.sketch).or_insert(0) += u32::from(!passage.recurs);
        }
        for (sketch, seeds) in seeds_with {
            assert!(
                seeds <= 100,
                "{sketch} is in {seeds} of 400 seeds of {options:?}"
            );
            if crossed.insert((sketch, sketch.contains('n').then_some(options.world()))) {
                let hardest = sketch.replace(',', ".").replace('_', "").replace('@', "$");
                let rises = if options.world() == World::Downhill {
                    ""
                } else {
                    "+"
                };
                let hardest = hardest.replace(['\'', '%'], rises);
                assert!(
                    solve(&scene(options.world(), &format!("#######{hardest}"))).is_some(),
                    "{sketch}"
                );
            }
        }
    }
    assert!(crossed.len() > 300);
}

#[test]
fn every_level_has_its_set_piece_its_native_a_gem_a_pair_and_no_long_wait_for_a_chest() {
    for (options, seed) in levels().flat_map(|it| (0..100_u64).map(move |seed| (it, seed))) {
        let game = HeroGame::new(options, seed.into());
        assert!(
            game.set_piece().unwrap().contains(&58),
            "{options:?} {seed}"
        );
        assert!(
            game.orcs()
                .any(|it| it.kind == options.world().native_orc()),
            "{options:?} {seed}"
        );
        let props = Vec::from_iter((0..ARENA_START).map(|it| game.cell(it).prop));
        assert!(
            props
                .iter()
                .any(|it| matches!(it, Some(PropView::Gem { .. })))
        );
        assert!(matches!(props[105], Some(PropView::ChestPair { .. })));
        let is_chest = |it: &Option<PropView>| {
            matches!(
                it,
                Some(
                    PropView::CoinChest { .. }
                        | PropView::WeaponChest { .. }
                        | PropView::ChestPair { .. }
                )
            )
        };
        assert!(props.split(is_chest).all(|without| without.len() < 25));
    }
}

#[test]
fn the_set_piece_is_announced_once() {
    let mut game = HeroGame::new(options(World::Meadow), Seed::from(7));
    let location = game.set_piece().unwrap().start;
    let events = solved(&mut game);
    let mut parts = events.split(|it| *it == SetPieceReached);
    assert!(
        parts
            .next()
            .unwrap()
            .iter()
            .rev()
            .take(2)
            .any(|it| *it == Moved { location })
    );
    assert_eq!(parts.count(), 1);
}
