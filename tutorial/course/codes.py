"""Writes and reads deal codes, which are short enough for a blackboard. docs/formats.md has the format."""

import re

from cangkul import Game, GameError, Record, Rules
from cangkul.notation import fold
from cangkul.rules import OPTIONS
from cangkul.start import Start, is_dealt

VERSION = "1"

_GAME_OF_LETTER = {"C": "cangkul", "B": "burro", "F": "burro-40", "D": "burro-deitado", "E": "burro-em-pe"}
_OPTION_OF_LETTERS = {
    letters: (option.name, value)
    for option in OPTIONS.values()
    for value, letters in option.letters.items()
    if letters
}
_CHECK_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # There are 23, a prime, and none looks like a digit.
_SEED = "0|[1-9][0-9]{0,8}"
_OPTION = "|".join(
    [*_OPTION_OF_LETTERS, "[A-Z]"]
)  # Any other letter is read too, as it may be a later version's.
_HEAD = rf"(?P<version>[0-9])(?P<game>[A-Z])(?P<players>[0-9])(?P<options>(?:{_OPTION}){{0,{len(OPTIONS)}}})"
_CODE = re.compile(rf"{_HEAD}(?P<seed>{_SEED})(?P<check>[A-Z])")
_CODE_AMONG_WORDS = re.compile(rf"(?<![\w-]){_HEAD}[ ‐-―−-]*[0-9]+[A-Z](?![\w-])")


def _check_letter(body: str) -> str:
    """Return the letter that ends a code, by which a mistake in its `body` is noticed.

    Each character is weighted by its position, so that a swap shows as well as a wrong character. Base 36
    reads A as 10.
    """
    total = sum(weight * int(character, 36) for weight, character in enumerate(body, 1))
    return _CHECK_LETTERS[total % len(_CHECK_LETTERS)]


def deal_code(rules: Rules, players: int, seed: int) -> str:
    """Return the code for the deal that a seed gives to this many players."""
    game = next(letter for letter, name in _GAME_OF_LETTER.items() if name == rules.game)
    options = "".join(OPTIONS[name].letters[value] for name, value in rules.options.items())
    head = f"{VERSION}{game}{players}{options}"
    return f"{head}-{seed}{_check_letter(f'{head}{seed}')}"


def can_hold_seed(seed: str) -> bool:
    """Return whether a deal code can hold this seed."""
    return re.fullmatch(_SEED, seed) is not None


def code_of(start: Start, seed: str) -> str | None:
    """Return the code for a position, or None unless it is this seed's deal and a code can hold it."""
    if can_hold_seed(seed) and is_dealt(start, seed) and start.lead == start.players[0]:
        return deal_code(start.rules, len(start.players), int(seed))
    return None


def codes_among(text: str) -> list[str]:
    """Return everything in a text that looks like a deal code, without checking it."""
    return [match[0] for match in _CODE_AMONG_WORDS.finditer(text.upper())]


def read_deal_code(text: str) -> Record:
    """Return a record of the deal that a code stands for, or raise `GameError`."""
    bad_code = GameError("That is not a deal code, or it has a slip in it. Check each letter and digit.")
    code = re.sub(r"[\s_.‐-―−-]", "", fold(text)).upper()
    match = _CODE.fullmatch(code)
    if not match or match["check"] != _check_letter(code[:-1]):
        raise bad_code
    check_version(match["version"], VERSION)
    option_codes = re.findall(_OPTION, match["options"])
    if match["game"] not in _GAME_OF_LETTER or not set(option_codes) <= set(_OPTION_OF_LETTERS):
        raise bad_code
    options = dict(_OPTION_OF_LETTERS[letters] for letters in option_codes)
    rules = Rules.of(_GAME_OF_LETTER[match["game"]], **options)
    return Record.from_game(Game.deal(rules, int(match["players"]), match["seed"]))


def check_version(version: str, known: str) -> None:
    """Raise `GameError` unless a link or a code is in the `known` version of its format."""
    if version != known:
        raise GameError(
            "This link or code is in version {version} of its format. Check it, or use a newer release of Cangkul.",
            version=version,
        )
