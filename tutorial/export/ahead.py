"""A table's answers, worked out ahead by the Python that would otherwise give them in the browser."""

from tutorial.activities.lessons.check import Check
from tutorial.activities.lessons.player import LessonPlayer
from tutorial.activities.lessons.tally import HAPPENINGS, Tally
from tutorial.activities.session import Description
from tutorial.course.lesson import END
from tutorial.drills.marking import Marking
from tutorial.screen.protocol import Ahead, AheadNode, Score, Selection, TallyView
from tutorial.screen.render import page_view

from .graph import Graph

MOST_NODES = 300  # For a record, and on average for each step of a lesson. They keep a page small.


def work_out(description: Description) -> Ahead:
    graph = Graph(description)
    frame = graph.at([])
    ahead = Ahead(parts=graph.parts.values, nodes=graph.nodes, jumps={}, tallies={})
    graph.node(frame)
    if isinstance(frame.inner, LessonPlayer):
        _add_steps(ahead, graph, frame.inner)
    else:
        graph.explore(frame.inner.precomputed_verbs, MOST_NODES)
    return ahead


def _add_steps(ahead: Ahead, graph: Graph, steps: LessonPlayer) -> None:
    for step_id in steps.ids:
        frame = graph.at([f"goto {step_id}"])
        index = graph.node(frame)
        ahead["jumps"] |= {f"goto {step_id}": index, f"open {step_id}": index}
        ahead["tallies"][step_id] = _tallies(step_id, steps.lesson.check)
        steps.on_goto(step_id)
        if step_id == END and isinstance(steps, Check):
            graph.nodes[index]["score"] = _score(graph, steps)
        elif step_id != END and isinstance(steps.exercise, Marking):
            graph.nodes[index]["selection"] = _selection(graph, graph.nodes[index], steps.exercise)
    graph.explore(steps.precomputed_verbs, MOST_NODES * len(steps.ids))


def _tallies(step_id: str, is_check: bool) -> list[TallyView]:
    tallies, views = [Tally()], []
    for tally in tallies:  # The list grows as we go.
        results = {happening: tally.after(happening, is_check) for happening in HAPPENINGS}
        tallies += [result for result in dict.fromkeys(results.values()) if result not in tallies]
        after = {str(happening): tallies.index(result) for happening, result in results.items()}
        views.append(TallyView(actions=tally.actions(step_id), stars=tally.stars, after=after))
    return views


def _selection(graph: Graph, node: AheadNode, marking: Marking) -> Selection:
    """A verdict speaks of one card alone, so one selection stands for all those that get it."""
    toggles = [f"mark {card}" for card in marking.hand]
    right = [f"mark {card}" for card in marking.right]
    examples = {"": [], "check": right}
    for toggle in toggles:
        examples[toggle] = [each for each in right if each != toggle] if toggle in right else [toggle]
    verdicts = {key: graph.way([*node["log"], *marks], "check") for key, marks in examples.items()}
    return Selection(toggles=toggles, right=right, check="check", verdicts=verdicts)


def _score(graph: Graph, check: Check) -> Score:
    """The closing words depend only on how many were right."""
    counted = [f"right {step.id}" for step in check.asked]
    views = [graph.view(graph.at([f"goto {END}", *counted[:count]])) for count in range(len(counted) + 1)]
    blocks = page_view(check.screen())["beside"]
    links = [link for block in blocks if block["kind"] == "controls" for link in block["controls"]]
    return Score(counted=counted, views=views, links=[graph.parts.index(link) for link in links])
