//! Easing curves. Each takes a progress, clamps it to 0..=1, and goes from 0 to 1.

/// How far `value` is from `start` to `end`, clamped to 0..=1.
pub fn progress(value: f32, start: f32, end: f32) -> f32 {
    ((value - start) / (end - start)).clamp(0.0, 1.0)
}

/// Slow at both ends.
pub fn smooth(progress: f32) -> f32 {
    let t: f32 = progress.clamp(0.0, 1.0);
    t * t * (3.0 - 2.0 * t)
}

/// Fast, then settling.
pub fn out(progress: f32) -> f32 {
    1.0 - (1.0 - progress.clamp(0.0, 1.0)).powi(3)
}

/// Overshoots a little and comes back: a pop.
pub fn out_back(progress: f32) -> f32 {
    let t: f32 = progress.clamp(0.0, 1.0) - 1.0;
    1.0 + t * t * (2.7 * t + 1.7)
}

/// Moves `value` towards `target`, the same way at any frame rate. `rate` is in e-folds a second.
pub fn approach(value: f32, target: f32, rate: f32, seconds: f32) -> f32 {
    target + (value - target) * (-rate * seconds).exp()
}

/// A fixed scatter in 0..1 for each index, to place decoration without keeping a generator.
pub fn scatter(index: u32) -> f32 {
    let mut bits: u32 = index.wrapping_add(1).wrapping_mul(0x9e37_79b9);
    bits = (bits ^ (bits >> 16)).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ (bits >> 13)).wrapping_mul(0xc2b2_ae35);
    (bits >> 8) as f32 / (1 << 24) as f32
}
