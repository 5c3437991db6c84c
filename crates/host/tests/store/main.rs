//! The data folder and sessions, on real files.

mod accidents;
mod autosave;
mod foreign;
mod golden;
mod layers;
mod long_log;
mod migration;
mod model;
mod saves;
mod sessions;
mod settings;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use tricade_core::Seed;
use tricade_core::hero::{self, HeroGame};
use tricade_host::{AnySession, Playable, Session, Store};

/// An empty store, which lasts as long as the first value.
fn store() -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let store = Store::at(folder.path().join("data"));
    (folder, store)
}

fn level(store: &Store, seed: u64) -> Session<HeroGame> {
    Session::start(store, hero::Options::default(), Some(Seed::from(seed)))
}

fn play<G: Playable>(session: &mut Session<G>, actions: impl IntoIterator<Item = G::Action>) {
    for action in actions {
        session.apply(action).unwrap();
    }
}

fn as_hero(session: AnySession) -> Session<HeroGame> {
    match session {
        AnySession::Hero(session) => session,
        other => panic!("this is {}", other.kind()),
    }
}

/// A line of `progress.log`, as docs/formats.md gives it.
fn log_line(json: &str) -> String {
    let checksum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(json.as_bytes());
    format!("{checksum:08x} {json}\n")
}

/// Every file in a folder and below it.
fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    paths
        .flat_map(|path| {
            if path.is_dir() {
                files(&path)
            } else {
                vec![path]
            }
        })
        .collect()
}
