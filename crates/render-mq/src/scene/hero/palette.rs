//! The colours of each world, and those that all worlds share.

use macroquad::color::Color;
use tricade_core::hero::World;

use crate::kit::color::rgb;
pub use crate::kit::color::{Tones, tones};

pub const INK: Color = rgb(0x251d3a);
pub const WHITE: Color = rgb(0xffffff);
pub const DANGER: Color = rgb(0xff3b4e);
pub const LILAC: Color = rgb(0x7468b8);
pub const BLUSH: Color = rgb(0xff8f8f);

pub const CREAM: Tones = tones(0xffffff, 0xfff3df, 0xe6c8b0);
pub const BONE: Tones = tones(0xffffff, 0xf7ecd2, 0xcdb996);
pub const CLOUD: Tones = tones(0xffffff, 0xf3f9ff, 0xc3d8f2);
pub const STEEL: Tones = tones(0xf1f7ff, 0xa6b4d0, 0x6b78a0);
pub const IRON: Tones = tones(0x8d93b0, 0x585d7c, 0x3a3c58);
pub const GOLD: Tones = tones(0xfff3a8, 0xffcb36, 0xe08f1b);
pub const CRYSTAL: Tones = tones(0xd6ffff, 0x35dcf5, 0x1f7fe0);
pub const WOOD: Tones = tones(0xe6ad6b, 0xbd7c45, 0x85502f);
pub const LEATHER: Tones = tones(0x9a6340, 0x74452e, 0x512f24);
pub const RUBY: Tones = tones(0xff8a7a, 0xee4245, 0xb32740);
pub const ROYAL: Tones = tones(0xb595ff, 0x7d55e0, 0x5436a8);
pub const FLAME: Tones = tones(0xfff2a0, 0xffab2e, 0xff5a2b);
pub const PINK: Tones = tones(0xffd9ea, 0xff97c5, 0xe566a3);
pub const FOREST: Tones = tones(0x6ed08a, 0x2f9e62, 0x1d7050);
pub const SMOKE: Tones = tones(0xb9b1c2, 0x857c94, 0x5a526b);

/// The colours of one world.
pub struct Palette {
    pub zenith: Color,
    pub sky: Color,
    /// The sky at the horizon, which distant things fade into.
    pub haze: Color,
    pub sun: Color,
    pub skyline: Tones,
    pub cloud: Tones,
    pub turf: Tones,
    pub rock: Tones,
    /// What the rock darkens to, tier by tier.
    pub depths: Color,
    pub foliage: Tones,
    pub trunk: Tones,
    pub stone: Tones,
    pub accent: Tones,
    /// Marks a danger zone, and stands out from this sky.
    pub warning: Color,
}

impl Palette {
    pub fn of(world: World) -> &'static Self {
        match world {
            World::Meadow => &MEADOW,
            World::Jotunheim => &JOTUNHEIM,
            World::Ghostville => &GHOSTVILLE,
            World::Tropics => &TROPICS,
            World::Downhill => &DOWNHILL,
            World::Underworld => &UNDERWORLD,
            _ => &PLAIN,
        }
    }
}

/// The palette of any world that a newer core adds.
pub static PLAIN: Palette = Palette {
    zenith: IRON.light,
    sky: STEEL.mid,
    haze: STEEL.light,
    sun: WHITE,
    skyline: STEEL,
    cloud: CLOUD,
    turf: BONE,
    rock: SMOKE,
    depths: INK,
    foliage: SMOKE,
    trunk: IRON,
    stone: STEEL,
    accent: BONE,
    warning: DANGER,
};

const MEADOW: Palette = Palette {
    zenith: rgb(0x3c9df0),
    sky: rgb(0x86d0fb),
    haze: rgb(0xdcf5fb),
    sun: rgb(0xfffbdc),
    skyline: tones(0xf2fbff, 0xa3d3f0, 0x8abfe8),
    cloud: tones(0xffffff, 0xe9f6ff, 0xc9e4fa),
    turf: tones(0xc0f060, 0x7fd242, 0x4ea63c),
    rock: tones(0xdba46c, 0xbb7e50, 0x935c40),
    depths: rgb(0x4d3550),
    foliage: tones(0x6fd19a, 0x31a078, 0x207d68),
    trunk: tones(0xb98759, 0x96653f, 0x714932),
    stone: tones(0xf4f0e6, 0xd3cfc9, 0xa8a5b0),
    accent: tones(0xfff0f5, 0xffb8d2, 0xee8db6),
    warning: DANGER,
};

const JOTUNHEIM: Palette = Palette {
    zenith: rgb(0x1c2f6e),
    sky: rgb(0x4579bd),
    haze: rgb(0xb5e0f2),
    sun: rgb(0xf0fcff),
    skyline: tones(0xe3f4ff, 0x7fa9d9, 0x6189c4),
    cloud: tones(0xe4f4ff, 0xbfdcf4, 0x9cc2e8),
    turf: tones(0xffffff, 0xe6f5ff, 0xa9d3f2),
    rock: tones(0x7fc3e8, 0x5397cf, 0x3c72b3),
    depths: rgb(0x232f6e),
    foliage: tones(0x58b3ac, 0x2f8a90, 0x1f6478),
    trunk: tones(0x8a7080, 0x66506a, 0x493a55),
    stone: tones(0xc2cfe6, 0x93a3c6, 0x6d7ba6),
    accent: tones(0xecffff, 0x9cf0ff, 0x5cc2f0),
    warning: DANGER,
};

const GHOSTVILLE: Palette = Palette {
    zenith: rgb(0x1b1445),
    sky: rgb(0x4c3788),
    haze: rgb(0xc184c4),
    sun: rgb(0xf5f6d6),
    skyline: tones(0xffdf8e, 0x5a4196, 0x493584),
    cloud: tones(0xb497dc, 0x9375c4, 0x785cac),
    turf: tones(0x9af0cf, 0x4dbba6, 0x2f8487),
    rock: tones(0x66729c, 0x434b76, 0x30345c),
    depths: rgb(0x191433),
    foliage: tones(0x7f62b8, 0x5d4596, 0x433275),
    trunk: tones(0x4b3d6b, 0x2c2248, 0x1e1836),
    stone: tones(0xc0bbdc, 0x958fbb, 0x6d6796),
    accent: tones(0xffd27a, 0xf59535, 0xc8622b),
    warning: DANGER,
};

const TROPICS: Palette = Palette {
    zenith: rgb(0x14b0d8),
    sky: rgb(0x6fe3e0),
    haze: rgb(0xfff5cc),
    sun: rgb(0xffffef),
    skyline: tones(0x9fe8c0, 0x4fc4a6, 0x37a8a2),
    cloud: tones(0xffffff, 0xf0fdf5, 0xc4f0ea),
    turf: tones(0xfff6c4, 0xffdf8a, 0xe8b25f),
    rock: tones(0xe89468, 0xc96c52, 0x9e4d48),
    depths: rgb(0x4a2c52),
    foliage: tones(0x8fe56a, 0x35b862, 0x1a8c5c),
    trunk: tones(0xd6a466, 0xb07c48, 0x855636),
    stone: tones(0xbccbb8, 0x8fa69b, 0x68807e),
    accent: tones(0xffb3c2, 0xff628f, 0xd63d78),
    warning: DANGER,
};

const DOWNHILL: Palette = Palette {
    zenith: rgb(0x5b4aa8),
    sky: rgb(0xee8596),
    haze: rgb(0xffd9a0),
    sun: rgb(0xffe7b0),
    skyline: tones(0xfbb99c, 0xe0909a, 0xc47a98),
    cloud: tones(0xffe9cc, 0xffcbb0, 0xf2a8a4),
    turf: tones(0xffe272, 0xf2b23c, 0xcf7f2e),
    rock: tones(0xb9716a, 0x935260, 0x703e58),
    depths: rgb(0x33224d),
    foliage: tones(0xffa04f, 0xe8642f, 0xb64234),
    trunk: tones(0xfff6e8, 0xefdfd0, 0xbba4a4),
    stone: tones(0xe0c8c0, 0xb89ca4, 0x8d748c),
    accent: tones(0xffe98f, 0xffc93f, 0xe0962a),
    warning: rgb(0xd40f3c),
};

const UNDERWORLD: Palette = Palette {
    zenith: rgb(0x260d28),
    sky: rgb(0x6b1c36),
    haze: rgb(0xe0562e),
    sun: rgb(0xff9a4a),
    skyline: tones(0xf0622e, 0x4f1530, 0x380f2a),
    cloud: tones(0xffcf52, 0xff8a2b, 0xe2522a),
    turf: tones(0xd9b3d0, 0x9a749f, 0x684a78),
    rock: tones(0x5a4468, 0x3f2e50, 0x2c203c),
    depths: rgb(0x140c20),
    foliage: tones(0x8ff5e0, 0x3cc4bd, 0x268896),
    trunk: tones(0xd9c8d6, 0xae97b5, 0x7f6890),
    stone: tones(0x8b7599, 0x66527a, 0x48385c),
    accent: tones(0xf0bcff, 0xbb6cf5, 0x8243c9),
    warning: rgb(0xffd23f),
};
