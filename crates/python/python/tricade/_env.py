"""One game as an environment."""

from collections.abc import Mapping, Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from tricade import _arguments, _base, _levels
from tricade._arguments import GameName, Layout, Pace, Seeds


class TricadeEnv(_base.PoolEnv, gymnasium.Env[NDArray[np.float32], int | np.integer[Any]]):
    """One game. `reset(seed=7)` starts the game that `--seed 7` does.

    Args:
        game: Which game. `gymnasium.make` gives it.
        pace: Whether a step of Island Hero is a whole dash or a short wait, or one tick.
        layout: Which observation.
        seeds: The only seeds to play. `reset(seed=n)` then starts the one at place `n`.
        mix: Sets of options that the episodes take in turn, over those that all share.
        render_mode: `"ansi"`, or for Island Hero `"rgb_array"`.
        width, height: The size of an `rgb_array`, in pixels.
        options: The game's own, such as `world="tropics"`, `riddle="easy"` or `course=path`.
    """

    metadata = {"render_modes": _base.RENDER_MODES}  # noqa: RUF012

    # A checkpoint of version 1.0.0 lacks these two.
    _level: dict[str, Any] | None = None
    _has_run = False

    def __init__(
        self,
        game: GameName,
        *,
        pace: Pace = "decision",
        layout: Layout = "v2",
        seeds: Seeds | None = None,
        mix: Sequence[Mapping[str, object]] = ({},),
        render_mode: str | None = None,
        width: int = 640,
        height: int = 360,
        **options: object,
    ) -> None:
        self.observation_space = self._start(
            game,
            num_envs=1,
            mix=mix,
            options=options,
            pace=pace,
            layout=layout,
            restart="never",
            seeds=seeds,
            render_mode=render_mode,
            width=width,
            height=height,
        )
        self.action_space = Discrete(self._pool.actions)
        self._is_playing = False

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Starts an episode. `options` can choose its `"seed"` and any of the game's options."""
        run = seed = None if seed is None else _arguments.checked_seed(seed)
        if run is None and not self._has_run:
            run = _arguments.draw_seed(self.np_random)
        self._pool.reset(_arguments.to_json([_arguments.lane_reset(0, options or {}, run)]))
        super().reset(seed=seed)
        self._has_run, self._is_playing, self._level = True, True, None
        return self._pool.observe()[0], self._info()

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise ResetNeeded("call reset before the first step, and after an episode's end")
        seen = np.empty((1, self._pool.observation_len), np.float32)
        rewards, ended, cut_off, returns, lengths, causes = self._pool.step(
            _arguments.checked_actions(action, ()), seen, 1
        )
        info = self._info()
        for _, cause in causes:
            info.update(
                cause=cause, episode_return=float(returns[0]), episode_length=int(lengths[0])
            )
            self._is_playing = False
        return seen[0], float(rewards[0]), bool(ended[0]), bool(cut_off[0]), info

    def render(self) -> Any:
        """The game as a picture or as text, or `None` if there is no `render_mode`."""
        return None if self.render_mode is None else self._frame(0)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are allowed now. Any other changes nothing."""
        mask: NDArray[np.bool_] = self._pool.masks()[0]
        return mask

    def expert_action(self) -> int:
        """The solver's move from here, at this environment's pace."""
        return int(self._pool.expert_actions()[0])

    def share_code(self) -> str:
        """The episode so far, as a code that the site and both programs can play."""
        return self._pool.share_code(0, False)

    def checksum(self) -> int:
        """The fingerprint of the game's state that Rust's `Game::checksum` gives."""
        return self._pool.checksums()[0]

    def _info(self) -> dict[str, Any]:
        self._level = self._level or _levels.of_one(self._pool)
        info = dict(self._level)
        if self._is_puzzle:
            info["action_mask"] = self.action_masks().view(np.int8)
        return info
