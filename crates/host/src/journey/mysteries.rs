//! The ladder of mysteries.

use super::Rung;

pub(super) const RUNGS: &[Rung] = &[];
