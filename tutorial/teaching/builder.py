"""The builder: a teacher's lessons, and where she is in one of them. Its list of actions holds them all."""

import json
import time
from collections.abc import Iterable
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
from tutorial.lessons.ids import default_id
from tutorial.lessons.lesson import OURS, Lesson
from tutorial.lessons.making import make_lesson
from tutorial.results.editions import edition_of, edition_to_store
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
from .lesson_form import adding_controls, deleting_screen, home_screen, lesson_screen
from .positions import PositionEditor
from .rule_changes import change_rules
from .step_ids import next_edition, reworded_steps
from .undo_history import MOST_CHARACTERS, UndoHistory

MOST_STORED = 3_000_000  # Characters of lessons. The marks need the rest of a browser's storage.
# The menus. Each choice in one is a step of Undo, while a run of typing in a text field is one step.
_MENUS = (*forms.RULE_FIELDS, "task", "dealt", "teaches", "check", "lead", "players")


@dataclass
class BuilderPlace:
    lesson: str = ""  # The id of one of hers, or of one of the course's that is being handed out.
    step: str = ""
    doing: Literal["", "cards", "trial", "handout", "saving", "deleting"] = ""
    is_new: bool = False  # The step has just been added.
    typing: str = ""  # The field that was changed last. A run of typing in it is one step of Undo.
    address: str = ""  # Of the page that opens links.
    log: list[str] = field(default_factory=list)  # Of the editor, or of the lesson that is being tried.
    outcomes: dict[str, str] = field(default_factory=dict)
    is_new_question: dict[str, bool] = field(default_factory=dict)  # Her answer for each reworded step.


def _course_lessons() -> dict[str, Lesson]:
    return {lesson.id: lesson for lesson in course().lessons if lesson.title and not lesson.alone}


class Builder(forms.Form):
    def __init__(self) -> None:
        self.drafts: dict[str, Draft] = {}
        self.history = UndoHistory()
        self.at = BuilderPlace()
        # These last for one view.
        self.news = ""
        self.ready: Control | None = None
        self.is_ready_to_save = False
        self.editor: PositionEditor | None = None
        self.trial: ActivityFrame | None = None
        self.stores: dict[str, dict[str, object] | None] = {}
        self._before: dict[str, str] | None = None  # The lessons as they were before a new action.

    def actions(self) -> list[str]:
        stored = [
            *(f"draft {draft}" for draft in self.drafts.values()),
            *(f"earlier {text}" for text in self.history.entries),
        ]
        return stored if self.at == BuilderPlace() else [*stored, f"at {json.dumps(asdict(self.at))}"]

    def _texts(self) -> dict[str, str]:
        return {key: str(draft) for key, draft in self.drafts.items()}

    def prepare(self, action: str) -> None:
        self._before = None if action == "undo" else self._texts()

    def act(self, action: str) -> None:
        """Make the action. If it has changed the open lesson, keep what Undo needs; if there is no room, take it back."""
        before, place, self._before = self._before, replace(self.at), None
        super().act(action)
        if before is None:
            return
        after = self._texts()
        if sum(map(len, after.values())) > max(MOST_STORED, sum(map(len, before.values()))):
            self.drafts, self.at = {key: read_draft(text) for key, text in before.items()}, place
            self.remark, self.news, self.stores = _no_room(), "", {}
        elif place.lesson in after and before[place.lesson] != after[place.lesson]:
            self._keep_for_undo(read_draft(before[place.lesson]), action)

    def _keep_for_undo(self, before: Draft, action: str) -> None:
        after = self.drafts[before.id]
        if replace(before, edition=after.edition) == after:
            return  # It has only been handed out.
        name = action.split()[1] if action.startswith("set ") else ""
        typed_in = "" if name in _MENUS else name
        if not typed_in or typed_in != self.at.typing:
            self.history.add_change(before, after)
        self.at.typing = typed_in

    def on_draft(self, text: str) -> None:
        draft = read_draft(text)
        self.drafts[draft.id] = draft

    def on_earlier(self, text: str) -> None:
        self.history.append(text)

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

    def _undoable(self) -> str:
        """Return the id of the open lesson if it has a change to undo, or on the list of lessons the last deleted one's."""
        ids = self.history.lesson_ids()
        if self.at.lesson in self.drafts:
            return self.at.lesson if self.at.lesson in ids else ""
        return next((each for each in reversed(ids) if each not in self.drafts), "")

    def on_undo(self, _rest: str) -> None:
        require(lesson_id := self._undoable())
        draft = self.drafts[lesson_id] = self.history.take_back(lesson_id, self.drafts.get(lesson_id))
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
        if at.lesson in self.drafts and not (self.draft.title or self.draft.steps or self.draft.edition):
            del self.drafts[at.lesson]
            self.history.forget(at.lesson)
        self.at = BuilderPlace()

    def on_duplicate_lesson(self, _rest: str) -> None:
        self._add(replace(copy_of(self.draft), title=_("{title} (copy)", title=self.draft.name)))

    def on_delete_lesson(self, _rest: str) -> None:
        """Delete the open lesson. One that is too large to be kept for Undo is deleted only once she has confirmed."""
        draft = self.draft
        if len(str(draft)) <= MOST_CHARACTERS:
            self.history.append(str(draft))
            self.news = _("“{title}” has been deleted. Undo brings it back.", title=draft.name)
        elif self.at.doing == "deleting":
            self.history.forget(draft.id)
            self.news = _("“{title}” has been deleted.", title=draft.name)
        else:
            self.at = BuilderPlace(draft.id, doing="deleting")
            return
        del self.drafts[draft.id]
        self.at = BuilderPlace()

    def add_from_a_file(self, drafts: Iterable[Draft]) -> list[str]:
        """Add the lessons of a teacher's file. Return the titles of those that differ from hers, and became copies."""
        copies, size = [], sum(map(len, self._texts().values()))
        for draft in drafts:
            own = self.drafts.get(draft.id)
            if own and own.content != draft.content:
                copy_id, title = (
                    default_id("copy", draft.id, draft.content),
                    _("{title} (copy)", title=draft.name),
                )
                copies += [] if copy_id in self.drafts else [draft.name]
                self.drafts.setdefault(copy_id, replace(draft, id=copy_id, title=title, edition={}))
            elif not own:
                self.drafts[draft.id] = draft
                self.history.forget(draft.id)
        if sum(map(len, self._texts().values())) > max(MOST_STORED, size):
            raise forms.InputError(_no_room())
        return copies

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
            self.history.forget(draft.id)

    # Steps

    def _insert(self, step: DraftStep, place: int) -> None:
        if len(self.draft.steps) >= MOST_STEPS:
            raise GameError("A lesson may have at most {most} steps.", most=MOST_STEPS)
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
        del self.draft.steps[place]
        self.news = _("Step {number} has been deleted. Undo brings it back.", number=place + 1)

    def on_redeal(self, _rest: str) -> None:
        step_form.deal(self.step, self.step.task or step_form.USUAL_TASK, self.draft.rules)

    def on_remove_cards(self, _rest: str) -> None:
        require(self.step.kind != "drill")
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
            self._edit_cards(f"set {rest}")
        elif self.at.step:
            step_form.set_field(self.step, name, value, self.draft.rules)
        else:
            self._set_for_the_lesson(name, value)

    def _set_for_the_lesson(self, name: str, value: str) -> None:
        draft = self.draft
        if name in forms.RULE_FIELDS:
            change_rules(draft, forms.changed_rules(draft.rules, name, value))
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

    def _edit_cards(self, action: str) -> None:
        editor = self._editor()
        editor.act(action)
        if editor.position != self.step.position:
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
        self._begin_handing_out(BuilderPlace(self.at.lesson, doing="handout", address=address))

    def on_save_lesson(self, _rest: str) -> None:
        """A lesson's file may go to the desk or to a colleague, so its steps get their ids first."""
        self._begin_handing_out(BuilderPlace(self.at.lesson, doing="saving"))

    def _begin_handing_out(self, place: BuilderPlace) -> None:
        if self._handed_out():
            self.at = place
            self._finish_handing_out()
        else:
            self.at.step = ""
            self._point_at_a_mistake()

    def _unanswered(self) -> DraftStep | None:
        """Return the first reworded step of which she has not said whether it is a new question."""
        if self.at.lesson not in self.drafts or self.at.doing not in ("handout", "saving"):
            return None
        return next(
            (step for step in reworded_steps(self.draft) if step.id not in self.at.is_new_question), None
        )

    def on_reworded(self, rest: str) -> None:
        """Take her answer for a step: "ID same" or "ID new"."""
        step_id, _space, answer = rest.partition(" ")
        require((step := self._unanswered()) and step.id == step_id and answer in ("same", "new"))
        self.at.is_new_question[step_id] = answer == "new"
        self._finish_handing_out()

    def _finish_handing_out(self) -> None:
        if self._unanswered():
            return
        if self.at.lesson in self.drafts:
            answers, self.at.is_new_question = self.at.is_new_question, {}
            self.draft.edition = next_edition(
                self.draft, [step for step, is_new in answers.items() if is_new]
            )
        if self.at.doing == "saving":
            self.at, self.is_ready_to_save = BuilderPlace(self.at.lesson), True
        elif lesson := self._handed_out():
            self.stores = edition_to_store(edition_of(lesson, handed_out=time.time()))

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
        if step := self._unanswered():
            screen, back = handing_out.reworded_screen(self.draft, step), _("Cancel")
        elif lesson and at.doing:
            screen, back = handing_out.handout_screen(lesson, at.address, self.ready), _("Back")
        elif at.doing == "deleting":
            screen, back = deleting_screen(self.draft), _("Cancel")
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
        undo = [Control("undo", _("Undo"), bool(self._undoable()))] if at.doing in ("", "cards") else []
        leave = [Control("leave", back, primary=bool(at.step or at.doing == "trial"))] if back else []
        trying = [Control("try", _("Try it"))] if at.step and not at.doing else []
        screen.above = [blocks.buttons(*leave, *trying, *undo)] if leave or self._undoable() else []
        screen.topic = f"{at.lesson} {at.step} {at.doing} {screen.topic}"
        screen.stores, screen.fills_phone, screen.presentable = self.stores, False, False
        return screen

    def _home(self, chosen: Lesson | None) -> Screen:
        screen = home_screen(self.drafts.values(), _course_lessons(), chosen.id if chosen else "")
        if chosen:
            screen.beside.insert(-1, blocks.buttons(_hand_it_out()))
        if self.drafts:
            screen.below = handing_out.homework_link(_("Save all your lessons and marks"))
        return screen

    def _lesson_screen(self) -> Screen:
        screen, lesson = lesson_screen(self.draft), finished_lesson(self.draft)
        if self.draft.steps:
            screen.beside.insert(-1, blocks.buttons(Control("try", _("Try it")), _hand_it_out()))
        saving = [Control("save-lesson", _("Save as a file"))] if lesson else []
        if lesson and next_edition(self.draft) == self.draft.edition:
            saving = [handing_out.saving(lesson)._replace(primary=self.is_ready_to_save)]
        screen.below = [
            *([blocks.text("good", _("It is ready. Now save it."))] if self.is_ready_to_save else []),
            blocks.buttons(
                *saving,
                Control("duplicate-lesson", _("Make a copy")),
                Control("delete-lesson", _("Delete this lesson")),
            ),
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


def _no_room() -> str:
    return _("Your lessons would take more than 3 MB, so that has not been kept. Delete a lesson first.")


def _hand_it_out() -> Control:
    return Control("handout", _("Hand it out"), primary=True, effect="send-address", lesson=YOUR_LESSON)
