//! The pictures of the things that can be searched.

use tricade_core::escape::Object;

use crate::screen::paint::{Rgb, Sprite, palette};

/// An object's picture, at most nine pixels wide and eight high, and its main colour.
#[rustfmt::skip] // One object to two lines reads better than one row of pixels to a line.
pub fn picture(object: Object) -> (Sprite, Rgb) {
    use palette::{CYAN, GOLD, GREEN, MUTED, ORANGE, PINK, RED, WHITE};

    let (pixels, letters, color): (&[&str], &[&str], Rgb) = match object {
        Object::Clock => (&["yy     yy", "y ##### y", " #wwkww# ", " #wwkww# ", " #wwkkw# ", " #wwwww# ", "  #####  ", " s     s "],
            &[" .---. ", "(  |_ )", " '---' "], RED),
        Object::Hourglass => (&["nnnnnnn", " c###c ", "  c#c  ", "   #   ", "  c#c  ", " cc#cc ", " ##### ", "nnnnnnn"],
            &["\\:::/", " >:< ", "/_:_\\"], GOLD),
        Object::Calendar => (&[" s     s ", "#########", "#########", "wwwwwwwww", "wdwdwdwdw", "wwwwwwwww", "wdwdw#wdw", "wwwwwwwww"],
            &["_|___|_", "|: : :|", "|:_:_:|"], RED),
        Object::Guitar => (&["       mm", "      nm ", "   ##n   ", " ###n#   ", "###k##   ", "##k##    ", "#m###    ", " ###     "],
            &["  _ //", " ( /) ", "(_o_) "], ORANGE),
        Object::Drum => (&["n       n", "  n   n  ", " wwwwwww ", "sswwwwwss", "#y###y###", "##y#y#y#y", "###y###y#", "sssssssss"],
            &[" \\   / ", "(=====)", "|/\\/\\/|"], RED),
        Object::Trumpet => (&["        #", "  w w  ##", "s########", "  # #  ##", "  ####  #", "         "],
            &["  iii /|", "o=====||", "  (__)\\|"], GOLD),
        Object::Lamp => (&["  +++  ", " +#### ", " +#### ", "+######", "   s   ", "   s   ", "   s   ", " sssss "],
            &[" /---\\ ", "/_____\\", "  _|_  "], GOLD),
        Object::Candle => (&["   o   ", "  oyo  ", "   y   ", "  ###  ", "  ##s  ", "  ##s y", "  ##s y", "yyyyyy "],
            &["  ()  ", "  ||  ", "\\_||_/"], WHITE),
        Object::Lantern => (&["  sss  ", " s   s ", " ddddd ", "d##w##d", "d#wow#d", "d#wow#d", "d#####d", " ddddd "],
            &["  _n_  ", " |(*)| ", " |___| "], GOLD),
        Object::Telescope => (&["      ##c", "    ####c", "  y####  ", "ss##d    ", "    n    ", "   n n   ", "  n   n  ", "  n   n  "],
            &["  _.-=O", "o=-'|  ", "   / \\ "], WHITE),
        Object::Rocket => (&["   r   ", "  rrr  ", "  ###  ", "  #b#  ", "  ###  ", " r###r ", "rr###rr", "r oyo r"],
            &["  /\\  ", " |()| ", "/_/\\_\\"], WHITE),
        Object::Planet => (&["   ###  y", "  +####yy", "  +##yy- ", " y#yy##- ", "yyy###-  ", "y  ---   ", "    s    ", "  sssss  "],
            &["  .-. /", " ( / ) ", "/ '-'  "], PINK),
        Object::Anchor => (&["   ###   ", "   # #   ", "  #####  ", "    #    ", "#   #   #", "##  #  ##", " ####### ", "   ###   "],
            &["  _O_  ", "   |   ", "\\__|__/"], CYAN),
        Object::Seashell => (&["  #w#w#  ", "#w#w#w#w#", "#w#w#w#w#", " #w###w# ", "  #w#w#  ", "   ###   ", "  -----  "],
            &[" .vVv. ", " \\\\|// ", "  '='  "], PINK),
        Object::Lifebuoy => (&["  w##w  ", " ww##ww ", "www  www", "##    ##", "##    ##", "www  www", " ww##ww ", "  w##w  "],
            &[" .-#-. ", "# ( ) #", " '-#-' "], RED),
        Object::Cake => (&["    y    ", "    c    ", "  wwwww  ", "  #w#w#  ", "wwwwwwwww", "#w##w##w#", "#########", "sssssssss"],
            &[" _iii_ ", "|~~~~~|", "|_____|"], PINK),
        Object::Cheese => (&["      ++ ", "   ++++++", "+++++++++", "##o####o#", "#####o###", "#oo####o#"],
            &["   _.-.", ".-' o |", "|o___o|"], GOLD),
        Object::Burger => (&["  #####  ", " #w##w## ", "#########", "ggrrggrrg", "mmyyymmmm", "mmmymmmmm", " ####### "],
            &[" .---. ", "~=====~", " '---' "], ORANGE),
        Object::Cactus => (&["   #   ", "#  #- #", "#  #- #", "####- #", "   ####", "   #-  ", " ooooo ", "  ooo  "],
            &["(_| |  ", "  | |_)", " \\___/ "], GREEN),
        Object::Fern => (&["  # # #  ", "#  -#-  #", " #- # -# ", "# #-#-# #", " ## # ## ", "   -#-   ", "  nnnnn  ", "   nnn   "],
            &["\\\\\\|///", " \\\\|// ", " \\___/ "], GREEN),
        Object::Tulip => (&[" # # # ", " ##### ", " ##### ", "  ###  ", "g  g  g", " g g g ", "  bbb  ", "  bbb  "],
            &[" (VV) ", " \\||/ ", " \\__/ "], RED),
        Object::Football => (&["  #kk#  ", " ###### ", "k##kk##k", "k#kkkk#k", "###kk###", "########", " kk##kk ", "  ####  "],
            &[" .-@-. ", "(@ @ @)", " '-@-' "], WHITE),
        Object::Racket => (&["  ###   ", " #w w#  ", " # w #  ", " #w w#  ", "  ###   ", "   #    ", "   w  yy", "   w  yy"],
            &[" (###) ", "  \\#/  ", "   |  o"], CYAN),
        Object::Dumbbell => (&[" #     # ", "##     ##", "##sssss##", "##     ##", " #     # "],
            &["", "[|===|]"], CYAN),
        _ => return (Sprite::UNKNOWN, MUTED),
    };
    (Sprite { pixels, letters }, color)
}

#[cfg(test)]
mod tests {
    use super::*;
    use tricade_host::testing::assert_each_has_its_own;

    #[test]
    fn every_object_has_its_own_picture_in_pixels_and_in_letters() {
        let Sprite { pixels, letters } = Sprite::UNKNOWN;
        assert_each_has_its_own(Object::ALL, |object| picture(object).0.pixels, pixels);
        assert_each_has_its_own(Object::ALL, |object| picture(object).0.letters, letters);
    }
}
