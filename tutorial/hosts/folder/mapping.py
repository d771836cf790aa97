"""This module makes the pages of a course map from notebooks that have been run."""

import json
import posixpath
import re
import textwrap
import tomllib
from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

from tutorial.activities.session import build, lesson_in, records_in
from tutorial.course.in_use import START
from tutorial.course.outline import Page
from tutorial.hosts.cells.page import heading
from tutorial.hosts.errors import CommandError
from tutorial.lessons.lesson import Lesson
from tutorial.words.language import _, use_language

from .sources import Source

MAP_FILE = "map.toml"
LAB_KEY = "lab"  # The map file's key for the modules and data files that pupils may have in the lab.
LONGEST_DETAIL_CHARS = 80  # How much of a first paragraph fits on a tile of the map.


class Listed(NamedTuple):
    """What the map file says of one page."""

    part: str  # The heading under which the page stands on the map.
    folded: bool  # Whether that part of the map begins folded.
    detail: str  # The words under the page's title.


Listing: TypeAlias = dict[str, Listed]  # The keys are the pages' names.


def _read_map_file(folder: Path) -> dict[str, Any]:
    path = folder / MAP_FILE
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig")) if path.exists() else {}
    except ValueError as error:
        raise CommandError(f"{path}: {error}") from None


def files_for_the_lab(folder: Path) -> list[str]:
    """Return the names of the files that a folder's map file lists for the lab."""
    listed = _read_map_file(folder).get(LAB_KEY, [])
    return [str(name) for name in listed] if isinstance(listed, list) else []


def read_listing(folder: Path, names: Collection[str]) -> Listing:
    """Return what a folder's map file says of each page, which is nothing if there is no such file.

    Raise `CommandError` if the file is malformed, or lists a page that is not among `names`.
    """
    path = folder / MAP_FILE
    parts = {
        key: value
        for key, value in _read_map_file(folder).items()
        if not (key == LAB_KEY and isinstance(value, list))
    }
    listing = {}
    for part, details in parts.items():
        if not isinstance(details, dict):
            raise CommandError(_("{file} must begin with a heading in square brackets.", file=path))
        folded = details.pop("folded", False) is True
        for written, detail in details.items():
            name = written.replace("/", "-")
            if name not in names:
                raise CommandError(
                    _("{file} names {name}, but there is no such notebook.", file=path, name=written)
                )
            listing[name] = Listed(part, folded, str(detail))
    return listing


def heading_of(source: Source) -> tuple[str, str]:
    """Return a notebook's title and first paragraph as they were written, untranslated."""
    with use_language("en"):
        return heading(source.notebook)


def _for_a_tile(paragraph: str) -> str:
    """Shorten a paragraph to fit a tile. Of a long one, only the first sentence is used."""
    words = paragraph if len(paragraph) <= LONGEST_DETAIL_CHARS else re.split(r"(?<=[.!?؟])\s", paragraph)[0]
    return textwrap.shorten(words, LONGEST_DETAIL_CHARS, placeholder="…")


def page_of(source: Source) -> Page:
    """Return the course's page for a notebook that has been run. This builds each of its activities."""
    descriptions = [table["description"] for table in source.tables]
    lessons = tuple(lesson for description in descriptions if (lesson := lesson_in(description)))
    activities = [build(description).inner for description in descriptions]
    star_keys = [step.star_key for activity in activities for step in activity.steps if step.star_key]
    title, paragraph = heading_of(source)
    records = list(records_in(descriptions))
    games = [game for record in records if (game := build(record).inner.game_outline)]
    return Page(
        notebook=source.name,
        title=title or next((lesson.title for lesson in lessons if lesson.title), source.name),
        detail=_for_a_tile(paragraph),
        part=posixpath.dirname(source.file),
        star_keys=tuple(dict.fromkeys(star_keys)),
        lessons=lessons,
        records=tuple(json.dumps(record, ensure_ascii=False) for record in records),
        opens_links=any(activity.opens_links for activity in activities),
        games=tuple(game._replace(title=game.title or title or source.name) for game in games),
    )


def arrange(pages: Sequence[Page], listing: Listing, others: str) -> tuple[Page, ...]:
    """Return the pages in the order of the map, each under its heading, and without the start page.

    Pages that are not in the `listing` come first, under the heading `others`, or under their folder's name
    if that is empty. The listed pages follow, in the listing's order.
    """
    by_name = {page.notebook: page for page in pages if page.notebook != START}
    unlisted = [
        replace(page, part=others or page.part) for name, page in by_name.items() if name not in listing
    ]
    listed = [
        replace(by_name[name], part=part, folded=folded, detail=detail or by_name[name].detail)
        for name, (part, folded, detail) in listing.items()
        if name in by_name
    ]
    return (*unlisted, *listed)


def check_ids(pages: Sequence[Page]) -> None:
    """Raise `CommandError` if two lessons that differ would share a learner's place or her stars."""
    owners: dict[str, tuple[Page, Lesson]] = {}
    for page in pages:
        for lesson in page.lessons:
            for key in (lesson.id, *lesson.star_keys):
                first_page, first = owners.setdefault(key, (page, lesson))
                if first != lesson:
                    raise CommandError(
                        _(
                            "{first} and {second} would share their stars. Give one of them an id of its own, such as {example}.",
                            first=_named(first_page, first),
                            second=_named(page, lesson),
                            example='id="week-2"',
                        )
                    )


def _named(page: Page, lesson: Lesson) -> str:
    return f"“{lesson.title or lesson.steps[0].text}” ({page.notebook}.ipynb)"
