"""Makes the position of a step in the builder, by dealing cards to fit a task or by moving them in the editor."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import chain, islice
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
from tutorial.lessons.steps import game_at, learner, position_from, position_of
from tutorial.lessons.tasks import TASKS
from tutorial.screen import blocks
from tutorial.screen.screen import Screen
from tutorial.words.language import _

PLAYERS = CAST[:3]
# A shape gives the number of cards in each of the three hands, and then in the stock.
SHAPES = ((3, 3, 3, 5), (3, 3, 3, 0), (2, 2, 2, 0), (2, 2, 2, 2), (1, 2, 2, 1))
MOST_POSITIONS_PER_SHAPE = 600


@lru_cache(maxsize=256)
def fits(position: str, task: str) -> bool:
    """Return whether a drill of this task can be set in this position, and can be both solved and failed."""
    try:
        return TASKS[task].can_be_failed(make_drill(task, game_at(position)))
    except ValueError:
        return False


def _candidate_positions(rules: Rules, rng: Random) -> Iterator[Game]:
    """Yield random positions to try for a task.

    The first have three cards in each hand, with a stock or without one. Smaller ones follow, for the tasks
    that end a game. The last is a whole deal.
    """
    cards, has_turned_card = list(rules.pack.cards.values()), rules.opening == "turned"
    for *sizes, stock_size in [*rng.sample(SHAPES[:2], 2), *SHAPES[2:]]:
        undealt = iter(cards)
        hands = {name: [*islice(undealt, size)] for name, size in zip(PLAYERS, sizes, strict=True)}
        with suppress(GameError):  # Some rules need a stock.
            model = Game(hands, [*islice(undealt, stock_size + has_turned_card)], game=rules)
            yield from islice(first_tricks(model, rules, rng), MOST_POSITIONS_PER_SHAPE)
    yield Game.deal(rules, PLAYERS[: rules.max_players_dealt], rng.randrange(10**6), lead=PLAYERS[1])


def dealt_for(task: str, rules: Rules, rng: Random) -> str:
    """Search for a random position that fits a task, and return it, or "" if none is found.

    Where the rules have a joker, a position that shows the joker is preferred.
    """
    found = ""
    for game in chain(TASKS[task].ready_made(rules, rng), _candidate_positions(rules, rng)):
        if not TASKS[task].fault(game):
            shows_the_joker = rules.joker == "none" or JOKER in (*game.hands[learner(game)], *game.trick)
            if (shows_the_joker or not found) and fits(position_of(game), task):
                found = position_of(game)
                if shows_the_joker:
                    break
    return found


def under_rules(position: str, rules: Rules) -> str:
    """Return a position under other rules, with its cards where they are and its moves while they stay legal.

    A position that cannot exist under these rules, as with another pack, is returned as it is.
    """
    record = Record.parse(position)
    if rules.pack.ranks == record.start.rules.pack.ranks:
        with suppress(GameError):
            return position_from(edits.with_rules(record, rules))
    return position


class PositionEditor(Editor):
    """The editor of records, cut down to its cards and its players, for arranging one step's position."""

    @property
    def position(self) -> str:
        return position_from(self.record)

    def on_playing(self, _rest: str) -> None:
        """Stop arranging the cards, and go to the position after the last move."""
        self.on_goto(str(len(self.record.entries)))

    def on_back(self, _rest: str) -> None:
        """Delete the last move.

        A step's position is the one after its last move, so Back cannot merely look back.
        """
        self.ply = max(len(self.record.entries) - 1, 0)
        self.record = replace(self.record, entries=self.record.entries[: self.ply])

    def screen(self, audience: Audience) -> Screen:
        whole = super().screen(audience)
        rules, players, *_rest = self.record.start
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
        return False  # A change in the number of players must not deal the step's cards again.
