//! Line mode on a real terminal, where a reveal runs out by itself.

use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::player::{BINARY, Player};

/// Runs the binary on a dumb terminal, and returns its screen once it has quit.
///
/// Each step waits until the screen shows its text, and then types its keys.
fn last_screen(player: &Player, args: &str, cols: u16, steps: &[(&str, &str)]) -> String {
    let size = PtySize {
        cols,
        ..PtySize::default()
    };
    let terminal = native_pty_system().openpty(size).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.args(args.split(' '));
    command.env("TRICADE_HOME", player.home());
    command.env("TERM", "dumb");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut output = terminal.master.try_clone_reader().unwrap();
    let mut keys = terminal.master.take_writer().unwrap();
    let mut screen = vt100::Parser::new(200, cols, 0);
    for (text, typed) in steps {
        while !screen.screen().contents().contains(text) {
            let mut byte = [0];
            output.read_exact(&mut byte).expect(text);
            screen.process(&byte);
        }
        keys.write_all(typed.as_bytes()).unwrap();
    }
    std::io::copy(&mut output, &mut screen).ok();
    assert!(child.wait().unwrap().success());
    screen.screen().contents()
}

#[test]
fn a_reveal_is_erased_even_if_keys_are_typed_while_it_shows() {
    let player = Player::new();
    let steps = [
        // Typed ahead, so that its echo does not move the cursor off the prompt.
        ("Matching Code", "\nreveal\n"),
        ("The secret is down down down.", "\n\nsaves\nquit\n"),
    ];
    let afterwards = last_screen(&player, "matching --seed 7", 80, &steps);
    assert!(afterwards.contains("no saves yet"), "{afterwards}");
    assert_eq!(
        afterwards.matches("The secret is").count(),
        1,
        "{afterwards}"
    );
    assert!(
        afterwards
            .lines()
            .any(|line| line.trim_end().ends_with("The secret is hidden again.")),
        "{afterwards}"
    );
    assert!(player.text("", "").contains("continue"));
}

#[test]
fn on_a_narrow_terminal_a_reveal_is_shortened_and_wholly_erased() {
    for (cols, shown) in [(29, "down down down"), (14, "DDD")] {
        let steps = [("Matching Code", "reveal\n"), (shown, "quit\n")];
        let afterwards = last_screen(&Player::new(), "matching --seed 7", cols, &steps);
        assert!(afterwards.contains("hidden again"), "{afterwards}");
        assert!(
            !afterwards.contains("down down") && !afterwards.contains("DD"),
            "{afterwards}"
        );
    }
}

#[test]
fn the_menu_reaches_every_unfinished_game() {
    let player = Player::new();
    last_screen(&player, "escape --seed 7", 80, &[("> ", "hint\nquit\n")]);
    last_screen(&player, "hero --seed 7", 80, &[("> ", "dash\nquit\n")]);
    let text = player.text("", "unfinished\ncontinue 3\ncontinue 2\n");
    assert!(text.contains("continue-1  Island Hero"), "{text}");
    assert!(text.contains("there is no unfinished game 3"), "{text}");
    assert!(text.contains("Escape Room: normal, seed 7"), "{text}");
}
