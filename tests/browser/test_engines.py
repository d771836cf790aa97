"""One short scenario in each browser engine, under Voilà, on the site and in the single file."""

import pytest

from cangkul import Game, Record
from tests.support.browser.engines import window_in
from tests.support.browser.learner import mostly_slow
from tutorial.course.sharing import Shared, link

EVERYWHERE = [
    [engine, place] for engine in ("webkit", "firefox", "chromium") for place in ("voila", "site", "single")
]
EACH_TIME = [["webkit", "site"], ["firefox", "voila"]]


@pytest.mark.parametrize(("engine", "course"), mostly_slow(EVERYWHERE, *EACH_TIME), indirect=["course"])
def test_the_worked_example_a_drill_and_a_share_link(playwright, engine, course):
    with window_in(engine, playwright) as window:
        window.open(course.url("05-worked-example")).click("[data-action=next]").hears("A leads the 3♥")
        window.open(course.url("08-check")).click("[data-send='answer 7']").hears("Yes! Each gets 7 cards")
        window.open(link(course.url("19-open"), Shared(Record.from_game(Game.deal(seed=7)), "0")))
        window.click("[data-card=AS]").wait("!!document.querySelector('[data-zone=trick] [data-card=AS]')")
        window.go("about:blank")
