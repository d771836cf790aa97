// These types describe what a host gives the front end. What Python gives it is in protocol.d.ts.

/** A host replies with Python's answer, or with the key of the message that says why there is none. */
type HostReply = State | { error: RoomFailure["error"] | NoPython };
type NoPython = "unloaded" | "framed" | "tooOld";

type HostBlock = MapBlock | DoorBlock | RosterBlock | MissedBlock | StandingsBlock | HandInBlock | PasteBlock | NamesBlock | TeacherFileBlock;

/** This is what a host's own blocks can do with their table. `send` stores nothing until Python has answered. */
interface TableAccess {
  view(): PageView;
  draw(): void;
  /** Send an action to Python. With `showsWords`, the page scrolls to what the answer says. */
  send(action: string, showsWords?: boolean): void;
  words: Record<string, string>;
}

/** A host connects a table to Python, and to the addresses of the page that it is on. */
interface Host {
  /** Send a question to Python, and return its reply. The promise may never settle. */
  ask(message: Ask): Promise<HostReply>;
  /** How long to wait for an answer, in ms, before saying that the table is lost, and asking again. */
  patience: number;
  /** Return whether Python is known to be working on an answer. The table is then slow, and not lost. */
  isWorking?(): boolean;
  /** This settles when Python has started. `patience` counts from then. */
  ready?: Promise<void>;
  /** This settles if Python cannot be reached at all, with the key of the message that says why. */
  failure?: Promise<string>;
  /** The name of this page's notebook. */
  page: string;
  /** Return the address of a lesson, given its notebook's name and perhaps #something. */
  link(lesson: string): string;
  /** Call `open` with what follows # in the page's address, now and whenever that changes. `done` removes it. */
  watchAddress(open: (fragment: string, done: () => void) => void, signal: AbortSignal): void;
  /** Whether Page Up and Page Down step through the table even when it is not being presented. */
  clicker?: boolean;
  /** Bring the browser's storage up to date, before the table reads it. An embed, which stores no place, has none. */
  migrate?(titled: Setup["titled"]): void;
  /** Draw the kinds of block that only this host's pages have. */
  drawBlock?(block: HostBlock, look: Look): HTMLElement;
  /** Listen for events on the blocks that `drawBlock` draws. */
  watchBlocks?(root: HTMLElement, table: TableAccess): void;
}

/** A `Look` holds what the drawing functions need besides the view. */
interface Look {
  /** The page's own messages in the learner's language, by key. */
  words: Record<string, string>;
  lang: string;
  named: PageView["named"];
  host: Host;
  /** The key of the message to show above the table, or "". */
  notice: string;
  /** The text typed into each field that the view does not show yet, by the field's name. */
  drafts: Map<string, string>;
  /** Whether the saved place is still being restored. */
  restoring: boolean;
  phone: Phone;
}

/** A box says where a card, a seat or a pile is, in px from the felt's corner. */
type Box = { x: number; y: number; width: number };

/** A phone is held upright ("tall") or on its side ("wide"). It is "" where the phone layout is not used. */
type Phone = "tall" | "wide" | "";

interface WidgetModel {
  get(name: "_setup"): Setup;
  send(message: Ask): void;
  on(event: string, callback: (reply: Reply) => void): void;
  off(event: string, callback: (reply: Reply) => void): void;
}

declare const RELEASE: { version: string; files: string[] };
declare const DEAD_WIDGET: { placeholders: string[]; advice: Record<string, string> };
declare const PYTHON: { abi: string; module: string; function: string; teachersPart: string; teachersModule: string };
