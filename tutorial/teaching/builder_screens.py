"""Puts the builder's screens together from its forms, and adds the buttons that lead from one to another."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from typing import Literal

from tutorial.actions.audience import PUPIL
from tutorial.course.in_use import YOUR_LESSON
from tutorial.lessons.lesson import Lesson
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from .draft import Draft, finished_lesson
from .handing_out import homework_link, lesson_file_control
from .lesson_form import adding_controls, home_screen, lesson_screen
from .positions import PositionEditor
from .step_form import step_screen
from .step_ids import next_edition


@dataclass
class BuilderPlace:
    """The teacher's place in the builder. It is stored in the log as JSON."""

    lesson: str = ""  # The id of the open draft, or of a lesson of the course that is being handed out.
    step: str = ""  # The id of the open step.
    # The screen that is open on top of that lesson's or step's form. "cards" is the editor of a position.
    doing: Literal["", "cards", "trial", "handout", "saving", "deleting"] = ""
    is_new: bool = False  # Whether the step has just been added.
    typing: str = ""  # The name of the field that was changed last. A run of typing in it is undone at once.
    address: str = ""  # The URL of the page that opens links to lessons.
    log: list[str] = field(default_factory=list)  # The log of the editor, or of the lesson being tried.
    outcomes: dict[str, str] = field(default_factory=dict)  # The outcomes of the lesson being tried, by step.
    # Whether the teacher has called each reworded step a new question, by the step's id.
    is_new_question: dict[str, bool] = field(default_factory=dict)


def top_bar(at: BuilderPlace, back_label: str, can_undo: bool) -> list[Block]:
    """Return the buttons above a screen: the way back, "Try it" and "Undo", each where it applies."""
    if not (back_label or can_undo):
        return []
    controls = []
    if back_label:
        is_primary = bool(at.step or at.doing == "trial")
        controls.append(Control("leave", back_label, primary=is_primary, effect="browser-back"))
    if at.step and not at.doing:
        controls.append(Control("try", _("Try it")))
    if at.doing in ("", "cards"):
        controls.append(Control("undo", _("Undo"), can_undo))
    return [blocks.buttons(*controls)]


def all_lessons_screen(
    drafts: Collection[Draft], course_lessons: Mapping[str, Lesson], chosen: Lesson | None
) -> Screen:
    """Return the builder's first screen. `chosen` is the lesson of the course that the teacher has picked."""
    screen = home_screen(drafts, course_lessons, chosen.id if chosen else "")
    if chosen:
        screen.beside.insert(-1, blocks.buttons(_handout_control()))
    if drafts:
        screen.below = homework_link(_("Save all your lessons and marks"))
    return screen


def open_lesson_screen(draft: Draft, is_ready_to_save: bool) -> Screen:
    """Return a lesson's form, with the buttons that try, hand out, save, copy and delete the lesson."""
    screen, lesson = lesson_screen(draft), finished_lesson(draft)
    if draft.steps:
        screen.beside.insert(-1, blocks.buttons(Control("try", _("Try it")), _handout_control()))
    saving = [Control("save-lesson", _("Save as a file"))] if lesson else []
    if lesson and next_edition(draft) == draft.edition:
        # Every step has its id already, so the button can download the file at once.
        saving = [lesson_file_control(lesson)._replace(primary=is_ready_to_save)]
    screen.below = [
        *([blocks.text("good", _("It is ready. Now save it."))] if is_ready_to_save else []),
        blocks.buttons(
            *saving,
            Control("duplicate-lesson", _("Make a copy")),
            Control("delete-lesson", _("Delete this lesson")),
        ),
    ]
    return screen


def open_step_screen(draft: Draft, index: int, editor: PositionEditor | None, is_new: bool) -> Screen:
    """Return the form of the step at `index`, or the editor's screen if the step's cards are being moved."""
    if editor:
        screen = editor.screen(PUPIL)
    else:
        screen = step_screen(draft.steps[index], shows_faults=not is_new)
        screen.below = [blocks.buttons(*adding_controls())]
    screen.title, screen.counter = draft.name, _("Step {number}", number=index + 1)
    return screen


def _handout_control() -> Control:
    return Control("handout", _("Hand it out"), primary=True, effect="send-address", lesson=YOUR_LESSON)
