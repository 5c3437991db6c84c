//! Writes the fuzzers' starting inputs to `fuzz/corpus/`: states and replays along solved games.

use std::error::Error;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use tricade_core::escape::{self, EscapeGame};
use tricade_core::hero::{self, Helmet, HeroGame, Level, World};
use tricade_core::matching::{self, MatchingGame};
use tricade_core::share::SharedGame;
use tricade_core::{Game, Grade, Recorder, Rules, Seed};
use tricade_fuzz::Input;

/// Wait, dash, wait and dash again, or a few moves of a puzzle.
const SCRIPT: &[u8] = &[0, 20, 1, 40, 0, 200, 0, 0, 1, 200];
const CODES: &[&str] = &[
    "TIME-415-CLOCK",
    "415-clock",
    " время–007—ЧАСЫ ",
    "TIME 415 CLOCK",
];
const COURSES: &[&str] = &[
    include_str!("../../examples/courses/bowling.course"),
    include_str!("../../examples/courses/first-steps.course"),
    include_str!("../../examples/courses/no-floor.course"),
    include_str!("../../crates/core/courses/04-high-tide.course"),
    include_str!("../../crates/core/courses/09-the-gauntlet.course"),
    "title: Zwölf\nauthor: A\nremixer: B\n##F",
];
const COMMANDS: &[&str] = &[
    "help\nshow\nnew 7\nsave my game\nload my game\nsaves\nquit",
    "dash\r\ntap\r\nwait 30\r\nweapon sword\r\nresurrect\r\ngive-up\r\n",
    "\u{feff}1\nreveal\nmark 2 down\nhint\n# a comment\n",
    "look\nsearch clock\nenter TIME-415-CLOCK\ngo left\nnotes\nhint\nenter 415\nenter 415-CLOCK\n",
];
/// Each with the first byte that makes the `progress` target read it as that file.
const OLD_FILES: &[(u8, &[u8])] = &[
    (
        1,
        include_bytes!("../../crates/host/tests/golden-2/folder/profile.json"),
    ),
    (
        2,
        include_bytes!("../../crates/host/tests/golden-2/folder/ledger.json"),
    ),
    (
        3,
        include_bytes!("../../crates/host/tests/golden-2/folder/more-records.json"),
    ),
    (
        4,
        include_bytes!("../../crates/host/tests/samples/export-phone.json"),
    ),
    (5, FACTS.as_bytes()),
];
const FACTS: &str = r#"{"opening":{"coins":140,"records":[],"runs":{"7":{"won":false,"paid":true}}}}
{"begun":{"run":7,"game":"matching","day":"1970-01-01","on_the_day":true}}
{"helped":{"run":7,"assists":{"hint":true}}}
{"day":{"game":"matching","day":"1970-01-01","on_the_day":true,"won":true,"score":{"stars":3},"assisted":false,"zone":-8}}
{"stop":{"game":"escape","index":0,"earned":[true,true,false],"best":null,"coins":300}}
{"ended":{"run":7,"at":5,"mode":["matching",2,101,"Easy Riddle"],"won":true,"score":{"stars":3},"coins":120,"streak":1}}
{"course":{"id":7,"at":5,"text":"title: Up\n##F"}}
{"bought":{"item":"red_cape","price":300}}
{"wore":{"game":"hero","item":"red_cape","at":6}}"#;

fn main() -> Result<(), Box<dyn Error>> {
    let seed = Seed::from(7_u64);
    for (&world, &helmet) in World::ALL
        .iter()
        .zip(Helmet::under(Rules::V1).iter().cycle())
    {
        let options: hero::Options = hero::Options::default()
            .with_rules(Rules::V1)
            .with_world(world)
            .with_level(Level::Three)
            .with_helmet(helmet);
        let game = HeroGame::new(options, seed);
        sample(&game, hero::solve(&game).ok_or("no win")?, 250)?;
    }
    for (&world, &helmet) in World::ALL.iter().zip(Helmet::ALL) {
        let options: hero::Options = hero::Options::default()
            .with_world(world)
            .with_level(Level::Three)
            .with_helmet(helmet)
            .with_endless(world == World::Meadow);
        let game = HeroGame::new(options, seed);
        sample(&game, hero::solve(&game).ok_or("no win")?, 120)?;
    }
    for (number, text) in (0..).zip(COURSES) {
        write("course", number, text.as_bytes())?;
        let game: HeroGame = text
            .parse::<hero::Course>()?
            .start(Default::default(), seed);
        let plan: Vec<hero::Action> = hero::solve(&game).ok_or("no win")?;
        let code: String = SharedGame::solved(game.clone(), &plan)?.code()?;
        write("share", number, code.as_bytes())?;
        // The body alone, which the target wraps with a sound checksum however it is changed.
        let bytes: Vec<u8> = URL_SAFE_NO_PAD.decode(&code["TC1-".len()..])?;
        write("share", 100 + number, &bytes[3..bytes.len() - 4])?;
        sample(&game, plan, 1000)?;
    }
    let game = MatchingGame::new(matching::Options::default().with_skill(5)?, seed);
    sample(&game, matching::solve(&game), 1)?;
    for &grade in Grade::ALL {
        let game = MatchingGame::new(matching::Options::default().with_riddle(grade), seed);
        let plan = [vec![matching::Action::Hint; 2], matching::solve(&game)].concat();
        sample(&game, plan, 2)?;
    }
    let game = EscapeGame::new(escape::Options::default(), seed);
    sample(&game, escape::solve(&game).ok_or("no way out")?, 3)?;
    for &grade in Grade::ALL {
        let game = EscapeGame::new(escape::Options::default().with_mystery(grade), seed);
        let plan = escape::solve(&game).ok_or("no way out")?;
        sample(&game, [vec![escape::Action::Hint], plan].concat(), 5)?;
    }

    for &(choice, contents) in OLD_FILES {
        write("progress", choice.into(), &[&[choice], contents].concat())?;
    }
    for (number, code) in (0..).zip(CODES) {
        write("code", number, code.as_bytes())?;
    }
    for (number, script) in (0..).zip(COMMANDS) {
        write("command", number, script.as_bytes())?;
    }
    let utf_16: Vec<u8> = COMMANDS[2]
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    Ok(write("command", 16, &utf_16)?)
}

fn sample<G: Game>(start: &G, plan: Vec<G::Action>, every: usize) -> Result<(), Box<dyn Error>> {
    let mut game: G = start.clone();
    for stretch in plan.chunks(every) {
        let (name, save): (u64, Vec<u8>) = (game.checksum(), game.to_bytes_with_note(SCRIPT));
        write("save", name, &Input::of_file(&save).join())?;
        let mut recorder: Recorder<G> = Recorder::new(game);
        for &action in stretch {
            recorder.apply(action)?;
        }
        write(
            "replay",
            name,
            &Input::of_file(&recorder.replay().to_bytes()).join(),
        )?;
        game = recorder.game().clone();
    }
    Ok(())
}

fn write(target: &str, name: u64, bytes: &[u8]) -> io::Result<()> {
    let folder: PathBuf = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("corpus")
        .join(target);
    fs::create_dir_all(&folder)?;
    fs::write(folder.join(format!("start-{name:016x}")), bytes)
}
