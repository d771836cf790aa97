"""This module counts a learner's good choices in a reviewed game, so that the map can show her improving."""

import hashlib

from cangkul import Record
from tutorial.actions.coaching import cost
from tutorial.screen.protocol import Reviewed

from .local_game import LocalGame
from .review import Review

KEY_DIGITS = 12


def good_choices(table: LocalGame, review: Review) -> Reviewed | None:
    """Return how many of the choices that she made unaided had no cost, once the coach has judged them all.

    Return None if she made no such choice, or if several people shared the screen, since any of them may be
    the device's learner. The key depends on the deal alone, so a deal that is played again does not count twice.
    """
    game, advice = table.game, table.advice_cache
    plies = [ply for ply in review.decisions if ply not in table.aided]
    if not (table.alone and plies and all(map(advice.ready, review.decisions))):
        return None
    return Reviewed(
        key=hashlib.sha256(str(Record(game.start)).encode()).hexdigest()[:KEY_DIGITS],
        good=sum(not cost(advice.by_ply[ply], game.moves[ply]) for ply in plies),
        total=len(plies),
    )
