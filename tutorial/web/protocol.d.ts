// Written from tutorial.screen.protocol by `python run.py protocol`. Change that, and not this.

type Tone = "lead" | "main" | "why" | "note" | "ask" | "good" | "bad" | "past";

type ScoredBy = "stars" | "isRight";

type Emphasis = "lit" | "wrong" | "chosen" | "new";

type Effect = "link" | "window" | "send-address" | "send-date" | "send-progress" | "send-field" | "copy" | "download" | "print" | "full-screen" | "browser-back";

type FieldType = "select" | "text" | "lines" | "prose" | "file" | "copy" | "copy-lines";

/** This says how many chose an answer in one vote. `share` is their share of all who voted, from 0 to 1. */
interface Votes {
  text: string;
  share: number;
}

/** This is a button. With no `effect` it sends its action. `Control` in screen.py explains the other fields. */
interface ControlView {
  action: string;
  label: string;
  enabled: boolean;
  primary: boolean;
  pressed?: boolean;
  mark?: Emphasis;
  effect?: Effect;
  lesson?: string;
  file?: [string, string];
  follows?: string;
  text?: string;
  votes?: Array<Votes>;
  deliberate?: boolean;
  face?: Array<string>;
  sign?: string;
  confirms?: boolean;
  class_name?: string;
}

/** This is a button that jumps to a step or to another place. If it is `starred`, it shows the stars `earned`, or else those that the page has stored under `id`. */
interface StepView {
  action: string;
  label: string;
  text: string;
  current: boolean;
  id?: string;
  starred?: boolean;
  earned?: number;
}

/** This says how to colour, and how to read aloud, a card that is named in a sentence. */
interface NamedCard {
  suit: string;
  spoken: string;
}

/** This is a face-up card. `code` is like "3H", `art` is the id of its drawing, and `name` is read aloud. */
interface CardView {
  code: string;
  art: string;
  name: string;
  action?: string;
  mark?: Emphasis;
  votes?: Array<Votes>;
}

/** This is one player's seat. `count` is the number of cards in the hand, and `size` is that number in words. `cards` is null if the hand is covered. `face` has the ids of a portrait's layers, if there is one. */
interface SeatView {
  name: string;
  label: string;
  count: number;
  size: string;
  cards: Array<CardView> | null;
  turn: boolean;
  badge: string;
  face: Array<string>;
  control: ControlView | null;
}

/** This is one player's slot in the trick. `word` says if she passed, and `best` marks the winning card. */
interface SlotView {
  player: string;
  label: string;
  card: CardView | null;
  word: string;
  best: boolean;
}

interface TrickView {
  label: string;
  slots: Array<SlotView>;
}

interface RowView {
  label: string;
  cards: Array<CardView>;
  control?: ControlView;
}

/** This lets the page play the steady-hand game in place of sending the action `instead`. The page then sends `held` if the player succeeds, or `slipped` if she fails. */
interface SteadyHand {
  instead: string;
  held: string;
  slipped: string;
}

/** This is the stock. A tap on it sends `action`. If it is `standing`, it can topple. */
interface StockView {
  count: number;
  label: string;
  standing: boolean;
  action: string | null;
  steady: SteadyHand | null;
  lit: boolean;
}

/** This is the `path` that one card took in the last move. `card` is null if the card is covered. */
interface Flight {
  card: string | null;
  art: string;
  path: Array<string>;
}

/** This says how many cards a player has just dug. `found` is true if the last is seen to be of the suit. */
interface DigView {
  count: number;
  text: string;
  found: boolean;
}

/** This is a game on the felt. `ply` counts the moves made, and `last` is the trick that was just set aside. While `held` is true, a finished trick is kept on the table. */
interface TableBoard {
  kind: "table";
  caption: string;
  clockwise: boolean;
  direction: string;
  seats: Array<SeatView>;
  stock: StockView | null;
  dig: DigView | null;
  trick: TrickView;
  last: RowView | null;
  ply: number;
  held: boolean;
  flights: Array<Flight>;
}

/** This is labelled rows of cards on the felt, with no game. */
interface SpreadBoard {
  kind: "spread";
  rows: Array<RowView>;
  compact: boolean;
}

type Board = TableBoard | SpreadBoard;

/** This is what one player did in a trick. `notes` say that she led, dug or picked up. `word` stands in place of a card. `share` has the cards that she picked up, unless that was the whole trick. `isHighest` marks the card that won the trick, and `isProof` a turn on which a reason rests. */
interface PastTurn {
  label: string;
  card: CardView | null;
  word: string;
  notes: Array<string>;
  share: Array<CardView>;
  isHighest: boolean;
  isProof?: boolean;
}

/** This is one trick, with its turns in order. */
interface PastTrick {
  label: string;
  turns: Array<PastTurn>;
}

/** This is what is known of a player's hand: the suits that it `lacks`, and the `cards` that it holds. `note` introduces those cards, or says that nothing is known. */
interface KnownHand {
  name: string;
  size: string;
  lacks: Array<string>;
  note: string;
  cards: Array<CardView>;
}

/** This is what the page shows, without asking Python, when the learner asks for the tricks so far. The newest trick is first. `note` says if the oldest are left out. */
interface HistoryView {
  words: Record<string, string>;
  hands: Array<KnownHand>;
  tricks: Array<PastTrick>;
  note: string;
}

/** This is one paragraph of the narration. If it rests on an earlier `trick`, that is shown with it. */
interface LineView {
  tone: Tone;
  text: string;
  trick?: PastTrick;
}

/** This is a form field. When it changes, the page sends "set NAME VALUE". That is the one action that the page makes up itself. A menu's `options` are each a value and its label. */
interface Field {
  name: string;
  label: string;
  type: FieldType;
  value: string;
  options: Array<[string, string]>;
  rows?: number;
  fault?: string;
}

interface TextBlock {
  kind: "text";
  tone: Tone;
  text: string;
}

/** This is a group of buttons. If it has a `fold`, it is hidden until those words are tapped. */
interface ControlsBlock {
  kind: "controls";
  fold?: string;
  controls: Array<ControlView>;
}

/** This is a group of form fields. If it has a `fold`, it is hidden until those words are tapped. */
interface FieldsBlock {
  kind: "fields";
  fold?: string;
  fields: Array<Field>;
  button: ControlView | null;
}

/** This is a table whose first row and first column are headings. With `tiles`, each row is drawn as a tile. */
interface GridBlock {
  kind: "grid";
  caption: string;
  rows: Array<Array<string>>;
  tiles: boolean;
}

/** This is one page on the course map. `lesson` names its notebook, and `ids` are its star keys. `picture` has the ids of a portrait's layers if `isPortrait` is true, or else those of a few cards' drawings. `line` has fields such as "{number}", and takes the place of `detail` once the learner has a `TileLine` for the page. A check shows no count of the steps done, which would be taken for its score. */
interface MapLesson {
  lesson: string;
  title: string;
  detail: string;
  line: string;
  isCheck: boolean;
  ids: Array<string>;
  picture: Array<string>;
  isPortrait: boolean;
}

interface MapPart {
  title: string;
  folded: boolean;
  lessons: Array<MapLesson>;
}

/** These are the map's words on the learner's reviewed games. The page fills in "{good}" and "{total}". `latest` has the sentence for one game, then for two, and so on, up to the most that are added together. `each` labels the chart that has a bar for each game. */
interface GoodChoicesWords {
  latest: Array<string>;
  each: string;
}

/** This is the course map. `start`, `resume` and `stars` are translated labels. */
interface MapBlock {
  kind: "map";
  start: string;
  resume: string;
  stars: string;
  play: ControlView | null;
  parts: Array<MapPart>;
  goodChoices: GoodChoicesWords;
}

/** This is one level of the ladder of opponents. Only the rung to be played next has an `action`. */
interface Rung {
  number: string;
  action: string | null;
  label: string;
  faces: Array<Array<string>>;
  note: string;
}

interface LadderBlock {
  kind: "ladder";
  rungs: Array<Rung>;
}

/** This is a chart of a player's chances. Each point is the chance before a choice and after it, from 0 to 1. */
interface ChartBlock {
  kind: "chart";
  label: string;
  ticks: Array<string>;
  legend: [string, string];
  points: Array<[number, number]>;
}

/** This shows one move of a finished game: the cards on the table, with the player's own card marked. */
interface MomentBlock {
  kind: "moment";
  cards: Array<CardView>;
  line: LineView;
  control: ControlView;
}

/** This is a QR code, `size` squares wide. `path` is the SVG path of its dark squares. */
interface QrBlock {
  kind: "qr";
  label: string;
  size: number;
  path: string;
}

/** This is a sheet to print, as a whole HTML document. */
interface PaperBlock {
  kind: "paper";
  label: string;
  html: string;
  unseen?: boolean;
}

/** This shows how to join a live class, and who has joined. */
interface DoorBlock {
  kind: "door";
  words: string;
  address: string;
  code: QrBlock | null;
  count: string;
  names: Array<string>;
}

/** This is one pupil's row in the grid of pupils. `cells` has a letter for each step of each lesson, which the `legend` of `RosterBlock` explains. A capital letter shows where the pupil is. `cells` is for her earliest tries, and `later` has the same for her latest. A term's grid has `scores` instead. */
interface RosterRow {
  name: string;
  action: string;
  note: string;
  flag: "" | "away" | "stuck" | "done" | "turn";
  cells: Array<string>;
  later?: Array<string>;
  scores?: Array<string>;
  control: ControlView | null;
}

interface RosterGroup {
  heading: string;
  controls: Array<ControlView>;
  rows: Array<RosterRow>;
}

/** This is the grid of pupils. `columns` has each lesson's steps, and `legend` has each letter's meaning. `later` is the text that explains the rows' `later` cells. */
interface RosterBlock {
  kind: "roster";
  columns: Array<[string, Array<StepView>]>;
  legend: Record<string, string>;
  later: string;
  groups: Array<RosterGroup>;
}

/** This is one rule that pupils missed. `names` lists those who still miss it, `since` says who have got it right since, and `where` says where most of them missed it. */
interface MissedView {
  rule: string;
  where: string;
  count: string;
  names: string;
  since: string;
  control: ControlView | null;
}

/** This lists the rules that a class missed. All but the first few are hidden until the words `more` are tapped. */
interface MissedBlock {
  kind: "missed";
  heading: string;
  more: string;
  rules: Array<MissedView>;
}

/** This lets a learner hand in a lesson or a game. The page makes the hand-in line from the outcomes that it has stored under `keys`. docs/formats.md has the line's format. */
interface HandInBlock {
  kind: "hand-in";
  title: string;
  edition: string;
  keys: Array<string>;
  asked: Array<string>;
  letters: string;
  primary: boolean;
  words: Record<string, string>;
}

/** This is a box into which a teacher pastes a chat. The page neither stores nor sends the chat itself. It sends the action `sends`, followed by a `HandedIn` as JSON. */
interface PasteBlock {
  kind: "paste";
  sends: string;
  words: Record<string, string>;
}

/** This is a hand-in line that the page found in a chat. A line with a `fault` has no `code`. */
interface FoundLine {
  title: string;
  name: string;
  code: string;
  fault: "" | "cut" | "changed" | "nameless" | "newer";
}

/** This holds a chat's hand-in lines and links to lessons, and the editions that this browser has handed out. */
interface HandedIn {
  lines: Array<FoundLine>;
  links: Array<string>;
  editions: Array<string>;
}

/** This is one row of a pasted list of names. Its `control` shows the name that the row gives, and is pressed while that name is used. */
interface NameRow {
  control: ControlView;
  note: string;
  cells: Array<string>;
}

/** This is a pasted list of names, as a table. `chosen` has the indexes of the columns that make the names. */
interface NamesBlock {
  kind: "names";
  label: string;
  chosen: Array<number>;
  rows: Array<NameRow>;
}

/** This saves and opens the teacher's file. The page sends the actions `saves` and `opens` with the device's stored values. It sends `learns` by itself, with a `HandedIn`, if it has an edition that was handed out after `newestEdition`. `file` is a name and a text, for the page to download. */
interface TeacherFileBlock {
  kind: "teacher-file";
  saves: string;
  opens: string;
  learns: string;
  newestEdition: number;
  isUnsaved: boolean;
  file: [string, string] | null;
  words: Record<string, string>;
}

/** This is one pupil in the standings. `place` is her `rank` as text. */
interface StandingView {
  rank: number;
  place: string;
  name: string;
  face: Array<string>;
  wins: string;
}

/** This is a class's standings, as a list or a `podium`. On a podium, pupils of the same rank share a step. The `door` is drawn small beside a list. */
interface StandingsBlock {
  kind: "standings";
  podium: boolean;
  rows: Array<StandingView>;
  door: DoorBlock | null;
}

type Block = TextBlock | ControlsBlock | FieldsBlock | GridBlock | MapBlock | LadderBlock | ChartBlock | MomentBlock | QrBlock | PaperBlock | DoorBlock | RosterBlock | MissedBlock | StandingsBlock | HandInBlock | PasteBlock | NamesBlock | TeacherFileBlock;

/** This is an action that the page sends by itself, after `delay` milliseconds. */
interface AutoView {
  action: string;
  delay: number;
}

/** This celebrates a success. It shows `stars`, plus the stars stored under `keys`, out of a total of `of`. A `big` cheer with no stars shows a cup. */
interface Cheer {
  stars: number;
  of: number;
  keys: Array<string>;
  big: boolean;
  faces?: Array<Array<string>>;
}

/** This is one player in a game's ending. If the learner has no `face` here, the page uses the one she chose. */
interface Finisher {
  name: string;
  label: string;
  face: Array<string>;
  isLearner: boolean;
  hasWon: boolean;
  score: string;
}

/** This is a game's result, which lies over the felt. `large` names the player whom the `words` are about. */
interface EndingView {
  words: string;
  heading: string;
  large: string;
  players: Array<Finisher>;
}

/** This ties a view to one `day`. On any other day, the page shows this `title` and adds this `note`. */
interface Dated {
  day: string;
  title: string;
  note: string;
}

/** This is a `board` for the page to show while `action` waits for Python's answer. */
interface Meanwhile {
  action: string;
  board: TableBoard;
}

/** This says that `good` of the learner's `total` choices in a game were good. `key` stands for its deal. */
interface Reviewed {
  key: string;
  good: number;
  total: number;
}

/** This says how the drill with this star `key` has just gone. If `missed` is null, the earlier note stands. */
interface Tried {
  key: string;
  missed: boolean | null;
}

/** This holds the `numbers` that fill the line on a `page`'s tile of the course map, by their fields' names. Only numbers are stored, so that the line follows a change of language. */
interface TileLine {
  page: string;
  numbers: Record<string, number>;
}

/** This is all that a page draws for one activity. `Screen` in screen.py explains each field. */
interface PageView {
  title: string;
  counter: string;
  boards: Array<Board>;
  lines: Array<LineView>;
  named: Record<string, NamedCard>;
  choices: Array<ControlView>;
  controls: Array<ControlView>;
  tools: Array<ControlView>;
  steps: Array<StepView>;
  beside: Array<Block>;
  above: Array<Block>;
  below: Array<Block>;
  auto: AutoView | null;
  forward: string | null;
  backward: string | null;
  escape: string | null;
  opens: string | null;
  solved: boolean;
  tried: Tried | null;
  reviewed?: Reviewed;
  cheer: Cheer | null;
  corner: ControlView | null;
  leave?: ControlView;
  stores?: Record<string, Record<string, unknown> | null>;
  ending?: EndingView;
  history?: HistoryView;
  dated?: Dated;
  tile?: TileLine;
  meanwhile?: Meanwhile;
  presenting: boolean;
  topic: string;
  repeats: Record<string, string>;
  stopsRun: Array<string>;
  fillsPhone: boolean;
}

/** This holds all of a step's outcomes so far, a letter for each, and the most stars that they have earned. */
interface StepResult {
  outcomes: string;
  stars: number;
}

/** This holds the `log` that rebuilds an activity, and the `view` that the activity then shows. `results` has the steps whose outcomes have changed, by their ids. */
interface State {
  log: Array<string>;
  view: PageView;
  results?: Record<string, StepResult>;
}

/** This is the page's message to Python. It asks for the state after `log` and then `action`, if there is one. */
interface Ask {
  id: number;
  log: Array<string>;
  action: string | null;
  outcomes?: Record<string, string>;
  held?: string;
}

/** This is Python's reply to the `Ask` with the same `id`. */
interface Answer {
  log: Array<string>;
  view: PageView;
  results?: Record<string, StepResult>;
  id: number;
}

/** This is the reply to an `Ask` that was "refused" as stale or damaged, or that "failed" through a bug. */
interface Failure {
  id: number | null;
  error: "refused" | "failed";
}

type Reply = Answer | Failure;

/** This is a live class's reply to a message that it did not carry out. A room's other messages are an `Answer`, or a `State` that nobody asked for. Their `log` only names the view. */
interface RoomFailure {
  id: number | null;
  error: "refused" | "failed" | "unstored" | "tooFast" | "tooLong";
}

/** This gives a page its new key. It is sent only to the desk that has changed its key, or to the tab in which a pupil has said "Not me". */
interface NewKey {
  key: string;
}

/** This says where a lesson is stored. Its star keys begin with its `id`, and its place is under `key`. */
interface LessonKeys {
  id: string;
  key: string;
}

/** This is what a table starts from. Its place is stored under `key`, and `steps` maps each step's id to the key under which that step is stored. `titled` has the course's lessons whose ids come from their titles. They are keyed by likeness, which stays the same when a title is corrected. */
interface Setup {
  key: string;
  steps: Record<string, string>;
  stepsUnder?: string;
  isCheck?: boolean;
  titled: Record<string, LessonKeys>;
  first: State;
  lang: string;
  dir: string;
  words: Record<string, string>;
}

/** This holds the words for the list of a device's learners, which needs no Python. `faces` has each face's name, by its id. */
interface LearnerWords {
  says: Record<string, string>;
  faces: Record<string, string>;
  worstFirst: string;
}

/** This says which widget of the page's kernel answers for the table with this `key`, under `cangkul serve`. */
interface ServedWidget {
  key: string;
  model_id: string;
}

/** This is what a page of a live class starts from. `socket` is an address relative to the page's. */
interface RoomSetup {
  setup: Setup;
  socket: string;
}

type Way = [number, number, string, string];

/** This answers a question in which cards are marked by the actions `toggles` and handed in by `check`. The key into `verdicts` is "" if no card is marked, or else the first toggle that is wrong, or else the first that is missing, or else `check`. */
interface Selection {
  toggles: Array<string>;
  right: Array<string>;
  check: string;
  verdicts: Record<string, Way>;
}

/** This is the closing screen of a lesson or a check, for every possible score. A step has passed if its `ScoringState` has a true value under `by`. `views` has a view for each number of the `steps` that have passed. `links` has a link for each step, which is shown if that step has not. */
interface Score {
  by: ScoredBy;
  steps: Array<string>;
  views: Array<number>;
  links: Array<number>;
}

/** This is one state that was worked out ahead. Its `log` leaves out any cards that are marked. `ways` says where each action leads from it. */
interface AheadNode {
  log: Array<string>;
  view: number;
  ways: Record<string, Way>;
  step: string;
  selection?: Selection;
  score?: Score;
}

/** This is what the scoring makes of a step's outcomes so far. `after` has the index of the state that follows this one, for each of the `letters` in `Ahead`. */
interface ScoringState {
  stars: number;
  latest: number;
  isRight: boolean;
  after: Array<number>;
}

/** This holds a table's answers, worked out ahead so that the page can give them without Python. A view is an index in `parts`, where each list and object holds the indexes of its own parts. */
interface Ahead {
  parts: Array<unknown>;
  nodes: Array<AheadNode>;
  jumps: Record<string, number>;
  letters: string;
  scoring: Array<ScoringState>;
}

/** This is a table on a published page. An `eager` table needs Python for its first tap. */
interface Published {
  description: Record<string, unknown>;
  setup: Setup;
  ahead: Ahead;
  eager: boolean;
}

/** This tells a published page where to find Python. `parts` has the address of each gzipped part of the runtime or, in the single file, the id of its element. */
interface Site {
  size?: number;
  lang: string;
  start: string;
  parts: Record<string, string>;
  worker: string;
  offline?: string;
}

/** This is one lesson, with every answer worked out. `learners` has the words for the header's button. */
interface SmallFile {
  setup: Setup;
  ahead: Ahead;
  learners: LearnerWords;
  scormWords: Record<string, string>;
}

/** This is a table on a page by itself. `languages` has its address in each language. */
interface Embed {
  site: Site;
  table: Published;
  languages: Record<string, string>;
  art: Record<string, string>;
}
