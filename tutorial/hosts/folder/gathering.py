"""From a folder to a course: ours, ours with a teacher's pages among them, or hers alone."""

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
    sources: list[Source]
    course: Course


def gather(
    folder: Path | None = None,
    records: Sequence[Path] = (),
    *,
    is_whole: bool = False,
    faults: list[CommandError] | None = None,
) -> Gathered:
    """A `folder` that `is_whole` is the course. Any other has pages in place of ours, or beside them.

    To serve a copy of ours, give a list for its `faults`. They then stop nothing, only that folder's
    pages count, and those that she has not changed are not run.
    """
    ours = page_files(pages.course_folder())
    hers = page_files(folder) if folder else {}
    sources = _read(hers if is_whole or faults is not None else in_order(ours | hers), faults)
    for path in records:
        sources.append(from_record(path, [source.name for source in sources]))
    title = _with_start_page(folder, sources) if folder and is_whole else ""
    if title or any(source.name not in ours for source in sources):
        for source in sources:
            if source.name == START and faults is None:
                pages.add_map(source.notebook)
    names = [source.name for source in sources]
    for source in sources:
        source.pages = names
    listing = (
        read_listing(folder, names) if folder and is_whole else read_listing(pages.course_folder(), ours)
    )

    unchanged = [
        each.name for each in sources if faults is not None and _is_unchanged(each, ours.get(each.name))
    ]
    for failure in failures_in([source for source in sources if source.name not in unchanged]):
        _note(failure, faults)
    _tell_lone_steps_apart(sources)
    known = (
        {page.notebook: page for page in our_course().pages if page.notebook in unchanged}
        if unchanged
        else {}
    )
    found = [known.get(source.name) or page_of(source) for source in sources if source.name != START]
    try:
        check_ids(found)
    except CommandError as error:
        _note(error, faults)
    if not title:
        return Gathered(sources, Course(arrange(found, listing, ADDED)))
    spoken = [language(), *(table["language"] for source in sources for table in source.tables)]
    chosen = next((code for code in spoken if code != "en"), "en")
    return Gathered(sources, Course(arrange(found, listing, ""), title, chosen))


def _note(error: CommandError, faults: list[CommandError] | None) -> None:
    if faults is None:
        raise error
    faults.append(error)


def _read(files: dict[str, PageFile], faults: list[CommandError] | None) -> list[Source]:
    sources = []
    for root, file in files.values():
        try:
            sources.append(from_file(root, file))
        except CommandError as error:
            _note(error, faults)
    return sources


def _with_start_page(folder: Path, sources: list[Source]) -> str:
    """Return the course's title: the heading of its own start page, or else the folder's name."""
    # In an ASCII locale, a name's other bytes come as surrogates, which no page can hold.
    title = folder.resolve().name.encode(errors="surrogateescape").decode(errors="replace")
    if own_start := next((source for source in sources if source.name == START), None):
        return heading_of(own_start)[0] or title
    sources.insert(0, start_page(folder, title))
    return title


def _is_unchanged(source: Source, original: PageFile | None) -> bool:
    def written(each: Source) -> list[tuple[str, set[str]]]:
        return [(cell.source, tags_of(cell)) for cell in each.notebook.cells]

    return original is not None and written(source) == written(from_file(*original))


def _tell_lone_steps_apart(sources: Sequence[Source]) -> None:
    """As in a lesson, a later step with an earlier one's default id adds its text. No cell can know that it is later."""
    first: dict[str, Lesson] = {}
    for table in (table for source in sources for table in source.tables):
        lesson = lesson_in(table["description"])
        if lesson and lesson.alone and first.setdefault(lesson.id, lesson) != lesson:
            (step,) = lesson.steps
            if step.id == content_id(step):
                table["description"] = description_of(alone(replace(step, id=id_with_text(step))))
