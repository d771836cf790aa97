"""A date as the language in use writes it."""

from datetime import date, datetime

from tutorial.words.language import _, cached_by_language, in_own_digits, language


def day_of(when: float) -> str:
    """Such as "2027-01-12", by this computer's calendar."""
    return date.fromtimestamp(when).isoformat()


def day_in_words(day: str, now: float) -> str:
    """Such as "12 January". The year is given unless it is this one."""
    return _worded(day, "MMMMd" if day[:4] == day_of(now)[:4] else "yMMMd")


@cached_by_language(256)
def _worded(day: str, skeleton: str) -> str:
    from babel import Locale, UnknownLocaleError  # A browser lacks it, and needs only `day_of`.
    from babel.dates import format_skeleton

    try:
        locale = Locale.parse("en-GB" if language() == "en" else language(), sep="-")
    except (UnknownLocaleError, ValueError):  # Anyone can add a catalogue.
        locale = Locale("en", "GB")
    return in_own_digits(format_skeleton(skeleton, datetime.fromisoformat(day), locale=locale))


def day_and_time(when: float, now: float) -> str:
    time = in_own_digits(f"{datetime.fromtimestamp(when):%H:%M}")
    return _("{day}, {time}", day=day_in_words(day_of(when), now), time=time)
