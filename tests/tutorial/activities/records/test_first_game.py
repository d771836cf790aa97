"""The short first game keeps its promise, whichever cards are tapped."""

from tests.support.activities import Page
from tutorial.course.script import load_script


def start(log=()):
    return Page("annotated", log, record="first-hand", seat=None)


def every_line(page):
    """Each view in which the learner is to move, and each end, over all legal play."""
    yield page.settle()
    while "next" in page.offered:
        yield page.do("next").settle()
    for action in page.offered:
        if action.startswith(("play", "draw", "pass")) and not (then := start(page.log).do(action)).said(
            "bad"
        ):
            yield from every_line(then)


def test_every_legal_line_is_coached_and_won():
    ends = choices = 0
    for page in every_line(start()):
        if page.stars:
            assert "you win" in page.said() and page.view["cheer"]["big"]
            ends += 1
        elif "next" not in page.offered:
            assert page.said("ask")
            assert page.said("note") or {"draw", "pass"} & set(page.offered), page.log
            choices += 1
    assert ends > 4 and choices > ends


def test_its_main_line_has_the_learner_lead_follow_dig_and_go_out():
    kinds = {
        event.kind for event in load_script("first-game").record.game().events() if event.player == "Sari"
    }
    assert kinds >= {"led", "followed", "dug", "went-out"}


def test_a_place_from_the_first_release_is_the_full_deal_and_its_end_offers_both():
    page = start(["play 3H"])
    assert len(page.cards("Sari")) == 6 and page.log == ["full", "play 3H"]
    *moves, last = [f"play {entry.move}" for entry in load_script("first-hand").record.entries]
    page = start(moves).settle()
    page.do(last if last in page.offered else None)
    assert page.stars == {"first-hand": 3} and {"short", "full"} <= set(page.offered)
    assert len(page.do("short").cards("Sari")) == 4


def test_in_the_full_deal_a_card_that_the_notes_do_not_play_keeps_the_tips_coming():
    for card in set(start().do("full").cards("Sari")) - {"3H"}:
        page = start().do("full", f"play {card}")
        while "next" in page.settle().offered:
            page.do("next")
        assert page.said("note") or "dig" in page.said("ask"), card
