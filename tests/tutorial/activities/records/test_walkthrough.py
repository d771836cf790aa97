import pytest
from hypothesis import given, settings

from cangkul import Record
from tests.support.activities import Page
from tests.support.tables import games


def at(ply):
    return Page("walkthrough", record="worked-example").do(f"goto {ply}")


def test_fifteen_steps_leave_b_with_all_three_hearts():
    page = at(0).do(*["next"] * 15)
    assert {"3H", "7H", "9H"} <= set(page.cards("B"))
    assert "A got rid of three cards" in page.said()
    assert "next" not in page.offered
    assert page.log == ["goto 15"]


@pytest.mark.parametrize(("ply", "right"), [(4, "B"), (5, "A"), (9, "CD"), (11, "A"), (14, "B"), (15, "A")])
def test_each_right_prediction_is_accepted_and_each_wrong_one_explained(ply, right):
    answers = [choice["action"] for choice in at(ply).view["choices"]]
    assert "".join(answer[7:] for answer in answers if at(ply).do(answer).said("good")) == right
    assert all(at(ply).do(answer).said("bad") for answer in answers if answer[7:] not in right)


@pytest.mark.parametrize("ply", [4, 5, 9, 11, 15])
def test_an_open_question_is_not_given_away(ply):
    page = at(ply)
    assert not any(seat["turn"] for seat in page.table["seats"])
    assert "leads next" not in page.said() and "share" not in page.said()


def test_autoplay_runs_to_the_end_and_any_step_stops_it():
    assert at(0).do("autoplay").settle().log == ["goto 15"]
    assert at(3).do("autoplay", "back").view["auto"] is None


def test_jumping_to_a_trick():
    page = at(0)
    assert page.do(page.view["steps"][2]["action"]).said("main") == "A leads the 9♥."


@settings(max_examples=60)
@given(games())
def test_any_position_is_drawn_as_it_is(game):
    page = Page("walkthrough", record=str(Record.from_game(game))).do(f"goto {len(game.moves)}")
    assert {name: page.cards(name) for name in game.players} == {
        name: [*map(str, hand)] for name, hand in game.hands.items()
    }
    assert [slot["card"]["code"] for slot in page.table["trick"]["slots"] if slot["card"]] == [
        *map(str, game.trick)
    ]
    assert page.said("main")
