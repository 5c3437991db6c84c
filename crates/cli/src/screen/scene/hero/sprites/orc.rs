//! The orcs, each with its colour.

use tricade_core::hero::OrcKind;

use crate::screen::paint::{Rgb, Sprite, palette};

pub fn orc(kind: OrcKind) -> (Sprite, Rgb) {
    match kind {
        OrcKind::Red => (
            Sprite {
                pixels: &[
                    "w      w", "w++++++w", "#kk##kk-", "#yk##yk-", "#######-", "#w###w#-",
                    "#kkkkk#-", "--------",
                ],
                letters: &["/\\____/\\", "#\\o  o/#", "# VVVV #", "########"],
            },
            Rgb::hex(0xe8_3c34),
        ),
        OrcKind::Shield => (
            Sprite {
                pixels: &[
                    " s      ", "ss+++++ ", "ssk#k#- ", "yy####- ", "ssw#w#- ", "ss----- ",
                    " s-   - ",
                ],
                letters: &["[|____ ", "[|o o %", "[|%%%%%"],
            },
            Rgb::hex(0x24_b0a8),
        ),
        OrcKind::Thrower => (
            Sprite {
                pixels: &[
                    "  +     ", " +++  ss", "+++++ ns", "k#k#- n ", "####--n ", "w#w#-   ",
                    "####-   ", "-----   ",
                ],
                letters: &[" /\\  P", "/o o\\|", "&&&&&'"],
            },
            Rgb::hex(0xb0_58e0),
        ),
        OrcKind::Green => (
            Sprite {
                pixels: &["++++++", "k#k##-", "#####-", "w##w#-", "kkkk#-", "------"],
                letters: &[",____,", "(o o )", "(^^^_)"],
            },
            Rgb::hex(0x4c_c830),
        ),
        OrcKind::Thistle => (
            Sprite {
                pixels: &[
                    "w w w w", "p p p p", "ppppppp", "k#k###-", "######-", "w##w##-", "-------",
                ],
                letters: &["AAAAAA", "(o o )", "(^^^_)"],
            },
            Rgb::hex(0x78_a838),
        ),
        OrcKind::Skater => (
            Sprite {
                pixels: &[
                    "  rrr w", " rrrrr ", "k#k##- ", "#####-r", "w##w#- ", "------ ", "sssssss",
                ],
                letters: &[" _/\\_* ", "(o o )~", "<=====' "],
            },
            Rgb::hex(0x88_c8f0),
        ),
        OrcKind::Wraith => (
            Sprite {
                pixels: &[
                    "  ++++  ", " +####+ ", "#kk#kk#-", "#kk#kk#-", "#######-", "##kkk##-",
                    "#######-", "# ## # -",
                ],
                letters: &[" .----. ", "( O O  )", "|  o   |", "VvVvVvVv"],
            },
            Rgb::hex(0x78_7098),
        ),
        OrcKind::Darter => (
            Sprite {
                pixels: &[
                    "     r y c",
                    "    +++++ ",
                    "    k#k#- ",
                    "    ####- ",
                    "nnnnk###- ",
                    "    ----- ",
                ],
                letters: &["   \\|/ ", "  (o o)", "===O__)"],
            },
            Rgb::hex(0xe8_a030),
        ),
        OrcKind::Glider => (
            Sprite {
                pixels: &[
                    "    rr    ",
                    "  rrwwrr  ",
                    "rrwwrrwwrr",
                    "   s  s   ",
                    "  k#k##-  ",
                    "  #####-  ",
                    "  w##w#-  ",
                    "  ------  ",
                ],
                letters: &["<<<^^>>>", " (o o ) ", " (^^^_) "],
            },
            Rgb::hex(0xc8_c040),
        ),
        OrcKind::Imp => (
            Sprite {
                pixels: &[
                    "y  y   o", "++++  k ", "k#k# nnn", "#### sss", "w#w# nnn", "---- nnn",
                ],
                letters: &["v v  ,", "o o[_]", "VVV[_]"],
            },
            Rgb::hex(0xf0_5890),
        ),
        _ => (Sprite::UNKNOWN, palette::MUTED),
    }
}
