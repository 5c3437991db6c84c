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
