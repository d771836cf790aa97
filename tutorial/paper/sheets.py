"""The rule card, the worked example, the score sheet and the lesson plan. Each is a list of pages."""

from math import ceil

from cangkul import Rules
from cangkul.cards import PORTUGUESE
from cangkul.picture import picture
from tutorial.course.in_use import our_course
from tutorial.course.script import load_script
from tutorial.screen.still import without_art
from tutorial.words.language import _, join, ngettext, number
from tutorial.words.names import card_count
from tutorial.words.narration import tell
from tutorial.words.rules import how_a_match_goes, how_to_play, rules_name

from .parts import Html, cards, listing, table, tag

# What fits a sheet of A4 or of US letter.
SCORE_ROWS = 15
FRAMES_A_PAGE = 8


def rule_card(rules: Rules) -> list[Html]:
    suit = list(rules.pack.cards.values())[: len(rules.pack.ranks)]
    return [
        tag(
            "section.card",
            tag("h1", rules_name(rules)),
            tag(
                "p",
                _(
                    "For 2 to {most} players, with {cards}.",
                    most=rules.deals_to,
                    cards=card_count(len(rules.pack.cards)),
                ),
            ),
            tag("h2", _("From low to high"), "*" if rules.pack is PORTUGUESE else ""),
            cards(suit),
            tag("h2", _("How to play")),
            listing("ol", how_to_play(rules)),
            tag("h2", _("A match")),
            tag("p", how_a_match_goes(rules)),
            tag(
                "p.small",
                _(
                    "A rule marked * is a house ruling: our own decision, where the recorded rules say nothing."
                ),
            ),
        )
    ]


def example_strip() -> list[Html]:
    script = load_script("worked-example")
    frames = []
    for ply in range(len(script.record.entries) + 1):
        game = script.record.game(ply)
        told = tell(game) if ply else None
        words = f"{told.what} {told.result}" if told else _("The stock is empty, and only A holds hearts.")
        drawing = Html(without_art(picture(game, felt=False)))
        frames.append(tag("div", drawing, tag("p", tag("b", number(ply) + ". "), words)))
    pages = [
        [tag("div.columns.strip", *frames[first : first + FRAMES_A_PAGE])]
        for first in range(0, len(frames), FRAMES_A_PAGE)
    ]
    pages[0].insert(0, tag("h1", script.title))
    pages[-1].append(tag("h2", script.intro(len(script.record.entries))))
    return [tag("section", *page) for page in pages]


def score_sheet(rules: Rules) -> list[Html]:
    blank = [""] * rules.max_players
    rows = [
        [_("Name"), *blank],
        *([number(hand), *blank] for hand in range(1, SCORE_ROWS + 1)),
        [_("Total"), *blank],
    ]
    title = _("Score sheet: {game}", game=rules_name(rules))
    return [
        tag(
            "section",
            tag("h1", title),
            tag("p", how_a_match_goes(rules).removesuffix("*")),
            table("table.scores", rows),
        )
    ]


def table_sizes(learners: int) -> list[int]:
    """Tables of about four, and never more than five."""
    count = max(1, round(learners / 4), ceil(learners / 5))
    size, larger = divmod(learners, count)
    return [size + 1] * larger + [size] * (count - larger)


def lesson_plan(learners: int) -> list[Html]:
    sizes = table_sizes(learners)
    groups = [
        ngettext("{count} table of {size}", "{count} tables of {size}", sizes.count(size), size=size)
        for size in sorted(set(sizes), reverse=True)
    ]
    titles = {page.notebook.partition("-")[2]: _(page.title) for page in our_course().pages}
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
    rows, clock = [], 0
    for minutes, words in plan:
        rows.append([_("{start} to {end}", start=clock, end=clock + minutes), words])
        clock += minutes
    needs = [
        [_("Learners"), number(learners)],
        [_("Tables"), join(groups)],
        [_("Packs of 52 cards"), number(len(sizes))],
        [_("Rule cards and score sheets"), number(len(sizes))],
        [_("Worksheets"), number(learners)],
    ]
    return [
        tag(
            "section",
            tag("h1", _("Cangkul in {minutes} minutes", minutes=clock)),
            tag(
                "p",
                _(
                    "By the end, every learner can follow suit, dig, pass and pick up, and say who leads next."
                ),
            ),
            tag("h2", _("What you need")),
            table("table", needs),
            tag("h2", _("Minute by minute")),
            table("table", rows),
            tag("h2", _("Watch for")),
            listing(
                "ul",
                [
                    _("Digging on after the suit has come."),
                    _("Passing to keep a good card."),
                    _("Thinking that whoever picks up leads next."),
                ],
            ),
        )
    ]
