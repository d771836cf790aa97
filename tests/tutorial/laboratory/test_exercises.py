"""Each check, with right answers, the usual wrong ones, and none."""

import ast
import re
import statistics
from dataclasses import replace
from fractions import Fraction

import numpy
import pytest

from cangkul import Game
from cangkul.strategy import thumb_bot
from tests.support.notebooks import pupils_function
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
    "check_games_needed": [4 * 0.25 * 0.75 / (0.26 - 0.25) ** 2, 100, 1875, 10**6, "many"],
    "check_highest": [
        lambda cards: max(reversed(cards), key=power),
        lambda cards: min(cards, key=power),
        lambda cards: cards[-1],
        lambda cards: max(map(power, cards)),
        lambda cards: max(cards, key=str),
        max,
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
        lambda events, player: {e.suit for e in events if (e.kind, e.player) == ("dug", "B")},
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


@pytest.mark.parametrize("name", [name for name, check in CHECKS.items() if check.cases])
def test_no_answer_passes_with_an_argument_written_into_it(name):
    check = replace(CHECKS[name])
    for arguments in map(check.arguments, check.cases):
        for index, fixed in enumerate(arguments):

            def answer(*given, index=index, fixed=fixed):
                return check.solution(*given[:index], fixed, *given[index + 1 :])

            assert not check(answer), (index, fixed)


@pytest.mark.parametrize(
    ("solution", "right", "wrong"),
    [
        (
            7500,
            [0.75 / (0.26 - 0.25) ** 2, numpy.int64(7500)],
            [7501, 7499.6, "7500", 10**400, numpy.ones(2)],
        ),
        (0.0, [0.1 + 0.2 - 0.3], [0.001]),
        (Fraction(3, 11), [0.273, numpy.float32(3 / 11)], [0.3, float("nan")]),
        (
            [1 / 3, 2],
            [[0.333, 2], (0.333, 2.0), numpy.array([0.333, 2])],
            [[0.3, 2], [1 / 3], 2, numpy.eye(2)],
        ),
        (numpy.eye(2) / 3, [[[0.333, 0], [0, 0.333]]], [numpy.eye(2), numpy.eye(3) / 3]),
        ({"A": [1 / 3]}, [{"A": [0.333]}], [{"B": [1 / 3]}, {"A": [0.3]}, {}]),
    ],
)
def test_numbers_are_compared_alike_wherever_they_stand(solution, right, wrong):
    as_value, as_function = exercise(solution), exercise(lambda _case: solution, [0])
    for answer, is_right in [*((each, True) for each in right), *((each, False) for each in wrong)]:
        verdicts = as_value(answer), as_function(lambda _case, answer=answer: answer)
        assert [bool(verdict) for verdict in verdicts] == [is_right] * 2, answer
        assert "Error" not in repr(verdicts)


def test_a_stated_tolerance_holds_for_whole_numbers_and_a_wrong_answer_is_not_quoted_as_the_right_one():
    assert exercise(100, tolerance=0.05)(104) and not exercise(100, tolerance=0.05)(106)
    assert exercise(7500)(7499.6).words == "It is not 7499.6."
    near = exercise([1, 2], accepts=lambda answer: abs(answer - [1, 2]) < 0.5)
    assert near(numpy.array([1.1, 2])) and not near(numpy.array([1.1, 3]))


@pytest.mark.parametrize(
    ("name", "body", "words"),
    [
        ("check_bot", "return a.hand[0]", "must follow suit"),
        ("check_bot", "a.legal[0]", "returned nothing"),
        ("check_bot", "return a.hand[99]", "line 2, in answer: return a.hand[99]"),
        ("check_bot", "while True: a = a", "Does a loop never end?"),
        ("check_mean_dig", "a / b", "gives nothing"),
        ("check_mean_dig", "return c", "line 2, in answer: return c"),
        ("check_mean_dig", "while True:\n        ...", "Does a loop never end?"),
    ],
)
def test_code_that_gives_no_answer_is_told_why_in_a_few_lines_and_uses_no_hint(
    name, body, words, tmp_path, monkeypatch
):
    if "while" in body:
        monkeypatch.setattr("tutorial.actions.time_limit.MOST_SECONDS", 0.05)
    check = replace(CHECKS[name], misses=0)
    verdict = check(pupils_function(tmp_path, f"def answer(a, b):\n    {body}"))
    assert verdict.state == "wrong" and words in verdict.words and len(verdict.words) < 300
    assert (verdict.hint, verdict.solution, check.misses) == ("", "", 0)
    assert ("It could have played" in verdict.words) == (name == "check_bot") == bool(verdict.position)


def code_cells(notebook):
    cells = pages.read_notebook(pages.course_folder() / f"{notebook}.ipynb").cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


@pytest.mark.parametrize("notebook", ["21-questions", "22-tournament"])
def test_each_exercise_runs_alone_after_a_reload(notebook):
    for source in (source for source in code_cells(notebook) if ".check_" in source):
        *statements, last = source.splitlines()
        names = {}
        exec("\n".join(statements), names)
        assert eval(last, names).state == "not yet"


@pytest.mark.parametrize(
    "notebook", ["20-laboratory", "21-questions", "22-tournament", "25-forty-lines", "32-sure-to-win"]
)
def test_no_import_shares_a_cell_with_a_long_simulation(notebook):
    for source in code_cells(notebook):
        if re.search(r"\b(gain|simulate|tournament|play_out)\(|range\([\d_]{3,}\)", source):
            assert not [
                node for node in ast.parse(source).body if isinstance(node, ast.Import | ast.ImportFrom)
            ]


def test_a_teachers_own_exercise_keeps_its_cases_and_its_text():
    check = exercise(len, [[1, 2]], hints="<b>Count</b>")
    assert "&lt;b&gt;Count" in check(lambda items: items.clear() or 0)._repr_html_() and check(
        lambda items: 2
    )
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
