"""This module saves what a record from free play needs besides the game: who was playing, and the match so far.

That goes into the comments of the record's header, so the file is still a record to any reader.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cangkul import Game

_LINE = re.compile(r"^free play (people|level|coach|seed|ladder|hand [0-9]+): (.*)$", re.MULTILINE)


@dataclass
class SavedMatch:
    """This holds what is needed, besides its record, to carry on with a game of free play."""

    # These are the form's "people", "level" and "coach".
    settings: Mapping[str, object] = field(default_factory=dict)
    seed: str | None = None  # This is the match's seed, if the game is part of a match.
    earlier: Sequence[Sequence[str]] = ()  # These are the moves of each of the match's finished games.
    ladder: str = ""  # This is the rung and the seed, if the game is on the ladder.

    @staticmethod
    def read(remarks: str) -> "SavedMatch":
        """Return what is saved in the comments of a record's header."""
        values: dict[str, str] = dict(_LINE.findall(remarks))
        settings: dict[str, object] = {
            key: values[key] for key in ("people", "level", "coach") if key in values
        }
        earlier = [moves.split(", ") for key, moves in values.items() if key.startswith("hand")]
        return SavedMatch(settings, values.get("seed"), earlier, values.get("ladder", ""))

    def added_to(self, remarks: str) -> str:
        """Return a record's header comments with these values added, in place of any that were saved before."""
        values = dict(self.settings)
        if self.seed is not None:
            values["seed"] = self.seed
        if self.ladder:
            values["ladder"] = self.ladder
        for count, moves in enumerate(self.earlier, 1):
            values[f"hand {count}"] = ", ".join(moves)
        others = [line for line in remarks.splitlines() if not _LINE.fullmatch(line)]
        return "\n".join([*others, *(f"free play {key}: {value}" for key, value in values.items())])


def moves_of(game: Game) -> list[str]:
    return [str(move) for move in game.moves]
