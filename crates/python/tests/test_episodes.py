"""Which episodes are played, what is told of them, and what can be made of them."""

import pickle
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.envs.registration import EnvSpec
from gymnasium.utils.env_checker import data_equivalence
from gymnasium.vector import AutoresetMode

import tricade
from tricade import TricadeEnv, TricadeVectorEnv

HERO = "tricade/IslandHero-v1"
WORLDS = ["meadow", "jotunheim", "ghostville", "tropics", "downhill", "underworld"]
POOLS = Path(__file__).parents[3] / "tests/golden/pools"


def win(env: TricadeEnv) -> dict[str, Any]:
    info: dict[str, Any] = {}
    while "cause" not in info:
        info = env.step(env.expert_action())[4]
    assert info["cause"] == "won"
    return info


@pytest.mark.parametrize("lanes", [1, 5, 32, 800])
def test_every_world_is_dealt_with_every_seed(lanes: int) -> None:
    mix = [{"world": world} for world in WORLDS[:4]]
    envs = TricadeVectorEnv("hero", lanes, mix=mix, seeds=range(200))
    dealt: Counter[tuple[str, int]] = Counter()
    for episode in range(1600 // lanes):
        infos = envs.reset(seed=None if episode else 3)[1]
        dealt.update(zip(infos["world"], infos["seed"].tolist(), strict=True))
    assert (len(dealt), set(dealt.values())) == (800, {2})


def test_runs_with_other_seeds_play_other_games() -> None:
    def played(seed: int) -> set[int]:
        envs = TricadeVectorEnv("hero", 8)
        seeds = set(envs.reset(seed=seed)[1]["seed"])
        while len(seeds) < 400:
            seeds.update(envs.step([1] * 8)[4]["seed"])
        return seeds

    assert not played(0) & played(42)


def test_info_is_enough_to_play_an_episode_again() -> None:
    env, other = TricadeEnv("hero", world="tropics", seeds=[4, 90, 17]), TricadeEnv("hero")
    infos = [env.reset(seed=1)[1], env.reset()[1], env.reset()[1]]
    assert [infos[0]["seed"], *sorted(info["seed"] for info in infos[1:])] == [90, 4, 17]
    assert env.step(0)[4] == infos[2]
    assert other.reset(options=infos[2])[1] == infos[2]
    other.step(0)
    assert other.checksum() == env.checksum()
    assert other.reset()[1]["world"] == "meadow"


def test_a_puzzles_mode_can_be_chosen_for_each_game() -> None:
    envs = TricadeVectorEnv("matching", 3, skill=5)
    infos = envs.reset(seed=[None, 5, 6], options={"riddle": [None, "easy", None]})[1]
    assert infos["seed"][1:].tolist() == [5, 6]
    assert (infos["skill"].tolist(), infos["_skill"].tolist()) == ([5, 0, 5], [True, False, True])
    assert infos["riddle"].tolist() == [None, "easy", None]


def test_final_info_tells_of_the_episode_that_ended() -> None:
    mix = [{"world": world} for world in WORLDS[:2]]
    envs = TricadeVectorEnv("hero", 1, mix=mix, autoreset_mode="SameStep", max_episode_steps=1)
    envs.reset(seed=7)
    infos = envs.step([1])[4]
    assert (infos["final_info"]["seed"][0], infos["final_info"]["world"][0]) == (7, "meadow")
    assert infos["world"][0] == "jotunheim"
    single = TricadeEnv("hero")
    single.reset(seed=7)
    single.step(1)
    assert envs.share_code(0, final=True) == single.share_code() != envs.share_code(0)


def test_each_id_keeps_its_rules() -> None:
    assert gymnasium.make("tricade/IslandHero-v0").reset()[1]["rules"] == 1
    assert gymnasium.make("tricade/IslandHero-v0", rules="newest").reset()[1]["rules"] == 2
    assert gymnasium.make(HERO).reset()[1]["rules"] == 2
    assert tricade.__version__.startswith("2.")


@pytest.mark.parametrize("seeds", [range(5, 9), range(0, 90, 3), np.array([8, 2]), (1,)])
def test_every_argument_survives_the_specs_json(seeds: Any, tmp_path: Path) -> None:
    course = tmp_path / "saved on Windows.txt"
    course.write_text("title: Caf\u00e9\n###..#g#F\n", encoding="utf-16", newline="\r\n")
    arguments: dict[str, Any] = {"seeds": seeds, "course": course, "level": np.int64(2)}
    env = gymnasium.make(HERO, **arguments)
    envs = gymnasium.make_vec(HERO, 3, autoreset_mode=AutoresetMode.SAME_STEP, **arguments)
    assert env.spec is not None
    assert envs.spec is not None
    again = gymnasium.make(EnvSpec.from_json(env.spec.to_json()))
    assert data_equivalence(again.reset(seed=1), env.reset(seed=1))
    many_again = gymnasium.make_vec(EnvSpec.from_json(envs.spec.to_json()))
    assert data_equivalence(many_again.reset(seed=1), envs.reset(seed=1))


def test_a_won_course_has_a_code_that_is_a_course_too() -> None:
    env = TricadeEnv("hero", course="###..#g#.#F")
    env.reset(seed=0)
    end = win(env)
    assert end["episode_return"] == pytest.approx(2)
    friend = TricadeEnv("hero", course=env.share_code())
    friend.reset(seed=0)
    assert win(friend) == end


def test_the_expert_wins_all_18_levels() -> None:
    mix = [{"world": world, "level": level} for world in WORLDS for level in (1, 2, 3)]
    envs = TricadeVectorEnv("hero", 18 * 20, mix=mix, autoreset_mode="Disabled")
    envs.reset(seed=0)
    is_over = np.zeros(1, bool)
    while not is_over.all():
        _, _, ended, cut_off, infos = envs.step(envs.expert_actions())
        is_over = ended | cut_off
    assert np.mean(infos["cause"] == "won") >= 0.99


def test_threads_change_nothing() -> None:
    pools = [TricadeVectorEnv("hero", 7, num_threads=threads) for threads in (1, 2, 9)]
    for envs in pools:
        envs.reset(seed=0)
    for actions in np.random.default_rng(0).integers(2, size=(200, 7)):
        first, *others = (envs.step(actions) for envs in pools)
        assert all(data_equivalence(first, other, exact=True) for other in others)


def test_a_picture_shows_the_state_at_the_size_that_was_asked_for() -> None:
    firsts = []
    for world in WORLDS:
        env = TricadeEnv("hero", world=world, render_mode="rgb_array", width=64, height=48)
        env.reset(seed=0)
        firsts.append(env.render())
        assert (firsts[-1].shape, firsts[-1].dtype) == ((48, 64, 3), np.uint8)
        assert len(np.unique(firsts[-1].reshape(-1, 3), axis=0)) > 100
        env.step(1)
        assert (env.render() != firsts[-1]).any()
        assert (pickle.loads(pickle.dumps(env)).render() == env.render()).all()
    assert len({picture.tobytes() for picture in firsts}) == len(WORLDS)


@pytest.mark.parametrize(
    ("game", "title"),
    [("hero", "Island Hero"), ("matching", "Matching Code"), ("escape", "Escape Room")],
)
def test_every_game_has_a_text_and_a_name_for_each_column(game: Any, title: str) -> None:
    envs = TricadeVectorEnv(game, 2, render_mode="ansi")
    seen, _ = envs.reset(seed=0)
    before = envs.render()
    envs.step(envs.expert_actions())
    assert before is not None
    assert before[0].startswith(title)
    assert envs.render() != before
    assert len(set(envs.observation_names)) == seen.shape[1]


@pytest.mark.parametrize("line", (POOLS / "pickles.txt").read_text().splitlines())
def test_a_released_pickle_goes_on_as_it_would_have(line: str) -> None:
    name, checksums, observations = line.split()
    envs = pickle.loads((POOLS / name).read_bytes())
    crc = 0
    for step in range(300):
        choices = [np.flatnonzero(mask) for mask in envs.action_masks()]
        actions = [each[(step * step // 7 + lane) % len(each)] for lane, each in enumerate(choices)]
        crc = zlib.crc32(envs.step(actions)[0].astype("<f4").tobytes(), crc)
    assert ",".join(f"{checksum:016x}" for checksum in envs.checksums()) == checksums
    assert f"{crc:08x}" == observations
    assert envs.reset(seed=7)[1]["seed"].tolist() == [7, 8]


def test_a_released_pickle_of_one_game_goes_on_with_it() -> None:
    env = pickle.loads((POOLS / "single.pickle").read_bytes())
    for _ in range(3):
        assert env.step(1)[4]["seed"] == 7
    assert env.unwrapped.checksum() == 8483460105237754863
    assert env.reset()[1]["seed"] != 7
    assert env.spec.id == "tricade/IslandHero-v0"
