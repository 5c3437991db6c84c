//! What every game promises through the `Game` trait, written once and run on all three.

mod contract;
mod damage;
mod frame;
mod impossible;
mod replays;
mod runs;
mod saves;

/// Makes a test for each game from each generic function named.
macro_rules! for_every_game {
    ($($check:ident),+ $(,)?) => {
        $(mod $check {
            #[test]
            fn hero() {
                super::$check::<tricade_core::hero::HeroGame>();
            }

            #[test]
            fn matching() {
                super::$check::<tricade_core::matching::MatchingGame>();
            }

            #[test]
            fn escape() {
                super::$check::<tricade_core::escape::EscapeGame>();
            }
        })+
    };
}
use for_every_game;
