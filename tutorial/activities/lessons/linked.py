"""This module plays the lessons that a teacher has sent as links or files.

Each has its own place and stars, apart from those of every other lesson.
"""

import json
from contextlib import suppress

from tutorial.actions.activity import Activity, BadActionError
from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import Outcome, StepOutline
from tutorial.actions.question import Question
from tutorial.course.sharing import pack_lesson, unpack_lesson
from tutorial.lessons.editions import edition_code
from tutorial.screen.screen import Screen

from .described import player_of
from .player import LessonPlayer

MOST_PLACES = 30  # The learner's place is kept in this many of the lessons that she opened earlier.


def _edition_of(player: LessonPlayer) -> str:
    return edition_code(player.as_written.id, (step.id for step in player.steps))


class LinkedLesson(Activity):
    """This holds the lesson that is open, if any, and the learner's place in each that she opened earlier."""

    def __init__(self) -> None:
        self.link = ""
        self.player: LessonPlayer | None = None
        # This holds the log of each closed lesson, by the lesson's id.
        self.places: dict[str, list[str]] = {}
        self.editions: dict[str, str] = {}  # This holds the edition to which each of those logs belongs.

    def actions(self) -> list[str]:
        places = [f"places {json.dumps(self.places)}"] if self.places else []
        places += [f"editions {json.dumps(self.editions)}"] if self.editions else []
        return [*places, f"lesson {self.link}", *self.player.actions()] if self.player else places

    @property
    def steps(self) -> list[StepOutline]:
        return [step._replace(id=step.star_key) for step in self.player.steps] if self.player else []

    def _playing(self) -> LessonPlayer:
        """Give the open lesson's player its outcomes, and return it. Raise `BadActionError` if none is open."""
        if not self.player:
            raise BadActionError
        self.player.outcomes = {step.id: self.outcomes.get(step.star_key, "") for step in self.player.steps}
        return self.player

    def on_places(self, text: str) -> None:
        """Restore the learner's places in the closed lessons. `text` holds them as JSON."""
        try:
            self.places = {key: [*map(str, log)] for key, log in json.loads(text).items()}
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise BadActionError(text) from None

    def on_editions(self, text: str) -> None:
        """Restore the editions of the closed lessons. `text` holds them as JSON."""
        try:
            self.editions = {key: str(edition) for key, edition in json.loads(text).items()}
        except (ValueError, AttributeError, RecursionError):
            raise BadActionError(text) from None

    def on_lesson(self, link: str) -> None:
        """Open the lesson that is packed in `link`, at its first step."""
        self.player, self.link = player_of(unpack_lesson(link), handed_out=True), link

    def open_link(self, link: str) -> None:
        """Open a lesson at the learner's place in it, or in a new edition at the first step without stars.

        The open lesson is closed first, so that if the link is refused she does not do the wrong lesson
        instead.
        """
        self.close()
        self.on_lesson(pack_lesson(unpack_lesson(link)))
        player = self._playing()
        place, edition = self.places.pop(player.lesson.id, []), self.editions.pop(player.lesson.id, None)
        # The teacher may have changed the lesson, so the log is replayed only as far as it still makes sense.
        with suppress(BadActionError):
            for action in place:
                player.act(action)
        # Release 0.3.0 kept no edition with a place. Such a place is given up only if it would hide a new step.
        is_new_edition = edition != _edition_of(player) if edition else player.is_at_end
        unfinished = [step for step in player.steps if not player.mark(step.id).stars]
        if is_new_edition and unfinished:
            player.on_goto(unfinished[0].id)

    def close(self) -> None:
        """Close the open lesson, if there is one, and keep the learner's place in it."""
        if self.player:
            places = self.places | {self.player.lesson.id: self.player.actions()}
            editions = self.editions | {self.player.lesson.id: _edition_of(self.player)}
            self.places, self.player = dict(list(places.items())[-MOST_PLACES:]), None
            self.editions = {key: edition for key, edition in editions.items() if key in self.places}

    def delegate(self, action: str) -> Outcome | None:
        player = self._playing()
        outcome = player.act(action)
        return outcome and outcome._replace(step=f"{player.lesson.id}/{outcome.step}")

    def question(self, audience: Audience) -> Question | None:
        return self._playing().question(audience)

    def screen(self, audience: Audience) -> Screen:
        screen = self._playing().screen(audience)
        screen.topic += f" {self._playing().lesson.id}"
        return screen
