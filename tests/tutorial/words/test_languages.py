"""The catalogues, and that nothing gets round them."""

import ast
import json
import re
from random import Random
from string import Formatter

import pytest

from cangkul import Record, RecordError
from cangkul.rules import GAMES
from tests.support.activities import ACTIVITIES, Page, begun
from tests.support.catalogues import ROOT, TEMPLATE, Pseudo, read, shown, wordings
from tutorial.actions.bots import CAST
from tutorial.export import frontend
from tutorial.hosts import pages
from tutorial.hosts.cells.page import translate
from tutorial.hosts.lab import copy_course
from tutorial.words import language
from tutorial.words.language import _, catalogue_path, languages, use_language
from tutorial.words.refusals import describe

OURS = ("es", "fa", "id", "pt")  # A language that somebody is still adding may have gaps.
KINDS = {
    "card": "card",
    "cards": "card",
    "suit": "suit",
    "names": "player",
}  # Of the fields that have only one.
translated = pytest.mark.parametrize("code", languages()[1:])


def keys(entries):
    return {(entry.context, entry.id) for entry in entries if entry.id}


def skeleton(text):
    """What a translation must keep: fields, cards, link targets, code, and Markdown's structure."""
    text = re.sub(r"\{(\w+):\w+\}", r"{\1}", text)
    kept = re.findall(r"\{\w+\}|(?:10|[2-9AKQJ])[♠♥♦♣]|\]\([^)]*\)|`[^`]*`", text)
    return set(kept), re.findall(r"^(?:#+|- |\d\.|\||>)", text, re.MULTILINE), text.count("|")


def test_the_five_languages():
    assert set(languages()) >= {"en", *OURS}


def test_the_template_is_up_to_date_and_misses_no_call():
    assert keys(read(language.LOCALE / "cangkul.pot")) == keys(TEMPLATE)
    for path in [*(ROOT / "tutorial").rglob("*.py"), *(ROOT / "cangkul").rglob("*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "N_", "GameError"):
                assert not isinstance(node.args[0], ast.JoinedStr | ast.BinOp), (path, node.lineno)
                assert not isinstance(node.args[0], ast.Constant) or node.args[0].value in TEMPLATE


@pytest.mark.parametrize("code", OURS)
def test_no_message_is_missing_or_stale(code):
    entries = read(catalogue_path(code))
    assert keys(entries) ^ keys(TEMPLATE) == set()
    assert [entry.id for entry in entries if entry.fuzzy or not all(wordings(entry))] == []


@translated
def test_a_translation_keeps_the_fields_and_asks_only_for_forms_that_exist(code):
    with use_language(code):
        forms = {kind: set(language.forms_of(kind)) for kind in ("card", "suit", "player")}
    for entry in read(catalogue_path(code)):
        english = entry.id[1] if entry.pluralizable else entry.id
        if entry.fuzzy or (entry.context or "").startswith("forms of"):
            continue
        for wording in filter(None, wordings(entry)):
            spare = "{count}" * entry.pluralizable  # A singular may spell its number out.
            assert skeleton(wording + spare) == skeleton(english + spare), english
            for _text, field, form, _conversion in Formatter().parse(wording):
                known = forms[KINDS[field]] if field in KINDS else set().union(*forms.values())
                assert not form or form.lower() in known, wording


def test_no_catalogue_has_anothers_sentence():
    """Spanish and Portuguese share some short ones."""
    seen = {}
    for code in OURS:
        for entry in read(language.catalogue_path(code)):
            is_a_sentence = (
                isinstance(entry.string, str) and len(re.sub(r"\{.*?\}", "", entry.string).split()) > 3
            )
            if is_a_sentence and entry.string != entry.id:
                assert seen.setdefault(entry.string, code) == code, entry.id


def wander(kind, keywords, steps):
    page, rng = begun(kind, keywords), Random(kind)
    for _step in range(steps):
        yield page
        chosen = page.choosable(rng)
        pressed = [
            action
            for action in page.offered
            if not action.startswith(("goto", "leave", "hint")) or rng.random() < 0.1
        ]
        if chosen or pressed:
            page.do(rng.choice(chosen + pressed))


@pytest.mark.parametrize(("kind", "keywords"), ACTIVITIES, ids=str)
@pytest.mark.parametrize("steps", [40, pytest.param(300, marks=pytest.mark.slow)])
def test_in_a_pseudo_language_no_english_is_left(monkeypatch, kind, keywords, steps):
    monkeypatch.setattr(language, "_catalogue", lambda code: Pseudo())
    for page in wander(kind, keywords, steps):
        for field in page.fields.values():
            del field["name"]
        text = " ".join([*shown(page.view), *frontend.words().values()])
        text = re.sub(
            r"\{earned\}|\{good\}|\{right\}|\{number\}|\{total\}", "", text
        )  # The page fills these in.
        text = text.replace("python3 run.py teach", "").replace("cangkul lab", "")
        page.do(None)
        assert set(re.findall("[A-Za-z]{3,}", text)) <= {*CAST, "Ani"}, text


def test_in_a_pseudo_language_no_prose_and_no_record_error_is_left(monkeypatch):
    monkeypatch.setattr(language, "_catalogue", lambda code: Pseudo())
    for path in pages.course_folder().glob("*.ipynb"):
        for cell in pages.read_notebook(path).cells:
            assert cell.cell_type != "markdown" or not re.search("[A-Za-z]", translate(cell.source))
    for text in ["", "game: 1", "hand A: 1C\nhand B: 2C", "hand A: 3H 4H\nhand B: 2H 2C\nmoves:\nA 3H\nB 2C"]:
        with pytest.raises(RecordError) as refusal:
            Record.parse(text)
        assert set(re.findall("[A-Za-z][a-z0-9-]{2,}", describe(refusal.value))) <= set(GAMES)


@translated
def test_every_activity_runs_in_each_language_with_the_same_actions(code):
    for kind, keywords in ACTIVITIES:
        english = [page.log for page in wander(kind, keywords, 15)]
        with use_language(code):
            assert [page.log for page in wander(kind, keywords, 15)] == english


def test_persian_has_its_own_digits_and_letters_and_fences_off_names_and_cards():
    with use_language("fa"):
        assert "۱۵" in _("Move {number} of {total}", number=3, total=15)
        said = (
            Page("walkthrough", record="hand Ana: 10H 2C\nhand Bo: 3C\nmoves:\nAna 10H")
            .do("next")
            .said("main")
        )
        assert "\u2068Ana\u2069" in said and "\u206810♥\u2069" in said
    text = json.dumps([entry.string for entry in read(catalogue_path("fa"))], ensure_ascii=False)
    assert not re.findall(r"[يك٠-٩]|\bن?می [\u0600-\u06ff]+|[\u0600-\u06ff]+ ها\b", text)


@pytest.mark.parametrize(
    ("text", "fenced"),
    [
        ("مانند «hand A: 3H 9S» یا «moves:»", "مانند «<hand A: 3H 9S>» یا «<moves:>»"),
        ("با --port و https:// و UTF-8.", "با <--port> و <https://> و <UTF-8>."),
        ("Budi K♥ را برد. B، C و D", "<Budi> <K♥> را برد. <B>، <C> و <D>"),
        ("1. [درس](01-cards.ipynb) و `draw`", "1. [درس](01-cards.ipynb) و `draw`"),
    ],
)
def test_what_runs_left_to_right_in_persian_is_fenced_off_whole(text, fenced):
    with use_language("fa"):
        assert _(text).translate({0x2066: "<", 0x2069: ">"}) == fenced


def test_lab_copies_the_course_in_a_language(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    with use_language("es"):
        start = pages.read_notebook(copy_course(tmp_path / "curso")[0])
        assert start.cells[0].source.startswith(_("# Learn Cangkul")) and "Learn" not in start.cells[0].source
    assert 'set_language("es")' in start.cells[1].source


def test_an_unknown_language_names_the_known_ones():
    with pytest.raises(ValueError, match=r"en, .*es, .*fa"):
        language.set_language("xx")
