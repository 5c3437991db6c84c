//! Everyone and everything in Island Hero, at six pixels to the hero's size.

mod attack;
mod companion;
mod orc;

use tricade_core::hero::{Helmet, Weapon, World};

use crate::screen::paint::{Rgb, Sprite, palette};
pub use attack::attack;
pub use companion::companion;
pub use orc::orc;

pub const HERO_COLOR: Rgb = palette::WHITE;

pub fn hero(helmet: Helmet) -> Sprite {
    match helmet {
        Helmet::Viking => Sprite {
            pixels: &[
                "w    w", "wnnnnw", "nnyynn", "ffkfkf", "ffffff", "foooof", "mmoomm",
            ],
            letters: &["\\_##_/", "| o o|", "|_vv_|"],
        },
        Helmet::Ninja => Sprite {
            pixels: &[" dddd ", "rrrrrr", "dfkfkf", "dfffff", "dddddd", "ddrrdd"],
            letters: &["~====.", "|#o o|", "|####|"],
        },
        Helmet::Ranger => Sprite {
            pixels: &[
                "r     ", " rmmm ", "mmmmmm", "ffkfkf", "ffffff", "ffffff", "dddddd",
            ],
            letters: &["_\\/\\__", "| o o|", "|____|"],
        },
        Helmet::Knight => Sprite {
            pixels: &[
                " rrr  ", "ssssss", "dsssss", "dfkfkf", "dfffff", "ffffff", "dddddd",
            ],
            letters: &[".-##-.", "| o o|", "|____|"],
        },
        Helmet::Pirate => Sprite {
            pixels: &[
                "k kk k", "kkwwkk", "yyyyyy", "ffkfkk", "ffffkk", "ffffff", "rwrwrw",
            ],
            letters: &["<_><_>", "| o o|", "|=-=-|"],
        },
        Helmet::Miner => Sprite {
            pixels: &[
                " yyyy ", "yyyyww", "oooooo", "ffkfkf", "ffffff", "fdffdf", "bbbbbb",
            ],
            letters: &["/^^^O>", "| o o|", "|_II_|"],
        },
        _ => Sprite::UNKNOWN,
    }
}

pub const COMPANION: Sprite = Sprite {
    pixels: &[
        " y yy ", " yyyy ", "pppppp", "pkpkpp", "pppppp", "pprppp", "pppppp",
    ],
    letters: &[".-ww-.", "|^ ^ |", "|_u__|"],
};

pub const CAGE: Sprite = Sprite {
    pixels: &[
        "  dddddd  ",
        "dddddddddd",
        "d  d  d  d",
        "d  d  d  d",
        "d  d  d  d",
        "d  d  d  d",
        "d  d  d  d",
        "d  d  d  d",
        "d  d  d  d",
    ],
    letters: &["+--------+", "|  |  |  |", "|  |  |  |", "|  |  |  |"],
};

pub const BOSS: Sprite = Sprite {
    pixels: &[
        "++++++++++++++++",
        "+##############-",
        "#kk#####kk#####-",
        "##kkk#kkk######-",
        "#wwww#wwww#####-",
        "#kkww#kkww#####-",
        "#kkww#kkww#####-",
        "###############-",
        "#w#######w#####-",
        "#wkkkkkkkw####--",
        "#kkkkkkkkk####--",
        "#kwkwkwkwk####--",
        "##############--",
        "mmmmmyymmmmmmmmm",
        "----------------",
        " ----      ---- ",
    ],
    letters: &[
        "################",
        "#\\\\   //########",
        "#(O) (O)########",
        "################",
        "#VVVVVVV########",
        "#^^^^^^^########",
        "=====[]=========",
        " ####      #### ",
    ],
};

/// What the boss of a world wears on his head, and his colour.
pub fn boss_headgear(world: World) -> (Sprite, Rgb) {
    let (pixels, letters, color): (&[&str], &[&str], u32) = match world {
        World::Jotunheim => (
            &["  w   w   w   ", " wc  wc  wc  w", "wccwwccwwccwwc"],
            &["/\\/\\/\\/\\/\\"],
            0x50_90e8,
        ),
        World::Ghostville => (
            &["    kkkkkk    ", "    pppppp    ", "kkkkkkkkkkkkkk"],
            &["___|##|___"],
            0xb8_a4e8,
        ),
        World::Tropics => (
            &["r  y  c  y  r", " r y  c  y r ", "  rryycyyrr  "],
            &["\\\\\\|||///"],
            0xe8_8c28,
        ),
        World::Downhill => (
            &[" nn        nn ", "n  n      n  n", "   nssssssn   "],
            &["@)______(@"],
            0x98_8878,
        ),
        World::Underworld => (
            &["y            y", "oo          oo", " ooo      ooo "],
            &["(\\        /)"],
            0xd8_2838,
        ),
        World::Meadow => (
            &["y   y   y", "yy yyy yy", "yyyyryyyy"],
            &["\\/\\/\\/\\/"],
            0x48_a030,
        ),
        _ => return (Sprite::UNKNOWN, palette::MUTED),
    };
    (Sprite { pixels, letters }, Rgb::hex(color))
}

pub const COIN: Sprite = Sprite {
    pixels: &[" yy ", "ywyo", "yyyo", " oo "],
    letters: &["($)"],
};
pub const COIN_EDGE_ON: Sprite = Sprite {
    pixels: &["yo", "wo", "yo", "yo"],
    letters: &["($)"],
};

pub const COIN_CHEST: Sprite = Sprite {
    pixels: &[" nynnyn ", "nnynnynn", "yyyyyyyy", "mmykkymm", "mmymmymm"],
    letters: &[" ______ ", "[_$$$$_]"],
};

pub const WEAPON_CHEST: Sprite = Sprite {
    pixels: &[
        "    w   ", "    w   ", "   yyy  ", " #w##w# ", "##w##w##", "wwwwwwww", "--wkkw--",
        "--w--w--",
    ],
    letters: &[" ______ ", "[_+-->_]"],
};

pub const OPEN_CHEST: Sprite = Sprite {
    pixels: &["       -", "       -", "-kkkkkk-", "--------", "--------"],
    letters: &["       /", "[______]"],
};

pub const TNT: Sprite = Sprite {
    pixels: &["  k   ", "#-#-#-", "#-#-#-", "wwwwww", "#-#-#-", "#-#-#-"],
    letters: &["__,__", "|TNT|"],
};

pub const FIREBALL: Sprite = Sprite {
    pixels: &["  r  ", " ror ", "royor", "oywyo", "oyyyo", " ooo "],
    letters: &[" )( ", "(@@)"],
};

pub const CLOUD: Sprite = Sprite {
    pixels: &[" wwwwwwwwww ", "wwwwwwwwwwww", " ssws ssws  "],
    letters: &["(~~~~~~~~~~)"],
};

/// The picture of a weapon, in the hand or in flight. Its blade takes the tint.
pub fn weapon(weapon: Weapon) -> Sprite {
    let (pixels, letters): (&[&str], &[&str]) = match weapon {
        Weapon::Lance => (&["     # ", "nnnn###", "     # "], &["---->"]),
        Weapon::Hammer => (&["###", "###", " n ", " n ", " n "], &["[]", "|"]),
        Weapon::Knives => (&["m###"], &["->"]),
        Weapon::Shuriken => (&[" # ", "#k#", " # "], &["x"]),
        Weapon::Axe => (&["n##", "n##", "n  ", "n  "], &["P"]),
        Weapon::Bow => (&["n  ", "wn ", "w##", "wn ", "n  "], &["|)"]),
        Weapon::Bomb => (&["   o", " dd ", "d#dd", "dddd", " dd "], &["Q"]),
        Weapon::Sword => (&[" # ", " # ", " # ", "yyy", " m "], &["|", "+"]),
        _ => return Sprite::UNKNOWN,
    };
    Sprite { pixels, letters }
}

pub const ARROW: Sprite = Sprite {
    pixels: &["r    ", " nnn##", "r    "],
    letters: &[">-->"],
};

/// Steel, then blue, then gold.
pub fn weapon_color(level: u8) -> Rgb {
    match level {
        ..=1 => palette::TEXT,
        2 => palette::CYAN,
        3.. => palette::GOLD,
    }
}

pub const THROWN_AXE: [Sprite; 2] = [
    Sprite {
        pixels: &["##n ", "##n ", "  n ", "  n "],
        letters: &["%"],
    },
    Sprite {
        pixels: &["nnnn", "  ##", "  ##"],
        letters: &["&"],
    },
];

/// Over an orc that is winding up.
pub const ALERT: Sprite = Sprite {
    pixels: &["##", "##", "  ", "##"],
    letters: &["!!"],
};

pub const DART: Sprite = Sprite {
    pixels: &["    r", "w###r"],
    letters: &["<--"],
};

pub const FINISH: Sprite = Sprite {
    pixels: &[
        "ywwkkww", "swwkkww", "skkwwkk", "skkwwkk", "s      ", "s      ", "s      ", "s      ",
        "s      ", "s      ", "y      ",
    ],
    letters: &["|FINISH>", "|       ", "|       "],
};

pub const GEM: Sprite = Sprite {
    pixels: &[" cwc ", "cwccb", " ccb ", "  b  "],
    letters: &["<10>"],
};

/// One of a pair of chests, whose weapon is drawn standing in it.
pub const SHOWCASE: Sprite = Sprite {
    pixels: &["w######w", "w------w"],
    letters: &["[______]"],
};

/// On a weapon whose next blow would do double damage.
pub const GLINT: Sprite = Sprite {
    pixels: &[" y ", "ywy", " y "],
    letters: &["*"],
};

/// An outline, so that it is never taken for the hero.
pub const GHOST: Sprite = Sprite {
    pixels: &[" #### ", "#    #", "# # ##", "#    #", "#    #", "# ## #"],
    letters: &[" .... ", ": . .:", ":....:"],
};

pub const CAPE: [Sprite; 2] = [
    Sprite {
        pixels: &["  rr", " rrr", "rrrr", "yyyy"],
        letters: &[" /", "/_"],
    },
    Sprite {
        pixels: &["yrrrrr", " yrrrr", "  yrr "],
        letters: &["~~~~"],
    },
];

pub const GOLDEN_HERO: &[&str] = &[
    " +w+  ", "++++++", "-#####", "-#k#k#", "-#####", "######", "------",
];
