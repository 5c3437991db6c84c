"""Tricade's games as Gymnasium environments. Importing this package registers them.

>>> import gymnasium, tricade
>>> envs = gymnasium.make_vec("tricade/IslandHero-v1", num_envs=64, world="tropics")
>>> observations, infos = envs.reset(seed=7)
>>> observations, rewards, terminations, truncations, infos = envs.step([1] * 64)
"""

import gymnasium

from tricade._env import TricadeEnv
from tricade._native import VERSION
from tricade._vector import TricadeVectorEnv

__all__ = ["TricadeEnv", "TricadeVectorEnv", "__version__"]

__version__: str = VERSION

# As in Gymnasium, an id keeps its rules for ever, and new rules get a new id.
for _name, _game, _rules in [
    ("IslandHero-v0", "hero", 1),
    ("IslandHero-v1", "hero", 2),
    ("MatchingCode-v0", "matching", 1),
    ("EscapeRoom-v0", "escape", 1),
]:
    gymnasium.register(
        f"tricade/{_name}",
        entry_point="tricade:TricadeEnv",
        vector_entry_point="tricade:TricadeVectorEnv",
        kwargs={"game": _game, "rules": _rules},
    )
