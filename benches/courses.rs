//! What judging a course costs an editor: after an edit, in a frame, and when there is no win.
//! Times are CPU time, so that a busy machine is not taken for a slow course.

use std::time::Duration;

use cpu_time::ThreadTime;
use tricade_core::hero::Course;
use tricade_core::hero::course::{self, Edit, Judge, MAX_LOCATIONS, Piece, Verdict};
use tricade_core::share::SharedGame;

/// What the editor lets the judge simulate in one frame.
const SOLVER_TICKS_PER_FRAME: u32 = 10_000;
const BOT_TICKS_PER_FRAME: u32 = 20_000;

fn main() {
    after_edits();
    without_a_win();
    code_lengths();
}

/// Paints a piece on every third location of every shipped course, and judges each result.
fn after_edits() {
    let (mut verdicts, mut frames): (Vec<Duration>, Vec<Duration>) = (Vec::new(), Vec::new());
    let mut pieces = Piece::ALL.iter().cycle();
    for (course, _) in course::shipped() {
        let locations = (1..course.game().last_location().min(MAX_LOCATIONS)).step_by(3);
        for (location, &piece) in locations.zip(&mut pieces) {
            let start = ThreadTime::now();
            let Ok(edited) = course.edited(Edit::Paint(location, piece)) else {
                continue;
            };
            let mut judge = Judge::new(&edited.game());
            let mut verdict: Option<Duration> = None;
            while !judge.is_complete() {
                let frame = ThreadTime::now();
                judge.advance(verdict.map_or(SOLVER_TICKS_PER_FRAME, |_| BOT_TICKS_PER_FRAME));
                frames.push(frame.elapsed());
                if !matches!(judge.verdict(), Verdict::Searching(_)) {
                    verdict.get_or_insert_with(|| start.elapsed());
                }
            }
            verdicts.extend(verdict);
        }
    }
    print_spread("the verdict after an edit", verdicts);
    print_spread("a frame's share of the judging", frames);
}

fn without_a_win() {
    let cliff: String = "+".repeat(40);
    let courses: [(&str, String); 5] = [
        (
            "a wall at the far end",
            format!("{}++++++#", "#".repeat(100)),
        ),
        ("a gap of seven", "###!\n.##.......#".to_owned()),
        (
            "a chasm after every kind of cycle",
            format!("#{}{}#F", "~?^W#g".repeat(12), ".".repeat(20)),
        ),
        (
            "a cliff after 30 orcs",
            format!("#{}{cliff}#", "#r~?t^#g#".repeat(10)),
        ),
        (
            "a cliff after planks and TNT",
            format!("#{}{cliff}#", "===TT*!".repeat(14)),
        ),
    ];
    for (name, text) in courses {
        let course: Course = text.parse().expect("it is a course");
        let (start, mut verdict): (ThreadTime, Option<bool>) = (ThreadTime::now(), None);
        let memory = allocation_counter::measure(|| {
            verdict = Judge::finished(&course.game()).verdict().is_winnable();
        });
        let (time, megabytes): (Duration, f64) = (start.elapsed(), memory.bytes_max as f64 / 1e6);
        println!("{name}: winnable {verdict:?} in {time:.2?} and {megabytes:.1} MB");
    }
}

fn code_lengths() {
    let header = format!(
        "title: {}\nauthor: {name}\nremixer: {name}\nseed: {}\n",
        "T".repeat(course::MAX_TITLE_CHARS),
        u64::MAX,
        name = "N".repeat(course::MAX_NAME_CHARS),
    );
    let busy: String = (0..13)
        .map(|it| format!("#+c@{} W#-:~g!\n", 19 * it))
        .collect();
    let busy: Course = (header + &busy + "###").parse().expect("it is a course");
    let length = |course: &Course| {
        let plan = tricade_core::hero::solve(&course.game()).expect("it can be won");
        let code = SharedGame::solved(course.game(), &plan).and_then(|run| run.code());
        code.expect("it has a code").len()
    };
    let shipped: Vec<usize> = course::shipped()
        .map(|(course, _)| length(&course))
        .collect();
    println!("characters in the shipped courses' codes: {shipped:?}");
    println!(
        "in that of a busy full-length course with the longest names: {}",
        length(&busy)
    );
}

fn print_spread(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let count: usize = times.len();
    println!(
        "{what}, {count} times: median {:.2?}, 99th percentile {:.2?}, slowest {:.2?}",
        times[count / 2],
        times[count * 99 / 100],
        times[count - 1]
    );
}
