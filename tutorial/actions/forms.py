"""This module has the form fields that several activities share, such as the rules and a record's upload."""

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
LONGEST_SEED = 40  # A typed seed is cut to this many characters.


class InputError(ValueError):
    """What a person typed or chose cannot be used. The message is already translated."""


class Form(Activity):
    """A form is an activity that takes what people type and choose.

    Input that the engine refuses changes nothing, and is explained in `remark`.
    """

    remark = ""  # This is a message about the latest action, such as why it was refused.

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
    """Return a menu of the games, and a menu for each house rule that the chosen game has."""
    fields = [
        blocks.select("game", _("Game"), rules.game, {game: _(name) for game, name in GAME_NAMES.items()})
    ]
    if rules.has_options:
        for name, option in OPTIONS.items():
            choices = {str(value): option_name(name, value) for value in option.letters}
            fields.append(blocks.select(name, _(WORDINGS[name].label), getattr(rules, name), choices))
    return fields


def count_field(name: str, label: str, value: int, least: int, most: int) -> Field:
    """Return a menu of the numbers from `least` to `most`, inclusive."""
    return blocks.select(name, label, value, {str(count): number(count) for count in range(least, most + 1)})


def changed_rules(rules: Rules, field: str, value: str) -> Rules:
    """Return the rules after one of the `RULE_FIELDS` is set. Raise `BadActionError` if `value` is not offered."""
    if field == "game":
        require(value in GAMES)
        return GAMES[value]
    choices = {str(choice): choice for choice in OPTIONS[field].letters}
    require(value in choices and rules.has_options)
    return Rules.of(rules, **{field: choices[value]})


def rule_actions(rules: Rules, first: Rules) -> list[str]:
    """Return the "set" actions that turn the `first` rules into `rules`. Choosing a game clears the house rules."""
    if rules == first:
        return []
    set_game = [] if first == GAMES[rules.game] else [f"set game {rules.game}"]
    return set_game + [f"set {name} {value}" for name, value in rules.options.items()]


def seed(typed: str) -> str:
    """Return a typed seed in its standard spelling, cut to `LONGEST_SEED` characters."""
    return fold(typed)[:LONGEST_SEED]


def uploaded_bytes(content: str) -> bytes:
    """Return the bytes of a file that the page has sent as base64."""
    try:
        return b64decode(content, validate=True)
    except ValueError:
        raise BadActionError from None


def uploaded(content: str) -> str:
    """Return the text of a record file that the page has sent as base64."""
    return decode(uploaded_bytes(content))
