"""Runs one pupil's bot in a process of its own.

Each view arrives pickled on standard input, and each reply goes to standard output as a line of JSON.
"""

import json
import os
import pickle
import runpy
import sys
from random import Random

from cangkul.strategy import Bot
from cangkul.strategy.faults import error_words, line_at_fault

__tracebackhide__ = True  # A bot's failure is never blamed on a line of this module.

BOT_FUNCTION_NAME = "my_bot"


def load(file: str) -> Bot:
    bot: Bot | None = runpy.run_path(file).get(BOT_FUNCTION_NAME)
    if not callable(bot):
        raise LookupError(f"its file has no function called {BOT_FUNCTION_NAME}")
    return bot


def main(file: str) -> None:
    views, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w", buffering=1)
    null_device = os.open(os.devnull, os.O_RDWR)
    # The bot's own `print` and `input` must not disturb the views and the replies.
    os.dup2(null_device, 0)
    os.dup2(null_device, 1)
    rng, bot = Random(0), None
    try:
        bot = load(file)
        print(json.dumps(["ready", ""]), file=replies)
        while True:
            move = bot(pickle.load(views), rng)
            print(json.dumps(["move", str(move)[:200]]), file=replies)
    except BaseException as error:
        line = f"\n{line_at_fault(error) or ''}".rstrip() if bot else ""
        print(json.dumps(["error", f"{error_words(error)}{line}"[:500]]), file=replies)


if __name__ == "__main__":
    main(sys.argv[1])
