"""This package is the Cangkul course. Its functions make tables, steps and figures for a notebook cell to show.

Each function is imported only when it is asked for, since the activities also run in Pyodide, which has no
anywidget.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .course.script import book
    from .hosts.figures import figure
    from .hosts.notebook import (
        annotated_hand,
        annotated_hands,
        course_map,
        editor,
        family,
        free_play,
        homework,
        lesson_builder,
        open_hand,
        open_lesson,
        practice,
        printouts,
        rule_card,
        solve_problems,
        todays_deal,
        walkthrough,
    )
    from .hosts.writing import drill, lesson, question, show
    from .lessons.tasks.playing.collection import problems
    from .words.language import set_language

__all__ = [
    "annotated_hand",
    "annotated_hands",
    "book",
    "course_map",
    "drill",
    "editor",
    "family",
    "figure",
    "free_play",
    "homework",
    "lesson",
    "lesson_builder",
    "open_hand",
    "open_lesson",
    "practice",
    "printouts",
    "problems",
    "question",
    "rule_card",
    "set_language",
    "show",
    "solve_problems",
    "todays_deal",
    "walkthrough",
]
# The module that defines each name. A name that is not listed here is in `hosts.notebook`.
_MODULE_BY_NAME = dict.fromkeys(("drill", "lesson", "question", "show"), ".hosts.writing") | {
    "book": ".course.script",
    "figure": ".hosts.figures",
    "problems": ".lessons.tasks.playing.collection",
    "set_language": ".words.language",
}


def __getattr__(name: str) -> object:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_MODULE_BY_NAME.get(name, ".hosts.notebook"), __name__), name)


def __dir__() -> list[str]:
    return __all__
