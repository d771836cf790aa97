"""The front end as one script and one style sheet, with no build step.

anywidget and `file://` pages load one text, in which relative imports fail. So each imported module
becomes a function's scope. That handles named imports and exported declarations, and refuses the rest.
"""

import json
import posixpath
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path

from cangkul.cards import FRENCH_JOKER, SPANISH_48
from cangkul.picture.art import drawings
from tutorial.screen import faces

WEB = Path(__file__).parents[1] / "web"
ART = "draw/art.js"  # Made here, from the engine's drawings.
STYLES = (
    "theme",
    "table",
    "felt",
    "blocks",
    "joy",
    "phone",
    "contrast",
)  # Later ones override earlier ones.

_IMPORT = re.compile(r'^import \{(?P<names>[\w\s,]*)\} from "(?P<path>\.[\w./-]+\.js)";', re.MULTILINE)
_EXPORT = re.compile(
    r"^export (?=(?:async )?(?:function|const|class) (\w+)(?:\(| =| \{| extends))", re.MULTILINE
)
_COMMENT = re.compile(r"^ *(/\*(?:(?!\*/).)*\*/|//[^\n]*)\n", re.DOTALL | re.MULTILINE)
# Indents, casts, and a comment at a line's end. One that has a quotation mark might be inside a string.
_UNNEEDED = re.compile(r"^ +|/\*\* @type \{.*?\} \*/ |(?<=[;,{]) // [^\n\"`]*$", re.MULTILINE)
_CSS_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
_CSS_SPACE = re.compile(r"(?<=[{;])\s+|\s+(?=\{)|(?<!: );\s*(?=\})")
_UNHANDLED = re.compile(r"^ *(?:import|export)\b.*|\bimport\s*\(\s*[\"'`]\..*|\bimport\.meta.*", re.MULTILINE)


class BundleError(Exception):
    """A module that is sound JavaScript, but not of the plain kind that can be joined here."""


def _art(portraits: dict[str, str]) -> str:
    art = drawings([*FRENCH_JOKER.cards.values(), *SPANISH_48.cards.values()]) | portraits
    return f"export const ART = {json.dumps(art)};\n"


def source(name: str) -> str:
    return _art(faces.drawings()) if name == ART else (WEB / name).read_text(encoding="utf-8")


def embeds_source(name: str) -> str:
    return _art(faces.drawings(for_a_table_alone=True)) if name == ART else source(name)


@cache
def style(*more: str) -> str:
    """That of a table, followed by these."""
    return _sheets(*STYLES, *more)


def _sheets(*names: str) -> str:
    text = _CSS_COMMENT.sub("", "".join(source(f"style/{name}.css") for name in names))
    return _CSS_SPACE.sub("", text)


def page_style(is_an_embed: bool = False) -> str:
    """For a page of the course, with its tables. An embed is a table alone."""
    if is_an_embed:
        return _sheets("page") + style()
    return _sheets("page", "prose") + style("results", "map", "learners")


@cache
def script(entry: str, read: Callable[[str], str] = source) -> str:
    """The module `entry` and all that it imports, as one module. Only the entry may have a default export."""
    joiner = _Joiner(read)
    main = joiner.link([entry])
    return _UNNEEDED.sub("", "const modules = {};\n" + "".join(joiner.scopes) + main)


def classic_script(entry: str, read: Callable[[str], str] = source) -> str:
    """The same, for a page that must run it at once, or that cannot load a module."""
    return f'(() => {{ "use strict";\n{script(entry, read)}}})();'


class _Joiner:
    def __init__(self, read: Callable[[str], str]) -> None:
        self.read = read
        self.scopes: list[str] = []  # Each after those that it imports.
        self.exports: dict[str, list[str]] = {}

    def link(self, chain: list[str]) -> str:
        """The last module of a `chain` of imports, with each of its own imports made a constant."""
        name = chain[-1]
        text = _COMMENT.sub("", self.read(name))
        # Inside a string of several lines, a comment or an import would be mistaken for a real one.
        if any(line.count("`") % 2 for line in text.splitlines()):
            raise BundleError(f"{name}: keep each template string on one line")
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
                f'modules["{name}"] = (() => {{\n{_EXPORT.sub("", body)}\nreturn {{ {given} }};\n}})();\n'
            )
        wanted = [
            each.split() for each in found["names"].split(",") if each.strip()
        ]  # [name] or [name, as, alias]
        for words in wanted:
            if words[0] not in self.exports[name]:
                raise BundleError(f"{chain[-1]}: {name} does not export {words[0]}")
        names = ", ".join(" ".join(words).replace(" as ", ": ") for words in wanted)
        return f'const {{ {names} }} = modules["{name}"];'
