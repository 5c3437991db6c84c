"""One game as an environment."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from numpy.typing import NDArray

from tricade import _arguments
from tricade._arguments import GameName, Layout, Pace


class TricadeEnv(gymnasium.Env[NDArray[np.float32], int | np.integer[Any]]):
    """One game. `reset(seed=7)` starts the game that `--seed 7` does.

    Args:
        game: Which game. `gymnasium.make` gives it.
        pace: Whether a step of Island Hero is a whole dash or a short wait, or one tick.
        layout: Which observation.
        seeds: The only seeds to play. `reset(seed=n)` then starts the one at place `n`.
        options: The game's own, such as `world="tropics"`, `riddle="easy"` or `rules=2`.
    """

    def __init__(
        self,
        game: GameName,
        *,
        pace: Pace = "decision",
        layout: Layout = "v2",
        seeds: range | None = None,
        render_mode: None = None,
        **options: object,
    ) -> None:
        self._pool = _arguments.start_pool(
            game=game,
            num_envs=1,
            mix=[options],
            pace=pace,
            layout=layout,
            restart="never",
            seeds=seeds,
            render_mode=render_mode,
        )
        self._is_puzzle = game != "hero"
        self._is_playing = False
        self.observation_space = _arguments.observation_space(self._pool, layout)
        self.action_space = Discrete(self._pool.actions)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        _arguments.refuse_options(options)
        seed = None if seed is None else _arguments.checked_seed(seed)
        super().reset(seed=seed)
        self._pool.reset(0, _arguments.draw_seed(self.np_random) if seed is None else seed)
        self._is_playing = True
        return self._pool.observe()[0], self._info()

    def step(
        self, action: int | np.integer[Any]
    ) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        if not self._is_playing:
            raise ResetNeeded("call reset before the first step, and after an episode's end")
        seen, rewards, ended, cut_off, endings = self._pool.step(
            _arguments.checked_actions(action, ())
        )
        info = self._info()
        for _, cause, earned, length in endings:
            info.update(cause=cause, episode_return=earned, episode_length=length)
            self._is_playing = False
        return seen[0], float(rewards[0]), bool(ended[0]), bool(cut_off[0]), info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are allowed now. Any other changes nothing."""
        mask: NDArray[np.bool_] = self._pool.masks()[0]
        return mask

    def checksum(self) -> int:
        """The fingerprint of the game's state that Rust's `Game::checksum` gives."""
        return self._pool.checksums()[0]

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8)} if self._is_puzzle else {}
