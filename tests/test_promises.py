"""What a release has promised. Add to these; never change one. Seeded deals are in cangkul/test_seeds.py."""

import doctest
import re
from functools import reduce
from pathlib import Path

import pytest

import cangkul
import tutorial
from cangkul import Game, Record, Rules, strategy
from tests.stored import PLACES, QUESTIONS
from tests.support.activities import PAGES, Page
from tutorial import laboratory
from tutorial.activities.session import build, storage_key
from tutorial.cli.flags import parser
from tutorial.course.codes import read_deal_code
from tutorial.course.sharing import unpack_lesson, unpack_link
from tutorial.lessons.scoring import mark_of
from tutorial.results.hand_ins import HandIn, is_whole

ROOT = Path(__file__).parent.parent

RECORD = """\
format: 1
title: Stored
game: cangkul
hand Sari: 9S 3H
hand Budi: KS 4C
stock: 2D 8H 5S
lead: Sari
moves:
Sari 3H      # Any card.
Budi draw
"""
LINK = "v1-eNoljMkKwkAQRO_9FQXehbiA9s3lEPA4X9CkxxgyC3Qmin_vJNap6sGrhp7ZohRGQ2UowTNcyeaVeol1dJL6cQ70kqRwYgPj7LBv_-A6awUPh8ONppK7kbG749Ti6Ch4UV4VivntJ6alVxVrNrikb7033dJyAzX50A9nhSrB"
LESSON_LINK = "lesson1-eNo9jrEOgjAURX_l5S4uaOLaxU3ddSMMlT5pA7TaFlAJ_25riONNzjnvzbg738sIsS9gFAQa6YeIAtHEjtM-rTtEfgSIckZrbAafA4donMUqKpZd9viVaji7iXpp31RLrwIpRxNTRg6J8abRCSpxNCOjKjB5ZxuIGRce2Sb9qmUkEyhqpptz7SaQHzreYckXZK05_wItrdoG8_lFnFfs_9VibVVLtXwBYyBKnw"
LINK_2 = "v2-eNoljMkKwkAQRO029FQXehbiA9s3lEPA4X9CkxxgyC3Qmin02vJNap6sGrhp7ZohRGQ2UowTNcyeaVeol1dJL6cQ700kqRwYgPj7LBv0201A6awUPh8ONppK7kbG749Ti6Ch4UV4VivntJ6alVxVrNrikb70033dJyAzX500A9nhSrB"
LESSON_LINK_2 = "lesson2-eNo9jrEOgjAURX02l5S4uaOLaxU3ddSMMlT5pA7TaFlAJ0225riONNzjnvzbg738sIsS9gFAQa6YeIAtHEjtM01rTtEfgSIckZrbAafA4donMUqKpZd9viVaji7iXpp31RLrwIpRxNTRg6J8abRCSpxNCOjKjB5ZxuIGRce2Sb9qmUkEyhqpptz7SaQHzreYckXZK00502wItrdoG802lFnFfs029VibVVLtXwBYyBKnw"
HAND_IN_CODE = "CK10300000007YFYJ4E1Y1RZ1NJWPP0NG8SNFDSMZWJAKC"
DEAL_CODE = "1C4V-482Q"
TOWN_CODE = "1C4H05UL-7B"
STEP_IDS = """
aim deal suits find-suit rank highest-court highest-ace trick lead-any follow-one follow-low follow-all
wins-high leads-winner win-it spot-follow dig dig-once dig-long dig-or-follow dig-stop dig-wins spot-dig
pass pass-now pass-or-dig pass-mid-dig picks-one leads-after-pass share share-take share-count
share-one-card worked-example out out-last out-not-yet out-keep-lead out-grab-lead out-lacking first-hand
check-deal check-lead check-follow check-trick check-dig check-pass check-pickup check-share check-lone-card
check-out play-on on-loser on-lead on-escape casual casual-count casual-picks at-once at-once-leads joker
joker-wins joker-void joker-anytime-mark joker-void-mark joker-forced joker-void-decide joker-forced-play
joker-led joker-led-mark joker-out spanish-suits spanish-find-suit spanish-rank spanish-highest burro-deal
burro-first burro-follow burro-dig free-pass burro-picks burro-out burro-loser burro-lead-on burro-match
burro-points portuguese-rank portuguese-highest portuguese-wins deitado portuguese-dealt portuguese-ends
free-draw free-draw-decide free-draw-win em-pe em-pe-draw em-pe-toppled long-dig dry-stock what-they-lack
shared-pickup joker-hand playing-on burro-hand em-pe-hand longest-suit low-early look-ahead watch-passes
hand-size hand-size-stock turned turned-follow turned-wins fewest fewest-wins fewest-tie
rule-follow rule-dig rule-rank rule-trick rule-lead rule-pass rule-share rule-out
"""

NAMES = {
    cangkul: "Action Card Event Game GameError IllegalMoveError Match Move Record RecordError Rule Rules Take Trick View",
    strategy: "Advice Bot BotError Results SearchLimitError Share advise by_habits coach_bot habit_bot play_out random_bot simulate solve thumb_bot tournament",
    tutorial: "annotated_hand annotated_hands book course_map drill editor family figure free_play homework lesson lesson_builder open_hand open_lesson practice printouts problems question rule_card set_language show solve_problems todays_deal walkthrough",
    laboratory: "Report exercise gain league plot_counts plot_shares simulate sliders",
}
COMMANDS = [
    "serve --port 1 --no-browser --host h --prefix p --max-learners 1 --warm 1 --notebooks d --lang fa",
    "serve --course d",
    "teach --port 1 --no-browser --host h --prefix p --max-learners 1 --warm 1 --notebooks d --data f",
    "teach --course d",
    "publish d --course d --lab",
    "publish --lesson x --single-file f --scorm z",
    "lab d --port 1 --no-browser --lang fa",
    "publish d --single-file f --records a b --notebooks d --runtime d --url u",
    "replay a b --json",
    "advise a b --json --samples 1",
    "simulate a b --hands 1 --seed s --game burro --play-on --pickup casual --joker void --hand-size 5 --opening turned --ending fewest-cards --jobs 1 --max-moves 1 --csv f --rows --plot f",
]


def test_a_stored_record():
    record = Record.parse(RECORD)
    assert (record.title, record.entries[0].note) == ("Stored", "Any card.")
    assert [*map(str, record.game().hands["Budi"])] == ["KS", "4C", "2D"]


def test_a_stored_record_with_a_question():
    record = Record.read(QUESTIONS)
    assert (record.begin, record.questions, len(record.entries)) == (3, [3], 5)
    player, move, _note, intro = asked = record.entries[3]
    assert (player, move, asked.mark, intro) == ("Sari", "8C", "!", "What do you lead?")
    lines = [[f"{entry.move}{entry.mark}" for entry in line] for line in asked.variations]
    assert lines == [["QC!"], ["5S?", "9S"]]
    assert str(record) == QUESTIONS.read_text(encoding="utf-8")


def test_a_stored_link():
    assert unpack_link(LINK) == unpack_link(LINK_2) == (Record.parse(RECORD), "1")
    (sample,) = re.findall(r"19-open.html#\S+", (ROOT / "docs/formats.md").read_text(encoding="utf-8"))
    assert unpack_link(sample) == (Record.parse("hand A: 3H\nhand B: 4H"), "watch")


@pytest.mark.parametrize("kind", ["opener", "linked"])
@pytest.mark.parametrize(("game", "lesson"), [(LINK, LESSON_LINK), (LINK_2, LESSON_LINK_2)], ids=["1", "2"])
def test_a_stored_link_opens_when_it_is_followed_or_pasted(kind, game, lesson):
    for opening in ("open {}", "load See https://example.org/page.html#{} tonight"):
        assert Page(kind).do(opening.format(game)).reloaded().cards("Budi")
        assert Page(kind).do(opening.format(lesson)).reloaded().view["title"] == "Garut"


def test_a_stored_link_to_a_lesson_and_a_stored_hand_in_line():
    lesson = unpack_lesson(LESSON_LINK)
    assert (lesson.id, lesson.title, lesson.steps[0].right) == ("garut", "Garut", ("Five",))
    assert unpack_lesson(LESSON_LINK_2) == lesson
    line = HandIn(HAND_IN_CODE)
    assert is_whole(line, "Zé")
    assert (line.time, line.learner, line.steps) == (
        1_798_200_000,
        "00000007",
        (("v", 3), ("sr", 2), ("r", 3)),
    )


def test_a_stored_deal_code():
    town = Rules.of(hand_size=5, opening="turned", ending="fewest-cards")
    assert read_deal_code(TOWN_CODE) == Record.from_game(Game.deal(town, seed=7))
    assert read_deal_code(DEAL_CODE) == Record.from_game(Game.deal(seed=482, joker="void"))


@pytest.mark.parametrize("place", PLACES)
def test_a_stored_place_opens_whole(place):
    assert storage_key(place["description"]) == place["key"]
    # The release stored those stars with the place, and the page's migration has made outcomes of them.
    ids = {step.star_key: step.id for step in build(place["description"]).inner.steps}
    outcomes = {ids[key]: f"u{stars}" for key, stars in place["stars"].items()}
    page = Page(log=place["actions"], outcomes=outcomes, **place["description"])
    assert place["says"] in page.said()
    assert {key: mark_of(page.outcomes[ids[key]]).stars for key in place["stars"]} == place["stars"]
    for zone, cards in place["cards"].items():
        if zone == "trick":
            shown = [slot["card"]["code"] for slot in page.table["trick"]["slots"] if slot["card"]]
        else:
            shown = page.cards(zone)
        assert shown == cards.split()
    assert {name: page.fields[name]["value"] for name in place["fields"]} == place["fields"]
    if "marked" in place:
        assert page.cards("Sari", "chosen") == place["marked"]
    if "scores" in place:
        assert page.view["below"][0]["rows"][1:] == place["scores"]
    if "undo" in place:
        assert "Dig on!" not in page.do("undo").fields["record"]["value"]
        assert page.do("undo").fields["title"]["value"] == "Stored"


def test_the_ids_in_stored_progress():
    assert set(STEP_IDS.split()) <= {key for page in PAGES for key in page.star_keys}


def test_the_default_ids_under_which_a_teachers_pupils_have_their_progress():
    trick = Game({"Ani": "KC QC 4C", "Budi": "9C 2S"}, lead="Budi", moves=["9C"], hand_size=5)
    steps = [
        tutorial.show("A", trick),
        tutorial.show("B", trick),
        tutorial.drill("win", trick),
        tutorial.question("C", right="Five", wrong="Seven"),
    ]
    page = Page(**tutorial.lesson(*steps, title="How we play").description)
    assert [storage_key(page.description), *(step["id"] for step in page.view["steps"])] == [
        "lesson-ad5284655811",
        "lesson-9f88cf9f/show-741fe86a",
        "lesson-9f88cf9f/show-741fe86a-2",
        "lesson-9f88cf9f/win-741fe86a",
        "lesson-9f88cf9f/question-222b0bd5",
    ]
    assert page.do(f"goto {steps[-1].step.id}", "answer 1").view["solved"]


@pytest.mark.parametrize("module", NAMES, ids=lambda module: module.__name__)
def test_the_public_names_are_these_and_are_documented(module):
    page = (ROOT / "docs/public.md").read_text(encoding="utf-8")
    assert sorted(module.__all__) == sorted(NAMES[module].split())
    assert all(hasattr(module, name) and f"`{name}" in page for name in module.__all__)


def test_the_documented_members_exist():
    game = Game.deal(seed=1)
    game.play(game.legal_moves()[0])
    examples = {
        "`Game`": game,
        "`View`": game.view("A"),
        "`Trick`": game.tricks[0],
        "`Rules.": game.rules,
        "`Match(": cangkul.Match(),
        "`advise(": strategy.advise(game.view("B"), 1),
        "`simulate(": strategy.simulate(["random"] * 2, 1),
        "`Share`": strategy.Share(1, 2),
    }
    rows = [line.split(" | ") for line in (ROOT / "docs/public.md").read_text(encoding="utf-8").splitlines()]
    for start, example in examples.items():
        members = [
            name
            for row in rows
            if row[0].startswith(f"| {start}")
            for name in re.findall(r"`([a-z][\w.]*)", row[1])
        ]
        assert members, start
        for member in members:
            reduce(getattr, member.split("."), example)


@pytest.mark.parametrize("line", COMMANDS)
def test_the_flags(line):
    assert parser().parse_args(line.split()).command == line.split()[0]


def test_the_readme_and_the_docstrings_run():
    readme = doctest.testfile(str(ROOT / "README.md"), module_relative=False, encoding="utf-8")
    for failed, attempted in (readme, *map(doctest.testmod, [cangkul.game, cangkul.cards, strategy.solver])):
        assert attempted and not failed
