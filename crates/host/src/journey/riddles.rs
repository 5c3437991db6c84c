//! The ladder of riddles.

use super::Rung;

pub(super) const RUNGS: &[Rung] = &[];
