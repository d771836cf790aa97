"""The translation catalogues, and the words of a view that must come through them."""

import gettext
import re
import runpy
from pathlib import Path

from babel.messages.pofile import read_po

ROOT = Path(__file__).parents[2]
TEMPLATE = runpy.run_path(str(ROOT / ".ci/messages.py"))["template"]()


def read(path):
    with path.open("rb") as file:
        return [entry for entry in read_po(file) if entry.id]


def wordings(entry):
    return entry.string if entry.pluralizable else [entry.string]


class Pseudo(gettext.NullTranslations):
    """Turns every letter that comes through the catalogue into a ×."""

    def gettext(self, message):
        assert message in TEMPLATE, message
        return self.crossed(message)

    def crossed(self, message):
        return re.sub(r"\{\w+\}|[A-Za-zÀ-ÿ]", lambda found: found[0] if len(found[0]) > 1 else "×", message)

    def ngettext(self, singular, plural, count):
        return self.gettext(singular)

    def pgettext(self, context, message):
        is_a_setting = re.match("forms of|digits|direction|name of this", context)
        return message if is_a_setting else self.crossed(message)


def shown(part):
    """The text of a view that a person sees or hears."""
    for key, value in (
        part.items() if isinstance(part, dict) else enumerate(part) if isinstance(part, list) else ()
    ):
        if key == "html":
            yield re.sub(r"<style>.*?</style>|<[^>]*>|&[#\w]+;", " ", value, flags=re.DOTALL)
        elif key == "options":
            yield from (label for _value, label in value)
        elif isinstance(value, str) and key not in MACHINE_KEYS:
            yield value
        elif key not in MACHINE_KEYS:
            yield from shown(value)


MACHINE_KEYS = {
    "action",
    "art",
    "page",
    "code",
    "kind",
    "tone",
    "mark",
    "flights",
    "id",
    "ids",
    "lesson",
    "file",
    "forward",
    "backward",
    "type",
    "value",
    "stars",
    "path",
    "topic",
    "repeats",
    "stopsRun",
    "effect",
    "follows",
    "escape",
    "opens",
    "steady",
    "suit",
    "face",
    "faces",
    "tried",
    "keys",
    "asked",
    "letters",
    "edition",
    "picture",
    "large",
}
