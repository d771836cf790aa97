"""A date as the language in use writes it."""

from datetime import datetime

from babel import Locale, UnknownLocaleError
from babel.dates import format_skeleton

from tutorial.words.language import _, in_own_digits, language


def day_and_time(when: float, now: float) -> str:
    """Such as "12 January, 09:30". The year is given unless it is this one."""
    then = datetime.fromtimestamp(when)
    skeleton = "MMMMd" if then.year == datetime.fromtimestamp(now).year else "yMMMd"
    day = format_skeleton(skeleton, then, locale=_locale())
    return _("{day}, {time}", day=in_own_digits(day), time=in_own_digits(f"{then:%H:%M}"))


def _locale() -> Locale:
    try:
        return Locale.parse("en-GB" if language() == "en" else language(), sep="-")
    except (UnknownLocaleError, ValueError):  # Anyone can add a catalogue.
        return Locale("en", "GB")
