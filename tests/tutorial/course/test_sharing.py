import re
import textwrap
import zlib
from base64 import urlsafe_b64encode

import pytest
from hypothesis import given

from cangkul import Game, GameError, Record
from tests.support.tables import ALL_RULES, games
from tutorial.course.codes import deal_code, read_deal_code
from tutorial.course.sharing import Shared, homework_page, link, pack_link, read_anything, unpack_link
from tutorial.screen.qr import works_elsewhere

SHARED = Shared(Record.from_game(Game.deal(seed=7), "کلاس"), "2")


@given(games())
def test_a_link_opens_the_same_position(game):
    shared = Shared(Record.from_game(game), "watch")
    for page in ("https://example.org/19-open.html?lang=fa", "file:///cangkul.html#/19-open"):
        assert read_anything(link(page, shared)) == shared


def test_a_link_has_nothing_that_a_chat_could_take_for_markup():
    for seed in range(300):
        shared = Shared(Record.from_game(Game.deal(seed=seed)), "0")
        assert re.fullmatch("v2-[A-Za-z0-9]+", pack_link(shared)) and unpack_link(pack_link(shared)) == shared
    assert homework_page("__a~*b") == "%5F%5Fa%7E%2Ab.html?homework"


def test_a_cut_or_altered_link_never_opens_as_something_else():
    whole = pack_link(SHARED)
    for place in range(len(whole) - 1):
        with pytest.raises(GameError, match="cut short or changed"):
            unpack_link(whole[:place])
        try:
            opened = unpack_link(whole[:place] + ("A" if whole[place] != "A" else "B") + whole[place + 1 :])
        except GameError:
            continue
        assert opened == SHARED


ADDRESS = link("https://example.org/v2-site/19-open.html?lang=fa", SHARED)


@pytest.mark.parametrize(
    "pasted",
    [
        *("\r\n".join(textwrap.wrap(ADDRESS, width)) for width in (25, 49, 51, 72)),
        "\n> ".join(["Quoted:", *textwrap.wrap(ADDRESS, 60)]),
        f"Hand for Monday:\n{ADDRESS}",
        f"Hand for Monday: {ADDRESS}",
        f"Open {ADDRESS} before class 7B, please",
        *(f"{ADDRESS}{end}" for end in (".", "\u00a0", "\u200f", "\nThanks", " x", " ok", " Sari", "،")),
        f"\u2066<{ADDRESS}>\u2069",
        ADDRESS.replace("#", "%23"),
    ],
)
def test_a_link_is_found_however_it_was_pasted(pasted):
    assert read_anything(pasted) == SHARED


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        (ADDRESS.partition("#")[0].replace("v2-site/", ""), "cut short"),
        (ADDRESS.partition("#")[0], "cut short"),
        (f"For Monday\n{ADDRESS[:-30]}", "cut short"),
        ("The code is\n1C4-428Q", "slip"),
        ("hand A: 3H 9S", "2 to 7 players"),
        (f"# From {ADDRESS}\nhand A: 3H\nhand B: 3H", "Line 3.*twice"),
    ],
)
def test_what_cannot_be_opened_is_refused_for_its_true_cause(pasted, cause):
    with pytest.raises(GameError, match=cause):
        read_anything(pasted)


@pytest.mark.parametrize("pasted", ["1C4-482Q.", "The code for today:\n1c4–482q", "Deal #2 is 1C4-482Q!"])
def test_a_deal_code_is_found_among_words(pasted):
    assert read_anything(pasted).record == Record.from_game(Game.deal(seed=482))


def test_a_newer_link_asks_for_a_newer_release():
    with pytest.raises(GameError, match="newer release"):
        unpack_link("v3" + pack_link(SHARED)[2:])


def test_what_a_link_unpacks_to_is_bounded():
    bomb = urlsafe_b64encode(zlib.compress(b"watch\n" + b"#" * 50_000_000)).decode().rstrip("=")
    with pytest.raises(GameError, match="1 MB"):
        unpack_link(f"v1-{bomb}")


@pytest.mark.parametrize("rules", ALL_RULES, ids=repr)
def test_a_deal_code_is_short_forgiving_and_notices_a_slip(rules):
    code = deal_code(rules, 3, 482)
    assert len(code) <= 15
    for typed in (code, f" {code.lower()} ", code.replace("-", " "), code.replace("482", "۴۸۲")):
        assert read_anything(typed).record == Record.from_game(Game.deal(rules, 3, 482))
    for slip in ("842", "483", "48"):
        with pytest.raises(GameError, match="slip"):
            read_deal_code(code.replace("482", slip))


@pytest.mark.parametrize(
    "address",
    [
        "http://localhost:8866/",
        "http://127.0.0.2/",
        "http://[::1]/",
        "http://0.0.0.0/",
        "file:///a.html",
        "http://[",
    ],
)
def test_addresses_that_work_on_one_computer_only(address):
    assert not works_elsewhere(address)


def test_addresses_that_work_elsewhere():
    assert works_elsewhere("http://192.0.2.7:8866/") and works_elsewhere("https://example.org/")


@pytest.mark.parametrize("page", ["19-open", "3-open", "Buka%20kartu", "v2-cards"])
@pytest.mark.parametrize("file", ["file:///C:/v1-kelas/cards.html#/", "https://example.org/cards.html%23/"])
def test_a_single_files_link_opens_whatever_its_page_is_called(file, page):
    shared = Shared(Record.from_game(Game.deal(seed=7)), "0")
    assert read_anything(f"Open {file}{page}/{pack_link(shared)} please") == shared
