"""The rules notebook, against the lessons and the engine. nbval checks that its pictures are not stale."""

import re

import pytest

from cangkul import Game, Rules
from tests.support.activities import DRILLS, PAGES, STEPS
from tests.support.rule_names import NOT_ABOUT_PLAY
from tutorial import figure
from tutorial.activities.lessons.family import facts
from tutorial.hosts import pages
from tutorial.words.rule_names import RULE_NAMES

CELLS = {cell.id: cell for cell in pages.read_notebook(pages.course_folder() / "rules.ipynb").cells}
RULINGS = """players direction shared-pickup play-on casual-pickup joker-anytime joker-void hand-size turned-opening
fewest-cards burro-players dropping-out penalty-points portuguese-rank free-draw standing-stock first-out"""


@pytest.mark.parametrize("rule", RULE_NAMES)
def test_a_rule_has_a_picture_a_link_to_its_drill_and_our_ruling_marked(rule):
    ((notebook, step),) = re.findall(r"\]\(([\w-]+)\.ipynb#([\w-]+)\)", CELLS[rule].source)
    assert rule in STEPS[step].teaches and (step in DRILLS or rule in NOT_ABOUT_PLAY)
    assert step in next(page for page in PAGES if page.notebook == notebook).star_keys
    assert "<use " in CELLS[f"{rule}-picture"].outputs[0].data["image/svg+xml"]
    assert ("> **Our ruling:**" in CELLS[rule].source) == (rule in RULINGS.split())


def test_the_familys_table_says_what_the_engine_plays():
    rows = [line.strip("| ").split(" | ") for line in CELLS["the-family"].source.splitlines() if "|" in line]
    for row, game in zip(rows[2:], ["cangkul", "burro", "burro-deitado", "burro-em-pe"], strict=True):
        known = facts(Rules.of(game))
        assert row[1].split()[0] == known["Cards in the pack"]
        assert row[2:] == [known[heading] for heading in rows[0][2:]]


def test_the_sources_are_credited():
    for credit in ["John McLeod", "pagat.com", "Hamdanil Rasyid", "Núñez Elvira", "1990", "Alexandre Pinto"]:
        assert credit in CELLS["sources"].source


def test_a_figure_keeps_covered_cards_out_of_its_drawing_and_names_as_text():
    game = Game({"<b>": "9H 4S", "Bo": "KH 3D"})
    drawn = [
        set(re.findall(r'<use href="#ck-(\w+)" transform="translate', figure(game, covered=covered).svg))
        for covered in (False, True)
    ]
    assert len(drawn[0]) == 4 and len(drawn[0] & drawn[1]) == 2 and drawn[1] - drawn[0] == {"back"}
    assert "&lt;b&gt;" in figure(game).svg


def test_a_figure_takes_a_position_or_rows():
    for wrong in [{}, {"position": "worked-example", "rows": "2H"}]:
        with pytest.raises(TypeError, match="a position, or else cards"):
            figure(**wrong)
