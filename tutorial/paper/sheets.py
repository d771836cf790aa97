"""Makes the rule card, the worked example and the score sheet. Each is a list of pages."""

from cangkul import Rules
from cangkul.cards import PORTUGUESE
from cangkul.picture import picture
from tutorial.course.content import WORKED_EXAMPLE
from tutorial.course.script import load_script
from tutorial.screen.still import without_art
from tutorial.words.language import _, number, translated
from tutorial.words.names import card_count
from tutorial.words.narration import tell
from tutorial.words.rules import how_a_match_goes, how_to_play, rules_name

from .parts import Html, from_low_to_high, listing, table, tag

# This many fit on a sheet of A4 or of US letter.
SCORE_ROWS = 15
FRAMES_PER_PAGE = 9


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
                    most=rules.max_players_dealt,
                    cards=card_count(len(rules.pack.cards)),
                ),
            ),
            tag("h2", _("From low to high"), "*" if rules.pack is PORTUGUESE else ""),
            from_low_to_high(suit),
            tag("h2", _("How to play")),
            listing("ol", how_to_play(rules)),
            tag("h2", _("A match")),
            tag("p", how_a_match_goes(rules)),
            tag("p.small", house_ruling_note()),
        )
    ]


def house_ruling_note() -> str:
    return _("A rule marked * is a house ruling: our own decision, where the recorded rules say nothing.")


def example_strip() -> list[Html]:
    """Return the worked example as a strip of pictures, one for the start and one for each move."""
    script = load_script(WORKED_EXAMPLE)
    frames = []
    for ply in range(len(script.record.entries) + 1):
        game = script.record.game(ply)
        told = tell(game) if ply else None
        words = f"{told.what} {told.result}" if told else _("The stock is empty, and only A holds hearts.")
        drawing = Html(without_art(picture(game)))
        frames.append(tag("div", drawing, tag("p", tag("b", number(ply) + ". "), words)))
    pages = [
        [tag("div.columns.strip", *frames[first : first + FRAMES_PER_PAGE])]
        for first in range(0, len(frames), FRAMES_PER_PAGE)
    ]
    pages[0].insert(0, tag("h1", script.title))
    pages[-1].append(tag("h2", translated(script.intro(len(script.record.entries)))))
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
