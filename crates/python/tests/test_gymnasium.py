"""The environments keep Gymnasium's conventions, and play the games that Rust plays."""

import copy
import doctest
import json
import pickle
import zlib
from collections import Counter
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers import vector as wrappers

import tricade
from tricade import TricadeEnv, TricadeVectorEnv

HERO, MATCHING, ESCAPE = NAMES = [
    f"tricade/{name}" for name in ["IslandHero-v1", "MatchingCode-v0", "EscapeRoom-v0"]
]
MODES: list[tuple[str, dict[str, Any]]] = [
    (HERO, {}),
    (HERO, {"pace": "tick", "layout": "v1"}),
    (HERO, {"rules": 2, "world": "underworld", "level": 3, "helmet": "pirate", "purse": 100}),
    (HERO, {"endless": True}),
    (HERO, {"course": "###..#g#.#F", "seeds": [3, 9]}),
    ("tricade/IslandHero-v0", {}),
    (MATCHING, {}),
    (MATCHING, {"skill": 8}),
    (MATCHING, {"riddle": "hard"}),
    (ESCAPE, {"difficulty": "easy"}),
    (ESCAPE, {"mystery": "medium"}),
]
GOLDEN = Path(__file__).parents[3] / "tests/golden/pool.txt"


def native(name: str, num_envs: int, **arguments: Any) -> TricadeVectorEnv:
    envs = gymnasium.make_vec(name, num_envs, **arguments)
    assert isinstance(envs, TricadeVectorEnv)
    return envs


def allowed_actions(envs: TricadeVectorEnv, dice: np.random.Generator) -> list[int]:
    return [int(dice.choice(np.flatnonzero(mask))) for mask in envs.action_masks()]


@pytest.mark.parametrize(("name", "arguments"), MODES)
def test_gymnasium_finds_no_fault(name: str, arguments: dict[str, Any]) -> None:
    check_env(gymnasium.make(name, **arguments).unwrapped)


@pytest.mark.parametrize("name", NAMES)
def test_the_vector_wrappers_count_the_episodes_as_rust_does(name: str) -> None:
    inner = native(name, 16)
    envs = wrappers.DictInfoToList(
        wrappers.NormalizeReward(
            wrappers.NormalizeObservation(wrappers.RecordEpisodeStatistics(inner))
        )
    )
    envs.reset(seed=1)
    dice, episodes = np.random.default_rng(1), 0
    for _ in range(200):
        seen, _, ended, cut_off, infos = envs.step(allowed_actions(inner, dice))
        assert np.isfinite(seen).all()
        for info, is_over in zip(infos, ended | cut_off, strict=True):
            assert ("episode" in info) == ("cause" in info) == is_over
            if is_over:
                assert info["episode"]["l"] == info["episode_length"]
                assert info["episode"]["r"] == pytest.approx(info["episode_return"], abs=1e-5)
                episodes += 1
    assert episodes >= 16


@pytest.mark.parametrize("mode", list(AutoresetMode))
@pytest.mark.parametrize("name", NAMES)
def test_it_steps_as_gymnasiums_own_vector_of_single_games(name: str, mode: AutoresetMode) -> None:
    # With one seed, both ways of choosing the next give the same game.
    shared: dict[str, Any] = {"seeds": range(5, 6), "max_episode_steps": 25}
    ours = native(name, 6, autoreset_mode=mode, **shared)
    theirs = gymnasium.make_vec(name, 6, "sync", {"autoreset_mode": mode}, **shared)
    seen, infos = ours.reset(seed=0)
    infos["seed"] = infos["seed"].astype(np.int64)
    assert data_equivalence((seen, infos), theirs.reset(seed=0))
    dice, ends = np.random.default_rng(2), 0
    for _ in range(120):
        actions = allowed_actions(ours, dice)
        *arrays, infos = ours.step(actions)
        *expected, expected_infos = theirs.step(np.array(actions))
        for array, expected_array in zip(arrays, expected, strict=True):
            np.testing.assert_array_equal(array, expected_array)
        # Single games are cut off by Gymnasium's TimeLimit, which changes no info.
        causes, expected_causes = (
            each.get("final_info", each).get("cause", [None] * 6)
            for each in (infos, expected_infos)
        )
        for cause, expected_cause, is_cut_off in zip(
            causes, expected_causes, arrays[3], strict=True
        ):
            assert cause == (expected_cause or ("out_of_steps" if is_cut_off else None))
        if name != HERO:
            masks, expected_masks = infos["action_mask"], expected_infos["action_mask"]
            np.testing.assert_array_equal(masks[~arrays[3]], expected_masks[~arrays[3]])
        assert ("final_obs" in infos) == ("final_obs" in expected_infos)
        over = arrays[2] | arrays[3]
        ends += int(over.sum())
        for lane in np.flatnonzero(infos.get("_final_obs", [])):
            assert (infos["final_obs"][lane] == expected_infos["final_obs"][lane]).all()
        if mode == AutoresetMode.DISABLED and over.any():
            np.testing.assert_array_equal(
                ours.reset(options={"reset_mask": over})[0],
                theirs.reset(options={"reset_mask": over})[0],
            )
    assert ends >= 18


@pytest.mark.parametrize("line", GOLDEN.read_text().splitlines())
def test_checksums_and_observations_are_rusts(line: str) -> None:
    """tests/learn/golden.rs plays the same steps, and checks them against the same file."""
    game, options, checksums, observations = line.split()
    envs = TricadeVectorEnv(game, 4, rules=1, **json.loads(options))  # type: ignore[arg-type]
    seeds = envs.reset(seed=0)[1]["seed"]
    were_over = np.zeros(4, bool)
    crc = 0
    for step in range(300):
        choices = [np.flatnonzero(mask) for mask in envs.action_masks()]
        actions = [each[(step * step // 7 + lane) % len(each)] for lane, each in enumerate(choices)]
        seen, _, ended, cut_off, _ = envs.step(actions)
        if were_over.any():
            # These are the seeds that version 1.0.0 dealt.
            seeds[were_over] += 4
            seen, _ = envs.reset(options={"reset_mask": were_over, "seed": seeds})
        were_over = ended | cut_off
        crc = zlib.crc32(seen.astype("<f4").tobytes(), crc)
    assert ",".join(f"{checksum:016x}" for checksum in envs.checksums()) == checksums
    assert f"{crc:08x}" == observations


def test_game_i_plays_the_seed_plus_i_with_its_share_of_the_mix() -> None:
    mix = [{"world": "tropics"}, {"world": "downhill", "level": 2}]
    envs = native(HERO, 4, mix=mix, rules=2)
    envs.reset(seed=7)
    for lane, checksum in enumerate(envs.checksums()):
        env = TricadeEnv("hero", rules=2, **mix[lane % 2])  # type: ignore[arg-type]
        env.reset(seed=7 + lane)
        assert env.checksum() == checksum


def test_games_that_are_not_seeded_differ() -> None:
    first, second = native(HERO, 1), native(HERO, 1)
    first.reset()
    second.reset()
    assert first.checksums() != second.checksums()


def test_the_cause_tells_a_fall_from_a_stall() -> None:
    envs = native(HERO, 8, autoreset_mode="Disabled")
    envs.reset(seed=0)
    for _ in range(450):
        _, _, ended, cut_off, infos = envs.step([1] * 7 + [0])
    assert Counter(infos["cause"])["abyss"] >= 4
    assert ended.tolist() == [True] * 7 + [False]
    assert cut_off.tolist() == [False] * 7 + [True]
    assert infos["cause"][7] == "stalled"


@pytest.mark.parametrize(("name", "arguments"), MODES)
def test_a_checkpoint_goes_on_as_the_original(name: str, arguments: dict[str, Any]) -> None:
    envs = native(name, 4, **arguments)
    envs.reset(seed=3)
    dice = np.random.default_rng(3)
    for _ in range(20):
        envs.step(allowed_actions(envs, dice))
    copies = [pickle.loads(pickle.dumps(envs)), copy.deepcopy(envs)]
    for _ in range(60):
        actions = allowed_actions(envs, dice)
        stepped = envs.step(actions)
        assert all(data_equivalence(each.step(actions), stepped, exact=True) for each in copies)


def test_a_step_leaves_the_arrays_of_the_last_alone() -> None:
    envs = native(HERO, 4)
    seen, _ = envs.reset(seed=0)
    before = seen.copy()
    assert (envs.step([1] * 4)[0] != before).any()
    assert (seen == before).all()


def test_the_largest_seeds_fit_in_gymnasiums_own_vector() -> None:
    infos = gymnasium.make_vec(HERO, 2, "sync").reset(seed=2**63 + 5)[1]
    assert infos["seed"].tolist() == [2**63 + 5, 2**63 + 6]


def test_the_packages_example_runs() -> None:
    results = doctest.testmod(tricade)
    assert (results.failed, results.attempted) == (0, 4)
