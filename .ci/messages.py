"""Bring the catalogues up to date with the code, the notebooks and the hands.

Give a language's code, such as `tr`, to start a catalogue for it.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.pofile import read_po, write_po

from cangkul.record.entry import every_entry
from tutorial.course.in_use import our_course
from tutorial.course.script import load_script, shipped_names
from tutorial.hosts import pages
from tutorial.lessons.steps import Drill, Show, Step
from tutorial.words.language import LOCALE, catalogue_path, languages

ROOT = Path(__file__).parent.parent
# The engine knows no language, but its errors keep their sentence apart, to be translated when shown.
KEYWORDS = {name: DEFAULT_KEYWORDS[name] for name in ("_", "N_", "ngettext", "pgettext")} | {
    "GameError": None,
    "_setting": DEFAULT_KEYWORDS["pgettext"],
}


def words_in(step: Step) -> list[str]:
    if isinstance(step, Show):
        return [step.text, *dict(step.rows)]
    if isinstance(step, Drill):
        return [step.text, *dict(step.notes).values()]
    return [step.text, step.why, *step.right, *(text for pair in step.wrong for text in pair)]


def prose() -> Iterator[tuple[str, str]]:
    for page in our_course().pages:
        texts = [page.part, page.title, page.detail]
        for lesson in page.lessons:
            texts += [
                lesson.title,
                lesson.closing,
                *(text for step in lesson.steps for text in words_in(step)),
            ]
        yield from ((f"notebooks/{page.notebook}.ipynb", text) for text in texts)
    for name in shipped_names():
        record = load_script(name).record
        notes = [text for entry in every_entry(record.entries) for text in (entry.intro, entry.note)]
        yield from (
            (f"tutorial/course/hands/{name}.txt", " ".join(text.split()))
            for text in (record.title, *notes, record.closing)
        )
    for path in sorted(pages.course_folder().glob("*.ipynb")):
        for cell in pages.read_notebook(path).cells:
            if cell.cell_type == "markdown":
                yield from ((f"notebooks/{path.name}", paragraph) for paragraph in cell.source.split("\n\n"))


def template() -> Catalog:
    catalogue = Catalog(
        project="Cangkul", version="", header_comment="# The messages of the Cangkul course.", fuzzy=False
    )
    for path in sorted([*(ROOT / "tutorial").rglob("*.py"), *(ROOT / "cangkul").rglob("*.py")]):
        for _line, message, comments, context in extract_from_file(
            "python", path, KEYWORDS, ["Translators:"]
        ):
            catalogue.add(
                message,
                locations=[(path.relative_to(ROOT).as_posix(), 0)],
                auto_comments=comments,
                context=context,
            )
    for place, text in prose():
        if text:
            catalogue.add(text, locations=[(place, 0)])
    for entry in catalogue:
        entry.flags.discard("python-format")  # A % here is only ever a per cent sign.
    return catalogue


def save(catalogue: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    catalogue.last_translator = catalogue.language_team = catalogue.msgid_bugs_address = "none"
    for entry in catalogue:
        entry.flags.discard("python-format")
    with path.open("wb") as file:
        write_po(file, catalogue, width=0, ignore_obsolete=True, include_lineno=False)


def main(new: list[str]) -> None:
    messages = template()
    save(messages, LOCALE / "cangkul.pot")
    for code in [*languages()[1:], *new]:
        path = catalogue_path(code)
        catalogue = Catalog(
            locale=code.replace("-", "_"),
            project="Cangkul",
            version="",
            header_comment="# The Cangkul course.",
            fuzzy=False,
        )
        if path.exists():
            with path.open("rb") as file:
                catalogue = read_po(file)
        catalogue.update(messages)
        save(catalogue, path)
        waiting = [
            entry for entry in catalogue if entry.id and (entry.fuzzy or not all(entry.string or [""]))
        ]
        print(f"{path.relative_to(ROOT)}: {len(waiting)} of {len(catalogue)} to translate")


if __name__ == "__main__":
    main(sys.argv[1:])
