"""Plays a league between the bots in a folder.

It runs the bots' code on this computer. Each has a process of its own, but a process is not a sandbox.
"""

import json
import os
import pickle
import secrets
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from pathlib import Path
from random import Random
from typing import Any

from cangkul import View
from cangkul.strategy import Bot, tournament
from cangkul.strategy.standings import Standings

from .simulations import IN_A_BROWSER

__tracebackhide__ = True  # A bot's failure is never blamed on a line of this module.

SECONDS_TO_START = 20
TOTAL_TIME_FACTOR = 120  # Over the whole league, a bot may take this many times the limit for one move.
HANDS_PER_BOT = 600  # The default number of deals, against all the other bots together.
BUILT_IN_BOTS: dict[str, Bot | str] = {"(random)": "random", "(rule of thumb)": "thumb"}


class BotProcess:
    """A pupil's bot that runs in `bot_process.py`, and is asked for its moves through a pipe."""

    def __init__(self, file: Path, seconds: float) -> None:
        self.seconds, self.spent, self.reader = seconds, 0.0, ThreadPoolExecutor(1)
        self.process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("bot_process.py"), file.resolve()],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=file.parent,
        )

    def _exchange(self, message: bytes) -> bytes:
        assert self.process.stdin and self.process.stdout
        with suppress(OSError):  # If the process has ended, the reply that is read below says so.
            self.process.stdin.write(message)
            self.process.stdin.flush()
        return self.process.stdout.readline(4000)

    def ask(self, message: bytes, seconds: float) -> str:
        """Send a message, and return the text of the reply.

        Raise `TimeoutError` if no reply comes within `seconds`, or `RuntimeError` if the bot has failed.
        """
        try:
            line = self.reader.submit(self._exchange, message).result(seconds)
        except TimeoutError:
            self.process.kill()
            raise TimeoutError(f"it took more than {seconds:g} s") from None
        kind, text = json.loads(line) if line else ("error", "its process ended")
        if kind == "error":
            raise RuntimeError(text)
        return str(text)

    def __call__(self, view: View, _rng: Random) -> Any:
        """Return the bot's choice as text, which the simulation reads and checks."""
        start = time.monotonic()
        move = self.ask(pickle.dumps(view), self.seconds)
        self.spent += time.monotonic() - start
        if self.spent > TOTAL_TIME_FACTOR * self.seconds:
            raise TimeoutError(f"it took more than {TOTAL_TIME_FACTOR * self.seconds:g} s in all")
        return move

    def close(self) -> None:
        self.process.kill()
        self.reader.shutdown(wait=False)
        # Leaving this block closes the process's pipes, and waits for it to end.
        with suppress(OSError), self.process:
            pass


class Notice(str):
    """A message that a notebook shows without quotation marks."""

    def __repr__(self) -> str:
        return str(self)


def league(
    folder: str | os.PathLike[str],
    hands: int | None = None,
    seed: int | str | None = None,
    seconds: float = 1,
) -> Standings | Notice:
    """Play the bots in a folder against each other, and return their standings.

    Each file NAME.py has a function `my_bot`, which may take `seconds` for a move. Each pair plays `hands`
    deals. Unless a `seed` is given the deals are new each time, so that no bot can know them.
    """
    if IN_A_BROWSER:
        return Notice("A league needs your own computer. Open this notebook there, with `cangkul lab`.")
    files = sorted(path for path in Path(folder).glob("*.py") if not path.name.startswith("."))
    if not files:
        return Notice(
            f"There are no bots yet. Put each pupil's file, such as ani.py, in the folder “{folder}”."
        )
    bots, faults = dict(BUILT_IN_BOTS), {}
    with ExitStack() as stack:
        for file in files:
            bot = BotProcess(file, seconds)
            stack.callback(bot.close)
            try:
                bot.ask(b"", SECONDS_TO_START)
                bots[file.stem] = bot
            except (TimeoutError, RuntimeError, ValueError) as error:
                faults[file.stem] = f"The bot {file.stem} could not start. {error}"
        hands = max(8, HANDS_PER_BOT // (len(bots) - 1)) if hands is None else hands
        standings = tournament(bots, hands, secrets.token_hex(8) if seed is None else seed)
    return Standings(standings.shares, faults | standings.faults)
