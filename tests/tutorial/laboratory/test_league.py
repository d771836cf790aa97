"""A league of pupils' files, and the charts."""

from xml.etree import ElementTree

import psutil
import pytest
from PIL import Image

from cangkul.strategy import Share
from tutorial.laboratory import gain, league, plot_counts, plot_shares

FILES = {
    "ani": "def my_bot(view, rng):\n    print(view)\n    return rng.choice(view.legal)",
    "Budi é": "\ufeffdef my_bot(view, rng):\r\n    return str(view.legal[0])",
    "raises": "def my_bot(view, rng):\n    return 1 / 0",
    "illegal": "def my_bot(view, rng):\n    return 'pass'",
    "endless": "def my_bot(view, rng):\n    while True: pass",
    "exits": "import os\ndef my_bot(view, rng):\n    os._exit(0)",
    "asks": "def my_bot(view, rng):\n    return input()",
    "torn": "def my_bot(",
    "unnamed": "def bot(view, rng): pass",
}


@pytest.mark.server
def test_each_bot_that_fails_is_named_and_the_others_play_on(tmp_path):
    for name, code in FILES.items():
        (tmp_path / f"{name}.py").write_bytes(code.encode())
    table = league(tmp_path, hands=8, seed=1, seconds=3)
    assert {name: share.trials for name, share in table.shares.items()} == dict.fromkeys(
        ["(random)", "(rule of thumb)", "ani", "Budi é"], 24
    )
    causes = {
        "raises": "ZeroDivisionError: division by zero\nThat was at line 2, in my_bot: return 1 / 0",
        "illegal": "pass",
        "endless": "more than 3 s",
        "exits": "process ended",
    }
    causes |= {"asks": "EOFError", "torn": "SyntaxError", "unnamed": "no function called my_bot"}
    assert {name: cause for name, cause in causes.items() if cause in table.faults[name]} == causes
    assert not [fault for fault in table.faults.values() if "hand A:" in fault or "raise " in fault]
    assert not [child for child in psutil.Process().children() if "bot_process" in str(child.cmdline())]


def test_with_no_bots_or_in_a_browser_it_says_so(tmp_path, monkeypatch):
    assert "no bots yet" in repr(league(tmp_path / "none"))
    monkeypatch.setattr("tutorial.laboratory.leagues.IN_A_BROWSER", True)
    assert "your own computer" in repr(league(tmp_path))


def test_a_gain_is_judged_by_its_margin():
    assert repr(gain("random", "thumb", 1000)).endswith("Better.")
    assert repr(gain("random", "thumb", 12)).endswith("Too close to call.")


def widths(chart, side):
    return [float(bar.get(side)) for bar in ElementTree.fromstring(chart.svg).findall("{*}rect")[1:]]


def test_bars_are_in_proportion_and_a_label_stays_text():
    chart = plot_shares({"<a> & $b$": Share(10, 100), "c": Share(40, 100)}, "T", par=0.25)
    short, long = widths(chart, "width")
    assert (
        long == pytest.approx(4 * short, abs=0.3)
        and "<a> & $b$" in ElementTree.fromstring(chart.svg).itertext()
    )
    assert widths(plot_counts([1, 1, 3]), "height") == [150, 0, 75]


def test_a_chart_is_saved_in_any_of_the_usual_formats(tmp_path):
    chart = plot_shares({"a": Share(1, 2)}, "Title")
    for name, start in [("a.svg", b"<svg"), ("a.PDF", b"%PDF"), ("a.png", b"\x89PNG")]:
        chart.savefig(tmp_path / name, dpi=96, bbox_inches="tight")
        assert (tmp_path / name).read_bytes().startswith(start)
    assert (
        Image.open(tmp_path / "a.png").convert("L").crop((0, 0, 480, 30)).getextrema()[0] < 100
    )  # Its title.


def test_a_chart_of_plain_rates_says_what_it_needs():
    with pytest.raises(TypeError, match=r"Share\(30, 100\)"):
        plot_shares({"mine": 0.3})
