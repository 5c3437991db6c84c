"""Checks what callers pass, and turns it into what the native pool takes."""

import enum
import json
import operator
import os
from collections.abc import Iterable, Mapping
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

GameName = Literal["hero", "matching", "escape"]
Pace = Literal["decision", "tick"]
Layout = Literal["v1", "v2"]
# The mapping is how a range is written in a spec's JSON.
Seeds = range | Iterable[int] | Mapping[str, int]

SEEDS = 2**64
# A drawn seed is small enough for JSON and for a signed integer.
DRAWN_SEEDS = 2**48
MAX_LISTED_SEEDS = 2**24


def to_json(value: object) -> str:
    return json.dumps(value, default=_plain)


def _plain(value: object) -> object:
    if isinstance(value, np.generic | np.ndarray):
        return value.tolist()
    if isinstance(value, range):
        return {"start": value.start, "stop": value.stop, "step": value.step}
    if isinstance(value, enum.Enum):
        return value.value
    if isinstance(value, os.PathLike):
        return os.fspath(value)
    if isinstance(value, Mapping):
        return dict(value)
    raise TypeError(f"an option must be a number, a bool or a string, not {value!r}")


def plain_arguments(arguments: dict[str, Any]) -> dict[str, Any]:
    """The same arguments, in a form that JSON can hold."""
    plain: dict[str, Any] = json.loads(to_json(arguments))
    return plain


def checked_seeds(seeds: Seeds | None) -> list[int] | dict[str, int] | None:
    if seeds is None:
        return None
    if isinstance(seeds, Mapping) and set(seeds) == {"start", "stop", "step"}:
        seeds = range(seeds["start"], seeds["stop"], seeds["step"])
    if isinstance(seeds, range) and seeds.step == 1:
        return {"start": seeds.start, "end": seeds.stop}
    if not isinstance(seeds, range | list | tuple | np.ndarray):
        raise TypeError(f"`seeds` must be a range or a list of seeds, not {seeds!r}")
    if len(seeds[: MAX_LISTED_SEEDS + 1]) > MAX_LISTED_SEEDS:
        raise ValueError(f"`seeds` can list {MAX_LISTED_SEEDS}; give more as a range of step 1")
    return [checked_seed(seed) for seed in seeds]


def checked_seed(seed: int) -> int:
    seed = operator.index(seed)
    if not 0 <= seed < SEEDS:
        raise ValueError(f"a seed must be from 0 to 2**64 - 1, not {seed}")
    return seed


def checked_count(name: str, count: int, most: int) -> int:
    if not isinstance(count, int | np.integer):
        raise TypeError(f"`{name}` must be an integer, not {count!r}")
    if not 1 <= count <= most:
        raise ValueError(f"`{name}` must be from 1 to {most}, not {count}")
    return int(count)


def draw_seed(dice: np.random.Generator) -> int:
    return int(dice.integers(DRAWN_SEEDS))


def checked_actions(actions: Any, shape: tuple[int, ...]) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "biu":
        raise TypeError(f"actions must be integers, not {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"actions must have the shape {shape}, not {array.shape}")
    # A slice with a step, or an array that is not aligned, is copied here.
    flat: NDArray[np.int64] = np.require(array, np.int64, ["C", "A"]).reshape(-1)
    return flat


def lane_reset(
    lane: int, chosen: Mapping[str, Any], run: int | None = None, place: int | None = None
) -> dict[str, Any]:
    """How one game starts again. A choice of `None` leaves that as it is dealt."""
    options = {name: value for name, value in chosen.items() if value is not None}
    seed = checked_seed(options.pop("seed")) if "seed" in options else None
    return {"lane": lane, "run": run, "place": place, "seed": seed, "options": options}
