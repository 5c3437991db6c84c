//! Runs the binary with a data folder of its own.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_tricade-cli");

pub struct Player(TempDir);

#[derive(Debug, PartialEq)]
pub struct Run {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Player {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// The working directory, which holds the data folder.
    pub fn folder(&self) -> &Path {
        self.0.path()
    }

    pub fn home(&self) -> PathBuf {
        self.folder().join("home")
    }

    /// Starts the binary on pipes. Arguments are separated by single spaces.
    pub fn spawn(&self, args: &str) -> Child {
        Command::new(BINARY)
            .args(args.split_terminator(' '))
            .env("TRICADE_HOME", self.home())
            .current_dir(self.folder())
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.spawn(args);
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
        // The program may rightly end before it has read everything.
        let writer = thread::spawn(move || stdin.write_all(&input).ok());
        let output = child.wait_with_output().unwrap();
        writer.join().unwrap();
        Run {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }

    /// The output of a run that must succeed without a complaint.
    pub fn text(&self, args: &str, input: impl AsRef<[u8]>) -> String {
        let run = self.run(args, input);
        assert_eq!((run.status, run.stderr.as_str()), (0, ""), "{args}");
        run.stdout
    }

    /// Every answer of a run with `--json`.
    pub fn answers(&self, args: &str, input: impl AsRef<[u8]>) -> Vec<Value> {
        objects(&self.text(&format!("{args} --json"), input))
    }

    pub fn last_answer(&self, args: &str, input: impl AsRef<[u8]>) -> Value {
        self.answers(args, input).pop().unwrap()
    }

    pub fn converse(&self, args: &str) -> Conversation {
        let mut child = self.spawn(args);
        Conversation {
            stdin: child.stdin.take().unwrap(),
            stdout: BufReader::new(child.stdout.take().unwrap()),
            child,
        }
    }
}

pub fn objects(output: &str) -> Vec<Value> {
    output
        .lines()
        .map(|line| serde_json::from_str(line).expect(line))
        .collect()
}

/// A running program that is sent one line at a time, with its input left open.
pub struct Conversation {
    pub stdin: ChildStdin,
    stdout: BufReader<ChildStdout>,
    pub child: Child,
}

impl Conversation {
    pub fn line(&mut self) -> String {
        let mut line = String::new();
        assert_ne!(
            self.stdout.read_line(&mut line).unwrap(),
            0,
            "the program ended"
        );
        line
    }

    pub fn answer(&mut self) -> Value {
        serde_json::from_str(&self.line()).unwrap()
    }

    pub fn ask(&mut self, command: &str) -> Value {
        writeln!(self.stdin, "{command}").unwrap();
        self.answer()
    }
}

impl Drop for Conversation {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
