//! Rates judged with their sampling error, so that a check fails only for a real fault.

/// In standard errors. A rate exactly on its bound is taken for a miss about once in 700 checks.
const DOUBT: f64 = 3.0;

/// How often something happened in a sample.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    pub hits: usize,
    pub trials: usize,
}

impl Rate {
    /// The share of `items` that pass `test`.
    pub fn of<T>(items: &[T], test: impl Fn(&T) -> bool) -> Self {
        Self {
            hits: items.iter().filter(|item| test(item)).count(),
            trials: items.len(),
        }
    }

    pub fn is_surely_below(self, percent: u32) -> bool {
        self.excess(percent) < -DOUBT
    }

    pub fn is_surely_above(self, percent: u32) -> bool {
        self.excess(percent) > DOUBT
    }

    /// The two-sample test of proportions.
    pub fn surely_exceeds(self, other: Self) -> bool {
        let pooled = Self {
            hits: self.hits + other.hits,
            trials: self.trials + other.trials,
        };
        let spread: f64 = pooled.share() * (1.0 - pooled.share());
        let variance: f64 = spread / self.trials as f64 + spread / other.trials as f64;
        self.share() - other.share() > DOUBT * variance.sqrt()
    }

    fn share(self) -> f64 {
        self.hits as f64 / self.trials as f64
    }

    /// By how many standard errors the hits exceed those that `percent` predicts. The half hit
    /// allows for counts being whole, which matters for rare things.
    fn excess(self, percent: u32) -> f64 {
        let chance: f64 = f64::from(percent) / 100.0;
        let expected: f64 = chance * self.trials as f64;
        let surplus: f64 = self.hits as f64 - expected;
        (surplus - surplus.clamp(-0.5, 0.5)) / (expected * (1.0 - chance)).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rate(hits: usize, trials: usize) -> Rate {
        Rate { hits, trials }
    }

    #[test]
    fn a_small_miss_counts_only_in_a_large_sample() {
        assert!(!rate(80, 100).is_surely_below(85));
        assert!(rate(800, 1000).is_surely_below(85));
        assert!(!rate(2, 100).is_surely_above(1));
        assert!(rate(200, 10_000).is_surely_above(1));
        assert!(!rate(80, 100).surely_exceeds(rate(79, 100)));
        assert!(rate(80_000, 100_000).surely_exceeds(rate(79_000, 100_000)));
    }

    #[test]
    fn an_empty_sample_is_sure_of_nothing() {
        let empty = rate(0, 0);
        assert!(!empty.is_surely_below(50) && !empty.is_surely_above(50));
        assert!(!empty.surely_exceeds(rate(0, 5)));
    }
}
