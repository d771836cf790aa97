"""The builder is the page on which a teacher makes lessons. This module holds its state and its actions.

Its log holds all her lessons, their Undo history, and her place in the builder.
"""

import json
import time
from collections.abc import Iterable
from dataclasses import asdict, replace

from cangkul import GameError
from tutorial.actions import forms
from tutorial.actions.activity import BadActionError, require
from tutorial.actions.audience import PUPIL, Audience
from tutorial.activities.session import ActivityFrame, description_of, replay
from tutorial.course.in_use import course
from tutorial.course.sharing import lesson_in_file
from tutorial.lessons.file import MOST_STEPS
from tutorial.lessons.ids import default_id
from tutorial.lessons.lesson import OURS, Lesson
from tutorial.lessons.making import make_lesson
from tutorial.results.editions import edition_of, edition_to_store
from tutorial.results.gradebook.model import new_id
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _

from . import builder_screens, handing_out, step_form
from .builder_screens import BuilderPlace
from .draft import (
    KINDS,
    Draft,
    DraftStep,
    copy_of,
    draft_of,
    finished_lesson,
    finished_step,
    read_draft,
)
from .lesson_form import deleting_screen
from .positions import PositionEditor
from .rule_changes import change_rules
from .step_ids import next_edition, reworded_steps
from .undo_history import MOST_CHARACTERS, UndoHistory

# The most characters that all the lessons may take. The marks need the rest of a browser's storage.
MOST_STORED = 3_000_000
# These fields are menus. Each choice in a menu is undone by itself, while a run of typing is undone at once.
_MENUS = (*forms.RULE_FIELDS, "task", "dealt", "teaches", "check", "lead", "players")


def _course_lessons() -> dict[str, Lesson]:
    """Return the course's lessons that a teacher may copy or hand out, by their ids."""
    return {lesson.id: lesson for lesson in course().lessons if lesson.title and not lesson.alone}


class Builder(forms.Form):
    """The activity in which a teacher writes, tries and hands out her own lessons."""

    def __init__(self) -> None:
        self.drafts: dict[str, Draft] = {}  # The teacher's lessons, by their ids.
        self.history = UndoHistory()
        self.at = BuilderPlace()
        # The attributes below are not in the log, so they last for one view.
        self.news = ""  # A message that says what the last action did.
        self.ready: Control | None = None  # The button that downloads a file that has just been made.
        self.is_ready_to_save = False  # Whether the steps have just been given their ids for a lesson file.
        self.editor: PositionEditor | None = None
        self.trial: ActivityFrame | None = None  # The lesson that the teacher is trying.
        self.stores: dict[str, dict[str, object] | None] = {}  # The values for the page to store, by key.
        # Each lesson's JSON as it was before a new action. It is None for Undo, and for an action that is
        # replayed.
        self._before: dict[str, str] | None = None

    def actions(self) -> list[str]:
        """Return the log that rebuilds the builder: each lesson, each entry of Undo, and the teacher's place."""
        stored = [
            *(f"draft {draft}" for draft in self.drafts.values()),
            *(f"earlier {text}" for text in self.history.entries),
        ]
        return stored if self.at == BuilderPlace() else [*stored, f"at {json.dumps(asdict(self.at))}"]

    def _drafts_as_json(self) -> dict[str, str]:
        return {key: str(draft) for key, draft in self.drafts.items()}

    def prepare(self, action: str) -> None:
        """Remember the lessons as they are before a new action, so that `act` can see what it changes."""
        self._before = None if action == "undo" else self._drafts_as_json()

    def act(self, action: str) -> None:
        """Carry out an action, and keep what Undo needs if it has changed the open lesson.

        The action is taken back if it makes the lessons grow to more than `MOST_STORED` characters.
        """
        before, self._before = self._before, None
        place = replace(self.at)
        super().act(action)
        if before is None:
            return
        after = self._drafts_as_json()
        if _has_outgrown_storage(before, after):
            self.drafts, self.at = {key: read_draft(text) for key, text in before.items()}, place
            self.remark, self.news, self.stores = _no_room_message(), "", {}
        elif place.lesson in after and before[place.lesson] != after[place.lesson]:
            self._keep_for_undo(read_draft(before[place.lesson]), action)

    def _keep_for_undo(self, before: Draft, action: str) -> None:
        """Add a change to the Undo history, unless it continues a run of typing in one field."""
        after = self.drafts[before.id]
        if replace(before, edition=after.edition) == after:
            return  # The lesson has only been handed out, which cannot be undone.
        field_name = action.split()[1] if action.startswith("set ") else ""
        typed_in = "" if field_name in _MENUS else field_name
        if not typed_in or typed_in != self.at.typing:
            self.history.add_change(before, after)
        self.at.typing = typed_in

    def on_draft(self, text: str) -> None:
        """Restore one lesson from its JSON in the log."""
        draft = read_draft(text)
        self.drafts[draft.id] = draft

    def on_earlier(self, text: str) -> None:
        """Restore one entry of the Undo history from the log."""
        self.history.append(text)

    def on_at(self, text: str) -> None:
        """Restore the teacher's place from its JSON in the log."""
        try:
            self.at = BuilderPlace(**json.loads(text))
        except (ValueError, TypeError, RecursionError):
            raise BadActionError(text) from None

    @property
    def draft(self) -> Draft:
        """The lesson that is open. Reading it raises `BadActionError` if there is none."""
        require(self.at.lesson in self.drafts)
        return self.drafts[self.at.lesson]

    def _index_of(self, step_id: str) -> int:
        """Return a step's index in the open lesson, or raise `BadActionError` if it has no such step."""
        ids = [step.id for step in self.draft.steps]
        require(step_id in ids)
        return ids.index(step_id)

    @property
    def step(self) -> DraftStep:
        """The step that is open. Reading it raises `BadActionError` if there is none."""
        return self.draft.steps[self._index_of(self.at.step)]

    def _undoable_lesson_id(self) -> str:
        """Return the id of the lesson that Undo would change, or "" if there is nothing to undo.

        That is the open lesson. On the list of lessons, it is the one that was deleted last.
        """
        ids = self.history.lesson_ids()
        if self.at.lesson in self.drafts:
            return self.at.lesson if self.at.lesson in ids else ""
        return next((lesson_id for lesson_id in reversed(ids) if lesson_id not in self.drafts), "")

    def on_undo(self, _rest: str) -> None:
        require(lesson_id := self._undoable_lesson_id())
        draft = self.drafts[lesson_id] = self.history.take_back(lesson_id, self.drafts.get(lesson_id))
        stays_on_step = any(step.id == self.at.step for step in draft.steps) and self.at.doing in (
            "",
            "cards",
        )
        self.at = (
            replace(self.at, typing="", log=self.at.log[:1]) if stays_on_step else BuilderPlace(draft.id)
        )
        if self.at.doing == "cards" and not self.step.position:
            self.at = BuilderPlace(draft.id, self.at.step)

    # The teacher's lessons

    def _add_and_open(self, draft: Draft) -> None:
        self.drafts[draft.id], self.at = draft, BuilderPlace(draft.id)

    def on_compose(self, _rest: str) -> None:
        """Start an empty lesson, with the rules of the lesson that the teacher made last."""
        last = next(reversed(self.drafts.values()), Draft())
        self._add_and_open(Draft(game=last.game, options=last.options))

    def on_visit(self, lesson_id: str) -> None:
        """Open one of the teacher's lessons."""
        require(lesson_id in self.drafts)
        self.at = BuilderPlace(lesson_id)

    def on_leave(self, _rest: str) -> None:
        """Go back to the screen that this one was opened from. A lesson with nothing in it is not kept."""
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
        self._add_and_open(replace(copy_of(self.draft), title=_("{title} (copy)", title=self.draft.name)))

    def on_delete_lesson(self, _rest: str) -> None:
        """Delete the open lesson. If it is too large to be kept for Undo, ask the teacher to confirm first."""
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
        """Add the lessons of a teacher's file, and return the titles of those that were added as copies.

        A lesson becomes a copy if one here has the same id and other content. Raise `InputError` if the
        lessons no longer fit in storage.
        """
        copied_titles, before = [], self._drafts_as_json()
        for draft in drafts:
            existing = self.drafts.get(draft.id)
            if existing and existing.content != draft.content:
                copy_id = default_id("copy", draft.id, draft.content)
                if copy_id not in self.drafts:
                    title = _("{title} (copy)", title=draft.name)
                    self.drafts[copy_id] = replace(draft, id=copy_id, title=title, edition={})
                    copied_titles.append(draft.name)
            elif not existing:
                self.drafts[draft.id] = draft
                self.history.forget(draft.id)
        if _has_outgrown_storage(before, self._drafts_as_json()):
            raise forms.InputError(_no_room_message())
        return copied_titles

    def _open_lesson_file(self, content: bytes) -> None:
        """Add the lesson in a lesson file, and open it.

        The lesson keeps its ids, and so its pupils' marks, unless another lesson has them.
        """
        draft = draft_of(lesson_in_file(content))
        existing = self.drafts.get(draft.id)
        if existing and finished_lesson(existing) == finished_lesson(draft):
            self.on_visit(draft.id)
        elif existing or draft.id.startswith(OURS) or draft.id in _course_lessons():
            self._add_and_open(copy_of(draft))
            self.news = _("Another lesson here has that one's id, so it has been opened as a copy.")
        else:
            self._add_and_open(draft)
            self.history.forget(draft.id)

    # Steps

    def _insert(self, step: DraftStep, index: int) -> None:
        if len(self.draft.steps) >= MOST_STEPS:
            raise GameError("A lesson may have at most {most} steps.", most=MOST_STEPS)
        self.draft.steps.insert(index, step)

    def on_append(self, kind: str) -> None:
        """Add a step of this kind after the open step, or else at the lesson's end, and open it."""
        require(kind in KINDS)
        step = DraftStep(kind)
        if kind == "drill":
            step_form.deal(step, step_form.DEFAULT_TASK, self.draft.rules)
        self._insert(step, self._index_of(self.at.step) + 1 if self.at.step else len(self.draft.steps))
        self.at = BuilderPlace(self.at.lesson, step.id, is_new=True)

    def on_edit(self, step_id: str) -> None:
        """Open a step's form."""
        self._index_of(step_id)  # This refuses an unknown id.
        self.at = BuilderPlace(self.at.lesson, step_id)

    def _shift(self, step_id: str, offset: int) -> None:
        index, steps = self._index_of(step_id), self.draft.steps
        require(0 <= index + offset < len(steps))
        steps.insert(index + offset, steps.pop(index))

    def on_raise(self, step_id: str) -> None:
        """Move a step one up in the lesson."""
        self._shift(step_id, -1)

    def on_lower(self, step_id: str) -> None:
        """Move a step one down in the lesson."""
        self._shift(step_id, 1)

    def on_duplicate(self, step_id: str) -> None:
        """Put a copy of a step after it."""
        index = self._index_of(step_id)
        copy = read_draft(str(self.draft)).steps[index]
        self._insert(replace(copy, id=new_id()), index + 1)

    def on_drop(self, step_id: str) -> None:
        """Delete a step."""
        index = self._index_of(step_id)
        del self.draft.steps[index]
        self.news = _("Step {number} has been deleted. Undo brings it back.", number=index + 1)

    def on_redeal(self, _rest: str) -> None:
        """Deal the open step new cards that fit its task."""
        step_form.deal(self.step, self.step.task or step_form.DEFAULT_TASK, self.draft.rules)

    def on_remove_cards(self, _rest: str) -> None:
        require(self.step.kind != "drill")
        self.step.move_to("")

    def on_set(self, rest: str) -> None:
        """Take a field's new value. `rest` holds the field's name and the value.

        The menu "copied" chooses a lesson of the course to copy, and "ours" chooses one to hand out.
        """
        name, _space, value = rest.partition(" ")
        if name == "file":
            self._open_lesson_file(forms.uploaded_bytes(value))
        elif name in ("copied", "ours", "dealt") and not value:
            return
        elif name in ("copied", "ours"):
            require(value in _course_lessons())
            if name == "copied":
                self._add_and_open(copy_of(draft_of(_course_lessons()[value])))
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
        """Open the editor, in which the teacher moves the open step's cards."""
        require(self.step.position)
        self.at = replace(self.at, doing="cards", log=["arrange"])

    def _editor(self) -> PositionEditor:
        """Return the editor of the open step's cards, which is rebuilt from its log when first needed."""
        if not self.editor:
            self.editor = PositionEditor(self.step.position)
            for action in self.at.log:
                self.editor.act(action)
        return self.editor

    def _edit_cards(self, action: str) -> None:
        """Pass an action to the editor, and give the open step the position that results."""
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

    def _lesson_to_try(self) -> Lesson | None:
        """Return the open step as a lesson by itself, or else the open lesson. Return None if it has a mistake."""
        if not self.at.step:
            return finished_lesson(replace(self.draft, title=self.draft.name))
        step = finished_step(self.step)
        return make_lesson([step], self.draft.name, alone=True) if step else None

    def on_try(self, _rest: str) -> None:
        """Let the teacher try the open step or lesson as a pupil would, or show her its first mistake."""
        if self._lesson_to_try():
            self.at = BuilderPlace(self.at.lesson, self.at.step, "trial")
        else:
            self._show_first_mistake()

    def _show_first_mistake(self) -> None:
        faulty = [self.step] if self.at.step else [step for step in self.draft.steps if step.faults()]
        self.at = BuilderPlace(self.at.lesson, faulty[0].id if faulty else "")
        # On a phone the faulty field may be far below this remark, so its words are repeated here.
        faults = [*faulty[0].faults().values()] if faulty else []
        self.remark = " ".join([_("Mend this first."), *faults[:1]])

    def _trial(self) -> ActivityFrame:
        """Return the lesson that is being tried, which is rebuilt from its log when first needed."""
        if not self.trial:
            if not (lesson := self._lesson_to_try()):
                raise BadActionError
            self.trial = replay(description_of(lesson), self.at.log, self.at.outcomes)
        return self.trial

    def _lesson_to_hand_out(self) -> Lesson | None:
        """Return the open lesson, or else the chosen lesson of the course.

        Return None if there is neither, or if the open lesson has a mistake.
        """
        if self.at.lesson in self.drafts:
            return finished_lesson(self.draft)
        return _course_lessons().get(self.at.lesson)

    def on_handout(self, address: str) -> None:
        """Begin to hand the lesson out. `address` is the URL of the page that opens links to lessons."""
        self._begin_handing_out(BuilderPlace(self.at.lesson, doing="handout", address=address))

    def on_save_lesson(self, _rest: str) -> None:
        """Get the open lesson ready to be saved as a file.

        The file may go to the desk or to a colleague, so the steps get their ids first, as for handing out.
        """
        self._begin_handing_out(BuilderPlace(self.at.lesson, doing="saving"))

    def _begin_handing_out(self, place: BuilderPlace) -> None:
        if self._lesson_to_hand_out():
            self.at = place
            self._finish_handing_out()
        else:
            self.at.step = ""
            self._show_first_mistake()

    def _next_reworded_step(self) -> DraftStep | None:
        """Return the first reworded step of which the teacher has yet to say whether it is a new question."""
        if self.at.lesson not in self.drafts or self.at.doing not in ("handout", "saving"):
            return None
        return next(
            (step for step in reworded_steps(self.draft) if step.id not in self.at.is_new_question), None
        )

    def on_reworded(self, rest: str) -> None:
        """Take the teacher's word on whether a reworded step is a new question. `rest` is "ID same" or "ID new"."""
        step_id, _space, answer = rest.partition(" ")
        require((step := self._next_reworded_step()) and step.id == step_id and answer in ("same", "new"))
        self.at.is_new_question[step_id] = answer == "new"
        self._finish_handing_out()

    def _finish_handing_out(self) -> None:
        """Give the steps their ids, unless a reworded step still needs the teacher's answer.

        Then offer the lesson's file, or else have the page store the edition that is handed out.
        """
        if self._next_reworded_step():
            return
        if self.at.lesson in self.drafts:
            answers, self.at.is_new_question = self.at.is_new_question, {}
            new_questions = [step_id for step_id, is_new in answers.items() if is_new]
            self.draft.edition = next_edition(self.draft, new_questions)
        if self.at.doing == "saving":
            self.at, self.is_ready_to_save = BuilderPlace(self.at.lesson), True
        elif lesson := self._lesson_to_hand_out():
            self.stores = edition_to_store(edition_of(lesson, handed_out=time.time()))

    def on_make(self, kind: str) -> None:
        """Make the lesson into a small file ("file") or a SCORM package ("scorm"), and offer it to download."""
        if not (lesson := self._lesson_to_hand_out()):
            raise BadActionError
        self.ready = handing_out.make_download(lesson, kind)

    def delegate(self, action: str) -> None:
        """Pass an action to the editor of the cards, or to the lesson that is being tried."""
        require(self.at.doing in ("cards", "trial"))
        if self.at.doing == "cards":
            self._edit_cards(action)
        else:
            trial = self._trial()
            trial.take(action)
            self.at.log, self.at.outcomes = trial.actions(), trial.outcomes

    # The choice of screen

    def screen(self, audience: Audience) -> Screen:
        screen, back_label = self._screen_and_back_label()
        screen.say("good", self.news, first=True)
        screen.say("bad", self.remark, first=True)
        screen.above = builder_screens.top_bar(self.at, back_label, can_undo=bool(self._undoable_lesson_id()))
        screen.topic = f"{self.at.lesson} {self.at.step} {self.at.doing} {screen.topic}"
        screen.stores, screen.fills_phone, screen.presentable = self.stores, False, False
        return screen

    def _screen_and_back_label(self) -> tuple[Screen, str]:
        """Return the screen for the teacher's place, and the label of the button that leaves it, or ""."""
        at = self.at
        is_draft_open = at.lesson in self.drafts
        lesson = self._lesson_to_hand_out() if at.doing == "handout" or not is_draft_open else None
        if step := self._next_reworded_step():
            return handing_out.reworded_screen(self.draft, step), _("Cancel")
        if lesson and at.doing:
            return handing_out.handout_screen(lesson, at.address, self.ready), _("Back")
        if at.doing == "deleting":
            return deleting_screen(self.draft), _("Cancel")
        if not is_draft_open:
            return builder_screens.all_lessons_screen(self.drafts.values(), _course_lessons(), lesson), ""
        if at.doing == "trial":
            return self._trial().screen(PUPIL), _("Stop trying")
        if at.step:
            editor = self._editor() if at.doing == "cards" else None
            index = self._index_of(at.step)
            return builder_screens.open_step_screen(self.draft, index, editor, is_new=at.is_new), _("Done")
        return builder_screens.open_lesson_screen(self.draft, self.is_ready_to_save), _("My lessons")


def _has_outgrown_storage(before: dict[str, str], after: dict[str, str]) -> bool:
    """Return whether the lessons, given as JSON by id, have grown and now exceed `MOST_STORED`."""
    return sum(map(len, after.values())) > max(MOST_STORED, sum(map(len, before.values())))


def _no_room_message() -> str:
    return _("Your lessons would take more than 3 MB, so that has not been kept. Delete a lesson first.")
