//! What the terminal can show. Pages draw in full colour and Unicode, and each finished frame is
//! brought down to what the terminal has in this one place.

use ratatui::buffer::{Buffer, Cell};
use ratatui::style::Color;

use super::Rgb;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colors {
    None,
    Sixteen,
    Indexed,
    True,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    Unicode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub colors: Colors,
    pub charset: Charset,
}

impl Abilities {
    /// Reads the usual environment variables through `variable`. An empty one counts as unset.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let read = |name: &str| {
            variable(name)
                .filter(|value| !value.is_empty())
                .map(|value| value.to_lowercase())
        };
        let term: String = read("TERM").unwrap_or_default();
        let colors: Colors = if read("NO_COLOR").is_some() || term.starts_with("vt") {
            Colors::None
        } else if matches!(read("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term.ends_with("-direct")
            || (cfg!(windows) && term.is_empty())
        {
            Colors::True
        } else if term.contains("256color") {
            Colors::Indexed
        } else {
            Colors::Sixteen
        };
        // With no locale at all, as in most containers, the terminal is nearly always UTF-8.
        let charset: Charset = match ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(read) {
            Some(locale) if !locale.replace('-', "").contains("utf8") => Charset::Ascii,
            _ => Charset::Unicode,
        };
        Self { colors, charset }
    }

    /// Whether pictures are coloured half blocks. If not, they are drawn with letters.
    pub fn has_pixels(self) -> bool {
        self.colors != Colors::None && self.charset == Charset::Unicode
    }

    /// Whether there are colours to spare for skies and walls behind the things that matter.
    pub fn has_backdrops(self) -> bool {
        self.has_pixels() && self.colors != Colors::Sixteen
    }

    pub fn adapt(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            cell.fg = self.adapt_color(cell.fg);
            cell.bg = self.adapt_color(cell.bg);
            if self.charset == Charset::Ascii {
                make_ascii(cell);
            }
        }
    }

    fn adapt_color(self, color: Color) -> Color {
        let Color::Rgb(red, green, blue) = color else {
            return color;
        };
        match self.colors {
            Colors::None => Color::Reset,
            Colors::Sixteen => Color::Indexed(Rgb(red, green, blue).among_16()),
            Colors::Indexed => Rgb(red, green, blue).among_256(),
            Colors::True => color,
        }
    }
}

fn make_ascii(cell: &mut Cell) {
    if cell.symbol().is_ascii() {
        return;
    }
    cell.set_char(match cell.symbol() {
        "█" | "▒" | "■" => '#',
        "▀" => '"',
        "▄" => 'o',
        "░" | "·" | "…" | "☆" => '.',
        "─" | "–" | "—" | "−" => '-',
        "━" => '=',
        "│" => '|',
        "╭" | "╮" | "╰" | "╯" => '+',
        "►" | "→" => '>',
        "◄" | "←" => '<',
        "↑" | "▲" => '^',
        "↓" | "▼" => 'v',
        "●" | "•" | "★" => '*',
        "○" => 'o',
        "×" => 'x',
        "≈" => '~',
        "‘" | "’" => '\'',
        "“" | "”" => '"',
        _ => '?',
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn detect(variables: &[(&str, &str)]) -> Abilities {
        Abilities::detect(|name| {
            variables
                .iter()
                .find(|(key, _)| *key == name)
                .map(|(_, value)| value.to_string())
        })
    }

    #[test]
    fn colours_follow_the_environment() {
        let rich = [("TERM", "xterm-256color"), ("COLORTERM", "truecolor")];
        assert_eq!(detect(&rich).colors, Colors::True);
        assert_eq!(detect(&rich[..1]).colors, Colors::Indexed);
        assert_eq!(detect(&[("TERM", "linux")]).colors, Colors::Sixteen);
        assert_eq!(
            detect(&[rich[0], rich[1], ("NO_COLOR", "1")]).colors,
            Colors::None
        );
        assert_eq!(
            detect(&[rich[0], rich[1], ("NO_COLOR", "")]).colors,
            Colors::True
        );
    }

    #[test]
    fn a_locale_that_is_not_utf8_gets_ascii() {
        assert_eq!(detect(&[]).charset, Charset::Unicode);
        assert_eq!(detect(&[("LANG", "en_GB.UTF-8")]).charset, Charset::Unicode);
        assert_eq!(detect(&[("LANG", "C.utf8")]).charset, Charset::Unicode);
        assert_eq!(
            detect(&[("LANG", "C.utf8"), ("LC_ALL", "C")]).charset,
            Charset::Ascii
        );
    }
}
