//! Island Hero turn by turn: what he sees, in line mode's sentences, and a button for each move.

use tricade_core::Game;
use tricade_core::hero::{HeroGame, Status};

use super::prelude::*;
use crate::games::narration::command::Command;
use crate::games::narration::{Answer, Narrated};
use crate::{PerGame, text};

/// The waits on offer, in ticks. The shortest is fine enough to time any dash.
const WAITS: [u32; 3] = [2, 10, 30];

/// Turns the turns on or off. Only the site has it, since only a page can be read by a screen reader.
pub(super) fn switch<M>(
    now: &Context,
    controls: &mut Controls<M>,
    message: fn(GameCommand) -> M,
) -> Option<Node> {
    let (label, is_on): (&str, bool) = ("Island Hero turn by turn", now.is_turn_based);
    now.is_in_browser().then(|| {
        let toggle: M = message(GameCommand::TurnByTurn(!is_on));
        (controls.switch("turn-by-turn", label, is_on, toggle)).note("For a screen reader")
    })
}

/// There are none unless Island Hero is being played turn by turn, by a player who has buttons.
pub(super) fn nodes(now: &Context, controls: &mut Controls<GameCommand>) -> Vec<Node> {
    let game: &HeroGame = match now.game {
        Some(PerGame::Hero(run)) if now.is_turn_based && now.medium != Medium::Lines => run.game(),
        _ => return Vec::new(),
    };
    let mut button = |id: String, label: String, command: Command| {
        let node: Node = controls.button(id, label, GameCommand::Turn(command));
        node.enabled(game.status() == Status::Playing)
    };
    let mut moves: Vec<Node> = vec![button("dash".into(), "Dash".into(), Command::Dash).primary()];
    for ticks in WAITS {
        let (id, label) = (format!("wait-{ticks}"), format!("Wait {ticks} ticks"));
        moves.push(button(id, label, Command::Wait(ticks)));
    }
    for weapon in game.options().helmet().weapons() {
        if game.weapon_level(weapon).is_some() {
            let (id, label) = (
                format!("weapon-{}", weapon.name()),
                format!("Use the {weapon}"),
            );
            moves.push(button(id, label, Command::Weapon(weapon.name().into())));
        }
    }
    let mut sight = Answer::default();
    game.describe(&mut sight);
    vec![
        (Node::group(Arrangement::Row, moves).id("moves"))
            .label("Your turn")
            .note(text::hero::TURNS),
        (Node::group(Arrangement::Panel, sight.sentences().map(Node::body)).id("sight"))
            .label("What he sees"),
    ]
}
