"""Any task at any position under any rules is either refused with a reason, or a drill that works."""

from random import Random

import pytest

from tests.support.activities import Page
from tests.support.drills import drills
from tutorial import lesson
from tutorial.lessons.file import from_own_data
from tutorial.lessons.steps import game_at
from tutorial.lessons.tasks import TASKS
from tutorial.lessons.tasks.playing.goal import Goal
from tutorial.paper.worksheet import lesson_sheet


def reveal(page):
    """As a presenter's clicker does. The answers must be the right ones."""
    for _press in range(60):
        if page.view["solved"]:
            return page
        page.do(page.view["forward"])
        assert not page.said("bad"), page.description
    raise AssertionError(page.description)


@pytest.mark.parametrize("task", TASKS)
@pytest.mark.parametrize("count", [5, pytest.param(24, marks=pytest.mark.slow)])
def test_it_can_be_solved_has_another_like_it_and_goes_on_paper(task, count):
    rng = Random(task)
    for step in drills(task, count):
        description = lesson(step, title="Any").description
        reveal(reveal(Page(**description).do("present")).do("another 1"))
        page = Page(**description)
        for _tap in range(8):
            page.do(
                rng.choice([each for each in page.offered if not each.startswith(("next", "another"))])
            ).settle()
        for seed in "12":
            assert lesson_sheet(from_own_data(description["lesson"]), seed)[1].count("<li>") == 1


@pytest.mark.parametrize("task", ["win", "out"])
def test_the_searchs_short_cuts_change_no_answer(task, monkeypatch):
    games = [game for step in drills(task, 25) if len((game := game_at(step.step.position)).stock) < 5]
    quick = [Goal(task, game).winning_moves(game) for game in games]
    monkeypatch.setattr(Goal, "_worth_trying", lambda self, game: game.legal_moves())
    monkeypatch.setattr(Goal, "_holds_too_many", lambda self, game: False)
    assert len(games) > 10 and quick == [Goal(task, game).winning_moves(game) for game in games]
