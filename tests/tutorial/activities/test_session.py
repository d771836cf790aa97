import pytest

from tests.support.activities import Page
from tutorial import walkthrough
from tutorial.activities.records.walkthrough import Walkthrough
from tutorial.activities.session import respond
from tutorial.lessons.tasks.playing.puzzle import Puzzle

EXAMPLE = {"kind": "walkthrough", "record": "worked-example"}


@pytest.mark.parametrize(
    "message",
    [
        None,
        "next",
        {"id": "1", "log": [], "action": "next"},
        {"id": 1, "log": "next", "action": "next"},
        {"id": 1, "log": [3], "action": "next"},
        {"id": 1, "log": [], "action": ["next"]},
        {"id": 1, "log": ["next"] * 30_000, "action": None},
        *(
            {"id": 1, "log": [], "action": action}
            for action in ["", "back", "goto 16", "goto -1", "goto ²", "answer A", "__init__"]
        ),
    ],
)
def test_a_malformed_message_is_refused(message):
    assert respond(EXAMPLE, message)["error"] == "refused"


def test_an_action_that_arrives_twice_acts_once():
    page = Page(**EXAMPLE)
    assert page.send("next") == page.send("next")


def test_a_damaged_log_is_kept_up_to_the_damage():
    assert Page(log=["next", "next", "dance", "next"], **EXAMPLE).log == ["goto 2"]


def test_an_error_in_an_action_is_logged_and_its_source_stays_out_of_the_reply(monkeypatch, caplog):
    monkeypatch.setattr(Walkthrough, "on_next", lambda self, rest: 1 / 0)
    assert Page(**EXAMPLE).send("next") == {"id": 1, "error": "failed"}
    assert "ZeroDivisionError" in caplog.text


def test_python_does_not_trust_the_synced_trait(monkeypatch):
    table, sent = walkthrough("worked-example"), []
    monkeypatch.setattr(table, "send", sent.append)
    table.set_state({"_setup": {"first": "nonsense"}})
    table._handle_custom_msg({"id": 1, "log": [], "action": "next"}, [])
    assert sent[0]["log"] == ["goto 1"]


def test_a_missing_record_names_the_courses_own():
    with pytest.raises(FileNotFoundError, match="worked-example"):
        walkthrough("worked_exampel")


def test_a_place_that_cannot_be_drawn_falls_back_to_the_start_of_its_step(monkeypatch, caplog):
    usual = Puzzle.screen
    monkeypatch.setattr(
        Puzzle,
        "screen",
        lambda self, audience: usual(self, audience) if self.game.ply == self.base else 1 / 0,
    )
    page = Page("lesson", ["goto win-it", "play 4H"], {"win-it": "s"}, name="tricks")
    assert (page.log, page.outcomes) == (
        ["goto win-it"],
        {"win-it": "s"},
    ) and "ZeroDivisionError" in caplog.text
