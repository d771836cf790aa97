"""How a game ends, how long she waits in it, and what the review says."""

import re
from pathlib import Path
from random import Random
from statistics import median, quantiles

import pytest

from benchmarks.path import waits_in_free_play
from cangkul import Card, Game, Record
from cangkul.events import Trick
from tests.support.activities import LESSONS, PAGES, Page
from tutorial.actions.bots import CAST
from tutorial.words.ending import praise
from tutorial.words.language import use_language
from tutorial.words.names import card_name

LONG_LOSS = Path(__file__).parents[5] / "shared/records/long-loss.txt"


def played_out(page, rng):
    while "ending" not in page.settle().view:
        page.do(rng.choice([each for each in page.offered if each.startswith(("play", "draw", "pass"))]))
    return page


def loaded(hands, moves=""):
    return Page("play").do(f"load {Record.parse(f'{hands}moves:{chr(10)}{moves}')}")


def test_the_bold_line_says_who_won_and_the_ending_has_her_face_and_the_score():
    page = loaded("hand Sari: 2S\nhand Budi: 3S 4H\nlead: Sari\n").do("play 2S")
    ending = page.view["ending"]
    assert page.said("main") == ending["words"] == "You win!"
    assert [(each["label"], each["score"], each["isLearner"]) for each in ending["players"]] == [
        ("You", "0", True),
        ("Budi", "2", False),
    ]
    assert (ending["large"], page.said("good")) == ("Sari", "You got rid of 1 card.")
    assert [tool["label"] for tool in page.view["tools"]] == ["New game"]


def test_a_game_of_a_match_ends_on_the_matchs_score_and_has_no_seed_for_a_subtitle():
    page = played_out(Page("play").do("set length match", "set seed 11", "start"), Random(1))
    ending = page.view["ending"]
    assert sorted(each["score"] for each in ending["players"]) == ["0", "0", "0", "1"]
    assert ending["heading"].startswith("Wins") and page.view["counter"] == ""


def test_the_days_result_is_in_the_narration_and_persian_has_its_own_digits():
    with use_language("fa"):
        page = played_out(Page("daily").do("day 2026-12-25"), Random(1))
    assert "۲۰۲۶-۱۲-۲۵" in page.view["counter"] and "۲۰۲۶-۱۲-۲۵" in page.said("note")
    assert page.view["dated"]["day"] == "2026-12-25"


@pytest.mark.parametrize("options", [["set seats 7"], ["set game burro", "set seats 8"], ["set level easy"]])
def test_the_opponents_keep_their_names_and_faces_under_every_option(options):
    others = Page("play").do(*options, "start").table["seats"][1:]
    assert [seat["name"] for seat in others] == list(CAST[1 : len(others) + 1])
    assert len({seat["face"][0] for seat in others}) == len(others) >= 3


def test_people_at_one_screen_are_not_named_after_the_bots():
    seats = Page("play").do("set people 2", "start").table["seats"]
    assert [(seat["name"], bool(seat["face"])) for seat in seats] == [
        ("Player 1", False),
        ("Player 2", False),
        ("Budi", True),
        ("Dewi", True),
    ]


def test_a_bots_dig_is_one_move_to_the_eye():
    page = loaded("hand Sari: 2S 5S\nhand Budi: 4H 6H\nstock: 2H 3H 7H 9S 8C\nlead: Sari\n").do(
        "play 2S", "next"
    )
    assert (page.said("main"), page.table["dig"]["count"]) == ("Budi digs 4 cards.", 4)
    assert page.do("next").said("main") == "Budi plays the 9♠."


def test_she_waits_little_between_her_turns():
    waits, shortest = waits_in_free_play(15)
    assert median(waits) <= 3 and quantiles(waits, n=20)[-1] <= 6 and shortest >= 0.4


def test_a_new_games_rule_is_given_time_to_be_read():
    page = Page("play").do("set game burro", "set seed 1", "start")
    assert (
        page.do(next(each for each in page.offered if each.startswith("play"))).view["auto"]["delay"] > 3000
    )


@pytest.mark.parametrize("seed", range(30))
def test_praise_is_true(seed):
    game, rng = Game.deal(players=["Sari", "Budi", "Dewi"], seed=seed), Random(seed)
    gained, gains = {}, []  # In the trick in hand, if she led it.
    while not game.is_over:
        if not game.trick:
            gained = dict.fromkeys(game.players[1:], 0) if game.turn == "Sari" else {}
        before = {name: len(game.hands[name]) for name in gained}
        game.play(rng.choice(game.legal_moves()))
        for name in gained:
            gained[name] += max(0, len(game.hands[name]) - before[name])
        gains += gained.items()
    words = praise(game, "Sari")
    if found := re.fullmatch(r"One lead of yours gave (\w+) (\d+) cards.", words):
        assert (found[1], int(found[2])) in gains and int(found[2]) == max(count for _name, count in gains)
    elif found := re.fullmatch(r"You played the highest card in (\d+) tricks?.", words):
        tricks = Trick.every(game.events())
        assert int(found[1]) == sum(
            each.plays.get("Sari") is each.best and len(each.plays) > 1 for each in tricks
        )
    else:
        assert words.startswith("You got rid of")


def test_where_no_choice_mattered_the_cards_decided():
    page = (
        loaded("hand Sari: 2S 3S\nhand Budi: 4S\nlead: Sari\n")
        .do("play 2S")
        .settle()
        .do("review Sari")
        .settle()
    )
    assert page.said().startswith("Budi wins! The cards decided this game.") and page.view["beside"] == []


@pytest.mark.skipif(not LONG_LOSS.exists(), reason="The outside records are not here.")
@pytest.mark.slow
def test_the_review_of_a_long_loss_has_three_moments_and_no_share_above_the_whole():
    page = Page("play").do(f"load {Record.parse(LONG_LOSS.read_text())}")
    page.do(next(each for each in page.offered if each.startswith("review"))).settle()
    moments = page.view["beside"]
    assert page.said("main").endswith("wins!") and "%" not in str(page.view) and len(moments) == 3
    for moment in moments:
        played = moment["cards"][-1]
        assert card_name(Card(played["code"])) in moment["line"]["text"] and played["mark"]
    assert 0 < max(map(int, re.findall(r"(\d+)%", str(page.do("figures").view)))) <= 100


@pytest.mark.parametrize("name", [name for name, lesson in LESSONS.items() if not lesson.check])
def test_a_lesson_ends_on_what_it_taught_and_on_a_way_on_that_is_not_through_a_door(name):
    page = Page("lesson", name=name, outcomes={step.id: "r" for step in LESSONS[name].steps}).do("goto end")
    assert page.said("why").startswith("You have practised: ")
    behind_doors = {each.notebook for each in PAGES if each.folded}
    assert page.view["controls"] and not behind_doors & {each.get("lesson") for each in page.view["controls"]}


def test_a_check_that_is_begun_again_offers_its_last_score_and_not_a_game():
    page = Page("lesson", name="check")
    page.do(next(each for each in page.offered if each.startswith("answer")), "goto end", "restart")
    assert "Back to my last score" in [tool["label"] for tool in page.view["tools"]]


@pytest.mark.parametrize(("question", "words"), [(4, "leads next"), (7, "picks up"), (9, "still leads next")])
def test_the_checks_links_open_on_their_rule(question, words):
    links = Page("lesson", name="check").do("goto end").view["beside"][0]["controls"]
    notebook, _hash, step = links[question - 1]["lesson"].partition("#")
    assert words in Page("lesson", name=notebook[3:]).do(f"open {step}").said()
