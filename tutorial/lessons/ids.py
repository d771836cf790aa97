"""Makes the ids under which browsers keep stars and places.

A default id must never change: see docs/formats.md.
"""

import hashlib
import re

from cangkul import Game
from cangkul.cards import spell
from cangkul.notation import fold

from .lesson import END
from .steps import Drill, Show, Step, game_at

HASH_DIGITS = 8


def default_id(kind: str, *facts: str) -> str:
    """Return an id made of `kind` and a short hash of the facts."""
    return f"{kind}-{hashlib.sha256(fold(' / '.join(facts)).encode()).hexdigest()[:HASH_DIGITS]}"


def fingerprint(game: Game) -> str:
    """Return a position as text, without the players' names, since those are only wording."""
    rules, players, hands, stock, lead = game.start
    options = [f"{name}={value}" for name, value in sorted(rules.options.items())]
    moves = ", ".join(map(str, game.moves))
    return " | ".join(
        [rules.game, *options, *map(spell, hands), spell(stock), str(players.index(lead)), moves]
    )


def step_id(given: object, default: str) -> str:
    """Return the id that the author gave, or else the default.

    Raise `ValueError` unless a given id is plain, since it goes into web addresses.
    """
    if given is None:
        return default
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,60}", str(given)) or given == END:
        raise ValueError(
            f'the id {given!r} will not do. Use plain letters, digits and hyphens, and not "{END}"'
        )
    return str(given)


def content_id(step: Step) -> str:
    """Return the id that a step has unless its author gives it one.

    The id depends on no wording, except a question's right answers.
    """
    if isinstance(step, Drill):
        return default_id(step.task, fingerprint(game_at(step.position)))
    if isinstance(step, Show):
        positions = [fingerprint(game_at(position)) for position in step.positions]
        return default_id("show", *positions, *(spell(cards) for _label, cards in step.spread()))
    position = [fingerprint(game_at(step.position))] if step.position else []
    return default_id("question", *sorted(map(fold, step.right)), *position)


def id_with_text(step: Step) -> str:
    """Return an id that also depends on the step's text, for a step whose default id an earlier step has."""
    return default_id(step.id, step.text)


def id_from_title(title: str) -> str:
    return default_id("lesson", title)
