"""What Jupyter shows, a page shows. tests/browser/test_teachers_notebook.py looks at one on each stage."""

import unicodedata
from base64 import b64encode

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output, new_raw_cell

from tests.support.notebooks import tagged
from tests.support.shown import Shown, showing
from tutorial.hosts.folder.mapping import page_of
from tutorial.hosts.folder.sources import page_files
from tutorial.words.language import use_language

PICTURE = b"not really a picture"
INLINE = f"data:image/png;base64,{b64encode(PICTURE).decode()}"


@pytest.fixture
def folder(tmp_path):
    (folder := tmp_path / "course" / "img").mkdir(parents=True)
    for name in ("card.png", unicodedata.normalize("NFD", "kartu é.png"), "../sheet.pdf", "../key.pdf"):
        (folder / name).write_bytes(PICTURE)
    (tmp_path / "secret.png").write_bytes(b"secret")
    nbformat.write(new_notebook(), folder.parent / "b (1).ipynb")
    return folder.parent


@pytest.fixture
def show(folder):
    return lambda *cells, **keywords: Shown(folder, cells, **keywords)


@pytest.mark.parametrize(
    "cell",
    [
        "![](img/card.png)",
        "![](./img/../img/card.png?raw=1)",
        "![](<img/kartu é.png>)",
        "![](img/kartu%20%C3%A9.png)",
        "![](IMG/Card.PNG)",
        "![][it]\n\n[it]: img/card.png",
        "<img src='img/card.png'>",
        "<IMG SRC = img/card.png width=60>",
        '<img src="img\\card.png">',
        showing("text/html", '<img src="img/card.png">'),
        showing("text/markdown", "![](img/card.png)"),
        showing("image/png", b64encode(PICTURE).decode()),
        new_markdown_cell(
            "![](attachment:a%20b.png)", attachments={"a b.png": {"image/png": INLINE.partition(",")[2]}}
        ),
    ],
    ids=lambda cell: str(getattr(cell, "source", cell)),
)
def test_a_picture_is_in_the_page_however_its_address_is_written(show, cell):
    shown = show(cell)
    assert shown.all("img", "src") == [INLINE] and not shown.said and not shown.files


@pytest.mark.parametrize(
    ("address", "words"),
    [
        ("nothere.png", "nothere.png, which is not in this course"),
        ("img", "img, which is not in this course"),
        ("attachment:gone.png", "attachment:gone.png, which is not"),
        ("../secret.png", "outside the course's folder"),
        ("img/../../secret.png", "outside the course's folder"),
        ("%2E%2E/secret.png", "outside the course's folder"),
        ("link.png", "outside the course's folder"),
        ("up/secret.png", "outside the course's folder"),
        ("{root}/secret.png", "outside the course's folder"),
        ("file://{root}/secret.png", "outside the course's folder"),
        ("C:/Users/Ani/secret.png", "outside the course's folder"),
    ],
)
def test_what_is_missing_or_outside_is_left_out_and_named_with_its_cell(show, folder, address, words):
    (folder / "link.png").symlink_to(folder.parent / "secret.png")
    (folder / "up").symlink_to(folder.parent)
    address = address.format(root=folder.parent.as_posix())
    shown = show("# A", f"![it]({address})", f"[it]({address})")
    assert shown.all("img", "src") == shown.all("a", "href") == [None] and not shown.files
    assert [line.partition(" (")[0] for line in shown.said] == ["a.ipynb, cell 2", "a.ipynb, cell 3"]
    assert all(words in line for line in shown.said)


def test_only_the_files_that_are_referred_to_are_passed_on_and_never_a_notebook(show, folder):
    (folder / "_old").mkdir()
    (folder / "_old/key.ipynb").write_text("{}", encoding="utf-8")
    (folder / "key.txt").symlink_to(folder / "_old/key.ipynb")
    shown = show(
        "[Scores](sheet.pdf#page=2) [old](_old/key.ipynb) [key](key.txt)",
        showing("text/html", "<video poster=img/card.png><source src='sheet.pdf'></video>"),
        tagged(new_markdown_cell("[Key](key.pdf)"), "remove-cell"),
    )
    assert shown.all("a", "href") == ["file:sheet.pdf#page=2", None, None] and set(shown.files) == {
        "sheet.pdf"
    }
    assert shown.all("video", "poster") == [INLINE]


def test_what_a_page_will_fetch_from_another_host_is_named_but_a_link_is_not(show):
    shown = show(
        "![](https://example.org/a.png) [b](https://example.org/b)", '<iframe src="//example.org/c">'
    )
    assert [line.rpartition("another host: ")[2] for line in shown.said] == [
        "https://example.org/a.png",
        "//example.org/c",
    ]
    assert shown.all("img", "src") == ["https://example.org/a.png"]


def test_links_lead_to_pages_from_any_folder(show):
    links = "[](<../b (1).ipynb>) [](./../B%20%281%29.ipynb#Dig) <a href='in.ipynb'></a> [](<../b (1).html>)"
    shown = show(links, "![](../img/card.png)", file="week 2/in.ipynb")
    assert shown.all("a", "href") == ["page:b%20(1)", "page:b%20(1)#Dig", "page:week%202-in", "page:b%20(1)"]
    assert shown.all("img", "src") == [INLINE] and page_of(shown.source).part == "week 2"


def test_a_folders_own_pages_come_first_and_no_checkpoint_site_or_environment_is_a_page(folder):
    for name in [
        "w10/a",
        "w2/10",
        "w2/9",
        "z",
        ".ipynb_checkpoints/a",
        "_drafts/a",
        "site/notebooks/a",
        "env/lib/a",
    ]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / f"{name}.ipynb").touch()
    (folder / "site/.cangkul-site.json").touch(), (folder / "env/pyvenv.cfg").touch()
    (folder / "again").symlink_to(folder)
    assert list(page_files(folder)) == ["b (1)", "z", "w2-9", "w2-10", "w10-a"]


def test_formulas_are_drawn_and_prices_stay_prices(show):
    shown = show(
        r"A heart: $\frac{13}{52}$. Pairs: $4*13*3$. It costs $5 or $6. So $ x = 1 $ and $y$. `$x$`",
        "$$\\binom{52}{7}$$",
        "\\begin{align}\na &= 1 \\\\\nb &< 2\n\\end{align}",
        showing("text/latex", r"$\displaystyle \frac{1}{4}$"),
    )
    assert shown.all("math", "display") == [*[None] * 4, "block", "block", None] and not shown.said
    assert (
        shown.all("math")[1] == "4∗13∗3" and "It costs $5 or $6. So x=1 and y. $x$" in shown.soup.get_text()
    )


@pytest.mark.parametrize("tex", [r"\nosuch{1}", "x^^"])
def test_a_formula_that_cannot_be_drawn_is_shown_as_typed_and_named(show, tex):
    shown = show(f"${tex}$")
    assert shown.all("code") == [tex] and "cannot be drawn" in shown.said[0]


def test_jupyters_own_markdown(show):
    shown = show(
        "- [ ] shuffle\n- [x] deal\n\nSee https://example.org/a, www.example.org and kelas.py. ~~No~~",
        "Text\n|a|b|\n|-|-|\n|1|\n\n<div class='alert'>\n\n**Tip**\n\n</div>",
        new_raw_cell("---\ntitle: For another tool\n---"),
    )
    assert shown.all("input", "checked") == [None, "checked"] and shown.all("s") == ["No"] and not shown.said
    assert shown.all("a", "href") == ["https://example.org/a", "http://www.example.org"]
    assert shown.all("td") == ["1", ""] and shown.all(".alert strong") == ["Tip"] and "tool" not in shown.html


def test_every_heading_has_jupyters_id_in_any_language(show):
    cells = "# Tricks\n\n### Dig *now*", "<h2>Lección 1</h2><h2 id=own>Own</h2>"
    with use_language("es"):
        shown = show(*cells)
    assert shown.all("h1, h2, h3", "id") == ["Tricks", "Dig-now", "Lección-1", "own"] and shown.all("h1") == [
        "Las bazas"
    ]


@pytest.mark.parametrize(
    "cells",
    [
        ["## Digging\n\nNo suit?"],
        ['<h1 align="center">Digging</h1>\n\nNo suit?'],
        ["[![Open](img/card.png)](#) A badge", "Digging\n===", "![](img/card.png)\n\nNo *suit*?"],
        [
            tagged(new_markdown_cell("# Key"), "remove-cell"),
            "# Digging",
            tagged(new_markdown_cell("Four"), "hide-cell"),
            "No suit?",
        ],
        ["# Digging\n\nNo suit? " + "Then take cards from the stock, one at a time. " * 2],
    ],
)
def test_a_tile_has_the_first_heading_and_the_words_after_it(show, cells):
    page = page_of(show(*cells).source)
    assert (page.title, page.detail) == ("Digging", "No suit?")


@pytest.mark.parametrize(
    "html",
    ["<iframe src=about:blank />", "</div></main><table><tr><td><b>", "<!-- ", "<textarea>", "<plaintext>", '<a href="x',
     "<style>p { display: none }</style>", "<details>", "<svg><g>", '<p id=ck-site class=ck-live style="position:fixed" onclick=x()>'],
)  # fmt: skip
def test_broken_html_stays_in_its_cell(show, html):
    shown = show(html, showing("text/html", html), "After")
    assert shown.soup.contents[-1].name == "div" and shown.soup.contents[-1].get_text().strip() == "After"
    assert not shown.all("style, textarea, plaintext, #ck-site, .ck-live, [onclick], [style*=fixed]")


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("<script>alert(1)</script>", "<script>"),
        ("<button>Go</button>", "<button>"),
        ('<p style="background: url(https://example.org/a.png)">', "background"),
        ('<iframe srcdoc="a">', "srcdoc"),
        (new_raw_cell("Words"), "raw cell"),
        (showing("application/pdf", "AAAA"), "left out: Thing"),
    ],
)
def test_what_a_page_cannot_show_is_named(show, cell, words):
    (said,) = show(cell).said
    assert said.startswith("a.ipynb, cell 1") and words in said.partition("”): ")[2]


def test_a_formula_on_a_tile_does_not_read_as_another_number(show):
    page = page_of(show("# A", r"It is $\frac{13}{52}$, $2^{n+1}$ or $\binom{52}{7}$.").source)
    assert page.detail == "It is 13/52, 2^(n+1) or …."


def test_outputs_as_jupyter_shows_them(show):
    error = new_output("error", ename="KeyError", evalue="'x'", traceback=["her code"])
    printed = new_code_cell("", outputs=[new_output("stream", text="\033[31mred\033[0m <b>"), error])
    shown = show(printed, showing("image/png", "AAAA", metadata={"image/png": {"width": 30}}))
    assert shown.all("pre") == ["red <b>", "KeyError: 'x'"] and shown.all("img", "width") == ["30"]


def test_what_is_removed_is_in_neither_the_page_nor_the_notebook_to_download(show):
    def printing(source, *tags):
        return tagged(new_code_cell(source, outputs=[new_output("stream", text=f"{source} printed")]), *tags)

    shown = show(
        tagged(new_markdown_cell("KEY"), "remove-cell"),
        tagged(new_markdown_cell("KEY"), "remove_input"),
        printing("KEY", "remove-cell"),
        printing("one", "remove-output", "shown"),
        printing("two", "remove-input", "shown"),
        printing("three", "remove-stdout"),
        printing("four", "draft"),
    )
    assert shown.all("pre") == ["one", "two printed"] and "KEY" not in shown.html
    cells = nbformat.reads(shown.source.download.decode(), 4).cells
    assert [(cell.source, len(cell.outputs)) for cell in cells] == [
        ("one", 0),
        ("", 1),
        ("three", 0),
        ("four", 1),
    ]


def test_what_is_hidden_waits_to_be_asked_for(show):
    shown = show(
        tagged(new_markdown_cell("one"), "hide-cell"),
        showing("text/html", "two", "hide-output"),
        showing("text/html", "open", "hide-input", "shown"),
        tagged(new_markdown_cell("- three\n- four"), "folded"),
    )
    assert ["".join(text.split()) for text in shown.all("details")] == [
        "Showone",
        "Showtwo",
        "Showcode",
        "Showthreefour",
    ]
