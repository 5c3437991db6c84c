//! However the program is ended, the terminal is as it was and the game can be continued.

use tempfile::{TempDir, tempdir};

use crate::terminal::{ENTER, ESCAPE, Terminal};

/// A game two clicks in, which is too soon after the first for an autosave to hold the second.
fn game_in_progress() -> (TempDir, Terminal) {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "matching --seed 7 --poles 8");
    terminal.see("15 left").press("11").see("13 left");
    assert!(!terminal.is_as_it_was());
    (home, terminal)
}

fn assert_continues(home: &TempDir) {
    Terminal::start(home.path(), "")
        .see("► Continue")
        .press(ENTER)
        .see("13 left");
}

fn assert_ends_cleanly(end: impl Fn(&mut Terminal) -> &mut Terminal) {
    let (home, mut terminal) = game_in_progress();
    assert_eq!(end(&mut terminal).exit_status(), 0);
    assert!(terminal.is_as_it_was());
    assert_eq!(terminal.text().trim(), "");
    assert_continues(&home);
}

#[test]
fn after_quitting() {
    assert_ends_cleanly(|terminal| terminal.press(ESCAPE).click("Quit"));
}

#[test]
fn after_control_c() {
    assert_ends_cleanly(|terminal| terminal.press("\x03"));
}

#[test]
fn after_control_c_while_typing_a_name() {
    assert_ends_cleanly(|terminal| {
        terminal
            .press("ps")
            .see("New save")
            .press(ENTER)
            .see("Name the save")
            .press("half\x03")
    });
}

#[test]
fn after_each_signal_that_ends_a_program() {
    for name in ["TERM", "INT", "QUIT", "HUP"] {
        assert_ends_cleanly(|terminal| terminal.signal(name));
    }
}

#[test]
fn the_game_is_kept_when_the_terminal_goes_away() {
    let (home, mut terminal) = game_in_progress();
    // As for any failure of its output. A panic would give 101.
    assert_eq!(terminal.hang_up().exit_status(), 1);
    assert_continues(&home);
}

#[test]
fn a_game_that_cannot_be_kept_is_reported_on_the_restored_terminal() {
    let home = tempdir().unwrap();
    let file = home.path().join("not a folder");
    std::fs::write(&file, "").unwrap();
    let mut terminal = Terminal::start(&file, "matching --seed 7 --poles 8");
    terminal
        .see("15 left")
        .press("11")
        .see("13 left")
        .press("\x03")
        .exit_status();
    assert!(terminal.is_as_it_was());
    assert!(
        terminal.text().starts_with("warning: "),
        "{}",
        terminal.text()
    );
}

#[test]
fn a_recording_that_cannot_be_written_at_the_end_fails_the_run() {
    let home = tempdir().unwrap();
    let folder = home.path().join("runs");
    std::fs::create_dir(&folder).unwrap();
    let arguments = format!("matching --record {}/a", folder.display());
    let mut terminal = Terminal::start(home.path(), &arguments);
    terminal.see("4 left");
    std::fs::remove_dir_all(&folder).unwrap();
    assert_eq!(terminal.press("\x03").exit_status(), 1);
    assert!(terminal.is_as_it_was());
    assert!(terminal.text().starts_with("warning: Cannot write"));
}

#[test]
fn control_z_gives_the_terminal_back_with_the_game_kept_and_fg_redraws() {
    let home = tempdir().unwrap();
    let script = r#""$0" matching --seed 7 --poles 8; echo in the shell; read line; fg"#;
    let mut terminal = Terminal::in_shell(home.path(), script);
    terminal
        .see("15 left")
        .press("11")
        .see("13 left")
        .press("\x1a");
    assert!(terminal.see("in the shell").is_as_it_was());
    assert_continues(&home);
    terminal.press(ENTER).see("Matching Code").press("\x03");
    assert_eq!(terminal.exit_status(), 0);
    assert!(terminal.is_as_it_was());
}

#[test]
fn sigtstp_gives_the_terminal_back_and_the_level_is_paused_after_sigcont() {
    let home = tempdir().unwrap();
    let mut terminal = Terminal::start(home.path(), "hero --seed 7");
    terminal.see("to dash").press(" ").see("Location   1 ");
    terminal
        .signal("TSTP")
        .wait_until("the shell's screen", |terminal| {
            !terminal.screen().alternate_screen()
        });
    terminal.wait_until_stopped();
    assert!(terminal.is_as_it_was());
    terminal.signal("CONT").see("Location   1 ").see("Paused");
}

#[test]
fn control_z_with_no_shell_to_return_to_does_not_stop_it_for_good() {
    let (_home, mut terminal) = game_in_progress();
    assert_eq!(terminal.press("\x1a\x03").exit_status(), 0);
}

#[test]
fn a_recording_pipe_that_nobody_reads_holds_up_neither_the_terminal_nor_control_c() {
    let home = tempdir().unwrap();
    let pipe = home.path().join("pipe");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(&pipe)
            .status()
            .unwrap()
            .success()
    );
    let arguments = format!("matching --seed 7 --poles 8 --record {}", pipe.display());
    let mut terminal = Terminal::start(home.path(), &arguments);
    terminal
        .see("15 left")
        .press("11")
        .see("13 left")
        .press("\x03");
    terminal.wait_until("the shell's screen", |terminal| {
        !terminal.screen().alternate_screen()
    });
    assert!(
        !terminal.text().contains("warning"),
        "it waited for the pipe first"
    );
    assert_continues(&home);
    assert_ne!(terminal.press("\x03").exit_status(), 0);
}
