"""This module serves the three pages of a live class: a pupil's page, the board and the desk."""

from functools import partial
from urllib.parse import urlencode

from tutorial.export import frontend
from tutorial.hosts import pages
from tutorial.hosts.serve.assets import asset
from tutorial.hosts.serve.handlers import explain, lesson_address
from tutorial.screen.protocol import RoomSetup, Setup
from tutorial.words.language import _, direction, language, languages, use_language

from .access import BOARD_COOKIE, PUPIL_COOKIE, RoomHandler, socket_key

PUPIL_COOKIE_DAYS = 365  # How long a browser keeps the cookie by which a pupil is known.


def _words() -> dict[str, str]:
    """Return the front end's fixed words, with those that a live class adds or changes."""
    return frontend.words() | {
        "waiting": _("One moment…"),
        "lost": _("Connecting again…"),
        "unstored": _("That could not be saved, so it has not counted. The desk says why."),
        "tooFast": _("Too many taps at once. Wait a moment."),
        "tooLong": _("That is too long to send."),
        "crowded": _("Too many pages are open. Close the others, and reload this one."),
    }


class PageHandler(RoomHandler):
    """Sends the page for one role with its first view, and sets the cookie that admits it next time."""

    def get(self) -> None:
        secret, home = self.secret(), self.settings["base_url"]
        visitor = self.visitor(secret)
        self.set_header("Cache-Control", "no-store")
        if self.is_stranger(visitor) and self.settings["connections"].is_crowded:
            self.finish(explain(self, 503))
            return
        self.set_header("Referrer-Policy", "no-referrer")
        if secret and self.role == "pupil":
            self.set_cookie(
                PUPIL_COOKIE, secret, path=home, expires_days=PUPIL_COOKIE_DAYS, httponly=True, samesite="Lax"
            )
        elif secret and self.role == "board" and self.get_cookie(BOARD_COOKIE) != secret:
            self.set_cookie(BOARD_COOKIE, secret, path=f"{home}board", httponly=True, samesite="Lax")
        with use_language(visitor.language):
            if not secret:
                self._refuse()
                return
            setup = Setup(
                key="",
                steps={},
                titled={},
                first=self.classroom.state(visitor),
                lang=language(),
                dir=direction(),
                words=_words(),
            )
            socket = f"{self.role}/socket?{urlencode({'key': socket_key(visitor), 'lang': language()})}"
            title = {"pupil": _("Join the class"), "board": _("The board"), "desk": _("The desk")}[self.role]
            self.finish(
                pages.templates.get_template("room.html.j2").render(
                    page=self._context(title, "", {"key": secret} if self.role == "desk" else {}),
                    role=self.role,
                    room=RoomSetup(setup=setup, socket=socket),
                    script=asset("room.js").path,
                    style=asset("room.css").path,
                )
            )

    def _context(self, title: str, words: str, query: dict[str, str]) -> dict[str, object]:
        """Return the template's variables. `query` is kept in the page's links to itself."""

        def in_language(code: str) -> str:
            return f"?{urlencode(query | {'lang': code})}"

        context = pages.page_context(
            title, words, partial(lesson_address, self, language()), in_language, languages()
        )
        return context | {"home": in_language(language()), "map": "", "stays": True}

    def _refuse(self) -> None:
        self.set_status(403)
        words = _(
            "The desk's address is in the window where the class was started. The board opens from the desk."
        )
        page = self._context(_("This page is the teacher's"), words, {})
        self.finish(pages.templates.get_template("page.html.j2").render(page=page))
