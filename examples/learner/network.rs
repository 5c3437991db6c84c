//! A network with two hidden layers, trained by Adam. Most of an observation is zero, and so are
//! most rectified units, so each layer visits only the inputs that are not.

use rand::{Rng, RngExt};

const FIRST: usize = 96;
const SECOND: usize = 64;

/// The log-odds of a dash, and the value of the state.
pub type Output = [f32; 2];

pub struct Network {
    first: Layer<FIRST>,
    second: Layer<SECOND>,
    last: Layer<2>,
    updates: i32,
}

impl Network {
    pub fn new(inputs: usize, dice: &mut impl Rng) -> Self {
        Self {
            first: Layer::new(inputs, 0.25, dice),
            second: Layer::new(FIRST, 0.2, dice),
            last: Layer::new(SECOND, 0.01, dice),
            updates: 0,
        }
    }

    pub fn forward(&mut self, observation: &[f32]) -> Output {
        let first = self.first.forward(observation).map(|sum| sum.max(0.0));
        let second = self.second.forward(&first).map(|sum| sum.max(0.0));
        self.last.forward(&second)
    }

    /// Adds the gradient for the last `forward`, given the slope of the loss at its output.
    pub fn backward(&mut self, slope: Output) {
        let second: [f32; SECOND] = self.last.backward(&slope);
        let first: [f32; FIRST] = self.second.backward(&second);
        self.first.add_gradient(&first);
    }

    pub fn update(&mut self, rate: f32) {
        self.updates += 1;
        let rate = rate * (1.0 - 0.999_f32.powi(self.updates)).sqrt();
        self.first.update(rate);
        self.second.update(rate);
        self.last.update(rate);
    }
}

/// Each matrix has a row for each input, and a last one for the bias.
struct Layer<const N: usize> {
    weights: Vec<[f32; N]>,
    gradient: Vec<[f32; N]>,
    mean: Vec<[f32; N]>,
    variance: Vec<[f32; N]>,
    /// The rows and values of the last input that were not zero.
    active: Vec<(usize, f32)>,
}

impl<const N: usize> Layer<N> {
    fn new(inputs: usize, spread: f32, dice: &mut impl Rng) -> Self {
        let zeros = vec![[0.0; N]; inputs + 1];
        let draw = |_| [(); N].map(|()| dice.random_range(-spread..spread));
        Self {
            weights: (0..=inputs).map(draw).collect(),
            gradient: zeros.clone(),
            mean: zeros.clone(),
            variance: zeros,
            active: Vec::new(),
        }
    }

    fn forward(&mut self, input: &[f32]) -> [f32; N] {
        // Written without a branch, which would be mispredicted half the time.
        self.active.resize(input.len(), (0, 0.0));
        let mut count: usize = 0;
        for (row, &value) in input.iter().enumerate() {
            self.active[count] = (row, value);
            count += usize::from(value != 0.0);
        }
        self.active.truncate(count);
        self.active.push((input.len(), 1.0));

        let mut sums = [0.0; N];
        for &(row, value) in &self.active {
            add_scaled(&mut sums, &self.weights[row], value);
        }
        sums
    }

    fn add_gradient(&mut self, slope: &[f32; N]) {
        for &(row, value) in &self.active {
            add_scaled(&mut self.gradient[row], slope, value);
        }
    }

    /// Also returns the slope at the rectified inputs.
    fn backward<const INPUTS: usize>(&mut self, slope: &[f32; N]) -> [f32; INPUTS] {
        self.add_gradient(slope);
        let mut before = [0.0; INPUTS];
        for &(row, _) in self.active.iter().filter(|(row, _)| *row < INPUTS) {
            before[row] = dot(&self.weights[row], slope);
        }
        before
    }

    fn update(&mut self, rate: f32) {
        let moments =
            (self.mean.as_flattened_mut().iter_mut()).zip(self.variance.as_flattened_mut());
        let weights = self.weights.as_flattened_mut().iter_mut();
        for ((weight, slope), (mean, variance)) in
            weights.zip(self.gradient.as_flattened_mut()).zip(moments)
        {
            // The tiny term keeps an unused weight's moments from becoming slow, subnormal floats.
            let slope: f32 = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *variance += 0.001 * (slope * slope - *variance);
            *weight -= rate * *mean / (variance.sqrt() + 1e-3);
        }
    }
}

fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, item) in sums.iter_mut().zip(row) {
        *sum += scale * item;
    }
}

/// Keeps eight sums at once, since the compiler may not reorder a single one.
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for start in (0..N).step_by(8) {
        for at in 0..N.min(8) {
            sums[at] += left[start + at] * right[start + at];
        }
    }
    sums.iter().sum()
}
