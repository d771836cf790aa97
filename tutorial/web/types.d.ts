// The JSON that Python sends (see activities/view.py), and what a host gives the front end.

type Mark = "lit" | "wrong" | "chosen" | "new";

interface Control {
  action: string;
  label: string;
  enabled: boolean;
  primary: boolean;
  pressed?: boolean;
  mark?: Mark;
  lesson?: string;
  file?: [string, string];
}

interface CardView { code: string; art: string; name: string; action?: string; mark?: Mark }

interface Seat {
  name: string;
  label: string;
  count: number;
  size: string;
  cards: CardView[] | null;
  turn: boolean;
  badge: string;
  control: Control | null;
}

interface Slot { player: string; label: string; card: CardView | null; word: string; best: boolean }
interface Flight { card: string | null; art: string; path: string[] }
interface Stock { count: number; label: string; standing: boolean; open: boolean; action: string | null; lit: boolean }

interface TableBoard {
  kind: "table";
  caption: string;
  clockwise: boolean;
  direction: string;
  seats: Seat[];
  stock: Stock;
  trick: { label: string; slots: Slot[] };
  last: { label: string; cards: CardView[] } | null;
  moment: number;
  flights: Flight[];
}

interface SpreadBoard {
  kind: "spread";
  rows: { label: string; cards: CardView[]; control?: Control }[];
  compact: boolean;
}

interface Step { action: string; label: string; text: string; current: boolean; id?: string }

interface Field {
  name: string;
  label: string;
  type: "select" | "text" | "lines" | "file" | "copy";
  value: string;
  options: [string, string][];
  rows?: number;
}

interface MapLesson { lesson: string; title: string; detail: string; ids: string[] }

type Block =
  | { kind: "text"; tone: string; text: string }
  | { kind: "controls"; controls: Control[] }
  | { kind: "fields"; fields: Field[]; button: Control | null }
  | { kind: "grid"; caption: string; rows: string[][]; tiles?: boolean }
  | { kind: "map"; start: string; resume: string; parts: { title: string; lessons: MapLesson[] }[] }
  | { kind: "chart"; label: string; ticks: [string, string, string]; legend: [string, string]; points: [number, number][] }
  | { kind: "qr"; label: string; size: number; path: string }
  | { kind: "paper"; label: string; html: string };

interface View {
  title: string;
  counter: string;
  boards: (TableBoard | SpreadBoard)[];
  lines: { tone: string; text: string }[];
  spoken: Record<string, string>;
  choices: Control[];
  controls: Control[];
  tools: Control[];
  steps: Step[];
  beside: Block[];
  above: Block[];
  below: Block[];
  auto: { action: string; delay: number } | null;
  forward: string | null;
  backward: string | null;
  stars: Record<string, number>;
  opens: boolean;
  corner: Control | null;
  presenting: boolean;
  topic: string;
  repeats: Record<string, string>;
  fillsPhone: boolean;
}

interface State { log: string[]; view: View }
interface Ask { id: number; log: string[]; action: string | null }
type Reply = State | { error: string };

interface Setup { key: string; first: State; lang: string; dir: string; words: Record<string, string> }

interface Host {
  /** Have Python answer. The promise may never settle. */
  ask(message: Ask): Promise<Reply>;
  /** How long to wait for an answer, in ms, before saying that the table is lost, and asking again. */
  patience: number;
  /** Settles when Python has started. The wait counts from then. */
  ready?: Promise<void>;
  /** Settles if Python cannot be had at all, with the key of the words that say why. */
  failure?: Promise<string>;
  /** The address of a lesson, given its notebook's name and perhaps #something. */
  link(lesson: string): string;
  /** Call `open` with what follows # in the page's address, now and whenever that changes. `done` takes it out. */
  watchAddress(open: (fragment: string, done: () => void) => void, signal: AbortSignal): void;
}

/** What the drawing functions need besides the view. */
interface Look {
  words: Record<string, string>;
  lang: string;
  spoken: Record<string, string>;
  host: Host;
  /** The key of the words to show above the table, or "". */
  notice: string;
  drafts: Map<string, string>;
  restoring: boolean;
  confirming: boolean;
  phone: Phone;
}

type Phone = "tall" | "wide" | "";

/** A table on a published page: see publish/tables.py. */
interface Published {
  description: object;
  setup: Setup;
  states: State[];
  /** From a list of actions, as JSON, and the next action, to the index of the state. "" is no action. */
  ways: Record<string, Record<string, number>>;
  eager: boolean;
}

interface Site {
  lang: string;
  /** The address of each gzipped part of the runtime. In the single file, the id of its element. */
  parts: Record<string, string>;
  worker: string;
  offline?: string;
}

interface WidgetModel {
  get(name: "_setup"): Setup;
  send(message: Ask): void;
  on(event: string, callback: (reply: Reply & { id: number }) => void): void;
  off(event: string, callback: (reply: Reply & { id: number }) => void): void;
}

declare const RELEASE: { version: string; files: string[] };
declare const PYTHON: { abi: string; module: string; function: string };
