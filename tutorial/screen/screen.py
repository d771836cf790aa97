"""This module describes what an activity wants shown. `render.py` turns it into the JSON that the page draws."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cangkul import Action, Card, Game, Move, Take
from tutorial.words.evidence import Evidence, Reason
from tutorial.words.language import translated
from tutorial.words.narration import Told

from .protocol import (
    Block,
    Cheer,
    Dated,
    Effect,
    Emphasis,
    EndingView,
    Reviewed,
    SteadyHand,
    StepView,
    TileLine,
    Tone,
    Tried,
    Votes,
)

# This goes between a CSV file's cells. The page replaces it, since only the page knows whether the device's
# spreadsheets want a comma or a semicolon.
SEPARATOR = "\x1f"


class Paragraph(NamedTuple):
    """This is one short paragraph of the narration."""

    tone: Tone
    text: str
    # These are the players whose hands the text may give away.
    about: Collection[str | None] = ()
    # This is the text as an author wrote it, before translation. Only her own words show which cards they
    # name.
    source: str = ""
    evidence: Evidence | None = None  # This earlier trick is shown beside the text, which rests on it.


class Control(NamedTuple):
    """A control is a button. It sends its `action`, unless it has one of these effects:

    link: opens the `lesson` named.
    window: opens the address in `lesson` in a window of its own.
    send-address: sends its action with that lesson's address, which Python cannot know.
    send-date: sends its action with today's date. The button is hidden if its `text` is today's date.
    send-progress: sends its action with the learner's tries, as JSON.
    send-field: sends its action with the text of the field beside it.
    copy: copies its `text`.
    download: saves the `file`, which is a name and a text. A zip file's text is base64.
    print: prints the sheet that is shown.
    full-screen: asks for the full screen, and sends its action.
    """

    action: str
    label: str
    enabled: bool = True
    primary: bool = False  # This is true of the button that stands out as the one to press.
    pressed: bool | None = None  # This says whether a toggle is on. It is None for other buttons.
    mark: Emphasis | None = None
    effect: Effect | None = None
    lesson: str | None = None
    file: tuple[str, str] | None = None
    # After a tap that sent this action, the page presses the button itself, if the learner has chosen that
    # setting.
    follows: str | None = None
    text: str | None = None
    votes: list[Votes] | None = None  # These are a class's votes for this answer.
    # This is true if the button shows a secret, so that it never gets the keyboard's focus by itself.
    deliberate: bool | None = None
    face: list[str] | None = None  # These layers of a portrait are shown in place of the label.
    sign: str | None = None  # This sign, such as an arrow, is shown in place of the label.
    # This is true if the button confirms a loss. It is then never drawn where the button that asked for the
    # loss was.
    confirms: bool | None = None
    # This names the teacher's class that the button opens, for the public hook `data-class`.
    class_name: str | None = None


class Auto(NamedTuple):
    """This is an action that the page sends by itself, after a `delay` in milliseconds."""

    action: str
    delay: int = 0


@dataclass
class Scene:
    """A scene is a game on the felt, with the hands `shown` face up and the player `you` nearest."""

    game: Game
    shown: Collection[str]
    you: str | None = None
    caption: str = ""
    taps: dict[Card, str] = field(default_factory=dict)  # This holds the action that each card sends.
    marks: dict[Card, Emphasis] = field(default_factory=dict)  # This says how each card is highlighted.
    votes: dict[Card, list[Votes]] = field(default_factory=dict)  # These are a class's votes for each card.
    bots: Collection[str] = ()  # These seats are labelled as bots, in a game where people play too.
    # This maps a player's name to the name of her portrait, where the two differ.
    heads: dict[str, str] = field(default_factory=dict)
    stock_tap: str | None = None  # A tap on the stock sends this action.
    stock_lit: bool = False
    stock_hidden: bool = False  # The stock is hidden while it is empty and has not yet been taught.
    steady: SteadyHand | None = None  # This is set if a draw may use the steady-hand game.
    # These buttons are at the seats, by the player's name.
    seat_controls: dict[str, Control] = field(default_factory=dict)
    frozen: bool = False  # If this is true, a trick that has just ended stays on the table.
    # If this is true, whose turn it is and which card is winning are hidden, since that is the question.
    asking: bool = False
    outlines_new_cards: bool = True  # This is whether cards that were just dug or picked up are outlined.
    # If this is true, the page has a button that shows the tricks so far, and what is known of each player.
    has_history: bool = False

    def light(self, moves: Collection[Move]) -> None:
        """Light up the cards, or the stock, of these moves."""
        for move in moves:
            if isinstance(move, Card | Take):
                self.marks[move.card if isinstance(move, Take) else move] = "lit"
        self.stock_lit = Action.DRAW in moves


@dataclass
class Spread:
    """A spread is labelled rows of cards on the felt, with no game. Its taps, marks and votes are as in `Scene`."""

    rows: Sequence[tuple[str, Sequence[Card]]]
    taps: dict[Card, str] = field(default_factory=dict)
    marks: dict[Card, Emphasis] = field(default_factory=dict)
    votes: dict[Card, list[Votes]] = field(default_factory=dict)
    # These buttons are at the rows, by the row's index.
    row_controls: dict[int, Control] = field(default_factory=dict)
    compact: bool = False


@dataclass
class Screen:
    """A screen is all that an activity wants shown at one moment.

    The page draws a bar with the title. Under the bar are the felt and, beside it, a panel with the narration
    and the buttons.
    """

    # What is shown

    title: str = ""  # This is the heading in the bar.
    counter: str = ""  # This short text follows the title, such as "Move 3 of 20".
    boards: list[Scene | Spread] = field(default_factory=list)  # These are the pictures of cards.
    lines: list[Paragraph] = field(default_factory=list)  # These paragraphs are the narration.
    cheer: Cheer | None = None  # This celebrates a success, with stars or a cup.
    ending: EndingView | None = None  # This is a finished game's result, which lies over the felt.
    dated: Dated | None = None  # This changes the title and adds a note, if the screen is for another day.
    # This is an action, and the scene to show while that action waits for Python's answer.
    meanwhile: tuple[str, Scene] | None = None

    # Buttons

    choices: list[Control] = field(default_factory=list)  # These answer the question in `lines`.
    controls: list[Control] = field(default_factory=list)  # These are the main buttons, such as Next.
    tools: list[Control] = field(default_factory=list)  # These are needed less often, such as Undo.
    steps: list[StepView] = field(default_factory=list)  # These are in the bar, and jump to other places.
    corner: Control | None = None  # This one is near the end of the bar, such as Present.

    # Blocks, which `blocks.py` makes

    above: list[Block] = field(default_factory=list)  # These go above the bar.
    beside: list[Block] = field(default_factory=list)  # These go in the panel beside the felt.
    below: list[Block] = field(default_factory=list)  # These go under the felt and the panel.

    # Actions that are sent without a button

    auto: Auto | None = None  # The page sends this by itself, after a delay.
    forward: str | None = None  # The forward arrow key, or a presenter's clicker, sends this.
    backward: str | None = None  # The backward arrow key, or a presenter's clicker, sends this.
    escape: str | None = None  # Pressing Escape, or leaving the full screen, sends this.
    opens: str | None = None  # If the page's address ends in "#X", the page sends this verb followed by X.

    # Taps that are made before Python has answered the previous one

    # This names what the screen is about. A tap that has had to wait still counts if the topic has not changed
    # meanwhile. `render.py` adds the number of moves on the felt to it.
    topic: str = ""
    # Every quick tap of these actions counts, as when Next is pressed five times. Each action is mapped to the
    # name of the series that it steps through, and waiting taps count while that name stays the same.
    repeats: dict[str, str] = field(default_factory=dict)

    # Progress and storage

    solved: bool = False  # This is true while the step on the screen stands rightly answered.
    tried: Tried | None = None  # This says how a drill has just gone. The page stores that for Practise.
    # The page stores this for the course map. `TILE_LINES`, in course/content.py, has each page's sentence.
    tile: TileLine | None = None
    # The page stores these values on the device, under their keys. None erases a value.
    stores: dict[str, dict[str, object] | None] = field(default_factory=dict)
    reviewed: Reviewed | None = None  # The page stores this count of good choices for the course map.

    # Phones and presenting

    fills_phone: bool = True  # If true, this fills a phone's screen. If false, it is part of a longer page.
    presentable: bool = True  # If this is false, the Present button is not offered.
    presenting: bool = False  # This is true while the screen is being presented to a class.
    reveal: str | None = None  # A presenter is offered this action, to give away an open question's answer.
    rewind: str | None = None  # This action takes a step back. Only a presenter is offered it.

    @property
    def scenes(self) -> list[Scene]:
        """Return the boards that show a game."""
        return [board for board in self.boards if isinstance(board, Scene)]

    def say(self, tone: Tone, text: str, first: bool = False, about: Collection[str | None] = ()) -> None:
        """Add a paragraph to the narration, at its end or `first`. An empty text adds nothing.

        `about` names the players whose hands the text may give away.
        """
        if text:
            self.lines.insert(0 if first else len(self.lines), Paragraph(tone, text, about))

    def give_reason(self, reason: Reason, about: Collection[str | None] = ()) -> None:
        """Add a reason or a tip to the narration as a note, with the earlier trick that it rests on."""
        if reason.text:
            self.lines.append(Paragraph("note", reason.text, about, evidence=reason.evidence))

    def quote(self, tone: Tone, source: str, first: bool = False, translate: bool = True) -> None:
        """Add an author's words to the narration, and keep their untranslated `source` with them."""
        if source:
            text = translated(source) if translate else source
            self.lines.insert(0 if first else len(self.lines), Paragraph(tone, text, source=source))

    def narrate(self, told: Told) -> None:
        """Add the account of a move: what happened, and then its reason and result."""
        self.say("main", told.what)
        self.say("why", f"{told.why} {told.result}".strip())

    def to_look_at(self) -> "Screen":
        """Return a copy with the same felt and the same words, but with nothing to press."""
        boards = [replace(board, taps={}, marks=dict(board.marks), votes={}) for board in self.boards]
        still = Screen(self.title, self.counter, boards, list(self.lines), topic=self.topic)
        still.choices = [choice._replace(enabled=False) for choice in self.choices]
        for scene in still.scenes:
            scene.stock_tap, scene.steady, scene.seat_controls = None, None, {}
        return still
