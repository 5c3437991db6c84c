//! What is in sight, for a program. Lengths are the core's integer units.

use serde_json::{Map, Value, json};
use tricade_core::hero::{Attack, BossView, CellView, HeroGame, HeroView, Status, Weapon};
use tricade_core::{Game, Rules};

use tricade_host::games::narration::hero::sight;

pub fn fields(game: &HeroGame) -> Value {
    let hero: HeroView = game.hero();
    let weapons: Map<String, Value> = Weapon::ALL
        .iter()
        .filter_map(|&weapon| Some((weapon.name().to_owned(), game.weapon_level(weapon)?.into())))
        .collect();
    let mut fields: Value = json!({
        "world": game.world(),
        "level": game.level().number(),
        "helmet": game.options().helmet(),
        "tick": game.tick(),
        "location": game.location(),
        "coins": game.coins(),
        "weapons": weapons,
        "equipped": game.equipped(),
        "resurrected": game.resurrected(),
        "resurrection_price": game.resurrection_price(),
        "eliminated_by": game.eliminated_by(),
        "loss": game.loss(),
        "hero": {
            "x": hero.x,
            "y": hero.y,
            "vertical_speed": hero.vertical_speed,
            "motion": hero.motion,
            "press_kept": hero.press_kept,
            "safe": hero.safe,
            "cloud": hero.cloud,
        },
        "cells": sight::locations(game).map(|location| cell(location, game.cell(location))).collect::<Value>(),
        "orcs": orcs(game),
        "axes": game.orc_axes().map(|axe| json!({ "x": axe.x, "y": axe.y, "velocity": axe.velocity })).collect::<Value>(),
        "shots": game.shots().map(|shot| json!({ "weapon": shot.weapon, "x": shot.x, "y": shot.y })).collect::<Value>(),
        "boss": sight::is_in_sight(game, game.boss().x).then(|| boss(game.boss())),
    });
    if game.rules() != Rules::V1 {
        add_rules_2(game, &mut fields);
    }
    if game.status() == Status::Down {
        fields["status"] = "down".into();
    }
    fields
}

/// The fields that mean nothing under rules 1.
fn add_rules_2(game: &HeroGame, fields: &mut Value) {
    fields["endless"] = game.options().is_endless().into();
    fields["leg"] = game.leg().into();
    fields["distance"] = game.distance().into();
    fields["keen"] = game.is_keen().into();
    fields["blows"] = json!(game.blows().collect::<Vec<_>>());
    for (place, location) in sight::locations(game).enumerate() {
        if let Some(ground) = game.cell(location).ground {
            fields["cells"][place]["ground"]["bounces_left"] = ground.bounces_left.into();
        }
    }
    let orcs = game.orcs().filter(|orc| sight::is_in_sight(game, orc.x));
    for (place, orc) in orcs.enumerate() {
        fields["orcs"][place]["flaring"] = orc.flaring.into();
    }
    for (place, missile) in game.orc_axes().enumerate() {
        fields["axes"][place]["kind"] = json!(missile.kind);
    }
    if fields["boss"].is_object() {
        fields["boss"] = json!(game.boss());
        fields["boss"]["answer"] = json!(game.boss().attack.map(Attack::answer));
    }
}

fn cell(location: u8, cell: CellView) -> Value {
    json!({
        "location": location,
        "ground": cell.ground.map(|ground| json!({
            "kind": ground.kind,
            "top": ground.top,
            "solid": ground.solid,
            "changes_in": ground.changes_in,
        })),
        "prop": cell.prop,
    })
}

fn orcs(game: &HeroGame) -> Value {
    game.orcs()
        .filter(|orc| sight::is_in_sight(game, orc.x))
        .map(|orc| {
            json!({
                "id": orc.id,
                "kind": orc.kind,
                "x": orc.x,
                "y": orc.y,
                "health": orc.health,
                "activity": orc.activity,
                "attacks_in": orc.attacks_in,
            })
        })
        .collect()
}

fn boss(boss: BossView) -> Value {
    json!({
        "x": boss.x,
        "y": boss.y,
        "health": boss.health,
        "full_health": boss.full_health,
        "stance": boss.stance,
        "attack": boss.attack,
        "ticks_left": boss.ticks_left,
    })
}
