"""The lessons that a teacher has sent as links or files. Each has its own place and stars, apart from all others."""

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

MOST_PLACES = 30  # Of lessons that were opened earlier.


def _edition_of(player: LessonPlayer) -> str:
    return edition_code(player.as_written.id, (step.id for step in player.steps))


class LinkedLesson(Activity):
    """The one that is open, if any is, and the learner's place in each that she opened earlier."""

    def __init__(self) -> None:
        self.link = ""
        self.player: LessonPlayer | None = None
        self.places: dict[str, list[str]] = {}  # By a lesson's id.
        self.editions: dict[str, str] = {}  # The one in which each of those places is.

    def actions(self) -> list[str]:
        places = [f"places {json.dumps(self.places)}"] if self.places else []
        places += [f"editions {json.dumps(self.editions)}"] if self.editions else []
        return [*places, f"lesson {self.link}", *self.player.actions()] if self.player else places

    @property
    def steps(self) -> list[StepOutline]:
        return [step._replace(id=step.star_key) for step in self.player.steps] if self.player else []

    def _playing(self) -> LessonPlayer:
        if not self.player:
            raise BadActionError
        self.player.outcomes = {step.id: self.outcomes.get(step.star_key, "") for step in self.player.steps}
        return self.player

    def on_places(self, text: str) -> None:
        try:
            self.places = {key: [*map(str, log)] for key, log in json.loads(text).items()}
        except (ValueError, TypeError, AttributeError, RecursionError):
            raise BadActionError(text) from None

    def on_editions(self, text: str) -> None:
        try:
            self.editions = {key: str(edition) for key, edition in json.loads(text).items()}
        except (ValueError, AttributeError, RecursionError):
            raise BadActionError(text) from None

    def on_lesson(self, link: str) -> None:
        self.player, self.link = player_of(unpack_lesson(link), handed_out=True), link

    def open_link(self, link: str) -> None:
        """Open a lesson at her place. The last one is closed first, so that a refused link does not leave it to be done instead."""
        self.close()
        self.on_lesson(pack_lesson(unpack_lesson(link)))
        player = self._playing()
        place, edition = self.places.pop(player.lesson.id, []), self.editions.pop(player.lesson.id, None)
        with suppress(
            BadActionError
        ):  # It has been mended since. She is as far as her place still makes sense.
            for action in place:
                player.act(action)
        # Release 0.3.0 kept no edition with a place. Such a place is given up only if it would hide a new step.
        is_new_edition = edition != _edition_of(player) if edition else player.is_at_end
        undone = [step for step in player.steps if not player.mark(step.id).stars]
        if is_new_edition and undone:
            player.on_goto(undone[0].id)

    def close(self) -> None:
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
