"""`cangkul replay` prints a record's story in words, or its last position as JSON."""

import json
from argparse import Namespace
from collections.abc import Iterable, Iterator
from textwrap import indent

from cangkul import Game, Record
from cangkul.record import Entry
from tutorial.words.language import _, ngettext
from tutorial.words.names import card_names
from tutorial.words.narration import tell
from tutorial.words.rules import rules_name
from tutorial.words.variations import variation_heading

from .records import print_reports, without_control_characters


def run(arguments: Namespace) -> int:
    def report(path: str, record: Record) -> str:
        if arguments.json:
            return json.dumps(position(record.game()))
        return without_control_characters("\n".join(filter(None, story(record, path)))) + "\n"

    return print_reports(arguments.files, arguments.json, report)


def position(game: Game) -> dict[str, object]:
    """Return the position as the object that `--json` prints."""

    def codes(moves: Iterable[object]) -> list[str]:
        return [str(move) for move in moves]

    return {
        "turn": game.turn,
        "legal": codes(game.legal_moves()),
        "hands": {name: codes(hand) for name, hand in game.hands.items()},
        "stock": codes(game.stock),
        "trick": codes(game.trick),
        "out": list(game.out),
        "winner": game.winner,
        "loser": game.loser,
    }


def story(record: Record, path: str) -> Iterator[str]:
    """Yield the lines that tell a record's game, with its notes. A missing note gives an empty line."""
    game = record.game(0)
    yield f"{record.title or path} ({rules_name(game.rules)})"
    yield from _holdings(game)
    if game.events():  # A card has been turned.
        yield " ".join(filter(None, tell(game)))
    yield from _moves(game, record.entries, record.begin)
    yield _note(record.closing)
    if record.entries:
        yield from _holdings(game)
    if game.turn:
        yield _("It is {name}'s turn.", name=game.turn)


def _moves(game: Game, entries: tuple[Entry, ...], begin: int = 0) -> Iterator[str]:
    """Play these entries in `game`, and yield the lines that tell them. A variation is set in behind a bar."""
    for entry in entries:
        before = game.copy() if entry.variations else game
        yield _note(entry.intro)
        game.play(entry.move)
        yield f"{game.ply:>3}{entry.mark or '.'} " + " ".join(filter(None, tell(game)))
        yield _note(entry.note)
        for variation in entry.variations:
            yield "     " + variation_heading(entry, variation)
            told = "\n".join(filter(None, _moves(before.copy(), variation)))
            yield indent(told, "     | ")
        if game.ply == begin:
            yield _("The learner sits down here.")


def _note(text: str) -> str:
    return "\n".join(f"     # {line}" for line in text.splitlines())


def _holdings(game: Game) -> Iterator[str]:
    for name, hand in game.hands.items():
        if hand:
            yield _("{name} holds the {cards}.", name=name, cards=card_names(hand))
    yield ngettext("The stock has {count} card.", "The stock has {count} cards.", len(game.stock))
