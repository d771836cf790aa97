"""A site ships only some of Python's standard modules, and none that it needs may be missing."""

import ast
import codecs
import io
import json
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from benchmarks.path import FIVE_STEPS
from tests.support.activities import ACTIVITIES
from tests.support.garut import EDITIONS, line
from tests.support.lines import sent
from tutorial.course.in_use import our_course
from tutorial.hosts.publish import python
from tutorial.hosts.publish.runtime import ABI, runtime

HELPERS = Path(__file__).with_name("in_pyodide")
LANGUAGES = ["en", "es", "pt", "id", "fa"]
OPENINGS = {
    "practice": ['drills [1, ["rule-dig", "win-it"]]'],
    "daily": ["day 2026-12-25"],
    "play": ["start"],
    "builder": [*FIVE_STEPS, "make file", "make scorm"],
    "homework": [
        sent(line("Ani", 1), editions=EDITIONS),
        *("panel list", "set names 1. Ani\n2. Budi", "add-names"),
        sent(line("Bud", 2)),
        'save-all {"values": {}}',
    ],
}


def is_an_encoding(text):
    try:
        return len(text) > 3 and codecs.lookup(text)._is_text_encoding and text != "undefined"
    except (LookupError, ValueError):
        return False


def named_in(files):
    """Every standard module that our code imports, even late, and every encoding that it names."""
    modules, encodings = set(), set()
    for name, source in files.items():
        if not (name.endswith(".py") and name.startswith(("cangkul/", "tutorial/"))):
            continue
        if not name.endswith("__main__.py"):
            modules.add(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import | ast.ImportFrom) and not getattr(node, "level", 0):
                names = (
                    [node.module] if isinstance(node, ast.ImportFrom) else [each.name for each in node.names]
                )
                modules |= {each for each in names if each.partition(".")[0] in sys.stdlib_module_names}
            elif (
                isinstance(node, ast.Constant) and isinstance(node.value, str) and is_an_encoding(node.value)
            ):
                encodings.add(node.value)
    return sorted(modules), sorted(encodings)


def modules_loaded(folder):
    files = {}
    for packed in (python.course_zip(our_course()), python.teachers_zip(our_course())):
        with zipfile.ZipFile(io.BytesIO(packed)) as archive:
            files |= {name: archive.read(name) for name in archive.namelist()}
    imports, encodings = named_in(files)
    activities = [
        [{"kind": kind, **keywords}, OPENINGS.get(kind, [])]
        for kind, keywords in [*ACTIVITIES, ("builder", {}), ("homework", {}), ("linked", {})]
    ]
    plan = {"imports": imports, "encodings": encodings, "activities": activities, "languages": LANGUAGES}
    files |= {
        "plan.json": json.dumps(plan).encode(),
        "everything.py": (HELPERS / "everything.py").read_bytes(),
    }
    for language in LANGUAGES:
        files |= python.catalogue_files(language)
    given = {"all.zip": python.zipped(files), "run.mjs": (HELPERS / "run.js").read_bytes()}
    for name, content in (runtime() | given).items():
        (folder / name).write_bytes(content)
    done = subprocess.run(["node", "run.mjs", ABI], cwd=folder, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-3000:]
    return json.loads(done.stdout.splitlines()[-1])


@pytest.mark.skipif(not shutil.which("node"), reason="It needs Node.js.")
def test_every_standard_module_that_a_page_loads_is_shipped(tmp_path):
    loaded, shipped = modules_loaded(tmp_path), python.MODULES_IN_USE.read_text().split()
    assert "encodings/utf_8_sig.py" in loaded, "one that is imported late must be noticed"
    assert [name for name in loaded if name not in shipped] == [], (
        f"add these to {python.MODULES_IN_USE.name}"
    )
