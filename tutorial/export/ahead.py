"""A table's answers, worked out ahead by the Python that would otherwise give them in the browser."""

from collections import Counter

from tutorial.actions.audience import LEARNER, Audience
from tutorial.actions.outcomes import LETTERS
from tutorial.actions.question import Question
from tutorial.activities.session import ActivityFrame, Description, replay
from tutorial.lessons.scoring import ALL_LETTERS, first_in_this_run, mark_of
from tutorial.screen.protocol import Ahead, AheadNode, Score, ScoringState, Selection
from tutorial.screen.render import page_view

from .graph import Graph

MOST_NODES = 300  # For a record, and on average for each step of a lesson. They keep a page small.


class UnfinishedError(Exception):
    """Where there is no Python, every answer must be worked out. This `step` has too many."""

    def __init__(self, step: str) -> None:
        self.step = step


def work_out(description: Description, audience: Audience = LEARNER) -> Ahead:
    graph = Graph(description, audience)
    first = graph.at([])
    graph.node(first)
    jumps = first.inner.jumps()
    starts = {action: _add_start(graph, graph.at([action])) for action in dict.fromkeys(jumps.values())}
    left = graph.explore(first.inner.precomputed_verbs, MOST_NODES * max(len(starts), 1))
    if left and not audience.has_python:
        raise UnfinishedError(Counter(node["step"] for node in left).most_common(1)[0][0])
    return Ahead(
        parts=graph.parts.values,
        nodes=graph.nodes,
        jumps={action: starts[start] for action, start in jumps.items()},
        letters=ALL_LETTERS,
        scoring=scoring_table() if first.inner.steps else [],
    )


def _add_start(graph: Graph, frame: ActivityFrame) -> int:
    index = graph.node(frame)
    node, question = graph.nodes[index], frame.inner.question(LEARNER)
    if frame.inner.counts_first_tries:
        node["score"] = _score(graph, frame)
    elif question and question.several:
        node["selection"] = _selection(graph, node, question)
    return index


def scoring_table() -> list[ScoringState]:
    """The scoring, as far as a page needs it. The page only walks this table, a letter at a time."""

    def state_of(letters: str) -> object:
        mark = mark_of(letters)
        return (
            mark.stars,
            mark.latest,
            mark.faults,
            first_in_this_run(letters) in ("", "right"),
            bool(first_in_this_run(letters)),
        )

    examples, indexes, table = [""], {state_of(""): 0}, []
    for letters in examples:  # The list grows as we go.
        for longer in (letters + letter for letter in ALL_LETTERS):
            if indexes.setdefault(state_of(longer), len(examples)) == len(examples):
                examples.append(longer)
        mark, after = mark_of(letters), [indexes[state_of(letters + letter)] for letter in ALL_LETTERS]
        is_right = first_in_this_run(letters) == "right"
        table.append(ScoringState(stars=mark.stars, latest=mark.latest, isRight=is_right, after=after))
    return table


def _selection(graph: Graph, node: AheadNode, question: Question) -> Selection:
    """A verdict speaks of one card alone, so one selection stands for all those that get it."""
    toggles, right = list(question.answers), question.right
    examples = {"": [], "check": right}
    for toggle in toggles:
        examples[toggle] = [each for each in right if each != toggle] if toggle in right else [toggle]
    verdicts = {key: graph.way([*node["log"], *marks], "check") for key, marks in examples.items()}
    return Selection(toggles=toggles, right=right, check="check", verdicts=verdicts)


def _score(graph: Graph, frame: ActivityFrame) -> Score:
    """The closing words depend only on how many were right."""
    steps = [step.id for step in frame.inner.steps if step.is_asked]
    views = [
        graph.view(replay(graph.description, frame.actions(), dict.fromkeys(steps[:count], LETTERS["right"])))
        for count in range(len(steps) + 1)
    ]
    blocks = page_view(frame.screen(graph.audience))["beside"]
    links = [link for block in blocks if block["kind"] == "controls" for link in block["controls"]]
    return Score(steps=steps, views=views, links=[graph.parts.index(link) for link in links])
