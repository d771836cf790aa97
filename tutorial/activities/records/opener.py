"""Opens what a teacher has handed out: a link, a deal code or a record."""

from contextlib import suppress

from cangkul import GameError, Record
from tutorial.actions import forms
from tutorial.actions.activity import Activity, BadActionError
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome
from tutorial.activities import handout
from tutorial.course.script import Script
from tutorial.course.sharing import FIRST_SEAT, WATCH, Shared, modes, read_anything, unpack_link
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .annotated import AnnotatedHand
from .walkthrough import Walkthrough


class Opener(forms.Form):
    opens_links = True

    def __init__(self) -> None:
        self.typed = ""
        self.shared: Shared | None = None
        self.inner: Activity | None = None

    def actions(self) -> list[str]:
        if self.shared and self.inner:
            return [f"load {self.shared.record}", f"set mode {self.shared.mode}", *self.inner.actions()]
        return [f"set typed {self.typed}"] if self.typed else []

    @property
    def in_play(self) -> bool:
        return self.inner is not None

    def would_discard(self, action: str) -> bool:
        if action.startswith("open "):
            with suppress(GameError):
                return unpack_link(action.removeprefix("open ")) != self.shared
        if self.inner and self.inner.in_play:
            return action == "close" or action.startswith("set mode") or self.inner.would_discard(action)
        return action == "close"

    def _show(self, shared: Shared) -> None:
        script, self.shared = Script(shared.record), shared
        if shared.mode == WATCH:
            self.inner = Walkthrough(script)
        else:
            self.inner = AnnotatedHand(script, shared.record.start.players[int(shared.mode)])

    def on_open(self, fragment: str) -> None:
        shared = unpack_link(fragment)
        if shared != self.shared:  # The same link again leads to where the learner was.
            self._show(shared)

    def on_load(self, text: str) -> None:
        shared = read_anything(text or self.typed)
        self._show(
            shared if shared.record.entries or shared.mode != WATCH else shared._replace(mode=FIRST_SEAT)
        )

    def on_close(self, _rest: str) -> None:
        self.shared = self.inner = None

    def on_set(self, rest: str) -> None:
        field, _space, value = rest.partition(" ")
        if field == "typed":
            self.typed = value
        elif field == "file":
            self.typed = forms.uploaded(value)
            Record.parse(self.typed)  # A file is a record, even if it has only one line.
            self.on_load("")
        elif field == "mode" and self.shared and value in modes(self.shared.record):
            self._show(self.shared._replace(mode=value))
        else:
            raise BadActionError(rest)

    def delegate(self, action: str) -> Outcome | None:
        if not self.inner:
            raise BadActionError(action)
        return self.inner.act(action)

    def screen(self, audience: Audience) -> Screen:
        if self.shared and self.inner:
            screen, record = self.inner.screen(audience), self.shared.record
            seats = {
                str(seat): _("Play as {name}", name=name) for seat, name in enumerate(record.start.players)
            }
            mode = blocks.select(
                "mode", _("How to open it"), self.shared.mode, {WATCH: _("Step through it")} | seats
            )
            screen.topic += f" {self.shared.mode}"
            screen.below = [
                blocks.fields(mode),
                blocks.buttons(Control("close", _("Open another")), handout.download(record)),
            ]
            screen.say("bad", self.remark, first=True)
        else:
            screen = Screen(_("Open a game"))
            screen.say("bad", self.remark)
            screen.say("ask", _("Type a deal code, or paste a link or a record."))
            typed = blocks.field("typed", _("Deal code, link or record"), self.typed, "lines")
            typed["rows"] = 3
            screen.beside = [
                blocks.fields(typed),
                blocks.buttons(Control("load", _("Open"), primary=True)),
                blocks.fields(blocks.field("file", _("Open a record from a file"), kind="file")),
            ]
        screen.opens = "open"
        return screen
