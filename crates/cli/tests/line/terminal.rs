//! Line mode on a real terminal, where a reveal runs out by itself.

use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::player::{BINARY, Player};

#[test]
fn a_reveal_is_erased_even_if_keys_are_typed_while_it_shows() {
    let player = Player::new();
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.args(["matching", "--seed", "7"]);
    command.env("TRICADE_HOME", player.home());
    command.env("TERM", "dumb");
    let mut child = terminal.slave.spawn_command(command).unwrap();
    drop(terminal.slave);
    let mut output = terminal.master.try_clone_reader().unwrap();
    let mut keys = terminal.master.take_writer().unwrap();
    let mut screen = vt100::Parser::new(100, 80, 0);
    let mut read_until = |text: &str| {
        while !screen.screen().contents().contains(text) {
            let mut byte = [0];
            output.read_exact(&mut byte).expect(text);
            screen.process(&byte);
        }
        screen.screen().contents()
    };

    // Typed ahead, so that its echo does not move the cursor off the prompt.
    read_until("Matching Code");
    keys.write_all(b"\nreveal\n").unwrap();
    read_until("The secret is down down down.");
    keys.write_all(b"\n\nsaves\nquit\n").unwrap();
    let afterwards = read_until("no saves yet");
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
    std::io::copy(&mut output, &mut std::io::sink()).ok();
    assert!(child.wait().unwrap().success());
    assert!(player.text("", "").contains("continue"));
}
