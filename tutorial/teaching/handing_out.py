"""Draws the four ways to hand a lesson out: a link, a small file, a worksheet and a SCORM package."""

from base64 import b64encode

from tutorial.actions.activity import require
from tutorial.course.in_use import YOUR_LESSON, course
from tutorial.course.sharing import homework_page, pack_lesson, site_of
from tutorial.export.scorm import scorm_package
from tutorial.export.small_file import reason_for_no_file, small_file
from tutorial.lessons.file import ENDING, as_text
from tutorial.lessons.lesson import Lesson
from tutorial.paper.parts import document
from tutorial.paper.worksheet import AS_WRITTEN, lesson_sheet, questions_in
from tutorial.results.figures import file_name
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, PaperBlock
from tutorial.screen.qr import MOST_QR_CHARACTERS, link_field, qr_code_if_useful, works_elsewhere
from tutorial.screen.screen import Control, Screen
from tutorial.words.language import _, translated

from .draft import Draft, DraftStep, HandedStep, as_handed

HOMEWORK_NOTEBOOK = "29-homework"
MOST_CHAT_CHARACTERS = 4000  # Telegram splits a longer message.


def lesson_file_control(lesson: Lesson) -> Control:
    """Return the button that downloads a lesson as a lesson file."""
    return Control(
        "download-lesson",
        _("Save as a file"),
        effect="download",
        file=(file_name(lesson.title, ENDING), as_text(lesson)),
    )


def make_download(lesson: Lesson, kind: str) -> Control:
    """Make a lesson's small file ("file") or SCORM package ("scorm"), and return the button that downloads it.

    Making either is slow, and may raise `InputError`.
    """
    require(kind in ("file", "scorm"))
    title = translated(lesson.title)
    if kind == "file":
        file = file_name(title, ".html"), small_file(lesson)
    else:
        file = file_name(title, ".zip"), b64encode(scorm_package(lesson)).decode()
    return Control(
        f"download-{kind}", _("Save {file}", file=file[0]), primary=True, effect="download", file=file
    )


def _link_and_warning(lesson: Lesson, address: str) -> tuple[str, str]:
    """Return a link to the lesson, and the reason why the file is better. Either is "" if there is none.

    `address` is the URL of the page `YOUR_LESSON`. A lesson of the course is linked to at its own page. Any
    other is packed into the link.
    """
    course_notebook = next((page.notebook for page in course().pages if lesson in page.lessons), "")
    can_open = course_notebook or any(page.notebook == YOUR_LESSON for page in course().pages)
    if not (site_of(address) and can_open):
        return "", _(
            "A link needs a published site, which pupils can reach from home. Send the file instead."
        )
    page = (
        homework_page(course_notebook) if course_notebook else homework_page(YOUR_LESSON, pack_lesson(lesson))
    )
    link = site_of(address) + page
    if len(link) > MOST_CHAT_CHARACTERS:
        return "", _("This lesson is too long for a link in a chat. Send the file instead.")
    if len(link) > MOST_QR_CHARACTERS:
        return link, _(
            "This lesson is too long for a QR code, and some chats may cut its link. Send the file with it."
        )
    if not works_elsewhere(link):
        return link, _("This address works only on this computer. For other devices, send the file.")
    return link, ""


def _file_notes(link: str, warning: str) -> list[Block]:
    """Return what the teacher should know about the small file, given what `_link_and_warning` has returned."""
    on_iphones = (
        _("An iPhone cannot open the file, so send the link with it.")
        if link and works_elsewhere(link)
        else _("An iPhone cannot open the file.")
    )
    first = (
        blocks.text("why", _("It opens at once, and needs no network."))
        if link
        else blocks.text("note", warning)
    )
    return [first, blocks.text("why", on_iphones)]


def handout_screen(lesson: Lesson, address: str, ready: Control | None) -> Screen:
    """Return the screen that offers each way to hand a lesson out.

    `address` is the URL of the page `YOUR_LESSON`. `ready` is the button that downloads a file that has just
    been made, if one has.
    """

    no_file = reason_for_no_file(lesson)

    def make_or_save(kind: str, label: str) -> list[Block]:
        if no_file:
            return [blocks.text("note", no_file)]
        if ready and ready.action == f"download-{kind}":
            return [blocks.text("good", _("It is ready. Now save it.")), blocks.buttons(ready)]
        return [blocks.buttons(Control(f"make {kind}", label))]

    link, warning = _link_and_warning(lesson, address)
    link_blocks: list[Block] = [
        blocks.text("main", _("A link")),
        *([blocks.text("note", warning)] if warning and not (no_file and works_elsewhere(link)) else []),
        link_field(_("Link"), link),
        *qr_code_if_useful(link),
    ]
    file_blocks: list[Block] = [
        blocks.text("main", _("One small file, to send in a chat")),
        *([] if no_file else _file_notes(link, warning)),
        *make_or_save("file", _("Make the file")),
    ]
    screen = Screen(translated(lesson.title), _("Hand it out"))
    if warning and not (link and no_file):
        screen.beside = [*file_blocks, *(link_blocks if link else [])]
    else:
        screen.beside = [*link_blocks, *file_blocks]
    if to_homework := homework_link(_("See who missed what")):
        screen.beside += [
            blocks.text("main", _("When they hand it in")),
            blocks.text("why", _("At the end each pupil presses “Hand in”, and sends you a short line.")),
            *to_homework,
        ]
    screen.beside += [blocks.text("main", _("For Moodle")), *make_or_save("scorm", _("Make a SCORM package"))]
    if questions_in(lesson):
        screen.beside += [
            blocks.text("main", _("On paper")),
            blocks.buttons(Control("print", _("Print the worksheet"), effect="print")),
        ]
        screen.below = [
            PaperBlock(
                kind="paper",
                label=_("Worksheet"),
                html=document(_("Worksheet"), lesson_sheet(lesson, AS_WRITTEN)),
            )
        ]
    return screen


def homework_link(label: str) -> list[Block]:
    """Return a link to the homework page, if the course has one."""
    link = blocks.buttons(Control("homework", label, effect="link", lesson=HOMEWORK_NOTEBOOK))
    return [link] if any(page.notebook == HOMEWORK_NOTEBOOK for page in course().pages) else []


def reworded_screen(draft: Draft, step: DraftStep) -> Screen:
    """Return the screen that asks whether a reworded step is still the question that the pupils had."""

    def in_words(handed: HandedStep) -> str:
        parts = [handed.text, *(f"✓ {answer}" for answer in handed.right), *handed.wrong]
        return " · ".join(filter(None, parts)) or "–"

    screen = Screen(draft.name, _("Step {number}", number=draft.steps.index(step) + 1))
    screen.say("main", _("You have changed this step's words. Is it the same question?"))
    screen.say("past", _("Before: {words}", words=in_words(draft.edition[step.id])))
    screen.say("lead", _("Now: {words}", words=in_words(as_handed(step))))
    screen.choices = [
        Control(f"reworded {step.id} same", _("The same question: keep its marks")),
        Control(f"reworded {step.id} new", _("A new question: ask everyone again")),
    ]
    return screen
