use super::*;

fn armed(weapon: Weapon, level: u8, sketch: &str) -> HeroGame {
    scene(World::Meadow, sketch)
        .with_orcs_grounded()
        .holding(weapon, level)
}

#[test]
fn a_knack_doubles_the_damage() {
    // The waits before a keen dash and a plain one. The others' second dash is what counts.
    for (weapon, keen, plain) in [
        (Sword, 26, 0),
        (Lance, 0, 26),
        (Hammer, 40, 5),
        (Shuriken, 5, 40),
        (Knives, 0, 40),
        (Bow, 40, 0),
    ] {
        let damage = |wait| {
            let mut game = arena(options(World::Meadow)).at(108).holding(weapon, 3);
            game.boss.timer = u8::MAX;
            if matches!(weapon, Knives | Bow) {
                game.dash();
            }
            game.wait(wait);
            let (health, is_keen) = (game.boss.health, game.is_keen());
            game.dash();
            (is_keen, health - game.boss.health)
        };
        let ((is_keen, more), (is_plain_keen, less)) = (damage(keen), damage(plain));
        assert!(
            is_keen && !is_plain_keen && more >= 2 * less && less > 0,
            "{weapon}"
        );
    }
}

#[test]
fn each_special_works_at_the_top_level_and_not_below() {
    type Sign = fn(&Event) -> bool;
    let cases: [(Weapon, &str, u32, Sign); 7] = [
        (Lance, "#s", 0, |it| {
            matches!(
                it,
                OrcBeaten {
                    by: Defeat::Weapon,
                    ..
                } | OrcHurt { .. }
            )
        }),
        (Hammer, "###s", 0, |it| matches!(it, OrcShoved { .. })),
        (Knives, "#----#s", 0, |it| {
            matches!(it, ShieldBlocked { .. })
        }),
        (Shuriken, "##s", 26, |it| matches!(it, ShieldBlocked { .. })),
        (Axe, "##c", 20, |it| matches!(it, CoinTaken { .. })),
        (Bow, "#####T", 0, |it| matches!(it, TntExploded { .. })),
        (Bomb, "####s", 0, |it| {
            matches!(it, OrcBeaten { .. } | OrcHurt { .. })
        }),
    ];
    for (weapon, sketch, wait, sign) in cases {
        let shows = |level| {
            let (mut game, mut events) = armed(weapon, level, sketch).dash_after(wait);
            events.extend(game.wait(20));
            events.iter().any(sign)
        };
        assert_eq!([2, 3].map(shows), [false, true], "{:?}", weapon.special());
    }
    let cuts = |level| {
        let game = armed(Sword, level, "####t");
        (0..110).any(|wait| {
            game.clone()
                .dash_after(wait)
                .1
                .iter()
                .any(|it| matches!(it, MissileDeflected { .. }))
        })
    };
    assert_eq!([2, 3].map(cuts), [false, true]);
}

/// A few locations, and a player who makes some dashes with a pause before each.
struct Trial {
    name: &'static str,
    world: World,
    sketch: &'static str,
    dashes: u32,
    pause: u32,
}

#[rustfmt::skip]
const TRIALS: [Trial; 12] = [
    Trial { name: "hopping orcs, close up", world: World::Meadow, sketch: "#ggg", dashes: 3, pause: 10 },
    Trial { name: "a thistle underfoot", world: World::Meadow, sketch: "#n#n", dashes: 4, pause: 10 },
    Trial { name: "a wall of shields", world: World::Meadow, sketch: "#sss", dashes: 2, pause: 0 },
    Trial { name: "shields on a ledge", world: World::Meadow, sketch: "#+ss", dashes: 2, pause: 0 },
    Trial { name: "reds above a chasm", world: World::Jotunheim, sketch: "#+#rr......", dashes: 1, pause: 0 },
    Trial { name: "orcs on three terraces", world: World::Meadow, sketch: "##--t++++t", dashes: 2, pause: 0 },
    Trial { name: "gliders over a gap", world: World::Downhill, sketch: "##nn.", dashes: 1, pause: 0 },
    Trial { name: "coins out of reach", world: World::Meadow, sketch: "##:::", dashes: 1, pause: 0 },
    Trial { name: "a distant powder store", world: World::Meadow, sketch: "##...Trr", dashes: 1, pause: 0 },
    Trial { name: "a crowd in a hollow", world: World::Meadow, sketch: "##----ggg", dashes: 1, pause: 0 },
    Trial { name: "a run at an orc below", world: World::Meadow, sketch: "####----g", dashes: 2, pause: 0 },
    Trial { name: "a run at throwers", world: World::Meadow, sketch: "###t#t", dashes: 4, pause: 0 },
];

impl Trial {
    /// The coins held, summed over five seconds and over starts from all through a hop. So more
    /// coins score higher, and so do sooner ones.
    fn score(&self, weapon: Weapon) -> u32 {
        let from = |start: u32| {
            let mut game = scene(self.world, self.sketch).holding(weapon, Weapon::TOP_LEVEL);
            let period = 16 + self.pause;
            let tick = |tick: u32| {
                let presses = tick
                    .checked_sub(start)
                    .is_some_and(|it| it % period == 0 && it / period < self.dashes);
                let is_up = game
                    .apply(if presses { Action::Dash } else { Action::Wait })
                    .is_ok();
                game.coins() * u32::from(is_up)
            };
            (0..300).map(tick).sum::<u32>()
        };
        (0..HOP_TICKS).step_by(2).map(from).sum()
    }
}

#[test]
fn each_weapon_is_the_best_in_some_scene_and_none_in_more_than_a_third() {
    let mut bests = [0; Weapon::ALL.len()];
    println!("{:24} {:?}", "", Weapon::ALL);
    for trial in &TRIALS {
        let scores = Vec::from_iter(Weapon::ALL.iter().map(|&it| trial.score(it)));
        let best = *scores.iter().max().unwrap();
        let percents = Vec::from_iter(scores.iter().map(|it| 100 * it / best));
        println!("{:24} {percents:3?}", trial.name);
        assert_eq!(
            scores.iter().filter(|&&it| it == best).count(),
            1,
            "{}",
            trial.name
        );
        bests[scores.iter().position(|&it| it == best).unwrap()] += 1;
    }
    assert!(
        bests.iter().all(|it| (1..=TRIALS.len() / 3).contains(it)),
        "{bests:?}"
    );
}

#[test]
fn each_level_beats_the_boss_sooner_and_at_the_top_the_slowest_is_within_half_of_the_fastest() {
    let ticks = |weapon, level| {
        let fight = |&world: &World| {
            solve(&arena(options(world)).holding(weapon, level))
                .unwrap()
                .len()
        };
        World::ALL.iter().map(fight).sum::<usize>() / World::ALL.len()
    };
    let tops = Vec::from_iter(Weapon::ALL.iter().map(|&weapon| {
        let times = [1, 2, 3].map(|level| ticks(weapon, level));
        println!("{weapon}: {times:?}");
        assert!(
            times[0] > times[1] && times[1] > times[2],
            "{weapon}: {times:?}"
        );
        times[2]
    }));
    assert!(
        2 * tops.iter().max().unwrap() <= 3 * tops.iter().min().unwrap(),
        "{tops:?}"
    );
}
