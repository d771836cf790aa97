"""Draws the lower part of the homework panel: the marks of one lesson, of the whole term, or of one pupil."""

from collections.abc import Iterable
from dataclasses import replace

from tutorial.actions.outcomes import GameOutline
from tutorial.lessons.editions import lesson_code
from tutorial.results.dates import day_in_words, day_of
from tutorial.results.figures import export_controls, on_paper
from tutorial.results.gradebook.model import BookPupil
from tutorial.results.gradebook.sheets import homework_sheet, lessons_of
from tutorial.results.grid import pupil_grid, sheet_grid, term_grid
from tutorial.results.hand_ins import Sender
from tutorial.results.missed import missed_block, missed_rules
from tutorial.results.rows import ResultLesson, ResultSheet
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, StepView
from tutorial.screen.screen import Control
from tutorial.words.language import _, join, ngettext, number, translated

from .links import link_blocks
from .panel import TERM, HomeworkPanel


def marks_blocks(panel: HomeworkPanel) -> list[Block]:
    """Return the menu of lessons, the marks of the one that is chosen, and the menu that sets another."""
    book, lessons = panel.book, lessons_of(panel.gradebook, panel.book)
    setting = assign_block(panel)
    if not lessons:
        return [setting]
    titles = {lesson.key: lesson.title for lesson in reversed(lessons)} | {TERM: _("The whole term")}
    shown = panel.shown if panel.shown in titles else lessons[-1].key
    chosen = [lesson for lesson in lessons if shown in (TERM, lesson.key)]
    sheet = replace(
        homework_sheet(panel.gradebook, book, chosen, book.pupils),
        title=f"{book.title} · {titles[shown]}",
        file_name=f"{book.title} {titles[shown]} {day_of(panel.now)}",
    )
    rules = missed_rules(sheet)
    return [
        blocks.fields(blocks.select("shown", _("Marks of"), shown, titles)),
        *(_term_blocks(panel, sheet) if shown == TERM else _lesson_blocks(panel, sheet)),
        *([missed_block(rules, sheet)] if any(row.marks for row in sheet.rows) else []),
        blocks.buttons(*export_controls(sheet, rules)),
        *([] if shown == TERM else [_lesson_tools(panel, shown)]),
        *link_blocks(panel, shown),
        setting,
        on_paper(sheet, rules),
    ]


def _date_set(panel: HomeworkPanel, lesson: ResultLesson) -> str:
    """Return the day on which a lesson was set for the class, in words, or "" if it was not set."""
    when = panel.book.set_on.get(lesson.key)
    return "" if when is None else day_in_words(day_of(when), panel.now)


def _lesson_blocks(panel: HomeworkPanel, sheet: ResultSheet) -> list[Block]:
    (lesson,) = sheet.lessons
    handed_in = sum(bool(row.occasions) for row in sheet.rows)
    date = _date_set(panel, lesson)
    facts = [
        _("Set on {date}.", date=date) if date else _("Not set for this class."),
        _("Handed in: {count} of {total}.", count=handed_in, total=len(sheet.rows)),
    ]
    grid = sheet_grid(sheet, has_a_board=False)
    words = [[step["text"], step["label"]] for step in grid["columns"][0][1]] if lesson.steps else []
    words += [
        [step["text"], _("Replaced, and not counted: {words}", words=step["label"])]
        for _title, replaced in grid["columns"][1:]
        for step in replaced
    ]
    swap = Control(f"swap-editions {lesson.key}", _("Count the replaced steps instead"))
    return [
        blocks.text("why", " ".join(facts)),
        *_missing_work_note(panel, sheet),
        *([grid] if sheet.rows else []),
        *([blocks.grid(_("The steps"), [["", _("The steps")], *words])] if words else []),
        *(
            [blocks.folded(_("Are the wrong steps counted?"), blocks.buttons(swap))]
            if lesson.replaced
            else []
        ),
    ]


def _term_blocks(panel: HomeworkPanel, sheet: ResultSheet) -> list[Block]:
    headings = [
        StepView(action=f"shown {lesson.key}", label=lesson.title, text=number(ordinal), current=False)
        for ordinal, lesson in enumerate(sheet.lessons, 1)
    ]
    rows = [
        [
            _("{number}. {words}", number=ordinal, words=lesson.title),
            _date_set(panel, lesson) or "–",
            f"{number(sum(lesson.key in row.steps_set for row in sheet.rows))}/{number(len(sheet.rows))}",
        ]
        for ordinal, lesson in enumerate(sheet.lessons, 1)
    ]
    what_was_set = blocks.grid(_("What was set"), [[_("What was set"), _("When"), _("Handed in")], *rows])
    return [
        what_was_set,
        *_missing_work_note(panel, sheet),
        *([term_grid(sheet, headings)] if sheet.rows else []),
    ]


def _missing_work_note(panel: HomeworkPanel, sheet: ResultSheet) -> list[Block]:
    """Return a note that names the pupils who are late, and says whether any line is still waiting."""
    book, keys = panel.book, {lesson.key for lesson in sheet.lessons}
    late = [
        f"{row.name} ({number(len(row.not_handed_in))})" if len(row.not_handed_in) > 1 else row.name
        for row in sheet.rows
        if row.not_handed_in
    ]
    words = [_("Not handed in: {names}.", names=join(late))] if late else []
    if count := sum(line.lesson in keys for line in book.lines_of(*book.waiting())):
        words.append(
            ngettext(
                "{count} line is waiting for you to say whose it is.",
                "{count} lines are waiting for you to say whose they are.",
                count,
            )
        )
    if count := sum(
        line.lesson in keys and line.edition not in panel.gradebook.editions for line in book.all_lines()
    ):
        words.append(
            ngettext(
                "{count} line is waiting for its lesson's link or file.",
                "{count} lines are waiting for their lesson's link or file.",
                count,
            )
        )
    return [blocks.text("note", " ".join(words))] if words else []


def _lesson_tools(panel: HomeworkPanel, lesson: str) -> Block:
    book = panel.book
    controls = (
        [Control(f"unassign {lesson}", _("This was not set for this class"))] if lesson in book.set_on else []
    )
    if any(line.lesson == lesson for line in book.all_lines()):
        controls.append(Control(f"confirm delete-marks {lesson}", _("Delete these marks")))
    return blocks.buttons(*controls)


def assign_block(panel: HomeworkPanel) -> Block:
    """Return a menu of the lessons and games that are not set yet, with those that have been handed out first."""
    titles: dict[str, str] = {}
    for edition in sorted(panel.gradebook.editions.values(), key=lambda each: -each.handed_out):
        titles.setdefault(edition.lesson_code, translated(edition.title))
    for each in (*panel.uploaded, *panel.course):
        if isinstance(each, GameOutline):
            titles.setdefault(lesson_code(each.id), _("Game: {title}", title=translated(each.title) or "?"))
        elif each.title and not each.alone:
            titles.setdefault(lesson_code(each.id), translated(each.title))
    choices = {code: title or "?" for code, title in titles.items() if code not in panel.book.set_on}
    return blocks.fields(blocks.select("assigned", _("Set a lesson or a game"), "", {"": "…"} | choices))


def pupil_blocks(panel: HomeworkPanel, pupil: BookPupil) -> list[Block]:
    """Return one pupil's whole term, and a way to take back each name under which she has handed in."""
    lessons = lessons_of(panel.gradebook, panel.book)
    sheet = homework_sheet(panel.gradebook, panel.book, lessons, [pupil])
    term = (
        [pupil_grid(sheet, {lesson.key: _date_set(panel, lesson) for lesson in lessons})] if lessons else []
    )
    return [*term, *unplace_blocks(panel, pupil.senders)]


def unplace_blocks(panel: HomeworkPanel, senders: Iterable[str]) -> list[Block]:
    """Return a button for each of a pupil's senders, for when one has been given to the wrong child."""
    controls = [
        Control(
            f"unplace {sender.digest}",
            _(
                "“{sender}”, since {date}, is someone else",
                sender=sender.name,
                date=_first_day(panel, sender),
            ),
        )
        for sender in map(Sender, senders)
        if sender in panel.book.lines
    ]
    fold = blocks.folded(_("Some of this homework is another pupil's"), blocks.buttons(*controls))
    return [fold] if controls else []


def _first_day(panel: HomeworkPanel, sender: Sender) -> str:
    """Return the day of a sender's first line, in words."""
    first = min(line.likely_time(panel.now) for line in panel.book.lines_of(sender))
    return day_in_words(day_of(first), panel.now)


def delete_marks_question(panel: HomeworkPanel, lesson: str) -> str:
    """Return the question that is asked before a lesson's marks are deleted."""
    titles = {each.key: each.title for each in lessons_of(panel.gradebook, panel.book)}
    return _(
        "Delete the marks of {name} for “{title}”?", name=panel.book.title, title=titles.get(lesson, "?")
    )
