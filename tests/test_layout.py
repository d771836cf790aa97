"""The directions in which code may depend on code."""

import ast
import re
import sys
import tomllib
from collections import Counter
from importlib.metadata import packages_distributions
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parent.parent


def imports(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")


def private_uses(code):
    """The private names that some code imports, or reads from anything but itself."""
    names = set()
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.ImportFrom):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.Attribute) and ast.unparse(node.value) not in ("self", "super()"):
            names.add(node.attr)
    return {name for name in names if re.match("_[a-zA-Z]", name)} - {"_replace", "_asdict", "_exit"}


def private_names(package):
    code = "".join(path.read_text(encoding="utf-8") for path in package.glob("*.py"))
    return set(re.findall(r"def (_\w+)", code))


def test_the_engine_imports_only_the_standard_library():
    names = {name.split(".")[0] for path in (ROOT / "cangkul").rglob("*.py") for name in imports(path)}
    assert names - {""} <= sys.stdlib_module_names - {"gettext"}


def test_no_package_uses_a_private_name_of_another():
    """import-linter holds the order of the packages. It sees modules, and not the names in them."""
    for path in (ROOT / "tutorial").rglob("*.py"):
        assert not private_uses(path.read_text(encoding="utf-8")), path
    for path in (ROOT / "cangkul").glob("*/*.py"):
        assert private_uses(path.read_text(encoding="utf-8")) <= private_names(path.parent), path


def imported_tests(code):
    """The test modules that some code imports, whole or in part."""
    paths = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import | ast.ImportFrom):
            paths += [f"{getattr(node, 'module', None) or ''}.{alias.name}" for alias in node.names]
    return {part for path in paths for part in path.split(".") if part.startswith("test_")}


def test_no_test_module_is_imported():
    """What tests share is in tests/support/."""
    for path in (ROOT / "tests").rglob("*.py"):
        assert not imported_tests(path.read_text(encoding="utf-8")), path


def test_an_imported_test_module_is_noticed():
    code = (
        "from tests.test_a import x; import tests.test_b; from . import test_c; from tests.support import y"
    )
    assert imported_tests(code) == {"test_a", "test_b", "test_c"}


def test_a_private_name_is_noticed():
    code = "from cangkul.cards import _pack; game._start; self._own; start._replace(); from x import _"
    assert private_uses(code) == {"_pack", "_start"}


def test_the_javascript_holds_no_sentence_and_one_file_knows_anywidget():
    for path in (ROOT / "tutorial/web").rglob("*.js"):
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
        assert not re.findall(r"[\"`][A-Z][a-z]+ [a-z]+", code), path.name
        assert ("model." in code) == (path.name == "widget-host.js")


def test_no_two_classes_have_one_name():
    paths = [*(ROOT / "cangkul").rglob("*.py"), *(ROOT / "tutorial").rglob("*.py")]
    code = "\n".join(path.read_text(encoding="utf-8") for path in paths)
    names = Counter(re.findall(r"^class ([A-Z]\w*)", code, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []


def test_every_library_that_the_product_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    declared = {canonicalize_name(Requirement(line).name) for line in project["dependencies"]}
    names = {name.split(".")[0] for path in (ROOT / "tutorial").rglob("*.py") for name in imports(path)}
    providers = packages_distributions()
    for name in names - {"", "cangkul", "tutorial"} - sys.stdlib_module_names:
        assert declared & set(map(canonicalize_name, providers[name])), name
