"""A lesson on its way to a pupil: as a link, a small file and a SCORM package."""

import gzip
import json
import re
from base64 import b64decode
from dataclasses import replace
from random import Random

import pytest

from cangkul import Game
from tests.support.activities import LESSONS, Page
from tests.support.garut import FILE, LESSON, upload
from tutorial.actions.forms import InputError
from tutorial.cli import main
from tutorial.course.sharing import pack_lesson, unpack_lesson
from tutorial.export import ahead
from tutorial.export.small_file import MOST_BYTES, MOST_STEPS, small_file
from tutorial.lessons.file import as_text
from tutorial.lessons.making import make_drill, make_lesson, make_show
from tutorial.screen.render import sent_by_any_means

LINK = pack_lesson(LESSON)


def test_a_link_plays_its_lesson_and_each_lesson_keeps_its_own_place_and_stars():
    other = pack_lesson(replace(LESSON, id="other"))
    page = Page("linked").do(f"open {LINK}", "next", "play KC").settle()
    assert page.view["solved"] and len(page.outcomes) == 2
    assert "Budi has led" in page.do(f"open {other}").said()
    assert page.reloaded().do(f"open {LINK}").view["solved"]
    assert page.do("close", upload()).view["solved"]


def test_whatever_id_it_claims_it_cannot_touch_our_stars():
    page = Page("linked").do(f"open {pack_lesson(LESSONS['cards'])}", "next")
    assert [key.split("/")[::2] for key in page.outcomes] == [["handed-out", "aim"]]


def test_a_link_that_was_cut_short_is_refused_and_leaves_no_other_lesson_on_the_screen():
    for end in range(len("lesson2-"), len(LINK) - 1, 7):
        page = Page("linked").do(f"open {LINK}", f"open {LINK[:end]}")
        assert "cut short" in page.said("bad") and not page.view["steps"]
    assert "newer" in Page("linked").do(f"open {LINK.replace('lesson2', 'lesson3')}").said("bad")
    assert unpack_lesson(f"Look: https://a.org/x.html#{LINK[:70]}\n> {LINK[70:]} and more") == LESSON


def data_in(html):
    return json.loads(gzip.decompress(b64decode(re.search('id="ck-lesson">([^<]*)', html)[1])))


def part(parts, index):
    value = parts[index]
    if isinstance(value, dict):
        keys, *values = (part(parts, each) for each in value["o"])
        return dict(zip(keys, values, strict=True))
    return [part(parts, each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize(
    "name",
    [pytest.param(name, marks=() if name in ("check", "portugal") else pytest.mark.slow) for name in LESSONS],
)
def test_every_action_that_a_small_file_offers_is_answered_in_it(name):
    html = small_file(LESSONS[name])
    found = data_in(html)["ahead"]
    assert len(html.encode()) <= MOST_BYTES
    for node in found["nodes"]:
        selection = node.get("selection", {"toggles": [], "verdicts": {}})
        for to, view, *_outcome in [*node["ways"].values(), *selection["verdicts"].values()]:
            there, shown = found["nodes"][to], part(found["parts"], view)
            marking = [*there["selection"]["toggles"], "check"] if "selection" in there else []
            assert set(sent_by_any_means(shown)) <= {*there["ways"], *found["jumps"], *marking}
            assert not re.search('"effect": "link"', json.dumps(shown))


def test_a_step_that_cannot_be_worked_out_whole_or_makes_the_file_too_large_is_named(monkeypatch):
    texts = [make_show(Random(seed).randbytes(40_000).hex(), id=f"s{seed}") for seed in range(2)]
    with pytest.raises(InputError, match=r"larger than 400 kB.*step 3"):
        small_file(make_lesson([*LESSON.steps[1:], *texts], "T"))
    monkeypatch.setattr(ahead, "MOST_NODES", 2)
    wide = make_drill("out", Game({"A": "AC AH", "B": "2C 3C 2H", "C": "4C 5C 3H"}))
    with pytest.raises(InputError, match="Step 2 can be played in too many ways"):
        small_file(make_lesson([LESSON.steps[0], wide], "T"))


@pytest.mark.parametrize(
    ("steps", "size", "cause"),
    [(MOST_STEPS + 1, 60, "at most 100 steps. Split"), (MOST_STEPS, 1000, "400 kB. Split")],
)
def test_a_lesson_that_is_too_long_for_a_file_is_refused_before_any_work_and_blames_no_step(
    monkeypatch, steps, size, cause
):
    lesson = make_lesson(
        [make_show(Random(seed).randbytes(size).hex(), id=f"s{seed}") for seed in range(steps)], "T"
    )
    monkeypatch.setattr(ahead, "Graph", None)
    with pytest.raises(InputError, match=cause):
        small_file(lesson)
    page = Page("builder").do(
        upload(as_text(lesson).encode()), "handout https://example.org/30-your-lesson.html"
    )
    shown = json.dumps(page.view["beside"])
    assert cause in shown and "Send the file" not in shown and "make file" not in shown


@pytest.mark.parametrize("kind", ["opener", "builder"])
@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"title": "' + b"a" * 7_000_000 + b'"}', "at most 2 MB"),
        (b'{"steps": [{"right": ' + b"1" * 5000 + b"}]}", "has too many digits"),
        (b'{"format": ' + b"1" * 4000 + b"}", "newer release"),
    ],
    ids=["7 MB", "5,000 digits", "4,000 digits"],
)
def test_a_file_or_a_number_that_is_too_large_is_refused_in_a_few_plain_words(kind, content, cause):
    said = Page(kind).do(upload(content)).said("bad")
    assert cause in said and len(said) < 200


def test_her_text_stays_text_in_the_page():
    html = small_file(LESSON)
    assert (
        "<title>How we play &lt;b&gt;&amp;&quot;Garut&quot; @@data@@</title>" in html
        and "onerror=alert" not in html
    )


def test_the_command_writes_both_over_its_own_files_alone(tmp_path, capsys):
    page, package = tmp_path / "a.html", tmp_path / "a.zip"
    for lesson in (str(FILE), "digging"):
        assert (
            main(
                [
                    "publish",
                    "--lesson",
                    lesson,
                    "--single-file",
                    str(page),
                    "--scorm",
                    str(package),
                    "--lang",
                    "id",
                ]
            )
            == 0
        )
    assert data_in(page.read_text("utf-8"))["setup"]["lang"] == "id"
    package.write_text("hers")
    for flags, cause in [
        (["--lesson", "digging", "--scorm", str(package)], "not written by this command"),
        (["--lesson", "diging", "--scorm", str(package)], "choose from"),
        (["--scorm", str(package)], "Give --lesson"),
    ]:
        assert main(["publish", *flags]) == 1 and cause in capsys.readouterr().err
    assert package.read_text() == "hers"


@pytest.mark.parametrize("kind", ["opener", "linked"])
def test_open_takes_a_lesson_a_record_and_a_deal_code_at_both_its_addresses(kind):
    page = Page(kind).do(
        f"set typed See https://example.org/30-your-lesson.html#{LINK} tonight", "load", "next"
    )
    assert "Win this trick" in page.reloaded().said()
    assert page.do("close", "set typed 1C4-482Q", "load").reloaded().cards("A")
    assert (
        "Win this trick" in page.do("close", upload(FILE.read_text(encoding="utf-8").encode("utf-16"))).said()
    )
    assert page.do("close", upload(b"hand Ani: 3H\nhand Budi: 4H")).cards("Ani") == ["3H"]
    assert "not JSON" in page.do("close", upload(b"{")).said("bad")
