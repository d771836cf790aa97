"""The sheets follow the rules that were chosen. The browser tests print them."""

import re
from collections import Counter

import pytest

from cangkul import Rules
from cangkul.rules import OPTIONS
from tests.support.activities import DRILLS
from tests.support.tables import ALL_RULES
from tutorial.lessons.doing import fresh, on_paper
from tutorial.lessons.steps import game_at, learner
from tutorial.paper.plans import table_sizes
from tutorial.paper.worksheet import worksheet
from tutorial.words.names import move_name
from tutorial.words.narration import is_sharing
from tutorial.words.rules import WORDINGS, how_to_play, option_name, rules_name


@pytest.mark.parametrize("game", ["cangkul", "burro", "burro-deitado"])
def test_no_question_of_a_worksheet_has_one_answer_whatever_the_seed(game):
    sheets = [
        re.findall("<li>.*?<b>(.*?)</b>", worksheet(Rules.of(game), str(seed))[1]) for seed in range(30)
    ]
    assert {len(answers) for answers in sheets} == {6}
    for answers in zip(*sheets, strict=True):
        assert Counter(answers).most_common(1)[0][1] <= 12
    if game == "cangkul":
        assert {"Dig", "Pass", "Play a card", "2 cards", "3 cards"} <= {
            each for sheet in sheets for each in sheet
        }


def test_every_class_fits_at_tables_of_three_to_five():
    for learners in range(3, 61):
        assert sum(table_sizes(learners)) == learners
        assert set(table_sizes(learners)) <= {3, 4, 5}


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_a_worksheet_has_six_questions_under_any_rules(rules):
    questions, answers = worksheet(rules, "1")
    assert questions.count('class="question"') == answers.count("<li>") == 6
    assert rules_name(rules) in questions


def test_every_option_has_its_words_and_changes_the_rule_card():
    assert set(WORDINGS) == set(OPTIONS)
    for name, option in OPTIONS.items():
        cards = {" ".join(how_to_play(Rules.of(**{name: value}))) for value in option.letters}
        assert (
            len(cards) == len({option_name(name, value) for value in option.letters}) == len(option.letters)
        )


@pytest.mark.parametrize("seed", [0, 2, 3])
def test_the_key_to_a_puzzle_is_among_what_its_question_offers(seed):
    for drill in DRILLS.values():
        if drill.task in ("play", "win", "out"):
            step = fresh(drill, seed) if seed else drill
            game, question = game_at(step.position), on_paper(step)
            in_hand = [move_name(card) for card in game.hands[learner(game)]]
            assert set(re.sub("<.*?>", "", question.answer).split(" / ")) <= {*in_hand, *question.choices}, (
                drill.id
            )
            assert ("take a card from the trick" in question.prompt) == is_sharing(game)
            assert ("Dig" in question.choices) == bool(game.suit and not is_sharing(game))
