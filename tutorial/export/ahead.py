"""This module works out a table's answers ahead, with the Python that would otherwise give them in the browser."""

from collections import Counter

from tutorial.actions.audience import LEARNER, Audience
from tutorial.actions.outcomes import LETTERS
from tutorial.actions.question import Question
from tutorial.activities.session import ActivityFrame, Description, replay
from tutorial.lessons.scoring import ALL_LETTERS, first_in_this_run, mark_of
from tutorial.screen.protocol import Ahead, AheadNode, Score, ScoredBy, ScoringState, Selection
from tutorial.screen.render import page_view

from .graph import Graph

# The most states that are worked out for a record, or on average for each step of a lesson. The limit keeps
# a page small.
MOST_NODES = 300


class UnfinishedError(Exception):
    """The `step` has too many answers to work out, and its page has no Python to give the rest."""

    def __init__(self, step: str) -> None:
        self.step = step


def work_out(description: Description, audience: Audience = LEARNER) -> Ahead:
    """Return the states of an activity, and the answer to each action, for a page to look up without Python.

    This replays the activity for every answer, so it is slow. It stops at the limit that `MOST_NODES` sets.
    Raise `UnfinishedError` if states are then left and the `audience` has no Python.
    """
    graph = Graph(description, audience)
    first = graph.at([])
    graph.node(first)
    jumps = first.inner.jumps()
    starts = {action: _add_start(graph, graph.at([action])) for action in dict.fromkeys(jumps.values())}
    unexplored = graph.explore(first.inner.precomputed_verbs, MOST_NODES * max(len(starts), 1))
    if unexplored and not audience.has_python:
        raise UnfinishedError(Counter(node["step"] for node in unexplored).most_common(1)[0][0])
    return Ahead(
        parts=graph.parts.values,
        nodes=graph.nodes,
        jumps={action: starts[start] for action, start in jumps.items()},
        letters=ALL_LETTERS,
        scoring=scoring_table() if first.inner.steps else [],
    )


def _add_start(graph: Graph, frame: ActivityFrame) -> int:
    """Add the node to which a jump leads, with its score or its selection if it has one, and return its index."""
    index = graph.node(frame)
    node, question = graph.nodes[index], frame.inner.question(LEARNER)
    if scored_by := frame.inner.scored_by:
        node["score"] = _score(graph, frame, scored_by)
    elif question and question.several:
        node["selection"] = _selection(graph, node, question)
    return index


def scoring_table() -> list[ScoringState]:
    """Return the scoring as a state machine, as far as a page needs it.

    A page starts at the first state, and follows `after` for each letter of a step's outcomes.
    """

    def state_of(letters: str) -> object:
        """Return all that matters about a step's outcomes. Letters that agree in this share one state."""
        mark = mark_of(letters)
        return (
            mark.stars,
            mark.latest,
            mark.faults,
            first_in_this_run(letters) in ("", "right"),
            bool(first_in_this_run(letters)),
        )

    # `examples` holds one string of letters for each state, and grows as the loop finds new states.
    examples, indexes, table = [""], {state_of(""): 0}, []
    for letters in examples:
        for longer in (letters + letter for letter in ALL_LETTERS):
            if indexes.setdefault(state_of(longer), len(examples)) == len(examples):
                examples.append(longer)
        mark, after = mark_of(letters), [indexes[state_of(letters + letter)] for letter in ALL_LETTERS]
        is_right = first_in_this_run(letters) == "right"
        table.append(ScoringState(stars=mark.stars, latest=mark.latest, isRight=is_right, after=after))
    return table


def _selection(graph: Graph, node: AheadNode, question: Question) -> Selection:
    """Return the verdicts for a question that is answered by marking several cards.

    A verdict speaks of one card alone, so one selection stands for all those that get the same verdict.
    """
    toggles, right = list(question.answers), question.right
    examples = {"": [], "check": right}
    for toggle in toggles:
        examples[toggle] = [other for other in right if other != toggle] if toggle in right else [toggle]
    verdicts = {key: graph.way([*node["log"], *marks], "check") for key, marks in examples.items()}
    return Selection(toggles=toggles, right=right, check="check", verdicts=verdicts)


def _score(graph: Graph, frame: ActivityFrame, by: ScoredBy) -> Score:
    """Return the closing views, one for each number of steps that have passed, and the links to the steps.

    That is enough, since the closing words depend only on how many have passed.
    """
    steps = [step.id for step in frame.inner.steps if step.is_asked or by == "stars"]
    views = [
        graph.view(replay(graph.description, frame.actions(), dict.fromkeys(steps[:count], LETTERS["right"])))
        for count in range(len(steps) + 1)
    ]
    blocks = page_view(frame.screen(graph.audience))["beside"]
    links = [link for block in blocks if block["kind"] == "controls" for link in block["controls"]]
    return Score(by=by, steps=steps, views=views, links=[graph.parts.index(link) for link in links])
