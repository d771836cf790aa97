"""Making a lesson with no code, and handing it out."""

import re
from random import Random

import pytest

from benchmarks.path import measure_the_builder
from cangkul import Rules
from tests.support.activities import LESSONS, Page, explore
from tests.support.catalogues import Pseudo, shown
from tests.support.garut import FILE, LESSON, upload
from tests.support.homework import saved_lesson
from tutorial.actions.audience import LEARNER
from tutorial.actions.forms import RULE_FIELDS
from tutorial.activities.session import description_of
from tutorial.course.sharing import pack_lesson, unpack_lesson
from tutorial.lessons.doing import begin
from tutorial.lessons.steps import game_at
from tutorial.lessons.tasks import TASKS
from tutorial.teaching import builder
from tutorial.teaching.draft import draft_of, finished_lesson
from tutorial.teaching.positions import dealt_for, fits
from tutorial.words import language

SITE = "https://example.org/cards/30-your-lesson.html?lang=en"


def begun(*actions):
    return Page("builder").do("compose", "set title Ours", *actions)


def step_ids(page):
    return [action.split()[1] for action in page.offered if action.startswith("edit ")]


def words(page):
    return " ".join(block["text"] for block in page.view["beside"] if block["kind"] == "text")


def faults(page):
    return {name: field["fault"] for name, field in page.fields.items() if "fault" in field}


def test_five_steps_take_under_five_minutes_and_are_kept_as_she_types():
    cost, log = measure_the_builder()
    lesson = saved_lesson(Page("builder", log).do("leave"))
    assert cost.seconds < 300 and len(lesson.steps) == 5
    assert {game_at(step.position).rules for step in lesson.steps if getattr(step, "position", "")} == {
        Rules.of(hand_size=5)
    }


@pytest.mark.parametrize("task", TASKS)
def test_a_fitting_position_is_dealt_for_each_task(task):
    rules = Rules.of(joker="void", pickup="casual", play_on=True)
    position = dealt_for(task, rules, Random(1))
    assert fits(position, task) and game_at(position).rules == rules


def test_a_task_that_her_rules_do_not_have_is_said_to_be_that():
    page = begun("append drill")
    before = page.view["boards"]
    assert (
        "No cards for that task" in page.do("set dealt match").said("bad") and page.view["boards"] == before
    )


def test_moving_cards_changes_the_tasks_and_the_answers_and_a_misfit_is_named_beside_its_field():
    page = Page("builder").do(upload(), "edit win")
    assert "The answer: K♣" in words(page) and "leader" not in dict(page.fields["task"]["options"])
    page.do("cards", "pick AC", "put 0")
    assert "K♣ and A♣" in words(page.do("leave"))
    page.do("cards", "playing", "play 4C", "leave")
    assert list(faults(page)) == ["task"] and "leader" in dict(page.fields["task"]["options"])
    said = page.do("leave", f"handout {SITE}").said("bad")
    assert said.startswith("Mend this first. ") and said.removeprefix("Mend this first. ") in str(
        faults(page)
    )
    assert "The answer: Budi" in words(page.do("set task leader"))
    assert "K♣ and A♣" in words(page.do("undo", "undo"))


def test_a_questions_mistakes_are_named_once_she_has_typed_or_left_it():
    page = begun("append question")
    assert not faults(page)
    assert list(faults(page.do("set right0 Five", "set wrong1 Five"))) == ["wrong1"]
    assert list(faults(page.do("set wrong1 ", "try"))) == ["text", "wrong0"]


def test_she_tries_a_step_as_a_pupil_would_and_meets_her_own_word():
    page = Page("builder").do(upload(), "edit win", "set note-4C Look again, Nak.", "try", "play 4C")
    assert "Look again, Nak." in page.reloaded().settle().said()
    assert page.settle().do("retry", "play KC").settle().view["cheer"]["stars"] == 2 and not page.outcomes
    assert "task" in page.do("leave").fields


def test_reordering_copying_and_deleting_can_each_be_undone():
    page = Page("builder").do(upload())
    states = [step_ids(page)]
    for action in ("lower look", "duplicate win", "drop deal", "raise look"):
        states.append(step_ids(page.do(action)))
    assert len(set(states[2])) == 4 and states[-1][::2] == ["win", states[2][1]]
    assert "has been deleted" in page.do("delete-lesson").said() and "visit garut" not in page.offered
    for state in reversed(states):
        assert step_ids(page.do("undo")) == state
    assert saved_lesson(page) == LESSON


def test_undo_belongs_to_the_lesson_that_is_open():
    page = begun("set title Mended", "set closing Bye", "leave", "compose")
    assert "undo" not in page.offered
    page.do("set title Other", "leave")
    assert "undo" not in page.offered
    page.do(next(each for each in reversed(page.offered) if each.startswith("visit")), "undo")
    assert (page.fields["title"]["value"], page.fields["closing"]["value"]) == ("Mended", "")


def test_long_words_are_kept_whole():
    assert saved_lesson(begun("append show", f"set text {'x' * 2500}", "leave")).steps[0].text == "x" * 2500


def test_undo_takes_little_room_and_deleting_a_large_lesson_frees_it_all(monkeypatch):
    page = begun(*["append show", f"set text {'x' * 17_000}", "leave"] * 20)
    first, size = step_ids(page)[0], len(str(page.log))
    assert len(str(page.do(*[f"lower {first}"] * 14).log)) < size + 20_000
    assert step_ids(page.do(*["undo"] * 14))[0] == first
    monkeypatch.setattr(builder, "MOST_STORED", 1000)
    assert "has not been kept" in page.do(f"duplicate {first}").said("bad") and len(step_ids(page)) == 20
    assert "too large to be kept for Undo" in page.do("undo", "delete-lesson").said()
    assert page.do("delete-lesson").log == []


@pytest.mark.parametrize("name", LESSONS)
def test_a_change_of_rules_there_and_back_leaves_every_step_as_it_was(name):
    page = Page("builder").do(f"set copied {LESSONS[name].id}")
    before = saved_lesson(page)
    own = {key: field["value"] for key, field in page.fields.items() if key in RULE_FIELDS}
    for field in own.keys() & {"game", "pickup", "joker", "opening"}:
        page.do(*(f"set {field} {value}" for value, _label in page.fields[field]["options"]))
        assert saved_lesson(page.do(*(f"set {key} {value}" for key, value in own.items()))) == before, field


def test_steps_that_a_change_of_rules_shortens_or_cannot_reach_are_named():
    assert "own game or rules, until you deal them other cards: 1 and 2" in words(
        Page("builder").do(upload(), "set game burro")
    )
    assert "lost a move or a card" in words(Page("builder").do("set copied cangkul/joker", "set joker none"))


def test_a_run_of_typing_is_one_step_of_undo():
    page = begun("append show", "set text W", "set text We", "set text We deal")
    assert page.do("undo").fields["text"]["value"] == ""


@pytest.mark.parametrize("name", LESSONS)
def test_a_copy_of_one_of_ours_is_the_same_lesson_with_new_ids(name):
    ours = LESSONS[name]
    copy = saved_lesson(Page("builder").do(f"set copied {ours.id}"))
    assert not {copy.id, *(step.id for step in copy.steps)} & {ours.id, *ours.star_keys}
    for own, theirs in zip(copy.steps, ours.steps, strict=True):
        assert {**vars(own), "id": 0, "notes": dict(getattr(own, "notes", ()))} == {
            **vars(theirs),
            "id": 0,
            "notes": dict(getattr(theirs, "notes", ())),
        }


def test_her_towns_rules_reach_the_steps_that_she_has():
    lesson = saved_lesson(Page("builder").do(upload(), "set pickup casual"))
    assert game_at(lesson.steps[1].position).rules == Rules.of(pickup="casual") and lesson.steps[1].notes
    assert explore(Page(**description_of(lesson)).do(f"goto {lesson.steps[1].id}"))[0] == ["play KC"]


def test_a_file_never_overwrites_a_lesson_that_she_has():
    page = Page("builder").do(upload(), "leave", upload(), "leave")
    assert sum(each.startswith("visit") for each in page.offered) == 1
    assert "as a copy" in page.do(upload(FILE.read_bytes().replace(b"Too low", b"Lower"))).said()
    assert saved_lesson(page.do("leave", "visit garut")) == LESSON
    assert "not JSON" in page.do("leave", upload(b"{")).said("bad")


@pytest.mark.parametrize(
    ("address", "has_a_link", "reason"),
    [
        (SITE, True, ""),
        ("http://127.0.0.1:8000/30-your-lesson.html", True, "only on this computer"),
        ("http://192.168.1.9:8866/voila/render/30-your-lesson.ipynb", False, "needs a published site"),
        ("file:///cangkul.html#/30-your-lesson", False, "needs a published site"),
    ],
)
def test_a_link_is_offered_only_from_a_site_and_elsewhere_the_file_comes_first(address, has_a_link, reason):
    page = Page("builder").do(upload(), f"handout {address}")
    assert ("link" in page.fields) == has_a_link and reason in words(page)
    assert "An iPhone cannot open the file" in words(page)
    assert ("send the link with it" in words(page)) == (has_a_link and not reason)
    assert words(page).startswith("One small file" if reason else "A link")
    assert not has_a_link or unpack_lesson(page.fields["link"]["value"]) == LESSON
    assert list(page.view["stores"]) and "&lt;b&gt;" in page.view["below"][0]["html"]


@pytest.mark.parametrize(("size", "reason"), [(700, "QR code"), (2000, "too long for a link")])
def test_a_long_lesson_goes_as_a_file(size, reason):
    texts = [Random(seed).randbytes(size // 2).hex() for seed in range(3)]
    page = begun(
        *(action for text in texts for action in ("append show", f"set text {text}")),
        "leave",
        f"handout {SITE}",
    )
    assert reason in words(page) and all(block["kind"] != "qr" for block in page.view["beside"])


def test_one_of_ours_goes_by_its_own_page_which_needs_no_python():
    page = Page("builder").do("set ours cangkul/digging", f"handout {SITE}")
    assert page.fields["link"]["value"] == "https://example.org/cards/03-digging.html?homework"
    assert "Digging.zip" in str(page.do("make scorm").view["beside"])


def test_undoing_the_deal_while_its_cards_are_being_moved_goes_back_to_the_step():
    page = begun("append show", "redeal", "cards", "undo")
    assert "redeal" in page.offered and not page.view["boards"]


@pytest.mark.parametrize(
    "seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 30))]
)
def test_whatever_is_pressed_is_accepted_comes_back_after_a_reload_and_is_translated(
    seed, monkeypatch, caplog
):
    pseudo = Pseudo()
    pseudo.gettext = lambda text: text if "×" in text else Pseudo.gettext(pseudo, text)  # Her own words.
    monkeypatch.setattr(language, "_catalogue", lambda code: pseudo)
    page, rng = Page("builder").do("compose", "set title ×"), Random(seed)
    for _press in range(90):
        typed = [
            f"set {name} ×{rng.randrange(3)}"
            for name, field in page.fields.items()
            if field["type"] in ("text", "prose")
        ]
        pressed = [each for each in page.offered if not each.startswith("pick") or rng.random() < 0.1]
        page.do(rng.choice([*typed, *page.choosable(rng), *pressed]))
        assert page.reloaded().log == page.log
        for field in page.fields.values():
            del field["name"]
        assert set(re.findall("[A-Za-z]{3,}", " ".join(shown(page.view)))) <= {
            "Sari",
            "Budi",
            "Dewi",
            "Eko",
            "Rina",
            "Ani",
        }
        page.do(None)
    assert not caplog.records


def test_her_line_breaks_and_her_order_of_answers_reach_the_pupil():
    page = begun("append question", "set text Look:\n  hearts\n\n\n\nWhich? ", "set right0 All of the abve")
    page.do("set wrong0 Red", "set order 2", "set wrong1 A suit", "set right0 All of the above")
    assert page.fields["order"]["value"] == "3"
    lesson = unpack_lesson(pack_lesson(saved_lesson(page.do("leave"))))
    for each in (lesson, finished_lesson(draft_of(lesson))):
        screen = begin(each.steps[0]).screen(LEARNER)
        assert [line.text for line in screen.lines] == ["Look:\nhearts\n\nWhich?"]
        assert [choice.label for choice in screen.choices] == ["Red", "A suit", "All of the above"]
