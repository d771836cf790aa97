import csv
import json
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cangkul import Game, GameError, Record, RecordError, Rules
from tests.support.records import replaced

CLEAN = """\
title: A short dig
hand Sari: 10H 9S
hand Budi: KS 4C
stock: 2D 8H 5S
lead: Sari
moves:
# Watch Budi.
Sari 10H  # Any card.
Budi draw
Budi draw
Budi 8H
# The end.
"""
changed = partial(replaced, CLEAN)


def test_notes_survive_reading_and_writing():
    record = Record.parse(
        "# From class 7B\n" + changed("lead: Sari", "lead: Sari # by lot", "Any card.", "<b>1 # {x}</b>")
    )
    assert (record.entries[0].intro, record.entries[0].note) == ("Watch Budi.", "<b>1 # {x}</b>")
    assert (record.closing, record.remarks) == ("The end.", "From class 7B\nby lot")
    assert "format: 1\n" in str(record)
    assert Record.parse(str(record)) == record


@pytest.mark.parametrize(
    "typed",
    [
        *(
            changed("10H", card)
            for card in ["♥10", "10♥", "10♡", "10 ♥", "10♥\ufe0f", "TH", "th", "۱۰H", "١٠♥", "\u200e10h"]
        ),
        *(
            changed("KS 4C", cards)
            for cards in ["KS,4C", "KS; 4C", "KS، 4C؛", "♠K ♣4", "K ♠ 4 ♣", "K♠4♣", "4c\tks"]
        ),
        *(
            changed("Sari 10H", line)
            for line in ["Sari: 10H", "SARI plays 10H", "1. Sari 10H", "۱.\tsari:10H", "1) Sari 10H"]
        ),
        changed("hand ", "HAND\u00a0", "moves:", "\nMoves :\n", "draw", "Draw"),
        changed("title: ", ""),
        changed("lead: Sari\n", "", "title", "Lead: sari\nFormat: 1\nGAME: Cangkul\nplay-on: No\ntitle"),
        changed("\n", "\r\n"),
        changed("\n", "\r"),
        *(CLEAN.encode(encoding) for encoding in ["utf-8", "utf-8-sig", "utf-16"]),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
    ],
)
def test_typed_forms_read_as_the_clean_one(typed):
    assert Record.parse(typed) == Record.parse(CLEAN)


@pytest.mark.parametrize("name", ["Iñaki", "Conceição", "Zé", "“É”", "Þórður"])
def test_windows_1252(name):
    with pytest.raises(RecordError, match="Save it as plain text, in UTF-8"):
        Record.parse(changed("Sari", name).encode("cp1252"))


@pytest.mark.parametrize(
    ("name", "encoding"), [("سارا", "cp1256"), ("پگاه", "cp1256"), ("Оля", "cp1251"), ("Ayşe", "cp1254")]
)
def test_another_code_page_is_refused_and_not_garbled(name, encoding):
    with pytest.raises(RecordError, match="UTF-8"):
        Record.parse(changed("Sari", name).encode(encoding))


@pytest.mark.parametrize(
    "line",
    [
        "hand Eko 3❤️ 9❤️", "Hand Eko – 3H, 9H", "hand Eko=3h", "hand Eko：3H", "hand سارا ۳H", "hand Eko ♥3 ♥9",
        "hand Eko 3H 9X", "hand Ana María as ks", "stock 2D 8H", "stock - 2♦️", "game – burro-deitado",
        "Game Burro em Pé", "game = buro-deitado", "play‑on yes", "Play on — no", "pickup at once",
        "joker; void", "format 1", "lead Budi", "Lead - budi.",
    ],
)  # fmt: skip
def test_a_header_line_that_has_lost_its_colon_is_never_the_title(line):
    with pytest.raises(RecordError, match=r"Line 1: .* needs a colon"):
        Record.parse(changed("title: A short dig", line))


@pytest.mark.parametrize(
    "title",
    [
        "Game night", "Opening lead", "Lead high", "Joker practice", "Hand 3", "Hand as played", "Hand to hand",
        "Stock to spare", "Pickup drill", "Play on regardless", "Game 2 - Monday", "Handy aces", "Format wars",
    ],
)  # fmt: skip
def test_a_real_title_stays_the_title(title):
    assert Record.parse(changed("title: A short dig", title)).title == title


@pytest.mark.parametrize(
    ("line", "rules"),
    [
        ("play‑on: yes", Rules.of(play_on=True)),
        ("Play on: Yes", Rules.of(play_on=True)),
        ("pickup: at–once", Rules.of(pickup="at-once")),
        ("pickup: At once", Rules.of(pickup="at-once")),
        ("game: Burro em Pé", Rules.of("burro-em-pe")),
        ("game: Burro Deitado", Rules.of("burro-deitado")),
        ("game: Burro, 40 cards", Rules.of("burro-40")),
        ("game: Burro, 48 cards", Rules.of("burro")),
    ],
)
def test_keys_and_values_as_a_word_processor_or_our_own_pages_write_them(line, rules):
    assert Record.parse(f"{line}\nhand A: 3C\nhand B: 4C").game().rules == rules


@pytest.mark.parametrize(
    ("name", "typed"), [("Nur'aini", "Nur’aini"), ("Nur’aini", "Nur'aini"), ("A-B", "A‑B")]
)
def test_a_name_matches_whichever_apostrophe_or_hyphen_it_has(name, typed):
    record = Record.parse(changed("Sari 10H", f"{typed} 10H", "lead: Sari", f"lead: {typed}", "Sari", name))
    assert record.entries[0].player == name


def test_the_pasted_records(outside_records):
    def read(name):
        return Record.read(outside_records / "pasted" / f"{name}.txt")

    for name, words in [
        ("first-hand-without-colon", "Line 1.*colon"),
        ("dash-for-colon", "Line 1.*colon"),
        ("windows-1256", "UTF-8"),
    ]:
        with pytest.raises(RecordError, match=words):
            read(name)
    assert (read("no-break-hyphen").game().out, read("no-break-hyphen").game().turn) == (("A",), "B")
    assert read("curly-apostrophe").game().turn == "Budi"
    assert read("game-as-shown").game().rules.game == "burro-em-pe"
    assert read("title-like-a-key").title == "Game night"


@pytest.mark.parametrize("typed", ["علیرضا کیا", "علي\u200cرضا كيا", "علی رضا کیا"])
def test_a_persian_name_is_kept_as_typed_and_matches_its_other_spellings(typed):
    name = "علی\u200cرضا کیا"
    assert Record.parse(changed("Sari 10H", f"{typed} 10H", "Sari", name)).entries[0].player == name


@pytest.mark.parametrize(
    "names",
    [
        ["A", "A take", "A plays"],
        ["1", "1.", "1. 1"],
        ["3H", "3H 3H", "pass"],
        ["moves", "hand", "Ana María"],
        ["Nur’aini", "N", "Nur'aini"],
        ["Nur'aini", "N", "Nur’aini"],
    ],
)
def test_a_name_may_look_like_anything(names):
    game = Game(
        dict(zip(names, ["2C", "3C", "3H 4H"], strict=True)),
        lead=names[2],
        moves=["3H", "pass", "pass", "take 3H"],
    )
    assert Record.parse(str(Record.from_game(game))) == Record.from_game(game)


def test_the_pack_decides_what_a_letter_means():
    game = Record.parse("game: burro\nhand A: 12C 1O\nhand B: 10B").game()
    assert [card.suit for card in game.hands["A"]] == ["coins", "cups"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (changed("stock", "stokc"), 4, "nearest is “stock”"),
        (changed("hand Budi", "hnad Budi"), 3, "nearest is “hand”"),
        (changed("hand Budi", "Budi"), 3, "write “hand Budi:”"),
        ("hand A: 2C\nhand B: 3C\nmoves:\nA HK", 4, "“HK” is not a move"),
        ("hand A: 2C\nhand B: 3C\nmoves:\nA 2C Good.", 4, "A note goes after a #"),
        (changed("2D", "9S"), 4, "9S appears twice"),
        ("stock: 9S\nhand A: 9S\nhand B: 2C", 2, "9S appears twice"),
        (changed("hand Budi", "hand SARI"), 3, "used twice"),
        (changed("lead: Sari", "lead: Sari\nlead: Budi"), 6, "given twice"),
        ("title: Nothing", 1, "no hands"),
        ("", 1, "no hands"),
        ("hand A: 2C", 1, "2 to 7 players"),
        ("".join(f"hand P{n}: {n}C\n" for n in range(2, 11)), 8, "2 to 7 players"),
        (changed("KS 4C", ""), 3, "Budi has no cards"),
        (changed("4C", "1C"), 3, "the ace is A"),
        (changed("4C", "4X"), 3, "suits are"),
        (changed("4C", "four"), 3, "not a card"),
        (changed("4C", "JK"), 3, "no joker"),
        ("game: burro\nhand A: 3♣\nhand B: 4C", 2, "suits are O C E B"),
        ("game: burro-40\nhand A: 8O\nhand B: 4C", 2, "no card 8O"),
        ("pickup: casual\ngame: burro\nhand A: 3O\nhand B: 4C", 1, "Cangkul alone"),
        ("play-on: maybe\n" + CLEAN, 1, "no, yes"),
        ("game: snap\n" + CLEAN, 1, "burro-em-pe"),
        ("colour: red\nformat: 3\n" + CLEAN, 2, "newer release"),
        ("format: one\n" + CLEAN, 1, "cannot be"),
        ("hand A 3H 4H\nhand B: 2C\nhand C: 3C", 1, "needs a colon"),
        (changed("moves:\n", ""), 7, "after the line “moves:”"),
        (changed("lead: Sari", "lead: Eko"), 5, "no player called"),
        (changed("Sari 10H", "Budi KS"), 8, "Sari's turn"),
        (changed("Sari 10H", "Eko 10H"), 8, "player's name"),
        (changed("Sari 10H", "Sari 10H 9S"), 8, "not a move"),
        (changed("Budi 8H", "Budi draw"), 11, "must play that card"),
        (changed("# The end.", "Sari 9S\nBudi KS"), 13, "hand is over"),
        (changed("Budi:", "B" * 41 + ":"), 3, "at most 40"),
        pytest.param(CLEAN + "nonsense\n" * 20_000, 20_009, "at most 20000", id="too many moves"),
        pytest.param(CLEAN + "#" * 1_000_000, None, "1 MB", id="too long"),
        (CLEAN.encode("utf-16-le")[:-1], None, "UTF-8"),
    ],
)
def test_a_refusal_gives_the_line_and_the_cause(text, line, words):
    with pytest.raises(RecordError, match=words) as refusal:
        Record.parse(text)
    assert refusal.value.line == line


@given(st.integers(0, len(CLEAN)), st.integers(0, 12), st.text(max_size=6))
def test_any_damage_is_either_read_and_written_faithfully_or_refused(start, length, noise):
    try:
        record = Record.parse(CLEAN[:start] + noise + CLEAN[start + length :])
    except GameError as error:
        assert isinstance(error, RecordError) and str(error)
    else:
        assert Record.parse(str(record)) == record


def test_games_refereed_by_an_unrelated_program(outside_records):
    lines = (outside_records / "outside-games.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(lines) == 1000
    for case in map(json.loads, lines):
        game, expected = Record.parse(case["record"]).game(), case["expect"]
        assert {name: sorted(map(str, hand)) for name, hand in game.hands.items()} == expected["hands"]
        assert ([*map(str, game.stock)], [*game.out]) == (expected["stock"], expected["out"])


def test_outside_typed_records(outside_records):
    games = {repr(Record.read(path).game()) for path in (outside_records / "typed").iterdir()}
    assert games == {repr(Record.read(outside_records / "worked-example.txt").game())}


def test_outside_refused_records(outside_records):
    table = (outside_records / "refused" / "expected.tsv").read_text(encoding="utf-8").splitlines()
    for row in csv.DictReader(table, delimiter="\t"):
        # The sample of a newer format was written when 1 was the only one.
        text = (outside_records / "refused" / row["file"]).read_bytes().replace(b"format: 2", b"format: 3")
        with pytest.raises(RecordError, match=f"^Line {row['line']}:"):
            Record.parse(text)
