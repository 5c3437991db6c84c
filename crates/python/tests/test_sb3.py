"""What Stable-Baselines3 asks of an environment. The library itself is too large to install."""

import importlib
import sys
from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

import gymnasium
import numpy as np
import pytest

import tricade


class VecEnv:
    """The part of Stable-Baselines3's base class that the adapter uses."""

    def __init__(self, num_envs: int, *_spaces: object) -> None:
        self.num_envs = num_envs
        self.metadata: dict[str, Any] = {}
        self._reset_seeds()
        self._reset_options()

    def seed(self, seed: int) -> None:
        self._seeds: list[int | None] = [seed + index for index in range(self.num_envs)]

    def _reset_seeds(self) -> None:
        self._seeds = [None] * self.num_envs

    def _reset_options(self) -> None:
        self._options: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]

    def _get_indices(self, indices: list[int] | None) -> list[int]:
        return list(range(self.num_envs)) if indices is None else indices


@pytest.fixture
def sb3(monkeypatch: pytest.MonkeyPatch) -> Iterator[Any]:
    library = SimpleNamespace(VecEnv=VecEnv, VecMonitor=lambda envs: envs)
    monkeypatch.setitem(sys.modules, "stable_baselines3.common.vec_env", library)
    yield importlib.import_module("tricade.sb3")
    del sys.modules["tricade.sb3"]


@pytest.mark.parametrize("name", ["IslandHero-v1", "MatchingCode-v0", "EscapeRoom-v0"])
def test_an_environment_is_made_by_name_as_the_library_makes_it(name: str) -> None:
    try:
        env = gymnasium.make(f"tricade/{name}", render_mode="rgb_array")
    except TypeError:
        env = gymnasium.make(f"tricade/{name}")
    env.reset(seed=0)
    assert (env.render() is None) == (name != "IslandHero-v1")


def test_an_end_comes_with_its_last_observation_and_the_next_episodes_first(sb3: Any) -> None:
    envs = sb3.make_vec_env("tricade/IslandHero-v1", n_envs=2, seed=7, max_episode_steps=60)
    single = tricade.TricadeEnv("hero")
    assert (envs.reset()[0] == single.reset(seed=7)[0]).all()
    assert [info["seed"] for info in envs.reset_infos] == [7, 8]
    ends: dict[int, dict[str, Any]] = {}
    for _ in range(60):
        envs.step_async(np.array([1, 0]))
        seen, _, dones, infos = envs.step_wait()
        if 0 not in ends:
            last = single.step(1)[0]
        for index in np.flatnonzero(dones).tolist():
            assert seen[index][0] == 0
            ends.setdefault(index, infos[index])
    assert (ends[0]["terminal_observation"] == last).all()
    assert [ends[index]["TimeLimit.truncated"] for index in (0, 1)] == [False, True]
    assert (ends[1]["seed"], ends[1]["cause"]) == (8, "out_of_steps")
    assert np.array(envs.env_method("action_masks")).shape == (2, 2)
