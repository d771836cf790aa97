"""Makes the lesson plans: the rules with real cards or with phones, and the two lessons in Python.

Each plan is a list of pages. Its timetable is written as pairs of minutes and what to do in them.
"""

from collections.abc import Sequence
from math import ceil

from tutorial.course.in_use import our_course
from tutorial.words.language import _, join, ngettext, number, pgettext

from .parts import Html, listing, table, tag


def table_sizes(learners: int, most: int = 5) -> list[int]:
    """Return the sizes of the tables for a class: about four players each, and never more than `most`."""
    count = max(1, round(learners / 4), ceil(learners / most))
    size, larger_count = divmod(learners, count)
    return [size + 1] * larger_count + [size] * (count - larger_count)


def with_cards(learners: int) -> list[Html]:
    """Return the plan for teaching the rules with real cards, to a class of this size."""
    sizes = table_sizes(learners)
    groups = [
        ngettext("{count} table of {size}", "{count} tables of {size}", sizes.count(size), size=size)
        for size in sorted(set(sizes), reverse=True)
    ]
    titles = _page_titles()
    plan = [
        (3, _("Seat the tables. Say what the aim is, and present “{lesson}”.", lesson=titles["cards"])),
        (
            7,
            _(
                "Present “{first}” and “{second}”. Let the class call out each answer before you reveal it.",
                first=titles["tricks"],
                second=titles["digging"],
            ),
        ),
        (
            7,
            _(
                "Present “{first}” and “{second}”. Ask who picks up, and who leads.",
                first=titles["passing"],
                second=titles["worked-example"],
            ),
        ),
        (
            6,
            _(
                "Each table plays one hand with the cards face up, and checks each move against the rule card."
            ),
        ),
        (10, _("Play a match with the cards hidden. Each table keeps a score sheet.")),
        (5, _("Everyone does the worksheet alone.")),
        (2, _("Read out the answers. Ask: was it all luck? Which suit is best to lead?")),
    ]
    needs = [
        [_("Pupils"), number(learners)],
        [pgettext("how many a class needs", "Tables"), join(groups)],
        [_("Packs of 52 cards"), number(len(sizes))],
        [_("Rule cards and score sheets"), number(len(sizes))],
        [_("Worksheets"), number(learners)],
    ]
    return _rules_timetable(table("table", needs), plan)


def with_phones() -> list[Html]:
    """Return the plan for teaching the rules in a live class, with phones."""
    titles = _page_titles()
    needs = [
        _(
            "A laptop, a projector, and a phone for each pupil or pair, all on one network. It needs no internet."
        ),
        _(
            "Before the lesson, run “{command}”, press “{control}”, and try one phone.",
            control=_("Let phones in"),
            command="python3 run.py teach",
        ),
    ]
    plan = [
        (3, _("Press “{control}”. Pupils scan its code, and type their names.", control=_("Open the board"))),
        (
            8,
            _(
                "Press “{control}”. Pupils start on “{lesson}”. Go to those who seem stuck.",
                control=_("Own pace"),
                lesson=titles["ten-minutes"],
            ),
        ),
        (
            4,
            _(
                "Press “{control}”, and ask the class. Show the tally, let neighbours talk, ask again, and reveal.",
                control=_("Put that step on the board"),
            ),
        ),
        (
            6,
            _(
                "Put “{lesson}” on the board, and step through it. Ask who picks up, and who leads.",
                lesson=titles["worked-example"],
            ),
        ),
        (
            12,
            _(
                "Press “{control}”. Pupils play each other. If a table waits for someone, give that seat to a bot.",
                control=_("Tables"),
            ),
        ),
        (
            5,
            _(
                "Press “{control}” again, with only “{lesson}” chosen.",
                control=_("Own pace"),
                lesson=titles["check"],
            ),
        ),
        (2, _("Press “{control}”. Ask: was it all luck? Then save the results.", control=_("Pause"))),
    ]
    return _rules_timetable(listing("ul", needs), plan)


def for_chance() -> list[Html]:
    """Return the plan for the Python lesson on chance."""
    plan = [
        (5, _("Show a dig, and collect everyone's guess at its mean length.")),
        (8, _("Each pair digs ten times with real cards, and types in its numbers.")),
        (10, _("Exercises 1 and 2. Compare the pairs' means, and then the computer's.")),
        (8, _("Exercises 3 and 4. Lay out a row of cards to show the runs.")),
        (10, _("Each pair tries another seed. Ask which seat is luckiest. Exercises 5 and 6.")),
        (4, _("Run the long simulation. Ask why 100 games could not tell.")),
    ]
    needs = [
        _("A computer for each pair, with the notebook “{lesson}” open.", lesson=_page_titles()["questions"]),
        _("A pack of cards for each pair."),
    ]
    return _timetable(_page_titles()["questions"], listing("ul", needs), plan)


def for_bots() -> list[Html]:
    """Return the plan for the Python lesson on writing a bot."""
    plan = [
        (5, _("Run the first bot together. Ask how it could play better.")),
        (9, _("Idea 1, and exercise 1. Ask what the margin means.")),
        (10, _("Idea 2, and exercises 2 and 3.")),
        (13, _("Exercise 5. Those who are quick do exercise 4 first.")),
        (8, _("Collect the files, read them, and run the league on the projector.")),
    ]
    needs = [
        _(
            "A computer for each pair, with the notebook “{lesson}” open.",
            lesson=_page_titles()["tournament"],
        ),
        _(
            "For the league, your own computer with “{command}”. It runs the pupils' code.",
            command="cangkul lab",
        ),
    ]
    return _timetable(_page_titles()["tournament"], listing("ul", needs), plan)


def _page_titles() -> dict[str, str]:
    """Return the translated title of each of our pages, by its notebook's name without the number."""
    return {page.notebook.partition("-")[2]: _(page.title) for page in our_course().pages}


def _timetable(
    title: str, needs: Html, plan: list[tuple[int, str]], aim: str = "", slips: Sequence[str] = ()
) -> list[Html]:
    """Return a plan's one page. `slips` are the mistakes that the teacher should watch for."""
    rows, clock = [], 0
    for minutes, words in plan:
        rows.append([_("{start} to {end}", start=clock, end=clock + minutes), words])
        clock += minutes
    parts = [tag("h1", title), tag("p", aim), tag("h2", _("What you need")), needs]
    parts += [tag("h2", _("Minute by minute")), table("table", rows)]
    if slips:
        parts += [tag("h2", _("Watch for")), listing("ul", slips)]
    return [tag("section", *parts)]


def _rules_timetable(needs: Html, plan: list[tuple[int, str]]) -> list[Html]:
    """Return the page for a lesson on the rules, with the title, aim and slips that those lessons share."""
    title = _("Cangkul in {minutes} minutes", minutes=sum(minutes for minutes, _words in plan))
    aim = _("By the end, every pupil can follow suit, dig, pass and pick up, and say who leads next.")
    slips = [
        _("Digging on after the suit has come."),
        _("Passing to keep a good card."),
        _("Thinking that whoever picks up leads next."),
    ]
    return _timetable(title, needs, plan, aim, slips)
