//! Making a course, keeping it, and passing it on.

use std::path::Path;

use tricade_core::hero::course::{self, Piece};
use tricade_core::share::SharedGame;
use tricade_host::pages::Link;
use tricade_host::platform::Platform;
use tricade_host::store::Existing;

use crate::player::Player;

impl Player {
    fn in_editor() -> Self {
        let mut player = Self::new();
        player.pick(&["Courses", "Make a course"]);
        player
    }

    fn drag(&mut self, from: u8, to: u8) {
        self.flow.draw_to(from);
        self.flow.draw_to(to);
        self.flow.lift();
        self.wait(1);
    }

    /// The marks of the course in the editor, on one line.
    fn marks(&self) -> String {
        let text = self.flow.editor().unwrap().course().to_string();
        text.split_once("seed: 0\n").unwrap().1.replace('\n', "")
    }

    fn verdict(&mut self) -> String {
        while !self.flow.editor().unwrap().judge().is_complete() {
            self.wait(1);
        }
        self.wait(1);
        self.node("verdict").label.clone()
    }

    fn share_as(&mut self, title: &str, name: &str) -> String {
        self.pick(&["Share"]);
        self.submit(title);
        self.submit(name);
        self.copied()
    }

    /// The marks of each draft, in order.
    fn drafts(&self) -> Vec<String> {
        let kept = self
            .flow
            .store()
            .kept_courses()
            .into_iter()
            .filter(|it| it.run.is_none());
        let marks = |text: String| text.rsplit("seed: 0\n").next().unwrap().replace('\n', "");
        let mut drafts = Vec::from_iter(kept.map(|it| marks(it.course.to_string())));
        drafts.sort();
        drafts
    }

    fn import_from(&mut self, other: &Self) {
        let path = Path::new("export.json");
        other.flow.store().export(path, Existing::Replace).unwrap();
        let bytes = other.platform.storage().read(path, usize::MAX).unwrap();
        self.follow(Link::File {
            name: "export.json".into(),
            bytes,
        });
    }
}

#[test]
fn a_drag_is_one_step_and_is_judged_as_it_is_drawn() {
    let mut player = Player::in_editor();
    assert!(
        player
            .verdict()
            .ends_with("easy (24 wins in 24 tries). Mashing wins it, at the right pace.")
    );
    player.drag(4, 16);
    assert_eq!(player.marks(), "####.............#######F");
    assert_eq!(
        player.verdict(),
        "It cannot be won: nothing gets past location 3."
    );
    player.pick(&["Share"]);
    assert!(player.notices()[0].contains("there is none yet"));

    player.pick(&["Orcs"]);
    player.drag(2, 2);
    assert_eq!(
        player.verdict(),
        "No way found past location 3, but there may be one."
    );
    player.pick(&["Undo", "Undo"]);
    assert_eq!(player.marks(), "########################F");
    player.pick(&["Redo"]);
    assert_eq!(player.flow.editor().unwrap().cursor(), 4);
}

#[test]
fn each_tool_does_what_its_advice_says() {
    let mut player = Player::in_editor();
    let mut marks_after = |tools: &[&str], strokes: &[(u8, u8)]| {
        player.pick(tools);
        strokes.iter().for_each(|&(from, to)| player.drag(from, to));
        player.marks()
    };
    assert_eq!(marks_after(&["Shape", "Finish"], &[(4, 4)]), "####F");
    assert_eq!(marks_after(&["Land", "Raft"], &[(3, 4)]), "###@0 ~~##F");
    assert_eq!(marks_after(&[], &[(4, 4), (4, 5)]), "###@0 ~@24 ~@0 ~#F");
    assert_eq!(marks_after(&["Land", "Island"], &[(5, 3)]), "#######F");
    assert_eq!(marks_after(&["Shape"], &[(2, 3), (3, 3)]), "##+#+#--###F");
    assert_eq!(marks_after(&["Delete"], &[(3, 5), (2, 2)]), "#####F");
    assert_eq!(
        marks_after(&["Coins", "Weapon"], &[(1, 1), (1, 1)]),
        "#!(lance)###F"
    );
    assert_eq!(
        marks_after(&["Shape", "Insert"], &[(1, 1)]),
        "#!(lance)!(lance)###F"
    );
    assert_eq!(marks_after(&["Finish"], &[(6, 6)]), "#!(lance)!(lance)");
    assert_eq!(
        marks_after(&["Land", "Gap"], &[(0, 0)]),
        "#!(lance)!(lance)"
    );
    assert_eq!(player.notices(), ["A course must start on an island"]);
}

#[test]
fn a_try_begins_at_the_cursor_and_comes_back_with_its_trail() {
    let mut player = Player::in_editor();
    player.drag(12, 20);
    player.flow.slide("cursor", 14);
    player.pick(&["Play"]);
    assert_eq!((player.page(), player.hero().location()), ("play", 10));
    while player.page() == "play" {
        player.act([tricade_core::hero::Action::Dash]);
    }
    // The dashes that are still coming must not draw.
    let marks = player.marks();
    for _ in 0..30 {
        player.drag(3, 3);
        player.wait(11);
    }
    assert_eq!(player.marks(), marks);
    assert!(
        player
            .notices()
            .contains(&"He fell into the abyss.".to_owned())
    );
    let editor = player.flow.editor().unwrap();
    assert!(editor.cursor() == 14 && editor.last_try().unwrap().ends_in_death);
    assert!(player.flow.store().unfinished().is_empty());
    assert!(player.flow.store().last_replay().unwrap().is_none());
}

#[test]
fn a_friend_gets_the_course_with_its_proof_sends_a_run_back_and_remixes_it() {
    let mut ana = Player::in_editor();
    ana.drag(6, 8);
    let message = ana.share_as("Leap; of\u{1b} faith", "Ana");
    assert!(
        message.starts_with("A Tricade course: Leap, of faith, by Ana\nWon by the computer in 0:0")
    );

    let mut bo = Player::new();
    bo.follow(Link::Code(message));
    assert!(bo.words().contains("By Ana") && bo.words().contains("Proved by replaying"));
    bo.pick(&["Race the ghost", "go"]);
    assert_eq!(bo.hero().coins(), bo.hero().resurrection_price());
    bo.wait(30);
    bo.finish();
    bo.wait(1);
    assert_eq!(bo.view().title, "Second place");
    assert!(bo.words().contains("the computer"), "{}", bo.words());
    assert_eq!((bo.bank(), bo.tally()), (Player::new().bank(), vec![]));
    bo.pick(&["Share"]);
    let reply = SharedGame::read(&bo.copied()).unwrap();
    assert!(!reply.is_by_solver() && reply.course() == Some(ana.flow.editor().unwrap().course()));

    bo.pick(&["Done", "Courses"]);
    assert!(bo.node("Leap, of faith").notes[1].starts_with("Your best: 0:0"));
    bo.pick(&["Leap, of faith", "Remix", "Details", "Your name"]);
    bo.submit("Bo");
    let header = bo.flow.editor().unwrap().course().header();
    assert_eq!(
        [&header.author, &header.remixer].map(|it| it.as_deref()),
        [Some("Ana"), Some("Bo")]
    );
}

#[test]
fn results_lead_into_the_editor_as_the_courses_card_does() {
    let mut player = Player::new();
    player.pick(&["Courses", "Stepping Stones", "Play", "go"]);
    player.finish();
    player.wait(1);
    assert_eq!(player.view().title, "Victory!");
    player.pick(&["Remix"]);
    let header = player.flow.editor().unwrap().course().header();
    assert_eq!(header.title.as_deref(), Some("Stepping Stones remix"));
    player.drag(1, 1);

    player.pick(&["Close", "Stepping Stones remix", "Play", "go"]);
    player.finish();
    player.wait(1);
    player.pick(&["Edit"]);
    player.drag(2, 2);
    assert_eq!(player.drafts().len(), 1);
}

#[test]
fn the_authors_own_win_is_the_proof_even_after_a_new_title() {
    let mut player = Player::in_editor();
    player.drag(2, 3);
    player.pick(&["Play"]);
    player.finish();
    player.wait(1);
    let run = SharedGame::read(&player.share_as("Mine", "")).unwrap();
    assert!(!run.is_by_solver());
    assert_eq!(
        run.course().unwrap().header().title.as_deref(),
        Some("Mine")
    );
}

#[test]
fn every_stroke_is_kept_and_two_devices_that_change_one_draft_keep_both() {
    let mut laptop = Player::in_editor();
    assert_eq!(laptop.another().drafts(), [""; 0]);
    laptop.drag(2, 2);
    laptop.drag(4, 4);
    assert_eq!(laptop.another().drafts(), ["##.#.###################F"]);
    laptop.drag(6, 6);

    let mut phone = Player::new();
    // Each simulated device has the same stream of random ids.
    (0..99).for_each(|_| _ = phone.platform.entropy());
    phone.import_from(&laptop);
    for (player, location) in [(&mut laptop, 8), (&mut phone, 10)] {
        player.follow(Link::Courses);
        player.pick(&["course-1", "Edit"]);
        player.drag(location, location);
    }
    laptop.import_from(&phone);
    phone.import_from(&laptop);
    assert_eq!(
        laptop.drafts(),
        ["##.#.#.###.#############F", "##.#.#.#.###############F"]
    );
    assert_eq!(phone.drafts(), laptop.drafts());

    laptop.follow(Link::Courses);
    laptop.pick(&["delete-1", "yes"]);
    laptop.import_from(&phone);
    assert_eq!(laptop.drafts().len(), 1);
}

#[test]
fn a_dropped_text_opens_in_the_editor_and_a_mistake_in_it_is_located() {
    let file = |text: &str| Link::File {
        name: "up.course".into(),
        bytes: text.into(),
    };
    let mut player = Player::new();
    let refusal = player.flow.follow(file("title: Up\n##x")).unwrap_err();
    assert_eq!(
        refusal.to_string(),
        "up.course, line 2, column 3: 'x' is not a mark of a course"
    );
    player.follow(file("title: Up\r\n##W#F"));
    assert_eq!(player.view().title, "Up");
    player.pick(&["Edit"]);
    assert_eq!(
        player.flow.editor().unwrap().columns()[2].piece,
        Piece::Windmill
    );
}

#[test]
fn the_bot_says_when_it_cannot_win_a_course_and_plays_no_other_level() {
    let game = "###.........#F".parse::<course::Course>().unwrap().game();
    let mut player = Player::new();
    player.flow.watch_bot(game.clone().into());
    assert!(player.notices()[0].contains("found no win"));
    player.wait(600);
    let tricade_host::PerGame::Hero(watching) = &player.flow.viewer().unwrap().watching else {
        panic!()
    };
    assert_eq!(watching.game().course(), game.course());
}
