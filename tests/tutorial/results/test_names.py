"""Lists of names as teachers paste them, and names in order."""

import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from cangkul import GameError
from tutorial.results.name_list import LONGEST_LIST, NameList
from tutorial.results.names import by_name

NAMES = ["Ani Lestari", "Budi", "Álvaro de Sá", "نگار"]
FORMS = {
    "plain": "Ani Lestari\nBudi\nÁlvaro de Sá\nنگار",
    "blank rows and CRLF": "\ufeff\r\nAni  Lestari \r\n\r\n\tBudi\r\nÁlvaro\u00a0de Sá\r\n\u200fنگار\r\n\r\n",
    "a heading": "Nama\nAni Lestari\nBudi\nÁlvaro de Sá\nنگار",
    "a chat": "[12/1, 09:30] Bu Guru: *Daftar siswa:*\n1. Ani Lestari ✅\n2) *Budi*\n3 - Álvaro de Sá\n۴. نگار\n5.\nTerima kasih 🙏",
    "keycaps": "1️⃣ Ani Lestari\n2️⃣Budi\n3️⃣ Álvaro de Sá\n4️⃣ نگار",
    "bullets": "- Ani Lestari (P)\n• Budi (L)\n* Álvaro de Sá\n- نگار",
    "one line": "Alumnos: Ani Lestari, Budi; Álvaro de Sá، نگار",
    "a sheet": "SD Garut\t\t\t\nNo\tNIS\tNama Siswa\tNama Ayah\n1\t0012\tAni Lestari\tAgus\n\t\t\t\n2\t0013\tBudi\tDedi\n3\t0014\tÁlvaro de Sá\tRui\n4\t0015\tنگار\tعلی",
    "a school's title, and totals": "Nama Sekolah\t: SD 3\t\nNo\tNama\tL/P\n1\tAni Lestari\tP\n2\tBudi\tL\n3\tÁlvaro de Sá\tL\n4\tنگار\tP\n\tJumlah\t4",
    "a user name first": "username,lastname,firstname\nal,Lestari,Ani\nbu,,Budi\nas,de Sá,Álvaro\nne,,نگار",
    "an id first": "Student ID,Student\nS-1,Ani Lestari\nS-2,Budi\nS-3,Álvaro de Sá\nS-4,نگار",
    "three parts": "Nombres;Apellido paterno;Apellido materno\nAni;Lestari;\nBudi;;\nÁlvaro;de;Sá\nنگار;;",
    "two parts": 'First name,Surname,Mail\nAni,Lestari,a@x.id\nBudi,,b@x.id\nÁlvaro,"de Sá",c@x.pt\nنگار,,d@x.ir',
    "accents apart": "Ani Lestari\nBudi\nA\u0301lvaro de Sa\u0301\nنگار",
    "cells of two lines": 'No\t"Nama\nSiswa"\tKelas\n1\t"Ani\r\nLestari"\t4A\n2\tBudi\t4A\n3\tÁlvaro de Sá\t4A\n4\tنگار\t4A',
    "semicolons": "N.º;Nome\n1;Ani Lestari\n2;Budi\n3;Álvaro de Sá\n4;نگار",
}


UNSETTLED = {
    "no heading": ("1\tAni Lestari\tP\n2\tBudi\tL\n3\tÁlvaro de Sá\tL\n4\tنگار\tP", ["column 1"]),
    "with parents": ("Ani Lestari\tSri\nBudi\tAgus\nÁlvaro de Sá\tRui\nنگار\tعلی", ["column 0"]),
    "surnames first": ("Lestari, Ani\n, Budi\nde Sá, Álvaro\n, نگار", ["column 1", "column 0"]),
    "two blocks": (
        "No\tNama\tNo\tNama\n1\tAni Lestari\t3\tÁlvaro de Sá\n2\tBudi\t4\tنگار",
        ["column 1", "column 3"],
    ),
    "two bare blocks": ("Ani Lestari\tÁlvaro de Sá\nBudi\tنگار", ["column 0", "column 1", "joining"]),
}
LISTS = Path(__file__).parents[4] / "shared/lists"


def names_after(text, *taps):
    pasted = NameList(text)
    for tap in taps:
        pasted.tap(tap)
    return pasted.names()


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_with_one_column_or_plain_headings_gives_the_same_names(text):
    assert names_after(text) == NAMES


@pytest.mark.parametrize(("text", "taps"), UNSETTLED.values(), ids=UNSETTLED)
def test_any_other_form_gives_no_name_until_she_has_tapped_its_columns(text, taps):
    assert names_after(text) == [] and names_after(text, *taps) == NAMES


@pytest.mark.skipif(not LISTS.exists(), reason="It needs ../shared/lists.")
def test_the_layouts_that_other_tools_have_misread():
    taps = {"with-parents.txt": ["column 0"], "two-blocks.tsv": ["column 1", "column 4"]}
    for name, wanted in json.loads((LISTS / "expected.json").read_text(encoding="utf-8")).items():
        assert names_after((LISTS / name).read_text(encoding="utf-8"), *taps.get(name, [])) == wanted, name


def test_a_tap_leaves_a_row_out_or_takes_it_in():
    assert (
        names_after("4A\nAni\nBudi", "row 0") == names_after("1. Ani\nBudi\n3.", "row 1") == ["Ani", "Budi"]
    )


def test_a_surname_before_a_comma_can_stay_as_it_is():
    assert names_after("Name\nMarsh, Ivy\nLee, Sam") == ["Marsh, Ivy", "Lee, Sam"]
    assert names_after("García López, Ana\nRuiz, Eva", "lines") == ["García López, Ana", "Ruiz, Eva"]


def test_a_name_keeps_the_vowel_sign_at_its_end():
    assert names_after("1. सीता ✅\n2. *มาลี*\n3. Ani❤️") == ["सीता", "มาลี", "Ani"]


def test_what_is_left_out_has_its_cause():
    causes = [row.left_out for row in NameList("Ani\n" + "x" * 41 + "\n12").rows()]
    assert causes == ["", "A name may have at most 40 characters.", "no name"]


def test_a_text_past_the_limit_is_refused_and_an_empty_one_has_no_names():
    with pytest.raises(GameError, match="too long"):
        names_after("a" * (LONGEST_LIST + 1))
    assert names_after(" \n") == []


def test_names_sort_as_people_expect():
    wanted = [
        "7",
        "12",
        "Álvaro",
        "ana",
        "Ana 2",
        "Ana 10",
        "Érica",
        "Ezra",
        "Zaki",
        "بهار",
        "پریا",
        "تارا",
        "کیان",
        "لیلا",
    ]
    assert [each.name for each in by_name(SimpleNamespace(name=name) for name in reversed(wanted))] == wanted
