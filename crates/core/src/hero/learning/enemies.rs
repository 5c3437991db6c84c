//! The second observation's orcs, missiles and boss.

use super::{phase, seconds, speed, strides, urgency};
use crate::hero::tuning::{ARENA_START, BOSS_EDGE_X, STRIDE};
use crate::hero::{Activity, BossView, HeroGame, Missile, OpeningView, Phase, Stance};
use crate::learn::Sheet;

const ORCS_SEEN: usize = 3;
const ORC_KINDS: usize = 10;
const PER_ORC: usize = ORC_KINDS + 12;
const MISSILES_SEEN: usize = 2;
const PER_MISSILE: usize = 6;
const ANSWERS: usize = 9;
const BOSS_LENGTH: usize = 14 + ANSWERS;
const OPENING_LENGTH: usize = 6;
const BLOWS_SEEN: usize = 2;
const BLOW_KINDS: usize = 5;
const PER_BLOW: usize = BLOW_KINDS + 5;
pub(super) const LENGTH: usize = ORCS_SEEN * PER_ORC
    + MISSILES_SEEN * PER_MISSILE
    + BOSS_LENGTH
    + OPENING_LENGTH
    + BLOWS_SEEN * PER_BLOW;

#[inline]
pub(super) fn write(game: &HeroGame, mut sheet: Sheet<'_>) {
    let mut unseen = game.orcs.awake;
    for row in sheet.rows(ORCS_SEEN, PER_ORC) {
        let distance = |&id: &u8| (game.orcs[id].x - game.hero.x).abs();
        let Some(nearest) = unseen.iter().min_by_key(distance) else {
            break;
        };
        unseen.remove(nearest);
        write_orc(game, nearest, row);
    }
    for (mut row, missile) in sheet.rows(MISSILES_SEEN, PER_MISSILE).zip(game.orc_axes()) {
        row.put([Missile::Axe, Missile::Dart].map(|kind| f32::from(missile.kind == kind)));
        row.put(from_hero(game, missile.x, missile.y));
        row.put([missile.velocity.0, missile.velocity.1].map(speed));
    }
    if game.hero.location + 1 >= ARENA_START {
        write_fight(game, sheet);
    }
}

#[inline]
fn from_hero(game: &HeroGame, x: i32, y: i32) -> [f32; 2] {
    [x - game.hero.x, y - game.hero.y].map(strides)
}

#[inline]
fn write_orc(game: &HeroGame, id: u8, mut row: Sheet<'_>) {
    let view = game.orc_view(id);
    row.mark(ORC_KINDS, [view.kind as usize]);
    row.put(from_hero(game, view.x, view.y));
    row.put([
        speed(view.velocity.0),
        speed(view.velocity.1),
        f32::from(view.health) / f32::from(view.kind.health()),
        matches!(view.activity, Activity::Leaping | Activity::Charging).into(),
        (view.activity == Activity::Sliding).into(),
        view.flaring.into(),
        urgency(view.attacks_in),
        seconds(view.rests_for),
    ]);
    if let Some(cycle) = view.cycle {
        row.put(phase(cycle.into(), 65_536));
    }
}

fn write_fight(game: &HeroGame, mut sheet: Sheet<'_>) {
    let boss: BossView = game.boss();
    let stances = [
        Stance::Resting,
        Stance::WindingUp,
        Stance::Striking,
        Stance::Roaring,
        Stance::Reeling,
    ];
    sheet.put(from_hero(game, game.boss.face(), boss.y));
    sheet.put([
        f32::from(boss.health) / f32::from(boss.full_health),
        strides(BOSS_EDGE_X - boss.x) / 4.0,
        boss.guarded.into(),
        seconds(boss.ticks_left),
        urgency((boss.ticks_left > 0).then_some(boss.ticks_left)),
    ]);
    sheet.put(stances.map(|stance| f32::from(boss.stance == stance)));
    sheet.put([Phase::Second, Phase::LastStand].map(|phase| f32::from(boss.phase == phase)));
    sheet.mark(ANSWERS, boss.attack.map(|attack| attack.answer() as usize));

    let row: Sheet<'_> = sheet.block(OPENING_LENGTH);
    if let Some(opening) = boss.opening {
        write_opening(game, opening, row);
    }
    for (mut row, blow) in sheet.rows(BLOWS_SEEN, PER_BLOW).zip(game.blows()) {
        row.mark(BLOW_KINDS, [blow.kind as usize]);
        row.put(from_hero(game, blow.x, blow.y));
        row.put([
            seconds(blow.arrives_in),
            urgency(Some(blow.arrives_in)),
            blow.in_reach.into(),
        ]);
    }
}

fn write_opening(game: &HeroGame, opening: OpeningView, mut row: Sheet<'_>) {
    let above_feet = |height: i32| strides((height - game.hero.y).clamp(-STRIDE, STRIDE));
    row.put([
        above_feet(opening.bottom),
        above_feet(opening.top),
        (opening.bottom..opening.top).contains(&game.hero.y).into(),
        f32::from(opening.hits_left) / 4.0,
        urgency(Some(opening.opens_in)),
        urgency(Some(opening.closes_in)),
    ]);
}
