"""`cangkul advise` prints the coach's opinion of the position after each record's last move."""

import json
from argparse import Namespace

from cangkul import GameError, Record
from cangkul.strategy import advise
from tutorial.hosts.errors import CommandError
from tutorial.words.language import _
from tutorial.words.refusals import describe
from tutorial.words.verdict import verdict

from .records import print_reports, without_control_characters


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
        opinion = verdict(game, advice)
        rows = [f"  {move:<20} {chance}" for move, chance in opinion.chances]
        heading = f"{path}: " + _("It is {name}'s turn.", name=game.turn)
        return without_control_characters("\n".join([heading, opinion.choice, opinion.reason.text, *rows]))

    return print_reports(arguments.files, arguments.json, report)
