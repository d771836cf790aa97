"""A seeded worksheet of fresh drills, with its answers on a page of their own."""

from random import Random
from zlib import crc32

from cangkul import Rules
from cangkul.strategy.bots import pick
from tutorial.drills.drill import DRILLS, begin
from tutorial.drills.marking import Marking
from tutorial.drills.quiz import Quiz
from tutorial.screen.felt import table_board
from tutorial.screen.screen import Scene, Spread
from tutorial.words.language import _, join, number
from tutorial.words.names import card_names, rules_name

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


def worksheet(game: str, seed: str) -> list[Html]:
    questions, answers = [], []
    rng = Random(seed)
    for count, drills in enumerate(
        sorted(_FOR_GAME[_LIKE.get(game, game)], key=lambda _drills: rng.random()), 1
    ):
        drill = DRILLS[pick(drills.split(), rng)]
        exercise = begin(drill, 1 + crc32(f"{seed} {count}".encode()), Rules.of(game))
        (board,) = exercise.screen().boards
        if isinstance(exercise, Quiz):
            asked = exercise.question
            prompt, choices = asked.prompt, [f"☐\u00a0{label}" for label in asked.labels.values()]
            answers.append(
                tag("span", tag("b", join(asked.labels[key] for key in asked.right)), " · ", asked.reason)
            )
        elif isinstance(exercise, Marking):
            prompt, choices = _("Circle every card that you may play."), []
            answers.append(tag("b", card_names(exercise.right)))
        ticks = tag("p.choices", *(tag("span", choice) for choice in choices))
        questions.append(
            tag("div.question", tag("p", tag("b", f"{number(count)}. {prompt}")), *_drawn(board), ticks)
        )
    title = _("{game}, sheet {seed}", game=rules_name(Rules.of(game)), seed=seed)
    name_line = tag("p", _("Name"), ": " + "_" * 40)
    return [
        tag("section", tag("h1", title), name_line, tag("div.columns", *questions)),
        tag("section", tag("h1", _("Answers: {sheet}", sheet=title)), listing("ol", answers)),
    ]


def _drawn(board: Scene | Spread) -> list[Html]:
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
    facts = [table["stock"]["label"], *(_("{name} is out", name=name) for name in board.game.out)]
    parts = [
        tag("p", _("The trick, in the order played:")),
        tag("div.cards", *slots),
        tag("p", " · ".join(facts)),
    ]
    return parts + ([tag("p", _("Your hand:")), cards(board.game.hands[board.you])] if board.you else [])
