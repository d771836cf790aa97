"""What an activity wants shown. `render.py` turns it into the JSON that the page draws."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cangkul import Action, Card, Game, Move, Take
from tutorial.words.language import translated
from tutorial.words.narration import Told

from .protocol import (
    Block,
    Cheer,
    Dated,
    Effect,
    Emphasis,
    EndingView,
    SteadyHand,
    StepView,
    Tone,
    Tried,
    Votes,
)

SEPARATOR = (
    "\x1f"  # Between a CSV file's cells. The page knows whether its spreadsheets want a comma or a semicolon.
)


class Paragraph(NamedTuple):
    """One short paragraph of the narration."""

    tone: Tone
    text: str
    about: Collection[str | None] = ()  # The players whose hands it may give away.
    source: str = ""  # As an author wrote it, since only her words say which cards they name.


class Control(NamedTuple):
    """A button. It sends its `action`, unless it has one of these effects:

    link: opens the `lesson` named.
    window: opens the address in `lesson` in a window of its own.
    send-address: sends its action with that lesson's address, which Python cannot know.
    send-date: sends its action with today's date. It is hidden if that is its `text` already.
    send-progress: sends its action with the learner's tries, as JSON.
    send-field: sends its action with the text of the field beside it.
    copy: copies its `text`.
    download: saves the `file`, a name and a text. That of a zip is base64.
    print: prints the sheet that is shown.
    full-screen: asks for the full screen, and sends its action.
    """

    action: str
    label: str
    enabled: bool = True
    primary: bool = False
    pressed: bool | None = None
    mark: Emphasis | None = None
    effect: Effect | None = None
    lesson: str | None = None
    file: tuple[str, str] | None = None
    # After a tap that sent this, the page presses it, if the learner has so chosen.
    follows: str | None = None
    text: str | None = None
    votes: list[Votes] | None = None
    deliberate: bool | None = None  # It shows a secret, so it never gets the keyboard's focus by itself.
    face: list[str] | None = None  # A portrait, which is shown in place of the label.
    sign: str | None = None  # Such as an arrow, in place of the label.
    confirms: bool | None = None  # It confirms a loss, so it never lies under the button that asked for it.
    class_name: str | None = None  # Of the class that it opens, for the public hook `data-class`.


class Auto(NamedTuple):
    """An action that the page sends by itself, after a `delay` in milliseconds."""

    action: str
    delay: int = 0


@dataclass
class Scene:
    """A game on the felt, with the hands `shown` face up and the player `you` nearest."""

    game: Game
    shown: Collection[str]
    you: str | None = None
    caption: str = ""
    taps: dict[Card, str] = field(default_factory=dict)  # The action that each card sends.
    marks: dict[Card, Emphasis] = field(default_factory=dict)
    votes: dict[Card, list[Votes]] = field(default_factory=dict)
    bots: Collection[str] = ()  # Where people play too, these seats are labelled.
    heads: dict[str, str] = field(
        default_factory=dict
    )  # By name, where a player's face is not that of her name.
    stock_tap: str | None = None
    stock_lit: bool = False
    stock_hidden: bool = False  # It is empty, and has not been taught yet.
    steady: SteadyHand | None = None
    seat_controls: dict[str, Control] = field(default_factory=dict)
    frozen: bool = False  # Keep a trick that has just ended on the table.
    asking: bool = False  # Hide whose turn it is and which card is winning: that is the question.

    def light(self, moves: Collection[Move]) -> None:
        """Light up the cards, or the stock, of these moves."""
        for move in moves:
            if isinstance(move, Card | Take):
                self.marks[move.card if isinstance(move, Take) else move] = "lit"
        self.stock_lit = Action.DRAW in moves


@dataclass
class Spread:
    """Labelled rows of cards on the felt, with no game."""

    rows: Sequence[tuple[str, Sequence[Card]]]
    taps: dict[Card, str] = field(default_factory=dict)
    marks: dict[Card, Emphasis] = field(default_factory=dict)
    votes: dict[Card, list[Votes]] = field(default_factory=dict)
    row_controls: dict[int, Control] = field(default_factory=dict)
    compact: bool = False


@dataclass
class Screen:
    title: str = ""
    counter: str = ""
    boards: list[Scene | Spread] = field(default_factory=list)
    lines: list[Paragraph] = field(default_factory=list)
    choices: list[Control] = field(default_factory=list)  # Answers to the question in `lines`.
    controls: list[Control] = field(default_factory=list)
    tools: list[Control] = field(default_factory=list)  # Less often needed.
    steps: list[StepView] = field(default_factory=list)  # Places to jump to.
    beside: list[Block] = field(default_factory=list)  # Blocks in the panel; see `blocks.py`.
    above: list[Block] = field(default_factory=list)
    below: list[Block] = field(default_factory=list)  # Blocks under the felt.
    auto: Auto | None = None
    forward: str | None = None  # The actions of the arrow keys and of a clicker.
    backward: str | None = None
    escape: str | None = None  # The action of that key, and of leaving the full screen.
    reveal: str | None = None  # The action that gives away the answer, while a question is open.
    rewind: str | None = None  # A step back that only a presenter is offered.
    solved: bool = False  # The step on screen stands rightly answered.
    tried: Tried | None = None  # How a drill has just gone, which the page notes for Practise.
    cheer: Cheer | None = None
    ending: EndingView | None = None
    dated: Dated | None = None
    meanwhile: tuple[str, Scene] | None = None  # What to show while this action waits for Python.
    opens: str | None = None  # When its address ends in #X, the page sends this and X.
    corner: Control | None = None  # A button in the bar.
    # A tap that has had to wait for an answer still counts while the topic is the same. The number
    # of moves on the felt is added to it.
    topic: str = ""
    # The actions of which every quick tap counts, each with the name of the series that it steps through.
    repeats: dict[str, str] = field(default_factory=dict)
    fills_phone: bool = True  # On a phone this is the whole screen, and not a part of a longer page.
    # Values of the device for the page to store, by their keys. None erases one.
    stores: dict[str, dict[str, object] | None] = field(default_factory=dict)
    presentable: bool = True
    presenting: bool = False

    @property
    def scenes(self) -> list[Scene]:
        return [board for board in self.boards if isinstance(board, Scene)]

    def say(self, tone: Tone, text: str, first: bool = False, about: Collection[str | None] = ()) -> None:
        if text:
            self.lines.insert(0 if first else len(self.lines), Paragraph(tone, text, about))

    def quote(self, tone: Tone, source: str, first: bool = False, translate: bool = True) -> None:
        """Say an author's words."""
        if source:
            text = translated(source) if translate else source
            self.lines.insert(0 if first else len(self.lines), Paragraph(tone, text, source=source))

    def narrate(self, told: Told) -> None:
        self.say("main", told.what)
        self.say("why", f"{told.why} {told.result}".strip())

    def to_look_at(self) -> "Screen":
        """The same felt and the same words, with nothing to press."""
        boards = [replace(board, taps={}, marks=dict(board.marks), votes={}) for board in self.boards]
        still = Screen(self.title, self.counter, boards, list(self.lines), topic=self.topic)
        still.choices = [choice._replace(enabled=False) for choice in self.choices]
        for scene in still.scenes:
            scene.stock_tap, scene.steady, scene.seat_controls = None, None, {}
        return still
