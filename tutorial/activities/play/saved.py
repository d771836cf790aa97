"""What a record from free play says besides the hand: who sat at the table, and the match so far.

It goes into the comments of the record's header, so the file is still a record to any reader.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from cangkul import Game

_LINE = re.compile(r"^free play (people|level|coach|seed|ladder|hand [0-9]+): (.*)$", re.MULTILINE)


@dataclass
class SavedMatch:
    settings: Mapping[str, object] = field(default_factory=dict)  # People, level and coach.
    seed: str | None = None  # Of the match, if this hand is part of one.
    earlier: Sequence[Sequence[str]] = ()  # The moves of each of the match's finished hands.
    ladder: str = ""  # The rung and the seed, if this is a game of the ladder.

    @staticmethod
    def read(remarks: str) -> "SavedMatch":
        values: dict[str, str] = dict(_LINE.findall(remarks))
        settings: dict[str, object] = {
            key: values[key] for key in ("people", "level", "coach") if key in values
        }
        earlier = [moves.split(", ") for key, moves in values.items() if key.startswith("hand")]
        return SavedMatch(settings, values.get("seed"), earlier, values.get("ladder", ""))

    def added_to(self, remarks: str) -> str:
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
