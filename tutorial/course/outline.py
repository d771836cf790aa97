"""The lessons in order, and the steps that count towards each."""

from itertools import takewhile
from typing import NamedTuple

from tutorial.words.language import N_

from . import core, relatives, strategy, variants
from .steps import Show, Step

HANDS = (
    "long-dig", "dry-stock", "what-they-lack", "shared-pickup",
    "joker-hand", "playing-on", "burro-hand", "em-pe-hand",
)  # fmt: skip


class Lesson(NamedTuple):
    notebook: str
    title: str
    detail: str
    steps: tuple[Step, ...] = ()
    records: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.notebook.partition("-")[2]

    @property
    def ids(self) -> list[str]:
        return [step.id for step in self.steps] + list(self.records)


# fmt: off
PARTS = {
    N_("Learn the game in ten minutes"): (
        Lesson("01-cards", N_("The cards"), N_("The aim, the deal, suits and rank"), core.CARDS),
        Lesson("02-tricks", N_("Tricks"), N_("Lead, follow, and see who wins"), core.TRICKS),
        Lesson("03-digging", N_("Digging"), N_("When you do not have the suit"), core.DIGGING),
        Lesson("04-passing", N_("Passing"), N_("When the stock has run out"), core.PASSING),
        Lesson("05-worked-example", N_("The worked example"), N_("Three tricks, with all hands open"), records=("worked-example",)),
        Lesson("06-going-out", N_("Going out"), N_("How to win"), core.GOING_OUT),
        Lesson("07-first-hand", N_("Your first hand"), N_("From the deal to the last card"), records=("first-hand",)),
        Lesson("08-check", N_("Check what you know"), N_("Ten questions"), core.CHECK),
    ),
    N_("Variants and relatives"): (
        Lesson("09-variants", N_("House rules"), N_("Other ways to deal, open, pick up and end"), variants.VARIANTS),
        Lesson("10-joker", N_("The joker"), N_("One card, three rules"), variants.JOKER),
        Lesson("11-burro", N_("Spanish Burro"), N_("Coins, cups, swords and clubs"), relatives.BURRO),
        Lesson("12-portugal", N_("Burro in Portugal"), N_("A stock that can topple"), relatives.PORTUGAL),
        Lesson("13-family", N_("The family"), N_("Five games compared, and how to run a table")),
    ),
    N_("Play"): (
        Lesson("14-hands", N_("Annotated hands"), N_("Eight hands, each with a point"), records=HANDS),
        Lesson("15-play", N_("Free play"), N_("Against bots or friends, with a coach")),
        Lesson("16-strategy", N_("Strategy"), N_("It is not all luck"), strategy.STRATEGY),
    ),
    N_("In class"): (
        Lesson("17-editor", N_("The editor"), N_("Set a position, and hand it out")),
        Lesson("18-print", N_("On paper"), N_("Rule cards, worksheets and a lesson plan")),
        Lesson("19-open", N_("Open a hand"), N_("From a deal code, a link or a record")),
    ),
    N_("The laboratory"): (
        Lesson("20-laboratory", N_("Simulations"), N_("Thousands of hands in one line")),
        Lesson("21-questions", N_("Four questions"), N_("Seats, digs, the stock and the joker")),
        Lesson("22-tournament", N_("Write a bot"), N_("Five lines, and a tournament")),
        Lesson("23-solutions", N_("Solutions"), N_("To the laboratory's exercises")),
    ),
}
# fmt: on
LESSONS = [lesson for part in PARTS.values() for lesson in part]


def lesson_after(step_id: str) -> Lesson:
    """The lesson that follows the one with this step."""
    index = next(index for index, lesson in enumerate(LESSONS) if step_id in lesson.ids)
    return LESSONS[(index + 1) % len(LESSONS)]


def is_taught(rule: str, before: Step) -> bool:
    earlier = takewhile(
        lambda step: step is not before, (step for lesson in LESSONS for step in lesson.steps)
    )
    return any(rule in step.rules.split() for step in earlier)


def where_taught(rule: str) -> tuple[Lesson, Step]:
    """The step to go back to for a rule: the one that shows it best."""
    showing = [(lesson, step) for lesson in LESSONS for step in lesson.steps if isinstance(step, Show)]
    teaching = [pair for pair in showing if rule in pair[1].rules.split()]
    return next((pair for pair in teaching if pair[1].positions and pair[1].positions[0].then), teaching[0])
