"""Describes the five games and Cangkul's house rules as data."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from .cards import FRENCH, FRENCH_JOKER, Pack, pack_of_game
from .errors import GameError

Value: TypeAlias = bool | int | str

WINS_TO_END_MATCH = 3
PENALTIES_TO_END_MATCH = 5


@dataclass(frozen=True)
class Option:
    """An option is one of Cangkul's house rules.

    Records, deal codes, forms and command-line flags are all made from the options.
    """

    name: str  # The keyword in Python, and the field of `Rules`.
    key: str  # The key in a record's header, and the name of the command-line flag.
    default: Value
    letters: dict[Value, str]  # Every value, with what stands for it in a deal code.

    @property
    def words(self) -> dict[str, Value]:
        """Return every value of the option, by the word that a record writes for it."""
        return {as_word(value): value for value in self.letters}

    def read(self, word: str) -> Value:
        """Return the value that a word in a record stands for, or raise `GameError`."""
        if word not in self.words:
            raise no_such_value(self.key, word, self.words)
        return self.words[word]

    def check(self, given: object) -> Value:
        """Return the option's own value that equals `given`, or raise `GameError`.

        The given value may be of another type, such as one of NumPy's.
        """
        for value in self.letters:
            if value == given:
                return value
        # Text in place of a number is quoted, or the message would refuse 5 and then offer it as a choice.
        is_text = isinstance(given, str) and not isinstance(self.default, str)
        raise no_such_value(self.name, repr(given) if is_text else given, self.letters)


# Keys and letters are stored in records and deal codes. Add to them, but never change one.
OPTIONS = {
    option.name: option
    for option in (
        Option("play_on", "play-on", False, {False: "", True: "P"}),
        Option("pickup", "pickup", "in-turn", {"in-turn": "", "casual": "S", "at-once": "T"}),
        Option("joker", "joker", "none", {"none": "", "anytime": "J", "void": "V", "forced": "W"}),
        Option(
            "hand_size", "hand-size", 7, {size: "" if size == 7 else f"H{size:02}" for size in range(2, 14)}
        ),
        Option("opening", "opening", "lead", {"lead": "", "turned": "U"}),
        Option("ending", "ending", "first-out", {"first-out": "", "fewest-cards": "L"}),
    )
}


def as_word(value: Value) -> str:
    """Return an option's value as a record writes it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return str(value)


@dataclass(frozen=True, slots=True, repr=False)
class Rules:
    """A `Rules` value holds all that differs between one game of the family and another.

    Get one from `Rules.of`.
    """

    game: str
    pack: Pack
    hand_size: int
    max_players: int = 8
    clockwise: bool = False
    pickup: str = "none"  # How those who passed pick up the trick. With "none", a pass costs nothing.
    play_on: bool = False  # Play goes on until one loser is left holding cards.
    joker: str = "none"  # When the joker may be played. With "none", the pack has no joker.
    opening: str = "lead"  # With "turned", the first trick begins with a card turned from the stock.
    ending: str = "first-out"  # With "fewest-cards", the hand also ends after a trick with no stock left.
    free_draw: bool = False  # A player who can follow suit may draw all the same.
    standing_stock: bool = False  # The stock can be toppled.

    @staticmethod
    def of(game: str | Rules = "cangkul", **options: object) -> Rules:
        """Return the rules of a game, with any of Cangkul's `OPTIONS` changed.

        `game` is a game's name, or other `Rules` to start from.
        """
        rules = game if isinstance(game, Rules) else _rules_of(game)
        if not options:
            return rules
        changes: dict[str, Any] = {}
        for name, value in options.items():
            if name not in OPTIONS:
                raise TypeError(
                    f"unknown option {name!r}; the options are {', '.join(OPTIONS)}. Whole rules go in game="
                )
            if not rules.has_options:
                raise GameError(
                    "“{key}” is a house rule of Cangkul alone. Leave it out for {game}.",
                    key=OPTIONS[name].key,
                    game=rules.game,
                )
            changes[name] = OPTIONS[name].check(value)
        rules = replace(rules, **changes)
        if rules.play_on and rules.ending == "fewest-cards":
            raise GameError(
                "A hand cannot both end when the stock is empty and be played on for a loser. Choose “ending: fewest-cards” or “play-on: yes”, but not both."
            )
        return replace(rules, pack=FRENCH if rules.joker == "none" else FRENCH_JOKER)

    @property
    def has_options(self) -> bool:
        """Return whether the game takes house rules, which only Cangkul does."""
        return self.game == "cangkul"

    @property
    def options(self) -> dict[str, Any]:
        """Return the house rules that differ from their defaults, as keywords for `Rules.of`."""
        if not self.has_options:
            return {}
        values = {name: getattr(self, name) for name in OPTIONS}
        return {name: value for name, value in values.items() if value != OPTIONS[name].default}

    @property
    def match_target(self) -> int:
        """Return how many wins end a match, or how many penalty points where play goes on."""
        return PENALTIES_TO_END_MATCH if self.play_on else WINS_TO_END_MATCH

    @property
    def max_players_dealt(self) -> int:
        """Return the greatest number of players to whom cards can be dealt."""
        cards = len(self.pack.cards)
        if self.opening == "turned":  # One card must be left to turn up, and the joker will not do.
            cards = len(FRENCH.cards) - 1
        return min(self.max_players, cards // self.hand_size)

    def check_deal(self, count: int) -> None:
        """Raise `GameError` unless cards can be dealt to `count` players."""
        self.check_players(count)
        if count > self.max_players_dealt and count * self.hand_size <= len(self.pack.cards):
            raise GameError(
                "After {size} cards each to {count} players, there might be no card to turn up. Deal fewer cards, or to at most {most} players.",
                size=self.hand_size,
                count=count,
                most=self.max_players_dealt,
            )
        if count > self.max_players_dealt:
            raise GameError(
                "The pack is too small to deal {size} cards each to {count} players. Deal fewer cards, or to at most {most} players.",
                size=self.hand_size,
                count=count,
                most=self.max_players_dealt,
            )

    def check_players(self, count: int) -> None:
        """Raise `GameError` unless the game can be played by `count` players."""
        if not 2 <= count <= self.max_players:
            raise GameError(
                "The game {game} takes 2 to {most} players, not {count}.",
                game=self.game,
                most=self.max_players,
                count=count,
            )

    def __repr__(self) -> str:
        options = "".join(f", {name}={value!r}" for name, value in self.options.items())
        return f"Rules.of({self.game!r}{options})"


def _game(name: str, **differences: Any) -> Rules:
    return Rules(name, pack_of_game(name), **differences)


GAMES = {
    rules.game: rules
    for rules in (
        _game("cangkul", hand_size=7, max_players=7, clockwise=True, pickup="in-turn"),
        _game("burro", hand_size=4, play_on=True),
        _game("burro-40", hand_size=4, play_on=True),
        _game("burro-deitado", hand_size=5, free_draw=True),
        _game("burro-em-pe", hand_size=5, free_draw=True, standing_stock=True),
    )
}


def _rules_of(game: str) -> Rules:
    pack_of_game(game)  # This refuses an unknown name.
    return GAMES[game]


def no_such_value(key: str, value: object, choices: Iterable[object]) -> GameError:
    """Return the error to raise for a value that is not one of a key's `choices`."""
    return GameError(
        "“{key}” cannot be “{value}”. Choose from: {choices}.",
        key=key,
        value=value,
        choices=", ".join(map(str, choices)),
    )
