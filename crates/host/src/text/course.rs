//! Words for courses, and for what the judge makes of them.

use tricade_core::TICKS_PER_SECOND;
use tricade_core::hero::course::{ATTEMPTS, Header, Judge, Piece, Verdict};
use tricade_core::hero::{Course, World};
use tricade_core::share::SharedGame;
use tricade_core::{AnyGame, Score};

use super::capitalised;

pub fn title(course: &Course) -> &str {
    (course.header().title.as_deref()).unwrap_or("Untitled course")
}

/// Such as `by Ana, remixed by Bo`. It is empty if the course names nobody.
pub fn credit(course: &Course) -> String {
    let Header {
        author, remixer, ..
    } = course.header();
    let author = author.iter().map(|name| format!("by {name}"));
    let remixer = remixer.iter().map(|name| format!("remixed by {name}"));
    Vec::from_iter(author.chain(remixer)).join(", ")
}

/// Such as `Up and Away, by Ana`.
pub fn title_and_credit(course: &Course) -> String {
    match credit(course).as_str() {
        "" => title(course).to_owned(),
        credit => format!("{}, {credit}", title(course)),
    }
}

/// The time of a run, such as `0:23.4`.
pub fn time(score: Score) -> String {
    let (Score::Distance { ticks, .. } | Score::Endless { ticks, .. }) = score else {
        return score.to_string();
    };
    let tenths: u64 = ticks / u64::from(TICKS_PER_SECOND / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

/// How a shared course was won, such as `Won by the computer in 0:23.4`.
pub fn proof(run: &SharedGame) -> String {
    let time: String = run.score().map(time).unwrap_or_default();
    if run.is_by_solver() {
        return format!("Won by the computer in {time}");
    }
    let resurrection: &str = if is_resurrected(run) {
        ", with a resurrection"
    } else {
        ""
    };
    let help: &str = if run.is_assisted() { ", assisted" } else { "" };
    format!("Won in {time}{resurrection}{help}")
}

pub fn is_resurrected(run: &SharedGame) -> bool {
    matches!(run.end(), AnyGame::Hero(end) if end.resurrected())
}

/// What the solver has found. Only what it has shown to be impossible is called so.
pub fn verdict(judge: &Judge) -> String {
    let reach: u8 = judge.reach();
    match judge.verdict() {
        Verdict::Searching(_) => format!("Looking for a way past location {reach}…"),
        Verdict::Winnable(_) => "It can be won.".to_owned(),
        Verdict::Unsolved(unsolved) if unsolved.is_impossible => {
            format!("It cannot be won: nothing gets past location {reach}.")
        }
        Verdict::Unsolved(_) => {
            format!("No way found past location {reach}, but there may be one.")
        }
    }
}

/// What the bots have found. It is empty unless the solver or the masher has won.
pub fn estimate(judge: &Judge) -> String {
    match judge.difficulty().filter(|_| judge.is_complete()) {
        Some(difficulty) => format!(
            "A bot's estimate: {difficulty} ({} wins in {ATTEMPTS} tries).",
            judge.wins()
        ),
        None if judge.attempts() > 0 => {
            format!(
                "A bot has won {} of {} tries so far.",
                judge.wins(),
                judge.attempts()
            )
        }
        None if judge.verdict().is_winnable() == Some(true) => "A bot is trying it…".to_owned(),
        None => String::new(),
    }
}

/// It is empty unless mashing wins.
pub fn mashing(judge: &Judge) -> &'static str {
    match judge.mashing_wins() {
        Some(true) => "Mashing wins it, at the right pace.",
        Some(false) | None => "",
    }
}

pub fn piece(piece: Piece, world: World) -> String {
    let name: &str = match piece {
        Piece::Island => "Island",
        Piece::Gap => "Gap",
        Piece::Plank => "Plank",
        Piece::Dandelion => "Dandelion",
        Piece::Phantom => "Phantom",
        Piece::Raft => "Raft",
        Piece::ShieldOrc => "Shield orc",
        Piece::Tnt => "TNT",
        Piece::Windmill => "Windmill",
        Piece::Fireball => "Fireball",
        Piece::Coin => "Coin",
        Piece::GapCoin => "Gap coin",
        Piece::Gem => "Gem",
        Piece::CoinChest => "Coin chest",
        Piece::WeaponChest => "Weapon",
        Piece::ChestPair => "Two chests",
        Piece::Finish => "Finish",
        _ => return piece.orc(world).map(capitalised).unwrap_or_default(),
    };
    name.to_owned()
}
