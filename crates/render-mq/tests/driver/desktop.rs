//! What a desktop and its other programs do to a window, and xdotool cannot.

use x11rb::CURRENT_TIME;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, InputFocus, PropMode, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub struct Desktop {
    server: RustConnection,
    root: u32,
}

impl Desktop {
    pub fn on(display: &str) -> Self {
        let (server, screen) = x11rb::connect(Some(display)).expect("Xvfb listens");
        let root = server.setup().roots[screen].root;
        Self { server, root }
    }

    /// Announces the screen's density to programs that start from now on.
    pub fn set_dpi(&self, dpi: u32) {
        let setting = format!("Xft.dpi:\t{dpi}\n");
        let (name, kind) = (AtomEnum::RESOURCE_MANAGER, AtomEnum::STRING);
        let sent = self.server.change_property8(
            PropMode::REPLACE,
            self.root,
            name,
            kind,
            setting.as_bytes(),
        );
        sent.unwrap().check().unwrap();
    }

    /// Presses the close button of a window's frame.
    pub fn close(&self, window: u32) {
        let request = [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let message = ClientMessageEvent::new(32, window, self.atom("WM_PROTOCOLS"), request);
        let sent = self
            .server
            .send_event(false, window, EventMask::NO_EVENT, message);
        sent.unwrap().check().unwrap();
    }

    pub fn asks_for_fullscreen(&self, window: u32) -> bool {
        let state = self.atom("_NET_WM_STATE");
        let asked = self
            .server
            .get_property(false, window, state, AtomEnum::ANY, 0, 1);
        asked.unwrap().reply().unwrap().value == self.atom("_NET_WM_STATE_FULLSCREEN").to_ne_bytes()
    }

    pub fn size_of(&self, window: u32) -> [u16; 2] {
        let geometry = self.server.get_geometry(window).unwrap().reply().unwrap();
        [geometry.width, geometry.height]
    }

    /// Opens another program's window, of one pixel.
    pub fn other_window(&self) -> u32 {
        let (window, class) = (
            self.server.generate_id().unwrap(),
            WindowClass::INPUT_OUTPUT,
        );
        let sent = self.server.create_window(
            0,
            window,
            self.root,
            0,
            0,
            1,
            1,
            0,
            class,
            0,
            &Default::default(),
        );
        sent.unwrap().check().unwrap();
        self.server.map_window(window).unwrap().check().unwrap();
        window
    }

    pub fn give_keyboard_to(&self, window: u32) {
        let sent = self
            .server
            .set_input_focus(InputFocus::PARENT, window, CURRENT_TIME);
        sent.unwrap().check().unwrap();
    }

    /// Takes the clipboard as a program that hangs would: it never answers.
    pub fn jam_clipboard(&self) {
        let sent = self.server.set_selection_owner(
            self.other_window(),
            self.atom("CLIPBOARD"),
            CURRENT_TIME,
        );
        sent.unwrap().check().unwrap();
    }

    pub fn clipboard_is_owned(&self) -> bool {
        let asked = self.server.get_selection_owner(self.atom("CLIPBOARD"));
        asked.unwrap().reply().unwrap().owner != x11rb::NONE
    }

    fn atom(&self, name: &str) -> Atom {
        let asked = self.server.intern_atom(false, name.as_bytes());
        asked.unwrap().reply().unwrap().atom
    }
}
