"""How often one seat wins against three random players, and how long a hint takes. Give names to run only those."""

import statistics
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from cangkul import Move, View
from cangkul.strategy import Bot, advise, simulate
from cangkul.strategy.coach import DEFAULT_SAMPLES

ROOT, RELEASE = Path(__file__).parent.parent, "a8f2b03"
HANDS = 1200  # Enough for a 95% interval within 3 points.


def following(samples: int, view: View, _rng: Random) -> Move:
    return advise(view, samples).best


PLAYERS: dict[str, Bot | str] = {
    "coach-bot": "coach",
    "default": partial(following, DEFAULT_SAMPLES),
}


HINTS = """
import time
from cangkul import Game
from cangkul.strategy import advise
start = time.process_time()
for seed in range(4):
    advise(Game.deal(seed=seed))
print((time.process_time() - start) / 4)
"""


def hint_seconds(source: Path) -> float:
    """Return the time of a default hint for an opening lead, with the engine that is in a folder."""
    return float(subprocess.check_output([sys.executable, "-c", HINTS], cwd=source))


def compare_hints() -> None:
    """Time a hint with this engine and with that of the last release, in alternating rounds."""
    with TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE, "cangkul"], cwd=ROOT)
        ZipFile(BytesIO(archive)).extractall(folder)
        rounds = [(hint_seconds(ROOT), hint_seconds(Path(folder))) for _ in range(5)]
    now, then = map(statistics.median, zip(*rounds, strict=True))
    print(f"A default hint for the opening lead: {now:.2f} s, and {then:.2f} s in {RELEASE}", flush=True)


if __name__ == "__main__":
    compare_hints()
    with ProcessPoolExecutor() as pool:
        for name in sys.argv[1:] or PLAYERS:
            results = simulate([PLAYERS[name], "random", "random", "random"], HANDS, executor=pool)
            print(f"{name:10} {results.by_bot[0]}", flush=True)
