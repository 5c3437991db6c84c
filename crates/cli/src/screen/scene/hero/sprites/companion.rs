//! The friend who waits at the end of each world.

use tricade_core::hero::World;

use crate::screen::paint::{Rgb, Sprite, palette};

#[rustfmt::skip] // One friend to a line reads better than one row of pixels to a line.
pub fn companion(world: World) -> (Sprite, Rgb) {
    use palette::{BLUE, GREEN, MUTED, ORANGE, TEXT, WHITE};

    let (pixels, letters, color): (&[&str], &[&str], Rgb) = match world {
        World::Meadow => (&[" #  # ", " p  p ", " #### ", "#k##k#", "##pp##", " #### ", "##  ##"], &["(\\_/)", "(^.^)", "(\")(\")"], WHITE),
        World::Jotunheim => (&[" ---- ", "-wkwk-", "-wwoo-", "-wwww-", "-wwww-", " wwww ", "oo  oo"], &[" (o> ", "/(_)\\", " ^ ^ "], BLUE),
        World::Ghostville => (&["   y  ", "  ##  ", " #### ", "#k##k#", "######", "######", "# ## #"], &[" .i. ", "(^ ^)", "'v'v'"], TEXT),
        World::Tropics => (&["  rrr ", " rrkyy", " rrr y", "b###  ", "b###  ", "bb#   ", "b y   "], &[" ,(@>", "//)) ", "/ ll "], GREEN),
        World::Downhill => (&["n    n", " n  n ", " #### ", "#k##k#", " #### ", "  pp  ", "  ww  "], &["\\\\ //", "(- -)", " \\w/ "], MUTED),
        World::Underworld => (&["  y y ", "r ####", "rr#k#k", "r#####", " #yy  ", "##yy# ", " # #  "], &["/\\ ^^", "\\(oo)", "~(_)'"], ORANGE),
        _ => return (Sprite::UNKNOWN, MUTED),
    };
    (Sprite { pixels, letters }, color)
}
