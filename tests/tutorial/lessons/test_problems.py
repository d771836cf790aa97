"""Our problems are sound and get harder, the others defend well, and what is said of a problem is true."""

import runpy
from functools import cache
from itertools import pairwise, permutations
from pathlib import Path
from random import Random

import pytest

from cangkul import Game, Record, Rules
from cangkul.strategy import solve, thumb_bot
from tests.support.activities import DRILLS, Page
from tutorial import drill, lesson, problems
from tutorial.lessons.doing import fresh, on_paper
from tutorial.lessons.steps import game_at, position_of
from tutorial.lessons.tasks.playing.collection import LEVELS, at_level, our_problems
from tutorial.lessons.tasks.playing.defence import Defence
from tutorial.lessons.tasks.playing.goal import Goal
from tutorial.teaching.positions import dealt_for

COMES_BACK = Game({"Sari": "10H KD AD", "Budi": "9S 8H AH 10D JD", "Dewi": "6H 4C"})


@cache
def script():
    return runpy.run_path(str(Path(__file__).parents[3] / ".ci" / "problems.py"))


def winning(game):
    return solve(game, game.cards_left(game.turn))


def page_of(game):
    return Page(**lesson(drill("problem", game), title="One").description)


def test_each_problem_has_one_answer_and_fits_a_phone():
    records = problems()
    assert len(records) >= 150
    for record in records:
        game = Record.parse(str(record)).game()
        assert game.rules == Rules.of() and not game.stock and game.turn == game.players[0]
        assert 2 <= game.cards_left(game.turn) <= 5 and max(map(len, game.hands.values())) <= 8
        assert len(winning(game)) == 1 < len(game.legal_moves()), record.title


def test_no_two_are_the_same_even_in_other_suits():
    def in_first_suit_order(game):
        hands = [list(map(str, hand)) for hand in game.start.hands]
        swaps = (str.maketrans("SHCD", "".join(order)) for order in permutations("SHCD"))
        return str(min([sorted(card.translate(swap) for card in hand) for hand in hands] for swap in swaps))

    assert len({in_first_suit_order(record.game()) for record in problems()}) == len(problems())
    assert len({problem.deal for problem in our_problems()}) == len(problems())


def test_above_the_first_level_the_rule_of_thumb_is_mostly_wrong_but_not_always():
    for level in range(2, LEVELS + 1):
        games = [problem.game() for problem in at_level(level)]
        right = sum(thumb_bot(game.view(game.turn), Random(0)) in winning(game) for game in games)
        assert 0 < right <= len(games) / 4


@pytest.mark.parametrize("stride", [7, pytest.param(1, marks=pytest.mark.slow)])
def test_every_problem_is_harder_to_guess_than_those_of_the_level_below(stride):
    odds = [
        [script()["odds_of_guessing"](problem.game()) for problem in at_level(level)[::stride]]
        for level in range(1, LEVELS + 1)
    ]
    assert all(max(easier) < min(harder) for easier, harder in pairwise(odds))


def test_the_script_finds_the_stored_problems_in_their_deals():
    for problem in our_problems()[::20]:
        found = script()["problems_in"](problem.deal, [problem.cards])
        assert repr(problem.game()) in [repr(each.game) for each in found]


def next_turns(game):
    if game.turn == "Sari":
        return [game]
    return [turn for move in game.legal_moves() for turn in next_turns(game.after(move))]


@pytest.mark.parametrize("stride", [9, pytest.param(1, marks=pytest.mark.slow)])
def test_the_others_refute_each_wrong_move_and_else_leave_the_fewest_winning_ones(stride):
    choices_that_mattered = 0
    for problem in our_problems()[::stride]:
        game = problem.game()
        defence = Defence(Goal("problem", game))
        while game.cards_left("Sari") > 1:
            right = winning(game)
            for wrong in set(game.legal_moves()) - set(right):
                assert all(end.winner != "Sari" for end, _odds in defence.endings(game.after(wrong)))
            game.play(right[0])
            counts = {len(winning(turn)) for turn in next_turns(game)}
            while game.turn != "Sari":
                game.play(defence.reply(game))
            assert len(winning(game)) == min(counts), problem
            choices_that_mattered += len(counts) > 1
    assert choices_that_mattered


def test_a_wrong_move_is_refuted_at_once_and_costs_one_star():
    page = page_of(COMES_BACK).do("play 10H").settle()
    assert page.said("bad") == "You had no spades and had to pass. Now you cannot go out in time."
    assert page.log[1:] == ["play 10H", "play AH", "play 6H", "play 9S", "play pass", "play pass"]
    page.do("retry", "play KD").settle().do("play AD").settle().do("play 10H")
    assert page.view["solved"] and [*page.earned.values()] == [2]


def test_forced_moves_are_made_for_her_except_the_last_card():
    made_for_her = 0
    for game in (problem.game() for problem in at_level(3)[:12]):
        page, taps = page_of(game), 0
        while not page.view["solved"]:
            now = Game.from_start(
                game.start, [*game.moves, *(action.removeprefix("play ") for action in page.log[1:])]
            )
            assert len(now.legal_moves()) > 1 or now.cards_left("Sari") == 1
            page, taps = page.do(f"play {winning(now)[0]}").settle(), taps + 1
        assert now.cards_left("Sari") == 1 and [*page.earned.values()] == [3]
        made_for_her += game.cards_left("Sari") - taps
    assert made_for_her


@pytest.mark.parametrize(
    ("hands", "moves", "reason"),
    [
        (
            ["AH 2D", "10H", "JS QH KH AC"],
            "2D AH",
            "Nobody else had diamonds, so your 2♦ kept the lead. Had you begun with the A♥, Budi could have gone out before you.",
        ),
        (
            ["10H KD AD", "9S 8H AH 10D JD", "6H 4C"],
            "KD AD 10H",
            "Your K♦ was the highest, so you chose the next suit. Had you begun with the A♦, they could have picked it up and beaten your K♦ with it.",
        ),
        (
            ["5S 9H", "KS 2H 3H", "2S AH 4C"],
            "5S 9H",
            "Your 5♠ was not the highest, but it left you an answer to whatever they led. Had you begun with the 9♥, they could have caught you with no clubs.",
        ),
    ],
)
def test_a_solved_problem_says_why(hands, moves, reason):
    page = page_of(Game(dict(zip(["Sari", "Budi", "Dewi"], hands, strict=True))))
    for move in moves.split():
        page.do(f"play {move}").settle()
    assert page.view["solved"] and page.said("why").endswith(reason)


@pytest.mark.parametrize(
    ("game", "complaint"),
    [
        (Game(["AS KS", "2H 3H"], stock="4H"), "no stock"),
        (Game(["AS", "2H 3H"]), "from 2 to 5"),
        (Game(["AS KS QS JS 10S 9S", "2H 3H"]), "from 2 to 5"),
        (Game(["2S 3S", "AS"]), "cannot be solved"),
    ],
)
def test_an_author_is_told_why_a_position_is_no_problem(game, complaint):
    with pytest.raises(ValueError, match=complaint):
        drill("problem", game)


def test_another_one_and_the_builder_take_our_problems_and_paper_has_the_answer():
    model, ours = DRILLS["problem-pick-up"], {position_of(record.game()) for record in problems()}
    positions = {fresh(model, seed).position for seed in range(1, 37)}
    assert len(positions) == 36 and positions <= ours
    assert {game_at(position).cards_left("Sari") for position in positions} == {3}
    assert dealt_for("problem", Rules.of(), Random(1)) in ours
    assert on_paper(model).answer == "K♦" and "Go out in 3 tricks" in on_paper(model).prompt
