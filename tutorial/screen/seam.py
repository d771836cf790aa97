"""The JSON that crosses between Python and the page. `web/seam.d.ts` is written from this file.

A `PageView` is all that a page draws. It is not the engine's `View`, which is what one seat knows.
An action is text that means nothing to the page, which only sends it back.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Tone: TypeAlias = Literal["lead", "main", "why", "note", "ask", "good", "bad", "past"]
Mark: TypeAlias = Literal["lit", "wrong", "chosen", "new"]
Effect: TypeAlias = Literal["link", "send-address", "download", "print", "full-screen"]
FieldType: TypeAlias = Literal["select", "text", "lines", "file", "copy", "copy-lines"]


class ControlView(TypedDict):
    """A button. With no `effect` it sends its action; `Control` in screen.py explains the rest."""

    action: str
    label: str
    enabled: bool
    primary: bool
    pressed: NotRequired[bool]
    mark: NotRequired[Mark]
    effect: NotRequired[Effect]
    lesson: NotRequired[str]
    file: NotRequired[tuple[str, str]]
    follows: NotRequired[str]


class StepView(TypedDict):
    """A place to jump to. Its stars are stored under `id`."""

    action: str
    label: str
    text: str
    current: bool
    id: NotRequired[str]


class LineView(TypedDict):
    tone: Tone
    text: str


class NamedCard(TypedDict):
    """How to colour, and how to say, a card that is named in a sentence."""

    suit: str
    spoken: str


# The felt


class CardView(TypedDict):
    code: str
    art: str
    name: str
    action: NotRequired[str]
    mark: NotRequired[Mark]


class SeatView(TypedDict):
    """`cards` is null where the hand is covered."""

    name: str
    label: str
    count: int
    size: str
    cards: list[CardView] | None
    turn: bool
    badge: str
    control: ControlView | None


class SlotView(TypedDict):
    player: str
    label: str
    card: CardView | None
    word: str
    best: bool


class TrickView(TypedDict):
    label: str
    slots: list[SlotView]


class RowView(TypedDict):
    label: str
    cards: list[CardView]
    control: NotRequired[ControlView]


class SteadyHand(TypedDict):
    """In place of the action `instead`, the page may play the steady-hand game, and send how that went."""

    instead: str
    held: str
    slipped: str


class StockView(TypedDict):
    count: int
    label: str
    standing: bool
    action: str | None
    steady: SteadyHand | None
    lit: bool


class Flight(TypedDict):
    """The places through which one card went in the last move."""

    card: str | None
    art: str
    path: list[str]


class TableBoard(TypedDict):
    """`ply` counts the moves made. While `held`, a finished trick is kept on the table."""

    kind: Literal["table"]
    caption: str
    clockwise: bool
    direction: str
    seats: list[SeatView]
    stock: StockView
    trick: TrickView
    last: RowView | None
    ply: int
    held: bool
    flights: list[Flight]


class SpreadBoard(TypedDict):
    kind: Literal["spread"]
    rows: list[RowView]
    compact: bool


Board: TypeAlias = TableBoard | SpreadBoard


# Blocks


class Field(TypedDict):
    """As it changes, it sends "set NAME VALUE". That is the one action that the page makes up itself."""

    name: str
    label: str
    type: FieldType
    value: str
    options: list[tuple[str, str]]
    rows: NotRequired[int]


class TextBlock(TypedDict):
    kind: Literal["text"]
    tone: Tone
    text: str


class ControlsBlock(TypedDict):
    kind: Literal["controls"]
    controls: list[ControlView]


class FieldsBlock(TypedDict):
    kind: Literal["fields"]
    fields: list[Field]
    button: ControlView | None


class GridBlock(TypedDict):
    """A table whose first row and first column are headings. With `tiles`, each row is drawn as a tile."""

    kind: Literal["grid"]
    caption: str
    rows: list[list[str]]
    tiles: bool


class MapLesson(TypedDict):
    lesson: str
    title: str
    detail: str
    ids: list[str]


class MapPart(TypedDict):
    title: str
    lessons: list[MapLesson]


class MapBlock(TypedDict):
    kind: Literal["map"]
    start: str
    resume: str
    parts: list[MapPart]


class ChartBlock(TypedDict):
    """Each point is a chance before a choice and after it, from 0 to 1."""

    kind: Literal["chart"]
    label: str
    ticks: list[str]
    legend: tuple[str, str]
    points: list[tuple[float, float]]


class QrBlock(TypedDict):
    kind: Literal["qr"]
    label: str
    size: int
    path: str


class PaperBlock(TypedDict):
    kind: Literal["paper"]
    label: str
    html: str


Block: TypeAlias = (
    TextBlock | ControlsBlock | FieldsBlock | GridBlock | MapBlock | ChartBlock | QrBlock | PaperBlock
)


# The whole


class AutoView(TypedDict):
    action: str
    delay: int


class PageView(TypedDict):
    """`Screen` in screen.py explains each part."""

    title: str
    counter: str
    boards: list[Board]
    lines: list[LineView]
    named: dict[str, NamedCard]
    choices: list[ControlView]
    controls: list[ControlView]
    tools: list[ControlView]
    steps: list[StepView]
    beside: list[Block]
    above: list[Block]
    below: list[Block]
    auto: AutoView | None
    forward: str | None
    backward: str | None
    escape: str | None
    opens: str | None
    stars: dict[str, int]
    solved: bool
    corner: ControlView | None
    presenting: bool
    topic: str
    repeats: dict[str, str]
    fillsPhone: bool


# Messages


class State(TypedDict):
    """The actions that rebuild an activity, and what it then shows."""

    log: list[str]
    view: PageView


class Ask(TypedDict):
    id: int
    log: list[str]
    action: str | None


class Answer(State):
    id: int


class Failure(TypedDict):
    id: int | None
    error: Literal["refused", "failed"]


Reply: TypeAlias = Answer | Failure


class Setup(TypedDict):
    """What a table starts from. Its place is stored under `key`."""

    key: str
    first: State
    lang: str
    dir: str
    words: dict[str, str]


class Published(TypedDict):
    """A table on a published page.

    `ways` leads from a list of actions, as JSON, and the next action, to an index in `states`.
    "" is no action. An `eager` table needs Python for its first tap.
    """

    description: dict[str, object]
    setup: Setup
    states: list[State]
    ways: dict[str, dict[str, int]]
    eager: bool


class Site(TypedDict):
    """`parts` has the address of each gzipped part of the runtime. In the single file, its element's id."""

    lang: str
    start: str
    parts: dict[str, str]
    worker: str
    offline: NotRequired[str]
