"""From a folder of notebooks to a course. tests/browser/test_teachers_course.py plays one."""

import json
import re
import shutil
from functools import partial

import nbformat
import pytest

from tests.support.activities import LESSONS, PAGES, Page
from tests.support.lessons import BY_HAND, with_step
from tests.support.notebooks import LESSON, write_course, write_notebook
from tests.support.servers import serving
from tests.support.visitor import Visitor, fetch
from tutorial.classroom.lessons.assignments import assignments_of
from tutorial.cli.command import main
from tutorial.course.in_use import OUR_FILE, as_json, use_course
from tutorial.hosts import pages
from tutorial.hosts.errors import CommandError
from tutorial.hosts.folder.gathering import gather
from tutorial.hosts.folder.remarks import remarks
from tutorial.hosts.publish.render import render
from tutorial.hosts.serve.known_pages import OUR_TABLES, our_tables_json

pytestmark = pytest.mark.server

gather_course = partial(gather, is_whole=True)


def test_the_generated_file_is_what_our_notebooks_hold_and_they_need_no_remark():
    sources, course = gather()
    assert OUR_FILE.read_text(encoding="utf-8") == as_json(course), "run: python run.py refresh"
    assert OUR_TABLES.read_text(encoding="utf-8") == our_tables_json(sources), "run: python run.py refresh"
    assert list(remarks(sources, for_a_site=True)) == []


def test_her_course_has_her_pages_in_her_order_and_nothing_leads_to_ours(tmp_path):
    sources, course = gather_course(write_course(tmp_path / "Class 4B"))
    assert (course.title, course.language) == ("Class 4B", "en")
    assert [source.name for source in sources] == ["00-start", "2 our town", "10-alone"]
    assert [(page.title, page.detail, len(page.star_keys)) for page in course.pages] == [
        ("Our town", "Two drills and a question.", 4),
        ("One drill", "", 1),
    ]
    with use_course(course):
        end = Page(**sources[1].tables[0]["description"]).do("goto end")
        assert [control["lesson"] for control in end.view["controls"]] == ["10-alone"]
        assert "lesson" not in str(Page("editor").view["below"])
        done = {step.id: "r" for step in LESSONS["digging"].steps}
        (again,) = Page("lesson", name="digging", outcomes=done).do("goto end").view["controls"]
        assert again["label"] == "Do it again" and "lesson" not in again
        sheets = Page("printing").do("set sheet worksheet")
        assert [label for _key, label in sheets.fields["source"]["options"]] == [
            "The whole game",
            "How we play",
            "One drill",
        ]
        assert "plan" not in dict(sheets.fields["sheet"]["options"])


def test_her_start_page_names_the_course_and_her_map_file_orders_it(tmp_path):
    folder = write_notebook(write_course(tmp_path) / "00-start.ipynb", "# Kelas 4B", 'set_language("id")')
    (folder / "map.toml").write_text('["Senin"]\n"10-alone" = "Satu"\n"2 our town" = ""', encoding="utf-8")
    sources, course = gather_course(folder)
    assert (course.title, course.language) == ("Kelas 4B", "id")
    assert [(page.part, page.detail) for page in course.pages] == [
        ("Senin", "Satu"),
        ("Senin", "Two drills and a question."),
    ]
    assert [table["description"] for table in sources[0].tables] == [{"kind": "course_map"}]
    for text, words in [
        ("[a", "map.toml: "),
        ('a = "b"', "square brackets"),
        ('[a]\nb = ""', "no such notebook"),
    ]:
        (folder / "map.toml").write_text(text, encoding="utf-8")
        with pytest.raises(CommandError, match=words):
            gather_course(folder)


def test_two_lessons_that_would_share_their_stars_are_named_and_nothing_is_written(tmp_path, capsys):
    write_notebook(write_course(tmp_path) / "3.ipynb", "# Again", LESSON.replace("Five", "Six"))
    assert main(["publish", str(tmp_path / "site"), "--course", str(tmp_path)]) == 1
    assert "(2 our town.ipynb) and “How we play” (3.ipynb) would share" in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_each_output_that_cannot_work_on_a_site_is_named_with_its_cell_and_left_out(tmp_path):
    cells = [
        "import ipywidgets as w; w.VBox([w.RadioButtons(options='ab')])",
        "from IPython.display import HTML, Javascript, Markdown; Javascript('1')",
        "display(HTML('<b>bold</b>'), Markdown('*slanted*'), trick); print('plain')",
        "drill('play', Game.deal(seed=1))",
        ("w.IntSlider()", "sliders"),
    ]
    sources, _course = gather_course(
        write_notebook(tmp_path / "a.ipynb", "# A\n\n[On](04-passing.ipynb)", *cells)
    )
    said = list(remarks(sources, for_a_site=True))
    assert [line.partition(" (")[0] for line in said] == [f"a.ipynb, cell {count}" for count in (1, 3, 4, 6)]
    for line, words in zip(
        said, ["04-passing.ipynb", "left out: VBox.", "Javascript.", "cannot be failed"], strict=True
    ):
        assert words in line.partition("”): ")[2]
    html = render(sources[1], sources[1].references(), {}, lambda _table: "").html
    assert all(words in html for words in ("<b>bold</b>", "<em>slanted</em>", "image/svg+xml", "plain"))
    assert not any(words in html for words in ("VBox", "Javascript", "Warning"))


def test_a_copy_of_the_guide_is_a_course_of_its_one_lesson(tmp_path):
    shutil.copy(pages.course_folder() / "24-write-a-lesson.ipynb", tmp_path / "1-mine.ipynb")
    sources, course = gather_course(tmp_path)
    assert list(remarks(sources, for_a_site=True)) == []
    assert [len(lesson.steps) for lesson in course.lessons] == [5]
    assert "Set a position" not in render(sources[1], sources[1].references(), {}, lambda _table: "").html


def test_a_notebook_added_to_a_copy_of_ours_is_on_the_served_map(tmp_path):
    folder = shutil.copytree(
        pages.course_folder(), tmp_path / "copy", ignore=shutil.ignore_patterns("*.toml")
    )
    write_notebook(folder / "ours.ipynb", "# Our town", LESSON)
    nbformat.write(nbformat.v4.new_notebook(), folder / "._ours.ipynb")  # As a Mac leaves on a USB stick.
    with serving("--notebooks", folder, "--warm", 0) as server:
        visitor = Visitor(server.address, server.address)
        visitor.model = re.findall('"model_id": "([^"]+)"', visitor.html)[-1]  # The map is the second table.
        parts = visitor.do(None)["view"]["below"][0]["parts"]
        assert [(each["title"], len(each["ids"])) for each in parts[0]["lessons"]] == [("Our town", 4)]
        assert [each["lesson"] for part in parts[1:] for each in part["lessons"]] == [
            page.notebook for page in PAGES if page.notebook != "30-your-lesson"
        ]
        assert 'hreflang="fa"' in fetch(server.url("ours"))[1]


def test_a_course_with_a_mistake_is_not_served(tmp_path, capsys):
    write_notebook(tmp_path / "a.ipynb", "# A", 'drill("play", trick, "Go.", right="AC")')
    assert main(["serve", "--no-browser", "--port", "0", "--course", str(tmp_path)]) == 1
    assert "”): ValueError: The play drill “Go.”: right= names 'AC'" in capsys.readouterr().err


def test_a_lesson_file_alone_is_a_course_for_a_server_a_class_and_a_site(tmp_path):
    (folder := tmp_path / "town").mkdir()
    (folder / "1 town.lesson.json").write_text(json.dumps(BY_HAND), encoding="utf-8-sig")
    sources, course = gather_course(folder)
    assert [(page.notebook, page.title, len(page.star_keys)) for page in course.pages] == [
        ("1 town", BY_HAND["title"], 3)
    ]
    assert [item.title for item in assignments_of(course).values()] == [BY_HAND["title"]]
    assert "<img" not in render(sources[1], sources[1].references(), {}, lambda _table: "").html
    with serving("--course", folder, "--warm", 0) as server:
        visitor = Visitor(server.address, server.url("1%20town"))
        assert "<img src=x" not in visitor.html
        assert "Play so that" in str(visitor.do("next")["view"]["lines"])


@pytest.mark.parametrize(
    "command", [["serve", "--no-browser"], ["teach", "--no-browser"], ["publish", "site"]]
)
def test_a_lesson_file_with_a_mistake_stops_each_command(tmp_path, capsys, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "town.lesson.json").write_text(json.dumps(with_step(kind="quiz")), encoding="utf-8")
    more = ["--data", "class.sqlite"] if "teach" in command else []
    assert main([*command, *more, "--course", str(tmp_path)]) == 1
    assert "town.lesson.json, step 2: Its “kind”" in capsys.readouterr().err


def test_a_notebook_and_a_lesson_file_of_one_name_are_refused(tmp_path):
    write_notebook(tmp_path / "town.ipynb", "# Town")
    (tmp_path / "town.lesson.json").write_text(json.dumps(BY_HAND), encoding="utf-8")
    with pytest.raises(CommandError, match="would be the same page"):
        gather_course(tmp_path)


def test_a_cell_that_waits_for_typing_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"^a.ipynb, cell 4 \(“input\(\)”\): It waits for typing"):
        gather_course(write_notebook(tmp_path / "a.ipynb", "# A", "x = 1", "input()"))


def test_each_folder_has_its_own_modules_and_a_removed_lesson_is_no_part_of_the_course(tmp_path):
    for week in ("one", "two"):
        write_notebook(
            tmp_path / week / "a.ipynb", "# A", "import helper; print(helper.WEEK)", (LESSON, "remove-cell")
        )
        (tmp_path / week / "helper.py").write_text(f"WEEK = {week!r}", encoding="utf-8")
    sources, course = gather_course(tmp_path)
    assert [source.live_cells[1].outputs[0].text for source in sources[1:]] == ["one\n", "two\n"]
    assert [page.part for page in course.pages] == ["one", "two"] and not course.lessons
