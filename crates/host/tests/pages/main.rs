//! The pages and the flow of play, on a simulated platform: no display, no disk and no sleeping.

mod addresses;
mod coaching;
mod courses;
mod menus;
mod player;
mod playing;
mod puzzles;
mod taps;
mod turns;
mod walk;
