//! Tricade in a terminal.

fn main() -> std::process::ExitCode {
    tricade_cli::run()
}
