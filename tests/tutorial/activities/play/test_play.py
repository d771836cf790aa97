import gc
import json
from base64 import b64encode
from functools import cache
from random import Random

import ipywidgets
import pytest

from cangkul import Game, GameError, Record, Rules
from tests.support.activities import Page
from tutorial import free_play
from tutorial.activities.session import replay, storage_key
from tutorial.cli.command import main


def start(*settings):
    return Page("play").do("set seed 5", *(f"set {setting}" for setting in settings), "start")


def game_of(page):
    return replay(page.description, page.log).inner.table.game


def finish(page):
    rng = Random(1)
    while not game_of(page.settle()).is_over:
        page.do(f"play {rng.choice(game_of(page).legal_moves())}")
    return page


def test_a_hint_is_worked_out_in_parts_between_which_a_move_can_be_made():
    page = start().do("hint", "think")
    assert page.view["auto"]["action"] == "think"
    assert page.send(f"play {page.cards('Sari')[0]}")["view"]["lines"][0]["text"].startswith("You lead")
    assert len(page.settle().view["beside"][0]["rows"]) == 1 + 7
    assert page.cards("Sari", "lit") and page.said("note")


def test_people_at_one_screen_see_only_their_own_cards_and_only_on_asking():
    page = start("people 2", "seats 2")
    assert (
        page.cards("Player 1") is None
        and page.do("look").cards("Player 1")
        and page.cards("Player 2") is None
    )
    page.do(f"play {page.cards('Player 1')[0]}")
    assert (page.cards("Player 1"), page.cards("Player 2")) == (None, None)
    assert "Pass the screen to Player 2" in page.said()


def test_a_match_is_played_to_its_end():
    page = finish(start("game burro-40", "seats 2", "length match"))
    while "deal" in page.offered:
        finish(page.do("deal"))
    assert "loses the match" in page.said()
    assert max(score for _, score in page.view["below"][0]["rows"][1:]) == "5"


def test_a_saved_record_loads_and_plays_on():
    page = start()
    page.do(f"play {page.cards('Sari')[0]}").settle()
    saved = page.view["below"][-1]["controls"][1]["file"][1]
    assert (
        game_of(Page("play").do(f"set file {b64encode(saved.encode()).decode()}")).hands
        == game_of(page).hands
    )
    assert "no hands" in Page("play").do("set file " + b64encode(b"nonsense").decode()).said("bad")


def test_the_review_finds_the_costly_move_and_accepts_the_good_one():
    record = "hand A: AS 3H\nhand B: 9H 2C\nmoves:\nA 3H\nB 9H\nB 2C"
    page = Page("play").do(f"load {record}", "review A").settle()
    (moment,) = page.view["beside"]
    assert (page.said(), moment["line"]["text"]) == ("B wins!", "In trick 1 there was a better move than 3♥.")
    assert [card["code"] for card in moment["cards"]] == ["3H"] and moment["control"]["action"] == "retry 0"
    (best, made), result = page.do("figures").view["beside"][0]["points"]
    assert (best, result) == (1, [0, 0]) and made < 0.9
    assert "a better move than 3♥" in page.do("retry 0", "play 3H").said("bad")
    assert page.do("play AS").said("good")


def saved_file(page):
    (control,) = [c for block in page.view["below"] for c in block.get("controls", []) if "file" in c]
    return control["file"][1]


def opened(text):
    return Page("play").do(f"set file {b64encode(text.encode()).decode()}")


def test_a_saved_hand_keeps_its_people_in_their_seats():
    page = start("people 2", "seats 5", "level easy").do("look")
    page = opened(saved_file(page.do(f"play {page.cards('Player 1')[0]}")))
    assert "Pass the screen to Player 2" in page.said() and not page.view["auto"]
    assert "set level easy" in page.log
    assert saved_file(opened(saved_file(page))) == saved_file(page)


def test_a_saved_match_keeps_its_score_and_goes_on():
    page = finish(finish(start("game burro-40", "seats 3", "length match")).do("deal")).do("deal").settle()
    again = opened(saved_file(page))
    assert again.view["below"][0] == page.view["below"][0] and game_of(again).hands == game_of(page).hands
    assert sum(int(score) for _, score in again.view["below"][0]["rows"][1:]) == 2
    assert game_of(finish(again).do("deal")).hands == game_of(finish(page).do("deal")).hands


def test_a_saved_match_that_was_changed_opens_as_one_hand_and_says_so():
    page = start("length match")
    again = opened(saved_file(page).replace("seed: 5", "seed: 6"))
    assert "single game" in again.said("bad") and game_of(again).hands == game_of(page).hands


@cache
def reviewed_game_of_a_match():
    return finish(start("game burro-40", "seats 2", "length match")).do("review Sari").settle().log


@pytest.mark.parametrize("ending", [["leave"], ["leave", "set game burro", "start"], ["deal"], ["again"]])
def test_whatever_ends_a_game_can_be_undone_even_after_a_reload(ending):
    page = Page("play", reviewed_game_of_a_match())
    before = page.view
    page = Page("play", page.do(*ending).log)
    assert [tool["action"] for tool in page.view["tools"] if "undo" in tool["action"]] == ["undo game"]
    back = page.do("undo game").view
    assert (back["lines"], back["beside"], back["below"][0]) == (
        before["lines"],
        before["beside"],
        before["below"][0],
    )


def test_a_deal_that_nobody_has_played_does_not_push_out_the_game_before():
    page = finish(start("seats 2"))
    hands = game_of(page).hands
    assert game_of(page.do("leave", "start", "leave", "undo game")).hands == hands


def test_a_topple_in_a_retry_is_judged_as_the_dig_that_was_chosen():
    record = (
        "game: burro-em-pe\nhand A: 2H 3S\nhand B: 5H 4C\nstock: KH 7S\nlead: B\nmoves:\nB 5H\nA 2H\nB 4C"
    )
    page = Page("play").do(f"load {record}", "review A").settle().do("retry 1")
    toppled, dug = (page.send(action)["view"]["lines"] for action in ("play topple", "draw"))
    assert toppled == dug != page.view["lines"]
    assert "draw" not in page.offered  # That would bring up the steady-hand game.


def test_advise_prints_the_same_line_whatever_the_hidden_cards_are(tmp_path, capsys):
    seen = "hand A: 3H 7H KS\nhand B: {}\nstock: {}\nlead: B\nmoves:\nB 5H\n"
    texts = [
        seen.format("5H 2C 3C", "4D 5D"),
        "title: Other\n" + seen.format("5H AH AS", "2H 9C"),
        "hand A: 3H\nhand B: 2C\nmoves:\nA 3H",
    ]
    for index, text in enumerate(texts):
        (tmp_path / f"{index}.txt").write_text(text, encoding="utf-8")
    assert main(["advise", "--json", *(str(tmp_path / f"{index}.txt") for index in range(3))]) == 1
    one, other, over = map(json.loads, capsys.readouterr().out.splitlines())
    assert one == other and one["best"] == "7H" and "hand is over" in over["error"]
    assert [sorted(move) for move in one["moves"]] == [["margin", "move", "win"]] * 2
    assert main(["advise", str(tmp_path / "0.txt")]) == 0
    assert "The coach's choice: 7♥" in capsys.readouterr().out


def test_simulate_writes_a_table_a_csv_and_a_plot(tmp_path, capsys):
    flags = ["--hands", "60", "--csv", str(tmp_path / "a.csv"), "--rows", "--plot", str(tmp_path / "a.png")]
    assert main(["simulate", "thumb", "random", "--jobs", "2", "--play-on", *flags]) == 0
    assert "Losses in 60 hands" in capsys.readouterr().out
    assert len((tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()) == 61
    assert (tmp_path / "a.png").read_bytes().startswith(b"\x89PNG")
    assert main(["simulate", "thumb", "genius"]) == 1
    assert "no bot called “genius”" in capsys.readouterr().err


def test_no_widget_is_left_behind_by_a_hundred_hands(monkeypatch):
    table, replies, counts = free_play(), [], []
    monkeypatch.setattr(table, "send", replies.append)
    for seed in range(100):
        game = Game.deal("burro-deitado", 2, seed)
        while not game.is_over:
            game.play(game.legal_moves()[0])
        table._handle_custom_msg(
            {
                "id": 1,
                "log": [
                    "set game burro-deitado",
                    "set seats 2",
                    f"start {seed}",
                    *(f"play {move}" for move in game.moves),
                ],
                "action": None,
            },
            [],
        )
        assert Record.parse(replies.pop()["view"]["below"][-1]["controls"][-1]["file"][1]).game().is_over
        if seed in (0, 99):
            counts.append(sum(issubclass(type(each), ipywidgets.Widget) for each in gc.get_objects()))
    assert counts[0] == counts[1] > 0


def test_free_play_begins_with_the_rules_that_it_was_given_and_keeps_a_place_of_its_own():
    town = Rules.of(play_on=True, joker="void")
    table = free_play(town, players=3)
    assert table._setup["key"] == free_play("cangkul", 3, joker="void", play_on=True)._setup["key"]
    assert table._setup["key"] != free_play()._setup["key"] == storage_key({"kind": "play"})
    page = Page(**table.description)
    assert (game_of(page.do("start")).rules, len(game_of(page).players)) == (town, 3)
    page.do("leave", "set play_on False", "set joker none", "start")
    assert game_of(page).rules == Rules.of()
    with pytest.raises(GameError, match="2 to 7 players"):
        free_play(town, players=8)


def test_a_match_cannot_go_back_a_game_once_the_next_is_under_way():
    page = finish(start("game burro-40", "seats 2", "length match")).do("deal")
    assert "undo game" in page.offered
    assert "undo game" not in finish(page).offered and page.send("undo game")["error"] == "refused"


def test_the_reviews_retry_offers_no_move_that_the_rules_refuse():
    page = finish(start("seats 2")).do("review Sari").settle()
    review = replay(page.description, page.log).inner.review
    assert any(not game_of(page).at(ply).trick for ply in review.decisions)
    for ply in review.decisions:
        # In Cangkul, whoever has a choice cannot dig or pass.
        assert [control["action"] for control in page.do(f"retry {ply}").view["controls"]] == ["summary"]
