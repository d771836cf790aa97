"""The strategy lesson's advice is that of `habit_bot`, and the coach agrees with it."""

from random import Random

import pytest

from cangkul.strategy import advise, habit_bot
from tutorial.actions.coaching import cost
from tutorial.course.in_use import our_course
from tutorial.lessons.steps import Drill, game_at

[LESSON] = next(page.lessons for page in our_course().pages if page.notebook == "16-strategy")
CHOICES = [step for step in LESSON.steps if isinstance(step, Drill) and step.right]


def test_each_habit_has_a_drill():
    assert len(CHOICES) >= 5


@pytest.mark.parametrize("step", CHOICES, ids=lambda step: step.id)
def test_the_right_answers_are_the_habits_and_cost_nothing(step):
    game = game_at(step.position)
    advice = advise(game, 1000)
    assert habit_bot(game.view(game.turn), Random(0)) in step.right
    assert [move for move in advice.moves if not cost(advice, move) and move not in step.right] == []
    assert not any(cost(advice, move) for move in step.right)
