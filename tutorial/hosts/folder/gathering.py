"""This module makes a course from a folder: our course, ours with a teacher's pages among them, or hers alone."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from tutorial.activities.session import description_of, lesson_in
from tutorial.course.in_use import START, our_course
from tutorial.course.outline import ADDED, Course
from tutorial.hosts import pages
from tutorial.hosts.cells.tags import tags_of
from tutorial.hosts.errors import CommandError
from tutorial.lessons.ids import content_id, id_with_text
from tutorial.lessons.lesson import Lesson
from tutorial.lessons.making import alone
from tutorial.words.language import language

from .mapping import arrange, check_ids, heading_of, page_of, read_listing
from .running import failures_in
from .sources import PageFile, Source, from_file, from_record, in_order, page_files, start_page


class Gathered(NamedTuple):
    """A course, and the notebooks from which it was made."""

    sources: list[Source]
    course: Course


def gather(
    folder: Path | None = None,
    records: Sequence[Path] = (),
    *,
    is_whole: bool = False,
    faults: list[CommandError] | None = None,
) -> Gathered:
    """Read the notebooks, run them once in a kernel, and return them with the course that they make.

    With `is_whole`, the `folder` is the whole course. Otherwise its pages replace ours of the same name, or
    stand beside them. Each file in `records` gets a page too. The first fault raises `CommandError`.

    To serve a copy of our course, give a list as `faults`. Faults are then added to it and stop nothing,
    only the folder's pages count, and those that the teacher has not changed are not run.
    """
    our_files = page_files(pages.course_folder())
    teachers_files = page_files(folder) if folder else {}
    sources = _read_sources(
        teachers_files if is_whole or faults is not None else in_order(our_files | teachers_files), faults
    )
    for path in records:
        sources.append(from_record(path, [source.name for source in sources]))
    title = _ensure_start_page(folder, sources) if folder and is_whole else ""
    if title or any(source.name not in our_files for source in sources):
        for source in sources:
            if source.name == START and faults is None:
                pages.add_map(source.notebook)
    names = [source.name for source in sources]
    for source in sources:
        source.pages = names
    listing = (
        read_listing(folder, names) if folder and is_whole else read_listing(pages.course_folder(), our_files)
    )

    unchanged = [
        source.name
        for source in sources
        if faults is not None and _is_unchanged(source, our_files.get(source.name))
    ]
    for failure in failures_in([source for source in sources if source.name not in unchanged]):
        _note_or_raise(failure, faults)
    _tell_lone_steps_apart(sources)
    our_unchanged_pages = (
        {page.notebook: page for page in our_course().pages if page.notebook in unchanged}
        if unchanged
        else {}
    )
    course_pages = [
        our_unchanged_pages.get(source.name) or page_of(source) for source in sources if source.name != START
    ]
    try:
        check_ids(course_pages)
    except CommandError as error:
        _note_or_raise(error, faults)
    if not title:
        return Gathered(sources, Course(arrange(course_pages, listing, ADDED)))
    languages_used = [language(), *(table["language"] for source in sources for table in source.tables)]
    course_language = next((code for code in languages_used if code != "en"), "en")
    return Gathered(sources, Course(arrange(course_pages, listing, ""), title, course_language))


def _note_or_raise(error: CommandError, faults: list[CommandError] | None) -> None:
    """Add the error to `faults`, or raise it if there is no such list."""
    if faults is None:
        raise error
    faults.append(error)


def _read_sources(files: dict[str, PageFile], faults: list[CommandError] | None) -> list[Source]:
    sources = []
    for root, file in files.values():
        try:
            sources.append(from_file(root, file))
        except CommandError as error:
            _note_or_raise(error, faults)
    return sources


def _ensure_start_page(folder: Path, sources: list[Source]) -> str:
    """Add a start page to `sources` if they have none, and return the course's title.

    The title is the heading of the course's own start page, or else the folder's name.
    """
    # In an ASCII locale, a name's other bytes come as surrogates, which no page can hold.
    title = folder.resolve().name.encode(errors="surrogateescape").decode(errors="replace")
    if own_start := next((source for source in sources if source.name == START), None):
        return heading_of(own_start)[0] or title
    sources.insert(0, start_page(folder, title))
    return title


def _is_unchanged(source: Source, original: PageFile | None) -> bool:
    """Return whether a notebook's cells have the same text and tags as those of our `original`."""

    def text_and_tags(notebook_source: Source) -> list[tuple[str, set[str]]]:
        return [(cell.source, tags_of(cell)) for cell in notebook_source.notebook.cells]

    return original is not None and text_and_tags(source) == text_and_tags(from_file(*original))


def _tell_lone_steps_apart(sources: Sequence[Source]) -> None:
    """Give a new id to each step that is shown alone and has the default id of a different, earlier one.

    As in a lesson, the new id depends on the step's text too. This is done here because no cell can know
    that another came before it. The descriptions of the sources' tables are changed in place.
    """
    first_by_id: dict[str, Lesson] = {}
    for table in (table for source in sources for table in source.tables):
        lesson = lesson_in(table["description"])
        if lesson and lesson.alone and first_by_id.setdefault(lesson.id, lesson) != lesson:
            (step,) = lesson.steps
            if step.id == content_id(step):
                table["description"] = description_of(alone(replace(step, id=id_with_text(step))))
