//! Moves the keyboard's focus among rectangles.

use macroquad::math::{Rect, Vec2};

use crate::input::Key;

/// Where a key takes the focus from `targets[current]`: an arrow to the nearest target that way,
/// Tab to the next in order. `None` if the key does not move it.
pub fn step(targets: &[Rect], current: usize, key: Key) -> Option<usize> {
    let from: Rect = *targets.get(current)?;
    let way: Vec2 = match key {
        Key::Next => return Some((current + 1) % targets.len()),
        Key::Previous => return Some((current + targets.len() - 1) % targets.len()),
        Key::Left => Vec2::NEG_X,
        Key::Right => Vec2::X,
        Key::Up => Vec2::NEG_Y,
        Key::Down => Vec2::Y,
        _ => return None,
    };
    let distance = |to: &Rect| {
        let offset: Vec2 = to.center() - from.center();
        let gap: Vec2 = (offset.abs() - (to.size() + from.size()) / 2.0).max(Vec2::ZERO);
        let across: Vec2 = way.perp().abs();
        let ahead: bool = offset.dot(way) > from.size().min(to.size()).dot(way.abs()) / 2.0;
        // Drifting sideways costs more: little when stepping to another row, much within a row.
        let drift: f32 = if way.y == 0.0 { 20.0 } else { 0.1 };
        ahead
            .then(|| gap.dot(way.abs()) + drift * gap.dot(across) + 0.02 * offset.abs().dot(across))
    };
    let candidates = targets
        .iter()
        .enumerate()
        .filter_map(|(index, to)| Some((index, distance(to)?)));
    candidates
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map(|(index, _)| index)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::kit::layout::grid;

    #[test]
    fn arrows_follow_the_grid_and_tab_goes_round() {
        let cells: Vec<Rect> = grid(Rect::new(0.0, 0.0, 600.0, 120.0), 3, 2, 10.0).collect();
        assert_eq!(step(&cells, 1, Key::Down), Some(4));
        assert_eq!(step(&cells, 4, Key::Left), Some(3));
        assert_eq!(step(&cells, 0, Key::Up), None);
        assert_eq!(step(&cells, 5, Key::Next), Some(0));
    }
}
