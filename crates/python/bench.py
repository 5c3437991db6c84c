"""Steps a second of 1,024 games under random actions, against Gymnasium's NumPy CartPole.

The environments take turns, and each figure is the median over the turns, in CPU time.
"""

import statistics
import time
from collections.abc import Callable

import gymnasium
import numpy as np

import tricade  # noqa: F401

GAMES, STEPS, TURNS = 1024, 300, 9


def timer(name: str, **arguments: str) -> Callable[[], float]:
    envs = gymnasium.make_vec(name, GAMES, "vector_entry_point", None, None, **arguments)
    envs.reset(seed=0)
    dice = np.random.default_rng(0)

    def steps_a_second() -> float:
        script = dice.integers(2, size=(STEPS, GAMES))
        start = time.process_time()
        for actions in script:
            envs.step(actions)
        return STEPS * GAMES / (time.process_time() - start)

    return steps_a_second


def main() -> None:
    timers = {"CartPole": timer("CartPole-v1")}
    for pace, layout in [("tick", "v1"), ("tick", "v2"), ("decision", "v2")]:
        timers[f"{pace}, {layout}"] = timer("tricade/IslandHero-v0", pace=pace, layout=layout)
    turns = [{label: run() for label, run in timers.items()} for _ in range(TURNS)]
    for label in timers:
        rate = statistics.median(turn[label] for turn in turns)
        ratio = statistics.median(turn[label] / turn["CartPole"] for turn in turns)
        print(f"{label}: {rate / 1e6:.1f} million steps a second, {ratio:.2f}x CartPole")


if __name__ == "__main__":
    main()
