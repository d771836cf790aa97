"""Draws the link with which a teacher sends one of the course's lessons or games to her class."""

from tutorial.course.in_use import START, course
from tutorial.course.sharing import homework_page, site_of
from tutorial.lessons.editions import lesson_code
from tutorial.screen import blocks
from tutorial.screen.protocol import Block
from tutorial.screen.qr import link_field, qr_code_if_useful, works_elsewhere
from tutorial.screen.screen import Control
from tutorial.words.language import _

from .panel import HomeworkPanel


def link_blocks(panel: HomeworkPanel, code: str) -> list[Block]:
    """Return the link to the lesson with this code, or the button that asks for it, if the course has that lesson.

    Only a published site knows its own address. Anywhere else, the teacher gets the end of the link.
    """
    if not (ending := _link_ending(code)):
        return []
    if panel.address == "":
        return [
            blocks.buttons(
                Control("show-link", _("Link for your pupils"), effect="send-address", lesson=START)
            )
        ]
    site = site_of(panel.address or "")
    link = site + ending
    label = (
        _("Link") if site else _("Pupils at home need a published site. Put its address in front of this.")
    )
    field = link_field(label, link)
    if not site:
        return [field if panel.address else blocks.folded(_("Link for your pupils"), field)]
    if not works_elsewhere(link):
        return [blocks.text("note", _("This address works only on this computer.")), field]
    return [field, *qr_code_if_useful(link)]


def _link_ending(code: str) -> str:
    """Return what follows a site's address in the link to the lesson or game with this code, or "" if it has none."""
    for page in course().pages:
        fragments = {lesson.id: "" for lesson in page.lessons} | {
            game.id: game.fragment for game in page.games
        }
        for lesson_id, fragment in fragments.items():
            if lesson_code(lesson_id) == code:
                return homework_page(page.notebook, fragment)
    return ""
