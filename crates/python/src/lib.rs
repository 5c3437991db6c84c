//! `tricade._native`: the core's learning pool, with NumPy arrays for buffers.
//!
//! Only the package's own Python calls it, after checking what the user gave.

mod any_pool;
mod episodes;
mod request;

use std::fmt::Display;
use std::thread;

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1, PyReadwriteArray2};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::{Value, json};
use tricade_core::Game;
use tricade_core::learn::{self, End, Layout, PoolError, Transition};

use any_pool::{AnyPool, with_pool};
use episodes::{Experts, Levels, Reset};

type Array<'py, T> = Bound<'py, PyArray1<T>>;

/// Rewards, terminations, truncations, returns and lengths. Last come the lanes whose episodes
/// ended, each with its cause.
type Stepped<'py> = (
    Array<'py, f32>,
    Array<'py, bool>,
    Array<'py, bool>,
    Array<'py, f64>,
    Array<'py, i64>,
    Vec<(usize, String)>,
);

#[pyclass(module = "tricade._native")]
struct Pool(AnyPool, Experts);

#[pymethods]
impl Pool {
    /// From a checkpoint, which is how `pickle` and `copy` make one.
    #[new]
    fn new(checkpoint: &[u8]) -> PyResult<Self> {
        Ok(Self(AnyPool::from_bytes(checkpoint).map_err(refuse)?, None))
    }

    fn __getnewargs__(&self) -> PyResult<(Vec<u8>,)> {
        Ok((self.0.to_bytes().map_err(refuse)?,))
    }

    #[staticmethod]
    fn start(request: &str) -> PyResult<Self> {
        Ok(Self(request::start(request).map_err(refuse)?, None))
    }

    #[getter]
    fn actions(&self) -> u8 {
        fn of<G: Game>(_: &learn::Pool<G>) -> u8 {
            learn::Pool::<G>::ACTIONS
        }
        with_pool!(&self.0, pool => of(pool))
    }

    fn observation_names(&self) -> Vec<String> {
        fn of<G: Game>(pool: &learn::Pool<G>) -> Vec<String> {
            pool.layout().names::<G>()
        }
        with_pool!(&self.0, pool => of(pool))
    }

    #[getter]
    fn observation_len(&self) -> usize {
        with_pool!(&self.0, pool => pool.observation_len())
    }

    fn __len__(&self) -> usize {
        with_pool!(&self.0, pool => pool.len())
    }

    fn reset(&mut self, resets: &str) -> PyResult<()> {
        let resets: Vec<Reset> = serde_json::from_str(resets).map_err(refuse)?;
        with_pool!(&mut self.0, pool => episodes::reset(pool, &resets)).map_err(refuse)
    }

    fn levels<'py>(
        &self,
        py: Python<'py>,
        r#final: bool,
    ) -> (Array<'py, u64>, Array<'py, usize>, Vec<String>) {
        let Levels {
            seeds,
            places,
            options,
        } = with_pool!(&self.0, pool => episodes::levels(pool, r#final));
        (
            PyArray1::from_vec(py, seeds),
            PyArray1::from_vec(py, places),
            options,
        )
    }

    fn expert_actions<'py>(&mut self, py: Python<'py>) -> Array<'py, i64> {
        let Self(any, experts) = self;
        let actions: Vec<i64> =
            py.detach(|| with_pool!(any, pool => episodes::expert_actions(pool, experts)));
        PyArray1::from_vec(py, actions)
    }

    fn share_code(&self, lane: usize, r#final: bool) -> PyResult<String> {
        with_pool!(&self.0, pool => episodes::share_code(pool, lane, r#final)).map_err(refuse)
    }

    fn text(&self, lane: usize) -> PyResult<String> {
        with_pool!(&self.0, pool => pool.game(lane).map(episodes::text)).map_err(refuse)
    }

    /// The picture's bytes, row by row.
    fn picture<'py>(
        &self,
        py: Python<'py>,
        lane: usize,
        width: u16,
        height: u16,
    ) -> PyResult<Array<'py, u8>> {
        let AnyPool::Hero(pool) = &self.0 else {
            return Err(refuse("only Island Hero has a picture"));
        };
        let game = pool.game(lane).map_err(refuse)?;
        let draw = || tricade_render_mq::hero_picture(game, width.into(), height.into());
        Ok(PyArray1::from_vec(py, py.detach(draw)))
    }

    fn observe<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<f32>>> {
        let array = PyArray2::zeros(py, [self.__len__(), self.observation_len()], false);
        with_pool!(&self.0, pool => pool.observe(array.readwrite().as_slice_mut()?))
            .map_err(refuse)?;
        Ok(array)
    }

    fn masks<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyArray2<bool>>> {
        let array = PyArray2::zeros(py, [self.__len__(), self.actions().into()], false);
        with_pool!(&self.0, pool => pool.masks(array.readwrite().as_slice_mut()?))
            .map_err(refuse)?;
        Ok(array)
    }

    fn final_observation<'py>(
        &self,
        py: Python<'py>,
        lane: usize,
    ) -> Option<Bound<'py, PyArray1<f32>>> {
        let numbers = with_pool!(&self.0, pool => pool.layout().observe(pool.final_game(lane)?));
        Some(PyArray1::from_vec(py, numbers))
    }

    fn checksums(&self) -> Vec<u64> {
        with_pool!(&self.0, pool => pool.games().map(Game::checksum).collect())
    }

    /// Writes every number of `observations`, which need not be zeroed first.
    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
        mut observations: PyReadwriteArray2<'py, f32>,
        threads: usize,
    ) -> PyResult<Stepped<'py>> {
        let actions: Vec<u8> = self.narrow(actions.as_slice()?)?;
        let mut steps = vec![Transition::default(); self.__len__()];
        let numbers: &mut [f32] = observations.as_slice_mut()?;
        let step = || -> Result<(), PoolError> {
            with_pool!(&mut self.0, pool => {
                pool.step_in_jobs(threads, &actions, numbers, &mut steps).map(run_at_once)
            })
        };
        py.detach(step).map_err(refuse)?;

        let ended = |truncated: bool| {
            let is_so = |step: &Transition| step.end.map(End::is_truncation) == Some(truncated);
            PyArray1::from_iter(py, steps.iter().map(is_so))
        };
        let totals = || {
            (steps.iter()).map(|it| {
                it.end
                    .map(|_| (it.episode_return, it.episode_length))
                    .unwrap_or_default()
            })
        };
        let ending = |(lane, step): (usize, &Transition)| Some((lane, cause(step)?));
        Ok((
            PyArray1::from_iter(py, steps.iter().map(|step| step.reward)),
            ended(false),
            ended(true),
            PyArray1::from_iter(py, totals().map(|(earned, _)| earned.into())),
            PyArray1::from_iter(py, totals().map(|(_, length)| length.into())),
            steps.iter().enumerate().filter_map(ending).collect(),
        ))
    }
}

/// Runs the first job here and each other on a thread. No thread outlives the call, so a process
/// that has stepped can still fork.
fn run_at_once(mut jobs: impl Iterator<Item = impl FnOnce() + Send>) {
    let Some(first) = jobs.next() else { return };
    thread::scope(|scope| {
        jobs.for_each(|job| drop(scope.spawn(job)));
        first();
    });
}

impl Pool {
    fn narrow(&self, actions: &[i64]) -> PyResult<Vec<u8>> {
        let count = i64::from(self.actions());
        match actions
            .iter()
            .position(|action| !(0..count).contains(action))
        {
            None => Ok(actions.iter().map(|&action| action as u8).collect()),
            Some(lane) => Err(refuse(format!(
                "environment {lane} was given action {}, but the actions are 0 to {}",
                actions[lane],
                count - 1
            ))),
        }
    }
}

/// Named as JSON names it.
fn cause(step: &Transition) -> Option<String> {
    let name: Value = match (step.end?, step.eliminated_by) {
        (End::Lost, Some(cause)) => json!(cause),
        (end, _) => json!(end),
    };
    name.as_str().map(String::from)
}

fn refuse(reason: impl Display) -> PyErr {
    PyValueError::new_err(reason.to_string())
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add("V2_BOUND", Layout::V2_BOUND)?;
    module.add_class::<Pool>()
}
