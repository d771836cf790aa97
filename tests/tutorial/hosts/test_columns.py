"""Tests of the column that a stored notebook shows for a table of records."""

from xml.etree import ElementTree

import pytest

import tutorial
from cangkul.record.entry import every_entry
from tests.stored import QUESTIONS
from tutorial.course.content import HANDS, WORKED_EXAMPLE
from tutorial.course.script import load_script
from tutorial.hosts import pages
from tutorial.words.language import use_language


def letters(text):
    return "".join(text.split())


def drawn(data):
    return letters("".join(ElementTree.fromstring(data["image/svg+xml"]).itertext()))


@pytest.mark.parametrize(
    ("notebook", "names"), [("05-worked-example", [WORKED_EXAMPLE]), ("14-hands", HANDS)]
)
def test_a_stored_notebook_shows_every_note_of_its_records(notebook, names):
    cells = pages.read_notebook(pages.course_folder() / f"{notebook}.ipynb").cells
    shown = drawn(next(cell for cell in cells if cell.cell_type == "code").outputs[0].data)
    for record in (load_script(name).record for name in names):
        notes = [text for entry in every_entry(record.entries) for text in (entry.intro, entry.note)]
        assert [text for text in (record.title, *notes, record.closing) if letters(text) not in shown] == []


def test_a_column_is_drawn_from_the_learners_seat_and_is_also_given_as_text():
    data, _metadata = tutorial.annotated_hand("long-dig", "Dewi").outputs()
    assert "ck-Q-spades" in data["image/svg+xml"] and "ck-9-clubs" not in data["image/svg+xml"]
    assert "Budi: Dig ×8 · Budi: 5♥" in data["text/plain"]


def test_a_column_speaks_the_language_in_use_and_leaves_a_teachers_notes_as_written():
    with use_language("es"):
        data, _metadata = tutorial.walkthrough(QUESTIONS).outputs()
    assert "| Un error:\n| 2. Sari: 5♠?\n| Budi's last card" in data["text/plain"]
    assert "Unerror:" in drawn(data)
