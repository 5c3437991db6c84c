//! The bookkeeping that the desk does for the player.

use std::sync::Arc;

use tricade_core::escape::mystery::sheet::{DIALS, Finding};
use tricade_host::Store;
use tricade_host::pages::{Flow, Frontend, Medium};
use tricade_host::platform::{Platform, Simulated};
use tricade_host::play::{NoShow, Shows};

use super::*;

impl Player {
    fn sheet(&self) -> Sheet {
        Sheet::new(self.escape().mystery().unwrap()).unwrap()
    }

    fn dials(&self) -> String {
        let dial =
            |dial: usize| self.node(&format!("dial-{dial}")).details()[0].replace("blank", "?");
        (0..DIALS).map(dial).collect()
    }

    /// Types every right pick of the working, and touches no dial. It returns the last answer.
    fn mark_the_solution(&mut self) -> String {
        let (sheet, mut said): (Sheet, String) = (self.sheet(), String::new());
        let findings: Vec<Finding> = sheet.solution().pop().unwrap().findings;
        for finding in findings.iter().filter(|it| it.holds && it.cell >= DIALS) {
            let cell = &sheet.cells()[finding.cell];
            let choice: &str = &cell.choices[usize::from(finding.choice)];
            said = self.say(&format!("mark {} {choice}", cell.key)).unwrap();
        }
        said
    }
}

#[test]
fn the_marks_fill_the_dials_without_taking_the_focus_and_undo_empties_them() {
    for &theme in Theme::ALL.iter().filter(|&&it| it != Theme::Food) {
        for &grade in Grade::ALL {
            let mut player = Player::at_lock(theme, grade);
            player.mark_the_solution();
            assert_eq!(player.dials(), player.code(), "{theme} {grade}");
            assert_eq!(player.view().focus, None);

            let mut later = player.another();
            later.pick(&["continue"]);
            assert_eq!(later.desk(), player.desk());
            while later.node("undo").is_enabled {
                later.pick(&["undo"]);
            }
            assert_eq!(later.dials(), "???");

            player.pick(&["Try"]);
            assert!(player.escape().door().is_some(), "{theme} {grade}");
        }
    }
}

#[test]
fn a_dial_set_by_hand_outlasts_the_mark_that_had_filled_it() {
    let mut player = Player::at_lock(Theme::Sport, Grade::Easy);
    player.say("mark 7 first").unwrap();
    player.say("mark 3 last").unwrap();
    assert_eq!(player.dials(), "7?3");
    player.pick(&["dial-0", "4"]);
    player.say("mark 7").unwrap();
    player.say("mark 3").unwrap();
    assert_eq!(player.dials(), "4??");
}

#[test]
fn a_hint_blames_a_wrong_mark_and_not_the_dial_that_it_filled() {
    let mut player = Player::at_lock(Theme::Sport, Grade::Easy);
    let wrong: String = player.wrong_code(1)[..1].to_owned();
    player.say(&format!("mark {wrong} first")).unwrap();
    player.take_hint();
    assert_eq!(
        player.node("message").label,
        format!("Hint 1: You have marked that {wrong} is first. That mark is wrong.")
    );
    player.pick(&["undo"]);
    assert!(!player.node("message").label.contains("wrong."));
}

#[test]
fn ruling_out_nine_digits_sets_a_dial_of_the_exit() {
    let mut player = Player::at_exit();
    (0..9).for_each(|digit| drop(player.say(&format!("mark last not {digit}")).unwrap()));
    assert_eq!(player.dials(), "??9");
    player.pick(&["undo"]);
    assert_eq!(player.dials(), "??not 0, 1, 2, 3, 4, 5, 6 or 7");
}

#[test]
fn a_price_is_taken_off_every_bill_that_has_its_food() {
    let mut player = Player::at_lock(Theme::Food, Grade::Medium);
    let before: String = player.node("rest-0").label.clone();
    let said: String = player.say("mark burger 4").unwrap();
    assert_eq!(before, "Bill A: 1 cheese and 2 burgers cost 13 coins.");
    assert_eq!(
        player.node("rest-0").label,
        "At your prices, bill A leaves 1 cheese = 5."
    );
    assert!(said.contains(&player.node("rest-0").label), "{said}");
}

#[test]
fn each_fault_shows_the_time_that_it_gives_and_the_sand_is_added() {
    let mut player = Player::at_lock(Theme::Time, Grade::Hard);
    let on_key: String = player.node("pick-0").notes[0].clone();
    player.pick(&["pick-0"]);
    assert_eq!(player.node("cell-3").notes, [on_key.as_str()]);
    assert_eq!(
        (on_key.as_str(), player.node("working").label.as_str()),
        (
            "so 2:15",
            "Your faults put the true time at 2:15. The sand adds 105 minutes, which makes 4:00."
        )
    );
    assert_eq!(player.dials(), "???");
}

#[test]
fn the_right_shifts_count_out_the_right_notes() {
    for &grade in Grade::ALL {
        let mut player = Player::at_lock(Theme::Music, grade);
        let sheet = player.sheet();
        let mut right = Vec::new();
        for finding in sheet.solution().pop().unwrap().findings {
            let cell = &sheet.cells()[finding.cell];
            let choice = &cell.choices[usize::from(finding.choice)];
            if cell.name.contains("shift") {
                player.say(&format!("mark {} {choice}", cell.key)).unwrap();
            }
            right.push(format!("{} is {choice}", cell.name));
        }
        let said = &player.node("working").label;
        let named = right.iter().collect::<BTreeSet<_>>();
        let named = named.iter().filter(|it| said.contains(it.as_str())).count();
        assert!(named > 0 && named == said.matches(" is ").count(), "{said}");
    }
}

#[test]
fn one_pinned_fault_still_gets_a_pointer_and_a_step_before_the_code() {
    let mut player = Player::at_lock(Theme::Time, Grade::Hard);
    let sheet = player.sheet();
    let first = sheet.solution()[0].findings[0];
    player.pick(&[
        &format!("cell-{}", first.cell),
        &format!("pick-{}", first.choice),
    ]);
    player.pick(&["hint"]);
    assert!(player.node("message").label.starts_with("Hint 1: Look at"));
    player.pick(&["hint"]);
    let step = &player.node("message").label;
    assert!(
        step.contains("You have marked") && step.contains("That puts the true time at"),
        "{step}"
    );
}

#[test]
fn a_wrong_code_leaves_the_keys_with_the_marks_that_set_it() {
    let mut player = Player::at_lock(Theme::Sport, Grade::Easy);
    let code = player.code();
    for (digit, place) in code.chars().zip(["middle", "last", "first"]) {
        player.say(&format!("mark {digit} {place}")).unwrap();
    }
    let keys = player.node("picks").label.clone();
    player.pick(&["Try"]);
    assert!(player.node("warning").label.contains("was wrong"));
    assert_eq!(player.node("picks").label, keys);
}

#[test]
fn only_the_right_shift_fits_two_restored_bars() {
    let mut player = Player::at_lock(Theme::Music, Grade::Hard);
    player.mark_the_solution();
    let shifts = ["up 1", "up 2", "up 3", "down 1", "down 2", "down 3"];
    let said = shifts.map(|shift| player.say(&format!("mark 1 to 2 {shift}")).unwrap());
    assert_eq!(
        said.iter()
            .filter(|it| it.contains("go against bars 1 and 2"))
            .count(),
        5
    );
}

#[test]
fn the_bars_are_those_of_the_chosen_figure_and_nothing_undoes_the_mirror() {
    let mut player = Player::at_lock(Theme::Light, Grade::Hard);
    player.pick(&["Your middle figure", "bar-2", "bar-5"]);
    assert_eq!(player.dials(), "?1?");
    player.pick(&["bar-0"]);
    assert_eq!(player.dials(), "?7?");
    player.pick(&["Your last figure", "undo"]);
    assert_eq!(
        player.node("bar-0").label,
        "The top bar of the middle digit"
    );
    assert!(
        player
            .say("mark mirror turned")
            .unwrap_err()
            .contains("names no place")
    );
}

#[test]
fn a_paused_puzzle_offers_another_and_calls_its_set_up_something_else() {
    let mut player = Player::in_riddle(Grade::Easy, 4);
    let seed = player.game().seed();
    player.pick(&["pause"]);
    assert_eq!(player.node("new-game").label, "Change mode");
    player.pick(&["New puzzle", "New puzzle"]);
    assert!(player.page() == "play" && player.game().seed() != seed);
}

struct Typist;

impl Shows for Typist {
    type Hero = NoShow<tricade_core::hero::HeroGame>;
    type Matching = NoShow<MatchingGame>;
    type Escape = NoShow<EscapeGame>;
}

impl Frontend for Typist {
    type Widgets = ();

    const MEDIUM: Medium = Medium::Lines;
}

#[test]
fn line_mode_times_a_person_between_commands_and_never_a_script() {
    let game = MatchingGame::new(
        matching::Options::default().with_riddle(Grade::Easy),
        4_u64.into(),
    );
    let clicks = Vec::from_iter(matching::solve(&game).into_iter().filter_map(
        |action| match action {
            matching::Action::Click(pole) => Some(format!("click {pole}")),
            _ => None,
        },
    ));
    for is_finished_by_script in [false, true] {
        let platform = Arc::<Simulated>::default();
        let store = Store::on(platform.clone(), "data");
        let type_at = |flow: &mut Flow<Typist>, seconds: i64, line: &str| {
            platform.set_clock(1000 * seconds);
            flow.obey(command::parse(line, MatchingGame::KIND).unwrap())
                .unwrap();
            flow.advance(Duration::ZERO);
        };
        platform.set_clock(0);
        let mut flow: Flow<Typist> = Flow::new(store.clone());
        flow.start(Session::prepared(&store, game.clone()).into());
        type_at(&mut flow, 20, "save early");
        if is_finished_by_script {
            flow = Flow::new(store.clone().for_script());
            flow.resume(flow.store().load("early").unwrap());
        }
        // A day away counts as a quarter of an hour.
        clicks
            .iter()
            .for_each(|click| type_at(&mut flow, 86_400, click));
        platform.finish_background();
        let records = Store::on(platform.clone(), "data").records().unwrap();
        let times = Vec::from_iter(records.iter().filter_map(|it| it.solving_times()));
        let expected = (!is_finished_by_script).then_some([Duration::from_secs(920); 2]);
        assert_eq!((records.len(), times), (1, Vec::from_iter(expected)));
    }
}
