//! The pages and the flow of play, on a simulated platform: no display, no disk and no sleeping.

mod addresses;
mod bank;
mod coaching;
mod courses;
mod days;
mod devices;
mod journey;
mod keeping;
mod menus;
mod player;
mod playing;
mod puzzles;
mod records;
mod sharing;
mod taps;
mod transfer;
mod turns;
mod walk;
