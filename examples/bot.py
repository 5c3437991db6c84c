#!/usr/bin/env python3
"""Wins Matching Code's Skill mode through `tricade-cli --json`.

    python3 examples/bot.py                              with tricade-cli installed
    python3 examples/bot.py cargo run -qp tricade-cli --  from a checkout
"""

import json
import os
import subprocess
import sys
import tempfile
from typing import Any

POLES: int = 8


def play(game: "subprocess.Popen[str]") -> "dict[str, Any]":
    """Clicks each pole, and clicks it back if fewer balls are right than before."""

    def click(pole: int) -> "dict[str, Any]":
        print(pole, file=game.stdin, flush=True)
        answer: dict[str, Any] = json.loads(game.stdout.readline())
        print(f"pole {pole}: {' '.join(answer['balls'])} ({answer['right']} right)")
        return answer

    state: dict[str, Any] = json.loads(game.stdout.readline())
    for pole in range(1, POLES + 1):
        right_before: int = state["right"]
        state = click(pole)
        if state["right"] < right_before:
            state = click(pole)
        if state["status"] != "playing":
            break
    return state


def main() -> int:
    program: list[str] = sys.argv[1:] or ["tricade-cli"]
    # A data folder of its own keeps the bot out of your records.
    with tempfile.TemporaryDirectory() as home, subprocess.Popen(
        [*program, "matching", "--skill", "--poles", str(POLES), "--json"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env={**os.environ, "TRICADE_HOME": home},
    ) as game:
        state: dict[str, Any] = play(game)
    print(f"{state['status']} in {state['clicks']} clicks, on seed {state['seed']}")
    return 0 if state["status"] == "won" else 1


if __name__ == "__main__":
    sys.exit(main())
