//! A plan of one action a tick, as the commands that play it.

use tricade_core::Game;
use tricade_core::hero::{Action, HeroGame};

use super::is_mid_dash;

/// The commands that play `plan` on `game`, tick for tick.
pub fn commands_for(mut game: HeroGame, mut plan: &[Action]) -> Vec<String> {
    let mut commands: Vec<String> = Vec::new();
    while let Some((&action, rest)) = plan.split_first() {
        let waits: usize = rest
            .iter()
            .take_while(|&&next| next == Action::Wait)
            .count();
        let (command, length): (String, usize) = match action {
            Action::Wait => (format!("wait {}", 1 + waits), 1 + waits),
            Action::Dash => match ticks_after_press(game.clone()) {
                ticks if ticks <= waits => ("dash".into(), 1 + ticks),
                _ => ("tap".into(), 1),
            },
            Action::Equip(weapon) => (format!("weapon {}", weapon.name()), 1),
            Action::Resurrect => ("resurrect".into(), 1),
            Action::GiveUp => ("give-up".into(), 1),
            // Line mode refuses this by name, which is better than playing something else.
            other => (format!("{other:?}"), 1),
        };
        commands.push(command);
        for &played in &plan[..length] {
            game.apply(played).ok();
        }
        plan = &plan[length..];
    }
    commands
}

/// How many ticks the `dash` command would wait after its press.
fn ticks_after_press(mut game: HeroGame) -> usize {
    let mut ticks: usize = 0;
    game.apply(Action::Dash).ok();
    while is_mid_dash(&game) && game.apply(Action::Wait).is_ok() {
        ticks += 1;
    }
    ticks
}
