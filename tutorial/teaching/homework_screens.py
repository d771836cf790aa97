"""Draws the homework page's screens: a class, its list, one of its pupils, and the questions before a deletion."""

from dataclasses import dataclass, field

from tutorial.results.gradebook.model import BookPupil, ClassBook, Gradebook
from tutorial.results.homework.intake import intake_blocks
from tutorial.results.homework.list_form import choosing_blocks, list_field
from tutorial.results.homework.marks_view import (
    assign_block,
    delete_marks_question,
    marks_blocks,
    pupil_blocks,
)
from tutorial.results.homework.panel import HomeworkPanel
from tutorial.results.name_list import NameList
from tutorial.results.names import by_name
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, TeacherFileBlock
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, ngettext

from .stored_gradebook import marks_digest


@dataclass
class HomeworkPlace:
    """The teacher's place on the homework page. It is stored in the log as JSON."""

    class_id: str = ""
    shown: str = ""  # The code of the lesson whose marks are shown.
    # The open screen: "list", "class", "move", "person ID", "confirm ACTION", or "" for the class's marks.
    screen: str = ""
    names: NameList = field(default_factory=NameList)  # The list of names that is being pasted.
    moving: list[str] = field(default_factory=list)  # The ids of the pupils who are to be moved.
    saved: int = 0  # The digest of the marks that are known to be in a file.


def page_screen(panel: HomeworkPanel, at: HomeworkPlace, file: tuple[str, str] | None) -> Screen:
    """Return the screen for the teacher's place.

    `file` is the name and text of her file, if it has just been made.
    """
    book = panel.book
    kind, _space, rest = at.screen.partition(" ")
    if kind == "list":
        return _list_screen(book, at.names)
    if kind == "class":
        return _class_screen(book)
    if kind == "move":
        return _move_screen(panel.gradebook, book, at.moving)
    if kind == "person" and (pupil := book.pupil(rest)):
        return _pupil_screen(panel, pupil)
    if kind == "confirm":
        return _confirm_screen(panel, rest)
    return _marks_screen(panel, at, file)


def _back_button() -> Control:
    return Control("panel", _("Back"))


def _new_class_form() -> Block:
    add = Control("add-class", _("Add the class"), effect="send-field")
    return blocks.fields(blocks.field("class", _("A new class, such as 4A")), button=add)


def _class_name_form(book: ClassBook) -> Block:
    label = _("The class's name") if book.name else _("Give this class a name")
    return blocks.fields(
        blocks.field("class-name", label, book.name),
        button=Control("name-class", _("Save"), effect="send-field"),
    )


def _marks_screen(panel: HomeworkPanel, at: HomeworkPlace, file: tuple[str, str] | None) -> Screen:
    gradebook, book = panel.gradebook, panel.book
    file_block = _file_block(gradebook, at, file)
    if not gradebook.classes:
        return Screen(
            _("Homework"),
            beside=intake_blocks(panel),
            below=[assign_block(panel), _new_class_form(), file_block],
        )
    tabs = [
        Control(f"open-class {each.id}", each.title, pressed=each is book, class_name=each.title)
        for each in by_name(gradebook.classes)
    ]
    screen = Screen(
        book.title, above=[blocks.buttons(*tabs), *([] if book.name else [_class_name_form(book)])]
    )
    screen.beside = intake_blocks(panel)
    count = len(book.pupils)
    tools = blocks.buttons(
        Control("panel list", _("Paste a list of names"), primary=not count),
        Control("panel class", ngettext("The class: {count} pupil", "The class: {count} pupils", count)),
    )
    screen.below = (
        [*marks_blocks(panel), tools] if book.lines or book.set_on else [tools, *marks_blocks(panel)]
    )
    # Once a class has marks, they come before the form for a new class.
    (screen.below if book.lines else screen.above).append(_new_class_form())
    # Marks that are in no file are mentioned beside the paste that brought them. Otherwise the file can wait.
    (screen.beside if file_block["isUnsaved"] or file else screen.below).append(file_block)
    return screen


def _file_block(gradebook: Gradebook, at: HomeworkPlace, file: tuple[str, str] | None) -> TeacherFileBlock:
    """Return the block that saves and opens the teacher's file, and says whether her marks are all in it."""
    has_names = any(book.lines or book.pupils for book in gradebook.classes)
    is_unsaved = has_names and at.saved != marks_digest(gradebook)
    if is_unsaved:
        state = _("Some of your marks are in no file yet.")
    elif has_names:
        state = _("All your marks are in your file.")
    else:
        state = _("One file keeps all your lessons, classes and marks, and takes them to a new phone.")
    return TeacherFileBlock(
        kind="teacher-file",
        saves="save-all",
        opens="open-all",
        learns="editions",
        newestEdition=max((each.handed_out for each in gradebook.editions.values()), default=0),
        isUnsaved=is_unsaved,
        file=file,
        words={
            "state": state,
            "save": _("Save everything as a file"),
            "open": _("Open a saved file"),
            "again": _("If nothing was saved, press here."),
            "tooLarge": _("That file is too large to be a teacher's file. The most is 10 MB."),
            "local": _(
                "This copy of Cangkul keeps no marks when it is closed. Save the file, and open it next time."
            ),
            "leftBehind": _(
                "An earlier Cangkul left names and marks in this browser. To erase them there, save the file and then open it."
            ),
        },
    )


def _list_screen(book: ClassBook, names: NameList) -> Screen:
    screen = Screen(
        book.title, _("Paste a list of names"), above=[blocks.buttons(Control("panel", _("Cancel")))]
    )
    screen.beside = [blocks.fields(list_field(names.text))]
    screen.below = choosing_blocks(names, book)
    return screen


def _class_screen(book: ClassBook) -> Screen:
    screen = Screen(book.title, above=[blocks.buttons(_back_button())], beside=[_class_name_form(book)])
    if book.pupils:
        screen.beside += [
            blocks.text("why", _("Press a name to see that pupil's term.")),
            blocks.buttons(*(Control(f"person {pupil.id}", pupil.name) for pupil in by_name(book.pupils))),
        ]
    screen.below = [
        blocks.buttons(
            Control("panel list", _("Paste a list of names")),
            Control("panel move", _("Move pupils to another class"), bool(book.pupils)),
        ),
        blocks.buttons(
            Control(f"confirm delete-class {book.id}", _("Delete this class")),
            Control("confirm delete-all", _("Delete everything")),
        ),
    ]
    return screen


def _move_screen(gradebook: Gradebook, book: ClassBook, moving: list[str]) -> Screen:
    screen = Screen(
        book.title, _("Move pupils to another class"), above=[blocks.buttons(Control("panel", _("Cancel")))]
    )
    screen.say("why", _("Tap the pupils, and then their class. Their marks go with them."))
    screen.beside = [
        blocks.buttons(
            *(
                Control(f"choose {each.id}", each.name, pressed=each.id in moving)
                for each in by_name(book.pupils)
            )
        )
    ]
    targets = [
        Control(f"move {each.id}", _("Move them to {name}", name=each.title), bool(moving), primary=True)
        for each in by_name(gradebook.classes)
        if each is not book
    ]
    screen.below = [blocks.buttons(*targets), _new_class_form()]
    return screen


def _pupil_screen(panel: HomeworkPanel, pupil: BookPupil) -> Screen:
    screen = Screen(
        pupil.name,
        panel.book.title,
        above=[blocks.buttons(_back_button())],
        beside=pupil_blocks(panel, pupil),
    )
    rename = Control(f"rename {pupil.id}", _("Rename"), effect="send-field")
    unmerge_controls = [
        Control(
            f"unmerge {pupil.id} {other.id}",
            _("Undo: {other} is not {name}", other=other.name, name=pupil.name),
        )
        for other in pupil.merged
    ]
    screen.beside += [blocks.buttons(*unmerge_controls)]
    screen.below = [blocks.fields(blocks.field("pupil-name", _("Name"), pupil.name), button=rename)]
    if others := [each for each in by_name(panel.book.pupils) if each is not pupil]:
        merge_buttons = blocks.buttons(
            *(Control(f"merge {pupil.id} {each.id}", each.name) for each in others)
        )
        screen.below.append(blocks.folded(_("This is the same pupil as…"), merge_buttons))
    screen.below.append(
        blocks.buttons(
            Control(f"choose {pupil.id}", _("Move to another class")),
            Control(f"confirm delete-pupil {pupil.id}", _("Delete {name}", name=pupil.name)),
        )
    )
    return screen


def _confirm_screen(panel: HomeworkPanel, action: str) -> Screen:
    book = panel.book
    verb, _space, target = action.partition(" ")
    if verb == "delete-pupil" and (pupil := book.pupil(target)):
        question = _("Delete {name}, with all that was handed in under that name?", name=pupil.name)
    elif verb == "delete-marks":
        question = delete_marks_question(panel, target)
    elif verb == "delete-class":
        question = ngettext(
            "Delete the class “{name}”, with {count} pupil?",
            "Delete the class “{name}”, with {count} pupils?",
            len(book.pupils),
            name=book.title,
        )
    else:
        action, question = "delete-all", _("Delete every name and every mark on this page?")
    screen = Screen(book.title)
    screen.controls = [
        Control("panel", _("Cancel"), primary=True),
        Control(action, _("Delete"), confirms=True),
    ]
    screen.say("main", question)
    screen.say("bad", _("Only the chat, or a file that you have saved, can bring the marks back."))
    return screen
