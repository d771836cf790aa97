"""Lists of names as teachers paste them, and names in order."""

from types import SimpleNamespace

import pytest

from cangkul import GameError
from tutorial.results.name_list import LONGEST_LIST, new_names, read_list
from tutorial.results.names import by_name

NAMES = ["Ani Lestari", "Budi", "Álvaro de Sá", "نگار"]
FORMS = {
    "plain": "Ani Lestari\nBudi\nÁlvaro de Sá\nنگار",
    "blank rows and CRLF": "\ufeff\r\nAni  Lestari \r\n\r\n\tBudi\r\nÁlvaro\u00a0de Sá\r\n\u200fنگار\r\n\r\n",
    "a heading": "Nama\nAni Lestari\nBudi\nÁlvaro de Sá\nنگار",
    "the class's name": "4A\nAni Lestari\nBudi\nÁlvaro de Sá\nنگار",
    "a chat": "[12/1, 09:30] Bu Guru: *Daftar siswa:*\n1. Ani Lestari ✅\n2) *Budi*\n3 - Álvaro de Sá\n۴. نگار\n5.\nTerima kasih 🙏",
    "keycaps": "1️⃣ Ani Lestari\n2️⃣Budi\n3️⃣ Álvaro de Sá\n4️⃣ نگار",
    "bullets": "- Ani Lestari (P)\n• Budi (L)\n* Álvaro de Sá\n- نگار",
    "one line": "Alumnos: Ani Lestari, Budi; Álvaro de Sá، نگار",
    "a sheet": "SD Garut\t\t\t\nNo\tNIS\tNama Siswa\tNama Ayah\n1\t0012\tAni Lestari\tAgus\n\t\t\t\n2\t0013\tBudi\tDedi\n3\t0014\tÁlvaro de Sá\tRui\n4\t0015\tنگار\tعلی",
    "a sheet with no heading": "1\tAni Lestari\tP\n2\tBudi\tL\n3\tÁlvaro de Sá\tL\n4\tنگار\tP",
    "two parts": 'First name,Surname,Mail\nAni,Lestari,a@x.id\nBudi,,b@x.id\nÁlvaro,"de Sá",c@x.pt\nنگار,,d@x.ir',
    "accents apart": "Ani Lestari\nBudi\nA\u0301lvaro de Sa\u0301\nنگار",
    "cells of two lines": 'No\t"Nama\nSiswa"\tKelas\n1\t"Ani\r\nLestari"\t4A\n2\tBudi\t4A\n3\tÁlvaro de Sá\t4A\n4\tنگار\t4A',
    "semicolons": "N.º;Nome\n1;Ani Lestari\n2;Budi\n3;Álvaro de Sá\n4;نگار",
}


@pytest.mark.parametrize("text", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_names(text):
    assert new_names(read_list(text, [], "4A")) == NAMES


def test_a_surname_before_a_comma_stays_with_its_pupil():
    assert new_names(read_list("García López, Ana\nRuiz Díaz, Eva", [], "4A")) == [
        "García López Ana",
        "Ruiz Díaz Eva",
    ]


def test_a_name_keeps_the_vowel_sign_at_its_end():
    assert new_names(read_list("1. सीता ✅\n2. *มาลี*\n3. Ani❤️", [], "4A")) == ["सीता", "มาลี", "Ani"]


def test_what_is_left_out_has_its_cause():
    read = read_list("Ani\n" + "x" * 41 + "\n12\nani", ["ANI"], "4A")
    assert [line.verdict for line in read] == ["known", "left out", "left out", "new"]
    assert "at most 40" in read[1].cause and read[2].cause == "no name"


def test_a_text_past_the_limit_is_refused_and_an_empty_one_has_no_names():
    with pytest.raises(GameError, match="too long"):
        read_list("a" * (LONGEST_LIST + 1), [], "4A")
    assert read_list(" \n", [], "4A") == []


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
