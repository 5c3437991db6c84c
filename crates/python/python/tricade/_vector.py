"""Many games as one vector environment, stepped in Rust."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tricade import _arguments, _base, _levels
from tricade._arguments import GameName, Layout, Pace, Seeds

MAX_ENVS = 2**20
MAX_THREADS = 256

_RESTARTS = {
    AutoresetMode.NEXT_STEP: "next_step",
    AutoresetMode.SAME_STEP: "same_step",
    AutoresetMode.DISABLED: "never",
}


class TricadeVectorEnv(_base.PoolEnv, VectorEnv[NDArray[np.float32], ArrayLike, NDArray[Any]]):
    """Many games. `reset(seed=s)` starts game `i` on seed `s + i`, and shuffles the rest by `s`.

    It takes the arguments of `TricadeEnv`, and these. Pickling it makes a checkpoint.

    Args:
        num_envs: How many games.
        num_threads: How many threads step them. The results are the same for any number.
        autoreset_mode: When a game that has ended starts again.
        max_episode_steps: The steps after which an episode is truncated.
    """

    # A checkpoint of version 1.0.0 lacks it.
    _num_threads = 1

    def __init__(
        self,
        game: GameName,
        num_envs: int = 1,
        *,
        num_threads: int = 1,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        pace: Pace = "decision",
        layout: Layout = "v2",
        seeds: Seeds | None = None,
        mix: Sequence[Mapping[str, object]] = ({},),
        render_mode: str | None = None,
        width: int = 640,
        height: int = 360,
        **options: object,
    ) -> None:
        self.num_envs = _arguments.checked_count("num_envs", num_envs, MAX_ENVS)
        self._num_threads = _arguments.checked_count("num_threads", num_threads, MAX_THREADS)
        self._mode = AutoresetMode(autoreset_mode)
        self.single_observation_space = self._start(
            game,
            num_envs=self.num_envs,
            mix=mix,
            options=options,
            pace=pace,
            layout=layout,
            restart=_RESTARTS[self._mode],
            max_episode_steps=max_episode_steps,
            seeds=seeds,
            render_mode=render_mode,
            width=width,
            height=height,
        )
        self._has_started = False
        # A game that does not restart repeats its end, but tells the cause only the first time.
        self._causes: dict[int, str] = {}
        self.metadata["autoreset_mode"] = self._mode
        self.single_action_space = Discrete(self._pool.actions)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Starts every game again, or only those where `options["reset_mask"]` is true.

        `options` can also choose the `"seed"` and the options of these episodes. Each choice is one
        value for all the games, or a list with a value for each.
        """
        chosen = dict(options or {})
        lanes = self._lanes_in(chosen.pop("reset_mask", None))
        columns = {name: self._for_each_game(name, value) for name, value in chosen.items()}
        places: list[int | None] = [None] * self.num_envs
        run: int | None = None
        if isinstance(seed, Sequence | np.ndarray):
            places = [
                None if each is None else _arguments.checked_seed(each)
                for each in self._for_each_game("seed", seed)
            ]
        elif seed is not None:
            run = _arguments.checked_seed(seed)
            super().reset(seed=run)
        if run is None and not self._has_started:
            run = _arguments.draw_seed(self.np_random)
        resets = [
            _arguments.lane_reset(
                lane, {name: column[lane] for name, column in columns.items()}, run, places[lane]
            )
            for lane in lanes
        ]
        self._pool.reset(_arguments.to_json(resets))
        for lane in lanes:
            self._causes.pop(lane, None)
        self._has_started = True
        return self._pool.observe(), self._infos()

    def step(
        self, actions: ArrayLike
    ) -> tuple[
        NDArray[np.float32], NDArray[Any], NDArray[np.bool_], NDArray[np.bool_], dict[str, Any]
    ]:
        if not self._has_started:
            raise ResetNeeded("call reset before step")
        seen = np.empty((self.num_envs, self._pool.observation_len), np.float32)
        rewards, ended, cut_off, returns, lengths, causes = self._pool.step(
            _arguments.checked_actions(actions, (self.num_envs,)), seen, self._num_threads
        )
        infos = self._infos()
        if causes:
            infos.update(self._ending_infos(causes, returns, lengths, ended | cut_off))
        return seen, rewards, ended, cut_off, infos

    def render(self) -> tuple[Any, ...] | None:
        """Each game as a picture or as text, or `None` if there is no `render_mode`."""
        if self.render_mode is None:
            return None
        return tuple(self._frame(lane) for lane in range(self.num_envs))

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions each game allows now. Any other changes nothing."""
        return self._pool.masks()

    def expert_actions(self) -> NDArray[np.int64]:
        """The solver's move in each game, at this environment's pace."""
        return self._pool.expert_actions()

    def share_code(self, index: int, *, final: bool = False) -> str:
        """One game's episode so far as a share code, or with `final` its last that ended."""
        if not 0 <= index < self.num_envs:
            raise ValueError(f"`index` must be from 0 to {self.num_envs - 1}, not {index}")
        return self._pool.share_code(index, final)

    def checksums(self) -> list[int]:
        """The fingerprints of the games' states that Rust's `Game::checksum` gives."""
        return self._pool.checksums()

    def _lanes_in(self, mask: ArrayLike | None) -> Sequence[int]:
        if mask is None:
            return range(self.num_envs)
        if not self._has_started:
            raise ResetNeeded("reset every game before resetting some")
        mask = np.asarray(mask)
        if mask.dtype != np.bool_ or mask.shape != (self.num_envs,):
            raise ValueError(
                f"`reset_mask` must be {self.num_envs} bools, not {mask.dtype} of {mask.shape}"
            )
        return [int(lane) for lane in np.flatnonzero(mask)]

    def _for_each_game(self, name: str, value: object) -> Sequence[Any]:
        if isinstance(value, str) or not isinstance(value, Sequence | np.ndarray):
            return [value] * self.num_envs
        if len(value) != self.num_envs:
            raise ValueError(f"`{name}` must have {self.num_envs} items, not {len(value)}")
        return list(value)

    def _infos(self) -> dict[str, Any]:
        everyone = np.ones(self.num_envs, np.bool_)
        infos = _levels.of_many(self._pool, everyone)
        if self._is_puzzle:
            infos.update(action_mask=self.action_masks().view(np.int8), _action_mask=everyone)
        return infos

    def _ending_infos(
        self,
        endings: list[tuple[int, str]],
        returns: NDArray[np.float64],
        lengths: NDArray[np.int64],
        mask: NDArray[np.bool_],
    ) -> dict[str, Any]:
        causes = np.empty(self.num_envs, object)
        repeats = self._mode == AutoresetMode.DISABLED
        for lane, cause in endings:
            causes[lane] = self._causes.setdefault(lane, cause) if repeats else cause
        facts = {
            "cause": causes,
            "_cause": mask,
            "episode_return": returns,
            "_episode_return": mask,
            "episode_length": lengths,
            "_episode_length": mask,
        }
        if self._mode != AutoresetMode.SAME_STEP:
            return facts
        facts.update(_levels.of_many(self._pool, mask, final=True))
        finals = np.empty(self.num_envs, object)
        for lane, _ in endings:
            finals[lane] = self._pool.final_observation(lane)
        return {"final_obs": finals, "_final_obs": mask, "final_info": facts, "_final_info": mask}
