"""Puts the games and the house rules into words: their names, and the lines of the rule card."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from cangkul import Rules
from cangkul.rules import OPTIONS, Value

from .language import N_, _
from .names import card_count

GAME_NAMES = {
    "cangkul": N_("Cangkul"),
    "burro": N_("Burro, 48 cards"),
    "burro-40": N_("Burro, 40 cards"),
    "burro-deitado": N_("Burro Deitado"),
    "burro-em-pe": N_("Burro em Pé"),
}

RuleCardPart: TypeAlias = Literal["deal", "pass", "trick", "end"]


class Wording(NamedTuple):
    """A wording holds what is said of one of the engine's `OPTIONS`.

    A line that ends in * is a house ruling: our own decision, where the recorded rules say nothing.
    """

    label: str  # The label of the option's menu.
    names: Mapping[Value, str]  # The name of each value.
    stage: RuleCardPart  # The part of the rule card where its lines go.
    lines: Mapping[Value, Sequence[str]]  # The lines that each value adds to the rule card.


_JOKER_WINS = N_("The joker beats every card. If it is led, the second card sets the suit.")
WORDINGS = {
    "play_on": Wording(
        N_("The end"),
        {False: N_("First out wins"), True: N_("Play on for a loser")},
        "end",
        {
            False: [N_("The first player to run out of cards wins at once.")],
            True: [
                N_(
                    "A player with no cards drops out, and the last one holding cards loses. If the highest card's player is out, the next player leads.*"
                )
            ],
        },
    ),
    "pickup": Wording(
        N_("Pickup"),
        {"in-turn": N_("Pickup in turn"), "casual": N_("Casual pickup"), "at-once": N_("Pickup at once")},
        "pass",
        {
            "none": [N_("Without the suit and with no stock, pass. That costs nothing.")],
            "in-turn": [
                N_(
                    "Without the suit and with no stock, pass, and pick up the trick at its end. If several pass, they take one card each in turn until none is left, from the first who passed. Each chooses which.*"
                )
            ],
            "casual": [
                N_(
                    "Without the suit and with no stock, pass, and pick up the trick at its end. If several pass, deal it round them in the order played.*"
                )
            ],
            "at-once": [
                N_(
                    "Without the suit and with no stock, pass, and pick up the trick at once. Nobody else plays to it."
                )
            ],
        },
    ),
    "joker": Wording(
        N_("Joker"),
        {
            "none": N_("No joker"),
            "anytime": N_("Joker at any time"),
            "void": N_("Joker only without the suit"),
            "forced": N_("Joker forced without the suit"),
        },
        "trick",
        {
            "anytime": [_JOKER_WINS, N_("The joker may be played at any turn, in place of following suit.*")],
            "void": [
                _JOKER_WINS,
                N_(
                    "In following, only a player without the suit may play the joker. That player may also keep it.*"
                ),
            ],
            "forced": [
                _JOKER_WINS,
                N_("In following, only a player without the suit may play the joker, and that player must."),
            ],
        },
    ),
    "hand_size": Wording(  # This adds no line, since the line about the deal gives the number.
        N_("Cards dealt"), dict.fromkeys(OPTIONS["hand_size"].letters, N_("{count} cards each")), "deal", {}
    ),
    "opening": Wording(
        N_("The first trick"),
        {"lead": N_("A player leads"), "turned": N_("Turned opening card")},
        "deal",
        {
            "turned": [
                N_(
                    "Turn up the top card of the stock. Everyone follows it, from the dealer's left. It never counts as highest, and goes with the trick. If all pass, the first player leads. A turned joker goes under the stock.*"
                )
            ]
        },
    ),
    "ending": Wording(
        N_("With the stock empty"),
        {"first-out": N_("The game goes on"), "fewest-cards": N_("Fewest cards win")},
        "end",
        {
            "fewest-cards": [
                N_(
                    "If the stock is empty after a trick, stop: the fewest cards win. Of equals, the one who would lead next wins, or else the first after that seat.*"
                )
            ]
        },
    ),
}


def option_name(name: str, value: Value) -> str:
    """Return what one value of a house rule is called, such as "Casual pickup"."""
    return _(WORDINGS[name].names[value], count=value)


def rules_name(rules: Rules) -> str:
    """Return the name of the game, followed by the names of any house rules."""
    options = [option_name(name, value) for name, value in rules.options.items()]
    return " · ".join([_(GAME_NAMES[rules.game]), *options])


def name_without_hand_size(rules: Rules) -> str:
    """Return the name of the rules, for a question on how many cards are dealt, without that answer."""
    if "hand_size" not in rules.options:
        return rules_name(rules)
    others = [option_name(name, value) for name, value in rules.options.items() if name != "hand_size"]
    return " · ".join([_("{game} with house rules", game=_(GAME_NAMES[rules.game])), *others])


def unusual_rules(rules: Rules) -> str:
    """Return the name of the game or of its house rules, or "" for plain Cangkul."""
    if rules.game != "cangkul":
        return rules_name(rules)
    return " · ".join(option_name(name, value) for name, value in rules.options.items())


def how_to_play(rules: Rules) -> Iterator[str]:
    """Yield the lines of the rule card, in order."""

    def option_lines(stage: RuleCardPart) -> Iterator[str]:
        for name in OPTIONS:
            if WORDINGS[name].stage == stage:
                yield from map(_, WORDINGS[name].lines.get(getattr(rules, name), ()))

    yield _how_to_deal(rules)
    yield from option_lines("deal")
    yield _("In turn, each player must play a card of the suit that was led. It need not be higher.")
    if rules.free_draw:
        yield _(
            "Without the suit, draw from the stock until it comes. You may also draw by choice, but not when leading.*"
        )
    else:
        yield _("Without the suit, draw from the stock until it comes, and play that card. Keep the others.")
    if rules.standing_stock:
        yield _(
            "The stock stands in two halves, like a Λ. If you topple it, take it all. Then finish your turn.*"
        )
    yield from option_lines("pass")
    yield _("The highest card leads next. A trick that nobody picks up is set aside.")
    yield from option_lines("trick")
    yield from option_lines("end")


def _how_to_deal(rules: Rules) -> str:
    hand = card_count(rules.hand_size)
    if rules.opening == "turned":
        return _("Deal {cards} each, clockwise. The rest are the stock.", cards=hand)
    if rules.clockwise:
        return _(
            "Deal {cards} each, clockwise. The rest are the stock. The player on the dealer's left leads any card.",
            cards=hand,
        )
    return _(
        "The player on the dealer's left cuts. Deal {cards} each, anticlockwise. The rest are the stock. The player on the dealer's right leads any card.",
        cards=hand,
    )


def how_a_match_goes(rules: Rules) -> str:
    """Return the line of the rule card that says how a match is scored."""
    if rules.play_on:
        return _(
            "The loser of a game gets a penalty point, and the deal moves on one seat. The first to reach {points} loses the match.*",
            points=rules.match_target,
        )
    return _(
        "The winner of a game gets a point, and the deal moves on one seat. The first to reach {points} wins the match.*",
        points=rules.match_target,
    )
