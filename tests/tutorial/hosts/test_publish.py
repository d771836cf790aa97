"""Publishing's failures. What it writes is tested in a browser."""

import io
import re
import signal
import subprocess
import sys
import tarfile
import zipfile
from functools import partial
from pathlib import Path

import nbformat
import psutil
import pytest

from tests.support.browser.hosts import Quiet
from tests.support.servers import CANGKUL, hosting, until
from tutorial.cli.command import main
from tutorial.course.in_use import our_course
from tutorial.hosts.errors import CommandError
from tutorial.hosts.publish import python, runtime
from tutorial.hosts.publish.lab.contents import other_files
from tutorial.hosts.publish.write import write_single_file, write_site


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
    }


def test_only_its_own_untouched_files_are_deleted(tmp_path):
    write_site(tmp_path, {"index.html": b"1", "old.html": b"1", "edited.html": b"1"})
    (tmp_path / "edited.html").write_bytes(b"mine")
    (tmp_path / "CNAME").write_bytes(b"mine")
    write_site(tmp_path, {"index.html": b"2"})
    assert set(contents(tmp_path)) == {".cangkul-site.json", "CNAME", "edited.html", "index.html"}
    assert (tmp_path / "index.html").read_bytes() == b"2"


def test_somebody_elses_file_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(CommandError, match=r"index\.html was not written by this command"):
        write_site(tmp_path, {"a.html": b"1", "index.html": b"1"})
    with pytest.raises(CommandError, match="not written by this command"):
        write_single_file(tmp_path / "index.html", b"1")
    assert contents(tmp_path) == {"index.html": b"mine"}


def test_a_failure_halfway_leaves_the_previous_site_whole(tmp_path, monkeypatch):
    write_site(tmp_path, {"a.html": b"1", "b.html": b"1", "c.html": b"1"})
    before, rename, calls = contents(tmp_path), Path.replace, []

    def failing(source, target):
        calls.append(source)
        if len(calls) == 3:
            raise OSError("no space left")
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", failing)
    with pytest.raises(OSError, match="no space"):
        write_site(tmp_path, {"a.html": b"2", "b.html": b"2"})
    assert contents(tmp_path) == before


INTERRUPTED = """
import os, signal, sys
from pathlib import Path
from tutorial.hosts.publish.write import write_site

rename, calls = Path.replace, []

def interrupted(source, target):
    rename(source, target)
    calls.append(target)
    if len(calls) == int(sys.argv[3]):
        os.kill(os.getpid(), getattr(signal, sys.argv[2]))

Path.replace = interrupted
write_site(Path(sys.argv[1]), {"a.html": b"2", "b.html": b"2"})
"""


@pytest.mark.parametrize(("sign", "rename"), [("SIGINT", 2), ("SIGTERM", 2), ("SIGKILL", 1), ("SIGKILL", 2)])
@pytest.mark.server
def test_an_interruption_among_the_renames_loses_no_page(tmp_path, sign, rename):
    write_site(tmp_path, {"a.html": b"1", "b.html": b"1", "c.html": b"1"})
    command = [sys.executable, "-c", INTERRUPTED, tmp_path, sign, str(rename)]
    assert subprocess.run(command, capture_output=True, check=False).returncode
    pages = {path.name: path.read_bytes() for path in tmp_path.glob("*.html")}
    assert set(pages) >= {"a.html", "b.html"}
    assert sign == "SIGKILL" or pages == {"a.html": b"2", "b.html": b"2"}
    write_site(tmp_path, {"a.html": b"3", "b.html": b"3"})
    assert contents(tmp_path) | {".cangkul-site.json": b""} == {
        ".cangkul-site.json": b"",
        "a.html": b"3",
        "b.html": b"3",
    }


@pytest.mark.server
def test_ctrl_c_while_the_notebooks_run_says_nothing_and_leaves_nothing(tmp_path):
    slow = f"open({str(tmp_path / 'running')!r}, 'w').close(); import time; time.sleep(100)"
    nbformat.write(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(slow)]), tmp_path / "0.ipynb")
    command = [*CANGKUL, "publish", tmp_path / "site", "--notebooks", tmp_path]
    with psutil.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        until((tmp_path / "running").exists)
        kernels = process.children(recursive=True)
        process.send_signal(signal.SIGINT)
        assert (process.communicate(timeout=30)[1], process.returncode) == ("", 130)
    assert kernels and not psutil.wait_procs(kernels, timeout=5)[1] and not (tmp_path / "site").exists()


@pytest.mark.server
def test_a_cell_that_kills_its_kernel_gets_one_line(tmp_path):
    cells = [nbformat.v4.new_code_cell("import os; os._exit(1)")]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / "0.ipynb")
    command = [*CANGKUL, "publish", tmp_path / "site", "--notebooks", tmp_path]
    said = subprocess.run(command, capture_output=True, text=True, check=False).stderr
    assert said.startswith("0.ipynb, cell ") and said.endswith("It ended the Python that was running it.\n")


@pytest.mark.server
def test_a_broken_notebook_or_record_is_named_and_nothing_is_written(tmp_path, capsys):
    nbformat.write(
        nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("1 / 0")]), tmp_path / "0-mine.ipynb"
    )
    (tmp_path / "hand.txt").write_text("hand A: 1C\nhand B: 2C", encoding="utf-8")
    for flags, words in [
        (["--notebooks", tmp_path], "0-mine.ipynb, cell 1 (“1 / 0”): ZeroDivisionError"),
        (["--records", tmp_path / "hand.txt"], "hand.txt: Line 1"),
        (["--runtime", tmp_path], "pyodide.mjs in"),
    ]:
        assert main(["publish", str(tmp_path / "site"), *map(str, flags)]) == 1
        assert words in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_without_npm_the_runtime_comes_from_its_release_once_and_is_checked(tmp_path, monkeypatch):
    files = runtime.runtime()
    monkeypatch.setenv("CANGKUL_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    for name, parts in [("good", files), ("altered", files | {"pyodide.mjs": b"other"})]:
        with tarfile.open(tmp_path / f"{name}.tar", "w") as tar:
            for file, content in parts.items():
                member = tarfile.TarInfo(f"pyodide/{file}")
                member.size = len(content)
                tar.addfile(member, io.BytesIO(content))
    with hosting(partial(Quiet, directory=tmp_path)) as address:
        for name, words in [("absent", "404"), ("altered", "damaged")]:
            monkeypatch.setattr(runtime, "RELEASE", f"{address}{name}.tar")
            with pytest.raises(CommandError, match=f"(?s)--runtime.*{words}"):
                runtime.runtime()
        monkeypatch.setattr(runtime, "RELEASE", f"{address}good.tar")
        assert runtime.runtime() == files
    assert runtime.runtime() == runtime.runtime(runtime.cache_folder()) == files
    library = zipfile.ZipFile(io.BytesIO(python.browser_files(files, our_course())["python_stdlib.zip"]))
    assert library.namelist() == python.MODULES_IN_USE.read_text().split()  # No Node.js, so no bytecode.


def test_the_activities_run_from_what_is_shipped_alone(tmp_path):
    zipfile.ZipFile(io.BytesIO(python.course_zip(our_course()))).extractall(tmp_path)
    code = (
        "from tutorial.activities.session import *; from tutorial.activities.handout import qr_code;"
        "print(qr_code('x')['size'], state(build({'kind': 'printing'}))['view']['title'])"
    )
    ran = subprocess.run(
        [sys.executable, "-S", "-E", "-c", code], cwd=tmp_path, capture_output=True, text=True, check=False
    )
    assert ran.stdout == "29 On paper\n", ran.stderr


@pytest.mark.parametrize("name", ["404.html", "_headers"])
def test_the_owners_own_files_for_her_host_are_kept(tmp_path, name):
    (tmp_path / name).write_bytes(b"hers")
    write_site(tmp_path, {"index.html": b"page", name: b"ours"})
    assert (tmp_path / name).read_bytes() == b"hers" and (tmp_path / "index.html").exists()


def test_the_workflow_uses_no_action_on_a_retired_node():
    least = {
        "checkout": 6,
        "setup-python": 6,
        "configure-pages": 6,
        "upload-pages-artifact": 5,
        "deploy-pages": 5,
    }
    workflow = (Path(__file__).parents[3] / ".github/workflows/pages.yml").read_text(encoding="utf-8")
    used = {name: int(version) for name, version in re.findall(r"actions/([\w-]+)@v(\d+)", workflow)}
    assert used.keys() == least.keys() and all(used[name] >= least[name] for name in least)


def test_without_its_packages_the_lab_says_what_to_install(tmp_path, capsys, monkeypatch):
    monkeypatch.setattr("tutorial.hosts.publish.lab.jupyterlite.find_spec", lambda _name: None)
    assert main(["publish", str(tmp_path / "site"), "--lab"]) == 1
    assert 'pip install ".[lab]"' in capsys.readouterr().err and not (tmp_path / "site").exists()


@pytest.mark.parametrize("name", ["../outside.txt", "link.txt", "gone.txt", "key.ipynb"])
def test_the_map_can_give_the_lab_only_a_plain_file_of_its_own_folder(tmp_path, name):
    (folder := tmp_path / "course").mkdir()
    (tmp_path / "outside.txt").touch(), (folder / "key.ipynb").touch()
    (folder / "link.txt").symlink_to(tmp_path / "outside.txt")
    (folder / "map.toml").write_text(f"lab = [{name!r}]", encoding="utf-8")
    with pytest.raises(CommandError, match="no module or data file"):
        other_files([], folder)


def test_files_are_written_in_a_folder_with_the_sites_own_rights(tmp_path, monkeypatch):
    """On Windows, a file keeps the rights of the folder in which it was first written."""
    modes, write_bytes = set(), Path.write_bytes

    def noting_the_folder(path, content):
        modes.add(path.parent.stat().st_mode)
        return write_bytes(path, content)

    monkeypatch.setattr(Path, "write_bytes", noting_the_folder)
    write_site(tmp_path / "site", {"index.html": b"Hello"})
    assert modes == {(tmp_path / "site").stat().st_mode}
