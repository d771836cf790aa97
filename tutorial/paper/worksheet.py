"""A seeded worksheet of fresh drills, with its answers on a page of their own."""

from random import Random
from zlib import crc32

from cangkul import Rules
from cangkul.strategy.bots import pick
from tutorial.course.steps import Drill, Task
from tutorial.drills.drill import DRILLS, begin
from tutorial.drills.fresh import holds
from tutorial.drills.marking import Marking
from tutorial.drills.quiz import Quiz
from tutorial.screen.felt import table_board
from tutorial.screen.screen import Scene, Spread
from tutorial.words.language import _, join, number
from tutorial.words.names import card_names
from tutorial.words.rules import rules_name

from .parts import Html, cards, face, listing, tag

# A fresh position makes the same point as its drill, and often has the same answer. So each
# question is drawn from drills that ask alike and answer differently, and the order is shuffled.
_YOUR_TURN = "dig-or-follow pass-or-dig out-not-yet"
_FOR_GAME = {
    "cangkul": (
        "follow-all", "leads-winner", _YOUR_TURN, "picks-one share-one-card",
        "share-count check-pickup", "leads-after-pass",
    ),
    "burro": ("spanish-highest", "burro-follow", "burro-picks", "burro-lead-on", _YOUR_TURN, "wins-high"),
    "burro-deitado": (
        "portuguese-highest", "portuguese-wins", "free-draw-decide", "pass-or-dig out-not-yet",
        "portuguese-highest", "portuguese-wins",
    ),
}  # fmt: skip
_LIKE = {"burro-40": "burro", "burro-em-pe": "burro-deitado"}


QUESTIONS = 6
NEEDS_A_TABLE = (Task.PLAY, Task.WIN, Task.OUT, Task.SPOT)


def worksheet(rules: Rules, seed: str) -> list[Html]:
    questions, answers = [], []
    for count, drill in enumerate(_choose(rules, Random(seed)), 1):
        exercise = begin(drill, 1 + crc32(f"{seed} {count}".encode()), _rules_for(drill, rules))
        if isinstance(exercise, Quiz):
            asked = exercise.question
            prompt, choices = asked.prompt, [f"☐\u00a0{label}" for label in asked.labels.values()]
            right = tag("b", join(asked.labels[key] for key in asked.right))
            answers.append(tag("span", right, " · ", asked.reason))
        elif isinstance(exercise, Marking):
            prompt, choices = _("Circle every card that you may play."), []
            answers.append(tag("b", card_names(exercise.right)))
        drawing = [part for board in exercise.screen().boards for part in _drawn(board, drill.task)]
        ticks = tag("p.choices", *(tag("span", choice) for choice in choices))
        questions.append(
            tag("div.question", tag("p", tag("b", f"{number(count)}. {prompt}")), *drawing, ticks)
        )
    title = _("{game}, sheet {seed}", game=rules_name(rules), seed=seed)
    name_line = tag("p", _("Name"), ": " + "_" * 40)
    return [
        tag("section", tag("h1", title), name_line, tag("div.columns", *questions)),
        tag("section", tag("h1", _("Answers: {sheet}", sheet=title)), listing("ol", answers)),
    ]


def _choose(rules: Rules, rng: Random) -> list[Drill]:
    """A drill on each house rule, and then those of the game itself that the house rules leave true."""
    on_paper = [drill for drill in DRILLS.values() if drill.task not in NEEDS_A_TABLE]
    groups = []
    for name in rules.options:
        groups.append([drill for drill in on_paper if name in drill.position.options])
    for ids in sorted(_FOR_GAME[_LIKE.get(rules.game, rules.game)], key=lambda _ids: rng.random()):
        groups.append([DRILLS[each] for each in ids.split()])
    if rules.options:
        groups = [[drill for drill in group if holds(drill, _rules_for(drill, rules))] for group in groups]
    groups = [group for group in groups if group]
    return [pick(groups[count % len(groups)], rng) for count in range(QUESTIONS)]


def _rules_for(drill: Drill, rules: Rules) -> Rules:
    """A question that is not about the turned card is about one of the later tricks, which a player leads."""
    if rules.has_options and "opening" not in drill.position.options:
        return Rules.of(rules, opening="lead")
    return rules


def _drawn(board: Scene | Spread, task: Task) -> list[Html]:
    if isinstance(board, Spread):
        return [cards(row) for _label, row in board.rows]
    table = table_board(board)
    slots = [
        tag(
            "span",
            face(slot["card"]["art"]) if slot["card"] else tag("i", slot["word"]),
            tag("bdi", slot["label"]),
        )
        for slot in table["trick"]["slots"]
    ]
    game = board.game
    facts = [table["stock"]["label"], *(_("{name} is out", name=name) for name in game.out)]
    if task is Task.ENDS:
        sizes = [seat for seat in table["seats"] if seat["count"]]
        facts += [_("{name} holds {cards}", name=seat["name"], cards=seat["size"]) for seat in sizes]
    parts = [
        tag("p", _("The trick, in the order played:")),
        tag("div.cards", *slots),
        tag("p", " · ".join(facts)),
    ]
    if board.you:
        parts += [tag("p", _("Your hand:")), cards(game.hands[board.you])]
    elif task is Task.ENDS and game.turn:
        parts += [tag("p", _("{name}'s hand:", name=game.turn)), cards(game.hands[game.turn])]
    return parts
