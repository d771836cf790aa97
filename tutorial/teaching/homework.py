"""The homework page. Its list of actions holds the lines that were handed in, and never a word of the chat round them."""

import json
from collections import Counter
from dataclasses import dataclass, field

from cangkul import GameError
from tutorial.actions import forms
from tutorial.actions.activity import BadActionError, require
from tutorial.actions.audience import Audience
from tutorial.course.in_use import course
from tutorial.course.sharing import lesson_in_file, unpack_lesson
from tutorial.lessons.lesson import Lesson
from tutorial.results import name_list
from tutorial.results.dates import day_of
from tutorial.results.figures import on_paper, taking_controls
from tutorial.results.grid import sheet_grid
from tutorial.results.hand_ins import (
    MOST_LINES,
    HandIn,
    LessonEdition,
    damaged_lines,
    edition_of,
    paste_block,
    read_edition,
    read_line,
    read_paste,
    unknown_lesson,
)
from tutorial.results.missed import missed_block, missed_rules
from tutorial.results.names import without_accents
from tutorial.results.rows import ResultLesson, ResultSheet
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, join, ngettext
from tutorial.words.refusals import describe

from .handed_in import LISTED, Sender, lessons_in, row_of, senders

ALL = "all"  # In place of a lesson's code.
MOST_DAMAGED = 200


@dataclass
class HomeworkBook:
    """All that is kept."""

    lines: dict[str, str] = field(default_factory=dict)  # The name on each, by its code.
    editions: dict[str, str] = field(default_factory=dict)  # Of her own lessons, by their codes.
    titles: dict[str, str] = field(
        default_factory=dict
    )  # As the lines give them, of editions that are not known.
    damaged: list[list[str]] = field(default_factory=list)  # Of the last paste: a name, a title and a fault.
    listed: list[str] = field(default_factory=list)
    merged: dict[str, str] = field(default_factory=dict)  # The row that each has become a part of.
    shown: str = ""  # A lesson's code.
    panel: str = ""  # The action that opened it.
    typed: str = ""  # A list of names that has not been added yet.


class Homework(forms.Form):
    def __init__(self) -> None:
        self.book = HomeworkBook()
        self.news = ""

    def actions(self) -> list[str]:
        return (
            [] if self.book == HomeworkBook() else [f"book {json.dumps(vars(self.book), ensure_ascii=False)}"]
        )

    def on_book(self, text: str) -> None:
        try:
            self.book = HomeworkBook(**json.loads(text))
        except (ValueError, TypeError, RecursionError):
            raise BadActionError(text) from None

    def _lines(self) -> list[HandIn]:
        return [line for code, name in self.book.lines.items() if (line := read_line(code, name))]

    def _editions(self) -> dict[str, LessonEdition]:
        own = {code: read_edition(text) for code, text in self.book.editions.items()}
        return own | {edition.code: edition for edition in map(edition_of, course().lessons)}

    def _senders(self) -> list[Sender]:
        return senders(self._lines(), self.book.listed, self.book.merged)

    # Taking lines in

    def on_found(self, text: str) -> None:
        book, pasted = self.book, read_paste(text)
        new = {line["code"]: line for line in pasted.whole if line["code"] not in book.lines}
        if len(book.lines) + len(new) > MOST_LINES:
            raise GameError(
                "This page holds at most {most} lines. Delete some lessons' marks first.", most=MOST_LINES
            )
        book.lines |= {code: line["name"] for code, line in new.items()}
        wanted = {line.edition for line in self._lines()}
        book.editions |= {each.code: str(each) for each in pasted.editions if each.code in wanted}
        read = [(line["title"], read_line(code, line["name"])) for code, line in new.items()]
        known = self._editions()
        book.titles |= {
            line.edition: title for title, line in read if line and title and line.edition not in known
        }
        if latest := max((line for _title, line in read if line and line.edition in known), default=None):
            book.shown = latest.lesson
        book.damaged = [
            [line["name"], line["title"], line["fault"]] for line in pasted.damaged[:MOST_DAMAGED]
        ]
        self.news = ngettext("{count} new line was found.", "{count} new lines were found.", len(new))

    def _learn(self, lesson: Lesson) -> None:
        edition = edition_of(lesson)
        if all(line.edition != edition.code for line in self._lines()):
            raise GameError(
                "No line is of that lesson, with just those steps. Open the one that you handed out."
            )
        self.book.editions[edition.code], self.book.shown = str(edition), edition.lesson_code
        self.book.titles.pop(edition.code, None)

    def on_set(self, rest: str) -> None:
        name, _space, value = rest.partition(" ")
        if name == "file":
            self._learn(lesson_in_file(forms.uploaded_bytes(value)))
        elif name == "link" and value.strip():
            self._learn(unpack_lesson(value))
        elif name == "names":
            self.book.typed = value[: name_list.LONGEST_LIST + 1]
        elif name == "shown":
            self.book.shown = value
        else:
            require(name == "link")

    # The list, and the rows

    def on_panel(self, rest: str) -> None:
        self.book.panel, self.book.typed = rest, "\n".join(self.book.listed) if rest == "list" else ""

    def on_sender(self, key: str) -> None:
        self.on_panel(f"sender {key}")

    def on_enrol(self, _rest: str) -> None:
        self.book.listed = name_list.new_names(name_list.read_list(self.book.typed, [], ""))
        self.on_panel("")

    def _sender(self, key: str) -> Sender | None:
        return next((each for each in self._senders() if each.key == key), None)

    def on_unite(self, key: str) -> None:
        """The row that is open becomes a part of this one."""
        one = self._sender(self.book.panel.removeprefix("sender "))
        if not (one and one.lines and self._sender(key)) or one.key == key:
            raise BadActionError(key)
        self.book.merged[one.key] = key
        self.on_sender(key)

    def on_part(self, key: str) -> None:
        require(self.book.merged.pop(key, None))
        self.on_panel("")

    def on_wipe(self, what: str) -> None:
        """A row, a lesson's marks, or everything."""
        book, sender = self.book, self._sender(what)
        if what == ALL:
            self.book = HomeworkBook()
            return
        gone = set(sender.lines) if sender else {line for line in self._lines() if line.lesson == what}
        book.lines = {code: name for code, name in book.lines.items() if read_line(code, name) not in gone}
        left = self._lines()
        learners, editions = {line.learner for line in left}, {line.edition for line in left}
        book.editions = {code: text for code, text in book.editions.items() if code in editions}
        book.titles = {code: title for code, title in book.titles.items() if code in editions}
        book.merged = {
            one: other for one, other in book.merged.items() if one in learners or one in book.merged.values()
        }
        if sender:
            book.listed = [
                name for name in book.listed if without_accents(name) != without_accents(sender.name)
            ]
            book.merged = {one: other for one, other in book.merged.items() if sender.key not in (one, other)}
        book.damaged = []
        self.on_panel("")

    # The screen

    def screen(self, audience: Audience) -> Screen:
        kind, _space, key = self.book.panel.partition(" ")
        lessons = lessons_in(self._lines(), self._editions())
        if kind == "list":
            screen = self._list_screen()
        elif kind == "sender" and (sender := self._sender(key)):
            screen = self._sender_screen(sender, lessons)
        elif kind == "wiping":
            screen = self._question(key, lessons)
        else:
            screen = self._results_screen(lessons)
        screen.say("good", self.news, first=True)
        screen.say("bad", self.remark, first=True)
        screen.topic, screen.fills_phone = self.book.panel, False
        return screen

    def _results_screen(self, lessons: list[ResultLesson]) -> Screen:
        book = self.book
        screen = Screen(_("Homework"), beside=[paste_block(), *self._unknown_lessons()])
        more = [Control("panel list", _("My class's list"))]
        if book.lines or book.listed or book.damaged:
            more.append(Control(f"panel wiping {ALL}", _("Delete everything")))
        screen.beside += [damaged_lines(book.damaged)] if book.damaged else []
        screen.below = [*(self._results(lessons) if lessons else []), blocks.buttons(*more)]
        return screen

    def _results(self, lessons: list[ResultLesson]) -> list[Block]:
        book = self.book
        titles = {lesson.key: lesson.title for lesson in reversed(lessons)} | (
            {ALL: _("All the lessons")} if lessons[1:] else {}
        )
        shown = book.shown if book.shown in titles else lessons[-1].key
        chosen, editions = [lesson for lesson in lessons if shown in (ALL, lesson.key)], self._editions()
        rows = [row_of(sender, chosen, editions) for sender in self._senders()]
        day = day_of(max(line.time for line in self._lines() if shown in (ALL, line.lesson)))
        sheet = ResultSheet(titles[shown], f"{titles[shown]} {day}", chosen, rows, _("not handed in"))
        rules, missing = missed_rules(sheet), [row.name for row in rows if not row.occasions]
        deleting = [] if shown == ALL else [Control(f"panel wiping {shown}", _("Delete these marks"))]
        return [
            *([blocks.fields(blocks.select("shown", _("Lesson"), shown, titles))] if lessons[1:] else []),
            sheet_grid(sheet, has_a_board=False),
            *([blocks.text("note", _("Not handed in: {names}", names=join(missing)))] if missing else []),
            missed_block(rules, sheet),
            blocks.buttons(*taking_controls(sheet, rules), *deleting),
            on_paper(sheet, rules),
        ]

    def _unknown_lessons(self) -> list[Block]:
        known = self._editions()
        unknown = Counter(line.edition for line in self._lines() if line.edition not in known)
        asked: list[Block] = [
            blocks.text("note", unknown_lesson(self.book.titles.get(code, "?"), count))
            for code, count in unknown.items()
        ]
        fields = blocks.fields(
            blocks.field("link", _("Paste its link")),
            blocks.field("file", _("Open a lesson from a file"), kind="file"),
        )
        return [*asked, fields] if asked else []

    def _list_screen(self) -> Screen:
        screen = Screen(_("My class's list"), controls=[Control("panel", _("Cancel"))])
        screen.beside = [blocks.fields(name_list.list_field(self.book.typed))]
        try:
            read = name_list.read_list(self.book.typed, [], "")
        except GameError as error:
            screen.say("bad", describe(error))
            return screen
        screen.controls.append(Control("enrol", _("Keep this list"), primary=True))
        screen.below = [name_list.how_it_was_read(read)] if read else []
        return screen

    def _sender_screen(self, sender: Sender, lessons: list[ResultLesson]) -> Screen:
        screen = Screen(sender.name, controls=[Control("panel", _("Back"), primary=True)])
        names = {line.learner: line.name for line in sender.lines}
        parted = [one for one, other in self.book.merged.items() if other == sender.key]
        screen.beside = [
            blocks.buttons(
                *(
                    Control(
                        f"part {one}",
                        _(
                            "Undo: {other} is not {name}",
                            other=names.get(one, one.removeprefix(LISTED)),
                            name=sender.name,
                        ),
                    )
                    for one in parted
                )
            )
        ]
        if others := [each for each in self._senders() if each.key != sender.key and sender.lines]:
            same = blocks.buttons(*(Control(f"unite {each.key}", each.name) for each in others))
            screen.beside.append(blocks.folded(_("This is the same pupil as…"), same))
        screen.tools = [Control(f"panel wiping {sender.key}", _("Delete {name}", name=sender.name))]
        sheet = ResultSheet(
            sender.name, "", lessons, [row_of(sender, lessons, self._editions())], _("not handed in")
        )
        screen.below = [sheet_grid(sheet, has_a_board=False)]
        return screen

    def _question(self, what: str, lessons: list[ResultLesson]) -> Screen:
        if sender := self._sender(what):
            question = _("Delete {name}, with all that was handed in under that name?", name=sender.name)
        elif titles := [lesson.title for lesson in lessons if lesson.key == what]:
            question = _("Delete everyone's marks for “{title}”?", title=titles[0])
        else:
            question = _("Delete every name and every mark on this page?")
        screen = Screen(
            _("Homework"),
            controls=[Control("panel", _("Cancel"), primary=True), Control(f"wipe {what}", _("Delete"))],
        )
        screen.say("main", question)
        screen.say("bad", _("Only pasting the chat again can bring them back."))
        return screen


def build() -> Homework:
    return Homework()
