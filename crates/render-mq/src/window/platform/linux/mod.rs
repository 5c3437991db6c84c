//! Linux, with X11 or XWayland. A connection of our own asks the server what miniquad does not.

mod failure;
mod keys;

use std::env;

use macroquad::math::{IVec2, ivec2};
use macroquad::miniquad::KeyCode;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, Screen, Window,
};
use x11rb::rust_connection::RustConnection;

use super::{Desktop, USUAL_SIZE, clipboard, scaled_size};
use crate::input::{Family, KeyDetail, NoAnswer, System};
use crate::window::desktop::CLASS;
use keys::Keys;

/// A server that has one of these hands drawing to a graphics card.
const GPU_EXTENSIONS: [&str; 3] = ["DRI3", "DRI2", "NV-GLX"];
const UNSCALED_DPI: f32 = 96.0;

pub struct Native {
    /// Without it the window works as miniquad has it.
    server: Option<Server>,
    keys: Keys,
}

impl Native {
    /// Call it before the window opens, so that it sees the window being made.
    pub fn new() -> Self {
        Self {
            server: Server::connect(),
            keys: Keys::default(),
        }
    }
}

impl System for Native {
    fn family(&self) -> Family {
        Family::X11
    }

    fn clipboard(&mut self) -> Result<String, NoAnswer> {
        clipboard::read()
    }

    fn detail(&mut self, _code: KeyCode) -> KeyDetail {
        let next = |server: &Server| self.keys.next_press(&server.connection);
        self.server.as_ref().and_then(next).unwrap_or_default()
    }
}

impl Desktop for Native {
    fn has_gpu(&self) -> bool {
        let is_refused =
            env::var("LIBGL_ALWAYS_SOFTWARE").is_ok_and(|set| matches!(&*set, "1" | "true"));
        !is_refused && self.server.as_ref().is_some_and(Server::has_gpu)
    }

    fn usual_size(&self) -> IVec2 {
        self.server
            .as_ref()
            .and_then(Server::usual_size)
            .unwrap_or(USUAL_SIZE)
    }

    fn explain_failure(panic: &str) -> String {
        failure::explain(panic, env::var("DISPLAY").ok().as_deref())
    }

    fn window_opened(&mut self, _is_usual: bool) {
        self.server = self
            .server
            .take()
            .filter(|server| server.follow_our_window().is_some());
    }
}

struct Server {
    connection: RustConnection,
    screen: Screen,
}

impl Server {
    fn connect() -> Option<Self> {
        let (connection, number) = x11rb::connect(None).ok()?;
        let screen = connection.setup().roots.get(number)?.clone();
        let server = Self { connection, screen };
        server.listen(server.screen.root, EventMask::SUBSTRUCTURE_NOTIFY)?;
        Some(server)
    }

    fn has_gpu(&self) -> bool {
        let has = |name| matches!(self.connection.extension_information(name), Ok(Some(_)));
        GPU_EXTENSIONS.into_iter().any(has)
    }

    fn usual_size(&self) -> Option<IVec2> {
        let resources = self.text_of(self.screen.root, AtomEnum::RESOURCE_MANAGER)?;
        let dpi = resources
            .lines()
            .find_map(|line| line.strip_prefix("Xft.dpi:"))?;
        let screen = ivec2(
            self.screen.width_in_pixels.into(),
            self.screen.height_in_pixels.into(),
        );
        Some(scaled_size(
            dpi.trim().parse::<f32>().ok()? / UNSCALED_DPI,
            screen,
        ))
    }

    /// Asks for the key events of the window that has just been made. miniquad does not tell its
    /// number, so nothing is followed if another copy has made one in the same moment.
    fn follow_our_window(&self) -> Option<()> {
        self.listen(self.screen.root, EventMask::NO_EVENT)?;
        let mut made: Vec<Window> = Vec::new();
        while let Some(event) = self.connection.poll_for_event().ok()? {
            if let Event::CreateNotify(created) = event {
                made.push(created.window);
            }
        }
        let class = |window| self.text_of(window, AtomEnum::WM_CLASS).unwrap_or_default();
        made.retain(|&window| class(window).split('\0').next() == Some(CLASS));
        let [ours] = made[..] else { return None };
        keys::prepare(&self.connection)?;
        self.listen(ours, keys::events())
    }

    fn listen(&self, window: Window, events: EventMask) -> Option<()> {
        let wanted = ChangeWindowAttributesAux::new().event_mask(events);
        self.connection
            .change_window_attributes(window, &wanted)
            .ok()?
            .check()
            .ok()
    }

    fn text_of(&self, window: Window, property: AtomEnum) -> Option<String> {
        const MAX_WORDS: u32 = 1 << 16;
        let asked =
            self.connection
                .get_property(false, window, property, AtomEnum::STRING, 0, MAX_WORDS);
        Some(String::from_utf8_lossy(&asked.ok()?.reply().ok()?.value).into_owned())
    }
}
