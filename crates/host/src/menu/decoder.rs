//! The customer's decoder: any room code against a generated or typed master code.

use tricade_core::escape::{MasterCode, Report, RoomCode};

use crate::Store;
use crate::args::SeedChoice;

#[derive(Debug)]
pub struct Decoder {
    pub master: MasterCode,
    pub room: Option<RoomCode>,
}

impl Decoder {
    /// What stands in the report's place until there is one.
    pub const INVITATION: &str =
        "Type any room code to learn which way it sends the team, and whether it lets them out.";

    pub(super) fn new(store: &Store) -> Self {
        Self {
            master: fresh_master(store),
            room: None,
        }
    }

    pub fn report(&self) -> Option<Report> {
        self.room.as_ref().map(|code| self.master.decode(code))
    }
}

pub(super) fn fresh_master(store: &Store) -> MasterCode {
    MasterCode::from_seed(SeedChoice::Fresh.seed(store))
}
