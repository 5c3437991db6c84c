"""Many games as one vector environment, stepped in Rust."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from gymnasium.error import ResetNeeded
from gymnasium.spaces import Discrete
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from tricade import _arguments
from tricade._arguments import GameName, Layout, Pace

MAX_ENVS = 2**20

_RESTARTS = {
    AutoresetMode.NEXT_STEP: "next_step",
    AutoresetMode.SAME_STEP: "same_step",
    AutoresetMode.DISABLED: "never",
}


class TricadeVectorEnv(VectorEnv[NDArray[np.float32], ArrayLike, NDArray[Any]]):
    """Many games. After `reset(seed=s)`, game `i` of `n` plays seeds `s + i`, `s + i + n`, ….

    It takes the arguments of `TricadeEnv`, and these. Pickling it makes a checkpoint.

    Args:
        num_envs: How many games.
        mix: Options that are dealt to the games in turn, over those that all share.
        autoreset_mode: When a game that has ended starts again.
        max_episode_steps: The steps after which an episode is truncated.
    """

    def __init__(
        self,
        game: GameName,
        num_envs: int = 1,
        *,
        mix: Sequence[Mapping[str, object]] = ({},),
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        max_episode_steps: int | None = None,
        pace: Pace = "decision",
        layout: Layout = "v2",
        seeds: range | None = None,
        render_mode: None = None,
        **options: object,
    ) -> None:
        if not 1 <= num_envs <= MAX_ENVS:
            raise ValueError(f"`num_envs` must be from 1 to {MAX_ENVS}, not {num_envs}")
        if not 1 <= len(mix) <= num_envs:
            raise ValueError(f"`mix` must have from 1 to {num_envs} items, not {len(mix)}")
        self._mode = AutoresetMode(autoreset_mode)
        self._pool = _arguments.start_pool(
            game=game,
            num_envs=num_envs,
            mix=[{**options, **own} for own in mix],
            pace=pace,
            layout=layout,
            restart=_RESTARTS[self._mode],
            max_episode_steps=max_episode_steps,
            seeds=seeds,
            render_mode=render_mode,
        )
        self._is_puzzle = game != "hero"
        self._has_started = False
        # A game that does not restart repeats its end, but tells the cause only the first time.
        self._causes: dict[int, str] = {}
        self.num_envs = num_envs
        self.metadata = {"autoreset_mode": self._mode, "render_modes": []}
        self.single_observation_space = _arguments.observation_space(self._pool, layout)
        self.single_action_space = Discrete(self._pool.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self,
        *,
        seed: int | Sequence[int] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        """Starts every game again, or only those where `options["reset_mask"]` is true."""
        _arguments.refuse_options(options, "reset_mask")
        lanes = self._lanes_in((options or {}).get("reset_mask"))
        seeds = self._seeds_from(seed)
        for lane in lanes:
            self._pool.reset(lane, seeds[lane])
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
        seen, rewards, ended, cut_off, endings = self._pool.step(
            _arguments.checked_actions(actions, (self.num_envs,))
        )
        infos = self._infos()
        if endings:
            infos.update(self._ending_infos(endings, ended | cut_off))
        return seen, rewards, ended, cut_off, infos

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions each game allows now. Any other changes nothing."""
        return self._pool.masks()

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

    def _seeds_from(self, seed: int | Sequence[int] | None) -> Sequence[int | None]:
        if isinstance(seed, Sequence):
            if len(seed) != self.num_envs:
                raise ValueError(f"there must be {self.num_envs} seeds, not {len(seed)}")
            return [_arguments.checked_seed(each) for each in seed]
        if seed is not None:
            first = _arguments.checked_seed(seed)
            super().reset(seed=first)
        elif self._has_started:
            return [None] * self.num_envs
        else:
            first = _arguments.draw_seed(self.np_random)
        return [(first + lane) % _arguments.SEEDS for lane in range(self.num_envs)]

    def _infos(self) -> dict[str, Any]:
        if not self._is_puzzle:
            return {}
        everyone = np.ones(self.num_envs, np.bool_)
        return {"action_mask": self.action_masks().view(np.int8), "_action_mask": everyone}

    def _ending_infos(
        self, endings: list[tuple[int, str, float, int]], mask: NDArray[np.bool_]
    ) -> dict[str, Any]:
        """Gymnasium gives each fact an array, and beside it a mask of the games that have it."""
        causes = np.empty(self.num_envs, object)
        returns = np.zeros(self.num_envs, np.float64)
        lengths = np.zeros(self.num_envs, np.int64)
        for lane, cause, earned, length in endings:
            if self._mode == AutoresetMode.DISABLED:
                cause = self._causes.setdefault(lane, cause)
            causes[lane], returns[lane], lengths[lane] = cause, earned, length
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
        finals = np.empty(self.num_envs, object)
        for lane, *_ in endings:
            finals[lane] = self._pool.final_observation(lane)
        return {"final_obs": finals, "_final_obs": mask, "final_info": facts, "_final_info": mask}
