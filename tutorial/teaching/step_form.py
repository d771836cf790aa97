"""One step of a draft: its fields, and what typing in them does."""

from random import Random
from urllib.parse import quote, unquote

from cangkul import GameError, Rules
from tutorial.actions.activity import require, whole_number
from tutorial.actions.audience import LEARNER
from tutorial.lessons.answers import answer_key
from tutorial.lessons.doing import begin
from tutorial.lessons.steps import game_at, learner
from tutorial.lessons.tasks import TASKS
from tutorial.screen import blocks
from tutorial.screen.protocol import Block, Field
from tutorial.screen.screen import Control, Scene, Screen
from tutorial.words.language import _
from tutorial.words.rule_names import RULE_NAMES, rule_name

from .draft import MOST_WRONG, DraftStep, without_notes
from .positions import dealt_for, fits

USUAL_TASK = "play"


def deal(step: DraftStep, task: str, rules: Rules) -> None:
    if not (position := dealt_for(task, rules, Random())):
        raise GameError("No cards for that task could be found under these rules.")
    step.move_to(position, task if step.kind == "drill" else "")


def set_field(step: DraftStep, name: str, value: str, rules: Rules) -> None:
    kind = name.rstrip("0123456789")
    if name in ("text", "why"):
        setattr(step, name, value)
    elif name == "teaches":
        step.teaches = [value] if value else []
    elif name in ("task", "dealt"):
        require(value in TASKS)
        if name == "dealt":
            deal(step, value, rules)
        else:
            step.move_to(step.position, value)
    elif name.startswith("note-"):
        step.notes[unquote(name.removeprefix("note-"))] = value
    elif kind == "right":
        place = whole_number(name.removeprefix(kind), max(len(step.right) - 1, 0))
        step.right[place : place + 1] = [value]
    else:
        require(kind in ("wrong", "word"))
        place = whole_number(name.removeprefix(kind), len(step.wrong) + 1)
        step.wrong += [["", ""] for _new in range(len(step.wrong), place + 1)]
        step.wrong[place][kind == "word"] = value


def _words(label: str, text: str) -> Field:
    field = blocks.field("text", label, text, "prose")
    field["rows"] = 2
    return field


def step_screen(step: DraftStep, shows_faults: bool) -> Screen:
    """A new step's empty fields are no mistake yet."""
    screen = Screen()
    if step.position:
        game = game_at(step.position)
        screen.boards = [
            Scene(
                game, game.players, learner(game), frozen=step.task not in ("", USUAL_TASK) and not game.trick
            )
        ]
    elif "rows" in step.kept and (made := without_notes(step)):
        screen.boards = begin(made).screen(LEARNER).boards
    screen.beside = {"show": _show, "drill": _drill, "question": _question}[step.kind](step)
    faults = step.faults()
    for block in screen.beside:
        for field in block["fields"] if block["kind"] == "fields" else ():
            if field["name"] in faults and (shows_faults or field["value"]):
                field["fault"] = faults[field["name"]]
    return screen


def _cards(step: DraftStep) -> Block:
    if not step.position:
        return blocks.buttons(Control("redeal", _("Add cards")))
    controls = [Control("cards", _("Move the cards")), Control("redeal", _("Deal other cards"))]
    return blocks.buttons(
        *controls, *([] if step.kind == "drill" else [Control("remove-cards", _("No cards"))])
    )


def _show(step: DraftStep) -> list[Block]:
    return [blocks.fields(_words(_("What the pupils read"), step.text)), _cards(step)]


def _drill(step: DraftStep) -> list[Block]:
    titles = {name: _(task.title) for name, task in TASKS.items()}
    fitting = {
        name: title for name, title in titles.items() if name == step.task or fits(step.position, name)
    }
    parts: list[Block] = [
        blocks.fields(
            blocks.select("task", _("The task, of those that fit these cards"), step.task, fitting),
            blocks.select("dealt", _("Or deal cards for another task"), "", {"": "…"} | titles),
        ),
        _cards(step),
    ]
    made = without_notes(step)
    question = made and begin(made).question(LEARNER)
    if question:
        parts.append(blocks.text("good", question.naming_the_answer().text))
    parts.append(blocks.fields(_words(_("Your own words, if you wish"), step.text)))
    if question:
        keys = {
            answer_key(action): label
            for action, label in question.answers.items()
            if action not in question.right
        }
        notes = [
            blocks.field(f"note-{quote(key)}", label, step.notes.get(key, "")) for key, label in keys.items()
        ]
        parts += [blocks.folded(_("Your word on a wrong answer"), blocks.fields(*notes))] if notes else []
    return parts


def _question(step: DraftStep) -> list[Block]:
    used = max((place for place, pair in enumerate(step.wrong, 1) if any(pair)), default=0)
    wrong = [*step.wrong, ["", ""], ["", ""]][: max(2, min(used + 1, MOST_WRONG), used)]
    answers = [
        blocks.field(f"right{place}", _("The right answer"), text)
        for place, text in enumerate(step.right or [""])
    ]
    answers += [
        blocks.field(f"wrong{place}", _("A wrong answer"), text) for place, (text, _word) in enumerate(wrong)
    ]
    words = [blocks.field("why", _("After the right answer"), step.why)]
    words += [
        blocks.field(f"word{place}", _("After “{answer}”", answer=text), word)
        for place, (text, word) in enumerate(wrong)
        if text
    ]
    own = step.teaches[-1] if step.teaches else ""
    by_name = {rule_name(rule): rule for rule in [*reversed(RULE_NAMES), *filter(None, [own])]}
    rules = {"": _("None")} | {rule: name for name, rule in reversed(by_name.items())}
    return [
        blocks.fields(
            _words(_("The question"), step.text),
            *answers,
            blocks.select("teaches", _("The rule that it tests"), own, rules),
        ),
        blocks.folded(_("Your word on each answer"), blocks.fields(*words)),
        _cards(step),
    ]
