//! `check`: whether a course can be won, where the trouble is, and how hard it is.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use serde_json::{Value, json};
use tricade_core::hero::course::{Column, Judge, Piece, Position};
use tricade_core::hero::{Course, HeroGame, OrcKind, Unsolved, World};
use tricade_core::{Game, Seed};
use tricade_host::args::LevelArgs;
use tricade_host::store::CourseFile;
use tricade_host::{Store, text};

use crate::failure::Failure;
use crate::output::{Format, write_json, write_lines};

/// The side view has one character for each location, and at most this many on a line.
const STRIP_LENGTH: usize = 60;
/// Land that rises and falls by more than this is squeezed to fit.
const MAX_ROWS: usize = 10;

#[derive(Args)]
pub struct CheckArgs {
    /// A course's text file, or its share code or link
    #[arg(value_name = "FILE|CODE")]
    course: PathBuf,
    #[command(flatten)]
    level: LevelArgs,
}

pub fn run(
    args: &CheckArgs,
    store: &Store,
    format: Format,
    output: &mut dyn Write,
) -> Result<(), Failure> {
    let file: CourseFile = store.read_course(&args.course)?;
    let course: Course = args.level.pin(&file.course, store).map_err(Failure::data)?;
    let judge = Judge::finished(&course.game());
    // A code's run proves its own course, whatever the solver makes of that.
    let proof = (file.run.as_ref()).filter(|run| {
        course.fingerprint() == file.course.fingerprint() && !text::course::is_resurrected(run)
    });
    let winnable: Option<bool> = proof.map(|_| true).or(judge.verdict().is_winnable());
    let is_won: bool = winnable == Some(true);
    let reach: u8 = if is_won {
        judge.start().last_location()
    } else {
        judge.reach()
    };
    let trouble: Option<Position> =
        Position::of(reach + 1, judge.start(), &file.text).filter(|_| !is_won);
    match format {
        Format::Json => write_json(output, &report(&judge, winnable, reach, trouble))?,
        Format::Text => {
            let verdict: String = match proof {
                Some(run) => format!("It can be won. {}.", text::course::proof(run)),
                None => text::course::verdict(&judge),
            };
            let mut lines: Vec<String> = vec![heading(&course, judge.start()), String::new()];
            lines.extend(side_view(&course, &judge, (!is_won).then_some(reach + 1)));
            lines.push(verdict);
            lines.extend(trouble.map(|it| format!("The trouble begins at {it}, marked >.")));
            lines.extend(bots(&judge));
            write_lines(output, &lines)?;
        }
    }
    if is_won {
        Ok(())
    } else {
        Err(Failure::Reported)
    }
}

/// Why the solver failed on a course, with the place in its text.
pub fn no_win(unsolved: &Unsolved, game: &HeroGame, text: &str) -> String {
    match Position::of(unsolved.reach + 1, game, text) {
        Some(position) => format!("{unsolved}; the trouble begins at {position}"),
        None => unsolved.to_string(),
    }
}

fn report(judge: &Judge, winnable: Option<bool>, reach: u8, trouble: Option<Position>) -> Value {
    json!({
        "winnable": winnable,
        "reach": reach,
        "line": trouble.map(|it| it.line),
        "column": trouble.map(|it| it.column),
        "human_wins": f64::from(judge.wins()) / f64::from(judge.attempts().max(1)),
        "mashing_wins": judge.mashing_wins(),
        "difficulty": judge.difficulty().map(|it| it.to_string()),
        "human_failures": Vec::from_iter(judge.failures().iter().map(|it| it.location)),
        "seed": judge.start().seed().to_string(),
    })
}

fn heading(course: &Course, game: &HeroGame) -> String {
    let (setup, seed): (String, Seed) = (text::hero::setup(game.options()), game.seed());
    format!(
        "{} ({setup}, seed {seed})",
        text::course::title_and_credit(course)
    )
}

fn bots(judge: &Judge) -> Vec<String> {
    let mut places: Vec<u8> = judge.failures().iter().map(|it| it.location).collect();
    places.sort_unstable();
    places.dedup();
    let places: Vec<String> = places.iter().map(u8::to_string).collect();
    let failures: String = match places.len() {
        0 => String::new(),
        1 => format!("It fails at location {}, marked x.", places[0]),
        _ => format!(
            "It fails at locations {}, marked x.",
            text::list(&places, "and")
        ),
    };
    let sentences: [String; 3] = [
        text::course::estimate(judge),
        failures,
        text::course::mashing(judge).into(),
    ];
    sentences.into_iter().filter(|it| !it.is_empty()).collect()
}

/// The course from the side, in its own marks, with `>` under the first location out of reach.
fn side_view(course: &Course, judge: &Judge, unreached: Option<u8>) -> Vec<String> {
    let world: World = judge.start().world();
    let mut columns: Vec<Column> = course.columns();
    let is_filler = |pair: &[Column]| pair[0] == pair[1] && pair[0].piece == Piece::Island;
    let filler: usize = columns
        .windows(2)
        .rev()
        .take_while(|pair| is_filler(pair))
        .count();
    columns.truncate(columns.len() - filler);
    let mark = |location: usize| match judge
        .failures()
        .iter()
        .any(|it| usize::from(it.location) == location)
    {
        _ if unreached.map(usize::from) == Some(location) => '>',
        true => 'x',
        false => ' ',
    };
    let mut lines: Vec<String> = Vec::new();
    for (first, strip) in (0..)
        .step_by(STRIP_LENGTH)
        .zip(columns.chunks(STRIP_LENGTH))
    {
        let locations = first..first + strip.len();
        let marks: String = locations.clone().map(mark).collect();
        let ruler: String = locations
            .step_by(10)
            .map(|it| format!("{it:<10}"))
            .collect();
        let rows = land(strip, world).into_iter().chain([marks, ruler]);
        lines.extend(
            rows.map(|row| row.trim_end().to_owned())
                .filter(|row| !row.is_empty()),
        );
        lines.push(String::new());
    }
    lines
}

/// One row for each rise, from the top down.
fn land(strip: &[Column], world: World) -> Vec<String> {
    let heights = strip.iter().map(|it| it.height);
    let (low, high): (i16, i16) = (
        heights.clone().min().unwrap_or(0),
        heights.max().unwrap_or(0),
    );
    let rises_a_row: usize = usize::from(high.abs_diff(low)).div_ceil(MAX_ROWS).max(1);
    let row_of = |height: i16| usize::from(height.abs_diff(low)) / rises_a_row;
    let glyph = |column: &Column, row: usize| {
        let (piece, ground): (Piece, usize) = (column.piece, row_of(column.height));
        let is_platform: bool = matches!(
            piece,
            Piece::Plank | Piece::Dandelion | Piece::Phantom | Piece::Raft
        );
        let is_gap: bool = matches!(
            piece,
            Piece::Gap | Piece::GapCoin | Piece::Gem | Piece::Fireball
        ) || piece.orc(world) == Some(OrcKind::Glider);
        match piece {
            Piece::Gap => ' ',
            _ if is_platform && row == ground => piece.symbol(),
            _ if is_platform => ' ',
            _ if row == ground + 1 && piece != Piece::Island => piece.symbol(),
            _ if row <= ground && !is_gap => '#',
            _ => ' ',
        }
    };
    let row = |row: usize| strip.iter().map(|column| glyph(column, row)).collect();
    (0..=row_of(high) + 1).rev().map(row).collect()
}
