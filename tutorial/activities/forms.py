"""Fields that several activities have: the choice of rules, and a record's upload."""

from base64 import b64decode

from cangkul import Rules
from cangkul.notation import fold
from cangkul.record.typed import decode
from cangkul.rules import GAMES, OPTIONS
from tutorial.actions.activity import BadActionError, require
from tutorial.screen import blocks
from tutorial.screen.seam import Field
from tutorial.words.language import _, number
from tutorial.words.names import GAME_NAMES, OPTION_NAMES

RULE_FIELDS = ("game", *OPTIONS)
LONGEST_SEED = 40


def rule_fields(rules: Rules, house_rules: bool = True) -> list[Field]:
    fields = [
        blocks.select("game", _("Game"), rules.game, {game: _(name) for game, name in GAME_NAMES.items()})
    ]
    labels = {"play_on": _("The end"), "pickup": _("Pickup"), "joker": _("Joker")}
    for key in OPTIONS if rules.game == "cangkul" and house_rules else ():
        options = {str(value): _(name) for value, name in OPTION_NAMES[key].items()}
        fields.append(blocks.select(key, labels[key], getattr(rules, key), options))
    return fields


def count_field(name: str, label: str, value: int, least: int, most: int) -> Field:
    return blocks.select(name, label, value, {str(count): number(count) for count in range(least, most + 1)})


def changed_rules(rules: Rules, field: str, value: str) -> Rules:
    if field == "game":
        require(value in GAMES)
        return rules if value == rules.game else GAMES[value]
    choices = {str(choice): choice for choice in OPTIONS[field].letters}
    require(value in choices and rules.game == "cangkul")
    return Rules.of(rules, **{field: choices[value]})


def rule_actions(rules: Rules) -> list[str]:
    game = {"game": rules.game} if rules.game != "cangkul" else {}
    return [f"set {key} {value}" for key, value in (game | rules.options).items()]


def seed(typed: str) -> str:
    return fold(typed)[:LONGEST_SEED]


def uploaded(content: str) -> str:
    """The text of a file that the page has sent as base64."""
    try:
        raw = b64decode(content, validate=True)
    except ValueError:
        raise BadActionError from None
    return decode(raw)
