"""Draws the form for one step of a draft, and applies what the teacher types in it."""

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

from .draft import MOST_WRONG_ANSWERS, DraftStep, step_without_notes
from .positions import dealt_for, fits

DEFAULT_TASK = "play"


def deal(step: DraftStep, task: str, rules: Rules) -> None:
    """Give a step random cards that fit a task. Raise `GameError` if none can be found under these rules."""
    if not (position := dealt_for(task, rules, Random())):
        raise GameError("No cards for that task could be found under these rules.")
    step.move_to(position, task if step.kind == "drill" else "")


def set_field(step: DraftStep, name: str, value: str, rules: Rules) -> None:
    """Change a step to match the new value of one field of its form.

    The menu "task" keeps the step's cards, while "dealt" deals new ones for the chosen task. A question's
    fields are numbered from 0: "right0", "wrong0", and "word0" for the feedback on that wrong answer. A
    drill's feedback on an answer is "note-" and that answer's key.
    """
    stem = name.rstrip("0123456789")
    if name in ("text", "why"):
        setattr(step, name, value)
    elif name == "teaches":
        step.teaches = [value] if value else []
    elif name == "order":
        step.right_place = whole_number(value, len(step.wrong) + 1)
        step.kept.pop("order", None)
    elif name in ("task", "dealt"):
        require(value in TASKS)
        if name == "dealt":
            deal(step, value, rules)
        else:
            step.move_to(step.position, value)
    elif name.startswith("note-"):
        step.notes[unquote(name.removeprefix("note-"))] = value
    elif stem == "right":
        index = whole_number(name.removeprefix(stem), max(len(step.right) - 1, 0))
        step.right[index : index + 1] = [value]
    else:
        require(stem in ("wrong", "word"))
        index = whole_number(name.removeprefix(stem), len(step.wrong) + 1)
        # An answer such as "All of the above" stays last when another is added.
        was_last = step.right_place > max(len(step.answers()[1]), 1)
        step.wrong += [["", ""] for _new in range(len(step.wrong), index + 1)]
        step.wrong[index][1 if stem == "word" else 0] = value
        if was_last:
            step.right_place = max(step.right_place, len(step.answers()[1]) + 1)


def _text_field(label: str, text: str) -> Field:
    field = blocks.field("text", label, text, "prose")
    field["rows"] = 2
    return field


def step_screen(step: DraftStep, shows_faults: bool) -> Screen:
    """Return a step's cards and its form.

    Without `shows_faults`, only a field that has something in it shows its mistake. That is for a new step,
    whose empty fields are no mistake yet.
    """
    screen = Screen()
    if step.position:
        game = game_at(step.position)
        is_frozen = step.task not in ("", DEFAULT_TASK) and not game.trick
        screen.boards = [Scene(game, game.players, learner(game), frozen=is_frozen)]
    elif "rows" in step.kept and (made := step_without_notes(step)):
        screen.boards = begin(made).screen(LEARNER).boards
    screen.beside = {"show": _show_form, "drill": _drill_form, "question": _question_form}[step.kind](step)
    faults = step.faults()
    for block in screen.beside:
        for field in block["fields"] if block["kind"] == "fields" else ():
            if field["name"] in faults and (shows_faults or field["value"]):
                field["fault"] = faults[field["name"]]
    return screen


def _card_buttons(step: DraftStep) -> Block:
    if not step.position:
        return blocks.buttons(Control("redeal", _("Add cards")))
    controls = [Control("cards", _("Move the cards")), Control("redeal", _("Deal other cards"))]
    return blocks.buttons(
        *controls, *([] if step.kind == "drill" else [Control("remove-cards", _("No cards"))])
    )


def _show_form(step: DraftStep) -> list[Block]:
    return [blocks.fields(_text_field(_("What the pupils read"), step.text)), _card_buttons(step)]


def _drill_form(step: DraftStep) -> list[Block]:
    titles = {name: _(task.title) for name, task in TASKS.items()}
    fitting = {
        name: title for name, title in titles.items() if name == step.task or fits(step.position, name)
    }
    parts: list[Block] = [
        blocks.fields(
            blocks.select("task", _("The task, of those that fit these cards"), step.task, fitting),
            blocks.select("dealt", _("Or deal cards for another task"), "", {"": "…"} | titles),
        ),
        _card_buttons(step),
    ]
    made = step_without_notes(step)
    question = made and begin(made).question(LEARNER)
    if question:
        parts.append(blocks.text("good", question.naming_the_answer().text))
    parts.append(blocks.fields(_text_field(_("Your own words, if you wish"), step.text)))
    if question:
        wrong_answers = {
            answer_key(action): label
            for action, label in question.answers.items()
            if action not in question.right
        }
        notes = [
            blocks.field(f"note-{quote(key)}", label, step.notes.get(key, ""))
            for key, label in wrong_answers.items()
        ]
        parts += [blocks.folded(_("Your word on a wrong answer"), blocks.fields(*notes))] if notes else []
    return parts


def _order_menu(step: DraftStep) -> Field:
    """Return the menu by which a question's answers are shuffled, or kept in the order typed."""
    right, wrong = step.answers()
    places = {
        str(place): _("Right answer in place {number}", number=place) for place in range(1, len(wrong) + 2)
    }
    order = step.as_data()["order"]
    chosen = min(step.right_place, len(places))
    if order and right and not chosen:  # The order came from a lesson file.
        chosen = min(map(order.index, right)) + 1
    return blocks.select("order", _("The order of the answers"), str(chosen), {"0": _("Shuffled")} | places)


def _question_form(step: DraftStep) -> list[Block]:
    last_filled = max((number for number, pair in enumerate(step.wrong, 1) if any(pair)), default=0)
    # There are at least two fields for wrong answers, and an empty one follows the last until the limit.
    field_count = max(2, min(last_filled + 1, MOST_WRONG_ANSWERS), last_filled)
    wrong = [*step.wrong, ["", ""], ["", ""]][:field_count]
    answers = [
        blocks.field(f"right{index}", _("The right answer"), text)
        for index, text in enumerate(step.right or [""])
    ]
    answers += [
        blocks.field(f"wrong{index}", _("A wrong answer"), text)
        for index, (text, _feedback) in enumerate(wrong)
    ]
    feedback_fields = [blocks.field("why", _("After the right answer"), step.why)]
    feedback_fields += [
        blocks.field(f"word{index}", _("After “{answer}”", answer=text), feedback)
        for index, (text, feedback) in enumerate(wrong)
        if text
    ]
    tested_rule = step.teaches[-1] if step.teaches else ""
    # Rules that share a name get one entry in the menu: the step's own rule, or else the first of them.
    rules_by_name = {rule_name(rule): rule for rule in [*reversed(RULE_NAMES), *filter(None, [tested_rule])]}
    rule_choices = {"": _("None")} | {rule: name for name, rule in reversed(rules_by_name.items())}
    return [
        blocks.fields(
            _text_field(_("The question"), step.text),
            *answers,
            _order_menu(step),
            blocks.select("teaches", _("The rule that it tests"), tested_rule, rule_choices),
        ),
        blocks.folded(_("Your word on each answer"), blocks.fields(*feedback_fields)),
        _card_buttons(step),
    ]
