//! The puzzles' small pictures, in characters.

use tricade_core::escape::Theme;
use tricade_core::escape::mystery::{Flag, Heading, Square};
use tricade_core::matching::{Ball, Fact};
use tricade_host::pages::Art;
use tricade_host::text::count;
use tricade_host::text::escape::figures_in_letters;

/// A picture's rows. One that the node's words already say has none.
pub fn rows(art: &Art) -> Vec<String> {
    let row = |text: String| vec![text];
    match art {
        Art::Card(Fact::Picture { picture, .. }, _) => {
            let balls = picture.poles().zip(picture.iter());
            row(
                Vec::from_iter(balls.map(|(pole, ball)| format!("{pole}{}", arrow(ball))))
                    .join(" "),
            )
        }
        Art::End(ball) | Art::Ball(ball) => row(arrow(*ball).into()),
        Art::Note {
            pitch, is_struck, ..
        } => {
            let name: char = pitch.map_or('?', |pitch| char::from(b'A' + pitch));
            row(format!("{name}{}", if *is_struck { " drum" } else { "" }))
        }
        Art::Bill(bill, _) => {
            let foods = (bill.counts.into_iter().zip(Theme::Food.objects()))
                .filter(|&(number, _)| number > 0);
            row(Vec::from_iter(foods.map(|(number, food)| count(number, food.name()))).join(" + "))
        }
        Art::Beams(figures, _) => figures_in_letters(figures).to_vec(),
        Art::Figure(bars) => figures_in_letters(&[*bars])
            .map(|row| row.replace(['[', ']'], ""))
            .to_vec(),
        Art::Candidates(planets) => {
            let barred =
                Vec::from_iter(planets.iter().filter(|it| it.1).map(|it| it.0.to_string()));
            row(if barred.is_empty() {
                "?".into()
            } else {
                format!("not {}", barred.join(" "))
            })
        }
        Art::Chart(squares, moves) => chart(squares, moves),
        Art::Signal(flags) => {
            let entry = |(number, &(flag, heading)): (usize, &(Flag, Option<Heading>))| {
                format!(
                    "{number} {flag:8}{:6}",
                    heading.map(|it| it.to_string()).unwrap_or_default()
                )
            };
            let entries = Vec::from_iter((1..).zip(flags).map(entry));
            (0..4)
                .map(|line| entries.iter().skip(line).step_by(4).cloned().collect())
                .collect()
        }
        Art::Cactus(count) => row(format!("*{count}*")),
        Art::Plot(digit, has_bulb) => {
            let mark: char = has_bulb.map_or('.', |has_bulb| if has_bulb { 'O' } else { 'x' });
            row(format!(
                "{mark}{}",
                digit.map(|it| format!(" {it}")).unwrap_or_default()
            ))
        }
        Art::Digit(digit, open) => {
            let places = (open.iter().zip(['1', '2', '3']))
                .map(|(&is_open, place)| if is_open { place } else { '-' });
            row(match open {
                [true, true, true, true] => format!("  {digit}   "),
                [false, false, false, _] => format!("{digit} out "),
                [.., may_be_out] => format!(
                    "{digit} {}{}",
                    String::from_iter(places),
                    if *may_be_out { '?' } else { '!' }
                ),
            })
        }
        _ => Vec::new(),
    }
}

pub fn arrow(ball: Ball) -> char {
    match ball {
        Ball::Up => '▲',
        Ball::Down => '▼',
    }
}

/// The squares that the ship reaches are in brackets.
fn chart(squares: &[[Square; 5]; 5], moves: &[Heading]) -> Vec<String> {
    let at = |(x, y): (usize, usize)| {
        squares
            .get(y)?
            .get(x)
            .copied()
            .filter(|&it| it != Square::Rock)
    };
    let start: usize = (squares
        .as_flattened()
        .iter()
        .position(|&it| it == Square::Anchor))
    .unwrap_or(0);
    let course = moves
        .iter()
        .scan((start % 5, start / 5), |(x, y), heading| {
            (*x, *y) = match heading {
                Heading::North => (*x, y.checked_sub(1)?),
                Heading::East => (*x + 1, *y),
                Heading::South => (*x, *y + 1),
                Heading::West => (x.checked_sub(1)?, *y),
            };
            at((*x, *y)).map(|_| (*x, *y))
        });
    let course: Vec<(usize, usize)> = course.collect();
    let legend: [&str; 5] = ["  @ anchor", "     N", "   W + E", "     S", "  /^\\ rock"];
    let line = |(y, row): (usize, &[Square; 5])| {
        let square = |(x, square): (usize, &Square)| match square {
            Square::Anchor => " @ ".to_owned(),
            Square::Rock => "/^\\".to_owned(),
            Square::Water(digit) if course.contains(&(x, y)) => format!("({digit})"),
            Square::Water(digit) => format!(" {digit} "),
        };
        format!(
            "{}{:12}",
            String::from_iter(row.iter().enumerate().map(square)),
            legend[y]
        )
    };
    squares.iter().enumerate().map(line).collect()
}
