"""A teacher's formulas, addresses, code and line breaks come out as she wrote them, in every language.

Every stage draws a notebook's prose with `prose_html`, and `cangkul lab` copies it with `translate`.
"""

import re
from random import Random

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell

from tests.support.shown import Shown, showing
from tutorial import question, show
from tutorial.hosts import pages
from tutorial.hosts.cells.markup import parsed_markdown
from tutorial.hosts.cells.page import translate
from tutorial.words.language import languages, use_language

# Each formula is given with what it must show. A slash parts the sides of a fraction, and a semicolon ends a row.
FORMULAS = {
    r"$\frac{13}{52}$": "13/52",
    r"$$\begin{aligned} a &= 13 \times 4 \\ &= 52 \end{aligned}$$": "a=13×4;=52;",
    "\\begin{eqnarray}\na &=& 1 \\\\\nb &<& 2\n\\end{eqnarray}": "a=1;b<2;",
    r"\begin{equation}\begin{split} a &= 1 \\ &= 2 \end{split}\end{equation}": "a=1;=2;;",
    r"$$a = 1 \\ b = 2$$": "a=1;b=2;",
    "Then\n$$\na\n+ b\n$$": "a+b",
    "> $$\n> a\n> + b\n> $$": "a+b",
    r"4$\times$13": "×",
    r"10$^2$": "2",
    r"\\(a_1 + b_1\\)": "a1+b1",
    r"\\[a < b\\]": "a<b",
    r"$25\% \mbox{ of } n$": "25%ofn",
    "|Chance|\n|-|\n|$P(A|B)$|": "P(A|B)",
    "<div class='alert'>$x^2$</div>": "x2",
}
OTHER_WORDS = [
    "See https://example.org/a_b?x=1&y=2 and www.example.org, or [this](https://example.org/b).",
    "```python\nhand = deal(7)\n\nprint(hand, '$x$')\n```",
    "    cost = '$a$ < b'",
    "Type `$x$` or <code>$y$</code>. It costs $5 or $6, or \\$7.",
    "One line  \nand the next<br>and the last.",
    "احتمال $\\frac{1}{4}$ است: https://example.org/fa",
]


def reading(math):
    for fraction in math.select("mfrac"):
        fraction.contents[0].insert_after("/")
    for row in math.select("mtr"):
        row.append(";")
    return re.sub(r"\s", "", math.get_text())


def drawn(text):
    return BeautifulSoup(parsed_markdown(text).html, "html.parser")


@pytest.mark.parametrize("code", languages())
def test_her_page_is_the_same_in_every_language(tmp_path, code):
    cells = [*FORMULAS, *OTHER_WORDS]
    english = Shown(tmp_path, cells)
    with use_language(code):
        shown = Shown(tmp_path, cells)
        assert [translate(cell) for cell in cells] == cells
    assert shown.html == english.html and not shown.said
    assert [*map(reading, shown.soup.select("math"))] == [*FORMULAS.values(), "1/4"]
    assert shown.all("a", "href") == [
        "https://example.org/a_b?x=1&y=2",
        "http://www.example.org",
        "https://example.org/b",
        "https://example.org/fa",
    ]
    assert shown.all("code") == ["hand = deal(7)\n\nprint(hand, '$x$')\n", "cost = '$a$ < b'\n", "$x$", "$y$"]
    assert "It costs $5 or $6, or $7." in shown.soup.get_text() and len(shown.all("br")) == 2


def test_our_own_formulas_and_addresses_outlast_translation():
    def kept(text):
        soup = drawn(text)
        formulas = sorted(re.sub("[.,]", "", reading(math)) for math in soup.select("math"))
        return formulas, sorted(link["href"] for link in soup.select("a")), soup.select(".unread-formula")

    notebooks = [pages.read_notebook(path) for path in pages.course_folder().glob("*.ipynb")]
    cells = [cell.source for each in notebooks for cell in each.cells if re.search(r"\$|://", cell.source)]
    assert any(kept(cell)[0] for cell in cells)
    for code in languages():
        with use_language(code):
            assert [kept(translate(cell)) for cell in cells] == [*map(kept, cells)], code


@pytest.mark.parametrize(
    ("tex", "mark"),
    [
        (r"\cancel{13}", "[style*=linear-gradient]"),
        (r"\boxed{13}", "[style^='border:']"),
        (r"\overline{13}", "[style^='border-top:']"),
        (r"\underline{13}", "[style^='border-bottom:']"),
        (r"\textbf{13}", "b"),
        (r"\color{red}{13}", "[style^='color:']"),
    ],
)
def test_a_mark_on_a_formula_is_drawn_by_means_that_every_browser_has(tmp_path, tex, mark):
    assert Shown(tmp_path, [f"${tex}$"]).all(f"math {mark}") == ["13"]


def test_any_formula_keeps_all_its_numbers_or_is_shown_as_typed_and_named(tmp_path):
    forms = r"""
        \frac{@}{@} @^{@} \sqrt{@} \cancel{@} \boxed{@} \binom{@}{@} @\\@ @&@ @%@ \text{@} \nosuch{@} {@ @<@ @*@*@
        \begin{cases}@&@\end{cases} \begin{nosuch}@\end{nosuch} \left(@\right) \overline{@} @_{@} \tag{@}
    """.split()  # noqa: SIM905
    rng, typed = Random(1), []
    for _formula in range(150):
        tex = re.sub("@", lambda _slot: rng.choice([*forms, *"@" * 20]), rng.choice(forms))
        typed.append(re.sub("@", lambda _slot: f" {rng.randrange(10)} ", tex).strip())
    shown = Shown(tmp_path, [new_markdown_cell(f"$${tex}$$") for tex in typed])
    for tex, part in zip(typed, shown.soup.select("math, code"), strict=True):
        if part.name == "code":
            assert part.get_text() == tex
        else:
            assert re.findall(r"[\d&\\]", part.get_text()) == re.findall(r"\d", tex), tex
    assert 30 < len(shown.all("code")) == len(shown.said) < 120


def test_a_formula_in_an_output_may_have_the_brackets_of_latex(tmp_path):
    shown = Shown(tmp_path, [showing("text/latex", r"\[\frac{1}{4}\] \(x\)")])
    assert [*map(reading, shown.soup.select("math"))] == ["1/4", "x"]


def test_a_card_among_persian_words_reads_from_left_to_right_but_code_is_left_alone():
    assert drawn("برگ **10♥** و `K♠`").get_text().strip() == "برگ \u206610♥\u2069 و K♠"


def test_a_formula_in_a_step_is_named_since_a_step_is_plain_text():
    with pytest.warns(UserWarning, match=r"\$\\frac14\$ is shown as it was typed"):
        question("It costs $5 or $6. What is the chance?", right=r"$\frac14$", wrong="1/2")
    with pytest.warns(UserWarning, match="is shown as it was typed"):
        show("There are $2^4$.")
