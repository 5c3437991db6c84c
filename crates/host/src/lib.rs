//! What both Tricade frontends share. This API is internal: only `tricade-core` is stable.

pub mod args;
pub mod clock;
pub mod text;
pub mod words;
