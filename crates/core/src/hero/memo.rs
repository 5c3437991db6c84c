//! Facts that a game remembers only to save work.

/// It follows from the rest of the game, or errs on the side of more work. So it is never stored,
/// and makes no two games differ.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Memo<T>(pub(super) T);

impl<T> PartialEq for Memo<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Memo<T> {}
