"""Runs one pupil's bot, in a process of its own. Each view comes pickled, and each reply goes as a line of JSON."""

import json
import os
import pickle
import runpy
import sys
from random import Random

from cangkul.strategy import Bot

NAME = "my_bot"


def load(file: str) -> Bot:
    bot: Bot | None = runpy.run_path(file).get(NAME)
    if not callable(bot):
        raise LookupError(f"its file has no function called {NAME}")
    return bot


def main(file: str) -> None:
    views, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", buffering=1)
    nothing = os.open(os.devnull, os.O_RDWR)
    os.dup2(nothing, 0)  # So that its own print and input cannot get in the way.
    os.dup2(nothing, 1)
    rng = Random(0)
    try:
        bot = load(file)
        print(json.dumps(["ready", ""]), file=replies)
        while True:
            print(json.dumps(["move", str(bot(pickle.load(views), rng))[:200]]), file=replies)
    except BaseException as error:
        print(json.dumps(["error", f"{type(error).__name__}: {error}"[:500]]), file=replies)


if __name__ == "__main__":
    main(sys.argv[1])
