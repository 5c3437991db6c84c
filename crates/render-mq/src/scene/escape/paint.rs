//! The paints of the objects and the furniture, as `0xRRGGBB`.

pub const RED: u32 = 0xe8484f;
pub const DARK_RED: u32 = 0xb52f48;
pub const ORANGE: u32 = 0xf58a3c;
pub const YELLOW: u32 = 0xffd447;
pub const BRASS: u32 = 0xf2b53a;
pub const DARK_BRASS: u32 = 0xc4832a;
pub const GREEN: u32 = 0x4cb963;
pub const DARK_GREEN: u32 = 0x2c8a55;
pub const TEAL: u32 = 0x2fb7b0;
pub const BLUE: u32 = 0x3f86e0;
pub const DARK_BLUE: u32 = 0x2b55a8;
pub const GLASS: u32 = 0xcdeefa;
pub const PINK: u32 = 0xff9db5;
pub const DARK_PINK: u32 = 0xe56f95;
pub const VIOLET: u32 = 0x8f6be0;
pub const WHITE: u32 = 0xfffaf0;
pub const IVORY: u32 = 0xecdcc4;
pub const STEEL: u32 = 0x9fb0c8;
pub const IRON: u32 = 0x56628a;
pub const BLACK: u32 = 0x2f2a4a;
pub const WOOD: u32 = 0xc98346;
pub const DARK_WOOD: u32 = 0x7d4a32;
pub const CLAY: u32 = 0xd9683f;
pub const FLAME: u32 = 0xfff2a8;
