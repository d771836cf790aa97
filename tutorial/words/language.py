"""Keeps the language in use, and provides the gettext calls through which every sentence goes."""

import gettext
import io
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache, wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from .forms import USUAL, Name, NameKind, Names, read_forms

LOCALE = Path(__file__).parent / "locale"
NAMED_CARD = "(?:10|[2-9AKQJ])[♠♥♦♣]"  # The pattern of a card in a sentence.

_WORD = r"[A-Za-zÀ-ÿ0-9]++(?![♠♥♦♣])"
# This matches what must read left to right inside right-to-left text: a card such as 10♥, or a run
# of Latin words. Code, formulas, link targets, fields and HTML tags are matched only to be left alone.
_LEFT_TO_RIGHT = re.compile(
    r"(?P<skip>```.*?```|`[^`]*`|\$[^$]+\$|\]\([^)]*\)|\{[\w:]+\}|<[^>]*>)"
    rf"|{NAMED_CARD}"
    rf"|(?:--|/)?(?=[0-9]*[A-Za-z]){_WORD}(?:(?:: | |[-./]){_WORD})*(?:://|:(?=[»”]))?",
    re.DOTALL,
)
_FIELD_IN_A_FORM = re.compile(r"\{(\w+):(\w+)\}")
RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")
# Unicode's isolates keep a run of text from taking the direction of the text round it.
_LTR_ISOLATE, _RTL_ISOLATE, _AUTO_ISOLATE, _END_ISOLATE = "\u2066", "\u2067", "\u2068", "\u2069"

P = ParamSpec("P")
T = TypeVar("T")

_default = "en"
_current: ContextVar[str | None] = ContextVar("language", default=None)


def catalogue_path(code: str) -> Path:
    """Return the path of a language's .po file."""
    folder = code if (LOCALE / code).is_dir() else code.replace("-", "_")
    return LOCALE / folder / "LC_MESSAGES" / "cangkul.po"


@cache
def languages() -> tuple[str, ...]:
    """Return the codes of English and of each language that has a folder in `locale/`.

    The codes are written as on the web, so the folder pt_BR gives pt-BR.
    """
    return ("en", *sorted(path.parent.name.replace("_", "-") for path in LOCALE.glob("*/LC_MESSAGES")))


def best_language(wishes: Iterable[str], offered: Sequence[str]) -> str:
    """Return the offered language that meets the earliest wish, or the first offered if none does.

    A wish is met by its exact code, or else by the same language of another region.
    """
    for wish in wishes:
        tag = wish.strip().lower().replace("_", "-")
        exact = [code for code in offered if code.lower() == tag]
        any_region = sorted(code for code in offered if code.split("-")[0] == tag.split("-")[0])
        if matches := exact or any_region:
            return matches[0]
    return offered[0]


def check_language(code: str) -> str:
    """Return a language's code as the web writes it, or raise `ValueError` if there is no such language."""
    code = str(code).replace("_", "-")
    if code not in languages():
        raise ValueError(f"there is no language {code!r}; choose from {', '.join(languages())}")
    return code


def set_language(code: str) -> None:
    """Choose the language of the tables that are made from now on, such as "fa" or "es"."""
    global _default
    _default = check_language(code)


def language() -> str:
    """Return the code of the language in use."""
    return _current.get() or _default


@contextmanager
def use_language(code: str) -> Iterator[None]:
    """Use a language within a `with` block, without changing it for other threads or tasks."""
    token = _current.set(check_language(code))
    try:
        yield
    finally:
        _current.reset(token)


def compile_catalogue(code: str) -> bytes:
    """Return a language's catalogue as the bytes of a .mo file, without its fuzzy entries."""
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = io.BytesIO()
    with catalogue_path(code).open("rb") as source:
        write_mo(compiled, read_po(source), use_fuzzy=False)
    return compiled.getvalue()


@cache
def _catalogue(code: str) -> gettext.NullTranslations:
    """Return a language's translations.

    They are compiled on first use, so nobody needs a build step. A published site ships the compiled
    form.
    """
    if code == "en":
        return gettext.NullTranslations()
    source = catalogue_path(code)
    compiled = compile_catalogue(code) if source.exists() else source.with_suffix(".mo").read_bytes()
    return gettext.GNUTranslations(io.BytesIO(compiled))


def cached_by_language(size: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Return a decorator like `lru_cache(size)` that keeps each language's results apart."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        # The catalogue is passed only so that it is part of the cache's key.
        cached: Callable[..., T] = lru_cache(size)(
            lambda _translations, *args, **kwargs: function(*args, **kwargs)
        )
        return wraps(function)(lambda *args, **kwargs: cached(_catalogue(language()), *args, **kwargs))

    return decorate


def N_(message: str) -> str:
    """Mark a sentence for the catalogue, to be translated when it is shown."""
    return message


def _(message: str, /, **fields: object) -> str:
    """Translate a message into the language in use, and fill in its fields."""
    return _fill(_catalogue(language()).gettext(message) if message else "", fields)


def translated(text: str) -> str:
    """Return an author's words in the language in use if the catalogue has them, or else as written."""
    return _(text) if text and _catalogue(language()).gettext(text) != text else text


def ngettext(singular: str, plural: str, count: int, /, **fields: object) -> str:
    """Translate a message in the plural form that suits `count`, and fill in `count` and the other fields."""
    return _fill(_catalogue(language()).ngettext(singular, plural, count), {"count": count, **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """Translate a message whose meaning depends on `context`, and fill in its fields."""
    return _fill(_setting(context, message), fields)


def _setting(context: str, message: str) -> str:
    """Return a catalogue's entry exactly as it is written, with no fields filled in and no isolates added."""
    return _catalogue(language()).pgettext(context, message)


def direction() -> str:
    """Return the direction in which the language in use is written: "ltr" or "rtl"."""
    # Translators: "rtl" for a language that is written from right to left, or else "ltr".
    return "rtl" if _setting("direction of writing", "ltr") == "rtl" else "ltr"


def own_name() -> str:
    """Return what the language in use calls itself."""
    # Translators: the name of your language, in your language.
    return _setting("name of this language", "English")


def own_digits() -> str:
    """Return the digits 0 to 9 as the language in use writes them."""
    # Translators: the ten digits as your language writes them in prose.
    return _setting("digits", "0123456789")


def in_own_digits(text: str) -> str:
    digits = own_digits()
    return text if digits[0] == "0" else text.translate(str.maketrans("0123456789", digits))


def number(value: int) -> str:
    """Return a number in the digits of the language in use."""
    return in_own_digits(str(value))


def percent(share: float) -> str:
    """Return a fraction from 0 to 1 as a whole percentage, in the language in use."""
    return _("{number}%", number=round(share * 100))


def join(items: Iterable[str]) -> str:
    """Return one or more items as a list in words, such as "A, B and C"."""
    items = list(items)
    *earlier, text = items
    if len(earlier) > 1:
        text = pgettext("the end of a longer list", "{first} and {last}", first=earlier.pop(), last=text)
    elif earlier:
        text = _("{first} and {last}", first=earlier.pop(), last=text)
    for item in reversed(earlier):
        text = _("{first}, {rest}", first=item, rest=text)
    return Names(text, items)


def forms_of(kind: NameKind) -> dict[str, dict[str, str]]:
    """Return the catalogue's grammatical forms for one kind of name, as `read_forms` gives them."""
    if kind == "card":
        # Translators: a line for each form, such as "al: al {} | Q J sota = a la {}". See docs/languages.md.
        return read_forms(_setting("forms of a card", "none"))
    if kind == "suit":
        # Translators: a line for each form, such as "one: {} | hearts = un corazón". See docs/languages.md.
        return read_forms(_setting("forms of a suit", "none"))
    # Translators: a line for each form, such as "de: de {} | Dewi Sari = da {}". See docs/languages.md.
    return read_forms(_setting("forms of a player", "none"))


def _in_form(name: object, form: str) -> str:
    """Return a name in a grammatical form, or unchanged if it has no such form.

    If `form` begins with a capital, so does the form's pattern.
    """
    if isinstance(name, Names):
        return join(_in_form(item, form.lower() if index else form) for index, item in enumerate(name.items))
    kind, key = (name.kind, name.key) if isinstance(name, Name) else ("player", str(name))
    patterns = forms_of(kind).get(form.lower(), {USUAL: "{}"})
    pattern = patterns.get(key, patterns[USUAL])
    if form[0].isupper():
        pattern = pattern[:1].upper() + pattern[1:]
    return _fill(pattern.replace("{}", "{name}"), {"name": name})


def left_to_right(text: str) -> str:
    """Return a text marked to read from left to right, whatever the direction of the text round it."""
    return _LTR_ISOLATE + text + _END_ISOLATE


def _fill(sentence: str, fields: dict[str, object]) -> str:
    """Fill in a sentence's fields. In right-to-left text, isolate each part that runs the other way."""
    for key, form in _FIELD_IN_A_FORM.findall(sentence) if fields else ():
        sentence = sentence.replace(f"{{{key}:{form}}}", f"{{{key}_{form}}}")
        fields = fields | {f"{key}_{form}": _in_form(fields[key], form)}
    words = {key: number(value) if isinstance(value, int) else str(value) for key, value in fields.items()}
    if direction() == "rtl":
        sentence = _LEFT_TO_RIGHT.sub(lambda run: run["skip"] or left_to_right(run[0]), sentence)
        words = {key: _isolated(word) for key, word in words.items()}
    return sentence.format(**words) if fields else sentence


def _isolated(text: str) -> str:
    """Return a field's text wrapped in isolates, so that it keeps its own direction."""
    # An isolate that finds its own direction skips the isolates inside it, and would get a list backwards.
    opening = _RTL_ISOLATE if RIGHT_TO_LEFT.search(text) else _AUTO_ISOLATE
    return opening + text + _END_ISOLATE
