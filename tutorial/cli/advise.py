"""`cangkul advise`: the coach's opinion of the position after each record's last move."""

import json
from argparse import Namespace

from cangkul import GameError, Record
from cangkul.strategy import advise
from tutorial.activities.play.coaching import verdict
from tutorial.hosts.errors import CommandError
from tutorial.screen.screen import Screen
from tutorial.words.language import _
from tutorial.words.refusals import describe

from .records import for_each, plain


def run(arguments: Namespace) -> int:
    def report(path: str, record: Record) -> str:
        game = record.game()
        try:
            advice = advise(game.view(game.turn), arguments.samples)
        except GameError as error:
            raise CommandError(f"{path}: {describe(error)}") from None
        if arguments.json:
            moves = [
                {
                    "move": str(move),
                    "win": round(advice.win(move), 4),
                    "margin": round(advice.margin(move), 4),
                }
                for move in advice.moves
            ]
            return json.dumps({"best": str(advice.best), "moves": moves})
        screen = Screen()
        verdict(screen, game, advice)
        rows = [f"  {move:<20} {chance}" for move, chance in screen.beside[0]["rows"]]
        heading = f"{path}: " + _("It is {name}'s turn.", name=game.turn)
        return plain("\n".join([heading, *(line.text for line in screen.lines), *rows]))

    return for_each(arguments.files, arguments.json, report)
