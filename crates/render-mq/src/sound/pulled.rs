//! Sound for a browser, which has no thread for it and asks for samples in each frame.

use super::Speaker;
use super::mixer::Mixer;

pub struct Samples(Mixer);

impl Speaker {
    pub fn pulled() -> (Self, Samples) {
        let (speaker, requests) = Self::with_requests();
        (speaker, Samples(Mixer::new(requests)))
    }
}

impl Samples {
    /// So many mono samples, as little-endian floats. With no count, nothing can be heard now.
    pub fn take(&mut self, count: Option<usize>) -> Vec<u8> {
        let mut samples = vec![0.0; count.unwrap_or_default()];
        match count {
            Some(_) => self.0.fill(&mut samples),
            None => _ = self.0.catch_up(),
        }
        samples.into_iter().flat_map(f32::to_le_bytes).collect()
    }
}
