"""The tricks so far, and what is known of each player, hold only what the viewer has seen."""

import json
import re
from random import Random

from cangkul import Game
from tests.support.activities import DRILLS, Page, at
from tests.support.tables import ALL_RULES, random_game
from tutorial.actions.audience import BOARD, PUPIL
from tutorial.activities.session import replay
from tutorial.screen import history
from tutorial.screen.history import history_view
from tutorial.screen.render import page_view

# Budi digs twice for hearts. Then Dewi finds the stock empty, passes on clubs, and picks up.
STORY = """hand Sari: KH 9C 2S 3S 4H
hand Budi: 8C 4D 5D
hand Dewi: 7H 5S 6S
stock: 3D 9H
begin: 8
moves:
Sari KH
Budi draw
Budi draw
Budi 9H
Dewi 7H
Sari 9C
Budi 8C
Dewi pass
Sari 4H!
(
Sari 2S?
Budi pass
)
Budi pass
"""


def codes_in(part):
    return set(re.findall(r'"code": "(\w+)"', json.dumps(part)))


def told(trick):
    return [
        " ".join([turn["label"], turn["card"]["code"] if turn["card"] else turn["word"], *turn["notes"]])
        for turn in trick["turns"]
    ]


def test_a_game_that_begins_in_the_middle_tells_its_earlier_tricks_and_what_they_show():
    shown = Page("annotated", record=STORY).view["history"]
    assert [(trick["label"], told(trick)) for trick in shown["tricks"]] == [
        ("Trick 2", ["You 9C led highest", "Budi 8C", "Dewi passed picked up 2"]),
        ("Trick 1", ["You KH led highest", "Budi 9H dug 2", "Dewi 7H"]),
    ]
    assert [(hand["name"], hand["lacks"], codes_in(hand)) for hand in shown["hands"]] == [
        ("Budi", ["♥ No hearts"], set()),
        ("Dewi", [], {"8C", "9C"}),
    ]


def test_it_follows_a_variation_and_is_in_a_vote_and_in_own_pace_work():
    page = Page("annotated", record=STORY).do("play 2S", "next")
    assert told(page.view["history"]["tricks"][0]) == ["You 2S led", "Budi passed"]
    assert len(page.do("script").view["history"]["tricks"]) == 2
    frame = replay(page.description, [])
    for screen in (frame.screen(PUPIL), frame.screen(BOARD), frame.question(BOARD).screen.to_look_at()):
        assert page_view(screen)["history"] == page.view["history"]


def test_a_shared_trick_says_who_took_which_card():
    game = Game(
        {"A": "KH 2S", "B": "3H 3S", "C": "4S", "D": "5S"}, moves="KH, 3H, pass, pass, take KH, take 3H"
    )
    (trick,) = history_view(game.view("A"))["tricks"]
    assert [codes_in(turn["share"]) for turn in trick["turns"]] == [set(), set(), {"KH"}, {"3H"}]


def test_under_every_rule_it_shows_the_cards_that_lay_on_the_table_and_no_other():
    lacks_checked = 0
    for seed, rules in enumerate(ALL_RULES):
        rng = Random(seed)
        game = random_game(rules, rng.randint(2, rules.max_players_dealt), seed, rng.randint(5, 120))
        on_the_table = {str(card) for trick in game.tricks for card in trick.cards}
        for seat in (None, *game.players[:2]):
            shown = history_view(game.view(seat))
            assert codes_in(shown) == on_the_table
            for hand in shown["hands"]:
                really_held = game.hands[hand["name"]]
                assert codes_in(hand) == {str(card) for card in really_held} & on_the_table
                suits = {"clubs" if card.suit == "batons" else card.suit for card in really_held}
                assert not suits & {words.split()[-1] for words in hand["lacks"]}
                lacks_checked += len(hand["lacks"])
    assert lacks_checked > 100


def test_at_one_screen_it_is_that_of_whoever_is_looking_and_an_onlookers_in_between():
    page, rng = Page("play").do("set seed 5", "set people 2", "set seats 2", "start"), Random(1)
    for _move in range(30):
        game = replay(page.description, page.log).inner.table.game
        looking = game.turn if "look" in page.log else None
        assert page.view["history"] == json.loads(json.dumps(history_view(game.view(looking))))
        page.do("look" if "look" in page.offered else f"play {rng.choice(game.legal_moves())}")


def test_a_presenters_covered_hand_is_not_given_away_by_what_the_others_lack():
    spades = " ".join(f"{rank}S" for rank in (*range(2, 11), *"JQKA"))
    page = Page("annotated", record=f"hand A: {spades} 2H\nhand B: 3H 4C\nmoves:\nA 2H\nB 3H").do("play 2H")
    assert [hand["lacks"] for hand in page.view["history"]["hands"]] == [["♠ No spades"]]
    assert [hand["lacks"] for hand in page.do("present", "cover A").view["history"]["hands"]] == [[], []]


def test_it_is_in_free_play_and_in_drills_that_need_it_but_not_where_it_is_the_answer():
    assert "history" in Page("daily").do("day 2026-12-25").view
    assert "history" not in Page("annotated", record="first-hand").view
    assert "history" in Page("annotated", record="first-hand").do("full").view
    having_it = {step_id for step_id in DRILLS if "history" in at(step_id).view}
    assert {"lead-lacked", "stop-them"} <= having_it
    assert {DRILLS[step_id].task for step_id in having_it} == {"play"}


def test_a_very_long_game_shows_its_newest_tricks_and_says_so(monkeypatch):
    monkeypatch.setattr(history, "MOST_TRICKS", 1)
    shown = Page("annotated", record=STORY).view["history"]
    assert [trick["label"] for trick in shown["tricks"]] == ["Trick 2"] and shown["note"]


def test_a_tip_shows_its_trick_and_what_became_of_the_cards_that_were_picked_up():
    record = "hand A: 5S QS 2S 3H\nhand B: 4C 5C 6H\nbegin: 4\nmoves:\nA 5S\nB pass\nA QS\nB 5S"
    page = Page("annotated", record=record)
    (line,) = [line for line in page.view["lines"] if "trick" in line]
    assert line["text"] == "Tip: B has no spades."
    assert told(line["trick"]) == ["You 5S led highest", "B passed picked up 1 played since"]
    assert not any("trick" in line for line in page.do("present", "cover A").view["lines"])
