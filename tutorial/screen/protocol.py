"""This module defines the JSON that crosses between Python and the page.

`web/protocol.d.ts` is written from this file, with the classes' docstrings.

A `PageView` is all that a page draws. It is not the engine's `View`, which is what one seat knows. An action
is text that means nothing to the page, which only sends it back.
"""

from typing import Literal, NotRequired, TypeAlias, TypedDict

# A tone says how a paragraph is styled. "lead" introduces a task, "main" is the headline, "why" is a plain
# explanation, "ask" is a prompt, and "past" is small and faint. "note", "good" and "bad" are in tinted boxes.
Tone: TypeAlias = Literal["lead", "main", "why", "note", "ask", "good", "bad", "past"]
# An emphasis says how a card or a button is highlighted.
# A closing screen goes by one of these fields of `ScoringState`: a lesson's by stars, and a check's by first tries.
ScoredBy: TypeAlias = Literal["stars", "isRight"]
Emphasis: TypeAlias = Literal["lit", "wrong", "chosen", "new"]
Effect: TypeAlias = Literal[
    "link", "window", "send-address", "send-date", "send-progress", "send-field",
    "copy", "download", "print", "full-screen", "browser-back",
]  # fmt: skip
FieldType: TypeAlias = Literal["select", "text", "lines", "prose", "file", "copy", "copy-lines"]


class Votes(TypedDict):
    """This says how many chose an answer in one vote. `share` is their share of all who voted, from 0 to 1."""

    text: str
    share: float


class ControlView(TypedDict):
    """This is a button. With no `effect` it sends its action. `Control` in screen.py explains the other fields."""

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
    """This is a button that jumps to a step or to another place.

    If it is `starred`, it shows the stars `earned`, or else those that the page has stored under `id`.
    """

    action: str
    label: str
    text: str
    current: bool
    id: NotRequired[str]
    starred: NotRequired[bool]
    earned: NotRequired[int]


class NamedCard(TypedDict):
    """This says how to colour, and how to read aloud, a card that is named in a sentence."""

    suit: str
    spoken: str


# The felt


class CardView(TypedDict):
    """This is a face-up card. `code` is like "3H", `art` is the id of its drawing, and `name` is read aloud."""

    code: str
    art: str
    name: str
    action: NotRequired[str]
    mark: NotRequired[Emphasis]
    votes: NotRequired[list[Votes]]


class SeatView(TypedDict):
    """This is one player's seat. `count` is the number of cards in the hand, and `size` is that number in words.

    `cards` is null if the hand is covered. `face` has the ids of a portrait's layers, if there is one.
    """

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
    """This is one player's slot in the trick. `word` says if she passed, and `best` marks the winning card."""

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
    """This lets the page play the steady-hand game in place of sending the action `instead`.

    The page then sends `held` if the player succeeds, or `slipped` if she fails.
    """

    instead: str
    held: str
    slipped: str


class StockView(TypedDict):
    """This is the stock. A tap on it sends `action`. If it is `standing`, it can topple."""

    count: int
    label: str
    standing: bool
    action: str | None
    steady: SteadyHand | None
    lit: bool


class Flight(TypedDict):
    """This is the `path` that one card took in the last move. `card` is null if the card is covered."""

    card: str | None
    art: str
    path: list[str]


class DigView(TypedDict):
    """This says how many cards a player has just dug. `found` is true if the last is seen to be of the suit."""

    count: int
    text: str
    found: bool


class TableBoard(TypedDict):
    """This is a game on the felt. `ply` counts the moves made, and `last` is the trick that was just set aside.

    While `held` is true, a finished trick is kept on the table.
    """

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
    """This is labelled rows of cards on the felt, with no game."""

    kind: Literal["spread"]
    rows: list[RowView]
    compact: bool


Board: TypeAlias = TableBoard | SpreadBoard


# The tricks so far, and the narration, which may show one of them


class PastTurn(TypedDict):
    """This is what one player did in a trick. `notes` say that she led, dug or picked up.

    `word` stands in place of a card. `share` has the cards that she picked up, unless that was the whole
    trick. `isHighest` marks the card that won the trick, and `isProof` a turn on which a reason rests.
    """

    label: str
    card: CardView | None
    word: str
    notes: list[str]
    share: list[CardView]
    isHighest: bool
    isProof: NotRequired[bool]


class PastTrick(TypedDict):
    """This is one trick, with its turns in order."""

    label: str
    turns: list[PastTurn]


class KnownHand(TypedDict):
    """This is what is known of a player's hand: the suits that it `lacks`, and the `cards` that it holds.

    `note` introduces those cards, or says that nothing is known.
    """

    name: str
    size: str
    lacks: list[str]
    note: str
    cards: list[CardView]


class HistoryView(TypedDict):
    """This is what the page shows, without asking Python, when the learner asks for the tricks so far.

    The newest trick is first. `note` says if the oldest are left out.
    """

    words: dict[str, str]
    hands: list[KnownHand]
    tricks: list[PastTrick]
    note: str


class LineView(TypedDict):
    """This is one paragraph of the narration. If it rests on an earlier `trick`, that is shown with it."""

    tone: Tone
    text: str
    trick: NotRequired[PastTrick]


# Blocks


class Field(TypedDict):
    """This is a form field. When it changes, the page sends "set NAME VALUE".

    That is the one action that the page makes up itself. A menu's `options` are each a value and its label.
    """

    name: str
    label: str
    type: FieldType
    value: str
    options: list[tuple[str, str]]
    rows: NotRequired[int]
    fault: NotRequired[str]  # This says what is wrong with the value.


class TextBlock(TypedDict):
    kind: Literal["text"]
    tone: Tone
    text: str


class ControlsBlock(TypedDict):
    """This is a group of buttons. If it has a `fold`, it is hidden until those words are tapped."""

    kind: Literal["controls"]
    fold: NotRequired[str]
    controls: list[ControlView]


class FieldsBlock(TypedDict):
    """This is a group of form fields. If it has a `fold`, it is hidden until those words are tapped."""

    kind: Literal["fields"]
    fold: NotRequired[str]
    fields: list[Field]
    button: ControlView | None


class GridBlock(TypedDict):
    """This is a table whose first row and first column are headings. With `tiles`, each row is drawn as a tile."""

    kind: Literal["grid"]
    caption: str
    rows: list[list[str]]
    tiles: bool


class MapLesson(TypedDict):
    """This is one page on the course map. `lesson` names its notebook, and `ids` are its star keys.

    `picture` has the ids of a portrait's layers if `isPortrait` is true, or else those of a few cards'
    drawings. `line` has fields such as "{number}", and takes the place of `detail` once the learner has a
    `TileLine` for the page. A check shows no count of the steps done, which would be taken for its score.
    """

    lesson: str
    title: str
    detail: str
    line: str
    isCheck: bool
    ids: list[str]
    picture: list[str]
    isPortrait: bool


class MapPart(TypedDict):
    title: str
    folded: bool
    lessons: list[MapLesson]


class GoodChoicesWords(TypedDict):
    """These are the map's words on the learner's reviewed games. The page fills in "{good}" and "{total}".

    `latest` has the sentence for one game, then for two, and so on, up to the most that are added together.
    `each` labels the chart that has a bar for each game.
    """

    latest: list[str]
    each: str


class MapBlock(TypedDict):
    """This is the course map. `start`, `resume` and `stars` are translated labels."""

    kind: Literal["map"]
    start: str
    resume: str
    stars: str
    play: ControlView | None
    parts: list[MapPart]
    goodChoices: GoodChoicesWords


class Rung(TypedDict):
    """This is one level of the ladder of opponents. Only the rung to be played next has an `action`."""

    number: str
    action: str | None
    label: str
    faces: list[list[str]]
    note: str


class LadderBlock(TypedDict):
    kind: Literal["ladder"]
    rungs: list[Rung]


class ChartBlock(TypedDict):
    """This is a chart of a player's chances. Each point is the chance before a choice and after it, from 0 to 1."""

    kind: Literal["chart"]
    label: str
    ticks: list[str]
    legend: tuple[str, str]
    points: list[tuple[float, float]]


class MomentBlock(TypedDict):
    """This shows one move of a finished game: the cards on the table, with the player's own card marked."""

    kind: Literal["moment"]
    cards: list[CardView]
    line: LineView
    control: ControlView


class QrBlock(TypedDict):
    """This is a QR code, `size` squares wide. `path` is the SVG path of its dark squares."""

    kind: Literal["qr"]
    label: str
    size: int
    path: str


class PaperBlock(TypedDict):
    """This is a sheet to print, as a whole HTML document."""

    kind: Literal["paper"]
    label: str
    html: str
    unseen: NotRequired[bool]  # If this is true, the sheet is printed but not shown.


class DoorBlock(TypedDict):
    """This shows how to join a live class, and who has joined."""

    kind: Literal["door"]
    words: str
    address: str
    code: QrBlock | None
    count: str
    names: list[str]


class RosterRow(TypedDict):
    """This is one pupil's row in the grid of pupils.

    `cells` has a letter for each step of each lesson, which the `legend` of `RosterBlock` explains. A capital
    letter shows where the pupil is. `cells` is for her earliest tries, and `later` has the same for her
    latest. A term's grid has `scores` instead.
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
    """This is the grid of pupils. `columns` has each lesson's steps, and `legend` has each letter's meaning.

    `later` is the text that explains the rows' `later` cells.
    """

    kind: Literal["roster"]
    columns: list[tuple[str, list[StepView]]]
    legend: dict[str, str]
    later: str
    groups: list[RosterGroup]


class MissedView(TypedDict):
    """This is one rule that pupils missed.

    `names` lists those who still miss it, `since` says who have got it right since, and `where` says where
    most of them missed it.
    """

    rule: str
    where: str
    count: str
    names: str
    since: str
    control: ControlView | None


class MissedBlock(TypedDict):
    """This lists the rules that a class missed. All but the first few are hidden until the words `more` are tapped."""

    kind: Literal["missed"]
    heading: str
    more: str
    rules: list[MissedView]


class HandInBlock(TypedDict):
    """This lets a learner hand in a lesson or a game.

    The page makes the hand-in line from the outcomes that it has stored under `keys`. docs/formats.md has the
    line's format.
    """

    kind: Literal["hand-in"]
    title: str
    edition: str
    keys: list[str]
    asked: list[str]  # These are the keys that count for a score.
    letters: str  # These are the letters of the outcomes that a line can hold.
    primary: bool
    words: dict[str, str]


class PasteBlock(TypedDict):
    """This is a box into which a teacher pastes a chat. The page neither stores nor sends the chat itself.

    It sends the action `sends`, followed by a `HandedIn` as JSON.
    """

    kind: Literal["paste"]
    sends: str
    words: dict[str, str]


class FoundLine(TypedDict):
    """This is a hand-in line that the page found in a chat. A line with a `fault` has no `code`."""

    title: str
    name: str
    code: str
    fault: Literal["", "cut", "changed", "nameless", "newer"]


class HandedIn(TypedDict):
    """This holds a chat's hand-in lines and links to lessons, and the editions that this browser has handed out."""

    lines: list[FoundLine]
    links: list[str]
    editions: list[str]


class NameRow(TypedDict):
    """This is one row of a pasted list of names.

    Its `control` shows the name that the row gives, and is pressed while that name is used.
    """

    control: ControlView
    note: str
    cells: list[str]


class NamesBlock(TypedDict):
    """This is a pasted list of names, as a table. `chosen` has the indexes of the columns that make the names."""

    kind: Literal["names"]
    label: str
    chosen: list[int]
    rows: list[NameRow]


class TeacherFileBlock(TypedDict):
    """This saves and opens the teacher's file.

    The page sends the actions `saves` and `opens` with the device's stored values. It sends `learns` by
    itself, with a `HandedIn`, if it has an edition that was handed out after `newestEdition`. `file` is a
    name and a text, for the page to download.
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
    """This is one pupil in the standings. `place` is her `rank` as text."""

    rank: int
    place: str
    name: str
    face: list[str]
    wins: str


class StandingsBlock(TypedDict):
    """This is a class's standings, as a list or a `podium`.

    On a podium, pupils of the same rank share a step. The `door` is drawn small beside a list.
    """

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


# The whole view


class AutoView(TypedDict):
    """This is an action that the page sends by itself, after `delay` milliseconds."""

    action: str
    delay: int


class Cheer(TypedDict):
    """This celebrates a success. It shows `stars`, plus the stars stored under `keys`, out of a total of `of`.

    A `big` cheer with no stars shows a cup.
    """

    stars: int
    of: int
    keys: list[str]
    big: bool
    faces: NotRequired[list[list[str]]]


class Finisher(TypedDict):
    """This is one player in a game's ending. If the learner has no `face` here, the page uses the one she chose."""

    name: str
    label: str
    face: list[str]
    isLearner: bool
    hasWon: bool
    score: str


class EndingView(TypedDict):
    """This is a game's result, which lies over the felt. `large` names the player whom the `words` are about."""

    words: str
    heading: str
    large: str
    players: list[Finisher]


class Dated(TypedDict):
    """This ties a view to one `day`. On any other day, the page shows this `title` and adds this `note`."""

    day: str
    title: str
    note: str


class Meanwhile(TypedDict):
    """This is a `board` for the page to show while `action` waits for Python's answer."""

    action: str
    board: TableBoard


class Reviewed(TypedDict):
    """This says that `good` of the learner's `total` choices in a game were good. `key` stands for its deal."""

    key: str
    good: int
    total: int


class Tried(TypedDict):
    """This says how the drill with this star `key` has just gone. If `missed` is null, the earlier note stands."""

    key: str
    missed: bool | None


class TileLine(TypedDict):
    """This holds the `numbers` that fill the line on a `page`'s tile of the course map, by their fields' names.

    Only numbers are stored, so that the line follows a change of language.
    """

    page: str
    numbers: dict[str, int]


class PageView(TypedDict):
    """This is all that a page draws for one activity. `Screen` in screen.py explains each field."""

    title: str
    counter: str
    boards: list[Board]
    lines: list[LineView]
    named: dict[str, NamedCard]  # This holds the cards that the sentences name.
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
    reviewed: NotRequired[Reviewed]
    cheer: Cheer | None
    corner: ControlView | None
    leave: NotRequired[ControlView]  # This is a pupil's "Not me" button, at the start of the bar.
    stores: NotRequired[dict[str, dict[str, object] | None]]
    ending: NotRequired[EndingView]
    history: NotRequired[HistoryView]
    dated: NotRequired[Dated]
    tile: NotRequired[TileLine]
    meanwhile: NotRequired[Meanwhile]
    presenting: bool
    topic: str
    repeats: dict[str, str]
    stopsRun: list[str]  # A run of quick taps may not send these actions again, unless they are in `repeats`.
    fillsPhone: bool


# Messages


class StepResult(TypedDict):
    """This holds all of a step's outcomes so far, a letter for each, and the most stars that they have earned."""

    outcomes: str
    stars: int


class State(TypedDict):
    """This holds the `log` that rebuilds an activity, and the `view` that the activity then shows.

    `results` has the steps whose outcomes have changed, by their ids.
    """

    log: list[str]
    view: PageView
    results: NotRequired[dict[str, StepResult]]


class Ask(TypedDict):
    """This is the page's message to Python. It asks for the state after `log` and then `action`, if there is one."""

    id: int
    log: list[str]
    action: str | None
    outcomes: NotRequired[dict[str, str]]
    # The desk sends a long action by a route of its own. This is the token that it got back, which stands in
    # for that action.
    held: NotRequired[str]


class Answer(State):
    """This is Python's reply to the `Ask` with the same `id`."""

    id: int


class Failure(TypedDict):
    """This is the reply to an `Ask` that was "refused" as stale or damaged, or that "failed" through a bug."""

    id: int | None
    error: Literal["refused", "failed"]


Reply: TypeAlias = Answer | Failure


class RoomFailure(TypedDict):
    """This is a live class's reply to a message that it did not carry out.

    A room's other messages are an `Answer`, or a `State` that nobody asked for. Their `log` only names the
    view.
    """

    id: int | None
    error: Literal["refused", "failed", "unstored", "tooFast", "tooLong"]


class NewKey(TypedDict):
    """This gives a page its new key.

    It is sent only to the desk that has changed its key, or to the tab in which a pupil has said "Not me".
    """

    key: str


class LessonKeys(TypedDict):
    """This says where a lesson is stored. Its star keys begin with its `id`, and its place is under `key`."""

    id: str
    key: str


class Setup(TypedDict):
    """This is what a table starts from.

    Its place is stored under `key`, and `steps` maps each step's id to the key under which that step is
    stored. `titled` has the course's lessons whose ids come from their titles. They are keyed by likeness,
    which stays the same when a title is corrected.
    """

    key: str
    steps: dict[str, str]
    stepsUnder: NotRequired[str]  # A step whose id has this prefix is stored under that id.
    isCheck: NotRequired[bool]
    titled: dict[str, LessonKeys]
    first: State
    lang: str
    dir: str
    words: dict[str, str]


class LearnerWords(TypedDict):
    """This holds the words for the list of a device's learners, which needs no Python.

    `faces` has each face's name, by its id.
    """

    says: dict[str, str]
    faces: dict[str, str]
    # These are the letters of outcomes, worst first, for merging two runs whose order is unknown.
    worstFirst: str


class ServedWidget(TypedDict):
    """This says which widget of the page's kernel answers for the table with this `key`, under `cangkul serve`."""

    key: str
    model_id: str


class RoomSetup(TypedDict):
    """This is what a page of a live class starts from. `socket` is an address relative to the page's."""

    setup: Setup
    socket: str


# Answers worked out ahead. export/ahead.py makes these, and web/hosts/ahead.js reads them.

# A way says where an action leads. It holds the index of a node and that of a view, and then a step's id and
# the letter of its outcome, which is "" if there is none.
Way: TypeAlias = tuple[int, int, str, str]


class Selection(TypedDict):
    """This answers a question in which cards are marked by the actions `toggles` and handed in by `check`.

    The key into `verdicts` is "" if no card is marked, or else the first toggle that is wrong, or else the
    first that is missing, or else `check`.
    """

    toggles: list[str]
    right: list[str]
    check: str
    verdicts: dict[str, Way]


class Score(TypedDict):
    """This is the closing screen of a lesson or a check, for every possible score.

    A step has passed if its `ScoringState` has a true value under `by`. `views` has a view for each number of
    the `steps` that have passed. `links` has a link for each step, which is shown if that step has not.
    """

    by: ScoredBy
    steps: list[str]
    views: list[int]
    links: list[int]


class AheadNode(TypedDict):
    """This is one state that was worked out ahead. Its `log` leaves out any cards that are marked.

    `ways` says where each action leads from it.
    """

    log: list[str]
    view: int
    ways: dict[str, Way]
    step: str
    selection: NotRequired[Selection]
    score: NotRequired[Score]


class ScoringState(TypedDict):
    """This is what the scoring makes of a step's outcomes so far.

    `after` has the index of the state that follows this one, for each of the `letters` in `Ahead`.
    """

    stars: int
    latest: int
    isRight: bool
    after: list[int]


class Ahead(TypedDict):
    """This holds a table's answers, worked out ahead so that the page can give them without Python.

    A view is an index in `parts`, where each list and object holds the indexes of its own parts.
    """

    parts: list[object]
    nodes: list[AheadNode]
    jumps: dict[str, int]
    letters: str
    scoring: list[ScoringState]


class Published(TypedDict):
    """This is a table on a published page. An `eager` table needs Python for its first tap."""

    description: dict[str, object]
    setup: Setup
    ahead: Ahead
    eager: bool


class Site(TypedDict):
    """This tells a published page where to find Python.

    `parts` has the address of each gzipped part of the runtime or, in the single file, the id of its element.
    """

    size: NotRequired[int]  # This is the total size of the parts that are fetched, in bytes.
    lang: str
    start: str
    parts: dict[str, str]
    worker: str
    offline: NotRequired[str]


class SmallFile(TypedDict):
    """This is one lesson, with every answer worked out. `learners` has the words for the header's button."""

    setup: Setup
    ahead: Ahead
    learners: LearnerWords
    scormWords: dict[str, str]


class Embed(TypedDict):
    """This is a table on a page by itself. `languages` has its address in each language."""

    site: Site
    table: Published
    languages: dict[str, str]
    art: dict[str, str]  # These are the drawings that this table needs besides those in the script, by id.
