import csv
import tracemalloc
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from random import Random

import pytest
from hypothesis import given, settings

from cangkul import Game, GameError
from cangkul.strategy import BotError, Share, advise, simulate, thumb_bot, tournament
from cangkul.strategy.bots import rule_of_thumb
from cangkul.strategy.coach import extend_advice
from cangkul.strategy.imagining import imagine
from cangkul.strategy.simulation import BOTS
from tests.support.tables import games


@settings(max_examples=60)
@given(games())
def test_every_bot_plays_a_legal_move(game):
    for bot in BOTS.values() if game.turn else ():
        assert bot(game.view(game.turn), Random(1)) in game.legal_moves()


@settings(max_examples=400)
@given(games())
def test_what_a_seat_works_out_is_true_and_its_imagined_deals_fit_it(game):
    if game.is_over:
        return
    view = game.view(game.turn)
    knowledge = view.knowledge
    world = imagine(view, Random(1))
    assert (world.turn, world.trick, len(world.stock)) == (game.turn, game.trick, len(game.stock))
    assert set(world.legal_moves()) == set(view.legal)
    dealt = [*world.stock, *(card for hand in world.hands.values() for card in hand)]
    assert len(dealt) == len(set(dealt))
    for name, known in knowledge.known.items():
        for hand in (game.hands[name], world.hands.get(name, ())):
            assert len(hand) == len(known) + len(knowledge.unknown[name]) and set(known) <= set(hand)
            assert not any(knowledge.lacks(name, card.suit) for card in hand)


def test_the_rule_of_thumb():
    assert str(thumb_bot(Game({"A": "AS 3H 9H KH 2C", "B": "2D"}).view("A"), Random())) == "3H"
    assert str(thumb_bot(Game({"A": "AS 3H 9H KH", "B": "2D"}).view("A"), Random())) == "KH"


def test_bots_break_the_cycles_in_which_a_fixed_rule_goes_round_for_ever():
    def fixed(view, rng):
        return rule_of_thumb(view.legal, len(view.hand))

    assert simulate([fixed] * 7, 80, play_on=True, max_moves=1500).stopped > 0
    assert simulate(["thumb"] * 7, 80, play_on=True, max_moves=1500).stopped == 0


def test_advice_is_sure_of_a_sure_thing_and_unsure_of_a_toss_up():
    sure = advise(Game({"A": "AS 3H", "B": "9H 2C", "C": "5S 6S"}).view("A"))
    assert (str(sure.best), sure.win(sure.best), sure.is_close(sure.moves[1])) == ("AS", 1, False)
    toss_up = advise(Game({"A": "5S 6S 9H", "B": "KS 2C 3C"}, lead="B", moves=["KS"]).view("A"))
    assert all(map(toss_up.is_close, toss_up.moves))


def test_advice_does_not_depend_on_how_the_thinking_is_split():
    view = Game.deal(seed=1).view("A")
    assert extend_advice(view, extend_advice(view, None, 7), 13) == advise(view, 20)


def test_advice_is_only_for_the_seat_in_turn():
    with pytest.raises(GameError, match="A's turn"):
        advise(Game.deal().view("B"))


@pytest.mark.parametrize("bot", BOTS.values(), ids=BOTS)
def test_a_bot_says_what_is_wrong_with_the_view_that_it_was_given(bot):
    game = Game.deal(seed=7)
    with pytest.raises(GameError, match="It is A's turn, not B's"):
        bot(game.view("B"), Random(1))
    with pytest.raises(TypeError, match=r"game\.view"):
        bot(game, Random(1))


def test_results_speak_of_unfinished_hands_only_if_there_are_some():
    assert "unfinished" not in repr(simulate(["thumb"] * 2, 5))
    assert repr(simulate(["thumb"] * 2, 5, max_moves=3)).endswith("unfinished after 3 moves: 5")


def test_a_simulation_is_the_same_however_the_work_is_split():
    arguments = {"bots": ["thumb", "random", "lowest"], "hands": 110, "game": "burro-em-pe", "rows": True}
    with ProcessPoolExecutor(2) as processes, ThreadPoolExecutor(3) as threads:
        assert (
            simulate(**arguments)
            == simulate(**arguments, executor=processes)
            == simulate(**arguments, executor=threads)
        )
    assert simulate(**arguments, seed=1) != simulate(**arguments)


def test_seats_are_rotated():
    seats = []
    simulate([lambda view, rng: seats.append(view.seat) or view.legal[0], "random", "random"], 3)
    assert list(dict.fromkeys(seats)) == ["A", "C", "B"]


def test_a_simulation_keeps_nothing_for_each_hand_unless_asked():
    def kept(hands, rows):
        tracemalloc.start()
        results = simulate(["random"] * 2, hands, game="burro-deitado", rows=rows)
        size = tracemalloc.get_traced_memory()[0]
        del results
        size -= tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return size

    assert kept(400, rows=False) < 10_000 < kept(400, rows=True)


def test_wilsons_interval():
    assert Share(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Share(0, 0).interval == pytest.approx((0, 1))


@pytest.mark.parametrize("bot", [lambda view, rng: 1 / 0, lambda view, rng: "pass", lambda view, rng: None])
def test_a_faulty_bot_is_named_with_the_seed_and_the_position(bot):
    with pytest.raises(BotError, match=r"(?s)The bot mine .* failed as A .* seed '9/0'.*hand A: "):
        simulate({"mine": bot, "other": "random"}, seed=9)
    standings = tournament({"thumb": "thumb", "mine": bot, "highest": "highest"}, hands=60)
    assert (list(standings.shares), list(standings.faults)) == (["thumb", "highest"], ["mine"])


@pytest.mark.parametrize("rows", [False, True])
def test_a_name_stays_text_in_a_spreadsheet(tmp_path, rows):
    simulate({"=1+1": "thumb", 'سارا, "S"': "thumb"}, 20, rows=rows).to_csv(tmp_path / "a.csv")
    cells = {
        cell
        for row in csv.reader((tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines())
        for cell in row
    }
    assert {"'=1+1", 'سارا, "S"'} <= cells and "=1+1" not in cells
