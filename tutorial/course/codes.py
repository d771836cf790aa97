"""Deal codes, for the blackboard. docs/formats.md has the format."""

import re

from cangkul import Game, GameError, Record, Rules
from cangkul.notation import fold
from cangkul.rules import OPTIONS
from cangkul.start import Start, is_dealt

VERSION = "1"

_GAMES = {"C": "cangkul", "B": "burro", "F": "burro-40", "D": "burro-deitado", "E": "burro-em-pe"}
_OPTIONS = {
    letters: (option.name, value)
    for option in OPTIONS.values()
    for value, letters in option.letters.items()
    if letters
}
_CHECK_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ"  # 23 of them, a prime, with none that looks like a digit.
_SEED = "0|[1-9][0-9]{0,8}"
_OPTION = "|".join([*_OPTIONS, "[A-Z]"])  # Any other letter is read too, as it may be a later version's.
_HEAD = rf"(?P<version>[0-9])(?P<game>[A-Z])(?P<players>[0-9])(?P<options>(?:{_OPTION}){{0,{len(OPTIONS)}}})"
_CODE = re.compile(rf"{_HEAD}(?P<seed>{_SEED})(?P<check>[A-Z])")
_AMONG_WORDS = re.compile(rf"(?<![\w-]){_HEAD}[ ‐-―−-]*[0-9]+[A-Z](?![\w-])")


def _check_letter(body: str) -> str:
    """Each sign is weighed by its place, so that a swap shows as well as a slip. Base 36 reads A as 10."""
    total = sum(place * int(sign, 36) for place, sign in enumerate(body, 1))
    return _CHECK_LETTERS[total % len(_CHECK_LETTERS)]


def deal_code(rules: Rules, players: int, seed: int) -> str:
    game = next(letter for letter, name in _GAMES.items() if name == rules.game)
    options = "".join(OPTIONS[name].letters[value] for name, value in rules.options.items())
    head = f"{VERSION}{game}{players}{options}"
    return f"{head}-{seed}{_check_letter(f'{head}{seed}')}"


def code_of(start: Start, seed: str) -> str | None:
    """The code for a position, if it is this seed's deal and a code can hold the seed."""
    if re.fullmatch(_SEED, seed) and is_dealt(start, seed) and start.lead == start.players[0]:
        return deal_code(start.rules, len(start.players), int(seed))
    return None


def codes_among(text: str) -> list[str]:
    return [found[0] for found in _AMONG_WORDS.finditer(text.upper())]


def read_deal_code(text: str) -> Record:
    slip = GameError("That is not a deal code, or it has a slip in it. Check each letter and digit.")
    code = re.sub(r"[\s_.‐-―−-]", "", fold(text)).upper()
    found = _CODE.fullmatch(code)
    if not found or found["check"] != _check_letter(code[:-1]):
        raise slip
    check_version(found["version"], VERSION)
    letters = re.findall(_OPTION, found["options"])
    if found["game"] not in _GAMES or not set(letters) <= set(_OPTIONS):
        raise slip
    rules = Rules.of(_GAMES[found["game"]], **dict(_OPTIONS[each] for each in letters))
    return Record.from_game(Game.deal(rules, int(found["players"]), found["seed"]))


def check_version(version: str, known: str) -> None:
    if version != known:
        raise GameError(
            "This link or code is in version {version} of its format. Check it, or use a newer release of Cangkul.",
            version=version,
        )
