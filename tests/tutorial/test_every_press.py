"""Whatever a page offers works: alone, as a pupil in a class, and on the board.

From the start of each step, every action of a view is taken. So are those of each view that
then comes up and is of a new kind, a few deep. Each place is also drawn from what was stored.
"""

from collections import deque

import pytest

from tests.support.activities import ACTIVITIES, begun
from tests.support.classroom import our_assignments
from tutorial.activities.session import build
from tutorial.course.content import BOOK
from tutorial.screen.render import fields_of, offered

DEEPEST = 6
DEEP = pytest.param(DEEPEST, marks=pytest.mark.slow)
IN_EVERY_VIEW = ("cover ", "fill")
MOST_WAITS = 12  # Moves that a page makes by itself, after which the learner presses something all the same.
# The annotated games are all played alike, so two stand for the twelve in each run.
ASSIGNMENTS = [
    pytest.param(item, marks=pytest.mark.slow if item.description.get("record") in BOOK[1:-1] else ())
    for item in our_assignments().values()
]


def verb(action):
    return action.partition(" ")[0]


def presses(view):
    """By a tap, a key, a menu or the steady hand. Of a menu's choices, the first and the last."""
    actions = [*offered(view), view["forward"], view["backward"], view["escape"]]
    for board in view["boards"]:
        actions += ((board.get("stock") or {}).get("steady") or {}).values()
    for name, field in fields_of(view).items():
        actions += [f"set {name} {value}" for value, _label in field["options"][:1] + field["options"][-1:]]
    return list(dict.fromkeys(filter(None, actions)))


def kind_of(view):
    """Views that offer the same verbs, and say the same kinds of thing, are explored once."""
    return frozenset(map(verb, presses(view))), any(line["tone"] == "bad" for line in view["lines"])


def fewer(actions):
    """Past a step's first view, only the deep run presses every card and answer. This has each verb's first and last."""
    by_verb = {}
    for action in actions:
        if not action.startswith(IN_EVERY_VIEW):
            by_verb.setdefault(verb(action), []).append(action)
    return list(dict.fromkeys(action for own in by_verb.values() for action in (own[0], own[-1])))


def press_everything(audience, depth, jumps):
    """`jumps` lead to the start of another step, which is explored by itself. They are tried in the first view."""
    first = audience.view
    waiting, seen, count = deque([(audience.save(), first, 1)]), {kind_of(first)}, 0
    while waiting:
        place, view, level = waiting.popleft()
        actions = presses(view)
        if not (level == 1 and audience.tries_jumps):
            actions = [each for each in actions if not each.startswith(jumps)]
        if level > 1 and depth < DEEPEST:
            actions = fewer(actions)
        for action in actions:
            audience.load(place)
            audience.press(action)
            count += 1
            is_in_step = current_step(audience.view) in (None, current_step(first))
            if level < depth and is_in_step and kind_of(audience.view) not in seen:
                seen.add(kind_of(audience.view))
                waiting.append((audience.save(), audience.view, level + 1))
    return count


def current_step(view):
    return next((step["label"] for step in view["steps"] if step["current"] and "starred" in step), None)


class Alone:
    def __init__(self, page):
        self.page, self.tries_jumps, self.restored = page, True, set()

    @property
    def view(self):
        return self.page.view

    def save(self):
        return self.page.log, self.page.outcomes

    def load(self, place):
        self.page.log, self.page.outcomes = place

    def press(self, action):
        page = self.page.do(action)
        for _wait in range(MOST_WAITS):
            if not page.view["auto"] or page.view["auto"]["action"] in ("think", "tick"):
                break
            page.do(page.view["auto"]["action"])
        if tuple(page.log) not in self.restored:
            self.restored.add(tuple(page.log))
            assert page.reloaded().log == page.log, action


class InClass:
    """One page of a class. The others are drawn after each of its presses."""

    def __init__(self, room, page):
        self.room, self.page, self.tries_jumps, self.restored = room, page, True, set()

    @property
    def view(self):
        return self.page.view

    def save(self):
        visitor = self.page.visitor
        return dict(self.room.server.store.live.stored), dict(vars(visitor)), self.room.server.state(visitor)

    def load(self, place):
        stored, visitor, self.page.state = place
        vars(self.page.visitor).update(visitor)
        self.room.server.store.live.stored = dict(stored)
        self.restart()
        self.page.visitor.state = self.page.state

    def restart(self):
        """All that a server has when it starts again is what was stored."""
        self.room.server.store.undo_unsaved()
        self.room.server.refresh()

    def press(self, action):
        page = self.page.do(action)
        for _wait in range(MOST_WAITS):
            if not page.view["auto"] or page.view["auto"]["action"] == "tick":
                break
            page.do(page.view["auto"]["action"])
        stored = repr(self.room.server.store.live.stored)
        if stored not in self.restored:
            self.restored.add(stored)
            self.restart()
            assert self.room.server.state(page.visitor)["log"] == page.state["log"], action


@pytest.fixture
def nothing_logged(caplog):
    yield
    assert not caplog.get_records("call")  # The room would mend a place that fails, and say so only there.


@pytest.mark.parametrize("depth", [3, DEEP])
@pytest.mark.parametrize(("kind", "keywords"), ACTIVITIES, ids=lambda value: str(value)[:40])
def test_alone(kind, keywords, depth, caplog):
    page = begun(kind, keywords)
    has_steps = kind in ("lesson", "shelf", "walkthrough")
    starts = [step["action"] for step in page.view["steps"]] if has_steps else [None]
    learner, count = Alone(page), 0
    for start in starts:
        page.log = page.log if start is None else []
        page.do(start)
        count += press_everything(learner, depth, ("goto",) if has_steps else ())
        learner.tries_jumps = False
    assert count or not build(page.description).actions()
    assert not caplog.records


def each_start(room, page, item, depth, jumps):
    audience = InClass(room, page)
    start = audience.save()
    for step in [each["action"] for each in page.view["steps"]] or [None]:
        audience.load(start)
        page.do(step)
        assert press_everything(audience, depth, jumps), (item.title, step)
        audience.tries_jumps = False


@pytest.mark.parametrize("depth", [3, DEEP])
@pytest.mark.parametrize("item", ASSIGNMENTS, ids=lambda item: item.title)
@pytest.mark.usefixtures("nothing_logged")
def test_as_a_pupil(room, item, depth):
    (ani,) = room.join("Ani")
    room.desk.do("pace")
    for key in {*room.server.room.plan.picked} ^ {item.key}:
        room.desk.do(f"pick {key}")
    room.desk.close(), room.board.close()
    each_start(room, ani, item, depth, ("step", "goto", "not-me"))


@pytest.mark.parametrize("depth", [2, DEEP])
@pytest.mark.parametrize("item", ASSIGNMENTS, ids=lambda item: item.title)
@pytest.mark.usefixtures("nothing_logged")
def test_on_the_board_with_a_pupil_following(room, item, depth):
    room.join("Ani")
    room.desk.do("follow", f"set lesson {item.key}").close()
    each_start(room, room.board, item, depth, ("step", "goto", "lesson"))


@pytest.mark.parametrize("item", ASSIGNMENTS, ids=lambda item: item.title)
@pytest.mark.usefixtures("nothing_logged")
def test_every_answer_of_a_pupil_to_every_question_of_the_board(room, item):
    (ani,) = room.join("Ani")
    room.desk.do("follow", f"set lesson {item.key}").close()
    board, pupil = InClass(room, room.board), InClass(room, ani)
    pupil.tries_jumps = False
    start = board.save()
    for step in [each["action"] for each in room.board.view["steps"]] or [None]:
        board.load(start)
        if "ask" in room.board.do(step).offered:
            room.board.do("ask")
            assert press_everything(pupil, 2, ("not-me",))
            assert "Question" in room.board.do(None, "count", "revote", "reveal").view["title"]
            assert room.board.do("next").view["title"].endswith(f" · {item.title}")


@pytest.mark.parametrize("mode", ["names", "follow", "pace", "tables"])
@pytest.mark.usefixtures("nothing_logged")
def test_at_the_desk(room, mode):
    """A change of class or of key is more than a place, and has tests of its own."""
    phones = room.join("Ani", "Ani", "Budi")
    room.desk.do(mode)
    for phone in phones:
        phone.do(next(iter(phone.moves), None))
    desk = InClass(room, room.desk)
    desk.tries_jumps = False
    assert press_everything(desk, 2, ("lesson ", "pick", "step", "meet", "end", "delete", "rekey")) > 30
