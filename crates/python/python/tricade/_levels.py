"""Each game's seed and options, in the form that `info` has them."""

import functools
import json
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tricade._native import Pool


def of_one(pool: Pool) -> dict[str, Any]:
    seeds, _, options = pool.levels(False)
    # Gymnasium's own vectors put an `int` into a signed array, where the largest seeds do not fit.
    seed = int(seeds[0]) if seeds[0] < 2**63 else seeds[0]
    return {"seed": seed, **_given(options[0])}


def of_many(pool: Pool, mask: NDArray[np.bool_], *, final: bool = False) -> dict[str, Any]:
    """Gymnasium gives each fact an array, and beside it a mask of the games that have it."""
    seeds, places, options = pool.levels(final)
    infos: dict[str, Any] = {"seed": seeds, "_seed": mask}
    for name, (values, is_given) in _columns(tuple(options)).items():
        infos[name] = values.take(places)
        infos[f"_{name}"] = mask if is_given is None else mask & is_given.take(places)
    return infos


def _given(options: str) -> dict[str, Any]:
    return {name: value for name, value in json.loads(options).items() if value is not None}


@functools.lru_cache(maxsize=256)
def _columns(options: tuple[str, ...]) -> dict[str, tuple[NDArray[Any], NDArray[np.bool_] | None]]:
    """For each option, its value in each of these sets, and which sets have it unless all do."""
    rows = [_given(each) for each in options]
    examples = {name: value for row in rows for name, value in row.items()}
    columns: dict[str, tuple[NDArray[Any], NDArray[np.bool_] | None]] = {}
    for name, example in examples.items():
        blank, kind = (None, object) if isinstance(example, str) else (0, type(example))
        is_given = np.array([name in row for row in rows])
        values = np.array([row.get(name, blank) for row in rows], kind)
        columns[name] = (values, None if is_given.all() else is_given)
    return columns
