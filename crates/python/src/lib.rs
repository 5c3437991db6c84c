//! `tricade._native`: the core's learning pool, with NumPy arrays for buffers.
//!
//! Every array that it returns is new and its own, so no caller's shape or order can be wrong.

mod any_pool;

use std::fmt::Display;

use numpy::{PyArray1, PyArray2, PyArrayMethods, PyReadonlyArray1};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde_json::{Value, json};
use tricade_core::Game;
use tricade_core::learn::{End, Layout, Transition};

use any_pool::{AnyPool, with_pool};

/// A lane whose episode ended: its number, the cause, the return and the length.
type Ending = (usize, String, f32, u32);

/// Observations, rewards, terminations, truncations and endings.
type Stepped<'py> = (
    Bound<'py, PyArray2<f32>>,
    Bound<'py, PyArray1<f32>>,
    Bound<'py, PyArray1<bool>>,
    Bound<'py, PyArray1<bool>>,
    Vec<Ending>,
);

#[pyclass(module = "tricade._native")]
struct Pool(AnyPool);

#[pymethods]
impl Pool {
    /// From a checkpoint, which is how `pickle` and `copy` make one.
    #[new]
    fn new(checkpoint: &[u8]) -> PyResult<Self> {
        let damaged = |error| refuse(format!("the checkpoint is damaged: {error}"));
        bincode::deserialize(checkpoint).map(Self).map_err(damaged)
    }

    fn __getnewargs__(&self) -> PyResult<(Vec<u8>,)> {
        Ok((bincode::serialize(&self.0).map_err(refuse)?,))
    }

    #[staticmethod]
    fn start(request: &str) -> PyResult<Self> {
        AnyPool::start(request).map(Self).map_err(refuse)
    }

    #[getter]
    fn actions(&self) -> u8 {
        self.0.actions()
    }

    #[getter]
    fn observation_len(&self) -> usize {
        with_pool!(&self.0, pool => pool.observation_len())
    }

    fn __len__(&self) -> usize {
        with_pool!(&self.0, pool => pool.len())
    }

    #[pyo3(signature = (lane, turn = None))]
    fn reset(&mut self, lane: usize, turn: Option<u64>) -> PyResult<()> {
        with_pool!(&mut self.0, pool => match turn {
            Some(turn) => pool.reseed(lane, turn),
            None => pool.reset(lane),
        })
        .map_err(refuse)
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

    fn step<'py>(
        &mut self,
        py: Python<'py>,
        actions: PyReadonlyArray1<'py, i64>,
    ) -> PyResult<Stepped<'py>> {
        let actions: Vec<u8> = self.narrow(actions.as_slice()?)?;
        let observations = PyArray2::zeros(py, [self.__len__(), self.observation_len()], false);
        let mut steps = vec![Transition::default(); self.__len__()];
        let mut writing = observations.readwrite();
        let numbers: &mut [f32] = writing.as_slice_mut()?;
        py.detach(|| with_pool!(&mut self.0, pool => pool.step(&actions, numbers, &mut steps)))
            .map_err(refuse)?;

        let ended = |truncated: bool| {
            let is_so = |step: &Transition| step.end.map(End::is_truncation) == Some(truncated);
            PyArray1::from_iter(py, steps.iter().map(is_so))
        };
        let ending = |(lane, step): (usize, &Transition)| {
            Some((lane, cause(step)?, step.episode_return, step.episode_length))
        };
        Ok((
            observations,
            PyArray1::from_iter(py, steps.iter().map(|step| step.reward)),
            ended(false),
            ended(true),
            steps.iter().enumerate().filter_map(ending).collect(),
        ))
    }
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
    module.add("V2_BOUND", Layout::V2_BOUND)?;
    module.add_class::<Pool>()
}
