//! What the player sees, as numbers. The layout is documented on the parent module.

use super::game::Mode;
use super::maze::SEARCHES;
use super::{Difficulty, Door, EscapeGame, Lock, Notebook};

const THEMES: usize = 6;
const WORDS: usize = THEMES + 8;
const OBJECTS: usize = WORDS + 24;
const PER_OBJECT: usize = 4;
pub(super) const LENGTH: usize = OBJECTS + 24 * PER_OBJECT;

pub(super) fn write(game: &EscapeGame, values: &mut [f32; LENGTH]) {
    let notebook: Notebook = game.notebook();
    let scaled = |lock: Lock| f32::from(lock.number()) / 999.0;
    values.fill(0.0);
    values[..THEMES].copy_from_slice(&[
        scaled(notebook.low()),
        scaled(notebook.high()),
        f32::from(game.entries_left()) / f32::from(Difficulty::Easy.entries()),
        f32::from(game.searches_left()) / f32::from(SEARCHES),
        f32::from(game.door() == Some(Door::Left)),
        f32::from(game.door() == Some(Door::Right)),
    ]);
    values[THEMES + game.clue() as usize] = 1.0;
    for (word, value) in (0..).zip(&mut values[WORDS..OBJECTS]) {
        *value = f32::from(notebook.has_struck(word));
    }
    for object in game.objects() {
        values[OBJECTS + PER_OBJECT * object as usize] = 1.0;
    }
    match &game.mode {
        Mode::Maze(maze) => {
            for found in &maze.searched {
                let start = OBJECTS + PER_OBJECT * found.object as usize;
                let untried = f32::from(!notebook.has_struck(found.word));
                values[start + 1..start + PER_OBJECT].copy_from_slice(&[
                    1.0,
                    scaled(found.lock),
                    untried,
                ]);
            }
        }
        Mode::Mystery(mystery) => {
            for &object in mystery.searched() {
                values[OBJECTS + PER_OBJECT * object as usize + 1] = 1.0;
            }
        }
    }
}
