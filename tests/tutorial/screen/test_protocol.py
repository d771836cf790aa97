"""Python's types are the page's, the page knows no verb, and Python knows every verb that a page is given."""

import re
import runpy
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Literal, NotRequired, TypedDict

import pytest

from tests.support.activities import ACTIVITIES, VERBS, Page, begun
from tutorial.activities.records.walkthrough import Walkthrough
from tutorial.export.bundle import WEB
from tutorial.screen import protocol
from tutorial.screen.screen import Control

WRITER = runpy.run_path(str(Path(__file__).parents[3] / ".ci/protocol.py"))


def test_the_check_fails_when_the_javascripts_types_differ(tmp_path):
    WRITER["main"](protocol, WEB / "protocol.d.ts", check=True)
    changed = (WEB / "protocol.d.ts").read_text(encoding="utf-8").replace("held: boolean", "held: number")
    (tmp_path / "protocol.d.ts").write_text(changed, encoding="utf-8")
    with pytest.raises(SystemExit, match="differs"):
        WRITER["main"](protocol, tmp_path / "protocol.d.ts", check=True)


def test_each_form_of_type_is_written_as_typescript_has_it():
    module = ModuleType("example")
    module.Side = Literal["left", "right"]

    class Seat(TypedDict):
        side: module.Side
        cards: list[str | None]
        pair: NotRequired[tuple[int, bool]]
        scores: dict[str, float]

    module.Seat = Seat
    assert WRITER["declarations"](module).split("\n\n")[1:] == [
        'type Side = "left" | "right";',
        "interface Seat {\n  side: Side;\n  cards: Array<string | null>;\n  pair?: [number, boolean];\n  scores: Record<string, number>;\n}\n",
    ]
    module.Loose = set[str]
    with pytest.raises(TypeError, match="no form in JSON"):
        WRITER["declarations"](module)


def test_a_control_has_the_fields_that_the_page_expects():
    assert set(Control._fields) == set(protocol.ControlView.__annotations__)


def verbs_in(code):
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", code, flags=re.DOTALL)
    return set(re.findall(r"[\"'`](\w+)[ \"'`]", code)) & VERBS


def test_the_javascript_knows_no_verb_but_that_of_a_field():
    assert verbs_in("""if (action === "draw") send(`play ${card}`); // "pass" """) == {"draw", "play"}
    # The browser's own names of an attribute, a value, a tag, a mode and two events.
    browsers_own = {
        "dom.js": ["open"],
        "settings.js": ["summary", "open"],
        "hand-in.js": ["share"],
        "react.js": ["found"],  # A tune.
        "sound.js": ["found"],
        "panel.js": ["step"],
        "presenter.js": ["open"],
        "map.js": ["summary"],
        "blocks.js": ["summary"],
        "paper.js": ["load", "open"],
        "steady.js": ["close"],
        "history.js": ["close"],
        "scorm.js": ["review"],  # A mode of the runtime.
        "results.js": ["summary"],
        "learners.js": ["close"],
        "learner-menu.js": ["close"],
    }
    for path in WEB.rglob("*.js"):
        assert verbs_in(path.read_text(encoding="utf-8")) <= {"set", *browsers_own.get(path.name, ())}, path


@pytest.mark.parametrize(("kind", "keywords"), ACTIVITIES, ids=str)
def test_each_verb_that_an_activity_offers_is_one_that_it_takes(kind, keywords):
    page, rng, tried = begun(kind, keywords), Random(kind), set()
    if kind == "opener":
        page.do("load 1C4-482Q")
    for _step in range(60):
        for verb, action in {action.partition(" ")[0]: action for action in page.offered}.items():
            if verb not in tried:
                assert "error" not in page.send(action), action
                tried.add(verb)
        if page.offered:
            page.do(rng.choice(page.offered))
    assert tried or kind in ("course_map", "family", "printing")


def test_an_unknown_verb_fails_any_test_that_meets_it(monkeypatch):
    def misspelt(self, screen, asking):
        screen.forward = "nxet"

    monkeypatch.setattr(Walkthrough, "_add_controls", misspelt)
    with pytest.raises(AssertionError, match="nxet"):
        Page("walkthrough", record="worked-example")
