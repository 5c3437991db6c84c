"""How many levels does a learner need before it wins levels that it has never seen?

PPO trains on 10, 200 or unlimited seeds of Meadow 1, three times each, and is then tested on its
training seeds and on unseen ones. It needs `pip install stable-baselines3 matplotlib`.

    python crates/python/study.py docs/pictures/study.png
"""

import argparse
import time

import gymnasium
import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv, VecEnvWrapper
from stable_baselines3.common.vec_env.base_vec_env import VecEnvObs, VecEnvStepReturn

from tricade.sb3 import make_vec_env

GAME = "tricade/IslandHero-v1"
UNSEEN = range(1000)
LEVEL_COUNTS = {"10": 10, "200": 200, "unlimited": 10**9}
RUNS = 3
STEPS = 1_500_000
REWARD_SCALE, COST_OF_A_LOSS = 5.0, 1.0


class ChargeForLosses(VecEnvWrapper):
    """The game charges nothing for a loss or a stall. A small charge teaches care sooner."""

    def reset(self) -> VecEnvObs:
        return self.venv.reset()

    def step_wait(self) -> VecEnvStepReturn:
        seen, rewards, dones, infos = self.venv.step_wait()
        rewards = REWARD_SCALE * rewards
        for index in np.flatnonzero(dones):
            rewards[index] -= COST_OF_A_LOSS * (not infos[index]["is_success"])
            infos[index]["TimeLimit.truncated"] = False
        return seen, rewards, dones, infos


def train(seeds: range, run: int, steps: int) -> PPO:
    envs: VecEnv = ChargeForLosses(make_vec_env(GAME, n_envs=512, seeds=seeds))
    model = PPO(
        "MlpPolicy",
        envs,
        learning_rate=lambda left: 0.004 * left,
        n_steps=16,
        batch_size=1024,
        n_epochs=2,
        gamma=0.97,
        gae_lambda=0.75,
        ent_coef=0.02,
        policy_kwargs={"activation_fn": torch.nn.ReLU},
        seed=run,
        device="cpu",
    )
    return model.learn(steps)


def share_won(model: PPO, seeds: range) -> float:
    """Plays 1,000 episodes that cover the seeds evenly, drawing each action from the policy."""
    envs = gymnasium.make_vec(GAME, len(UNSEEN), seeds=seeds, autoreset_mode="Disabled")
    seen, infos = envs.reset(seed=0)
    is_over: NDArray[np.bool_] = np.zeros(envs.num_envs, np.bool_)
    while not is_over.all():
        actions = np.zeros(envs.num_envs, np.int64)
        actions[~is_over] = model.predict(seen[~is_over])[0]
        seen, _, ended, cut_off, infos = envs.step(actions)
        is_over = ended | cut_off
    return float(np.mean(infos["cause"] == "won"))


def plot(wins: NDArray[np.float64], path: str) -> None:
    """`wins` is by the number of levels, then by run, and then for training and unseen seeds."""
    figure = Figure(figsize=(6.4, 3.6), layout="constrained")
    axes = figure.subplots()
    places = np.arange(len(LEVEL_COUNTS))
    for side, (label, shift) in enumerate([("training seeds", -0.19), ("unseen seeds", 0.19)]):
        axes.bar(places + shift, wins[:, :, side].mean(axis=1), 0.36, label=label)
        axes.plot(places + shift, wins[:, :, side], "k.")
    axes.set(xlabel="training levels (a dot is one run)", ylabel="games won (%)", ylim=(0, 100))
    axes.set_xticks(places, list(LEVEL_COUNTS))
    axes.spines[["top", "right"]].set_visible(False)
    figure.legend(loc="outside upper center", ncols=2, frameon=False)
    figure.savefig(path, dpi=110)


def main() -> None:
    parser = argparse.ArgumentParser(description="Measures wins on training and on unseen seeds.")
    parser.add_argument("plot", help="the picture to write")
    parser.add_argument("--steps", type=int, default=STEPS, help="for each of the nine trainings")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    wins = np.zeros((len(LEVEL_COUNTS), RUNS, 2))
    for row, (label, count) in enumerate(LEVEL_COUNTS.items()):
        for run in range(RUNS):
            # Each run has levels of its own, so the spread includes the luck of the levels.
            first = (run + 1) * 10**9
            seeds = range(first, first + count)
            model = train(seeds, run, arguments.steps)
            wins[row, run] = [100 * share_won(model, each) for each in (seeds, UNSEEN)]
            trained, unseen = wins[row, run]
            print(f"{label} levels, run {run}: {trained:.1f}% of those, {unseen:.1f}% of unseen")
    plot(wins, arguments.plot)
    print(f"{time.process_time() / 60:.1f} CPU-minutes")


if __name__ == "__main__":
    main()
