"""The builder: a teacher's lessons, and where she is in one of them. Its list of actions holds them all."""

import json
from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from cangkul import GameError
from tutorial.actions import forms
from tutorial.actions.activity import BadActionError, require
from tutorial.actions.audience import PUPIL, Audience
from tutorial.activities.session import ActivityFrame, description_of, replay
from tutorial.course.in_use import YOUR_LESSON, course
from tutorial.course.sharing import lesson_in_file
from tutorial.lessons.file import MOST_STEPS
from tutorial.lessons.lesson import OURS, Lesson
from tutorial.lessons.making import make_lesson
from tutorial.lessons.steps import game_at
from tutorial.screen import blocks
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from . import handing_out, step_form
from .draft import (
    KINDS,
    Draft,
    DraftStep,
    copy_of,
    draft_of,
    finished_lesson,
    finished_step,
    new_id,
    read_draft,
)
from .lesson_form import adding_controls, home_screen, lesson_screen
from .positions import PositionEditor, under_rules

MOST_UNDOS = 15  # Each is a whole lesson, and all of them travel with every action.
_CHOSEN = (
    *forms.RULE_FIELDS,
    "task",
    "dealt",
    "teaches",
    "check",
    "lead",
    "players",
)  # Each choice is a step of Undo.


@dataclass
class BuilderPlace:
    lesson: str = ""  # The id of one of hers, or of one of the course's that is being handed out.
    step: str = ""
    doing: Literal["", "cards", "trial", "handout"] = ""
    is_new: bool = False  # The step has just been added.
    typing: str = ""  # The field that was changed last. A run of typing in it is one step of Undo.
    address: str = ""  # Of the page that opens links.
    log: list[str] = field(default_factory=list)  # Of the editor, or of the lesson that is being tried.
    outcomes: dict[str, str] = field(default_factory=dict)


def _course_lessons() -> dict[str, Lesson]:
    return {lesson.id: lesson for lesson in course().lessons if lesson.title and not lesson.alone}


class Builder(forms.Form):
    def __init__(self) -> None:
        self.drafts: dict[str, Draft] = {}
        self.earlier: list[str] = []  # A lesson as it was before each of the last changes.
        self.at = BuilderPlace()
        # These last for one view.
        self.news = ""
        self.ready: Control | None = None
        self.editor: PositionEditor | None = None
        self.trial: ActivityFrame | None = None

    def actions(self) -> list[str]:
        stored = [
            *(f"draft {draft}" for draft in self.drafts.values()),
            *(f"earlier {text}" for text in self.earlier),
        ]
        return stored if self.at == BuilderPlace() else [*stored, f"at {json.dumps(asdict(self.at))}"]

    def on_draft(self, text: str) -> None:
        draft = read_draft(text)
        self.drafts[draft.id] = draft

    def on_earlier(self, text: str) -> None:
        self.earlier = [*self.earlier, text][-MOST_UNDOS:]

    def on_at(self, text: str) -> None:
        try:
            self.at = BuilderPlace(**json.loads(text))
        except (ValueError, TypeError, RecursionError):
            raise BadActionError(text) from None

    @property
    def draft(self) -> Draft:
        require(self.at.lesson in self.drafts)
        return self.drafts[self.at.lesson]

    def _place_of(self, step_id: str) -> int:
        ids = [step.id for step in self.draft.steps]
        require(step_id in ids)
        return ids.index(step_id)

    @property
    def step(self) -> DraftStep:
        return self.draft.steps[self._place_of(self.at.step)]

    def _keep_for_undo(self, typed_in: str = "") -> None:
        if not typed_in or typed_in != self.at.typing:
            self.on_earlier(str(self.draft))
        self.at.typing = typed_in

    def on_undo(self, _rest: str) -> None:
        require(self.earlier)
        draft = read_draft(self.earlier.pop())
        self.drafts[draft.id] = draft
        stays = any(step.id == self.at.step for step in draft.steps) and self.at.doing in ("", "cards")
        self.at = replace(self.at, typing="", log=self.at.log[:1]) if stays else BuilderPlace(draft.id)
        if self.at.doing == "cards" and not self.step.position:
            self.at = BuilderPlace(draft.id, self.at.step)

    # Her lessons

    def _add(self, draft: Draft) -> None:
        self.drafts[draft.id], self.at = draft, BuilderPlace(draft.id)

    def on_compose(self, _rest: str) -> None:
        """It has the rules of the last one that she made."""
        last = next(reversed(self.drafts.values()), Draft())
        self._add(Draft(game=last.game, options=last.options))

    def on_visit(self, lesson_id: str) -> None:
        require(lesson_id in self.drafts)
        self.at = BuilderPlace(lesson_id)

    def on_leave(self, _rest: str) -> None:
        """To the screen that this one was opened from. A lesson with nothing in it is not kept."""
        at = self.at
        if at.lesson in self.drafts and (at.doing or at.step):
            self.at = BuilderPlace(
                at.lesson, at.step if at.doing else "", is_new=at.is_new and bool(at.doing)
            )
            return
        if at.lesson in self.drafts and not (self.draft.title or self.draft.steps):
            del self.drafts[at.lesson]
        self.at = BuilderPlace()

    def on_twin(self, _rest: str) -> None:
        self._add(replace(copy_of(self.draft), title=_("{title} (copy)", title=self.draft.name)))

    def on_scrap(self, _rest: str) -> None:
        self._keep_for_undo()
        self.news = _("“{title}” has been deleted. Undo brings it back.", title=self.draft.name)
        del self.drafts[self.at.lesson]
        self.at = BuilderPlace()

    def _open_file(self, content: bytes) -> None:
        """It keeps its ids, and so its pupils' marks, unless another lesson has them."""
        draft = draft_of(lesson_in_file(content))
        own = self.drafts.get(draft.id)
        if own and finished_lesson(own) == finished_lesson(draft):
            self.on_visit(draft.id)
        elif own or draft.id.startswith(OURS) or draft.id in _course_lessons():
            self._add(copy_of(draft))
            self.news = _("Another lesson here has that one's id, so it has been opened as a copy.")
        else:
            self._add(draft)

    # Steps

    def _insert(self, step: DraftStep, place: int) -> None:
        if len(self.draft.steps) >= MOST_STEPS:
            raise GameError("A lesson may have at most {most} steps.", most=MOST_STEPS)
        self._keep_for_undo()
        self.draft.steps.insert(place, step)

    def on_append(self, kind: str) -> None:
        require(kind in KINDS)
        step = DraftStep(kind)
        if kind == "drill":
            step_form.deal(step, step_form.USUAL_TASK, self.draft.rules)
        self._insert(step, self._place_of(self.at.step) + 1 if self.at.step else len(self.draft.steps))
        self.at = BuilderPlace(self.at.lesson, step.id, is_new=True)

    def on_edit(self, step_id: str) -> None:
        self._place_of(step_id)
        self.at = BuilderPlace(self.at.lesson, step_id)

    def _shift(self, step_id: str, by: int) -> None:
        place, steps = self._place_of(step_id), self.draft.steps
        require(0 <= place + by < len(steps))
        self._keep_for_undo()
        steps.insert(place + by, steps.pop(place))

    def on_raise(self, step_id: str) -> None:
        self._shift(step_id, -1)

    def on_lower(self, step_id: str) -> None:
        self._shift(step_id, 1)

    def on_duplicate(self, step_id: str) -> None:
        place = self._place_of(step_id)
        self._insert(replace(read_draft(str(self.draft)).steps[place], id=new_id()), place + 1)

    def on_drop(self, step_id: str) -> None:
        place = self._place_of(step_id)
        self._keep_for_undo()
        del self.draft.steps[place]
        self.news = _("Step {number} has been deleted. Undo brings it back.", number=place + 1)

    def on_redeal(self, _rest: str) -> None:
        self._keep_for_undo()
        step_form.deal(self.step, self.step.task or step_form.USUAL_TASK, self.draft.rules)

    def on_bare(self, _rest: str) -> None:
        require(self.step.kind != "drill")
        self._keep_for_undo()
        self.step.move_to("")

    def on_set(self, rest: str) -> None:
        name, _space, value = rest.partition(" ")
        if name == "file":
            self._open_file(forms.uploaded_bytes(value))
        elif name in ("copied", "ours", "dealt") and not value:
            return
        elif name in ("copied", "ours"):
            require(value in _course_lessons())
            if name == "copied":
                self._add(copy_of(draft_of(_course_lessons()[value])))
            else:
                self.at = BuilderPlace(value)
        elif self.at.doing == "cards":
            self._edit_cards(f"set {rest}", "" if name in _CHOSEN else name)
        else:
            self._keep_for_undo("" if name in _CHOSEN else name)
            if self.at.step:
                step_form.set_field(self.step, name, value[: step_form.LONGEST_TEXT], self.draft.rules)
            else:
                self._set_for_the_lesson(name, value[: step_form.LONGEST_TEXT])

    def _set_for_the_lesson(self, name: str, value: str) -> None:
        draft = self.draft
        if name in forms.RULE_FIELDS:
            old, new = draft.rules, forms.changed_rules(draft.rules, name, value)
            draft.game, draft.options = new.game, new.options
            for step in draft.steps:
                if step.position and game_at(step.position).rules == old:
                    step.move_to(under_rules(step.position, new))
        elif name == "check":
            draft.check = value == str(True)
        else:
            require(name in ("title", "closing"))
            setattr(draft, name, value)

    # Moving the cards, trying a lesson, and handing it out

    def on_cards(self, _rest: str) -> None:
        require(self.step.position)
        self.at = replace(self.at, doing="cards", log=["arrange"])

    def _editor(self) -> PositionEditor:
        if not self.editor:
            self.editor = PositionEditor(self.step.position)
            for action in self.at.log:
                self.editor.act(action)
        return self.editor

    def _edit_cards(self, action: str, typed_in: str = "") -> None:
        editor = self._editor()
        editor.act(action)
        if editor.position != self.step.position:
            self._keep_for_undo(typed_in)
            self.step.move_to(editor.position)
        if editor.record.remarks:
            editor.remark = _("Some moves no longer fit, and have been taken back.")
        self.at.log = [
            "arrange" if editor.ply is None else "playing",
            *([f"pick {editor.picked}"] if editor.picked else []),
        ]

    def _tried(self) -> Lesson | None:
        if not self.at.step:
            return finished_lesson(replace(self.draft, title=self.draft.name))
        step = finished_step(self.step)
        return make_lesson([step], self.draft.name, alone=True) if step else None

    def on_try(self, _rest: str) -> None:
        if self._tried():
            self.at = BuilderPlace(self.at.lesson, self.at.step, "trial")
        else:
            self._point_at_a_mistake()

    def _point_at_a_mistake(self) -> None:
        faulty = [self.step] if self.at.step else [step for step in self.draft.steps if step.faults()]
        self.at = BuilderPlace(self.at.lesson, faulty[0].id if faulty else "")
        self.remark = _("Mend this first.")

    def _trial(self) -> ActivityFrame:
        if not self.trial:
            if not (lesson := self._tried()):
                raise BadActionError
            self.trial = replay(description_of(lesson), self.at.log, self.at.outcomes)
        return self.trial

    def _handed_out(self) -> Lesson | None:
        return (
            finished_lesson(self.draft)
            if self.at.lesson in self.drafts
            else _course_lessons().get(self.at.lesson)
        )

    def on_handout(self, address: str) -> None:
        if self._handed_out():
            self.at = BuilderPlace(self.at.lesson, doing="handout", address=address)
        else:
            self.at.step = ""
            self._point_at_a_mistake()

    def on_make(self, what: str) -> None:
        if not (lesson := self._handed_out()):
            raise BadActionError
        self.ready = handing_out.made(lesson, what)

    def delegate(self, action: str) -> None:
        require(self.at.doing in ("cards", "trial"))
        if self.at.doing == "cards":
            self._edit_cards(action)
        else:
            trial = self._trial()
            trial.take(action)
            self.at.log, self.at.outcomes = trial.actions(), trial.outcomes

    # The screen

    def screen(self, audience: Audience) -> Screen:
        at, lesson = (
            self.at,
            self._handed_out() if self.at.doing == "handout" or self.at.lesson not in self.drafts else None,
        )
        if lesson and at.doing:
            screen, back = handing_out.handout_screen(lesson, at.address, self.ready), _("Back")
        elif at.lesson not in self.drafts:
            screen, back = self._home(lesson), ""
        elif at.doing == "trial":
            screen, back = self._trial().screen(PUPIL), _("Stop trying")
        elif at.step:
            screen, back = self._step_screen(), _("Done")
        else:
            screen, back = self._lesson_screen(), _("My lessons")
        screen.say("good", self.news, first=True)
        screen.say("bad", self.remark, first=True)
        undo = [Control("undo", _("Undo"), bool(self.earlier))] if at.doing in ("", "cards") else []
        leave = [Control("leave", back, primary=bool(at.step or at.doing == "trial"))] if back else []
        trying = [Control("try", _("Try it"))] if at.step and not at.doing else []
        screen.above = [blocks.buttons(*leave, *trying, *undo)] if leave or self.earlier else []
        screen.topic = f"{at.lesson} {at.step} {at.doing} {screen.topic}"
        screen.fills_phone = screen.presentable = False
        return screen

    def _home(self, chosen: Lesson | None) -> Screen:
        screen = home_screen(self.drafts.values(), _course_lessons(), chosen.id if chosen else "")
        if chosen:
            screen.beside.insert(-1, blocks.buttons(_hand_it_out()))
        return screen

    def _lesson_screen(self) -> Screen:
        screen, lesson = lesson_screen(self.draft), finished_lesson(self.draft)
        if self.draft.steps:
            screen.beside.insert(-1, blocks.buttons(Control("try", _("Try it")), _hand_it_out()))
        saving = [handing_out.saving(lesson)] if lesson else []
        screen.below = [
            blocks.buttons(
                *saving, Control("twin", _("Make a copy")), Control("scrap", _("Delete this lesson"))
            )
        ]
        return screen

    def _step_screen(self) -> Screen:
        if self.at.doing == "cards":
            screen = self._editor().screen(PUPIL)
        else:
            screen = step_form.step_screen(self.step, shows_faults=not self.at.is_new)
            screen.below = [blocks.buttons(*adding_controls())]
        screen.title, screen.counter = (
            self.draft.name,
            _("Step {number}", number=self._place_of(self.at.step) + 1),
        )
        return screen


def _hand_it_out() -> Control:
    return Control("handout", _("Hand it out"), primary=True, effect="send-address", lesson=YOUR_LESSON)


def build() -> Builder:
    return Builder()
