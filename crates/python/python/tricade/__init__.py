"""Tricade's games as Gymnasium environments. Importing this package registers them.

>>> import gymnasium, tricade
>>> envs = gymnasium.make_vec("tricade/IslandHero-v0", num_envs=64, world="tropics", rules=2)
>>> observations, infos = envs.reset(seed=7)
>>> observations, rewards, terminations, truncations, infos = envs.step([1] * 64)
"""

import gymnasium

from tricade._env import TricadeEnv
from tricade._vector import TricadeVectorEnv

__all__ = ["TricadeEnv", "TricadeVectorEnv"]

for _title, _game in {
    "IslandHero": "hero",
    "MatchingCode": "matching",
    "EscapeRoom": "escape",
}.items():
    gymnasium.register(
        f"tricade/{_title}-v0",
        entry_point="tricade:TricadeEnv",
        vector_entry_point="tricade:TricadeVectorEnv",
        kwargs={"game": _game, "rules": 1},
    )
