//! What a desktop does for a window and xdotool cannot, said in the X protocol itself.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;

const INTERN_ATOM: u8 = 16;
const CHANGE_PROPERTY: u8 = 18;
const GET_PROPERTY: u8 = 20;
const SEND_EVENT: u8 = 25;
const GET_INPUT_FOCUS: u8 = 43;

/// Atoms that every server has.
const RESOURCE_MANAGER: u32 = 23;
const STRING: u32 = 31;

/// The first word of a client message of 32-bit data.
const CLIENT_MESSAGE: u32 = u32::from_le_bytes([33, 32, 0, 0]);

pub struct Desktop {
    server: UnixStream,
    root: u32,
}

impl Desktop {
    /// Connects to the driver's own server, by its display's number.
    pub fn on(number: &str) -> Self {
        let mut server =
            UnixStream::connect(format!("/tmp/.X11-unix/X{number}")).expect("Xvfb has a socket");
        // Little-endian, protocol 11, no authorisation.
        server
            .write_all(&[b'l', 0, 11, 0, 0, 0, 0, 0, 0, 0, 0, 0])
            .expect("Xvfb listens");
        let head: Vec<u8> = read(&server, 8);
        assert_eq!(head[0], 1, "Xvfb refused the connection");
        let setup: Vec<u8> = read(&server, 4 * (word(&head, 4) >> 16) as usize);
        let vendor: usize = (word(&setup, 16) as u16).next_multiple_of(4).into();
        let formats: usize = 8 * usize::from(setup[21]);
        let root: u32 = word(&setup, 32 + vendor + formats);
        Self { server, root }
    }

    /// Announces the screen's density to programs that start from now on.
    pub fn set_dpi(&self, dpi: u32) {
        let setting = format!("Xft.dpi: {dpi}\n");
        let words: [u32; 5] = [self.root, RESOURCE_MANAGER, STRING, 8, setting.len() as u32];
        self.send(CHANGE_PROPERTY, &words, &setting);
        self.catch_up();
    }

    /// Presses the close button of a window's frame.
    pub fn close(&self, window: u32) {
        let (kind, delete): (u32, u32) = (self.atom("WM_PROTOCOLS"), self.atom("WM_DELETE_WINDOW"));
        let words: [u32; 10] = [window, 0, CLIENT_MESSAGE, window, kind, delete, 0, 0, 0, 0];
        self.send(SEND_EVENT, &words, "");
        self.catch_up();
    }

    pub fn asks_for_fullscreen(&self, window: u32) -> bool {
        let state: u32 = self.atom("_NET_WM_STATE");
        let fullscreen: u32 = self.atom("_NET_WM_STATE_FULLSCREEN");
        self.send(GET_PROPERTY, &[window, state, 0, 0, 1], "");
        self.reply()[32..] == fullscreen.to_le_bytes()
    }

    fn atom(&self, name: &str) -> u32 {
        self.send(INTERN_ATOM, &[name.len() as u32], name);
        word(&self.reply(), 8)
    }

    /// Waits until the server has done all that was sent.
    fn catch_up(&self) {
        self.send(GET_INPUT_FOCUS, &[], "");
        self.reply();
    }

    fn send(&self, opcode: u8, words: &[u32], text: &str) {
        let length: usize = 1 + words.len() + text.len().div_ceil(4);
        let mut request: Vec<u8> = vec![opcode, 0];
        request.extend((length as u16).to_le_bytes());
        request.extend(words.iter().flat_map(|word| word.to_le_bytes()));
        request.extend(text.bytes());
        request.resize(4 * length, 0);
        (&self.server).write_all(&request).expect("Xvfb listens");
    }

    fn reply(&self) -> Vec<u8> {
        loop {
            let mut reply: Vec<u8> = read(&self.server, 32);
            assert_ne!(reply[0], 0, "X error {}", reply[1]);
            // Anything else is an event, such as the keyboard's map changing.
            if reply[0] == 1 {
                reply.extend(read(&self.server, 4 * word(&reply, 4) as usize));
                return reply;
            }
        }
    }
}

fn read(mut server: &UnixStream, length: usize) -> Vec<u8> {
    let mut bytes: Vec<u8> = vec![0; length];
    server.read_exact(&mut bytes).expect("Xvfb answers");
    bytes
}

fn word(bytes: &[u8], at: usize) -> u32 {
    u32::from_le_bytes([bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]])
}
