"""Registers the teacher's two activities. A published site sends their code to their own pages alone."""

from tutorial.activities.session import KINDS

from .builder import Builder
from .homework import Homework

TEACHERS_KINDS = {"builder": Builder, "homework": Homework}


def register() -> None:
    """Make these activities known to `activities/session.py`."""
    KINDS.update(TEACHERS_KINDS)
