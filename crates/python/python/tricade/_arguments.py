"""Checks what callers pass, and turns it into what the native pool takes."""

import json
import operator
from typing import Any, Literal

import numpy as np
from gymnasium.spaces import Box
from numpy.typing import NDArray

from tricade._native import V2_BOUND, Pool

GameName = Literal["hero", "matching", "escape"]
Pace = Literal["decision", "tick"]
Layout = Literal["v1", "v2"]

SEEDS = 2**64


def start_pool(*, seeds: range | None, render_mode: str | None, **request: object) -> Pool:
    if render_mode is not None:
        raise ValueError(f"there is no render mode {render_mode!r}; these environments do not draw")
    if seeds is not None:
        if not isinstance(seeds, range) or seeds.step != 1:
            raise TypeError(f"`seeds` must be a range with a step of 1, not {seeds!r}")
        request["seeds"] = {"start": seeds.start, "end": seeds.stop}
    return Pool.start(json.dumps(request, default=_plain))


def _plain(value: object) -> object:
    if isinstance(value, np.generic):
        return value.item()
    raise TypeError(f"an option must be a number, a bool or a string, not {value!r}")


def observation_space(pool: Pool, layout: Layout) -> Box[np.float32]:
    bound = V2_BOUND if layout == "v2" else float(np.finfo(np.float32).max)
    return Box(-bound, bound, (pool.observation_len,), np.float32)


def checked_seed(seed: int) -> int:
    seed = operator.index(seed)
    if not 0 <= seed < SEEDS:
        raise ValueError(f"a seed must be from 0 to 2**64 - 1, not {seed}")
    return seed


def draw_seed(dice: np.random.Generator) -> int:
    return int(dice.integers(SEEDS, dtype=np.uint64))


def checked_actions(actions: Any, shape: tuple[int, ...]) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "biu":
        raise TypeError(f"actions must be integers, not {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"actions must have the shape {shape}, not {array.shape}")
    # A slice with a step, or an array that is not aligned, is copied here.
    flat: NDArray[np.int64] = np.require(array, np.int64, ["C", "A"]).reshape(-1)
    return flat


def refuse_options(options: dict[str, Any] | None, *known: str) -> None:
    for name in options or {}:
        if name not in known:
            raise ValueError(f"reset has no option {name!r}; a game's options are given to make")
