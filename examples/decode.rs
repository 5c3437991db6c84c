//! The Escape Room decoder by itself: a report for a good code, and a reason for a bad one.

use tricade_core::escape::{CodeError, MasterCode, RoomCode};

fn main() -> Result<(), CodeError> {
    let master: MasterCode = "300-CLOCK".parse()?;
    for text in ["time-415-clock", "SEA-007-WHALE", "TIME-41-CLOCK"] {
        match text.parse::<RoomCode>() {
            Ok(code) => println!("{}\n", master.decode(&code)),
            Err(error) => println!("{error}"),
        }
    }
    Ok(())
}
