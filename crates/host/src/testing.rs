//! What the unit tests of this crate and of the frontends share.

use std::fmt::Debug;

/// Fails if two members of `all` are shown alike, or if one is shown as the neutral `fallback`.
///
/// The core's enums are non-exhaustive, so the compiler cannot say that a match misses a variant.
///
/// # Panics
///
/// That is how it fails.
#[track_caller]
pub fn assert_each_has_its_own<T: Copy + Debug, Shown: PartialEq>(
    all: &[T],
    show: impl Fn(T) -> Shown,
    fallback: Shown,
) {
    let shown: Vec<Shown> = all.iter().copied().map(show).collect();
    for (place, (member, own)) in all.iter().zip(&shown).enumerate() {
        assert!(*own != fallback, "{member:?} has only the fallback");
        if let Some(twin) = shown[..place].iter().position(|other| other == own) {
            panic!("{member:?} is shown like {:?}", all[twin]);
        }
    }
}
