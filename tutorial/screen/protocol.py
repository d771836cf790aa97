"""The JSON that crosses between Python and the page. `web/protocol.d.ts` is written from this file.

A `PageView` is all that a page draws. It is not the engine's `View`, which is what one seat knows.
An action is text that means nothing to the page, which only sends it back.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

Tone: TypeAlias = Literal["lead", "main", "why", "note", "ask", "good", "bad", "past"]
Emphasis: TypeAlias = Literal["lit", "wrong", "chosen", "new"]
Effect: TypeAlias = Literal[
    "link", "window", "send-address", "send-date", "send-progress", "send-field",
    "copy", "download", "print", "full-screen",
]  # fmt: skip
FieldType: TypeAlias = Literal["select", "text", "lines", "prose", "file", "copy", "copy-lines"]


class Votes(TypedDict):
    """How many chose an answer in one vote, and their share of those who voted, from 0 to 1."""

    text: str
    share: float


class ControlView(TypedDict):
    """A button. With no `effect` it sends its action; `Control` in screen.py explains the rest."""

    action: str
    label: str
    enabled: bool
    primary: bool
    pressed: NotRequired[bool]
    mark: NotRequired[Emphasis]
    effect: NotRequired[Effect]
    lesson: NotRequired[str]
    file: NotRequired[tuple[str, str]]
    follows: NotRequired[str]
    text: NotRequired[str]
    votes: NotRequired[list[Votes]]
    deliberate: NotRequired[bool]
    face: NotRequired[list[str]]
    sign: NotRequired[str]
    confirms: NotRequired[bool]
    class_name: NotRequired[str]


class StepView(TypedDict):
    """A place to jump to. It shows stars if it is `starred`: those `earned`, or else those stored under `id`."""

    action: str
    label: str
    text: str
    current: bool
    id: NotRequired[str]
    starred: NotRequired[bool]
    earned: NotRequired[int]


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
    mark: NotRequired[Emphasis]
    votes: NotRequired[list[Votes]]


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
    fault: NotRequired[str]  # What is wrong with its value.


class TextBlock(TypedDict):
    kind: Literal["text"]
    tone: Tone
    text: str


class ControlsBlock(TypedDict):
    """With a `fold`, they are hidden behind those words."""

    kind: Literal["controls"]
    fold: NotRequired[str]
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
    """Its `picture` has the ids of a few cards' drawings, or else of a portrait's layers."""

    lesson: str
    title: str
    detail: str
    ids: list[str]
    picture: list[str]
    isPortrait: bool


class MapPart(TypedDict):
    title: str
    folded: bool
    lessons: list[MapLesson]


class MapBlock(TypedDict):
    kind: Literal["map"]
    start: str
    resume: str
    stars: str
    play: ControlView | None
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


class MomentBlock(TypedDict):
    """One move of a game that is over: the cards on the table, with hers marked."""

    kind: Literal["moment"]
    cards: list[CardView]
    line: LineView
    control: ControlView


class QrBlock(TypedDict):
    kind: Literal["qr"]
    label: str
    size: int
    path: str


class PaperBlock(TypedDict):
    kind: Literal["paper"]
    label: str
    html: str
    unseen: NotRequired[bool]  # It is only there to be printed.


class DoorBlock(TypedDict):
    """The way into a live class, and who has come in."""

    kind: Literal["door"]
    words: str
    address: str
    code: QrBlock | None
    count: str
    names: list[str]


class RosterRow(TypedDict):
    """`cells` has a letter for each step of each lesson, which `RosterBlock` explains. A capital is where the pupil is.

    They are of her earliest tries, and `later` has the same for her latest. A term's grid has `scores` instead.
    """

    name: str
    action: str
    note: str
    flag: Literal["", "away", "stuck", "done", "turn"]
    cells: list[str]
    later: NotRequired[list[str]]
    scores: NotRequired[list[str]]
    control: ControlView | None


class RosterGroup(TypedDict):
    heading: str
    controls: list[ControlView]
    rows: list[RosterRow]


class RosterBlock(TypedDict):
    """The grid of pupils. `columns` has each lesson's steps, `legend` each letter's meaning, and `later` that of the rows' own."""

    kind: Literal["roster"]
    columns: list[tuple[str, list[StepView]]]
    legend: dict[str, str]
    later: str
    groups: list[RosterGroup]


class MissedView(TypedDict):
    """`names` are those who still miss it, `since` says who have been right since, and `where` most missed it."""

    rule: str
    where: str
    count: str
    names: str
    since: str
    control: ControlView | None


class MissedBlock(TypedDict):
    """The rules that a class missed. All but the first few are hidden behind the words `more`."""

    kind: Literal["missed"]
    heading: str
    more: str
    rules: list[MissedView]


class HandInBlock(TypedDict):
    """The page makes the line, from the outcomes that it has stored under `keys`. docs/formats.md has its format."""

    kind: Literal["hand-in"]
    title: str
    edition: str
    keys: list[str]
    asked: list[str]  # Those of the keys that count for a score.
    letters: str
    primary: bool
    words: dict[str, str]


class PasteBlock(TypedDict):
    """For a chat, which the page neither stores nor sends. It sends the action `sends`, with a `HandedIn` as JSON."""

    kind: Literal["paste"]
    sends: str
    words: dict[str, str]


class FoundLine(TypedDict):
    """One with a `fault` has no code."""

    title: str
    name: str
    code: str
    fault: Literal["", "cut", "changed", "nameless", "newer"]


class HandedIn(TypedDict):
    """The lines of a chat and its links to lessons, with the editions that this browser has handed out."""

    lines: list[FoundLine]
    links: list[str]
    editions: list[str]


class NameRow(TypedDict):
    """One row of a pasted list. Its `control` has the name that it gives, and is pressed while that is used."""

    control: ControlView
    note: str
    cells: list[str]


class NamesBlock(TypedDict):
    """A pasted list as a table. `chosen` has the places of the columns that make the names."""

    kind: Literal["names"]
    label: str
    chosen: list[int]
    rows: list[NameRow]


class TeacherFileBlock(TypedDict):
    """Saves and opens the teacher's file. The page sends the actions `saves` and `opens` with the device's values.

    It sends `learns` by itself, with a `HandedIn`, if it has an edition that was handed out after `newestEdition`.
    `file` is a name and a text, for the page to download.
    """

    kind: Literal["teacher-file"]
    saves: str
    opens: str
    learns: str
    newestEdition: float
    isUnsaved: bool
    file: tuple[str, str] | None
    words: dict[str, str]


class StandingView(TypedDict):
    rank: int
    place: str
    name: str
    face: list[str]
    wins: str


class StandingsBlock(TypedDict):
    """On a `podium`, those of one rank share a step. The `door` stands small beside a list."""

    kind: Literal["standings"]
    podium: bool
    rows: list[StandingView]
    door: DoorBlock | None


Block: TypeAlias = (
    TextBlock
    | ControlsBlock
    | FieldsBlock
    | GridBlock
    | MapBlock
    | LadderBlock
    | ChartBlock
    | MomentBlock
    | QrBlock
    | PaperBlock
    | DoorBlock
    | RosterBlock
    | MissedBlock
    | StandingsBlock
    | HandInBlock
    | PasteBlock
    | NamesBlock
    | TeacherFileBlock
)


# The whole


class AutoView(TypedDict):
    action: str
    delay: int


class Cheer(TypedDict):
    """Success: `stars`, and those stored under `keys`, out `of` so many. A `big` one with none gets a cup."""

    stars: int
    of: int
    keys: list[str]
    big: bool
    faces: NotRequired[list[list[str]]]


class Finisher(TypedDict):
    """Where the learner has no `face`, the page knows hers."""

    name: str
    label: str
    face: list[str]
    isLearner: bool
    hasWon: bool
    score: str


class EndingView(TypedDict):
    """It lies over the felt. `large` names the player whom the `words` are about."""

    words: str
    heading: str
    large: str
    players: list[Finisher]


class Dated(TypedDict):
    """On any other `day` than this, the page shows this `title` and this `note`."""

    day: str
    title: str
    note: str


class Meanwhile(TypedDict):
    """What the page shows while this action waits for Python."""

    action: str
    board: TableBoard


class Tried(TypedDict):
    """A drill that has just been met. Where `missed` is null, what was noted before stands."""

    key: str
    missed: bool | None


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
    solved: bool
    tried: Tried | None
    cheer: Cheer | None
    corner: ControlView | None
    leave: NotRequired[ControlView]  # At the start of the bar, where a pupil says "Not me".
    stores: NotRequired[dict[str, dict[str, object] | None]]
    ending: NotRequired[EndingView]
    dated: NotRequired[Dated]
    meanwhile: NotRequired[Meanwhile]
    presenting: bool
    topic: str
    repeats: dict[str, str]
    fillsPhone: bool


# Messages


class StepResult(TypedDict):
    """All a step's outcomes so far, a letter for each, and the most stars that they have earned."""

    outcomes: str
    stars: int


class State(TypedDict):
    """The actions that rebuild an activity, what it then shows, and by their ids the steps whose outcomes have changed."""

    log: list[str]
    view: PageView
    results: NotRequired[dict[str, StepResult]]


class Ask(TypedDict):
    id: int
    log: list[str]
    action: str | None
    outcomes: NotRequired[dict[str, str]]
    held: NotRequired[str]  # From the desk, in place of a long action: the token that its own route gave.


class Answer(State):
    id: int


class Failure(TypedDict):
    id: int | None
    error: Literal["refused", "failed"]


Reply: TypeAlias = Answer | Failure


class RoomFailure(TypedDict):
    """A room's other messages are an `Answer`, or a `State` that nobody asked for. Their `log` only names the view."""

    id: int | None
    error: Literal["refused", "failed", "unstored", "tooFast", "tooLong"]


class NewKey(TypedDict):
    """Sent to the desk that has changed its key, or to the tab in which a pupil has said "Not me", and to no other page."""

    key: str


class LessonKeys(TypedDict):
    """A lesson's star keys begin with its `id`, and its place is stored under `key`."""

    id: str
    key: str


class Setup(TypedDict):
    """What a table starts from. Its place is stored under `key`, and each of its `steps` under a key of its own.

    `titled` has the course's lessons whose ids come from their titles, by what stays when a title is mended.
    """

    key: str
    steps: dict[str, str]
    stepsUnder: NotRequired[str]  # Any step whose id begins so is stored under that id.
    titled: dict[str, LessonKeys]
    first: State
    lang: str
    dir: str
    words: dict[str, str]


class LearnerWords(TypedDict):
    """For the list of a device's learners, which needs no Python. `faces` has each face's name, by its id."""

    says: dict[str, str]
    faces: dict[str, str]
    worstFirst: str  # The letters of outcomes, for merging two runs whose order is unknown.


class ServedWidget(TypedDict):
    """Under `cangkul serve`: which widget of the page's kernel answers for the table that has this key."""

    key: str
    model_id: str


class RoomSetup(TypedDict):
    """What a page of a live class starts from. `socket` is an address beside the page's."""

    setup: Setup
    socket: str


# Answers worked out ahead. export/ahead.py makes these, and web/hosts/ahead.js reads them.

# Where an action leads: a node and a view. Then a step's id and the letter of its outcome, or "".
Way: TypeAlias = tuple[int, int, str, str]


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
    """A view for each number of these `steps` that were right at the first try, and a link for each that was not."""

    steps: list[str]
    views: list[int]
    links: list[int]


class AheadNode(TypedDict):
    """A list of actions, without its selection."""

    log: list[str]
    view: int
    ways: dict[str, Way]
    step: str
    selection: NotRequired[Selection]
    score: NotRequired[Score]


class ScoringState(TypedDict):
    """What the scoring makes of some outcomes, and the state that each of the `letters` leads to from there."""

    stars: int
    latest: int
    isRight: bool
    after: list[int]


class Ahead(TypedDict):
    """A view is an index in `parts`, where each list and object holds the indexes of its own parts."""

    parts: list[object]
    nodes: list[AheadNode]
    jumps: dict[str, int]
    letters: str
    scoring: list[ScoringState]


class Published(TypedDict):
    """A table on a published page. An `eager` one needs Python for its first tap."""

    description: dict[str, object]
    setup: Setup
    ahead: Ahead
    eager: bool


class Site(TypedDict):
    """`parts` has the address of each gzipped part of the runtime. In the single file, its element's id."""

    size: NotRequired[int]  # Bytes, of all those that are fetched.
    lang: str
    start: str
    parts: dict[str, str]
    worker: str
    offline: NotRequired[str]


class SmallFile(TypedDict):
    """One lesson, with every answer worked out. `learners` are the words of the header's button."""

    setup: Setup
    ahead: Ahead
    learners: LearnerWords
    scormWords: dict[str, str]


class Embed(TypedDict):
    """A table alone. `languages` has its address in each."""

    site: Site
    table: Published
    languages: dict[str, str]
