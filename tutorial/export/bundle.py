"""This module joins the front end's modules into one script, and its styles into one sheet, with no build step.

anywidget and `file://` pages load a single text, in which relative imports fail. So each imported module
is wrapped in a function of its own. That works for named imports and exported declarations, and any other
kind of import or export is refused.
"""

import posixpath
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from cangkul.art.faces import drawings
from cangkul.cards import FRENCH_JOKER, SPANISH_48
from tutorial.screen import faces

WEB = Path(__file__).parents[1] / "web"
ART = "draw/art.js"  # This module has no file. It is made here, from the engine's drawings.
# Every table needs these style sheets. A later one overrides an earlier one.
TABLE_STYLES = ("theme", "table", "felt", "blocks", "history", "joy", "phone", "contrast")

_IMPORT = re.compile(r'^import \{(?P<names>[\w\s,]*)\} from "(?P<path>\.[\w./-]+\.js)";', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (?=(?:async )?(?:function|const|class) (\w+)(?:\(| =| \{| extends))", re.MULTILINE
)
_COMMENT = re.compile(r"^ *(/\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.DOTALL | re.MULTILINE)
_NESTED_TEMPLATE = re.compile(r"\$\{[^}\n]*`")
_UNHANDLED = re.compile(r"^ *(?:import|export)\b.*|\bimport\s*\(\s*[\"'`]\..*|\bimport\.meta.*", re.MULTILINE)


class BundleError(Exception):
    """This is raised for a module that is valid JavaScript, but that cannot be joined to the others."""


def _art_module(art: dict[str, str]) -> str:
    # Between backticks, the many quotation marks of a drawing need no backslashes.
    drawings_by_id = ",".join(f'"{name}":`{shape}`' for name, shape in art.items())
    return f"export const ART = {{{drawings_by_id}}};\n"


def _french_art() -> dict[str, str]:
    return drawings(FRENCH_JOKER.cards.values())


def spanish_art() -> dict[str, str]:
    """Return the drawings that only the Spanish pack needs, by their ids."""
    french = _french_art()
    return {name: shape for name, shape in drawings(SPANISH_48.cards.values()).items() if name not in french}


def source(name: str) -> str:
    """Return the text of a file of the front end, by its path under `tutorial/web/`."""
    if name == ART:
        return _art_module(_french_art() | spanish_art() | faces.drawings())
    return (WEB / name).read_text(encoding="utf-8")


def source_for_embeds(name: str) -> str:
    """Return the same as `source`, without the Spanish pack and the portraits that only a whole page shows."""
    if name == ART:
        return _art_module(_french_art() | faces.drawings(for_a_table_alone=True))
    return source(name)


@cache
def table_style(*more_sheets: str) -> str:
    """Return the CSS that every table needs, followed by that of the sheets with these names."""
    return _joined_sheets(*TABLE_STYLES, *more_sheets)


def _joined_sheets(*names: str) -> str:
    return str(cssmin("".join(source(f"style/{name}.css") for name in names)))


def page_style(is_an_embed: bool = False) -> str:
    """Return the CSS of a page of the course. An embed shows one table and no prose, so it needs less."""
    if is_an_embed:
        return _joined_sheets("page") + table_style()
    return _joined_sheets("page", "prose") + table_style("fields", "results", "map", "learners")


@cache
def script(entry: str, read: Callable[[str], str] = source) -> str:
    """Return the module `entry` and all that it imports as one module, without comments or spare space.

    Only the entry may have a default export.
    """
    joiner = _Joiner(read)
    main = joiner.link([entry])
    return str(jsmin("".join(joiner.scopes) + main))


def classic_script(entry: str, read: Callable[[str], str] = source) -> str:
    """Return `script` as a classic script, for a page that must run it at once or cannot load a module."""
    return f'(() => {{ "use strict";\n{script(entry, read)}}})();'


class _Joiner:
    def __init__(self, read: Callable[[str], str]) -> None:
        self.read = read
        self.scopes: list[str] = []  # Each module's function comes after those of its imports.
        self.exports: dict[str, list[str]] = {}

    def link(self, chain: list[str]) -> str:
        """Return the text of the last module in a `chain` of imports, with its imports turned into constants."""
        name = chain[-1]
        text = _COMMENT.sub("", self.read(name))
        # Inside a string of several lines, a comment or an import would be mistaken for a real one.
        if any(line.count("`") % 2 for line in text.splitlines()):
            raise BundleError(f"{name}: keep each template string on one line")
        if _NESTED_TEMPLATE.search(text):  # rJSmin would take the spaces out of the inner one.
            raise BundleError(f"{name}: do not put one template string inside another")
        text = _IMPORT.sub(lambda found: self._constant(found, chain), text)
        for line in _UNHANDLED.findall(_EXPORT.sub("", text)):
            if not (len(chain) == 1 and line.startswith("export default ")):
                raise BundleError(
                    f"{name}: use a named import or an exported declaration, not {line.strip()!r}"
                )
        return text

    def _constant(self, found: re.Match[str], chain: list[str]) -> str:
        name = posixpath.normpath(posixpath.join(posixpath.dirname(chain[-1]), found["path"]))
        if name in chain:
            raise BundleError(f"these modules import each other: {' → '.join([*chain, name])}")
        if name not in self.exports:
            body = self.link([*chain, name])
            self.exports[name] = _EXPORT.findall(body)
            given = ", ".join(self.exports[name])
            self.scopes.append(
                f"const ${self._number(name)} = (() => {{\n{_EXPORT.sub('', body)}\nreturn {{ {given} }};\n}})();\n"
            )
        # Each item is either [name] or [name, "as", alias].
        wanted = [each.split() for each in found["names"].split(",") if each.strip()]
        for words in wanted:
            if words[0] not in self.exports[name]:
                raise BundleError(f"{chain[-1]}: {name} does not export {words[0]}")
        names = ", ".join(" ".join(words).replace(" as ", ": ") for words in wanted)
        return f"const {{ {names} }} = ${self._number(name)};"

    def _number(self, name: str) -> int:
        """Return the number under which a module's exports are kept. It is shorter than the module's name."""
        return list(self.exports).index(name)
