//! Why no window opened, from the message that miniquad panicked with.

use tricade_host::text::quoted;

/// The libraries that miniquad loads before OpenGL, and their packages on Debian.
const LIBRARIES: [(&str, &str); 3] = [
    ("libX11.so.6", "libx11-6"),
    ("libxkbcommon.so.0", "libxkbcommon0"),
    ("libXi.so.6", "libxi6"),
];

pub fn explain(panic: &str, display: Option<&str>) -> String {
    let Some(display) = display.filter(|display| !display.is_empty()) else {
        return "there is no display (DISPLAY is not set, and Wayland needs XWayland)".to_owned();
    };
    match LIBRARIES
        .iter()
        .find(|(library, _)| panic.contains(library))
    {
        Some((library, package)) => {
            format!(
                "the library {library} cannot be loaded (on Debian and Ubuntu, install {package})"
            )
        }
        None if panic.contains("XOpenDisplay") => {
            format!("the display {} does not answer", quoted(display))
        }
        None => "OpenGL did not start: it needs libGL.so.1 and a driver (on Debian and Ubuntu, \
                 install libgl1 and libgl1-mesa-dri)"
            .to_owned(),
    }
}
