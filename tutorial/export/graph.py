"""Every state that an activity's `precomputed_verbs` reach, with each part of a view stored once."""

import json
from collections import deque

from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import LETTERS
from tutorial.activities.session import ActivityFrame, Description, replay
from tutorial.screen.protocol import AheadNode, PageView, Way
from tutorial.screen.render import page_view, sent_by_any_means


class Parts:
    """JSON values, each stored once. A list holds its items' indexes; an object is stored as its keys' and its values'."""

    def __init__(self) -> None:
        self.values: list[object] = []
        self._indexes: dict[str, int] = {}

    def index(self, value: object) -> int:
        key = repr(value)
        if key not in self._indexes:
            stored = value
            if isinstance(value, dict):
                stored = {"o": [self.index(list(value)), *map(self.index, value.values())]}
            elif isinstance(value, list | tuple):
                stored = [self.index(item) for item in value]
            self._indexes[key] = len(self.values)
            self.values.append(stored)
        return self._indexes[key]


class Graph:
    def __init__(self, description: Description, audience: Audience) -> None:
        self.description, self.audience = description, audience
        self.parts = Parts()
        self.nodes: list[AheadNode] = []
        self._indexes: dict[str, int] = {}
        self._waiting: deque[tuple[AheadNode, PageView]] = deque()  # Those whose ways are not yet known.

    def at(self, log: list[str]) -> ActivityFrame:
        return replay(self.description, log)

    def view(self, frame: ActivityFrame) -> int:
        return self.parts.index(page_view(frame.screen(self.audience)))

    def node(self, frame: ActivityFrame) -> int:
        """Outcomes and marked cards are no part of a node, or the nodes would multiply."""
        inner = frame.inner
        log = inner.place() if frame.actions() == inner.actions() else frame.actions()
        key = json.dumps(log)
        if key not in self._indexes:
            self._indexes[key] = len(self.nodes)
            view = page_view(self.at(log).screen(self.audience))
            self.nodes.append(AheadNode(log=log, view=self.parts.index(view), ways={}, step=inner.step_id))
            if inner.should_precompute:
                self._waiting.append((self.nodes[-1], view))
        return self._indexes[key]

    def way(self, log: list[str], action: str) -> Way:
        frame = self.at(log)
        outcome = frame.take(action)
        step, letter = (outcome.step, LETTERS[outcome.kind]) if outcome else ("", "")
        return self.node(frame), self.view(frame), step, letter

    def explore(self, verbs: tuple[str, ...], most: int) -> list[AheadNode]:
        """Breadth first, until there are `most` new nodes. Gives those that are left, for Python to answer."""
        most += len(self.nodes)
        while self._waiting and len(self.nodes) < most:
            node, view = self._waiting.popleft()
            for action in sent_by_any_means(view):
                if action.partition(" ")[0] in verbs:
                    node["ways"][action] = self.way(node["log"], action)
        return [node for node, _view in self._waiting]
