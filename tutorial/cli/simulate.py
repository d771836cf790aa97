"""`cangkul simulate` plays many hands between bots."""

import os
import sys
from argparse import Namespace
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from pathlib import Path

from cangkul import Rules
from cangkul.rules import OPTIONS
from tutorial.hosts.errors import CommandError
from tutorial.hosts.workers import exit_with_parent_process
from tutorial.laboratory import simulate

MOST_WORKERS_ON_WINDOWS = 61  # `ProcessPoolExecutor` refuses more there.


def _check_writable(path: Path) -> None:
    """Raise `CommandError` if a file cannot be written, so that this is not found after an hour's work."""
    if not path.parent.is_dir():
        raise CommandError(f"There is no folder {path.parent}.")
    if path.is_dir():
        raise CommandError(f"{path} is a folder. Give the name of a file.")
    if not os.access(path if path.exists() else path.parent, os.W_OK):
        raise CommandError(f"{path} cannot be written.")


def _pool(jobs: int) -> ProcessPoolExecutor:
    workers = min(jobs, MOST_WORKERS_ON_WINDOWS) if sys.platform == "win32" else jobs
    return ProcessPoolExecutor(workers, initializer=exit_with_parent_process)


def run(arguments: Namespace) -> int:
    if arguments.rows and not arguments.csv:
        raise CommandError("--rows needs --csv, to say where the rows go.")
    for path in filter(None, (arguments.csv, arguments.plot)):
        _check_writable(path)
    if arguments.plot and arguments.plot.suffix.lower() not in (".png", ".svg", ".pdf"):
        raise CommandError("The file after --plot must end in .png, .svg or .pdf.")
    flags = {name: word for name in OPTIONS if (word := getattr(arguments, name))}
    rules = Rules.of(arguments.game, **{name: OPTIONS[name].read(word) for name, word in flags.items()})
    with _pool(arguments.jobs) if arguments.jobs > 1 else nullcontext() as executor:
        report = simulate(
            arguments.bots or ["thumb", "random", "random", "random"],
            arguments.hands,
            arguments.seed,
            bar=sys.stderr.isatty(),
            game=rules,
            executor=executor,
            rows=arguments.rows,
            max_moves=arguments.max_moves,
        )
    print(report)
    if arguments.csv:
        report.to_csv(arguments.csv)
    if arguments.plot:
        report.plot().savefig(arguments.plot)
    return 0
