"""How long the core path takes a new learner: from the first screen to the end of the first game.

It counts each sentence once, at 150 words a minute; 3 s for each tap; and every wait for the other
players in full, though the learner reads during those too. It is a count, and times nothing.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from html import unescape
from random import Random
from statistics import median, quantiles

from cangkul import Action
from tutorial.actions.audience import LEARNER
from tutorial.activities.play.free_play import FreePlay
from tutorial.activities.session import ActivityFrame, Description, build, replay
from tutorial.course.in_use import START
from tutorial.hosts import pages
from tutorial.hosts.cells.page import web_cells
from tutorial.hosts.folder.sources import from_file
from tutorial.screen.render import fields_of, page_view
from tutorial.screen.screen import Screen

SECONDS_A_WORD, SECONDS_A_TAP = 60 / 150, 3
SECONDS_TO_TYPE = 60 / 30  # A word.
FIVE_STEPS = (
    "compose", "set title How we play in Garut", "set hand_size 5",
    "append show", "set text In Garut we deal five cards each, and not seven.",
    "append drill", "set dealt deal", "append drill", "append drill", "set dealt leader",
    "append question", "set text What do you do with no card of the suit?", "set right0 Dig", "set wrong0 Play any card",
    "set teaches dig", "leave", "handout https://example.org/30-your-lesson.html",
)  # fmt: skip
PATH: dict[str, Description] = {
    START: {"kind": "lesson", "name": "rules"},
    "05-worked-example": {"kind": "walkthrough", "record": "worked-example"},
    "07-first-hand": {"kind": "annotated", "record": "first-hand", "seat": None},
}

REAL_CARDS = "33-real-cards"


@dataclass
class Cost:
    sentences: dict[str, int] = field(default_factory=dict)  # With the words in each.
    taps: int = 0
    typed: int = 0  # Words.
    waits: float = 0
    first_dig: float | None = None

    @property
    def words(self) -> int:
        return sum(self.sentences.values())

    @property
    def seconds(self) -> float:
        return (
            self.words * SECONDS_A_WORD
            + self.taps * SECONDS_A_TAP
            + self.typed * SECONDS_TO_TYPE
            + self.waits
        )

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


def read_real_cards(cost: Cost) -> None:
    """Add the path's last page, which she reads whole and leaves by its link."""
    source = from_file(pages.course_folder(), f"{REAL_CARDS}.ipynb")
    for cell in web_cells(source.notebook, source.references(), kernel=False):
        if cell.cell_type != "code":
            for text in unescape(re.sub("<[^>]*>", "", cell.source)).splitlines():
                cost.read(text)
    card = build({"kind": "rule_card"}).screen(LEARNER)
    for text in (card.title, *(line.text for line in card.lines)):
        cost.read(text)
    cost.taps += 1


def measure_the_builder() -> tuple[Cost, list[str]]:
    """She reads all that each screen shows outside its folds and menus. A menu takes two taps, and a fold one more."""
    cost, description = Cost(), {"kind": "builder"}
    builder = build(description)
    for text in prose_above_the_table("28-make-a-lesson"):
        cost.read(text)
    for action in [*FIVE_STEPS, ""]:
        view = page_view(builder.screen(LEARNER))
        verb, name, text = (*action.split(" ", 2), "", "")[:3]
        for block in [*view["above"], *view["beside"], *view["below"]]:
            fields = block["fields"] if block["kind"] == "fields" else []
            controls = block["controls"] if block["kind"] == "controls" else []
            is_wanted = verb == "set" and any(each["name"] == name for each in fields)
            cost.taps += is_wanted and "fold" in block
            cost.read(str(block.get("fold", block.get("text", ""))))
            if is_wanted or "fold" not in block:
                for label in [
                    *(each["label"] for each in fields),
                    *(each.get("sign", each["label"]) for each in controls),
                ]:
                    cost.read(label)
        is_a_menu = verb == "set" and fields_of(view)[name]["type"] == "select"
        cost.taps += 1 + is_a_menu
        cost.typed += len(text.split()) if verb == "set" and not is_a_menu else 0
        if action:
            builder = replay(description, builder.actions())
            builder.take(action)
    return cost, builder.actions()


def waits_in_free_play(games: int) -> tuple[list[float], float]:
    """The seconds between two of her turns in seeded games of four, and the shortest for which a card is shown.

    The cards of her own dig are one turn.
    """
    waits, shortest = [], float("inf")
    for seed in range(games):
        play, rng, waited = FreePlay(), Random(seed), None
        play.act(f"sit {seed}")
        while not play.is_over:
            screen = play.screen(LEARNER)
            game = screen.scenes[0].game
            if screen.auto:
                waited = (waited or 0) + screen.auto.delay / 1000
                if game.moves and game.moves[-1] is not Action.DRAW:
                    shortest = min(shortest, screen.auto.delay / 1000)
                play.act(screen.auto.action)
                continue
            waits += [waited] if waited else []
            waited = None
            play.act(f"play {rng.choice(game.legal_moves())}")
    return waits, shortest


if __name__ == "__main__":
    total, _screens = measure()
    print(
        f"{total.words} words, {total.taps} taps and {total.waits:.0f} s of waits: {total.seconds / 60:.1f} minutes"
    )
    print(f"The first dig comes after {total.first_dig:.0f} s.")
    read_real_cards(total)
    print(f"With the page on real cards: {total.words} words, and {total.seconds / 60:.1f} minutes")

    making, _log = measure_the_builder()
    print(
        f"A lesson of five steps: {making.words} words read, {making.typed} typed and {making.taps} taps: {making.seconds / 60:.1f} minutes"
    )

    waits, shortest = waits_in_free_play(200)
    print(
        f"Between two of her turns, in 200 free games of four: median {median(waits):.1f} s, "
        f"95th percentile {quantiles(waits, n=20)[-1]:.1f} s. A card is shown for at least {shortest:.2f} s."
    )
