"""Steps and lessons, written as a teacher writes them and played as a page plays them."""

import json
from xml.etree import ElementTree

import pytest

from cangkul import Game, Record, Rules
from tests.support.activities import LESSONS, Page
from tests.support.lessons import MARKUP, SHARED, TRICK, choose
from tutorial import drill, editor, lesson, printouts, question, show
from tutorial.activities.session import storage_key
from tutorial.lessons.file import as_data

pytestmark = pytest.mark.filterwarnings("error::UserWarning")


def page(*steps, log=(), title="Ours", **keywords):
    description = json.loads(json.dumps(lesson(*steps, title=title, **keywords).description))
    return Page(log=log, **description)


def test_the_engine_finds_the_answers_and_the_teachers_note_joins_its_reason():
    step = drill("win", TRICK, "Your turn.", notes={"4♣": "Too low.", "2H": "Not a club.", "KC": "Safe!"})
    assert page(step).said() == "Your turn. Play so that your card ends up highest."
    lost = page(step).do("play 4C")
    assert (
        "the 9♣ beat it" in lost.said("bad") and lost.said("note") == "Too low." and not lost.view["solved"]
    )
    assert list(lost.do("retry", "play QC").stars.values()) == [2]
    refused = page(step).do("play 2H")
    assert "follow suit" in refused.said("bad") and refused.said("note") == "Not a club."
    assert refused.do("play KC").view["solved"] and refused.said("note") == "Safe!"


@pytest.mark.parametrize(
    "narrowing",
    [{"right": "QC"}, {"right": ["q♣"]}, {"wrong": "KC 4C"}, {"wrong": {"KC": "Keep it.", "4C": ""}}],
)
def test_a_narrowed_drill_refuses_a_legal_card_and_hints_at_the_right_one(narrowing):
    step = drill("play", TRICK, "Cheaply.", **narrowing)
    assert page(step).do("play KC").said("bad") in (
        "Keep it.",
        "That move is allowed, but it is not the answer here.",
    )
    assert "Q♣" in page(step).do("hint").said("ask")
    assert page(step).do("reveal").view["solved"] and page(step).do("play QC").view["solved"]


def test_a_move_that_fails_a_narrowed_drill_anyway_gets_the_engines_reason():
    assert "the 9♣ beat it" in page(drill("win", TRICK, right="QC")).do("play 4C").said("bad")


def test_the_stock_that_is_asked_for_is_the_one_on_the_table():
    asked = page(drill("stock", Game.deal(players=3, seed=5, opening="turned")))
    assert "turned up" in choose(asked, "31 cards").said("bad")
    assert choose(asked, "30 cards").view["solved"] and asked.table["stock"]["count"] == 30


def test_a_narrowed_drill_comes_back_in_other_suits_with_the_same_answer():
    again = page(drill("play", TRICK, "Budi has led a club.", right="QC")).do("play QC", "another 1")
    queen = next(card for card in again.cards("Ani") if card.startswith("Q"))
    assert queen != "QC" and "other suits. Last time: “Budi has led a club.”" in again.said()
    assert again.do(f"play K{queen[1]}").said("bad") and again.do("retry", f"play {queen}").view["solved"]


def test_marks_and_quizzes_can_be_narrowed_and_annotated_too():
    marking = page(drill("mark", TRICK, "Which win?", right="KC QC", notes={"4C": "Too low."}))
    assert (
        "not one of them" in marking.do("mark 4C", "check").said("bad") and marking.said("note") == "Too low."
    )
    assert marking.do("mark 4C", "mark KC", "mark QC", "check").view["solved"]
    quiz = page(drill("pickup", SHARED, "Who is first?", right="budi", notes={"nobody": "Look again."}))
    assert choose(quiz, "Nobody").said("note") == "Look again."
    assert "not the answer here" in choose(quiz, "Eko").said("bad") and choose(quiz, "Budi").view["solved"]


def test_a_question_gives_feedback_and_its_buttons_do_not_tell_the_answer():
    asked = page(
        question(
            "How many?", right=["Five", "5"], wrong={"Seven": "The book's rule.", "Two": ""}, why="Ours."
        )
    )
    assert choose(asked, "Seven").said("bad") == "The book's rule."
    assert choose(asked, "Two").said("bad") == "Not that one. Try another."
    assert choose(asked, "5").said("good") == "Yes! Ours." and list(asked.stars.values()) == [1]
    firsts = {
        page(question("?", right=f"r{n}", wrong=["a", "b"])).view["choices"][0]["label"][0] for n in range(12)
    }
    assert firsts == {"r", "a", "b"}
    numbers = page(question("?", TRICK, right=10, wrong=[7, 4]))
    assert [each["label"] for each in numbers.view["choices"]] == ["4", "7", "10"] and numbers.cards(
        "Budi"
    ) == ["2S"]


def test_a_position_is_anything_that_a_walkthrough_takes(tmp_path):
    record = Record.from_game(TRICK, "A title")
    (tmp_path / "hand.txt").write_text(str(record), encoding="utf-8")
    steps = {drill("win", each) for each in (TRICK, record, str(record), tmp_path / "hand.txt")}
    assert len(steps) == 1
    assert "A leads the 3♥" in page(show("Watch.", "worked-example", since=0)).do("next").said().replace(
        "You lead", "A leads"
    )


def test_a_step_keeps_its_position_when_the_game_is_played_on():
    game = TRICK.copy()
    step = drill("win", game)
    game.play("4C")
    assert "4C" in page(step).cards("Ani")


def test_a_covered_show_names_no_card_that_another_player_digs():
    game = Game({"Ani": "3H 9S", "Budi": "KS 4C"}, stock="2D 8H", moves="3H draw")
    assert "2♦" not in page(show("Watch.", game, since=1, covered=True)).do("next").said()


@pytest.mark.parametrize(
    ("write", "words"),
    [
        (lambda: drill("wn", TRICK), "no task 'wn'.* play, win, out"),
        (lambda: drill("win", "Win it.", TRICK), "task, position, text. must be in quotes"),
        (lambda: drill("win", 7), "a position is a Game"),
        (
            lambda: drill("win", Game({"A": "2C 3H", "B": "9C 2S"}, lead="B", moves="9C")),
            "cannot be solved.*A cannot win",
        ),
        (lambda: drill("out", Game.deal(seed=1)), "cannot be solved.*go out"),
        (lambda: drill("play", TRICK, right=["2H"]), "2H, which is illegal here .*Choose from: 4C, QC, KC"),
        (lambda: drill("win", TRICK, right="4C"), "4C, which does not do the task. Choose from: QC, KC"),
        (lambda: drill("play", TRICK, right="AC"), "right= names 'AC', which is not there"),
        (lambda: drill("win", TRICK, notes={"2S": "No."}), "notes= names '2S'.*Ani, the learner, holds"),
        (lambda: drill("win", TRICK, wrong="KC QC"), "every answer is ruled out"),
        (lambda: drill("win", TRICK, right="KC", wrong="KC"), "both right and wrong"),
        (lambda: drill("leader", SHARED, right="Ani"), "Choose from: Dewi"),
        (lambda: drill("leader", SHARED, notes={"Rina": "No."}), "The answers are: Ani; Budi"),
        (lambda: drill("play", TRICK.at(0)), "it is Budi's turn.*Add Budi's move"),
        (
            lambda: drill("mark", Game({"A": "2H", "B": "9C 2S"}, lead="B", moves="9C")),
            "no card may be played",
        ),
        (lambda: drill("winner", TRICK), "a trick that has just been won"),
        (lambda: drill("count", TRICK.after("KC")), "nobody picks up"),
        (lambda: drill("ending", TRICK), "next move must end the hand"),
        (lambda: drill("deal", TRICK), "a whole deal"),
        (lambda: drill("match", Game.deal(seed=1)), "finds a loser"),
        (lambda: drill("spot", TRICK.after("KC"), slip=("KC", "QC")), "QC is legal"),
        (lambda: drill("win", TRICK, id="my step"), "plain letters"),
        (lambda: drill("win", TRICK, id="end"), "plain letters"),
        (lambda: show("Look.", TRICK, since=1), "no move to show"),
        (lambda: show("Look.", rows={"Low": "1H"}), "no card 1H"),
        (lambda: question("?", right="Five", wrong=["Five"]), "twice"),
        (lambda: question("?", right=[], wrong="No"), "needs a right answer"),
        (lambda: lesson(*[drill("win", TRICK)] * 3, title="T"), "steps 2 and 3.*id="),
        (lambda: lesson(show("A", id="x"), show("B", id="x"), title="T"), "both have the id 'x'"),
        (lambda: lesson(drill("win", TRICK)), "needs a title"),
        (lambda: lesson("Title", drill("win", TRICK)), "a title after title="),
        (lambda: lesson(title="T"), "at least one step"),
        (lambda: lesson("diging"), "choose from rules, check, cards"),
        (lambda: printouts(lesson(show("Hello"), title="T")), "nothing to ask"),
    ],
)
def test_a_mistake_is_caught_in_its_cell_and_the_error_says_what_to_change(write, words):
    with pytest.raises((ValueError, TypeError), match=words):
        write()


@pytest.mark.parametrize(
    "write",
    [
        lambda: drill("win", Game({"A": "KC QC 2H", "B": "9C 2S"}, lead="B", moves="9C")),
        lambda: drill("play", Game.deal(seed=1)),
        lambda: drill("mark", Game.deal(seed=1)),
        lambda: question("Ready?", right="Yes"),
    ],
)
def test_a_step_that_cannot_be_failed_gets_a_warning_at_its_own_line(write):
    with pytest.warns(UserWarning, match="cannot be failed") as caught:
        write()
    assert caught[0].filename == __file__


def test_rewording_or_adding_a_step_keeps_the_stars_and_the_place():
    def written(name, text, *first):
        game = Game({name: "KC QC 4C", "Budi": "9C 2S"}, lead="Budi", moves=["9C"])
        return [*first, drill("win", game, text), question(text, right="Five", wrong=text), show(text, game)]

    old, new = written("Anni", "Win thsi."), written("Ani", "Win this.", show("Welcome!"))
    played = page(*old).do("play 4C")
    assert page(*new, log=played.log).said("bad") == played.said("bad") != ""
    answered = choose(played.do("next"), "Five")
    assert page(*new, log=answered.log).view["solved"]
    assert answered.stars and set(answered.stars) <= {step["id"] for step in page(*new).view["steps"]}
    assert [step["id"] for step in page(*new).view["steps"]][1:] == [
        step["id"] for step in page(*old).view["steps"]
    ]
    assert storage_key(page(*old).description) == storage_key(page(*new).description)
    assert storage_key(page(*old, id="week-1").description) == storage_key(
        page(*new, title="New", id="week-1").description
    )


def test_two_lessons_share_no_star_and_no_place_even_with_our_names():
    step = drill("win", TRICK, id="dig-once")
    pages = [
        page(step, title="One"),
        page(step, title="Digging"),
        page(step, id="digging"),
        Page("lesson", name="digging"),
    ]
    keys = [step["id"] for each in pages for step in each.view["steps"]]
    assert len(set(keys)) == len(keys) and len({storage_key(each.description) for each in pages}) == 4


@pytest.mark.parametrize("name", LESSONS)
def test_our_lesson_has_one_key_whether_it_is_written_out_or_called_by_name(name):
    written = {"kind": "lesson", "lesson": as_data(LESSONS[name])}
    assert (
        storage_key(written)
        == storage_key(lesson(name).description)
        == storage_key(lesson(name=name).description)
    )
    assert Page(**written).view == Page("lesson", name=name).view


def test_a_check_scores_first_tries_and_leaves_out_what_is_only_shown():
    steps = [show("Ready?"), drill("win", TRICK), question("?", right="Yes", wrong="No")]
    slipped = choose(page(*steps, check=True, closing="Bravo!").do("next", "play KC", "next"), "No")
    assert choose(slipped, "Yes").do("next").said("main") == "Right at the first try: 1 of 2."
    perfect = choose(page(*steps, check=True, closing="Bravo!").do("next", "play KC", "next"), "Yes")
    assert perfect.do("next").said("good") == "Bravo!"


def test_a_step_shows_itself_alone_and_a_lesson_shows_every_step_without_a_script():
    data, _metadata = drill("win", TRICK, MARKUP)._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in data and MARKUP in data["text/plain"]
    steps = [show(MARKUP, TRICK), drill("leader", SHARED, "Think."), question("Why?", right="So", wrong="No")]
    data, _metadata = lesson(steps, title=MARKUP)._repr_mimebundle_()
    picture = ElementTree.fromstring(data["image/svg+xml"])
    assert len(picture.findall("{*}g")) == 2
    for words in (MARKUP, "Who leads the next trick?", "Why?"):
        assert words in data["text/plain"] and words in picture.itertext()
    defined = {element.get("id") for element in picture.iter()}
    assert {use.get("href")[1:] for use in picture.findall(".//{*}use")} <= defined


def test_a_still_picture_shows_the_trick_that_is_asked_about_and_not_who_leads():
    picture = drill("leader", TRICK.after("KC"))._repr_mimebundle_()[0]["image/svg+xml"]
    assert picture.count("scale(0.39)") == 6 and "▸" not in picture


def test_a_lessons_worksheet_has_its_words_its_rules_and_its_answers():
    town = Game.deal(Rules.of(hand_size=5), ["Ani", "Budi"], seed=1)
    steps = [
        show("Hi"),
        drill("win", TRICK, MARKUP),
        drill("stock", town),
        question("?", right="So", wrong="No"),
    ]
    sheet = Page(**printouts(lesson(steps, title="Ours")).description)
    questions, answers = sheet.view["below"][0]["html"].split("Answers: Ours, sheet 1")
    assert questions.count('class="question"') == 3 and "<img" not in questions and "&lt;img" in questions
    assert "5 cards each" in questions and all(
        words in answers for words in ("Q♣ / K♣", "42 cards", "<b>So</b>")
    )
    assert "Q♣ / K♣" not in sheet.do("set seed 2").view["below"][0]["html"]


def test_the_editors_cell_runs_and_gives_its_position():
    shown = Page(**editor(Record.from_game(TRICK, 'It\'s "ours"')).description).do("goto 1", "cell")
    names = {}
    exec(shown.fields["cell"]["value"], names)
    assert repr(names["position"]) == repr(TRICK)
