//! Values that a game caches only to save work.

/// A cached value. It can be worked out from the rest of the game, and a stale one only causes
/// extra work. So it is never saved, and is ignored when two games are compared.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Memo<T>(pub(super) T);

impl<T> PartialEq for Memo<T> {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl<T> Eq for Memo<T> {}
