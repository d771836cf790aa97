"""A mark is true, and is the same alone and in a class. tests/browser/test_ahead.py adds the answers worked out ahead."""

from itertools import product
from random import Random

import pytest

from cangkul import Game
from tests.support.activities import Page, at
from tests.support.classroom import our_assignments
from tests.support.scoring import pressed_alike
from tutorial import drill, lesson, question
from tutorial.export.ahead import scoring_table
from tutorial.lessons.scoring import ALL_LETTERS, first_in_this_run, mark_of


@pytest.mark.parametrize("item", our_assignments().values(), ids=lambda item: item.title)
@pytest.mark.parametrize("presses", [45, pytest.param(240, marks=pytest.mark.slow)])
def test_the_same_presses_get_the_same_marks_alone_and_in_a_class(room, item, presses):
    presses *= 1 if item.lesson_id else 3  # A record has its first mark only after many moves.
    assert len(list(pressed_alike(room, item, Random(item.key), presses))) > 20


@pytest.mark.parametrize(
    ("letters", "first", "slips", "helps", "stars"),
    [
        ("", "", 0, 0, 0),
        ("r", "right", 0, 0, 3),
        ("s", "missed", 1, 0, 0),
        ("sssr", "missed", 3, 0, 1),
        ("hr", "helped", 0, 1, 2),
        ("hsr", "helped", 1, 1, 1),
        ("a", "helped", 0, 1, 2),
        ("v", "seen", 0, 0, 3),
        ("srr", "missed", 1, 0, 3),  # Doing it again raises the stars, and nothing else.
        ("rshr", "right", 0, 0, 3),
        ("u3", "unknown", 0, 0, 3),
        ("u1r", "unknown", 0, 0, 3),
    ],
)
def test_the_mark_of_some_outcomes(letters, first, slips, helps, stars):
    assert mark_of(letters)[:4] == (first, slips, helps, stars)


def test_the_table_that_a_page_walks_is_the_scoring():
    table = scoring_table()
    for letters in map("".join, product(ALL_LETTERS, repeat=4)):
        state = table[0]
        for letter in letters:
            state = table[state["after"][ALL_LETTERS.index(letter)]]
        wanted = mark_of(letters).stars, mark_of(letters).latest, first_in_this_run(letters) == "right"
        assert (state["stars"], state["latest"], state["isRight"]) == wanted, letters


def test_a_losing_card_is_a_slip_as_it_is_played_and_not_when_the_reply_comes():
    page = at("win-it").do("play 4H", "goto win-it", "play KH").settle()
    assert page.stars == {"win-it": 2} and mark_of(page.outcomes["win-it"]).first == "missed"


def test_ending_the_game_with_the_fewest_cards_neither_wins_a_trick_nor_goes_out():
    game = Game({"Ani": "KC 4C 5H", "Budi": "9C 2S 3S 4S"}, lead="Budi", moves=["9C"], ending="fewest-cards")
    description = lesson(drill("win", game), title="T").description
    assert not Page(**description).do("play 4C").settle().stars
    assert [*Page(**description).do("play KC").settle().stars.values()] == [3]
    with pytest.raises(ValueError, match="cannot be solved"):
        drill("out", game)


def test_a_miss_is_kept_for_practise_whatever_is_solved_after_it():
    page = at("check-deal")
    assert page.do("answer 5").view["tried"] == {"key": "check-deal", "missed": True}
    assert page.do("answer 7").view["tried"]["missed"] is None  # The page leaves it as it is.
    right = next(each for each in page.do("another 1").offered if page.reloaded().do(each).view["solved"])
    assert page.do(right).view["tried"]["missed"] is None
    assert mark_of(page.outcomes["check-deal"]).first == "missed"


def test_a_link_to_a_later_step_counts_no_earlier_one_as_seen():
    assert not Page("lesson", name="cards").do("open deal").outcomes
    assert Page("lesson", name="cards").do("next").outcomes == {"aim": "v"}


def test_questions_may_share_an_answer_and_answers_may_differ_by_a_capital():
    first = question("Is the ace high?", right="True", wrong="False")
    second = question("Do you dig?", right="True", wrong="False")
    third = question("Which is the game's name?", right="Burro", wrong="burro")
    ids = [step["id"] for step in Page(**lesson(first, second, third, title="T").description).view["steps"]]
    assert len(set(ids)) == 3 and ids[0].endswith(first.step.id)  # The first keeps the id that it had.
