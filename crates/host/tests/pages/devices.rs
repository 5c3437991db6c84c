//! What the tests of progress add to a [`Player`]: challenges, clocks, files and other devices.

use std::sync::Arc;

use tricade_core::{GameKind, Grade, matching};
use tricade_host::pages::Link;
use tricade_host::platform::{Platform, Simulated};
use tricade_host::play::{Awards, Results};
use tricade_host::progress::{Challenge, Day};
use tricade_host::store::Existing;
use tricade_host::{Setup, each_game};

use crate::player::Player;

pub const HOUR_MS: i64 = 60 * 60 * 1000;
/// Noon in UTC on Monday 4 March 2030.
pub const MONDAY: i64 = 1_898_856_000_000;

impl Player {
    /// A player on a device whose runs and seeds differ from those of any other number.
    pub fn on_device(number: u32) -> Self {
        let platform = Arc::<Simulated>::default();
        platform.set_device(number);
        Self::on(platform)
    }

    /// Sets the clock to so many days after Monday noon, and returns the player's date.
    pub fn go_to_day(&mut self, days_later: i64) -> Day {
        self.platform.set_clock(MONDAY + days_later * 24 * HOUR_MS);
        self.wait(1);
        self.flow.store().today()
    }

    pub fn attempt(&mut self, challenge: Challenge) {
        self.follow(Link::Challenge(challenge));
        self.go_on();
    }

    /// Leaves the Ready sign, if it is up.
    pub fn go_on(&mut self) {
        if self.page() == "ready" {
            self.pick(&["go"]);
        }
    }

    pub fn win_day(&mut self, kind: GameKind, day: Day) {
        self.attempt(Challenge::Daily(kind, day));
        self.finish();
    }

    pub fn start_riddle(&mut self, seed: Option<u64>) {
        let riddle = Setup::Matching(matching::Options::default().with_riddle(Grade::Easy));
        let session = riddle.start(self.flow.store(), seed.map(Into::into));
        self.flow.start(session);
    }

    pub fn load(&mut self, name: &str) {
        self.follow(Link::Title);
        self.pick(&["Load", name]);
        self.go_on();
    }

    pub fn continue_game(&mut self) {
        self.pick(&["Continue"]);
        self.go_on();
    }

    pub fn results(&self) -> Results {
        each_game!(self.flow.playing().unwrap(), playing => Results::of(playing.session()))
    }

    pub fn awards(&self) -> Awards {
        self.results().awards.unwrap()
    }

    pub fn streak(&self) -> u32 {
        let store = self.flow.store();
        store.profile().unwrap().streak(store.today())
    }

    pub fn unfinished(&self) -> usize {
        self.flow.store().unfinished().len()
    }

    pub fn read(&self, path: &str) -> Vec<u8> {
        self.platform
            .storage()
            .read(path.as_ref(), usize::MAX)
            .unwrap()
    }

    pub fn write(&self, path: &str, bytes: impl AsRef<[u8]>) {
        self.platform
            .storage()
            .replace(path.as_ref(), bytes.as_ref())
            .unwrap();
    }

    pub fn export(&self) -> Vec<u8> {
        self.flow
            .store()
            .export("out".as_ref(), Existing::Replace)
            .unwrap();
        self.read("out")
    }

    /// Opens an export from the title, and returns what the player is told.
    pub fn import(&mut self, bytes: &[u8]) -> String {
        self.follow(Link::Title);
        self.notices();
        self.follow(Link::File {
            name: "in".into(),
            bytes: bytes.into(),
        });
        self.notices().concat()
    }
}
