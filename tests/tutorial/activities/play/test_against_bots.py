"""Free play against a pupil's own bots, and against those of ours that she names."""

import json
from functools import partial

import pytest

from cangkul.strategy import habit_bot
from tests.support.activities import Page
from tests.support.notebooks import pupils_function
from tutorial import free_play
from tutorial.activities.session import storage_key
from tutorial.hosts.widget import DESCRIPTION_MIME, GATHERING_VARIABLE


def my_bot(view, rng):
    assert len(view.legal) > 1, "a bot is asked only when it has a choice"
    return str(view.legal[-1])


def page_of(table, log=()):
    return Page(log=log, **table.description)


def seats(page):
    return [seat["name"] for seat in page.table["seats"]]


def play_on(page):
    """Play until the game ends or a bot fails."""
    while not {"again", "next"} & set(page.settle().offered):
        log = page.log
        for action in [action for action in page.offered if action.startswith(("play", "draw", "pass"))]:
            if page.do(action).log != log:
                break
    return page


@pytest.mark.parametrize(
    ("keywords", "names"),
    [
        ({"bots": [my_bot, "habit", habit_bot]}, ["my_bot", "habit", "habit_bot"]),
        ({"bots": my_bot, "players": 3, "game": "burro"}, ["my_bot", "my_bot 2"]),
        ({"bots": [lambda view, rng: 0, partial(my_bot), "short-suit"]}, ["bot", "bot 2", "short-suit"]),
        ({"bots": {"<b>Ani</b>": my_bot, "sari": "random"}}, ["<b>Ani</b>", "sari 2"]),
    ],
)
def test_the_bots_sit_under_their_own_names(keywords, names):
    assert sorted(seats(page_of(free_play(**keywords)).do("start"))) == sorted(["Sari", *names])


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"bots": []}, "at least one bot"),
        ({"bots": ["my_bot"]}, "no bot called “my_bot”"),
        ({"bots": [my_bot] * 3, "players": 3}, "are 4 players"),
        ({"bots": [my_bot] * 9}, "players"),
        ({"bots": {"a: b": my_bot}}, "colon"),
    ],
)
def test_bots_that_cannot_be_seated_are_refused_in_the_cell(keywords, words):
    with pytest.raises(ValueError, match=words):
        free_play(**keywords)


def test_her_bot_makes_its_seats_moves_in_a_game_that_is_kept_apart_and_is_not_on_the_ladder():
    choices = []

    def watched(view, rng):
        choices.append((view.events[-1].ply, my_bot(view, rng)))
        return choices[-1][1]

    table = free_play(bots=[watched], players=4)
    page = play_on(page_of(table).do("start"))
    moves = [action.removeprefix("play ") for action in page.log if action.startswith("play ")]
    assert "again" in page.offered and choices and all(moves[ply] == move for ply, move in choices)
    assert not [action for action in page.do("leave").log if action.startswith(("beaten", "climb"))]
    assert storage_key(table.description) != storage_key(free_play().description)
    assert page.send("climb 1")["error"] == "refused"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return rng.choice([])", ["IndexError", "line 2, in my_bot: return rng.choice([])"]),
        ("raise SystemExit", ["stopped with SystemExit"]),
        ("view.legal[0]", ["returned nothing"]),
        ("return ...", ["three dots"]),
        ("return list(view.legal)", ["which is not one move"]),
        ("return 'topple'", ["chose topple, which is not allowed"]),
        ("return view.unseen[0]", ["which is not allowed", "my_bot does not"]),
        ("return max(view.hand, key=lambda card: card not in view.legal)", ["which is not allowed", "must"]),
        ("view.hand.remove(view.legal[0])", ["cannot change its view", "line 2"]),
        ("view.legal = view.hand", ["cannot change its view"]),
        ("view.hand_sizes.clear(); return view.legal[0]", ["changed its view"]),
        ("while True:\n        ...", ["Does a loop never end?", "in my_bot"]),
    ],
)
def test_a_bot_that_fails_is_named_with_the_cause_and_the_game_goes_on_once_it_is_mended(
    body, words, tmp_path, monkeypatch
):
    with monkeypatch.context() as patch:
        patch.setattr("tutorial.actions.time_limit.MOST_SECONDS", 0.05 if "while" in body else 60)
        broken = free_play(bots=[pupils_function(tmp_path, f"def my_bot(view, rng):\n    {body}")])
        page = play_on(page_of(broken).do("start"))
    assert [
        word for word in ["The bot my_bot", "It could have played", *words] if word not in page.said()
    ] == []
    assert len(page.said()) < 400 and not page.view["auto"]

    mended = free_play(bots=[my_bot])
    assert storage_key(mended.description) == storage_key(broken.description)
    assert page_of(mended, page.log).do("next").log[:-1] == page.log


def test_a_published_page_seats_our_bots_and_says_that_it_cannot_run_hers(monkeypatch):
    def published(table):
        return Page(**json.loads(json.dumps(table.outputs()[0][DESCRIPTION_MIME]))["description"])

    monkeypatch.setenv(GATHERING_VARIABLE, "yes")
    assert "habit_bot" in seats(published(free_play(bots=[habit_bot])).do("start"))
    with pytest.warns(UserWarning, match="only where this notebook is running"):
        page = published(free_play(bots=[my_bot, "habit"]))
    assert "cannot run the code of my_bot." in page.said() and not page.offered
    assert page.send("start")["error"] == "refused"
