//! The team in a look that was bought for it.

use tricade_host::progress::Look;

use crate::screen::paint::Sprite;

/// One member, unless the look is another game's.
#[rustfmt::skip] // One look to two lines reads better than one row of pixels to a line.
pub const fn member(look: Look) -> Option<Sprite> {
    let (pixels, letters): (&[&str], &[&str]) = match look {
        Look::Detectives => (&["  nnn  ", "  kkk  ", "nnnnnnn", " #w#w# ", " ##### ", " nnmnn ", " nnmnn ", " -   - "],
            &[" _n_ ", "(o o)", "/|:|\\"]),
        Look::Robots => (&["   #   ", "   d   ", " sssss ", "ds#s#sd", " sssss ", " skkks ", " sssss ", " d   d "],
            &["  !  ", "[o o]", "[===]"]),
        Look::Royals => (&[" y y y ", " yyryy ", " ##### ", " #w#w# ", " ##### ", " wwwww ", " rrrrr ", " -   - "],
            &[" WWW ", "(o o)", "/~~~\\"]),
        _ => return None,
    };
    Some(Sprite { pixels, letters })
}
