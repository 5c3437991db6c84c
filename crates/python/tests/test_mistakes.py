"""A wrong shape, order or type is refused with its cause, and changes nothing."""

from typing import Any

import numpy as np
import pytest
from gymnasium.error import ResetNeeded

from tricade import TricadeEnv, TricadeVectorEnv
from tricade._native import Pool


def started() -> TricadeVectorEnv:
    envs = TricadeVectorEnv("hero", 4)
    envs.reset(seed=0)
    return envs


@pytest.mark.parametrize(
    ("actions", "error", "words"),
    [
        ([0, 1, 0], ValueError, r"shape \(4,\), not \(3,\)"),
        (np.zeros((4, 1), int), ValueError, r"shape \(4,\), not \(4, 1\)"),
        (np.zeros((2, 2), int, order="F"), ValueError, r"shape \(4,\), not \(2, 2\)"),
        (1, ValueError, r"shape \(4,\), not \(\)"),
        ([0.0, 1.0, 0.0, 1.0], TypeError, "integers, not float64"),
        (["dash"] * 4, TypeError, "must be integers"),
        (None, TypeError, "must be integers"),
        ([1, 1, 2, 1], ValueError, "environment 2 was given action 2, but the actions are 0 to 1"),
        ([1, 1, 1, 257], ValueError, "action 257"),
        ([1, -1, 1, 1], ValueError, "action -1"),
    ],
)
def test_wrong_actions(actions: Any, error: type[Exception], words: str) -> None:
    envs = started()
    with pytest.raises(error, match=words):
        envs.step(actions)
    assert envs.checksums() == started().checksums()


@pytest.mark.parametrize(
    "actions",
    [
        *(np.array([1, 0, 0, 0], kind) for kind in ["bool", "u1", "i4", "u8", ">i8"]),
        np.array([0, 0, 0, 1])[::-1],
        np.array([[1, 9], [0, 9], [0, 9], [0, 9]])[:, 0],
        (1, 0, 0, 0),
    ],
)
def test_integers_of_any_width_and_order_mean_the_same(actions: Any) -> None:
    envs, expected = started(), started()
    envs.step(actions)
    expected.step([1, 0, 0, 0])
    assert envs.checksums() == expected.checksums()


@pytest.mark.parametrize(
    ("game", "arguments", "error", "words"),
    [
        ("chess", {}, ValueError, "`game`: .*`chess`.*`hero`"),
        ("hero", {"wrold": "meadow"}, ValueError, "unknown field `wrold`.*`world`"),
        ("hero", {"world": "mars"}, ValueError, "`world`: .*mars.*meadow"),
        ("hero", {"level": 4}, ValueError, "`level`: .*4.*1, 2, 3"),
        ("hero", {"level": "one"}, ValueError, "`level`: invalid type"),
        ("hero", {"rules": 9}, ValueError, "`rules`: .*9"),
        ("hero", {"purse": 101}, ValueError, "at most 100"),
        ("hero", {"world": object()}, TypeError, "an option must be"),
        ("hero", {"pace": "fast"}, ValueError, "`pace`: .*`tick` or `decision`"),
        ("hero", {"seeds": range(3, 3)}, ValueError, "`seeds` is empty"),
        ("hero", {"seeds": range(-1, 3)}, ValueError, "`seeds`: .*-1"),
        ("hero", {"seeds": []}, ValueError, "`seeds` is empty"),
        ("hero", {"seeds": [1, -2]}, ValueError, "not -2"),
        ("hero", {"seeds": 200}, TypeError, "must be a range or a list"),
        ("hero", {"seeds": range(0, 2**64, 2)}, ValueError, "`seeds` can list"),
        ("hero", {"num_threads": 0}, ValueError, "`num_threads` must be from 1"),
        ("hero", {"width": 10**6}, ValueError, "`width` must be from 1 to 4096"),
        ("hero", {"course": "##x"}, ValueError, "`course`: .*line 1, column 3"),
        ("hero", {"course": "absent.course"}, ValueError, "absent.course cannot be read"),
        ("hero", {"mix": {"world": "meadow"}}, TypeError, "`mix` must be a list"),
        ("matching", {"render_mode": "rgb_array"}, TypeError, "only Island Hero"),
        ("hero", {"num_envs": 0}, ValueError, "`num_envs` must be from 1"),
        ("hero", {"num_envs": 10**12}, ValueError, "`num_envs` must be from 1"),
        ("hero", {"mix": []}, ValueError, "`mix` must have"),
        ("hero", {"max_episode_steps": 0}, ValueError, "`max_episode_steps`"),
        ("hero", {"render_mode": "human"}, ValueError, "no render mode"),
        ("matching", {"skill": 9}, ValueError, "3 to 8 wands, not 9"),
        ("matching", {"skill": 5, "riddle": "easy"}, ValueError, "two modes"),
        ("escape", {"world": "meadow"}, ValueError, "unknown field `world`"),
    ],
)
def test_wrong_arguments(
    game: Any, arguments: dict[str, Any], error: type[Exception], words: str
) -> None:
    with pytest.raises(error, match=words):
        TricadeVectorEnv(game, **arguments)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seed": -1}, "from 0 to 2"),
        ({"seed": 2**64}, "from 0 to 2"),
        ({"seed": [1, 2]}, "4 items, not 2"),
        ({"seed": [1, 2, 3, -4]}, "not -4"),
        ({"options": {"wrold": "meadow"}}, "unknown field `wrold`"),
        ({"options": {"world": ["meadow"] * 3 + ["mars"]}}, "`world`: .*mars"),
        ({"options": {"seed": -1}}, "from 0 to 2"),
        ({"options": {"reset_mask": [0, 1, 0, 1]}}, "must be 4 bools"),
    ],
)
def test_wrong_resets(arguments: dict[str, Any], words: str) -> None:
    envs = started()
    with pytest.raises(ValueError, match=words):
        envs.reset(**arguments)
    assert envs.checksums() == started().checksums()


def test_a_step_before_the_first_reset() -> None:
    with pytest.raises(ResetNeeded):
        TricadeVectorEnv("hero", 2).step([0, 0])
    with pytest.raises(ResetNeeded):
        TricadeEnv("hero").step(0)


def test_a_step_after_a_single_game_has_ended() -> None:
    env = TricadeEnv("hero")
    env.reset(seed=0)
    while not env.step(1)[2]:
        pass
    with pytest.raises(ResetNeeded):
        env.step(1)


def test_a_checkpoint_that_is_cut_short() -> None:
    (checkpoint,) = started()._pool.__getnewargs__()
    with pytest.raises(ValueError, match="the checkpoint is damaged"):
        Pool(checkpoint[:-9])


def test_a_checkpoint_with_a_false_length_is_refused_at_once() -> None:
    (checkpoint,) = started()._pool.__getnewargs__()
    refusals = 0
    for at in range(120):
        try:
            Pool(checkpoint[:at] + (2**60).to_bytes(8, "little") + checkpoint[at + 8 :])
        except ValueError:
            refusals += 1
    assert refusals > 20
