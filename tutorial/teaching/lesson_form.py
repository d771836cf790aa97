"""Draws the builder's two lists: the teacher's lessons, and the steps of one lesson."""

from collections.abc import Iterable, Mapping

from cangkul import Rules
from cangkul.notation import fold, shorten
from tutorial.actions import forms
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.tasks import TASKS
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, join, number, translated
from tutorial.words.rules import rules_name

from .draft import Draft, DraftStep
from .rule_changes import shortened_steps, steps_under_other_rules


def home_screen(drafts: Iterable[Draft], course_lessons: Mapping[str, Lesson], chosen_id: str) -> Screen:
    """Return the list of the teacher's lessons, with the ways to start another.

    `course_lessons` holds the course's lessons by id, and `chosen_id` names the one that is to be handed out.
    """
    screen = Screen(_("My lessons"))
    titles = {"": "…"} | {key: translated(lesson.title) for key, lesson in course_lessons.items()}
    screen.beside = [
        blocks.buttons(Control("compose", _("Make a new lesson"), primary=True)),
        *(blocks.buttons(Control(f"visit {draft.id}", draft.name)) for draft in reversed(list(drafts))),
        blocks.fields(
            blocks.select("copied", _("Start from a copy of a lesson"), "", titles),
            blocks.select("ours", _("Hand out a lesson of the course"), chosen_id, titles),
        ),
        blocks.fields(blocks.field("file", _("Open a lesson from a file"), kind="file")),
    ]
    return screen


def adding_controls() -> list[Control]:
    """Return a button to add each kind of step."""
    return [
        Control("append show", _("+ Words")),
        Control("append drill", _("+ Drill")),
        Control("append question", _("+ Question")),
    ]


def _step_row(step: DraftStep, index: int, count: int) -> Block:
    """Return the buttons that open, move, copy and delete one of a lesson's `count` steps."""
    if step.task in TASKS:
        untitled = _(TASKS[step.task].title)
    else:
        untitled = _("Question") if step.kind == "question" else _("Words")
    label = _("{number}. {words}", number=index + 1, words=shorten(" ".join(step.text.split())) or untitled)
    return blocks.buttons(
        Control(f"edit {step.id}", label, mark="wrong" if step.faults() else None),
        Control(f"raise {step.id}", _("Move step {number} up", number=index + 1), index > 0, sign="↑"),
        Control(
            f"lower {step.id}", _("Move step {number} down", number=index + 1), index < count - 1, sign="↓"
        ),
        Control(f"duplicate {step.id}", _("Copy step {number}", number=index + 1), sign="×2"),
        Control(f"drop {step.id}", _("Delete step {number}", number=index + 1), sign="✕"),
    )


def lesson_screen(draft: Draft) -> Screen:
    """Return the form for a whole lesson: its title, its rules, its steps and its ending."""
    title = blocks.field("title", _("Title"), draft.title)
    if draft.steps and not fold(draft.title):
        title["fault"] = _("Give the lesson a title.")
    rules = blocks.fields(*forms.rule_fields(draft.rules))
    scoring = {"False": _("With stars"), "True": _("As a check: only first tries count")}
    ending = blocks.fields(
        blocks.field("closing", _("Your words at the end"), draft.closing),
        blocks.select("check", _("How it ends"), draft.check, scoring),
    )
    screen = Screen(draft.name, rules_name(draft.rules) if draft.rules != Rules.of() else "")
    screen.beside = [
        blocks.fields(title),
        blocks.folded(_("House rules"), rules),
        *_rule_change_notes(draft),
        *(_step_row(step, index, len(draft.steps)) for index, step in enumerate(draft.steps)),
        blocks.buttons(*adding_controls()),
        blocks.folded(_("The end of the lesson"), ending),
    ]
    return screen


def _rule_change_notes(draft: Draft) -> list[Block]:
    notes: list[Block] = []
    if steps := steps_under_other_rules(draft):
        words = _(
            "These steps keep their own game or rules, until you deal them other cards: {steps}.",
            steps=join(map(number, steps)),
        )
        notes.append(blocks.text("note", words))
    if steps := shortened_steps(draft):
        words = _(
            "These steps have lost a move or a card under these rules: {steps}. Changing the rules back restores them.",
            steps=join(map(number, steps)),
        )
        notes.append(blocks.text("note", words))
    return notes


def deleting_screen(draft: Draft) -> Screen:
    """Return the screen that asks before deleting a lesson that is too large for Undo."""
    screen = Screen(draft.name, controls=[Control("delete-lesson", _("Delete this lesson"), confirms=True)])
    screen.say("main", _("Delete “{title}”?", title=draft.name))
    screen.say("bad", _("It is too large to be kept for Undo."))
    return screen
