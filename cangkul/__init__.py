"""This package is one small engine for five card games: Cangkul and its relatives."""

from .cards import Card
from .errors import GameError, RecordError
from .events import Event, Trick
from .game import Game
from .match import Match
from .moves import Action, Move, Take
from .record import Record
from .referee import IllegalMoveError, Rule
from .rules import Rules
from .view import View

__version__ = "0.4.0"

__all__ = [
    "Action",
    "Card",
    "Event",
    "Game",
    "GameError",
    "IllegalMoveError",
    "Match",
    "Move",
    "Record",
    "RecordError",
    "Rule",
    "Rules",
    "Take",
    "Trick",
    "View",
]
