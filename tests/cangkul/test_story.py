"""Tests of the column that a notebook shows for a record."""

from dataclasses import replace
from random import Random
from xml.etree import ElementTree

from cangkul import Game, Record
from cangkul.art.column import Picture
from cangkul.picture import picture
from cangkul.record.story import Teller, diagram, story
from tests.stored import QUESTIONS

RECORD = Record.read(QUESTIONS)


def told(record):
    """Return a record's story as a list, with a bar for each step by which a paragraph is set in."""
    return [
        part if isinstance(part, Picture) else "|" * len(part.bars) + part.text.replace("\u00a0", " ")
        for part in story(record, Teller())
    ]


def rows(record):
    picture = ElementTree.fromstring(record._repr_svg_())
    return ["".join(text.itertext()).strip() for text in picture.findall("{*}g/{*}g[@font-size]/{*}text")]


def played_out(seed):
    game, rng = Game.deal(seed=seed), Random(seed)
    while not game.is_over:
        game.play(rng.choice(game.legal_moves()))
    return Record.from_game(game)


def test_a_question_has_its_diagram_and_then_its_moves_notes_and_variations():
    assert told(RECORD) == [
        "Keep the lead",
        Picture(RECORD.game(0).view("Sari")._repr_svg_()),
        "1. Sari: K♥ · Budi: 3♥ · Dewi: 2♥",
        diagram(RECORD.game(3), "Sari"),
        "What do you lead?",
        "2. Sari: 8♣!",
        "Nobody can follow a club.",
        "|Also right:",
        "|2. Sari: Q♣!",
        "|Either club will do.",
        "|A mistake:",
        "|2. Sari: 5♠?",
        "|Budi's last card may be a spade.",
        "|Budi: 9♠",
        "|Budi is out.",
        "Budi: pass",
    ]


def test_the_picture_holds_the_art_of_only_the_cards_that_the_asked_seat_can_see_and_holds_it_once():
    svg = RECORD._repr_svg_()
    assert svg.count('id="ck-8-clubs"') == 1 and "ck-9-spades" not in svg and "ck-J-diamonds" not in svg


def test_a_diagram_at_a_lead_leaves_the_finished_trick_off_the_table():
    assert "ck-K-hearts" in diagram(RECORD.game(2), "Sari").svg
    assert "ck-K-hearts" not in diagram(RECORD.game(3), "Sari").svg


def test_each_question_is_drawn_for_the_seat_that_it_asks():
    record = Record.parse(str(RECORD).replace("Dewi 2H", "Dewi 2H!"))
    assert Picture(record.game(2).view("Dewi")._repr_svg_()) in told(record)


def test_a_record_with_no_question_has_a_few_open_diagrams_and_a_dig_is_told_once():
    record = played_out(3)
    parts = told(record)
    diagrams = [part for part in parts if isinstance(part, Picture)]
    assert len(diagrams) == 4 and diagrams[0] == Picture(picture(record.game(0)))
    assert any("draw ×" in part for part in parts if isinstance(part, str))
    assert told(replace(record, entries=())) == diagrams[:1]


def test_an_authors_text_stays_text_and_is_wrapped_whole():
    words = "</text><script>alert(1)</script> & " + "W" * 90 + " سلام \x1b\ufffe" + " and so on" * 20
    record = Record.parse(str(replace(RECORD, closing=words)).replace("Budi", "<b>&"))
    assert "<script" not in record._repr_svg_() and "<b>" not in record._repr_svg_()
    assert "".join(words.split()).replace("\x1b\ufffe", "") in "".join("".join(rows(record)).split())
    assert max(map(len, rows(record))) < 70 and "W" * 26 not in record._repr_svg_()


def test_a_huge_record_is_cut_short_and_says_so():
    record = played_out(3)
    record = replace(record, entries=tuple(entry._replace(note="word " * 2000) for entry in record.entries))
    assert len(record._repr_svg_()) < 150_000 and "too long to show" in " ".join(rows(record))
