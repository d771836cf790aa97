"""Gives each step the id under which it is handed out, so that a mark belongs to what was asked.

A step keeps its id while it asks what it asked at the last handing out. It gets a new one if its task, its
position or its right answers have changed. If only its words have changed, the teacher says whether it is a
new question.
"""

from collections.abc import Collection

from tutorial.lessons.ids import default_id

from .draft import Draft, DraftStep, HandedStep, as_handed


def _has_changed(old: HandedStep, new: HandedStep) -> bool:
    """Return whether a step asks something else than it did, however it is worded."""
    swapped_answers = set(old.right) & set(new.wrong) or set(old.wrong) & set(new.right)
    return old.facts != new.facts or len(old.right) != len(new.right) or bool(swapped_answers)


def _is_reworded(old: HandedStep, new: HandedStep) -> bool:
    return (old.text, old.right, old.wrong) != (new.text, new.right, new.wrong)


def reworded_steps(draft: Draft) -> list[DraftStep]:
    """Return the steps of which only the words have changed since the lesson was handed out."""
    compared = (
        (step, draft.edition[step.id], as_handed(step)) for step in draft.steps if step.id in draft.edition
    )
    return [step for step, old, new in compared if _is_reworded(old, new) and not _has_changed(old, new)]


def next_edition(draft: Draft, new_questions: Collection[str] = ()) -> dict[str, HandedStep]:
    """Return what `draft.edition` would become if the lesson were handed out as it stands.

    `new_questions` holds the ids of the reworded steps that the teacher has called new questions.
    """
    edition = dict(draft.edition)  # A step that has been deleted stays in it, since Undo may bring it back.
    for step in draft.steps:
        new = edition[step.id] = as_handed(step)
        if old := draft.edition.get(step.id):
            is_new = _has_changed(old, new) or step.id in new_questions
            new.id = default_id("step", old.id, new.facts, new.text, *new.right) if is_new else old.id
    return edition
