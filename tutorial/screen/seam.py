"""The JSON that crosses between Python and the page. `web/seam.d.ts` is written from this file.

A `PageView` is all that a page draws. It is not the engine's `View`, which is what one seat knows.
An action is text that means nothing to the page, which only sends it back.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Tone: TypeAlias = Literal["lead", "main", "why", "note", "ask", "good", "bad", "past"]
Mark: TypeAlias = Literal["lit", "wrong", "chosen", "new"]
Effect: TypeAlias = Literal[
    "link", "send-address", "send-date", "send-progress", "copy", "download", "print", "full-screen"
]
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
    text: NotRequired[str]


class StepView(TypedDict):
    """A place to jump to. It is stored as done under `id`, and shows stars if it is `starred`."""

    action: str
    label: str
    text: str
    current: bool
    id: NotRequired[str]
    starred: NotRequired[bool]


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
    """`cards` is null where the hand is covered. `face` has the layers of a portrait, if there is one."""

    name: str
    label: str
    count: int
    size: str
    cards: list[CardView] | None
    turn: bool
    badge: str
    face: list[str]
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


class DigView(TypedDict):
    """How many cards the player in turn has just dug, and whether the last is seen to be of the suit."""

    count: int
    text: str
    found: bool


class TableBoard(TypedDict):
    """`ply` counts the moves made. While `held`, a finished trick is kept on the table."""

    kind: Literal["table"]
    caption: str
    clockwise: bool
    direction: str
    seats: list[SeatView]
    stock: StockView | None
    dig: DigView | None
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
    """With a `fold`, they are hidden behind that word."""

    kind: Literal["fields"]
    fold: NotRequired[str]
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
    folded: bool
    lessons: list[MapLesson]


class MapBlock(TypedDict):
    kind: Literal["map"]
    start: str
    resume: str
    parts: list[MapPart]


class Rung(TypedDict):
    number: str
    action: str | None
    label: str
    faces: list[list[str]]
    note: str


class LadderBlock(TypedDict):
    kind: Literal["ladder"]
    rungs: list[Rung]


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
    TextBlock
    | ControlsBlock
    | FieldsBlock
    | GridBlock
    | MapBlock
    | LadderBlock
    | ChartBlock
    | QrBlock
    | PaperBlock
)


# The whole


class AutoView(TypedDict):
    action: str
    delay: int


class Cheer(TypedDict):
    """Success: `stars`, and those stored under `keys`, out `of` so many. A win has none, and gets a cup."""

    stars: int
    of: int
    keys: list[str]
    big: bool
    faces: NotRequired[list[list[str]]]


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
    drilled: str
    cheer: Cheer | None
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


# Answers worked out ahead. hosts/publish/ahead.py makes these, and web/hosts/ahead.js reads them.

Way: TypeAlias = tuple[int, int, str]  # Where an action leads: a node, a view, and what it does to a tally.


class Selection(TypedDict):
    """Cards are marked by `toggles` and handed in by `check`.

    The verdict is under "" if none is marked, or else under the first toggle that is wrong, or else
    under the first that is missing, or else under `check`.
    """

    toggles: list[str]
    right: list[str]
    check: str
    verdicts: dict[str, Way]


class Score(TypedDict):
    """A view for each number of `counted` actions in the list, and a link for each that is not there."""

    counted: list[str]
    views: list[int]
    links: list[int]


class AheadNode(TypedDict):
    """A list of actions, without its tallies and its selection. `leaving` is what a jump does to the tally."""

    log: list[str]
    view: int
    ways: dict[str, Way]
    step: str
    leaving: str
    selection: NotRequired[Selection]
    score: NotRequired[Score]


class TallyView(TypedDict):
    """One state of a step's slips: the actions that store it, and the state that each event leads to."""

    actions: list[str]
    stars: int
    after: dict[str, int]


class Ahead(TypedDict):
    """A view is an index in `parts`, where each list and object holds the indexes of its own parts."""

    parts: list[object]
    nodes: list[AheadNode]
    jumps: dict[str, int]
    tallies: dict[str, list[TallyView]]


class Published(TypedDict):
    """A table on a published page. An `eager` one needs Python for its first tap."""

    description: dict[str, object]
    setup: Setup
    ahead: Ahead
    eager: bool


class Site(TypedDict):
    """`parts` has the address of each gzipped part of the runtime. In the single file, its element's id."""

    lang: str
    start: str
    parts: dict[str, str]
    worker: str
    offline: NotRequired[str]
