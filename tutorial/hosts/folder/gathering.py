"""The three ways to a course: ours, ours with a teacher's notebooks among them, and hers alone."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tutorial.course.in_use import START, our_course
from tutorial.course.outline import ADDED, Course, Page
from tutorial.hosts import pages
from tutorial.hosts.errors import CommandError
from tutorial.words.language import language

from .mapping import Listing, arrange, check_ids, heading_of, page_of, read_listing
from .running import CellError, run
from .sources import Source, from_file, from_record, natural, notebooks_in, start_page


class Gathered(NamedTuple):
    sources: list[Source]
    course: Course


def gather(notebooks: Path | None = None, records: Sequence[Path] = ()) -> Gathered:
    """Our course, with a teacher's notebooks in place of ours or beside them."""
    paths = _ours() | {path.stem: path for path in (notebooks_in(notebooks) if notebooks else [])}
    sources = _with_records([from_file(paths[name]) for name in sorted(paths, key=natural)], records)
    if len(sources) > len(_ours()):
        _give_map(sources)
    return Gathered(sources, Course(arrange(_run_and_read(sources), _our_listing(), ADDED)))


def gather_course(folder: Path, records: Sequence[Path] = ()) -> Gathered:
    """A folder that is the whole course. Its title is the heading of its start page, or else its own name."""
    sources = _with_records([from_file(path) for path in notebooks_in(folder)], records)
    listing = read_listing(folder, [source.name for source in sources])
    # In an ASCII locale, a name's other bytes come as surrogates, which no page can hold.
    title = folder.resolve().name.encode(errors="surrogateescape").decode(errors="replace")
    if own_start := next((source for source in sources if source.name == START), None):
        title = heading_of(own_start)[0] or title
        _give_map(sources)
    else:
        sources.insert(0, start_page(folder, title))
    found = _run_and_read(sources)
    spoken = [language(), *(table["language"] for source in sources for table in source.tables)]
    chosen = next((code for code in spoken if code != "en"), "en")
    return Gathered(sources, Course(arrange(found, listing, ""), title, chosen))


def survey(folder: Path) -> tuple[Course, list[CommandError]]:
    """The map for serving a copy of our notebooks. A fault in one of them is reported, and stops nothing."""
    sources, ours = [], _ours()
    faults: list[CommandError] = []
    for path in notebooks_in(folder):
        with suppress(CommandError):  # Its own page says what is wrong with it.
            sources.append(from_file(path))
    unchanged = [source.name for source in sources if _is_unchanged(source, ours.get(source.name))]
    waiting = [source for source in sources if source.name not in unchanged]
    while waiting:
        try:
            run(waiting)
            break
        except CellError as error:
            faults.append(error)
            waiting = waiting[waiting.index(error.source) + 1 :]
    known = {page.notebook: page for page in our_course().pages if page.notebook in unchanged}
    found = [known.get(source.name) or page_of(source) for source in sources if source.name != START]
    try:
        check_ids(found)
    except CommandError as error:
        faults.append(error)
    return Course(arrange(found, _our_listing(), ADDED)), faults


def _ours() -> dict[str, Path]:
    return {path.stem: path for path in notebooks_in(pages.course_folder())}


def _our_listing() -> Listing:
    return read_listing(pages.course_folder(), _ours())


def _is_unchanged(source: Source, original: Path | None) -> bool:
    def written(each: Source) -> list[tuple[str, list[str]]]:
        return [(cell.source, pages.tags(cell)) for cell in each.notebook.cells]

    return original is not None and written(source) == written(from_file(original))


def _with_records(sources: list[Source], records: Sequence[Path]) -> list[Source]:
    for path in records:
        sources.append(from_record(path, [source.name for source in sources]))
    return sources


def _give_map(sources: Sequence[Source]) -> None:
    pages.add_map(next(source.notebook for source in sources if source.name == START))


def _run_and_read(sources: Sequence[Source]) -> list[Page]:
    run(sources)
    found = [page_of(source) for source in sources if source.name != START]
    check_ids(found)
    return found
