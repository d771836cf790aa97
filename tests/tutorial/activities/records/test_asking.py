"""A record with questions stops and asks."""

import pytest

from cangkul import Record
from tests.support.activities import Page
from tutorial.actions.audience import BOARD
from tutorial.activities.session import replay
from tutorial.course.sharing import Shared, pack_link
from tutorial.export.ahead import work_out

# Sari plays last to the first trick, and any spade but the 2 wins it.
RECORD = """\
title: Two questions
hand Sari: 2S 9S 10S JS AH
hand Budi: 5S 3H 4H 5C 6C 7C 3S 4S
stock: 2C 3C 4C 8C
lead: Budi
begin: 1
moves:
Budi 5S
# Which spade?
Sari 9S!  # The cheapest winner.
(
Sari 10S! # Just as cheap.
)
(
Sari 2S?  # Budi keeps the lead.
Budi 5C
Sari draw # And so you dig.
)
# What do you lead?
Sari AH!  # It cannot lose.
Budi 3H
Sari 2S
# The end.
"""
ENDING = "hand Sari: AS 3H\nhand Budi: 5S 9H 2C\nmoves:\n# Which?\nSari AS! # An ace.\nBudi 5S\nSari 3H\n"
FIRST, SECOND = "question-1", "question-2"


def asked(record=RECORD, **keywords):
    return Page("annotated", record=record, **keywords)


def test_it_asks_before_it_tells():
    page = asked()
    assert "Which spade?" in page.said() and "cheapest" not in str(page.view)
    assert (page.view["counter"], page.cards("Budi"), page.log) == ("Question 1 of 2", None, [])
    assert page.send("next")["error"] == "refused"
    page.do("play 9S")
    assert (page.said(), page.view["solved"]) == ("Yes: 9♠. The cheapest winner.", True)
    assert (page.offered, page.view["cheer"]["stars"]) == (["next", "present"], 3)
    assert page.do("next").reloaded().said() == "What do you lead?"


def test_the_end_shows_the_cards_and_adds_up_the_stars_of_its_questions():
    page = asked().do("play 9S", "next", "play AH", "next")
    assert (page.said("ask"), page.cards("Sari", "lit")) == ("Go on with 2♠.", ["2S"])
    page.do("play 2S")
    assert "The end." in page.said() and page.cards("Budi")
    assert page.outcomes == {FIRST: "r", SECOND: "r", "": "v"}
    assert page.view["cheer"]["keys"] == list(page.stars)[:-1] and page.view["cheer"]["of"] == 6
    assert page.do("restart").log == []


def test_another_move_where_nothing_is_asked_is_judged_and_costs_nothing():
    page = asked().do("play 9S", "next", "play AH", "next")
    log, outcomes = page.log, page.outcomes
    page.do("play JS")
    assert page.said("why").startswith("J♠: the coach") and page.said("ask") == "Go on with 2♠."
    assert (page.log, page.outcomes) == (log, outcomes)


def test_a_long_dig_runs_on_in_a_game_with_questions():
    moves = "B 4S\nA draw\nA draw\nA draw\nA draw\nA 9S\nA 2H!"
    page = asked(f"hand A: 2H 3H\nhand B: 4S 5C\nstock: 6D 7D 8D 9S\nlead: B\nmoves:\n{moves}").settle()
    assert page.do("draw", "dig").settle().log.count("play draw") == 4


def test_a_foreseen_mistake_is_played_out_and_then_she_tries_again():
    page = asked().do("play 2S")
    assert "Budi keeps the lead." in page.said() and not page.view["auto"]
    page.do("next").settle()
    assert (page.log, page.said("note")) == (["play 2S", "play 5C", "play draw"], "And so you dig.")
    assert page.reloaded().offered == ["script", "present"]
    page.do("script", "play 9S")
    assert (page.outcomes, page.view["cheer"]["stars"]) == ({FIRST: "sr"}, 2)


def test_another_right_answer_earns_its_stars_and_leads_back_to_the_game():
    page = asked().do("play 10S")
    assert (page.said(), page.outcomes) == ("Yes: 10♠. Just as cheap.", {FIRST: "r"})
    assert (page.do("rejoin").log, page.outcomes) == (["play 9S"], {FIRST: "r"})


def test_an_unmarked_move_that_is_as_good_costs_nothing():
    page = asked().do("play JS")
    assert "costs you nothing" in page.said() and (page.log, page.outcomes) == ([], {})
    assert page.do("play 9S").outcomes == {FIRST: "r"}


def test_an_unmarked_move_that_is_worse_is_a_slip():
    page = asked(ENDING).do("play 3H")
    assert "and of 100% with a better move" in page.said("bad") and "An ace" not in page.said()
    assert (page.log, page.outcomes, page.cards("Sari", "wrong")) == ([], {"question-0": "s"}, ["3H"])


def test_a_move_that_is_better_than_the_authors_costs_nothing():
    page = asked("hand Sari: AS 3H\nhand Budi: 5S 9H 2C\nmoves:\nSari 3H!").do("play AS")
    assert "costs you nothing" in page.said() and not page.outcomes


@pytest.mark.parametrize(
    ("actions", "letters"), [(["hint", "play 9S"], "hr"), (["play AH", "play 9S"], "sr"), (["reveal"], "a")]
)
def test_help_and_illegal_cards_count_as_in_a_drill(actions, letters):
    assert asked().do(*actions).outcomes == {FIRST: letters}


def test_a_slip_at_a_question_that_follows_another_leaves_that_question_open():
    page = asked().do("play 9S", "next", "play 2S")
    assert "What do you lead?" in page.said() and "play AH" in page.reloaded().offered


def test_questions_are_for_whoever_plays_their_seat():
    record = "hand Budi: 5S 9H\nhand Sari: AS 3S\nmoves:\nBudi 5S\nSari AS!"
    assert asked(record).settle().view["counter"] == "Question 1 of 1"
    assert asked(record, seat="Budi").view["counter"] == ""


def test_a_draw_that_topples_in_the_record_is_answered_by_drawing():
    record = "game: burro-em-pe\nhand A: 2S 3H\nhand B: 4S 5C\nstock: 6S 7S\nlead: B\nbegin: 1\nmoves:\nB 4S\nA topple!"
    page = asked(record).do("draw steady")
    assert (page.log, page.outcomes) == (["play topple"], {"question-1": "r"})


def test_a_class_votes_on_the_question_and_a_move_as_good_counts():
    question = replay({"kind": "annotated", "record": RECORD}, []).question(BOARD)
    assert question.right == ["play 9S", "play 10S", "play JS"]
    assert question.why_not["play 2S"] == "Budi keeps the lead."
    assert [line.text for line in question.screen.lines] == ["Which spade?"]


def test_a_clicker_reveals_and_goes_on():
    page = asked().do("present")
    while page.view["forward"]:
        page.do(page.view["forward"])
    assert page.outcomes == {FIRST: "a", SECOND: "a", "": "v"}


def test_two_linked_games_keep_their_stars_apart():
    first, second = (pack_link(Shared(Record.parse(text), "0")) for text in (RECORD, ENDING))
    page = Page("opener").do(f"open {first}", "play 2S", "script", "play 9S")
    assert page.view["cheer"]["stars"] == 2
    page.do(f"open {second}", "play AS")
    assert sorted(page.outcomes.values()) == ["r", "sr"]
    assert all(key.startswith("handed-out/game-") for key in page.outcomes)


def test_every_answer_and_variation_is_worked_out_ahead():
    ahead = work_out({"kind": "annotated", "record": RECORD, "seat": None})
    ways = {tuple(node["log"]): set(node["ways"]) for node in ahead["nodes"]}
    assert {"play 2S", "play 9S", "play 10S", "play JS", "play AH", "hint"} <= ways[()]
    assert "script" in ways["play 2S", "play 5C", "play draw"] and "rejoin" in ways[("play 10S",)]
    assert "restart" in ways["play 9S", "play AH", "play 3H", "play 2S"]


def test_the_learner_sits_where_the_first_question_is_asked():
    record = "hand A: 2H 3S\nhand B: 4H 5S\nlead: B\nmoves:\nB 4H!\nA 2H!"
    assert Page("annotated", record=record).offered[:2] == ["play 5S", "play 4H"]
