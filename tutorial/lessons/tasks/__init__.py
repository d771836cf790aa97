"""Lists the tasks, which are the kinds of drill. A new task needs a file here, and a line in this list."""

from tutorial.lessons.task import Task

from . import deal, decide, ending, highest, lacks, marking, spot, trick
from .playing import tasks as playing

_ALL: list[Task] = [
    playing.TakeATurn(),
    playing.WinTheTrick(),
    playing.GoOut(),
    playing.SolveAProblem(),
    marking.MarkLegal(),
    decide.Decide(),
    marking.MarkSuit(),
    highest.Highest(),
    trick.Winner(),
    trick.Leader(),
    trick.WhoPicksUp(),
    trick.CardsPickedUp(),
    spot.Spot(),
    lacks.Lacks(),
    ending.Ending(),
    deal.CardsDealt(),
    deal.CardsInStock(),
    deal.FirstLead(),
    deal.MatchLoser(),
]
TASKS = {task.name: task for task in _ALL}
