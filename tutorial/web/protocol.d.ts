// Written from tutorial.screen.protocol by `python run.py protocol`. Change that, and not this.

type Tone = "lead" | "main" | "why" | "note" | "ask" | "good" | "bad" | "past";

type Emphasis = "lit" | "wrong" | "chosen" | "new";

type Effect = "link" | "window" | "send-address" | "send-date" | "send-progress" | "send-field" | "copy" | "download" | "print" | "full-screen";

type FieldType = "select" | "text" | "lines" | "prose" | "file" | "copy" | "copy-lines";

/** How many chose an answer in one vote, and their share of those who voted, from 0 to 1. */
interface Votes {
  text: string;
  share: number;
}

/** A button. With no `effect` it sends its action; `Control` in screen.py explains the rest. */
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

/** A place to jump to. It shows stars if it is `starred`: those `earned`, or else those stored under `id`. */
interface StepView {
  action: string;
  label: string;
  text: string;
  current: boolean;
  id?: string;
  starred?: boolean;
  earned?: number;
}

interface LineView {
  tone: Tone;
  text: string;
}

/** How to colour, and how to say, a card that is named in a sentence. */
interface NamedCard {
  suit: string;
  spoken: string;
}

interface CardView {
  code: string;
  art: string;
  name: string;
  action?: string;
  mark?: Emphasis;
  votes?: Array<Votes>;
}

/** `cards` is null where the hand is covered. `face` has the layers of a portrait, if there is one. */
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

/** In place of the action `instead`, the page may play the steady-hand game, and send how that went. */
interface SteadyHand {
  instead: string;
  held: string;
  slipped: string;
}

interface StockView {
  count: number;
  label: string;
  standing: boolean;
  action: string | null;
  steady: SteadyHand | null;
  lit: boolean;
}

/** The places through which one card went in the last move. */
interface Flight {
  card: string | null;
  art: string;
  path: Array<string>;
}

/** How many cards the player in turn has just dug, and whether the last is seen to be of the suit. */
interface DigView {
  count: number;
  text: string;
  found: boolean;
}

/** `ply` counts the moves made. While `held`, a finished trick is kept on the table. */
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

interface SpreadBoard {
  kind: "spread";
  rows: Array<RowView>;
  compact: boolean;
}

type Board = TableBoard | SpreadBoard;

/** As it changes, it sends "set NAME VALUE". That is the one action that the page makes up itself. */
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

/** With a `fold`, they are hidden behind those words. */
interface ControlsBlock {
  kind: "controls";
  fold?: string;
  controls: Array<ControlView>;
}

/** With a `fold`, they are hidden behind that word. */
interface FieldsBlock {
  kind: "fields";
  fold?: string;
  fields: Array<Field>;
  button: ControlView | null;
}

/** A table whose first row and first column are headings. With `tiles`, each row is drawn as a tile. */
interface GridBlock {
  kind: "grid";
  caption: string;
  rows: Array<Array<string>>;
  tiles: boolean;
}

/** Its `picture` has the ids of a few cards' drawings, or else of a portrait's layers. */
interface MapLesson {
  lesson: string;
  title: string;
  detail: string;
  ids: Array<string>;
  picture: Array<string>;
  isPortrait: boolean;
}

interface MapPart {
  title: string;
  folded: boolean;
  lessons: Array<MapLesson>;
}

interface MapBlock {
  kind: "map";
  start: string;
  resume: string;
  stars: string;
  play: ControlView | null;
  parts: Array<MapPart>;
}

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

/** Each point is a chance before a choice and after it, from 0 to 1. */
interface ChartBlock {
  kind: "chart";
  label: string;
  ticks: Array<string>;
  legend: [string, string];
  points: Array<[number, number]>;
}

/** One move of a game that is over: the cards on the table, with hers marked. */
interface MomentBlock {
  kind: "moment";
  cards: Array<CardView>;
  line: LineView;
  control: ControlView;
}

interface QrBlock {
  kind: "qr";
  label: string;
  size: number;
  path: string;
}

interface PaperBlock {
  kind: "paper";
  label: string;
  html: string;
  unseen?: boolean;
}

/** The way into a live class, and who has come in. */
interface DoorBlock {
  kind: "door";
  words: string;
  address: string;
  code: QrBlock | null;
  count: string;
  names: Array<string>;
}

/** `cells` has a letter for each step of each lesson, which `RosterBlock` explains. A capital is where the pupil is. They are of her earliest tries, and `later` has the same for her latest. A term's grid has `scores` instead. */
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

/** The grid of pupils. `columns` has each lesson's steps, `legend` each letter's meaning, and `later` that of the rows' own. */
interface RosterBlock {
  kind: "roster";
  columns: Array<[string, Array<StepView>]>;
  legend: Record<string, string>;
  later: string;
  groups: Array<RosterGroup>;
}

/** `names` are those who still miss it, `since` says who have been right since, and `where` most missed it. */
interface MissedView {
  rule: string;
  where: string;
  count: string;
  names: string;
  since: string;
  control: ControlView | null;
}

/** The rules that a class missed. All but the first few are hidden behind the words `more`. */
interface MissedBlock {
  kind: "missed";
  heading: string;
  more: string;
  rules: Array<MissedView>;
}

/** The page makes the line, from the outcomes that it has stored under `keys`. docs/formats.md has its format. */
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

/** For a chat, which the page neither stores nor sends. It sends the action `sends`, with a `HandedIn` as JSON. */
interface PasteBlock {
  kind: "paste";
  sends: string;
  words: Record<string, string>;
}

/** One with a `fault` has no code. */
interface FoundLine {
  title: string;
  name: string;
  code: string;
  fault: "" | "cut" | "changed" | "nameless" | "newer";
}

/** The lines of a chat and its links to lessons, with the editions that this browser has handed out. */
interface HandedIn {
  lines: Array<FoundLine>;
  links: Array<string>;
  editions: Array<string>;
}

/** One row of a pasted list. Its `control` has the name that it gives, and is pressed while that is used. */
interface NameRow {
  control: ControlView;
  note: string;
  cells: Array<string>;
}

/** A pasted list as a table. `chosen` has the places of the columns that make the names. */
interface NamesBlock {
  kind: "names";
  label: string;
  chosen: Array<number>;
  rows: Array<NameRow>;
}

/** Saves and opens the teacher's file. The page sends the actions `saves` and `opens` with the device's values. It sends `learns` by itself, with a `HandedIn`, if it has an edition that was handed out after `newestEdition`. `file` is a name and a text, for the page to download. */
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

interface StandingView {
  rank: number;
  place: string;
  name: string;
  face: Array<string>;
  wins: string;
}

/** On a `podium`, those of one rank share a step. The `door` stands small beside a list. */
interface StandingsBlock {
  kind: "standings";
  podium: boolean;
  rows: Array<StandingView>;
  door: DoorBlock | null;
}

type Block = TextBlock | ControlsBlock | FieldsBlock | GridBlock | MapBlock | LadderBlock | ChartBlock | MomentBlock | QrBlock | PaperBlock | DoorBlock | RosterBlock | MissedBlock | StandingsBlock | HandInBlock | PasteBlock | NamesBlock | TeacherFileBlock;

interface AutoView {
  action: string;
  delay: number;
}

/** Success: `stars`, and those stored under `keys`, out `of` so many. A `big` one with none gets a cup. */
interface Cheer {
  stars: number;
  of: number;
  keys: Array<string>;
  big: boolean;
  faces?: Array<Array<string>>;
}

/** Where the learner has no `face`, the page knows hers. */
interface Finisher {
  name: string;
  label: string;
  face: Array<string>;
  isLearner: boolean;
  hasWon: boolean;
  score: string;
}

/** It lies over the felt. `large` names the player whom the `words` are about. */
interface EndingView {
  words: string;
  heading: string;
  large: string;
  players: Array<Finisher>;
}

/** On any other `day` than this, the page shows this `title` and this `note`. */
interface Dated {
  day: string;
  title: string;
  note: string;
}

/** What the page shows while this action waits for Python. */
interface Meanwhile {
  action: string;
  board: TableBoard;
}

/** A drill that has just been met. Where `missed` is null, what was noted before stands. */
interface Tried {
  key: string;
  missed: boolean | null;
}

/** `Screen` in screen.py explains each part. */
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
  cheer: Cheer | null;
  corner: ControlView | null;
  leave?: ControlView;
  stores?: Record<string, Record<string, unknown> | null>;
  ending?: EndingView;
  dated?: Dated;
  meanwhile?: Meanwhile;
  presenting: boolean;
  topic: string;
  repeats: Record<string, string>;
  fillsPhone: boolean;
}

/** All a step's outcomes so far, a letter for each, and the most stars that they have earned. */
interface StepResult {
  outcomes: string;
  stars: number;
}

/** The actions that rebuild an activity, what it then shows, and by their ids the steps whose outcomes have changed. */
interface State {
  log: Array<string>;
  view: PageView;
  results?: Record<string, StepResult>;
}

interface Ask {
  id: number;
  log: Array<string>;
  action: string | null;
  outcomes?: Record<string, string>;
  held?: string;
}

interface Answer {
  log: Array<string>;
  view: PageView;
  results?: Record<string, StepResult>;
  id: number;
}

interface Failure {
  id: number | null;
  error: "refused" | "failed";
}

type Reply = Answer | Failure;

/** A room's other messages are an `Answer`, or a `State` that nobody asked for. Their `log` only names the view. */
interface RoomFailure {
  id: number | null;
  error: "refused" | "failed" | "unstored" | "tooFast" | "tooLong";
}

/** Sent to the desk that has changed its key, or to the tab in which a pupil has said "Not me", and to no other page. */
interface NewKey {
  key: string;
}

/** A lesson's star keys begin with its `id`, and its place is stored under `key`. */
interface LessonKeys {
  id: string;
  key: string;
}

/** What a table starts from. Its place is stored under `key`, and each of its `steps` under a key of its own. `titled` has the course's lessons whose ids come from their titles, by what stays when a title is mended. */
interface Setup {
  key: string;
  steps: Record<string, string>;
  stepsUnder?: string;
  titled: Record<string, LessonKeys>;
  first: State;
  lang: string;
  dir: string;
  words: Record<string, string>;
}

/** For the list of a device's learners, which needs no Python. `faces` has each face's name, by its id. */
interface LearnerWords {
  says: Record<string, string>;
  faces: Record<string, string>;
  worstFirst: string;
}

/** Under `cangkul serve`: which widget of the page's kernel answers for the table that has this key. */
interface ServedWidget {
  key: string;
  model_id: string;
}

/** What a page of a live class starts from. `socket` is an address beside the page's. */
interface RoomSetup {
  setup: Setup;
  socket: string;
}

type Way = [number, number, string, string];

/** Cards are marked by `toggles` and handed in by `check`. The verdict is under "" if none is marked, or else under the first toggle that is wrong, or else under the first that is missing, or else under `check`. */
interface Selection {
  toggles: Array<string>;
  right: Array<string>;
  check: string;
  verdicts: Record<string, Way>;
}

/** A view for each number of these `steps` that were right at the first try, and a link for each that was not. */
interface Score {
  steps: Array<string>;
  views: Array<number>;
  links: Array<number>;
}

/** A list of actions, without its selection. */
interface AheadNode {
  log: Array<string>;
  view: number;
  ways: Record<string, Way>;
  step: string;
  selection?: Selection;
  score?: Score;
}

/** What the scoring makes of some outcomes, and the state that each of the `letters` leads to from there. */
interface ScoringState {
  stars: number;
  latest: number;
  isRight: boolean;
  after: Array<number>;
}

/** A view is an index in `parts`, where each list and object holds the indexes of its own parts. */
interface Ahead {
  parts: Array<unknown>;
  nodes: Array<AheadNode>;
  jumps: Record<string, number>;
  letters: string;
  scoring: Array<ScoringState>;
}

/** A table on a published page. An `eager` one needs Python for its first tap. */
interface Published {
  description: Record<string, unknown>;
  setup: Setup;
  ahead: Ahead;
  eager: boolean;
}

/** `parts` has the address of each gzipped part of the runtime. In the single file, its element's id. */
interface Site {
  size?: number;
  lang: string;
  start: string;
  parts: Record<string, string>;
  worker: string;
  offline?: string;
}

/** One lesson, with every answer worked out. `learners` are the words of the header's button. */
interface SmallFile {
  setup: Setup;
  ahead: Ahead;
  learners: LearnerWords;
  scormWords: Record<string, string>;
}

/** A table alone. `languages` has its address in each. */
interface Embed {
  site: Site;
  table: Published;
  languages: Record<string, string>;
}
