"""This module finds the states that an activity's `precomputed_verbs` reach, and stores their views compactly.

Each state is a *node*. A *way* says where one action leads from a node.
"""

import json
from collections import deque

from tutorial.actions.audience import Audience
from tutorial.actions.outcomes import LETTERS
from tutorial.activities.session import ActivityFrame, Description, replay
from tutorial.screen.protocol import AheadNode, PageView, Way
from tutorial.screen.render import page_view, sent_by_any_means


class Parts:
    """A store of JSON values in which each distinct value, at any depth, is kept once.

    A list is stored as the indexes of its items. An object is stored as {"o": [...]}, with the index of its
    list of keys and then the index of each value.
    """

    def __init__(self) -> None:
        self.values: list[object] = []
        self._indexes: dict[str, int] = {}

    def index(self, value: object) -> int:
        """Return the index of a value, and store the value first if it is new."""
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
    """The nodes of one activity that have been found so far, and the ways between them."""

    def __init__(self, description: Description, audience: Audience) -> None:
        self.description, self.audience = description, audience
        self.parts = Parts()
        self.nodes: list[AheadNode] = []
        self._indexes: dict[str, int] = {}  # The index of each node, by its log as JSON.
        self._waiting: deque[tuple[AheadNode, PageView]] = deque()  # The nodes whose ways are not yet known.

    def at(self, log: list[str]) -> ActivityFrame:
        """Return a new copy of the activity, as it stands after the actions in `log`."""
        return replay(self.description, log)

    def view(self, frame: ActivityFrame) -> int:
        """Store the activity's present view in `parts`, and return its index there."""
        return self.parts.index(page_view(frame.screen(self.audience)))

    def node(self, frame: ActivityFrame) -> int:
        """Return the index of the node for the activity's present state, and add the node if it is new.

        Outcomes and marked cards are no part of a node, or the nodes would multiply.
        """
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
        """Take an action after `log`, and return where it leads. This may add a node.

        The result holds the indexes of the next node and of the view, and the step and letter of any
        outcome.
        """
        frame = self.at(log)
        outcome = frame.take(action)
        step, letter = (outcome.step, LETTERS[outcome.kind]) if outcome else ("", "")
        return self.node(frame), self.view(frame), step, letter

    def explore(self, verbs: tuple[str, ...], most: int) -> list[AheadNode]:
        """Follow the actions with these `verbs`, breadth first, until there are `most` new nodes.

        Return the nodes that are left unexplored, where Python must answer.
        """
        limit = len(self.nodes) + most
        while self._waiting and len(self.nodes) < limit:
            node, view = self._waiting.popleft()
            for action in sent_by_any_means(view):
                if action.partition(" ")[0] in verbs:
                    node["ways"][action] = self.way(node["log"], action)
        return [node for node, _view in self._waiting]
