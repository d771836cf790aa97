"""A name takes the form that its place in a sentence needs, and each idea has one term."""

import re
import shutil

import pytest

from cangkul import Game, Rules
from tests.support.catalogues import read, wordings
from tutorial.paper.sheets import rule_card
from tutorial.paper.worksheet import worksheet
from tutorial.words import language
from tutorial.words.forms import read_forms
from tutorial.words.language import _, best_language, catalogue_path, join, languages, use_language
from tutorial.words.names import card_names, rank_order
from tutorial.words.narration import tell
from tutorial.words.refusals import refusal

JOKER = Game({"Budi": "2H 3H", "Sari": "4C 5C"}, "JK 6C", joker="anytime", moves="2H draw")
QUEEN = Game({"Budi": "2C 3H", "Dewi": "QC 5C"}, moves="2C QC")
PASSES = Game({"Budi": "2C 3H", "Sari": "4H 5H", "Dewi": "6H 7H"}, moves="2C pass pass")
DUG = Game({"Budi": "2C 3H", "Dewi": "6H 7H"}, "9C", moves="2C draw")
COINS = Game({"Budi": "2O 3O", "Sari": "7O 5C"}, game="burro", moves="2O")


def unfenced(text):
    return re.sub("[\u2066-\u2069]", "", text)


@pytest.mark.parametrize(
    ("code", "game", "words"),
    [
        ("es", JOKER, "Robas el comodín"),
        ("es", QUEEN, "juega la Q♣"),
        ("es", QUEEN, "supera al 2♣"),
        ("pt", QUEEN, "A Dewi joga a Q♣"),
        ("pt", PASSES, "tal como a Dewi"),
        ("fa", DUG, "Dewi کارت 9♣ را"),
        ("id", DUG, "kartu 9♣"),
    ],
)
def test_a_move_is_told_with_its_articles(code, game, words):
    with use_language(code):
        told = tell(game, "Sari")
    assert words in unfenced(f"{told.what} {told.why} {told.result}")


@pytest.mark.parametrize(("code", "words"), [("pt", "tens o 7 de ouros"), ("id", "memegang kartu 7 koin")])
def test_so_is_a_refusal(code, words):
    with use_language(code):
        assert words in refusal(COINS, COINS.hands["Sari"][1], "Sari")


def test_each_item_of_a_list_takes_its_own_form_and_only_the_first_a_capital():
    with use_language("es"):
        assert _("{cards:El}.", cards=card_names(QUEEN.moves)) == "El 2♣ y la Q♣."
    with use_language("id"):
        assert [join("AB"), join("ABC")] == ["A dan B", "A, B, dan C"]


def test_a_pupils_own_name_is_given_no_gender_and_stays_text():
    with use_language("pt"):
        said = [_("{name:de}", name=name) for name in ("Dewi", "Budi", "Andrea", "{name}")]
    assert said == ["da Dewi", "do Budi", "de Andrea", "de {name}"]


def test_forms_are_read_a_line_at_a_time():
    assert read_forms("none") == {}
    assert read_forms("al: al {} | Q sota = a la {}\nel: el {}") == {
        "al": {"": "al {}", "Q": "a la {}", "sota": "a la {}"},
        "el": {"": "el {}"},
    }


@pytest.mark.parametrize(
    ("code", "english", "pattern"),
    [
        ("id", r"[Tt]he stock", "cangkul"),
        ("id", r"\b[Ll]eads\b(?! back| to)", "duluan|kartu pertama"),
        ("es", r"\b(?<!one )(?:[Gg]o|goes|went|gone) out\b", "sin cartas"),
        ("pt", r"\b(?<!one )(?:[Gg]o|goes|went|gone) out\b", "sem cartas"),
    ],
)
def test_an_idea_has_one_term(code, english, pattern):
    said = [
        wording
        for entry in read(catalogue_path(code))
        if re.search(english, str(entry.id))
        for wording in wordings(entry)
    ]
    assert len(said) > 5 and [each for each in said if not re.search(pattern, each, re.IGNORECASE)] == []


def test_spanish_has_no_coger():
    assert not re.findall(r"\bco[gj](?:[eoa]|i[oóde])\w*", catalogue_path("es").read_text("utf-8").lower())


def test_a_persian_sheet_marks_the_order_of_its_rows():
    with use_language("fa"):
        assert unfenced(rank_order("JQK")) == "J < Q < K"
        assert 'class="rising"' in rule_card(Rules.of("cangkul"))[0]
        assert re.search("<b>۱</b>.*?<b>۲</b>", worksheet(Rules.of("cangkul"), "7")[0])


@pytest.fixture
def with_brazilian(tmp_path, monkeypatch):
    """Only these two, so that no language which someone adds can change the result."""
    for folder in ("pt", "pt_BR"):
        shutil.copytree(language.LOCALE / "pt", tmp_path / folder)
    monkeypatch.setattr(language, "LOCALE", tmp_path)
    path = catalogue_path("pt-BR")
    path.write_text(path.read_text("utf-8").replace('msgstr "Biscar"', 'msgstr "Comprar"'), "utf-8")
    languages.cache_clear()
    language._catalogue.cache_clear()
    yield
    languages.cache_clear()
    language._catalogue.cache_clear()


@pytest.mark.usefixtures("with_brazilian")
def test_a_regions_catalogue_is_listed_and_can_be_chosen():
    chosen = [best_language([wish], languages()) for wish in ("pt-br", "pt_BR", "pt-PT", "pt", "de")]
    assert chosen == ["pt-BR", "pt-BR", "pt", "pt", "en"]
    with use_language("pt_BR"):
        assert _("Dig") == "Comprar"
