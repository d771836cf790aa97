"""Each check, with right answers, the usual wrong ones, and none."""

import re
import statistics
from dataclasses import replace

import pytest

from cangkul import Game
from cangkul.strategy import thumb_bot
from tutorial.hosts import pages
from tutorial.laboratory import bot_writing as bots
from tutorial.laboratory import chance, exercise


def suits(cards):
    return [card.suit for card in cards]


def power(card):
    return card.power


# For each check: another right answer than its own solution, and then the wrong ones.
ANSWERS = {
    "check_mean": [
        statistics.mean,
        sum,
        statistics.median,
        lambda numbers: sum(numbers) // len(numbers),
        print,
    ],
    "check_dig_length": [
        lambda stock, suit: min([*suits(stock), suit].index(suit) + 1, len(stock)),
        lambda stock, suit: [*suits(stock), suit].index(suit),
        lambda stock, suit: suits(stock).index(suit) + 1,
        lambda stock, suit: min([*suits(stock), "hearts"].index("hearts") + 1, len(stock)),
        lambda stock, suit: len(stock),
    ],
    "check_chance_of_one": [0.27, 1 / 4, 13 / 44, 12 / 45 - 0.001, 12 / 52, 27, "12/44"],
    "check_mean_dig": [
        lambda n, k: (n + 1) / (k + 1),
        lambda n, k: n / k,
        lambda n, k: (n - k) / (k + 1),
        lambda n, k: 45 / 13,
    ],
    "check_margin": [
        lambda n: (0.75 / n) ** 0.5,
        lambda n: 0.375 / n,
        lambda n: (0.1875 / n) ** 0.5,
        lambda n: 86.6 / n**0.5,
    ],
    "check_games_needed": [8000, 100, 1875, 10**6, "many"],
    "check_highest": [
        lambda cards: max(reversed(cards), key=power),
        lambda cards: min(cards, key=power),
        lambda cards: cards[-1],
        lambda cards: max(map(power, cards)),
        lambda cards: max(cards, key=str),
    ],
    "check_count_suit": [
        lambda cards, suit: suits(cards).count(suit),
        lambda cards, suit: len(cards),
        lambda cards, suit: cards.count(suit),
        lambda cards, suit: suits(cards).count("hearts"),
    ],
    "check_shortest_suit": [
        lambda cards: min(reversed(suits(cards)), key=suits(cards).count),
        lambda cards: max(suits(cards), key=suits(cards).count),
        lambda cards: "diamonds",
        lambda cards: cards[0].suit,
    ],
    "check_suits_dug": [
        lambda events, player: [e.suit for e in events if (e.kind, e.player) == ("dug", player)],
        lambda events, player: {e.suit for e in events if e.kind == "dug"},
        lambda events, player: {e.suit for e in events if e.player == player},
        lambda events, player: 2,
    ],
    "check_bot": [thumb_bot, lambda view, rng: rng.choice(view.legal), lambda view, rng: view.hand[0]],
}
CHECKS = {
    name: check
    for module in (chance, bots)
    for name, check in vars(module).items()
    if name.startswith("check_")
}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=pytest.mark.slow) if name == "check_bot" else name for name in CHECKS]
)
def test_right_answers_wrong_ones_and_none(name):
    check, (other, *wrong) = replace(CHECKS[name]), ANSWERS[name]
    untouched = (lambda *_: ...) if callable(other) else ...
    assert repr(check(untouched)).startswith("Not yet") and check.misses == 0
    assert check(check.solution) and check(other)
    assert [check(each).state for each in wrong] == ["wrong"] * len(wrong)


def test_a_failed_case_is_a_picture_and_the_hints_come_before_the_solution():
    check = replace(chance.check_dig_length, misses=0)
    first, second, third = (check(lambda stock, suit: 9) for _try in range(3))
    assert "gives 9" in first.words and "image/svg+xml" in first._repr_html_()
    assert first.hint != second.hint and "should give" not in second.words and not second.solution
    assert "should give 3" in third.words and third.solution.startswith("def dig_length")


def test_a_teachers_own_exercise_keeps_its_cases_and_its_text():
    check = exercise(len, [[1, 2]], hints="<b>Count</b>")
    assert "&lt;b&gt;Count" in check(list.clear)._repr_html_() and check(lambda items: 2)
    assert "no brackets" in check(2).words
    assert exercise(lambda game: game.turn, [Game.deal(seed=1)])(lambda game: "A")
    with pytest.raises(TypeError, match="cases"):
        exercise(len)


@pytest.mark.parametrize(
    ("notebook", "words", "count"),
    [("21-questions", "Not yet", 6), ("22-tournament", "Not yet", 5), ("23-solutions", "Right", 11)],
)
def test_the_lessons_are_stored_untouched_and_the_solutions_are_right(notebook, words, count):
    cells = pages.read_notebook(pages.course_folder() / f"{notebook}.ipynb").cells
    verdicts = [cell.outputs[-1].data["text/plain"] for cell in cells if ".check_" in cell.source]
    assert [verdict.startswith(words) for verdict in verdicts] == [True] * count


def test_the_stored_simulation_shows_what_the_lesson_says_of_the_first_player():
    cells = pages.read_notebook(pages.course_folder() / "21-questions.ipynb").cells
    (long,) = [
        cell.outputs[0].data["text/plain"] for cell in cells if cell.source.startswith("wins_by_seat(")
    ]
    assert 25 < float(re.findall(r"A: .*?\(([\d.]+)%", long)[0]) < 27
