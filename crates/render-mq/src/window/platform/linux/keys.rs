//! The server's own account of our window's key events.
//!
//! miniquad passes on neither a key's place nor a dead key's accent, and it misses a release that
//! comes while another window has the keyboard. The server sends both connections the same
//! presses in the same order, so each of miniquad's is paired with the next one here.

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{BoolCtrl, ConnectionExt as _, ID, MapPart, PerClientFlag};
use x11rb::protocol::xproto::{ConnectionExt as _, EventMask, KeyPressEvent, Keycode, Keysym};
use x11rb::rust_connection::RustConnection;

use crate::input::{Accent, KeyDetail};

/// The rows of a US keyboard, each with the code of its first key.
const ROWS: [(Keycode, &str); 4] = [
    (10, "1234567890"),
    (24, "qwertyuiop"),
    (38, "asdfghjkl"),
    (52, "zxcvbnm,."),
];

/// The symbol `dead_grave`. The others follow it in the order of the two lists.
const FIRST_DEAD: Keysym = 0xfe50;
const COMBINING: &str = "\u{300}\u{301}\u{302}\u{303}\u{304}\u{306}\u{307}\u{308}\u{30a}\u{30b}\u{30c}\u{327}\u{328}\u{345}\u{3099}\u{309a}\u{323}\u{309}\u{31b}";
const ALONE: &str = "`´^~¯˘˙¨°˝ˇ¸˛ͺ゛゜.?'";

pub fn events() -> EventMask {
    EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::KEYMAP_STATE
}

/// Asks, as miniquad does, for a held key's repeats to come with no releases between them.
pub fn prepare(connection: &RustConnection) -> Option<()> {
    connection.xkb_use_extension(1, 0).ok()?.reply().ok()?;
    let (flag, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, BoolCtrl::default());
    let asked =
        connection.xkb_per_client_flags(ID::USE_CORE_KBD.into(), flag, flag, none, none, none);
    asked.ok()?.reply().ok().map(drop)
}

#[derive(Default)]
pub struct Keys {
    down: Vec<Keycode>,
}

impl Keys {
    /// The press that miniquad has just reported.
    pub fn next_press(&mut self, connection: &RustConnection) -> Option<KeyDetail> {
        // Any reply comes after the events that were sent before it.
        connection.get_input_focus().ok()?.reply().ok()?;
        loop {
            match connection.poll_for_event().ok()?? {
                Event::KeyPress(press) => {
                    let is_repeat = self.down.contains(&press.detail);
                    self.down.extend((!is_repeat).then_some(press.detail));
                    return Some(KeyDetail {
                        place: place(press.detail),
                        accent: symbol(connection, &press).and_then(accent),
                        is_repeat: Some(is_repeat),
                    });
                }
                Event::KeyRelease(release) => self.down.retain(|&key| key != release.detail),
                // Sent when the keyboard comes back, with a bit for each key from the eighth on.
                Event::KeymapNotify(state) => {
                    let is_down =
                        |&key: &Keycode| state.keys[usize::from(key / 8) - 1] >> (key % 8) & 1 == 1;
                    self.down = (8..=Keycode::MAX).filter(is_down).collect();
                }
                _ => {}
            }
        }
    }
}

fn place(key: Keycode) -> Option<char> {
    let in_row = |&(first, row): &(Keycode, &str)| row.chars().nth(key.checked_sub(first)?.into());
    ROWS.iter().find_map(in_row)
}

fn accent(symbol: Keysym) -> Option<Accent> {
    let index = symbol.checked_sub(FIRST_DEAD)? as usize;
    let (combining, alone) = COMBINING.chars().zip(ALONE.chars()).nth(index)?;
    Some(Accent { combining, alone })
}

/// The symbol of a press. It is asked for each time, since the layout can change at any moment.
fn symbol(connection: &RustConnection, press: &KeyPressEvent) -> Option<Keysym> {
    let (keyboard, no_parts) = (ID::USE_CORE_KBD.into(), MapPart::default());
    let parts = MapPart::KEY_TYPES | MapPart::KEY_SYMS;
    let asked = connection.xkb_get_map(
        keyboard,
        parts,
        no_parts,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        0_u16.into(),
        0,
        0,
        0,
        0,
        0,
        0,
    );
    let reply = asked.ok()?.reply().ok()?;
    let keys = reply.map.syms_rtrn?;
    let key = keys.get(usize::from(press.detail.checked_sub(reply.first_key_sym)?))?;

    // Bits 13 and 14 of the state say which of the layouts is switched on.
    let state = u16::from(press.state);
    let layout = usize::from(state >> 13 & 3).checked_rem(usize::from(key.group_info & 0xf))?;
    let types = reply.map.types_rtrn?;
    let key_type = types.get(usize::from(key.kt_index[layout]))?;
    let held = state & u16::from(key_type.mods_mask);
    let mut levels = key_type.map.iter().filter(|entry| entry.active);
    let level = levels
        .find(|entry| u16::from(entry.mods_mask) == held)
        .map_or(0, |entry| entry.level);
    key.syms
        .get(layout * usize::from(key.width) + usize::from(level))
        .copied()
}
