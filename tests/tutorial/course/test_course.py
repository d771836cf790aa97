"""The lessons, their drills, and what they cover."""

import re
from collections import Counter
from random import Random

import pytest

from tests.support.activities import DRILLS, LESSONS, PAGES, STEPS, Page, at, explore
from tests.support.rule_names import NAMES, NOT_ABOUT_PLAY
from tutorial.course.in_use import RULES as RULES_PAGE
from tutorial.course.in_use import START
from tutorial.hosts import pages
from tutorial.lessons.doing import begin, fresh
from tutorial.lessons.steps import Show
from tutorial.words.rule_names import RULE_NAMES


def rules_of(steps):
    return {rule for step in steps for rule in step.teaches}


def test_every_rule_is_taught_and_those_that_govern_play_are_drilled():
    assert rules_of(step for step in STEPS.values() if isinstance(step, Show)) == set(RULE_NAMES)
    assert rules_of(DRILLS.values()) == set(RULE_NAMES) - NOT_ABOUT_PLAY


def test_the_outside_rules_are_all_here(outside_records):
    text = (outside_records.parent / "rules.md").read_text(encoding="utf-8")
    assert set(re.findall(r"^\| ([CVRSP]\d+) \|", text, re.MULTILINE)) == set(NAMES)
    assert set(NAMES.values()) <= set(RULE_NAMES)


def test_no_two_steps_have_one_id():
    assert Counter(key for page in PAGES for key in page.star_keys).most_common(1)[0][1] == 1


def test_the_map_lists_every_notebook_and_each_links_to_the_next():
    names = sorted(path.stem for path in pages.course_folder().glob("*.ipynb"))
    assert names == [START, *sorted(page.notebook for page in PAGES)]
    # The rules are for looking things up, and the other is only a second address of "Open".
    path = [page for page in PAGES if page.notebook not in (RULES_PAGE, "30-your-lesson")]
    for lesson, following in zip(path, [*path[1:], None], strict=True):
        cells = pages.read_notebook(pages.course_folder() / f"{lesson.notebook}.ipynb").cells
        is_the_end = not following or (following.folded and following.part != lesson.part)
        assert cells[0].source.splitlines()[0] == f"# {lesson.title}"
        assert f"({START if is_the_end else following.notebook}.ipynb)" in cells[-1].source, lesson.notebook


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in (1, 2))])
@pytest.mark.parametrize("drill", DRILLS)
def test_each_drill_can_be_solved_and_can_be_failed(drill, seed):
    solution, complaint = explore(at(drill, seed))
    # The last of the eight moves is a last card, which leaves nothing else to tap.
    assert solution and (complaint.endswith(".") or drill == "rule-out")
    page = at(drill, seed)
    for action in solution:
        page.do(action).settle()
    assert page.stars == {drill: 3}


@pytest.mark.parametrize("drill", DRILLS)
def test_another_one_is_new_each_time_and_the_same_for_its_seed(drill):
    positions = [repr(fresh(DRILLS[drill], seed)) for seed in [*range(1, 7), 1]]
    assert len(set(positions)) == 6


@pytest.mark.parametrize(
    ("drill", "right"),
    [
        ("highest-ace", ["AD"]),
        ("leads-winner", ["Dewi"]),
        ("spot-follow", ["1"]),
        ("pass-or-dig", ["draw"]),
        ("share-count", ["2"]),
        ("share-one-card", ["Eko"]),
        ("on-lead", ["Dewi"]),
        ("on-loser", ["Budi"]),
        ("casual-picks", ["Budi", "Dewi"]),
        ("at-once-leads", ["Budi"]),
        ("hand-size-stock", ["32"]),
        ("turned-wins", ["Budi"]),
        ("fewest-wins", ["Dewi"]),
        ("fewest-tie", ["Budi"]),
        ("joker-void-decide", ["card", "draw"]),
        ("burro-picks", ["#nobody"]),
        ("portuguese-highest", ["JH"]),
        ("free-draw-decide", ["card", "draw"]),
    ],
)
def test_the_right_answers(drill, right):
    assert begin(DRILLS[drill]).asked.right == right


def test_a_wrong_but_legal_line_is_played_out_explained_and_can_be_followed_further():
    page = at("out-grab-lead").do("play 4D").settle().do("pass").settle()
    assert "Your 4♦ was legal, but the 9♦ beat it" in page.said("bad")
    page.do("whatif")
    while "next" in page.offered:
        page.do("next")
    assert "win" in page.said()
    assert page.do("return", "retry", "play KD").settle().do("play 4D").stars == {"out-grab-lead": 2}


@pytest.mark.parametrize("drill", [drill.id for drill in DRILLS.values() if drill.task in ("win", "out")])
def test_each_puzzle_has_a_legal_move_that_fails(drill):
    puzzle = begin(DRILLS[drill])
    assert 0 < len(puzzle.goal.winning_moves(puzzle.game)) < len(puzzle.game.legal_moves())


@pytest.mark.parametrize("detour", [["back", "next"], ["goto trick", "goto wins-high"], ["next", "back"]])
def test_slips_are_not_forgotten_by_leaving_a_step_and_coming_back(detour):
    page = at("wins-high").do("answer Sari", "answer Eko", *detour)
    assert page.do("answer Budi").stars == {"wins-high": 1}
    assert page.do("next", "back", "answer Budi").stars == {"wins-high": 3}  # A new try, once solved.


def test_checking_with_nothing_marked_costs_no_star():
    page = at("follow-all").do("check")
    assert "No card is marked" in page.said()
    assert page.do("mark 2S", "mark 9S", "mark AS", "check").stars == {"follow-all": 3}


def test_no_key_skips_an_open_question():
    assert at("check-deal").view["forward"] is None
    assert at("check-deal").do("answer 7").view["forward"] == "next"


def test_a_long_dig_can_run_on_by_itself():
    assert "JD" in at("dig-long").do("draw", "dig").settle().cards("Sari")


def test_the_check_covers_its_ten_rules_and_sends_the_learner_back_for_each_miss():
    assert [step.teaches[0] for step in LESSONS["check"].steps] == [NAMES[f"C{n}"] for n in range(4, 14)]
    page = Page("lesson", name="check")
    for step in LESSONS["check"].steps:
        if step.id == "check-dig":
            page.do("pass")
        if step.id != "check-out":
            page.do(*explore(at(step.id))[0])
        page.do("next")
    assert "8 of 10" in page.said()
    assert [link["lesson"] for link in page.view["beside"][0]["controls"]] == [
        "03-digging#dig",
        "06-going-out#out",
    ]


@pytest.mark.parametrize(
    ("question", "words"),
    list(enumerate(
        ["seven cards", "after the dealer", "follow suit", "leads next", "must dig", "can only pass",
         "picks up", "until none is left", "highest card", "last card"]
    )),
)  # fmt: skip
def test_each_missed_question_leads_to_a_step_that_teaches_its_rule(question, words):
    link = Page("lesson", name="check").do("goto end").view["beside"][0]["controls"][question]["lesson"]
    page = at(link.partition("#")[2])
    said = page.said()
    while not page.stars:
        said += page.do("next").said()
    assert words in said


def test_trying_the_check_again_can_be_undone():
    page = Page("lesson", name="check").do("answer 7", "goto end", "restart")
    assert "1 of 10" in page.do("undo game").said()


@pytest.mark.parametrize(
    "step_id",
    ["share", "casual", "on-loser", "on-lead", "joker-void", "joker-forced", "joker-led", "burro-out",
     "burro-lead-on", "burro-match", "portuguese-rank", "free-draw", "em-pe", "hand-size", "turned"],
)  # fmt: skip
def test_a_step_that_teaches_a_ruling_of_ours_says_so(step_id):
    assert re.search("[Oo]ur (own|house) ruling", at(step_id).said())


@pytest.mark.parametrize(
    ("notebook", "words"),
    [
        ("00-ten-minutes", "Play that card, and keep the others"),
        ("04-passing", "until none is left"),
        ("08-check", "until none is left"),
        ("10-joker", "forbid digging while you hold the joker"),
        ("11-burro", "Our house rulings"),
        ("12-portugal", "Our house rulings"),
    ],
)
def test_the_summaries_give_their_rules_whole(notebook, words):
    assert words in (pages.course_folder() / f"{notebook}.ipynb").read_text(encoding="utf-8")


@pytest.mark.parametrize("name", LESSONS)
def test_whatever_is_pressed_is_accepted_and_survives_a_reload(name):
    page, rng = Page("lesson", name=name), Random(name)
    for _ in range(150):
        page.do(
            rng.choice(
                [action for action in page.offered if not action.startswith("goto")]
                + [rng.choice(page.offered)]
            )
        )
        again = page.reloaded()
        assert (again.log, again.outcomes) == (page.log, page.outcomes)
