import json
import os
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from cangkul import Record
from tests.stored import QUESTIONS
from tests.support.servers import CANGKUL, until
from tutorial.cli import simulate
from tutorial.cli.command import main
from tutorial.cli.replay import story
from tutorial.hosts.lab import copy_course

DIG = "hand Sari: 3H 9S\nhand Budi: KS 4C\nstock: 2D 8H 5S\nmoves:\nSari 3H\nBudi draw\nBudi draw\nBudi 8H # \x1b[2J\n"


def saved(folder, text, name="hand.txt"):
    (folder / name).write_text(text, encoding="utf-8")
    return str(folder / name)


def test_replay_json_reads_on_past_a_refused_file(tmp_path, capsys):
    files = [
        saved(tmp_path, "hand A: 1C\nhand B: 2C", "bad.txt"),
        str(tmp_path / "absent.txt"),
        saved(tmp_path, DIG),
    ]
    assert main(["replay", "--json", *files]) == 1
    out, err = capsys.readouterr()
    bad, absent, good = map(json.loads, out.splitlines())
    assert err.splitlines() == [bad["error"], absent["error"]]
    assert "Line 1: This pack has no card 1C" in bad["error"]
    assert sorted(good.pop("legal")) == ["2D", "4C", "KS"]
    hands = {"Sari": ["9S"], "Budi": ["KS", "4C", "2D"]}
    assert good == {
        "turn": "Budi",
        "hands": hands,
        "stock": ["5S"],
        "trick": [],
        "out": [],
        "winner": None,
        "loser": None,
    }


def test_replay_json_during_a_shared_pickup(tmp_path, capsys):
    text = (
        "hand A: 3H 4C\nhand B: 7H 5C\nhand C: 2C\nhand D: 3C\nmoves:\nA 3H\nB 7H\nC pass\nD pass\nC take 3H"
    )
    assert main(["replay", "--json", saved(tmp_path, text)]) == 0
    line = json.loads(capsys.readouterr().out)
    assert (line["turn"], line["legal"], line["trick"]) == ("D", ["take 7H"], ["7H"])


def test_replay_in_words_with_a_locale_that_is_not_utf8(tmp_path):
    env = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    story = subprocess.run(
        [*CANGKUL, "replay", saved(tmp_path, DIG)], env=env, capture_output=True, check=True
    ).stdout.decode()
    assert "2. Budi digs up the 2♦." in story
    assert "\x1b" not in story


def test_a_bad_port_is_named(capsys):
    with pytest.raises(SystemExit):
        main(["serve", "--port", "99999"])
    assert "0 to 65535" in capsys.readouterr().err


@pytest.mark.server
def test_a_server_starts_without_building_the_parsers_that_it_never_uses(tmp_path):
    ran = subprocess.run(
        [*CANGKUL, "teach", "--data", tmp_path],
        env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"},
        capture_output=True,
        text=True,
    )
    assert "Cannot write to" in ran.stderr and "jsonschema._format" in ran.stderr
    assert "rfc3987_syntax.syntax_helpers" not in ran.stderr


def test_lab_never_overwrites_an_edit(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    edited, deleted, *_ = copy_course(tmp_path / "course")
    edited.write_text("my notes", encoding="utf-8")
    deleted.unlink()
    assert copy_course(tmp_path / "course") == [deleted]
    assert edited.read_text(encoding="utf-8") == "my notes"


def test_lab_on_a_full_disk_leaves_no_half_notebook_and_mends_one_that_it_finds(tmp_path, monkeypatch):
    def full(path, content):
        with path.open("wb") as file:
            file.write(content[:100])
        raise OSError("no space left")

    monkeypatch.setenv("JUPYTER_DATA_DIR", str(tmp_path / "data"))
    with monkeypatch.context() as disk, pytest.raises(OSError, match="no space"):
        disk.setattr(Path, "write_bytes", full)
        copy_course(tmp_path / "course")
    assert not list((tmp_path / "course").iterdir())
    first = copy_course(tmp_path / "course")[0]
    whole = first.read_bytes()
    first.write_bytes(whole[:4096])
    assert copy_course(tmp_path / "course") == [first] and first.read_bytes() == whole


def test_a_csv_that_cannot_be_written_is_refused_before_the_work(tmp_path, capsys):
    assert main(["simulate", "--hands", str(10**12), "--csv", str(tmp_path)]) == 1
    assert capsys.readouterr().err == f"{tmp_path} is a folder. Give the name of a file.\n"


def test_simulates_workers_end_with_it():
    with psutil.Popen([*CANGKUL, "simulate", "--hands", str(10**9), "--jobs", "2"]) as process:
        workers = until(lambda: len(process.children()) >= 2 and process.children())
        process.terminate()
    until(
        lambda: not any(each.is_running() and each.status() != psutil.STATUS_ZOMBIE for each in workers), 10
    )


def test_windows_gets_no_more_workers_than_it_allows(monkeypatch):
    monkeypatch.setattr(simulate, "ProcessPoolExecutor", lambda workers, initializer: workers)
    assert simulate._pool(64) == (61 if sys.platform == "win32" else 64)
    monkeypatch.setattr(sys, "platform", "win32")
    assert simulate._pool(64) == 61


def test_replay_sets_variations_apart_and_ends_on_the_main_line():
    lines = [line for line in "\n".join(story(Record.read(QUESTIONS), "")).splitlines() if line]
    told = [
        line.partition(". Any")[0].strip() for line in lines[lines.index("The learner sits down here.") :]
    ]
    assert told[2] == "4! Sari leads the 8♣"
    assert told[told.index("A mistake:") + 1] == "|   4? Sari leads the 5♠"
    assert told[told.index("Also right:") + 1] == "|   4! Sari leads the Q♣"
    assert told[-1] == "It is Dewi's turn."
