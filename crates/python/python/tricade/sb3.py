"""The fast vector environment, with the interface that Stable-Baselines3 expects."""

from typing import Any

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode
from numpy.typing import NDArray
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

from tricade import TricadeVectorEnv

__all__ = ["TricadeVecEnv", "make_vec_env"]

Indices = Any


def make_vec_env(env_id: str, n_envs: int = 1, seed: int | None = None, **arguments: Any) -> VecEnv:
    """Like Stable-Baselines3's function of this name, but all the games are stepped in Rust.

    The other arguments are those of `gymnasium.make_vec`.
    """
    envs = gymnasium.make_vec(env_id, n_envs, autoreset_mode=AutoresetMode.SAME_STEP, **arguments)
    if not isinstance(envs, TricadeVectorEnv):
        raise TypeError(f"{env_id!r} is not one of Tricade's vector environments")
    adapter = TricadeVecEnv(envs)
    adapter.seed(seed)
    return VecMonitor(adapter)


class TricadeVecEnv(VecEnv):
    """Adapts a vector environment that restarts in the same step.

    For speed, a game's `info` is empty except on the step that ends its episode.
    """

    def __init__(self, envs: TricadeVectorEnv) -> None:
        if envs.metadata["autoreset_mode"] != AutoresetMode.SAME_STEP:
            raise ValueError("Stable-Baselines3 needs `autoreset_mode=AutoresetMode.SAME_STEP`")
        self.gymnasium_envs = envs
        super().__init__(envs.num_envs, envs.single_observation_space, envs.single_action_space)
        self.metadata["render_fps"] = envs.metadata["render_fps"]

    def reset(self) -> NDArray[np.float32]:
        names = {name for options in self._options for name in options}
        chosen = {name: [options.get(name) for options in self._options] for name in names}
        seen, infos = self.gymnasium_envs.reset(seed=self._seeds[0], options=chosen)
        self.reset_infos = [_of_game(infos, index) for index in range(self.num_envs)]
        self._reset_seeds()
        self._reset_options()
        return seen

    def step_async(self, actions: NDArray[Any]) -> None:
        self._actions = actions

    def step_wait(
        self,
    ) -> tuple[NDArray[np.float32], NDArray[Any], NDArray[np.bool_], list[dict[str, Any]]]:
        seen, rewards, ended, cut_off, columns = self.gymnasium_envs.step(self._actions)
        dones = ended | cut_off
        infos: list[dict[str, Any]] = [{} for _ in range(self.num_envs)]
        for index in np.flatnonzero(dones).tolist():
            info = infos[index] = _of_game(columns["final_info"], index)
            info["terminal_observation"] = columns["final_obs"][index]
            info["TimeLimit.truncated"] = bool(cut_off[index])
            info["is_success"] = info["cause"] == "won"
        return seen, rewards, dones, infos

    def get_images(self) -> list[Any]:
        return list(self.gymnasium_envs.render() or [None] * self.num_envs)

    def close(self) -> None:
        self.gymnasium_envs.close()

    def get_attr(self, attr_name: str, indices: Indices = None) -> list[Any]:
        return [getattr(self.gymnasium_envs, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: Indices = None) -> None:
        raise AttributeError(f"the games are not Python objects, so {attr_name!r} cannot be set")

    def env_method(
        self, method_name: str, *method_args: Any, indices: Indices = None, **method_kwargs: Any
    ) -> list[Any]:
        """Calls a method that a single environment has, such as `action_masks`."""
        envs, games = self.gymnasium_envs, self._get_indices(indices)
        if method_name == "share_code":
            return [envs.share_code(index, **method_kwargs) for index in games]
        plurals = {"expert_action": "expert_actions", "checksum": "checksums"}
        results = getattr(envs, plurals.get(method_name, method_name))(
            *method_args, **method_kwargs
        )
        return [results[index] for index in games]

    def env_is_wrapped(self, wrapper_class: type, indices: Indices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]


def _of_game(columns: dict[str, Any], index: int) -> dict[str, Any]:
    return {
        name: values.item(index) if values.ndim == 1 else values[index]
        for name, values in columns.items()
        if not name.startswith("_") and columns[f"_{name}"][index]
    }
