"""The builder's Undo. Each lesson has its own, and an entry holds only the steps that its change touched."""

import json
from dataclasses import dataclass, field

from tutorial.results.plain_data import to_json

from .draft import Draft, draft_from_data

MOST_ENTRIES, MOST_CHARACTERS = 40, 100_000  # They travel with every action, and share the browser's storage.


@dataclass
class UndoHistory:
    """An entry is the JSON of a lesson before a change. A step that the change left alone is there as its id."""

    entries: list[str] = field(default_factory=list)

    def append(self, entry: str) -> None:
        self.entries = [*self.entries, entry][-MOST_ENTRIES:]
        while len(self.entries) > 1 and sum(map(len, self.entries)) > MOST_CHARACTERS:
            del self.entries[0]

    def add_change(self, before: Draft, after: Draft) -> None:
        unchanged = {step.id: step for step in after.steps}
        steps = [step.id if unchanged.get(step.id) == step else step for step in before.steps]
        self.append(to_json(vars(before) | {"steps": steps, "edition": {}}))

    def lesson_ids(self) -> list[str]:
        """Return the id of each entry's lesson, the oldest first."""
        return [json.loads(entry)["id"] for entry in self.entries]

    def forget(self, lesson_id: str) -> None:
        self.entries = [
            entry for entry, own in zip(self.entries, self.lesson_ids(), strict=True) if own != lesson_id
        ]

    def take_back(self, lesson_id: str, now: Draft | None) -> Draft:
        """Return a lesson as it was before its last change. `now` is None if that change deleted it."""
        place = max(place for place, own in enumerate(self.lesson_ids()) if own == lesson_id)
        data = json.loads(self.entries.pop(place))
        present = {step.id: json.loads(to_json(step)) for step in now.steps} if now else {}
        steps = [present.get(step) if isinstance(step, str) else step for step in data["steps"]]
        draft = draft_from_data(data | {"steps": [*filter(None, steps)]})
        if now:
            draft.edition = now.edition  # What has been handed out cannot be undone.
        return draft
