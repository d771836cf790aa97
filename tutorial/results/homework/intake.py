"""Draws the upper part of the homework panel: the field for a chat, and the questions about its lines."""

from collections import Counter
from collections.abc import Sequence

from tutorial.results.gradebook.model import ClassBook
from tutorial.results.gradebook.pasting import count_of
from tutorial.results.gradebook.placing import shared_id_questions
from tutorial.results.hand_ins import Sender
from tutorial.results.names import by_name, likeliest
from tutorial.results.plain_data import to_json
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, PasteBlock
from tutorial.screen.screen import Control
from tutorial.words.language import _, join, ngettext

from .panel import HomeworkPanel

MOST_QUESTIONS = 3  # The teacher is asked about no more senders than this at one time.


def intake_blocks(panel: HomeworkPanel) -> list[Block]:
    """Return the blocks above the marks. An offer to move a paste to another class comes before any question."""
    return [
        paste_block(),
        *left_out_blocks(panel),
        *_last_paste_blocks(panel),
        *_questions(panel),
        *_unknown_edition_blocks(panel),
        *([_damaged_table(panel.book.damaged)] if panel.book.damaged else []),
    ]


def paste_block() -> PasteBlock:
    """Return the field into which the teacher pastes a chat."""
    return PasteBlock(
        kind="paste",
        sends="found",
        words={
            "label": _("Paste the whole chat here"),
            "read": _("Find the homework"),
            "file": _("Or open the chat's exported file"),
            "private": _("Only the lines that were handed in are kept. The rest of the chat goes nowhere."),
            "none": _("No line that was handed in is in there. Each has a code that begins with CK1."),
            "tooLong": _("That is too much to read at once. The most is 20 MB, with 10,000 lines handed in."),
            "noText": _("That zip file has no chat that can be read. Export the chat without media."),
            "mail": _(
                "That is a saved mail. Open it in your mail program, copy its text, and paste that here."
            ),
        },
    )


def left_out_blocks(panel: HomeworkPanel) -> list[Block]:
    """Return a note of the deleted lines that have just come again, with a button that brings them back."""
    if not (count := sum(count_of(each.lines) for each in panel.left_out.values())):
        return []
    words = ngettext("{count} deleted line was left out.", "{count} deleted lines were left out.", count)
    action = f"bring-back {to_json(panel.left_out)}"
    return [blocks.text("past", words), blocks.buttons(Control(action, _("Bring them back")))]


def _last_paste_blocks(panel: HomeworkPanel) -> list[Block]:
    """Return a button that undoes the last paste, and one that moves it if it seems meant for another class."""
    last = panel.book.last_paste
    if not last.lines:
        return []
    label = ngettext(
        "Undo the last paste: {count} line", "Undo the last paste: {count} lines", len(last.lines)
    )
    undo = Control("unpaste", label)
    if not (other := panel.gradebook.find(last.likelier_class)):
        return [blocks.buttons(undo)]
    return [
        blocks.text("note", _("Most of these lines are from pupils of {name}.", name=other.title)),
        blocks.buttons(
            Control(f"repaste {other.id}", _("Move them to {name}", name=other.title), primary=True), undo
        ),
    ]


def _questions(panel: HomeworkPanel) -> list[Block]:
    """Return a question for each of the first few senders that have no pupil yet.

    Where one learner's id has several names, the teacher tells those apart before she is asked for their
    pupils.
    """
    book = panel.book
    shared = shared_id_questions(panel.gradebook, book)
    in_doubt = {sender.learner for sender in shared}
    asked = by_name(shared) + by_name(sender for sender in book.waiting() if sender.learner not in in_doubt)
    if not asked:
        return []
    parts: list[Block] = [blocks.text("main", _("Who is this?"))]
    for sender in asked[:MOST_QUESTIONS]:
        parts += (
            _same_child_question(sender, shared[sender])
            if sender in shared
            else _which_pupil_question(book, sender)
        )
    if more := len(asked[MOST_QUESTIONS:]):
        parts.append(
            blocks.text("past", ngettext("{count} more is waiting.", "{count} more are waiting.", more))
        )
    return parts


def _same_child_question(sender: Sender, others: Sequence[Sender]) -> list[Block]:
    words = _(
        "“{name}” comes from the phone that has handed in as {others}. Is it the same child?",
        name=sender.name,
        others=join(other.name for other in others),
    )
    same = [
        Control(f"same-child {sender.digest} {other.digest}", _("The same child as {name}", name=other.name))
        for other in others
    ]
    return [
        blocks.text("note", words),
        blocks.buttons(*same, Control(f"same-child {sender.digest}", _("Another child"))),
    ]


def _which_pupil_question(book: ClassBook, sender: Sender) -> list[Block]:
    """Return the question of which pupil a sender is, with the likely pupils first.

    A pupil's button says whether she has handed in from another phone.
    """
    likely = likeliest(sender.name, book.pupils)
    controls = {
        pupil.id: Control(
            f"place {sender.digest} {pupil.id}",
            _("{name} (has another phone)", name=pupil.name) if pupil.senders else pupil.name,
        )
        for pupil in sorted(by_name(book.pupils), key=lambda pupil: bool(pupil.senders))
    }
    likely_controls = [controls.pop(pupil.id) for pupil in likely]
    other_buttons = blocks.buttons(
        *controls.values(), Control(f"turn-away {sender.digest}", _("Nobody in this class"))
    )
    count = len(book.lines[sender])
    return [
        blocks.text(
            "note",
            ngettext(
                "“{name}” has sent {count} line.", "“{name}” has sent {count} lines.", count, name=sender.name
            ),
        ),
        blocks.buttons(*likely_controls, Control(f"place {sender.digest}", _("A new pupil"))),
        blocks.folded(_("Someone else"), other_buttons),
    ]


def _unknown_edition_blocks(panel: HomeworkPanel) -> list[Block]:
    known, titles = panel.gradebook.editions, panel.gradebook.titles
    unknown = Counter(line.edition for line in panel.book.all_lines() if line.edition not in known)
    notes: list[Block] = [
        blocks.text(
            "note",
            ngettext(
                "{count} line is of “{title}”, with steps that are not known here. Paste its link above, or open its file.",
                "{count} lines are of “{title}”, with steps that are not known here. Paste its link above, or open its file.",
                count,
                title=titles.get(code) or "?",
            ),
        )
        for code, count in unknown.items()
    ]
    if not notes:
        return []
    return [*notes, blocks.fields(blocks.field("edition", _("Open a lesson from a file"), kind="file"))]


def _damaged_table(lines: Sequence[Sequence[str]]) -> Block:
    causes = {
        "cut": _("It is cut short."),
        "changed": _("Its name or its code has been changed."),
        "nameless": _("The name before its code is missing."),
        "newer": _("It is from a newer Cangkul than this one."),
    }
    rows = [[name or "?", title, causes.get(fault, "")] for name, title, fault in lines]
    return blocks.grid(
        _("Damaged lines"), [[_("Damaged lines"), _("Lesson"), _("Ask for it again, because")], *rows]
    )
