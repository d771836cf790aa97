"""Fields that several activities have: the choice of rules, and a record's upload."""

from base64 import b64decode

from cangkul import GameError, Rules
from cangkul.notation import fold
from cangkul.record.typed import decode
from cangkul.rules import GAMES, OPTIONS
from tutorial.screen import blocks
from tutorial.screen.protocol import Field
from tutorial.words.language import _, number
from tutorial.words.refusals import describe
from tutorial.words.rules import GAME_NAMES, WORDINGS, option_name

from .activity import Activity, BadActionError, require
from .outcomes import Outcome

RULE_FIELDS = ("game", *OPTIONS)
LONGEST_SEED = 40


class InputError(ValueError):
    """Its message is in the language in use already."""


class Form(Activity):
    """An activity that takes what people type and choose. What the engine refuses changes nothing, and is explained."""

    remark = ""

    def act(self, action: str) -> Outcome | None:
        self.remark = ""
        try:
            return super().act(action)
        except GameError as error:
            self.remark = describe(error)
        except InputError as error:
            self.remark = str(error)
        return None


def rule_fields(rules: Rules) -> list[Field]:
    """A menu of the games, and one for each house rule that this game has."""
    fields = [
        blocks.select("game", _("Game"), rules.game, {game: _(name) for game, name in GAME_NAMES.items()})
    ]
    if rules.has_options:
        for name, option in OPTIONS.items():
            choices = {str(value): option_name(name, value) for value in option.letters}
            fields.append(blocks.select(name, _(WORDINGS[name].label), getattr(rules, name), choices))
    return fields


def count_field(name: str, label: str, value: int, least: int, most: int) -> Field:
    return blocks.select(name, label, value, {str(count): number(count) for count in range(least, most + 1)})


def changed_rules(rules: Rules, field: str, value: str) -> Rules:
    if field == "game":
        require(value in GAMES)
        return GAMES[value]
    choices = {str(choice): choice for choice in OPTIONS[field].letters}
    require(value in choices and rules.has_options)
    return Rules.of(rules, **{field: choices[value]})


def rule_actions(rules: Rules, first: Rules) -> list[str]:
    """The choices that lead from the `first` rules to these. To choose a game clears its house rules."""
    if rules == first:
        return []
    game = [] if first == GAMES[rules.game] else [f"set game {rules.game}"]
    return game + [f"set {name} {value}" for name, value in rules.options.items()]


def seed(typed: str) -> str:
    return fold(typed)[:LONGEST_SEED]


def uploaded_bytes(content: str) -> bytes:
    """A file that the page has sent as base64."""
    try:
        return b64decode(content, validate=True)
    except ValueError:
        raise BadActionError from None


def uploaded(content: str) -> str:
    return decode(uploaded_bytes(content))
