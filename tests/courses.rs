//! Courses as an editor uses them: edits, undo, the judge, and codes.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use tricade_core::hero::course::{
    self, ATTEMPTS, Column, Difficulty, Draft, Edit, Header, Judge, Piece, Position, Verdict,
};
use tricade_core::hero::{self, Action, Course, Helmet, HeroGame, Level, Options, World};
use tricade_core::share::{ShareError, SharedGame, wrap};
use tricade_core::{Game, Recorder, Seed};

fn course(text: &str) -> Course {
    text.parse().unwrap()
}

fn proved(course: &Course) -> Option<SharedGame> {
    let plan = hero::solve(&course.game())?;
    Some(SharedGame::solved(course.game(), &plan).unwrap())
}

fn random_edit(random: &mut Xoshiro256PlusPlus, columns: &[Column], length: u8) -> Edit {
    let at = random.random_range(0..length);
    let height = columns.get(usize::from(at)).map_or(0, |it| it.height);
    match random.random_range(0..40) {
        0..20 => Edit::Paint(at, Piece::ALL[random.random_range(0..Piece::ALL.len())]),
        20..25 => Edit::Height(at, height + random.random_range(-2..=2)),
        25 => Edit::Height(at, random.random_range(-80..=80)),
        26..29 => Edit::Timing(at, random.random()),
        29..32 => Edit::Weapons(at, random.random()),
        32..35 => Edit::Insert(at),
        35..37 => Edit::Delete(at),
        37 => Edit::World(World::ALL[random.random_range(0..World::ALL.len())]),
        38 => Edit::Level(Level::ALL[random.random_range(0..Level::ALL.len())]),
        _ => Edit::Helmet(Helmet::ALL[random.random_range(0..Helmet::ALL.len())]),
    }
}

/// What a player can tell of each location. A bare gap has no height.
fn shapes(columns: &[Column]) -> Vec<(Piece, Option<i16>, u8, [u8; 2])> {
    let height = |it: &Column| (it.piece != Piece::Gap).then_some(it.height);
    (columns
        .iter()
        .map(|it| (it.piece, height(it), it.timing, it.weapons)))
    .collect()
}

/// The edit did what it says, and left every other location alone.
fn assert_is_only_change(edit: Edit, before: &[Column], after: &[Column]) {
    let (mut wanted, mut got) = (shapes(before), shapes(after));
    let finish = wanted.iter().position(|it| it.0 == Piece::Finish);
    match edit {
        Edit::Paint(at, piece) if before[usize::from(at)].piece != piece => {
            if let (Piece::Finish, Some(old)) = (piece, finish) {
                wanted[old].0 = Piece::Island;
            }
            let height = (piece != Piece::Gap).then_some(before[usize::from(at)].height);
            wanted[usize::from(at)] = (piece, height, 0, [0, u8::from(piece == Piece::ChestPair)]);
        }
        Edit::Height(at, height) => wanted[usize::from(at)].1 = Some(height),
        Edit::Timing(at, _) => wanted[usize::from(at)].2 = got[usize::from(at)].2,
        Edit::Weapons(at, [high, _]) => {
            wanted[usize::from(at)].3 = [high % 4, got[usize::from(at)].3[1]]
        }
        Edit::Insert(at) => {
            wanted.insert(at.into(), wanted[usize::from(at)]);
            if finish == Some(at.into()) {
                wanted[usize::from(at)].0 = Piece::Island;
            }
            wanted.pop();
        }
        Edit::Delete(at) => {
            wanted.remove(at.into());
            got.pop();
        }
        // The native orc is another, with another cycle.
        Edit::World(_) => (wanted.iter_mut().chain(&mut got))
            .filter(|it| it.0 == Piece::NativeOrc)
            .for_each(|it| it.2 = 0),
        _ => {}
    }
    assert_eq!(got, wanted, "{edit:?}");
}

#[test]
fn any_edits_leave_a_course_that_survives_text_a_code_and_a_save_and_can_all_be_undone() {
    let mut starts = Vec::from_iter(course::shipped().map(|(course, _)| course));
    starts.extend(["#", "#_,O%'o|~~/.#\n^?n!&", "world: downhill\n#..#\nn%/.#"].map(course));
    starts.push(course(&format!("{}{}", "#".repeat(40), "g".repeat(32))));
    let (mut pieces, mut refusals, mut codes) = (BTreeSet::new(), BTreeSet::new(), 0);
    for seed in 0..48 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut draft = Draft::new(&starts[seed as usize % starts.len()]);
        let mut history = vec![draft.course().clone()];
        let length = [12, 40, 110][seed as usize / starts.len()];
        for step in 0..3 * u32::from(length) {
            let before = draft.course().columns();
            let edit = random_edit(&mut random, &before, length);
            match draft.edit(edit) {
                Ok(true) => history.push(draft.course().clone()),
                Ok(false) => {}
                Err(refusal) => {
                    refusals.insert(refusal.to_string());
                    assert_eq!(Some(draft.course()), history.last());
                    continue;
                }
            }
            draft.end_step();
            let now = draft.course();
            assert_is_only_change(edit, &before, &now.columns());
            assert_eq!(&course(&now.to_string()), now);
            assert_eq!(HeroGame::from_bytes(&now.game().to_bytes()), Ok(now.game()));
            // A code needs a win, and a finish on the second location gives any course one.
            let short = (now.edited(Edit::Paint(1, Piece::Finish)))
                .and_then(|it| it.edited(Edit::Height(1, now.columns()[0].height)));
            if step % 5 == 0
                && let Ok(short) = short
                && let Some(shared) = proved(&short)
            {
                assert_eq!(
                    SharedGame::read(&shared.code().unwrap()).unwrap().course(),
                    Some(&short)
                );
                pieces.extend(short.columns().iter().map(|it| it.piece.symbol()));
                codes += 1;
            }
        }
        for earlier in history.iter().rev().skip(1) {
            assert!(draft.undo() && draft.course() == earlier);
        }
        assert!(!draft.undo());
        while draft.redo() {}
        assert_eq!(Some(draft.course()), history.last());
    }
    assert_eq!(
        (pieces.len(), refusals.len()),
        (Piece::ALL.len(), 8),
        "{refusals:#?}"
    );
    assert!(codes > 800, "{codes}");
}

#[test]
fn any_text_can_be_made_a_title_that_survives() {
    for typed in [
        "  Up;\tand\naway \u{1b}[2J\u{202e}",
        &"é ".repeat(99),
        "world: moon",
        "#",
    ] {
        let mut header = Header::default();
        header.title = Header::clean_name(typed, course::MAX_TITLE_CHARS);
        let titled = course("##F").with_header(header).unwrap();
        assert_eq!(course(&titled.to_string()), titled);
        assert_eq!(titled.fingerprint(), course("##F").fingerprint());
    }
    assert_ne!(
        course("##F").fingerprint(),
        course("seed: 1\n##F").fingerprint()
    );
}

#[test]
fn the_limits_of_a_hop_are_six_gaps_and_four_rises() {
    let verdict = |text| {
        Judge::finished(&course(text).game())
            .verdict()
            .is_winnable()
    };
    assert_eq!(["###......#F", "###++++#F"].map(verdict), [Some(true); 2]);
    assert_eq!(
        ["###.......#F", "###+++++#F"].map(verdict),
        [Some(false); 2]
    );
}

#[test]
fn a_course_that_cannot_be_won_is_traced_to_its_line_and_column() {
    let wall = format!("{}++++++#", "#".repeat(100));
    for (text, reach, line, column) in [("###!\n.##.......#", 6, 2, 4), (&wall, 99, 1, 107)] {
        let judge = Judge::finished(&course(text).game());
        assert_eq!(
            (judge.verdict().is_winnable(), judge.reach()),
            (Some(false), reach)
        );
        assert_eq!(
            Position::of(reach + 1, judge.start(), text),
            Some(Position { line, column })
        );
    }
}

#[test]
fn what_the_search_may_have_missed_is_never_called_impossible() {
    for text in [
        "##g.........#F",
        "##~+++++++++#F",
        "##T.........#F",
        "#$$#.........#F",
    ] {
        let judge = Judge::finished(&course(text).game());
        assert!(matches!(judge.verdict(), Verdict::Unsolved(_)), "{text}");
        assert_eq!(judge.verdict().is_winnable(), None, "{text}");
    }
}

#[test]
fn a_failed_search_stays_within_its_memory() {
    let crowded = format!("#{}{}#", "#r~?t^#g#".repeat(10), "+".repeat(40));
    for text in [format!("{}++++++#", "#".repeat(100)), crowded] {
        let game = course(&text).game();
        let used = allocation_counter::measure(|| assert_eq!(hero::solve(&game), None));
        assert!(used.bytes_max < 32 << 20, "{}", used.bytes_max);
    }
}

#[test]
fn the_judgement_is_the_same_however_the_work_is_divided() {
    let game = course("###:::::#@0 W#..r#::::::#F").game();
    let (whole, mut sliced, mut slices) = (Judge::finished(&game), Judge::new(&game), 0);
    while !sliced.advance(97) {
        slices += 1;
    }
    assert!(slices > 1000 && !whole.failures().is_empty());
    assert_eq!(whole.attempts(), ATTEMPTS);
    assert_eq!(
        (sliced.verdict(), sliced.failures()),
        (whole.verdict(), whole.failures())
    );
}

#[test]
fn the_shipped_courses_run_from_easy_to_very_hard_and_fit_a_link() {
    let mut difficulties = Vec::new();
    for (course, difficulty) in course::shipped() {
        let course = &course;
        let judge = Judge::finished(&course.game());
        assert_eq!(&course.pinned(Options::default(), Seed::from(9)), course);
        assert_eq!(judge.verdict().is_winnable(), Some(true), "{course}");
        assert!(judge.mashing_wins() == Some(false), "{course}");
        assert!(proved(course).unwrap().code().unwrap().len() < 500);
        assert_eq!(judge.difficulty(), Some(difficulty), "{course}");
        difficulties.push(difficulty);
    }
    assert!(difficulties.is_sorted(), "{difficulties:?}");
    difficulties.dedup();
    assert_eq!((difficulties.len(), difficulties[0]), (4, Difficulty::Easy));
}

#[test]
fn a_code_says_who_won_its_course_and_needs_a_win() {
    let course = course("title: Über\nauthor: A\nremixer: B\n##F");
    let by_solver = SharedGame::read(&proved(&course).unwrap().code().unwrap()).unwrap();
    assert!(by_solver.is_by_solver() && by_solver.course() == Some(&course));

    let mut recorder = Recorder::new(course.game());
    assert_eq!(
        SharedGame::solved(course.game(), &[]),
        Err(ShareError::NotAWin)
    );
    while recorder.apply(Action::Dash).is_ok() {}
    for is_assisted in [false, true] {
        let code = SharedGame::new(recorder.replay(), is_assisted)
            .unwrap()
            .code()
            .unwrap();
        let read = SharedGame::read(&code).unwrap();
        assert_eq!(
            (read.is_by_solver(), read.is_assisted()),
            (false, is_assisted)
        );
    }
}

const GOLDEN_CODE: &str = "TC1-KwCWVKVAgAAAAWWnfDtmxmigxQvkUSGiMtOgh4bIdB96hCc4qKBAgQIECBAguCoxdY8";
const GOLDEN_TEXT: &str = "title: Zwölf\nauthor: A\nremixer: B\nworld: meadow\nlevel: 1\n\
                           helmet: ranger\nseed: 0\n##!(bow)+c@40 ^-#&(bow, axe)\n|~:_F";

#[test]
fn a_code_that_has_been_sent_still_opens() {
    let shared = SharedGame::read(GOLDEN_CODE).unwrap();
    assert_eq!(shared.course().unwrap().to_string(), GOLDEN_TEXT);
}

#[test]
fn a_changed_text_or_a_forged_code_is_refused_or_is_a_course_that_survives() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(7);
    let mut change = |bytes: &[u8], alphabet: &[u8]| {
        let mut bytes = bytes.to_vec();
        for _ in 0..random.random_range(1..4) {
            let at = random.random_range(0..bytes.len());
            let new = (0..random.random_range(0..3))
                .map(|_| alphabet[random.random_range(0..alphabet.len())]);
            bytes.splice(at..=at, Vec::from_iter(new));
        }
        bytes
    };
    let code = URL_SAFE_NO_PAD.decode(&GOLDEN_CODE[4..]).unwrap();
    let (body, any_byte) = (&code[3..code.len() - 4], Vec::from_iter(0..=u8::MAX));
    let mut outcomes = BTreeSet::new();
    for _ in 0..20_000 {
        let text = change(GOLDEN_TEXT.as_bytes(), b"\n\r\t\x1b :;@(),!&F#g9a\xc2\x9b");
        let from_text = String::from_utf8_lossy(&text).parse::<Course>();
        let from_code = SharedGame::read(&wrap(&change(body, &any_byte)).unwrap());
        let from_code = from_code.map(|it| it.course().cloned());
        outcomes.insert(from_text.is_ok().to_string());
        outcomes.insert(
            format!("{:?}", from_code.as_ref().map(drop))
                .chars()
                .take(10)
                .collect(),
        );
        for found in from_text.iter().chain(from_code.iter().flatten()) {
            assert_eq!(&course(&found.to_string()), found);
            assert!(
                !found
                    .to_string()
                    .replace('\n', "")
                    .contains(char::is_control)
            );
        }
    }
    for outcome in [
        "true",
        "false",
        "Ok(())",
        "Err(Course",
        "Err(NotAWi",
        "Err(Newer)",
    ] {
        assert!(outcomes.contains(outcome), "{outcomes:?}");
    }
}
