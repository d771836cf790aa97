"""This is the page "Open", which opens a teacher's lesson or record, a link to either, or a deal code."""

from typing import Self

from cangkul import Record
from tutorial.actions import forms
from tutorial.actions.activity import Activity, BadActionError
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import GameOutline, Outcome, StepOutline
from tutorial.actions.question import Question
from tutorial.course.sharing import (
    is_lesson_file,
    is_lesson_link,
    lesson_in_file,
    pack_lesson,
    read_anything,
    unpack_link,
)
from tutorial.lessons.editions import HANDED_OUT
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .lessons.linked import LinkedLesson
from .records.opened_game import OpenedGame

# The stored actions that begin like this rebuild the `LinkedLesson`, whatever is being shown.
_LINKED_LESSON_PREFIXES = ("places ", "editions ", "lesson ")


class Opener(forms.Form):
    """The opener shows a game, or a lesson, or else the form in which either is opened."""

    opens_links = True
    steps_under = HANDED_OUT

    def __init__(self) -> None:
        self.typed = ""
        self.game: OpenedGame | None = None
        self.lessons = LinkedLesson()

    def _shown(self) -> Activity | None:
        """Return the open game or lesson, or None if the form is shown. This also gives them their outcomes."""
        self.lessons.outcomes = self.outcomes
        if self.game:
            self.game.outcomes = self.outcomes
        return self.game or (self.lessons if self.lessons.player else None)

    def actions(self) -> list[str]:
        if self.game:
            return [*self.lessons.actions(), *self.game.actions()]
        is_typing = self.typed and not self.lessons.player
        return [*self.lessons.actions(), *([f"set typed {self.typed}"] if is_typing else [])]

    @property
    def steps(self) -> list[StepOutline]:
        return (self.game or self.lessons).steps

    @property
    def game_outline(self) -> GameOutline | None:
        return self.game.game_outline if self.game else None

    @property
    def is_ready_to_hand_in(self) -> bool:
        return self.game is not None and self.game.is_ready_to_hand_in

    @property
    def in_play(self) -> bool:
        return self.game is not None  # A lesson needs no way back, since its place is kept.

    def would_discard(self, action: str) -> bool:
        if self.game and action.startswith("open "):
            return not self.game.is_opened_by(action.removeprefix("open "))
        return action == "close" or bool(self.game and self.game.would_discard(action))

    def keep_progress(self, left: Self) -> None:
        left.lessons.close()
        self.lessons = left.lessons

    def on_open(self, link: str) -> None:
        """Open a link. The same link again leads to where the learner was."""
        if is_lesson_link(link):
            self._open_lesson(link)
        elif not (self.game and self.game.is_opened_by(link)):
            self.lessons.close()
            self.game = OpenedGame(unpack_link(link))

    def _open_lesson(self, link: str) -> None:
        self.game, self.typed, self.lessons.outcomes = None, "", self.outcomes
        self.lessons.open_link(link)

    def on_load(self, text: str) -> None:
        """Open `text`, or what has been typed if `text` is empty. It may be a deal code, a link or a record."""
        if is_lesson_link(text or self.typed):
            self._open_lesson(text or self.typed)
        else:
            self.game = OpenedGame.ready_to_play(read_anything(text or self.typed))

    def on_close(self, _rest: str) -> None:
        self.game = None
        self.lessons.close()

    def on_set(self, rest: str) -> None:
        """Take "typed TEXT", or open "file BASE64". Any other field belongs to the open game or lesson."""
        field, _space, value = rest.partition(" ")
        if field == "typed":
            self.typed = value
        elif field != "file":
            self.delegate(f"set {rest}")
        elif is_lesson_file(content := forms.uploaded_bytes(value)):
            self._open_lesson(pack_lesson(lesson_in_file(content)))
        else:
            self.typed = forms.uploaded(value)
            Record.parse(self.typed)  # A file is a record, even if it has only one line.
            self.on_load("")

    def delegate(self, action: str) -> Outcome | None:
        target = self.lessons if action.startswith(_LINKED_LESSON_PREFIXES) else self._shown()
        if not target:
            raise BadActionError(action)
        return target.act(action)

    def question(self, audience: Audience) -> Question | None:
        shown = self._shown()
        return shown.question(audience) if shown else None

    def screen(self, audience: Audience) -> Screen:
        if shown := self._shown():
            screen = shown.screen(audience)
            downloads = [self.game.download()] if self.game else []
            screen.below.append(blocks.buttons(Control("close", _("Open another")), *downloads))
        else:
            screen = self._form()
        screen.say("bad", self.remark, first=True)
        screen.opens = "open"
        return screen

    def _form(self) -> Screen:
        screen = Screen(_("Open"))
        screen.say("ask", _("Type a deal code, or paste a link or a record."))
        typed = blocks.field("typed", _("Deal code, link or record"), self.typed, "lines")
        typed["rows"] = 3
        screen.beside = [
            blocks.fields(typed),
            blocks.buttons(Control("load", _("Open"), primary=True)),
            blocks.fields(blocks.field("file", _("Open a lesson or a record from a file"), kind="file")),
        ]
        return screen
