use super::*;
use crate::random::Random;

fn mistake(text: &str) -> String {
    text.parse::<Course>().unwrap_err().to_string()
}

#[test]
fn a_mistake_is_named_with_its_line_and_column() {
    assert_eq!(
        mistake("; é\n\n## é#"),
        "line 3, column 4: 'é' is not a mark of a course"
    );
    assert_eq!(
        mistake("#\u{1b}"),
        "line 1, column 2: '\\u{1b}' is not a mark of a course"
    );
    assert_eq!(
        mistake("++g#"),
        "line 1, column 3: a course must start on an island, # or c"
    );
    assert_eq!(
        mistake("; nothing"),
        "line 1, column 1: a course must start on an island, # or c"
    );
    for (mark, most, limit) in [
        ("#", 106, "107 locations"),
        ("O", 32, "32 orcs"),
        ("+", 299, "300 lines"),
    ] {
        assert!(format!("#{}", mark.repeat(most)).parse::<Course>().is_ok());
        let said = mistake(&format!("#{}", mark.repeat(most + 1)));
        assert!(
            said.starts_with(&format!("line 1, column {}:", most + 2)) && said.contains(limit),
            "{said}"
        );
    }
}

#[test]
fn a_file_as_editors_save_it_is_the_same_course() {
    let clean: Course = "###!\n..#g".parse().unwrap();
    for text in [
        "\u{feff}###!\r\n..#g\r\n",
        "###!\r..#g",
        "\t### !\u{a0}; a weapon\n\n .. #g;",
    ] {
        assert_eq!(text.parse(), Ok(clean.clone()));
    }
    assert_eq!(clean.to_string(), "###!\n..#g");
}

#[test]
fn the_solver_tells_a_course_that_can_be_won_from_one_that_cannot() {
    let can_be_won = |text: &str| {
        let course: Course = text.parse().unwrap();
        solve(&course.start(Options::default(), Seed::from(7))).is_some()
    };
    assert!(can_be_won("##......#") && !can_be_won("##........#"));
}

#[test]
fn any_course_keeps_every_orc_and_survives_saving_all_through_play() {
    let marks = Vec::from_iter("####cc.:v^=*?~TW$!&_,grstn+-+-'%/|\n".chars());
    let mut random = Random::new(Seed::from(7), 0);
    let extremes = ["+", "-", "-\n", "/"]
        .map(|mark| format!("#{}", mark.repeat(149 + 150 * usize::from(mark.len() == 1))));
    let drawn = (0..300).map(|length| {
        String::from_iter(std::iter::once('#').chain((0..length / 2).map(|_| random.pick(&marks))))
    });
    let mut played = 0;
    for (text, &world) in extremes
        .into_iter()
        .chain(drawn)
        .zip(World::ALL.iter().rev().cycle())
    {
        let Ok(course) = text.parse::<Course>() else {
            continue;
        };
        let mut game = course.start(options(world).with_endless(true), Seed::from(7));
        assert_eq!(
            game.orcs().count(),
            text.matches(['g', 'r', 's', 't', 'n']).count()
        );
        assert_eq!(
            (game.course(), game.options().is_endless()),
            (Some(&course), false)
        );
        for _ in 0..12 {
            assert_eq!(
                HeroGame::from_bytes(&game.to_bytes()).as_ref(),
                Ok(&game),
                "{text}"
            );
            game.dash();
        }
        played += 1;
    }
    assert!(played > 250);
}

fn game(text: &str) -> HeroGame {
    text.parse::<Course>().unwrap().game()
}

#[test]
fn a_header_decides_the_game_whatever_it_is_started_with() {
    let text = "Title :  Two   words ; a comment\nAUTHOR: é: 1\nworld: Tropics\nlevel:3\n\
                helmet: pirate\nseed: Blue Moon\nremixer:\n###F";
    let course: Course = text.parse().unwrap();
    let seed = Seed::from("blue moon");
    assert_eq!(
        course.to_string(),
        format!(
            "title: Two words\nauthor: é: 1\nworld: tropics\nlevel: 3\nhelmet: pirate\n\
             seed: {seed}\n###F"
        )
    );
    let started = course.start(options(World::Underworld), Seed::from(9));
    assert_eq!(started, course.game());
    assert_eq!(
        (started.world(), started.level(), started.seed()),
        (World::Tropics, Level::Three, seed)
    );
}

#[test]
fn a_mistake_in_the_header_or_after_a_mark_names_its_cause() {
    let long = format!("title: {}\n#", "é".repeat(41));
    for (text, said) in [
        (
            &*long,
            "line 1, column 8: the title has at most 40 characters",
        ),
        (
            "author: a\u{1b}[2J\n#",
            "line 1, column 9: the author cannot hold '\\u{1b}'",
        ),
        (
            "title: a\u{202e}b\n#",
            "line 1, column 8: the title cannot hold '\\u{202e}'",
        ),
        (
            "name: Up\n#",
            "line 1, column 1: the header has no such line; choose from title,",
        ),
        (
            "#\n world: meadow",
            "line 2, column 2: the line \"world:\" must come before the first",
        ),
        (
            "seed: 1\nseed: 2\n#",
            "line 2, column 7: a course has only one line \"seed:\"",
        ),
        (
            "world: moon\n#",
            "line 1, column 8: there is no such world; choose from meadow,",
        ),
        ("level: 4\n#", "line 1, column 8: a level is 1, 2 or 3"),
        ("#F#F", "line 1, column 4: a course has only one finish"),
        ("F", "line 1, column 1: a course must start on an island"),
        (
            "#@256^",
            "line 1, column 2: @ takes a number of ticks from 0 to 255",
        ),
        ("#@^", "line 1, column 2: @ takes a number"),
        ("#!(bow", "line 1, column 2: a chest names one weapon"),
        ("#&(bow)", "line 1, column 2: a chest names one weapon"),
        (
            "#!(gun)",
            "line 1, column 2: there is no such weapon; choose from sword,",
        ),
        (
            "helmet: knight\n#!(bow)",
            "line 2, column 2: a chest with the bow needs the line \"helmet:\" with one of \
             viking, ranger, pirate",
        ),
    ] {
        assert!(mistake(text).starts_with(said), "{}", mistake(text));
    }
    // A colon after letters that are all marks is still a gap with a coin.
    assert_eq!(game("#\ntnt:#").orcs().count(), 3);
}

#[test]
fn reaching_the_finish_wins_with_no_boss_and_the_win_survives_a_save() {
    let mut run = game("##F###");
    assert_eq!((run.finish(), run.last_location()), (Some(2), 2));
    run.dash();
    assert_eq!(run.progress(), 0.5);
    assert_eq!(run.dash(), [Dashed, Moved { location: 2 }, Won]);
    assert_eq!(HeroGame::from_bytes(&run.to_bytes()), Ok(run));
}

#[test]
fn a_timing_sets_what_follows_on_its_line_and_nothing_else() {
    let leaps_in = |run: &HeroGame, at| match run.cell(at).prop {
        Some(PropView::Fireball { leaps_in, .. }) => leaps_in,
        other => panic!("{other:?}"),
    };
    let (timed, plain) = (game("#@40 ^#^@0 ^g|^\n^g"), game("#^#^^g|^\n^g"));
    assert_eq!([1, 3, 4].map(|at| leaps_in(&timed, at)), [120, 120, 160]);
    assert_eq!(timed.orc(0).unwrap().cycle, Some(0));
    assert_eq!(
        [6, 7].map(|at| leaps_in(&timed, at)),
        [6, 7].map(|at| leaps_in(&plain, at))
    );
    assert_eq!(timed.orc(1), plain.orc(1));
}

#[test]
fn a_chest_holds_the_weapon_that_it_names() {
    let mut run = game("helmet: ranger\n#! (Bomb) &(bow,axe)");
    assert!(run.dash().contains(&WeaponFound { weapon: Bomb }));
    assert!(matches!(
        run.cell(2).prop,
        Some(PropView::ChestPair {
            high: Bow,
            low: Axe,
            ..
        })
    ));
}

#[test]
fn a_try_begins_on_safe_ground_with_the_weapons_found_so_far() {
    let course: Course = "helmet: viking\n#!(axe)#..#W#g=#F".parse().unwrap();
    let starts = [0, 4, 9, 10, 60].map(|location| course.game_from(location).location());
    assert_eq!(starts, [0, 2, 2, 10, 10]);
    assert_eq!(course.game_from(10).equipped(), Some(Axe));
}
