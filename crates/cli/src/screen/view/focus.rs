//! Where a key takes the focus.

use ratatui::layout::Rect;

use super::column::Stop;
use super::layout::Layout;
use crate::screen::input::Press;

type Place<'l> = (Rect, &'l Stop);

/// The control that a key leads to from the one with the id `from`, if it is a key that moves.
pub fn step<'l>(layout: &'l Layout, from: &str, press: Press) -> Option<&'l Stop> {
    let stops: Vec<Place> = layout.stops();
    let here: Place = *stops.iter().find(|(_, stop)| stop.id == from)?;
    let is_one_line: bool = stops.iter().all(|(area, _)| area.y == here.0.y);
    let is_on_map: bool = layout.map.is_some() && here.1.run == layout.map;
    let is_backward: bool = matches!(press, Press::Up | Press::Left | Press::Previous);
    let is_in_run = |(_, stop): &Place| stop.run.is_some() && stop.run == here.1.run;
    let among = |is_wanted: &dyn Fn(&Place) -> bool| {
        let wanted = (stops.iter()).filter(|it| it.1.id == from || is_wanted(it));
        let mut wanted: Vec<Place> = wanted.copied().collect();
        if is_backward {
            wanted.reverse();
        }
        // The others in the order that they come up, going round at the end.
        let place: usize = wanted.iter().position(|it| it.1.id == from).unwrap_or(0);
        wanted.rotate_left(place);
        wanted.split_off(1)
    };
    let to: Place = match press {
        Press::Home => *stops.first()?,
        Press::End => *stops.last()?,
        Press::Tab => {
            return among(&|(_, it)| !it.is_choice || it.is_entrance)
                .first()
                .map(|it| it.1);
        }
        Press::Left | Press::Right => {
            let is_beside = |it: &Place| is_in_run(it) && (!is_on_map || it.0.y == here.0.y);
            return among(&is_beside).first().map(|it| it.1);
        }
        Press::Up | Press::Down | Press::Previous | Press::Next if is_one_line => {
            return among(&|_| true).first().map(|it| it.1);
        }
        Press::Up | Press::Down | Press::Previous | Press::Next => {
            // A group of choices counts as one line, however many it takes.
            let is_same_line =
                |it: &Place| it.0.y == here.0.y || (is_in_run(it) && it.1.is_choice && !is_on_map);
            let others: Vec<Place> = among(&|it| !is_same_line(it));
            let y: u16 = others.first()?.0.y;
            let line = others.into_iter().filter(|it| it.0.y == y);
            line.min_by_key(|it| it.0.x.abs_diff(here.0.x))?
        }
        _ => return None,
    };
    let is_entrance = |(_, stop): &&Place| stop.is_entrance && stop.run == to.1.run;
    let entrance: Option<&Place> = stops.iter().find(is_entrance).filter(|_| !is_in_run(&to));
    Some(entrance.unwrap_or(&to).1)
}
