"""Tests of the record format's version 2: marks, variations and `begin`."""

import copy
import pickle
from dataclasses import replace
from functools import partial
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cangkul import Game, Record, RecordError
from cangkul.record import Entry
from cangkul.record.entry import every_entry
from tests.stored import QUESTIONS
from tests.support.records import replaced

CLEAN = QUESTIONS.read_text(encoding="utf-8")
RECORD = Record.parse(CLEAN)
changed = partial(replaced, CLEAN)


@pytest.mark.parametrize(
    "typed",
    [
        *(changed("8C!", card) for card in ["8C !", "8c!!", "8♣️！", "♣8❗️", "۸C\u200f!", "8 ♣ ‼️"]),
        *(changed("5S?", card) for card in ["5S؟", "5S ؟", "5♠？", "5s??", "5S❓"]),
        changed("(\n", "（\n", ")\n", "\u200f）\n"),
        changed("(\n", "\t( \n\n", "Budi 9S", "    Budi: 9S"),
        changed("(\n", "5. (\n", ")\n", "6) )\n", "Sari QC", "4. Sari plays QC"),
        changed("\n", "\r\n").encode("utf-16"),
        changed("format: 2\n", ""),
        changed("format: 2", "format: 1"),
        changed("begin: 3", "Begin : ۰۳"),
        changed("Either club will do.\n)", "Either\n# club\n) # will do."),
        changed(")\n(\n", "(\n", "9S\n)", "9S\n)\n)"),
    ],
)
def test_typed_forms_read_as_the_clean_one(typed):
    assert Record.parse(typed) == RECORD


def test_a_comment_before_a_variation_introduces_its_first_move():
    record = Record.parse(changed("(\nSari QC", "# Or else\n( # the queen.\nSari QC"))
    assert record.entries[3].variations[0][0].intro == "Or else\nthe queen."
    assert record.entries[4].intro == ""


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (changed("9S\n)", "9S"), 19, "never closed"),
        (changed("do.\n)", "do."), 16, "never closed"),
        (changed("(\nSari QC", "Sari QC"), 17, "closes no variation"),
        (changed("(\nSari QC", "(Sari QC"), 16, "line of its own"),
        (changed("9S\n)", "9S)"), 21, "line of its own"),
        (changed(")\n(", ")("), 18, "line of its own"),
        (changed("Sari QC!", ""), 16, "has no move"),
        (changed("moves:", "moves:\n(\nSari 5S\n)"), 11, "there is none here"),
        (changed("(\nSari QC", "(\n(\nSari 5S\n)\nSari QC"), 17, "there is none here"),
        (changed("Sari QC!", "Budi pass"), 17, "begins with a move by Sari"),
        (changed("Sari QC!", "Sari AC"), 17, "own hand"),
        (changed("Budi 9S\n", "Budi pass\n"), 21, "follow"),
        (changed("Sari QC!", "Sari 8C?"), 17, "“8C” is already played"),
        (changed("Sari QC!", "Sari 5S!"), 20, "“5S” is already played"),
        (changed("will do.", "\n(\nSari 8C\n)"), 19, "“8C” is already played"),
        (changed("8C!", "8C!?"), 15, "one mark"),
        (changed("8C!", "8C ؟ !"), 15, "one mark"),
        (changed("Budi pass", "!"), 23, "player's name"),
        *((changed("begin: 3", f"begin: {n}"), 9, "from 0 to 5") for n in ["6", "-1", "", "two", "9" * 5000]),
        (CLEAN + "(\n" * 6, 29, "At most 5 variations"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_refusal_gives_the_line_and_the_cause(text, line, words):
    with pytest.raises(RecordError, match=words) as refusal:
        Record.parse(text)
    assert refusal.value.line == line


def test_only_a_record_that_needs_format_2_is_written_with_it():
    plain = Record.from_game(RECORD.game())
    first, *rest = plain.entries
    assert str(plain).startswith("format: 1\n") and "begin" not in str(plain)
    for record in (
        replace(plain, begin=1),
        replace(plain, entries=(first._replace(mark="?"), *rest)),
        replace(plain, entries=(first._replace(variations=RECORD.entries[3].variations[:1]), *rest)),
    ):
        assert str(record).startswith("format: 2\n") and record != plain


def test_an_entry_is_a_value_whose_mark_and_variations_count():
    asked = RECORD.entries[3]
    assert (
        asked != asked._replace(mark="") and asked != asked._replace(variations=()) and asked != tuple(asked)
    )
    assert asked._replace(note="").variations == asked.variations
    assert RECORD.entries[0] == ("Sari", "KH", "", "")
    assert len({RECORD, pickle.loads(pickle.dumps(RECORD)), copy.deepcopy(RECORD), Record.parse(CLEAN)}) == 1
    with pytest.raises(AttributeError):
        asked.mark = "?"


def test_a_record_that_is_cut_short_begins_within_its_moves():
    assert Record.parse(str(replace(RECORD, entries=RECORD.entries[:2]))).begin == 2


def random_line(game, rng, first, depth):
    """Return some entries that begin with the move `first`, with marks and variations by chance."""
    words = ["", "", "(", ")", "Why?", "Yes!", "a (b) # c ؟"]
    entries, move = [], first
    for _move in range(rng.randint(1, 3 if depth else 25)):
        others = [other for other in game.legal_moves() if other != move]
        may_branch = depth < 5 and (entries or not depth) and rng.random() < 0.4
        chosen = rng.sample(others, min(len(others), rng.randint(1, 2))) if may_branch else []
        lines = tuple(random_line(game, rng, other, depth + 1) for other in chosen)
        entries.append(Entry(game.turn, move, *rng.choices(words, k=2), rng.choice(["", "!", "?"]), lines))
        game = game.after(move)
        if game.is_over:
            break
        move = rng.choice(game.legal_moves())
    return tuple(entries)


def test_any_record_is_written_back_whole():
    entries_in_variations = 0
    for seed in range(80):
        rng = Random(seed)
        names = rng.sample(["(", ")", "(A)", "Ana!", "؟", "1)", "A", "A take", "?!", "（B"], 3)
        game = Game.deal(rng.choice(["cangkul", "burro", "burro-em-pe"]), names, seed)
        entries = random_line(game, rng, game.legal_moves()[0], 0)
        record = Record(game.start, entries, "Why (not)?", ")", "(", rng.randint(0, len(entries)))
        assert Record.parse(str(record)) == record, seed
        entries_in_variations += len([*every_entry(entries)]) - len(entries)
    assert entries_in_variations > 500


@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text("()!?؟#\n 5S", max_size=6))
def test_any_damage_is_either_read_and_written_faithfully_or_refused(start, length, noise):
    try:
        record = Record.parse(CLEAN[:start] + noise + CLEAN[start + length :])
    except RecordError as error:
        assert error.line
    else:
        assert Record.parse(str(record)) == record
