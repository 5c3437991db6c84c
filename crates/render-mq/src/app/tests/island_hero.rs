//! Island Hero's screens at every size, and the names of their numbers.

use tricade_core::Recorder;
use tricade_core::hero::course::{Course, MAX_NAME_CHARS, MAX_TITLE_CHARS};
use tricade_core::hero::{Options, World};
use tricade_core::share::SharedGame;
use tricade_host::pages::Link;

use super::*;

#[test]
fn every_world_can_be_read_at_any_size_from_its_start_to_its_boss() {
    let (mut rig, mut signs) = (Rig::at_title(), 0);
    for &world in World::ALL {
        let mut game = HeroGame::new(Options::default().with_world(world), Seed::from(7_u64));
        let plan = hero::solve(&game).unwrap();
        let mut stops = vec![game.clone()];
        for (played, &action) in plan.iter().enumerate() {
            let events = game.apply(action).unwrap();
            let is_attack = matches!(events.last(), Some(hero::Event::BossWoundUp { .. }));
            if played == plan.len() / 3 || (is_attack && stops.len() < 4) {
                stops.push(game.clone());
            }
        }
        for game in stops {
            let name = format!("{world} at tick {}", game.tick());
            rig.start(game);
            signs += u32::from(rig.shows("'s health") && rig.shows("!"));
            layout::check(&name, &mut rig);
        }
    }
    assert!(signs >= 6, "{signs}");
}

#[test]
fn a_race_through_endless_names_its_numbers_and_ready_hides_none() {
    let game = HeroGame::new(Options::default().with_endless(true), Seed::from(7_u64));
    let mut friend = Recorder::new(game.clone());
    for action in hero::solve(&game)
        .unwrap()
        .into_iter()
        .chain([hero::Action::GiveUp])
    {
        friend.apply(action).unwrap();
    }
    let code = SharedGame::new(friend.replay(), false).unwrap().code();
    let mut rig = Rig::at_title();
    rig.app.flow.follow(Link::Code(code.unwrap())).unwrap();
    rig.frame(&[]);
    rig.click(&["Race it"]);
    rig.wait(0.5);
    for words in [
        "Ready?",
        "Location",
        "Time 0:00.0",
        " coins",
        "Distance 0",
        "Tied with your friend",
    ] {
        assert!(rig.shows(words), "{words}");
    }
    layout::check("Ready in Endless", &mut rig);
    rig.frame(&[ENTER]);
    rig.wait(1.5);
    assert!(rig.shows("s behind your friend"));
    layout::check("a race through Endless", &mut rig);
}

#[test]
fn a_course_with_the_longest_title_can_be_read_at_any_size() {
    let (title, author) = ("W".repeat(MAX_TITLE_CHARS), "M".repeat(MAX_NAME_CHARS));
    let course: Course = format!("title: {title}\nauthor: {author}\n###.#F")
        .parse()
        .unwrap();
    let mut rig = Rig::playing(course.start(Options::default(), Seed::from(7_u64)));
    rig.wait(0.5);
    assert!(rig.shows(&title) && rig.shows(&author));
    layout::check("a course", &mut rig);
}
