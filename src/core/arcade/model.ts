import type { Recording } from "../index.js";
import type { Result } from "../game/problem.js";
import type { JobFailed, Progressed } from "../game/work.js";
import type { EarlierGame } from "../history/requests.js";
import type { Cause } from "../session/messages.js";
import type { Step } from "../session/step.js";
import type { Route, Way } from "./address.js";
import type { Standalone } from "./embed.js";
import type { LinkedGame } from "./link.js";
import type { Change, Memory, Settings, Unpacked } from "./memory.js";
import type { GameName, Preset } from "./presets.js";
import type { Entry, Finish } from "./records.js";

/** Where the game on the stage stands, as its `game-change` events tell it. */
export interface GamePosition {
  readonly cause: Cause;
  readonly cursor: number;
  readonly eventCount: number;
  readonly live: boolean;
}

/** The contents of a link. */
export interface Linked extends LinkedGame {
  readonly packed: string;
  /** Where an element can fetch the recording, and so replay it in slices. */
  readonly url?: string;
}

/** Which button a text is sent from, and so where the answer goes. */
export type Copyable = "link" | "daily" | "result" | "embed";

/** A request for a link to the game on the stage. */
export interface Sharing {
  readonly what: Copyable;
  readonly part: "board" | "game";
  readonly way?: Way;
}

export interface Model {
  /** The page's URL, with no query or fragment. */
  readonly home: string;
  readonly isPhone: boolean;
  /** Whether links and results go to the system's share sheet, and not to the clipboard. */
  readonly hasShareSheet?: boolean;
  readonly today: string;
  /** Absent until the page has started. */
  readonly route?: Route;
  readonly linked?: Linked;
  /** The share of a link that has been read, once that has taken a while. */
  readonly progress?: number;

  /** Whether the player came by "Try again" or "Next", and so does not want a game that is over. */
  readonly isRetry?: boolean;
  /** The preset that each game's tab goes back to. */
  readonly chosen: Partial<Record<GameName, Preset>>;
  readonly player: string;
  readonly memory: Memory;
  readonly position?: GamePosition;
  /** The seed of the game on the stage. */
  readonly seed?: string;
  /** Whether a file has taken the place of the board that the stage deals. */
  readonly isOffBoard?: boolean;
  /** The game on the stage, if the player has played it to its end. */
  readonly finished?: Finish;
  readonly hasAskedToPersist?: boolean;
  /** How many results the last file of records added, or why it was refused. */
  readonly imported?: Result<number>;
  readonly copied?: { readonly what: Copyable; readonly text: string; readonly worked: boolean };
  /** How the game as one HTML file is getting on. */
  readonly download?: "fetching" | "saved" | "failed";
  readonly isDebugging: boolean;
  /** A fault in the address or the link. */
  readonly trouble?: string;
  readonly storageTrouble?: string;
}

export type Msg =
  /** `guest` is a name that an earlier address gave to this tab. */
  | {
      readonly type: "started";
      readonly href: string;
      readonly memory: Result<Memory>;
      readonly guest?: string;
    }
  | { readonly type: "arrived"; readonly href: string }
  | {
      readonly type: "go";
      readonly route: Route;
      readonly keepsFocus?: boolean;
      readonly isRetry?: boolean;
    }
  | { readonly type: "pointed" | "backToGame" | "showCourse" }
  | { readonly type: "set"; readonly settings: Settings }
  | { readonly type: "dated"; readonly today: string }
  | { readonly type: "named"; readonly name: string }
  | {
      readonly type: "unpacked";
      readonly linked: Result<Linked>;
      /** The game that a damaged link names. */
      readonly game?: GameName;
    }
  | Progressed
  | { readonly type: "hinted" }
  | { readonly type: "moved"; readonly position: GamePosition }
  /** No event was played, but the log may not be the one that it was. */
  | { readonly type: "jumped"; readonly position: GamePosition; readonly recording: Recording }
  | { readonly type: "backToBoard" }
  | { readonly type: "historyRead"; readonly games: readonly EarlierGame[] }
  | { readonly type: "identified"; readonly shown?: EarlierGame }
  | {
      readonly type: "ended";
      readonly recording: Recording;
      readonly at: number;
      readonly gameId?: string;
    }
  | { readonly type: "entered" | "rated"; readonly entry: Entry }
  | JobFailed
  | { readonly type: "export" }
  | { readonly type: "import"; readonly text: Result<string> }
  | { readonly type: "recalled"; readonly memory: Result<Memory> }
  | { readonly type: "stored"; readonly result: Result<unknown> }
  | ({ readonly type: "share" } & Sharing)
  | { readonly type: "copy"; readonly what: Copyable; readonly text: string }
  | { readonly type: "copied"; readonly copied: Model["copied"] }
  | { readonly type: "download"; readonly standalone: Standalone }
  | { readonly type: "downloaded"; readonly worked: boolean }
  | { readonly type: "toggleDebugger" }
  | { readonly type: "debuggerMissing" | "debuggerLoaded" };

export type Cmd =
  | { readonly type: "push" | "replace"; readonly address: string; readonly guest?: string }
  | { readonly type: "focus" | "showGame" | "showCourse" | "showDebugger" }
  | { readonly type: "readHistory" | "identify" | "deal" | "restart" | "persist" }
  | { readonly type: "bringBack"; readonly id: string }
  | { readonly type: "saveFile"; readonly name: string; readonly text: string }
  | { readonly type: "store"; readonly change: Change }
  | { readonly type: "download"; readonly standalone: Standalone }
  | { readonly type: "enter"; readonly game: Unpacked }
  | { readonly type: "open"; readonly recording: Recording }
  /** Without `player`, the recording keeps the name that it has. */
  | ({
      readonly type: "sendLink";
      readonly home: string;
      readonly player?: string;
      readonly bySheet?: boolean;
    } & Sharing)
  | {
      readonly type: "sendText";
      readonly what: Copyable;
      readonly text: string;
      readonly bySheet?: boolean;
    };

export type Next = Step<Model, Cmd>;
