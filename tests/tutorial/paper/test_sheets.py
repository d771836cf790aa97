"""The sheets follow the rules that were chosen. The browser tests print them."""

import re
from collections import Counter

import pytest
from bs4 import BeautifulSoup

from cangkul import Game, Rules
from cangkul.rules import OPTIONS
from tests.support.activities import DRILLS, LESSONS, Page
from tests.support.tables import ALL_RULES
from tutorial.lessons.doing import fresh, on_paper
from tutorial.lessons.file import as_data
from tutorial.lessons.making import make_drill, make_lesson, make_question, make_show
from tutorial.lessons.steps import game_at, learner
from tutorial.paper.plans import table_sizes
from tutorial.paper.worksheet import lesson_sheet, questions_in, worksheet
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


def printed(*steps):
    pages = lesson_sheet(make_lesson(steps, "Hers"), "1")
    return [BeautifulSoup(page, "html.parser") for page in pages]


def test_her_worksheet_has_the_steps_that_her_questions_are_about():
    trick = Game({"Ani": "KC 4H", "Budi": "9C 2S"}, lead="Budi", moves=["9C"])
    sheet, key = printed(
        make_show("Watch Budi.", [trick], since=0, covered=True),
        make_show("Two suits.", rows={"Red": "2H 2D"}),
        make_question(
            "Which are red?", ["Hearts", "Diamonds"], wrong="Clubs", order=["Hearts", "Diamonds", "Clubs"]
        ),
        make_question("Who can win?", "Ani", trick, wrong="Budi"),
    )
    watched, rows = sheet.select(".reading")
    assert re.search("Watch Budi.*Budi leads.*9♣", watched.get_text()) and len(watched.select("svg")) == 2
    assert rows.get_text() == "Two suits.Red" and len(rows.select("svg")) == 2
    first, second = (question.get_text() for question in sheet.select(".question"))
    assert first.startswith("1. Which") and "Ani (you):" in second and "You" not in second
    assert [answer.get_text() for answer in key.select("li")] == ["Hearts / Diamonds", "Ani"]


def test_no_worksheet_of_ours_says_what_to_tap():
    for lesson in LESSONS.values():
        if lesson.id.startswith("cangkul/") and questions_in(lesson):
            assert not re.search(r"\b(Tap|Press|Dig!)", lesson_sheet(lesson, "1")[0]), lesson.id


def test_a_question_on_the_deal_does_not_hold_its_answer():
    drill = make_drill("deal", Game.deal(players=3, seed=1, hand_size=5))
    sheet, key = printed(make_show("Look.", [game_at(drill.position)]), drill)
    assert "The trick" not in sheet.get_text(), "an empty trick is not drawn"
    assert "5 cards each" not in sheet.get_text() and key.li.b.get_text() == "5 cards"
    view = Page("lesson", lesson=as_data(make_lesson([drill], "Hers"))).view
    assert "How many cards does each get?" in str(view) and "5 cards each" not in str(view)
