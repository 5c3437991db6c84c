//! What each of the bosses' attacks is made of: the thing that it throws, or guards itself with.

use tricade_core::hero::Attack;

use crate::screen::paint::{Rgb, Sprite, palette};

/// The boss holds it up during the wind-up. The attacks of rules 1 are drawn as zones instead.
#[rustfmt::skip] // One attack to a line reads better than one row of pixels to a line.
pub fn attack(attack: Attack) -> Option<(Sprite, Rgb)> {
    use palette::{CYAN, GOLD, GREEN, MUTED, ORANGE, PINK, WHITE, WOOD};

    let (pixels, letters, color): (&[&str], &[&str], Rgb) = match attack {
        Attack::Smash | Attack::Spikes | Attack::Sweep | Attack::Breath => return None,
        Attack::Haybale => (&[" ## ", "#nn#", "#n##", " ## "], &["(##)"], GOLD),
        Attack::Acorn => (&["mmmm", "mmmm", "#+##", " ## "], &["(n)"], ORANGE),
        Attack::Thicket => (&["w# #", " ##w", "#w# ", " ###"], &["xXx", "XxX"], GREEN),
        Attack::IceWall => (&["ww#w", "####", "#ww#", "####"], &["[][]", "[][]"], CYAN),
        Attack::Icicles => (&["  w##", "ww###", "  w##"], &["<<="], CYAN),
        Attack::Snowballs => (&[" ## ", "####", "###c", " cc "], &["(*)"], WHITE),
        Attack::Vanish => (&["# # ", " # #", "# # ", " # #"], &[".:.:"], CYAN),
        Attack::Stare => (&[" ### ", "#wkw#", " ### "], &["<O>"], PINK),
        Attack::Shroud => (&["####", "#+#+", "#+#+", "# # "], &["))))", "(((("], MUTED),
        Attack::Coconuts => (&[" ## ", "#k#k", "##k#", " ## "], &["(:)"], WOOD),
        Attack::Shell => (&[" #w#", "#w#w", "#w#w", " #w#"], &["(\\|", "(/|"], PINK),
        Attack::Tide => (&["ww  ", "bww ", "bbbb", "bcbb"], &["~^~^"], CYAN),
        Attack::Boulders => (&[" ++ ", "+###", "##--", " -- "], &["(%%)"], MUTED),
        Attack::Charge => (&["w    ", "ww   ", " www#", "   ##"], &["\\__"], WHITE),
        Attack::Avalanche => (&["  + ", " ##-", "+#-#", "#-##"], &[" oO", "OoO"], MUTED),
        Attack::Meteors => (&["   ry", " oor ", "oyyo ", " oo  "], &["@=-"], ORANGE),
        Attack::Furnace => (&[" r  ", " o r", "oyoo", "yyyy"], &["^ ^", "WWW"], ORANGE),
        Attack::Lash => (&["ww#  #", "w##o##", "  o##o"], &["~-~-"], GOLD),
        _ => return Some((Sprite::UNKNOWN, MUTED)),
    };
    Some((Sprite { pixels, letters }, color))
}
