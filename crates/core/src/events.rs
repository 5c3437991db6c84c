//! The list of events that one action returns.

use std::fmt::{self, Debug};
use std::iter::FusedIterator;
use std::ops::Deref;

use smallvec::SmallVec;

/// More than ordinary play causes in one action. A longer list moves to the heap.
const INLINE: usize = 12;

/// What one action caused, in order. Read it as a slice, or iterate over it by value.
///
/// The list does not borrow the game, so the game can be read while going through it.
#[derive(Clone, PartialEq, Eq)]
pub struct Events<E>(
    /// `None` until the first event, which makes the usual empty list one word to write.
    Option<SmallVec<[E; INLINE]>>,
);

impl<E> Events<E> {
    #[inline]
    pub(crate) const fn new() -> Self {
        Self(None)
    }

    #[inline]
    pub(crate) const fn is_unused(&self) -> bool {
        self.0.is_none()
    }

    // Out of line, so that the many places that seldom push stay small.
    #[inline(never)]
    pub(crate) fn push(&mut self, event: E) {
        self.0.get_or_insert_with(SmallVec::new).push(event);
    }
}

impl<E> Default for Events<E> {
    fn default() -> Self {
        Self::new()
    }
}

impl<E> Deref for Events<E> {
    type Target = [E];

    #[inline]
    fn deref(&self) -> &[E] {
        self.0.as_deref().unwrap_or_default()
    }
}

impl<E: Debug> Debug for Events<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        (**self).fmt(formatter)
    }
}

impl<E: PartialEq, const N: usize> PartialEq<[E; N]> for Events<E> {
    fn eq(&self, other: &[E; N]) -> bool {
        **self == *other
    }
}

impl<E> IntoIterator for Events<E> {
    type Item = E;
    type IntoIter = EventsIntoIter<E>;

    #[inline]
    fn into_iter(self) -> EventsIntoIter<E> {
        EventsIntoIter(self.0.map(SmallVec::into_iter))
    }
}

impl<'a, E> IntoIterator for &'a Events<E> {
    type Item = &'a E;
    type IntoIter = std::slice::Iter<'a, E>;

    #[inline]
    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

/// Iterates over [`Events`] by value.
#[derive(Clone, Debug)]
pub struct EventsIntoIter<E>(Option<smallvec::IntoIter<[E; INLINE]>>);

impl<E> Iterator for EventsIntoIter<E> {
    type Item = E;

    #[inline]
    fn next(&mut self) -> Option<E> {
        self.0.as_mut()?.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.as_ref().map_or((0, Some(0)), Iterator::size_hint)
    }
}

impl<E> ExactSizeIterator for EventsIntoIter<E> {}
impl<E> FusedIterator for EventsIntoIter<E> {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_event_is_dropped_however_many_there_are() {
        let mut events = Events::new();
        (0..10 * INLINE).for_each(|event| events.push(event));
        assert!(events.into_iter().eq(0..10 * INLINE));
    }
}
