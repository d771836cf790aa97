"""How long the core path takes a new learner: from the first screen to the end of the first game.

It counts each sentence once, at 150 words a minute; 3 s for each tap; and every wait for the other
players in full, though the learner reads during those too. It is a count, and times nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape

from tutorial.actions.audience import LEARNER
from tutorial.activities.session import ActivityFrame, Description, build, replay
from tutorial.course.in_use import START
from tutorial.hosts import pages
from tutorial.hosts.cells.page import web_cells
from tutorial.hosts.folder.sources import from_file
from tutorial.screen.screen import Screen

SECONDS_A_WORD, SECONDS_A_TAP = 60 / 150, 3
PATH: dict[str, Description] = {
    START: {"kind": "lesson", "name": "rules"},
    "05-worked-example": {"kind": "walkthrough", "record": "worked-example"},
    "07-first-hand": {"kind": "annotated", "record": "first-hand", "seat": None},
}


@dataclass
class Cost:
    sentences: dict[str, int] = field(default_factory=dict)  # With the words in each.
    taps: int = 0
    waits: float = 0
    first_dig: float | None = None

    @property
    def words(self) -> int:
        return sum(self.sentences.values())

    @property
    def seconds(self) -> float:
        return self.words * SECONDS_A_WORD + self.taps * SECONDS_A_TAP + self.waits

    def read(self, text: str) -> None:
        for sentence in re.split(r"(?<=[.!?])\s+", text):
            self.sentences[sentence] = len(sentence.split())


def prose_above_the_table(name: str) -> Iterator[str]:
    source = from_file(pages.course_folder(), f"{name}.ipynb")
    for cell in web_cells(source.notebook, source.references(), kernel=False):
        if cell.cell_type == "code":
            return
        yield from unescape(re.sub("<[^>]*>", "", cell.source)).splitlines()


def next_tap(activity: ActivityFrame, screen: Screen) -> str | None:
    """That of a learner who answers every question rightly, and plays the first card that fits."""
    question = activity.inner.question(LEARNER)
    for choice in screen.choices:
        if question and choice.enabled and choice.action in question.right:
            return choice.action
    for control in screen.controls:
        if control.primary and control.enabled:
            return None if control.effect == "link" else control.action
    legal = {f"play {move}" for move in screen.scenes[0].game.legal_moves()}
    return next(action for action in screen.scenes[0].taps.values() if action in legal)


def walk(cost: Cost, description: Description) -> Iterator[Screen]:
    """Take one page to its end."""
    activity = build(description)
    while True:
        screen = activity.screen(LEARNER)
        yield screen
        labels = [control.label for control in (*screen.choices, *screen.controls) if control.enabled]
        for text in (screen.title, *(line.text for line in screen.lines), *labels):
            cost.read(text)
        if screen.auto:
            action: str | None = screen.auto.action
            cost.waits += screen.auto.delay / 1000
        else:
            action = next_tap(activity, screen)
            cost.taps += 1
        if not action:
            return
        if action == "draw" and cost.first_dig is None:
            cost.first_dig = cost.seconds
        activity = replay(description, activity.actions(), activity.outcomes)
        activity.take(action)


def measure() -> tuple[Cost, list[Screen]]:
    cost, screens = Cost(), []
    for name, description in PATH.items():
        for text in prose_above_the_table(name):
            cost.read(text)
        screens += list(walk(cost, description))
    return cost, screens


if __name__ == "__main__":
    total, _screens = measure()
    print(
        f"{total.words} words, {total.taps} taps and {total.waits:.0f} s of waits: {total.seconds / 60:.1f} minutes"
    )
    print(f"The first dig comes after {total.first_dig:.0f} s.")
