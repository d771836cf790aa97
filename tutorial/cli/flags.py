"""Defines the subcommands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from cangkul import __version__
from cangkul.rules import GAMES, OPTIONS
from cangkul.strategy.coach import DEFAULT_SAMPLES, STRONGEST_SAMPLES
from cangkul.strategy.simulation import BOTS
from tutorial.words.language import languages


def _between(least: int, most: int) -> Callable[[str], int]:
    """Return an argparse type that accepts a whole number from `least` to `most`."""

    def whole_number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}, not {text!r}")
        return int(text)

    return whole_number


def parser() -> ArgumentParser:
    main_parser = ArgumentParser(
        prog="cangkul", description="Learn the card game Cangkul, and its relatives."
    )
    main_parser.add_argument("--version", action="version", version=__version__)
    commands = main_parser.add_subparsers(dest="command", required=True)

    def command(name: str, summary: str) -> ArgumentParser:
        sub = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        sub.add_argument(
            "--lang",
            type=lambda code: code.replace("_", "-"),
            choices=languages(),
            default="en",
            help="the language of what it writes",
        )
        return sub

    serve = command("serve", "serve the course as a web app")
    teach = command("teach", "serve the course, and a live class with phones")
    lab = command("lab", "open a writable copy of the course in JupyterLab")
    for sub in (serve, teach, lab):
        sub.add_argument("--port", type=_between(0, 65535), help="the port to listen on")
        sub.add_argument("--no-browser", action="store_true", help="do not open a browser")
    for sub, default_warm in [(serve, "2, or 30 for a room"), (teach, "0")]:
        sub.add_argument(
            "--host", default="127.0.0.1", help="0.0.0.0 serves a whole room (default: this computer only)"
        )
        sub.add_argument("--prefix", default="/", help="the path under which a proxy serves the course")
        sub.add_argument(
            "--max-learners",
            type=_between(1, 10_000),
            default=60,
            metavar="N",
            help="pages of the course that are open at once (default: 60)",
        )
        sub.add_argument(
            "--warm", type=_between(0, 200), metavar="N", help=f"kernels kept ready (default: {default_warm})"
        )
    teach.add_argument(
        "--data", type=Path, metavar="FILE", help="where classes are kept (default: in your data folder)"
    )
    lab.add_argument("folder", nargs="?", type=Path, help="where the copy is kept (default: cangkul-course)")

    publish = command("publish", "write the course as a static site, or as one file")
    publish.add_argument("folder", nargs="?", type=Path, metavar="DIR", help="where to write the site")
    publish.add_argument("--single-file", type=Path, metavar="FILE.html", help="write the course as one file")
    publish.add_argument(
        "--lesson", metavar="X", help="publish only this: a lesson file, or one of ours, such as digging"
    )
    publish.add_argument(
        "--scorm", type=Path, metavar="FILE.zip", help="with --lesson: write a SCORM 1.2 package"
    )
    publish.add_argument(
        "--records", type=Path, nargs="+", default=[], metavar="FILE", help="add your own games"
    )
    for sub in (serve, teach, publish):
        course_source = sub.add_mutually_exclusive_group()
        course_source.add_argument(
            "--notebooks", type=Path, metavar="DIR", help="use your own copy of our notebooks"
        )
        course_source.add_argument(
            "--course", type=Path, metavar="DIR", help="use this folder as the whole course"
        )
    publish.add_argument("--lab", action="store_true", help="add the notebooks, to run in the browser")
    publish.add_argument("--runtime", type=Path, metavar="DIR", help="a copy of Pyodide on disk")
    publish.add_argument("--url", help="the site's public address, for link previews and search engines")

    replay = command("replay", "tell each record's story")
    advise = command("advise", "rate each legal move after a record's last one")
    for sub in (replay, advise):
        sub.add_argument("files", nargs="+", metavar="FILE")
        sub.add_argument("--json", action="store_true", help="print one line of JSON for each file")
    samples_help = f"deals tried for each move (default: {DEFAULT_SAMPLES}; strongest: {STRONGEST_SAMPLES})"
    advise.add_argument(
        "--samples", type=_between(1, 100_000), default=DEFAULT_SAMPLES, metavar="N", help=samples_help
    )

    simulate = command("simulate", "play many hands between bots")
    simulate.add_argument("bots", nargs="*", metavar="BOT", help=f"one for each seat: {', '.join(BOTS)}")
    simulate.add_argument("--hands", type=_between(1, 10**12), default=1000, metavar="N")
    simulate.add_argument("--seed", default="0")
    simulate.add_argument("--game", choices=GAMES, default="cangkul")
    for option in OPTIONS.values():
        if option.default is False:
            simulate.add_argument(f"--{option.key}", action="store_const", const="yes", help="a house rule")
        else:
            option_help = f"a house rule (default: {option.default})"
            simulate.add_argument(f"--{option.key}", choices=option.words, help=option_help)
    simulate.add_argument(
        "--jobs", type=_between(1, 1024), default=1, metavar="N", help="how many cores to use"
    )
    simulate.add_argument(
        "--max-moves", type=_between(1, 10**6), default=2000, metavar="N", help="stop a hand here"
    )
    simulate.add_argument("--csv", type=Path, metavar="FILE", help="write the results, a line for each bot")
    simulate.add_argument("--rows", action="store_true", help="with --csv: a line for each hand instead")
    simulate.add_argument("--plot", type=Path, metavar="FILE", help="draw the results, as .png, .svg or .pdf")
    return main_parser
