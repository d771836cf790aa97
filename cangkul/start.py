"""Makes the position from which a hand is played, either from given cards or by dealing from a seed."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from numbers import Integral, Real
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from .cards import Card, by_suit, parse_cards
from .counts import whole
from .errors import GameError
from .notation import check_name
from .rules import Rules

GivenCards: TypeAlias = str | Iterable[Card | str]
T = TypeVar("T")

SEAT_NAMES = "ABCDEFGH"


class Start(NamedTuple):
    """A `Start` is the position before a game's first move, which is always the start of a trick.

    The `players` and their `hands` are in the order of play, and the `stock` has its top card first.
    `lead` is the name of the player who moves first.
    """

    rules: Rules
    players: tuple[str, ...]
    hands: tuple[tuple[Card, ...], ...]
    stock: tuple[Card, ...]
    lead: str


def arrange(
    rules: Rules,
    hands: Mapping[str, GivenCards] | Sequence[GivenCards],
    stock: GivenCards,
    lead: str | None,
) -> Start:
    """Check a position that someone has written down, and return it as a `Start`.

    Hands with no names go to A, B, C and so on.
    """
    if isinstance(hands, str) or not isinstance(hands, Iterable):
        raise TypeError(f"give a hand for each player, as in {{'A': '3H 9S', 'B': 'KS 4C'}}, not {hands!r}")
    if isinstance(stock, Rules):
        raise TypeError(
            "the stock comes after the hands. Give the rules by name, as in Game(hands, game=rules)"
        )
    if not isinstance(hands, Mapping):
        hands = dict(zip(seat_players(rules, len(hands)), hands, strict=True))
    players = seat_players(rules, list(hands))
    seen: set[Card] = set()
    held = tuple(by_suit(claim(hands[name], rules, seen, name)) for name in players)
    return Start(rules, players, held, claim(stock, rules, seen), _leader(players, lead))


def deal(
    rules: Rules,
    who: int | Sequence[str],
    seed: int | str | None,
    lead: str | None,
    fixed: Mapping[str, GivenCards] | None = None,
) -> Start:
    """Shuffle, and deal one card at a time, beginning with the player who leads.

    A player who has `fixed` cards gets those, and as many more as make a whole hand.
    """
    if isinstance(seed, bool) or not isinstance(seed, int | str | Integral | None):
        raise TypeError(f"a seed is a whole number or text, not {seed!r}")
    players = seat_players(rules, who)
    rules.check_deal(len(players))
    lead = _leader(players, lead)
    cards = shuffled(rules.pack.cards.values(), Random(None if seed is None else str(seed)))
    count, first = len(players), players.index(lead)
    if fixed:
        cards = _with_fixed_cards(cards, fixed, players[first:] + players[:first], rules)
    dealt = count * rules.hand_size
    hands = tuple([by_suit(cards[(seat - first) % count : dealt : count]) for seat in range(count)])
    return Start(rules, players, hands, tuple(cards[dealt:]), lead)


def _with_fixed_cards(
    cards: list[Card], fixed: Mapping[str, GivenCards], dealt_to: tuple[str, ...], rules: Rules
) -> list[Card]:
    """Return a shuffled pack with each fixed card moved to where its player will be dealt it."""
    if not isinstance(fixed, Mapping):
        raise TypeError(f"give the fixed cards by player, as in {{'A': 'QS AS'}}, not {fixed!r}")
    seen: set[Card] = set()
    by_index: dict[int, Card] = {}
    for name, given in fixed.items():
        if name not in dealt_to:
            raise no_such_player(name, dealt_to)
        hand = claim(given, rules, seen)
        if len(hand) > rules.hand_size:
            raise GameError(
                "{name} is given {count} cards, but a hand is dealt only {size}.",
                name=name,
                count=len(hand),
                size=rules.hand_size,
            )
        by_index |= {dealt_to.index(name) + turn * len(dealt_to): card for turn, card in enumerate(hand)}
    others = (card for card in cards if card not in seen)
    return [by_index.get(index) or next(others) for index in range(len(cards))]


def is_dealt(start: Start, seed: str) -> bool:
    """Return whether a position is exactly as this seed deals it."""
    rules, players = start.rules, start.players
    return len(players) <= rules.max_players_dealt and start == deal(rules, players, seed, start.lead)


def shuffled(cards: Iterable[T], rng: Random) -> list[T]:
    """Return the cards in a random order, which is the same in every version of Python.

    They are sorted by a random number each, because Python keeps `random()` stable but not `shuffle()`.
    """
    return sorted(cards, key=lambda _card: rng.random())


def seat_players(rules: Rules, who: int | Sequence[str]) -> tuple[str, ...]:
    """Check and return the players' names. A number of players is named A, B, C and so on."""
    if isinstance(who, int | Real):
        count = whole(who, "players")
        rules.check_players(count)
        return tuple(SEAT_NAMES[:count])
    if isinstance(who, str) or not isinstance(who, Iterable) or not all(isinstance(n, str) for n in who):
        raise TypeError(f"players is a number or a list of names, not {who!r}")
    rules.check_players(len(who))
    for index, name in enumerate(who):
        check_name(name, who[:index])
    return tuple(who)


def claim(cards: GivenCards, rules: Rules, seen: set[Card], owner: str | None = None) -> tuple[Card, ...]:
    """Read the cards of `owner`'s hand, or of the stock, and add them to those `seen` so far.

    Raise `GameError` if a card has been seen already, or if a hand is empty.
    """
    parsed = parse_cards(cards if isinstance(cards, str) else " ".join(map(str, cards)), rules.pack)
    if owner and not parsed:
        raise GameError("{name} has no cards. A hand needs at least one.", name=owner)
    for card in parsed:
        if card in seen:
            raise GameError("The card {card} appears twice. The pack has only one.", card=card)
        seen.add(card)
    return tuple(parsed)


def no_such_player(name: str, players: Iterable[str]) -> GameError:
    """Return the error to raise for a name that is not one of the `players`."""
    return GameError(
        "There is no player called “{name}”. The players are: {players}.",
        name=name,
        players=", ".join(players),
    )


def _leader(players: tuple[str, ...], lead: str | None) -> str:
    if lead is not None and lead not in players:
        raise no_such_player(lead, players)
    return lead or players[0]
