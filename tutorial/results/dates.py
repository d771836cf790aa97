"""Writes dates as the language in use does."""

from datetime import date, datetime

from tutorial.words.language import _, in_own_digits, pgettext


def day_of(when: float) -> str:
    """Return the day of a time, such as "2027-01-12", by this computer's calendar."""
    return date.fromtimestamp(when).isoformat()


def day_in_words(day: str, now: float) -> str:
    """Return a day in words, such as "12 January". The year is given unless it is this one."""
    months = pgettext(
        "the twelve months, with spaces between",
        "January February March April May June July August September October November December",
    )
    year, month, number = map(int, day.split("-"))
    words = _("{day} {month}", day=number, month=months.split()[month - 1])
    return words if day[:4] == day_of(now)[:4] else _("{date} {year}", date=words, year=year)


def day_and_time(when: float, now: float) -> str:
    """Return a time in words, such as "12 January, 09:30". Both arguments are in seconds since 1970."""
    time = in_own_digits(f"{datetime.fromtimestamp(when):%H:%M}")
    return _("{day}, {time}", day=day_in_words(day_of(when), now), time=time)
