"""Steps a second of 1,024 games under random actions, against Gymnasium's NumPy CartPole.

The environments take turns, and each figure is the median over the turns. One thread is timed in
CPU time. Two are timed by the wall clock, as is their CartPole, so they need two idle cores.
"""

import statistics
import time
from collections.abc import Callable
from typing import Any

import gymnasium
import numpy as np

from tricade import TricadeEnv

HERO = "tricade/IslandHero-v1"
GAMES, STEPS, TURNS = 1024, 200, 15

Clock = Callable[[], float]


def timer(clock: Clock, name: str, **arguments: Any) -> Callable[[], float]:
    envs = gymnasium.make_vec(name, GAMES, "vector_entry_point", **arguments)
    envs.reset(seed=0)
    dice = np.random.default_rng(0)

    def steps_a_second() -> float:
        script = dice.integers(2, size=(STEPS, GAMES))
        start = clock()
        for actions in script:
            envs.step(actions)
        return STEPS * GAMES / (clock() - start)

    return steps_a_second


def compare(clock: Clock, cases: dict[str, dict[str, Any]]) -> None:
    timers = {"CartPole": timer(clock, "CartPole-v1")}
    timers |= {label: timer(clock, HERO, **arguments) for label, arguments in cases.items()}
    turns = [{label: run() for label, run in timers.items()} for _ in range(TURNS)]
    for label in timers:
        rate = statistics.median(turn[label] for turn in turns)
        ratio = statistics.median(turn[label] / turn["CartPole"] for turn in turns)
        print(f"{label}: {rate / 1e6:.1f} million steps a second, {ratio:.2f}x CartPole")


def frames_a_second(width: int, height: int) -> float:
    """Draws every fourth step of the expert's win in each world."""
    frames, seconds = 0, 0.0
    for world in ["meadow", "jotunheim", "ghostville", "tropics", "downhill", "underworld"]:
        env = TricadeEnv("hero", world=world, render_mode="rgb_array", width=width, height=height)
        info = env.reset(seed=0)[1]
        steps = 0
        while "cause" not in info:
            if steps % 4 == 0:
                start = time.process_time()
                env.render()
                frames, seconds = frames + 1, seconds + time.process_time() - start
            info, steps = env.step(env.expert_action())[4], steps + 1
    return frames / seconds


def main() -> None:
    by_ticks = {f"tick, {layout}": {"pace": "tick", "layout": layout} for layout in ("v1", "v2")}
    compare(time.process_time, {"the defaults": {}, **by_ticks})
    compare(time.perf_counter, {"two threads": {"num_threads": 2}})
    for width, height in [(64, 64), (640, 360)]:
        print(f"{width}x{height}: {frames_a_second(width, height):.0f} frames a CPU-second")


if __name__ == "__main__":
    main()
