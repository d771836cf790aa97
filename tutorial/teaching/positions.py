"""A step's cards: dealt to fit a task, or moved by hand in the editor."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from random import Random

from cangkul import Game, GameError, Record, Rules
from cangkul.cards import JOKER
from tutorial.actions import forms
from tutorial.actions.audience import Audience
from tutorial.actions.bots import CAST
from tutorial.activities.editing import edits
from tutorial.activities.editing.editor import Editor
from tutorial.lessons.making import make_drill
from tutorial.lessons.search import first_tricks
from tutorial.lessons.steps import game_at, learner, position_of
from tutorial.lessons.tasks import TASKS
from tutorial.screen import blocks
from tutorial.screen.screen import Screen
from tutorial.words.language import _

PLAYERS = CAST[:3]
SHAPES = (
    (3, 3, 3, 5),
    (3, 3, 3, 0),
    (2, 2, 2, 0),
    (2, 2, 2, 2),
    (1, 2, 2, 1),
)  # Each hand's size, and the stock's.
MOST_TRIED = 600  # Positions of each shape.


@lru_cache(maxsize=256)
def fits(position: str, task: str) -> bool:
    """Whether that drill can be set here, solved and failed."""
    try:
        return TASKS[task].can_be_failed(make_drill(task, game_at(position)))
    except ValueError:
        return False


def _positions(rules: Rules, rng: Random) -> Iterator[Game]:
    """With a stock or without one; then smaller ones, for the tasks that end a game; and last a whole deal."""
    cards, turned = list(rules.pack.cards.values()), rules.opening == "turned"
    for *sizes, stock in [*rng.sample(SHAPES[:2], 2), *SHAPES[2:]]:
        spare = iter(cards)
        hands = {name: [*islice(spare, size)] for name, size in zip(PLAYERS, sizes, strict=True)}
        with suppress(GameError):  # Some rules need a stock.
            model = Game(hands, [*islice(spare, stock + turned)], game=rules)
            yield from islice(first_tricks(model, rules, rng), MOST_TRIED)
    yield Game.deal(rules, PLAYERS[: rules.max_players_dealt], rng.randrange(10**6), lead=PLAYERS[1])


def dealt_for(task: str, rules: Rules, rng: Random) -> str:
    """Empty if no such position can be found. Where her town has a joker, one that shows it comes first."""
    found = ""
    for game in _positions(rules, rng):
        if not TASKS[task].fault(game):
            shows_the_joker = rules.joker == "none" or JOKER in (*game.hands[learner(game)], *game.trick)
            if (shows_the_joker or not found) and fits(position_of(game), task):
                found = position_of(game)
                if shows_the_joker:
                    break
    return found


def under_rules(position: str, rules: Rules) -> str:
    """Return the position with its cards where they are, and its moves for as long as they are legal.

    One that cannot exist under these rules, as with another pack, is returned as it is.
    """
    record = Record.parse(position)
    if rules.pack.ranks == record.start.rules.pack.ranks:
        with suppress(GameError):
            return position_of(edits.with_rules(record, rules).game())
    return position


class PositionEditor(Editor):
    """The editor's table, with nothing else of its page."""

    @property
    def position(self) -> str:
        return position_of(self.record.game())

    def on_playing(self, _rest: str) -> None:
        self.on_goto(str(len(self.record.entries)))

    def on_back(self, _rest: str) -> None:
        """Here the last move is the position, so Back takes it away."""
        self.ply = max(len(self.record.entries) - 1, 0)
        self.record = replace(self.record, entries=self.record.entries[: self.ply])

    def screen(self, audience: Audience) -> Screen:
        whole, (rules, players, *_rest) = super().screen(audience), self.record.start
        screen = Screen(boards=whole.boards, lines=whole.lines, controls=whole.controls, steps=whole.steps)
        screen.tools = [
            tool._replace(label=_("Take a move back")) for tool in whole.tools if tool.action == "back"
        ]
        screen.say("why", _("The pupil plays as {name}.", name=players[0]))
        names = [field for field in self.naming()["fields"] if field["name"] != "title"]
        count = forms.count_field("players", _("Players"), len(players), 2, rules.max_players)
        screen.below = [blocks.fields(count, *names)]
        return screen

    @property
    def _is_untouched(self) -> bool:
        return False  # So a change of players deals nothing again.
