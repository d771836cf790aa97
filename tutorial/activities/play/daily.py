"""This is "Today's deal". Everyone gets the same cards, and opponents who answer the same play in the same way."""

from datetime import date

from cangkul import Game
from cangkul.events import Trick, players_of
from cangkul.strategy import thumb_bot
from tutorial.actions.activity import Activity, BadActionError, require
from tutorial.actions.audience import Audience
from tutorial.actions.bots import CAST, YOU
from tutorial.screen.protocol import Dated
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import _, direction, in_own_digits, left_to_right, ngettext
from tutorial.words.names import card_count

from .local_game import LocalGame

PLAYERS = list(CAST[:4])


class Daily(Activity):
    """This activity plays one day's deal. The page says which day it is, by the learner's own calendar."""

    def __init__(self) -> None:
        self.day = ""
        self.table: LocalGame | None = None

    def actions(self) -> list[str]:
        return [f"day {self.day}", *self.table.actions()] if self.table else []

    def on_day(self, text: str) -> None:
        """Deal the cards of the day whose ISO date is `text`, unless that day's game is already on the table."""
        try:
            day = date.fromisoformat(text).isoformat()
        except ValueError:
            raise BadActionError(text) from None
        if day != self.day:
            game = Game.deal(players=PLAYERS, seed=f"day {day}")
            self.day, self.table = day, LocalGame(game, [YOU], thumb_bot, samples=0)
            self.table.detail = "brief"

    def delegate(self, action: str) -> None:
        if not self.table:
            raise BadActionError(action)
        require(action not in ("hint", "undo"))  # Results are compared, so nobody gets help.
        self.table.act(action)

    def screen(self, audience: Audience) -> Screen:
        screen = self.table.screen(audience) if self.table else Screen()
        screen.title, screen.counter, screen.presentable = _("Today's deal"), _shown_date(self.day), False
        screen.topic += self.day
        today = Control("day", _("Deal today's cards"), primary=True, effect="send-date", text=self.day)
        screen.tools = [tool for tool in screen.tools if tool.action not in ("hint", "undo")]
        if not self.table:
            screen.say("main", _("Everyone gets the same cards today."))
            screen.say("why", _("You have one try, and no hints."))
            face_down_deal = Scene(Game.deal(players=PLAYERS, seed=0), shown=[], you=YOU, asking=True)
            screen.boards = [face_down_deal]
            screen.controls = [today]
            return screen
        screen.dated = Dated(
            day=self.day, title=_("Another day's deal"), note=_("These are not today's cards.")
        )
        if self.table.game.is_over:
            result_line = result(self.day, self.table.game)
            screen.lines = [paragraph for paragraph in screen.lines if paragraph.tone != "why"]
            screen.say("note", result_line)
            screen.say("past", _("There is a new deal every day."))
            screen.controls = [Control("copy", _("Copy my result"), effect="copy", text=result_line), today]
        else:
            screen.tools.append(today._replace(primary=False))
        return screen


def _shown_date(day: str) -> str:
    """Return an ISO date in the language's own digits, kept in its order within right-to-left text."""
    return left_to_right(in_own_digits(day)) if day and direction() == "rtl" else in_own_digits(day)


def result(day: str, game: Game) -> str:
    """Return a finished game's result as one line to share, which gives no card away.

    A sign for each trick says whether the learner played, dug or passed.
    """
    tricks = Trick.every(game.events())
    signs = ""
    for trick in tricks:
        if YOU in trick.passed:
            signs += "×"
        elif YOU in players_of(trick.events, "dug"):
            signs += "▼"
        elif YOU in trick.plays:
            signs += "●"
    if game.has_won(YOU):
        words = ngettext("I won in {count} trick!", "I won in {count} tricks!", len(tricks))
    else:
        words = _("I had {cards} left.", cards=card_count(game.cards_left(YOU)))
    return " ".join([_("Cangkul"), f"{_shown_date(day)}:", words, signs])
