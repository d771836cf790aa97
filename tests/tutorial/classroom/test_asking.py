"""Follow me, and Ask."""

import json
import re

import pytest

from tests.support.classroom import our_assignments
from tutorial.classroom.lessons.poll import question_of

QUESTIONS = [
    (item.title, step.id)
    for item in our_assignments().values()
    for step in item.steps
    if step.is_asked and step.is_required
]


def answers_on(page):
    """Each card of the nearest hand, and each choice."""
    cards = [
        card
        for board in page.view["boards"]
        for row in board.get("rows") or board["seats"][:1]
        for card in row["cards"] or []
    ]
    return {each.get("code") or each["action"]: each for each in [*cards, *page.view["choices"]]}


def tally(page):
    return {
        key: [vote["text"] for vote in each["votes"]]
        for key, each in answers_on(page).items()
        if each.get("votes")
    }


def test_every_phone_follows_the_board_step_for_step_in_its_own_language(room):
    (ani,), negar = room.join("Ani"), room.phone("fa").do("join نگار")
    room.put_up("The worked example")
    for action in ["next", "next", "cover B", "whatif", "next", "return", "back"]:
        room.board.do(action)
        assert ani.said() == room.board.said() and ani.offered == ["not-me"]
        assert re.search("[آ-ی]", negar.said())
        for phone in (ani, negar):
            assert [seat["cards"] and [card["code"] for card in seat["cards"]] for seat in phone.seats] == [
                seat["cards"] and [card["code"] for card in seat["cards"]] for seat in room.board.seats
            ]
    assert ani.seats[1]["cards"] is None and ani.view["boards"][0]["ply"] == 1


def test_autoplay_runs_once_however_many_pages_show_it(room):
    room.put_up("The worked example")
    room.desk.do("autoplay")
    assert room.board.view["auto"] is room.desk.view["auto"] is None
    room.run_jobs()
    assert "Move 15 of 15" in room.board.view["counter"]


def test_vote_talk_vote_again_and_reveal(room):
    ani, budi, citra = room.join("Ani", "Budi", "Citra")
    room.desk.do("follow", "ask")
    ani.do("play 4S"), budi.do("play KH")
    assert "Answered: 2 of 3" in room.board.said() and not tally(room.board)
    room.desk.do("count")
    assert tally(room.board) == tally(citra) == {"4S": ["1"], "KH": ["1"], "7C": ["0"]} and citra.offered == [
        "not-me"
    ]
    room.desk.do("revote")
    ani.do("play KH"), budi.do("play KH"), citra.do("play 7C")
    room.desk.do("reveal")
    assert tally(room.board) == {"4S": ["1", "0"], "KH": ["1", "2"], "7C": ["0", "1"]}
    assert "The answer: K♥. It follows suit" in room.board.said()
    assert ani.view["cheer"] and not citra.view["cheer"] and "You must follow suit" in citra.said("bad")
    room.desk.do("next")
    assert "You play the K♥" in ani.said()


def test_ten_taps_are_one_vote_which_can_be_changed_until_it_closes(room):
    (ani,) = room.join("Ani")
    room.desk.do("follow", "ask")
    asked = ani.state["log"]
    for _tap in range(10):
        ani.send("play 4S", asked)
    stored = room.stored()
    ani.send("play 7C", asked)
    assert room.stored() == stored and "can still change it" in ani.said()
    ani.do("play KH")
    room.desk.do("count")
    assert ani.send("play 7C")["error"] == "refused"
    assert tally(room.board) == {"4S": ["0"], "KH": ["1"], "7C": ["0"]}


def test_marked_cards_that_were_handed_in_stand_until_others_are(room):
    (ani,) = room.join("Ani")
    room.put_up("Tricks", "follow-all")
    room.desk.do("ask")
    one, other, third = ani.offered[:3]
    ani.do(one, "check", other, "check", third)
    assert room.server.room.votes() == [sorted([one, other])] and "answer is in" not in ani.said()


def test_nothing_of_a_question_or_its_first_vote_leaks_into_the_next_and_a_late_arrival_gets_the_present(
    room,
):
    (ani,) = room.join("Ani")
    room.put_up("Tricks", "follow-all")
    room.desk.do("ask")
    blank, first, (card, *_rest) = ani.view["boards"], ani.state["log"], ani.offered
    ani.do(card, "check")
    room.desk.do("count", "revote")
    assert ani.view["boards"] == blank == room.join("Late")[0].view["boards"]
    assert "Answered: 0 of 2" in room.board.said() and not tally(room.board)
    ani.send(card, first)  # A tap that was on its way.
    assert ani.view["boards"] == blank
    ani.do(card)
    room.desk.do("follow", "ask")
    assert ani.view["boards"] == blank and "Answered: 0 of 2" in room.board.said()
    room.desk.do("reveal")
    assert room.join("Later")[0].said("good") == ani.said("good") != ""


@pytest.mark.parametrize(("title", "step"), QUESTIONS)
def test_every_question_of_the_course_can_be_asked_and_keeps_its_answer_until_it_is_revealed(
    room, title, step
):
    (ani,) = room.join("Ani")
    ani.heard.clear()
    room.put_up(title, step)
    room.desk.do("ask")
    poll = room.server.room.poll
    reason = question_of(poll, room.assignments[poll.item]).reason[0].text
    assert poll.right and set(poll.right) <= set(ani.offered)
    ani.do(*([*poll.right, "check"] if poll.several else poll.right[:1]))
    room.desk.do("count")
    for message in ani.heard[-3:]:
        assert '"mark": "lit"' not in message and '"lit": true' not in message and '"cheer": {' not in message
        assert step not in message
        assert not reason or json.dumps(reason, ensure_ascii=False) not in message
    room.desk.do("reveal")
    assert ani.view["cheer"] and reason in ani.said() and not ani.said("bad")
    room.desk.do("next")
    assert room.desk.pressed("follow")


def test_at_any_position_the_coach_answers_and_nobody_is_marked(room):
    (ani,) = room.join("Ani")
    room.put_up("The worked example")
    room.desk.do("ask")
    assert "You are A. What would you play?" in ani.said()
    assert [bool(seat["cards"]) for seat in ani.seats] == [True, False, False, False]
    ani.do(ani.moves[0])
    room.desk.do("reveal")
    assert "The coach is thinking" in ani.said()
    room.run_jobs()
    assert re.search("The coach's choice|Too close to call", ani.said("good")) and not ani.said("bad")
    assert "lit" in [each.get("mark") for each in answers_on(room.board).values()]
    assert not room.server.room.poll.right


def test_a_walkthroughs_own_question_goes_to_the_phones(room):
    (ani,) = room.join("Ani")
    room.put_up("The worked example")
    while not room.desk.view["choices"]:
        room.desk.do("next")
    room.desk.do("ask")
    ani.do("answer A")
    room.desk.do("reveal")
    assert "Who picks up" in ani.said() and "Only a player who passes" in ani.said("bad")
    assert tally(room.board)["answer A"] == ["1"]
