"""This module makes a lesson's small file: one page that needs no Python and no network.

The page is a *shell*, which is the same for every lesson, filled with the lesson's answers.
"""

import gzip
import json
import re
from base64 import b64encode
from collections import Counter
from functools import cache
from html import escape
from pathlib import Path

from tutorial.actions.audience import IN_A_SMALL_FILE
from tutorial.actions.forms import InputError
from tutorial.activities.session import handed_out
from tutorial.course.sharing import pack_lesson
from tutorial.lessons.lesson import Lesson
from tutorial.screen.protocol import SmallFile
from tutorial.words.language import _, direction, language, translated

from . import bundle, frontend
from .ahead import UnfinishedError, work_out

MOST_BYTES = 400_000
# About this many ordinary steps fill a file. The time that a file takes to make grows with the square of its steps.
MOST_STEPS = 100
LARGE_SHARE = 0.25  # A step is blamed for a file's size only if it has this share of the lesson.
BYTES_PER_NODE = 60  # Roughly what one state that is worked out ahead adds to the file, once it is packed.
# This file exists only in a site's own Python, which has no `web/` from which to build the shell.
BUILT_SHELL = Path(__file__).with_name("shell.html")
_SLOT = re.compile(r"@@(\w+)@@")


def _filled(text: str, **slots: str) -> str:
    """Return the text with each @@name@@ replaced by the slot of that name. Other names are left as they are.

    This is done in one pass, so that what is put in is never read again.
    """
    return _SLOT.sub(lambda slot: slots.get(slot[1], slot[0]), text)


@cache
def shell() -> str:
    """Return the page with its style and script, and with the slots for a lesson still to be filled."""
    if BUILT_SHELL.exists():
        return BUILT_SHELL.read_text(encoding="utf-8")
    script = bundle.classic_script("hosts/small-host.js").replace("</", "<\\/")
    return _filled(bundle.source("templates/small.html"), style=bundle.page_style(), script=script)


def _scorm_words() -> dict[str, str]:
    return {
        "incomplete": _("You have not finished yet. Try these steps too, so that the lesson counts."),
        "unsent": _(
            "Your answers have not reached your teacher yet. Keep this page open, and check the connection."
        ),
        "uncounted": _("This is only practice. Your mark stays as it is."),
    }


def reason_for_no_file(lesson: Lesson) -> str:
    """Return why a lesson cannot fit a small file, if that is plain without making one, or else ""."""
    if len(lesson.steps) > MOST_STEPS:
        return _(
            "A file or a SCORM package may have at most {most} steps. Split the lesson.", most=MOST_STEPS
        )
    if len(shell().encode()) + len(pack_lesson(lesson)) > MOST_BYTES:
        return _too_large(Counter({step.id: len(repr(step)) for step in lesson.steps}))
    return ""


def _too_large(sizes: Counter[str]) -> str:
    """Return the words that refuse a file, given its steps' sizes in order. They name a step only if it stands out."""
    ((largest, size),) = sizes.most_common(1)
    if size < LARGE_SHARE * sizes.total():
        return _("The file would be larger than 400 kB. Split the lesson.")
    return _(
        "The file would be larger than 400 kB. Its largest step is step {number}. Make that simpler, or split the lesson.",
        number=list(sizes).index(largest) + 1,
    )


def small_file(lesson: Lesson) -> str:
    """Return the HTML of a lesson's small file, in the language in use.

    Raise `InputError` if the lesson does not fit. It names any step that is to blame.
    """
    if reason := reason_for_no_file(lesson):
        raise InputError(reason)
    ids, description = [step.id for step in lesson.steps], handed_out(lesson)
    try:
        ahead = work_out(description, IN_A_SMALL_FILE)
    except UnfinishedError as error:
        words = _(
            "Step {number} can be played in too many ways to fit a file. Take some cards out of its hands or its stock.",
            number=ids.index(error.step) + 1,
        )
        raise InputError(words) from None
    data = SmallFile(
        setup=frontend.setup(description, IN_A_SMALL_FILE),
        ahead=ahead,
        learners=frontend.learner_words(),
        scormWords=_scorm_words(),
    )
    page = _filled(
        shell(),
        lang=language(),
        dir=direction(),
        title=escape(translated(lesson.title) or _("Cangkul")),
        link=pack_lesson(lesson),
        too_old=escape(frontend.too_old()),
        no_script=escape(frontend.no_script()),
        data=b64encode(gzip.compress(json.dumps(data, separators=(",", ":")).encode(), mtime=0)).decode(),
    )
    if len(page.encode()) > MOST_BYTES:
        sizes = Counter({step.id: len(repr(step)) for step in lesson.steps})
        sizes.update(
            {step: BYTES_PER_NODE * sum(node["step"] == step for node in ahead["nodes"]) for step in ids}
        )
        raise InputError(_too_large(sizes))
    return page
