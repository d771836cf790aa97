"""Whatever deletes names its target and says what will be lost. Cancel leaves the teacher where she was."""

from datetime import datetime

import pytest

from tests.support.classroom import Page


def cancel(desk):
    return desk.do(next(each["action"] for each in desk.view["controls"] if each["label"] == "Cancel"))


@pytest.fixture
def two_classes(room):
    store = room.server.store
    room.now = datetime(2027, 1, 12, 9, 30).timestamp()
    store.classes[1] = store.classes[1]._replace(started=room.now)
    room.wait(0)
    room.desk.do("meet 1")
    room.join("Zuleika", "Yusuf")
    room.desk.do("classes", "add-class 4B", "meet 2")
    room.join("Ani")


def test_an_old_class_is_named_and_shown_and_cancel_leads_back_to_it(room, two_classes):
    before = room.desk.do("classes", "class 1").view
    asked = room.desk.do("confirm delete 1")
    assert asked.said("main") == "Delete the class of 12 January, 09:30, with 2 pupils?"
    assert "names, marks and games will be lost" in asked.said("bad") and "teaching now" not in asked.said()
    assert "Zuleika" in str(asked.view["below"]) and "Ani" not in str(asked.view["below"])
    assert cancel(asked).view == before
    assert "12 January, 09:30” has been deleted" in room.desk.do("confirm delete 1", "delete 1").said("good")
    assert list(room.server.store.classes) == [2] and room.row("Ani")


def test_the_live_class_is_said_to_be_that_and_the_year_is_given_once_it_has_passed(room, two_classes):
    asked = room.desk.do("class 2", "confirm delete 2")
    assert "“4B”, with 1 pupil?" in asked.said() and "teaching now" in asked.said("bad")
    room.wait(365 * 86_400)
    assert "12 January 2027, 09:30" in room.desk.do("classes", "class 1", "confirm delete 1").said()


def test_the_date_is_in_the_desks_language(room, two_classes):
    desk = Page(room, "desk", language="es").do("classes", "class 1", "confirm delete 1")
    assert desk.said("main") == "¿Borrar la clase del 12 de enero, 09:30, con 2 alumnos?"


def test_another_desks_question_goes_when_its_class_does(room, two_classes):
    other = Page(room, "desk").do("class 2", "confirm delete 2")
    room.desk.do("meet 1")
    assert other.send("delete 2").get("error") == "refused" and list(room.server.store.classes) == [1, 2]


@pytest.mark.parametrize("action", ["deal", "deal 1", "seats"])
def test_a_new_deal_asks_only_if_it_would_end_a_game(room, action):
    phones = room.join("Ani", "Budi", "Citra")
    room.desk.do("tables", action)
    mover = next(phone for phone in phones if phone.has_turn)
    mover.do(mover.moves[0])
    desk, hand = room.desk.view, mover.hand
    assert room.desk.send(action)["error"] == "refused"
    loss = room.desk.do(f"confirm {action}").said("bad")
    assert "table 1 is not over" in loss and all(name in loss for name in ("Ani", "Budi", "Citra"))
    assert cancel(room.desk).view == desk and mover.hand == hand
    room.desk.do(f"confirm {action}", action)
    assert mover.view["boards"][0]["ply"] == 0


def test_a_new_key_shuts_out_every_other_teachers_page_and_no_pupil(room):
    (ani,), other = room.join("Ani"), Page(room, "desk")
    old = dict(room.server.store.settings)
    assert "new key" in room.desk.do("confirm rekey", "rekey").said("good")
    assert other.send("pace")["error"] == room.board.send("fill")["error"] == "refused"
    assert room.desk.do("pace") and ani.moves
    room.crash()
    assert not {old["desk"], old["board"]} & set(room.server.store.settings.values())
