"""What a single environment and a vector of them have in common."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.envs.registration import EnvSpec
from gymnasium.spaces import Box
from numpy.typing import NDArray

from tricade import _arguments
from tricade._arguments import GameName, Layout, Pace, Seeds
from tricade._native import V2_BOUND, Pool

RENDER_MODES = ["rgb_array", "ansi"]
MAX_SIDE = 4096
# A decision lasts from 4 to 16 ticks, and a tick is a sixtieth of a second.
FRAMES_A_SECOND = {"decision": 6, "tick": 60}


class PoolEnv:
    """Owns the native pool, draws its games, and keeps the spec fit for JSON."""

    metadata: dict[str, Any]
    render_mode: str | None = None

    def _start(
        self,
        game: GameName,
        *,
        mix: Sequence[Mapping[str, object]],
        options: Mapping[str, object],
        pace: Pace,
        layout: Layout,
        seeds: Seeds | None,
        render_mode: str | None,
        width: int,
        height: int,
        **request: object,
    ) -> Box[np.float32]:
        """Returns the space of one game's observations."""
        if not isinstance(mix, list | tuple) or not all(isinstance(it, Mapping) for it in mix):
            raise TypeError(f"`mix` must be a list of dicts of options, not {mix!r}")
        request.update(game=game, pace=pace, layout=layout, seeds=_arguments.checked_seeds(seeds))
        request["mix"] = [{**options, **own} for own in mix]
        self._pool = Pool.start(_arguments.to_json(request))
        self._is_puzzle = game != "hero"

        if render_mode is not None and render_mode not in RENDER_MODES:
            raise ValueError(f"there is no render mode {render_mode!r}; choose from {RENDER_MODES}")
        if render_mode == "rgb_array" and self._is_puzzle:
            # Stable-Baselines3 always asks for it, and goes on without it only after a TypeError.
            raise TypeError("only Island Hero renders 'rgb_array'; the puzzles render 'ansi'")
        self.render_mode = render_mode
        self._width = _arguments.checked_count("width", width, MAX_SIDE)
        self._height = _arguments.checked_count("height", height, MAX_SIDE)
        self.metadata = {
            "render_modes": ["ansi"] if self._is_puzzle else list(RENDER_MODES),
            "render_fps": FRAMES_A_SECOND[pace],
        }
        bound = V2_BOUND if layout == "v2" else float(np.finfo(np.float32).max)
        return Box(-bound, bound, (self._pool.observation_len,), np.float32)

    @property
    def observation_names(self) -> list[str]:
        """A name for each column of an observation."""
        return self._pool.observation_names()

    @property
    def spec(self) -> EnvSpec | None:
        """How `gymnasium.make` made this environment."""
        spec: EnvSpec | None = vars(self).get("spec")
        return spec

    @spec.setter
    def spec(self, spec: EnvSpec | None) -> None:
        # Gymnasium stores the arguments as they were given, and JSON cannot hold a range or a path.
        if spec is not None:
            spec = dataclasses.replace(spec, kwargs=_arguments.plain_arguments(spec.kwargs))
        vars(self)["spec"] = spec

    def _frame(self, lane: int) -> NDArray[np.uint8] | str:
        if self.render_mode == "ansi":
            return self._pool.text(lane)
        picture = self._pool.picture(lane, self._width, self._height)
        return picture.reshape(self._height, self._width, 3)
