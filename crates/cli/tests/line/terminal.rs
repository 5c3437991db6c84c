//! Line mode on a real terminal, where a reveal runs out by itself.

use std::io::{Read, Write};

use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::player::{BINARY, Player};

#[test]
fn a_reveal_is_erased_even_if_keys_are_typed_while_it_shows() {
    let player = Player::new();
    // Four seconds are the core's to count. This save has a little over two of them left.
    player.text("matching --seed 7", "reveal\nwait 100\nsave revealed");
    let terminal = native_pty_system().openpty(PtySize::default()).unwrap();
    let mut command = CommandBuilder::new(BINARY);
    command.args(["matching"]);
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

    keys.write_all(b"load revealed\n").unwrap();
    read_until("The secret is ");
    keys.write_all(b"\n\nsaves\nquit\n").unwrap();
    let afterwards = read_until("PROGRESS");
    assert_eq!(
        afterwards.matches("The secret is").count(),
        1,
        "{afterwards}"
    );
    assert!(
        afterwards.contains("The secret is hidden again."),
        "{afterwards}"
    );
    std::io::copy(&mut output, &mut std::io::sink()).ok();
    assert!(child.wait().unwrap().success());
    assert!(player.text("", "").contains("continue"));
}
