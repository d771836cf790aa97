// What a host gives the front end. What Python gives it is in protocol.d.ts.

/** Python's answer, or the key of the words that say why there is none. */
type HostReply = State | { error: RoomFailure["error"] | NoPython };
type NoPython = "unloaded" | "framed" | "tooOld";

type HostBlock = MapBlock | DoorBlock | RosterBlock | MissedBlock | StandingsBlock | HandInBlock | PasteBlock | NamesBlock | TeacherFileBlock;

/** What a host's own blocks can do with their table. `send` stores nothing until Python has answered. */
interface TableAccess {
  view(): PageView;
  draw(): void;
  /** With `showsWords`, the page scrolls to what the answer says. */
  send(action: string, showsWords?: boolean): void;
  words: Record<string, string>;
}

interface Host {
  /** Have Python answer. The promise may never settle. */
  ask(message: Ask): Promise<HostReply>;
  /** How long to wait for an answer, in ms, before saying that the table is lost, and asking again. */
  patience: number;
  /** Settles when Python has started. The wait counts from then. */
  ready?: Promise<void>;
  /** Settles if Python cannot be had at all, with the key of the words that say why. */
  failure?: Promise<string>;
  /** The name of this page's notebook. */
  page: string;
  /** The address of a lesson, given its notebook's name and perhaps #something. */
  link(lesson: string): string;
  /** Call `open` with what follows # in the page's address, now and whenever that changes. `done` takes it out. */
  watchAddress(open: (fragment: string, done: () => void) => void, signal: AbortSignal): void;
  /** Page Up and Page Down step through the table, although it is not being presented. */
  clicker?: boolean;
  /** Draws the kinds of block that only this host's pages have. */
  drawBlock?(block: HostBlock, look: Look): HTMLElement;
  watchBlocks?(root: HTMLElement, table: TableAccess): void;
}

/** What the drawing functions need besides the view. */
interface Look {
  words: Record<string, string>;
  lang: string;
  named: PageView["named"];
  host: Host;
  /** The key of the words to show above the table, or "". */
  notice: string;
  drafts: Map<string, string>;
  restoring: boolean;
  phone: Phone;
}

/** Where a card or a place is on the felt. */
type Box = { x: number; y: number; width: number };

type Phone = "tall" | "wide" | "";

interface WidgetModel {
  get(name: "_setup"): Setup;
  send(message: Ask): void;
  on(event: string, callback: (reply: Reply) => void): void;
  off(event: string, callback: (reply: Reply) => void): void;
}

declare const RELEASE: { version: string; files: string[] };
declare const PYTHON: { abi: string; module: string; function: string };
