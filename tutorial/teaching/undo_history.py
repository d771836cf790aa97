"""Keeps the builder's Undo. Each lesson is undone by itself, and an entry holds only the steps that changed."""

import json
from dataclasses import dataclass, field

from tutorial.results.plain_data import to_json

from .draft import Draft, draft_from_data

# The entries are limited because they travel with every action, and share the browser's storage.
MOST_ENTRIES, MOST_CHARACTERS = 40, 100_000


@dataclass
class UndoHistory:
    """The changes that can be undone, in all the teacher's lessons, the oldest first.

    An entry is the JSON of a lesson before a change. A step that the change left alone is there as its id.
    """

    entries: list[str] = field(default_factory=list)

    def append(self, entry: str) -> None:
        """Add an entry, and drop the oldest ones that exceed the limits."""
        self.entries = [*self.entries, entry][-MOST_ENTRIES:]
        while len(self.entries) > 1 and sum(map(len, self.entries)) > MOST_CHARACTERS:
            del self.entries[0]

    def add_change(self, before: Draft, after: Draft) -> None:
        steps_after = {step.id: step for step in after.steps}
        steps = [step.id if steps_after.get(step.id) == step else step for step in before.steps]
        self.append(to_json(vars(before) | {"steps": steps, "edition": {}}))

    def lesson_ids(self) -> list[str]:
        """Return the id of each entry's lesson, the oldest first."""
        return [json.loads(entry)["id"] for entry in self.entries]

    def forget(self, lesson_id: str) -> None:
        """Drop every entry of one lesson."""
        self.entries = [
            entry
            for entry, entry_id in zip(self.entries, self.lesson_ids(), strict=True)
            if entry_id != lesson_id
        ]

    def take_back(self, lesson_id: str, current: Draft | None) -> Draft:
        """Remove a lesson's last entry, and return the lesson as it was before that change.

        `current` is the lesson as it stands, or None if that change deleted it.
        """
        index = max(index for index, entry_id in enumerate(self.lesson_ids()) if entry_id == lesson_id)
        data = json.loads(self.entries.pop(index))
        current_steps = {step.id: json.loads(to_json(step)) for step in current.steps} if current else {}
        steps = [current_steps.get(step) if isinstance(step, str) else step for step in data["steps"]]
        draft = draft_from_data(data | {"steps": [*filter(None, steps)]})
        if current:
            draft.edition = current.edition  # What has been handed out cannot be undone.
        return draft
