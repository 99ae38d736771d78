import type { EarlierGame } from "../element/host-events.js";
import type { Problem, Result } from "../game/problem.js";
import type { Progressed } from "../game/work.js";
import type { Tree } from "../log/tree.js";
import type { Step } from "../session/step.js";
import type { Route, Way } from "./address.js";
import type { Standalone } from "./embed.js";
import type { LinkedGame } from "./link.js";
import type { Loaded } from "./loaded.js";
import type { Change, PlayerData, Settings, Unpacked } from "./player-data.js";
import type { Catalogue, Preset } from "./presets.js";
import type { Entry, Finish } from "./records.js";

/** The game on the stage, as its own element has it. */
export interface Shown {
  readonly tree: Tree;
  /** While its clock runs, the page is not told of each tick, and so `tree` falls behind. */
  readonly isRunning: boolean;
}

/** The contents of a link. */
export interface Linked extends LinkedGame {
  readonly packed: string;
  /** Where an element can fetch the recording, and so replay it in slices. */
  readonly url?: string;
}

/** Which button a text is sent from, and so where the answer goes. */
export type Copyable = "link" | "daily" | "result" | "embed" | "script";

/** A request for a link to the game on the stage. */
export interface Sharing {
  readonly what: Copyable;
  readonly part: "board" | "game";
  readonly way?: Way;
  /** Lines to go before the link. */
  readonly lead?: string;
}

/** A message above the game, which the player can close. `key` names its text. */
export type Trouble =
  | { readonly key: "badAddress" | "problem"; readonly problem: Problem }
  | { readonly key: "noDebugger" };

/** What never changes while the page is open. */
export interface Surroundings {
  readonly games: Catalogue;
  /** The page's URL, with no query or fragment. */
  readonly home: string;
  /** Where the links that players send lead. A file on a disk has no such address, unless its author gives one. */
  readonly publicHome?: string;
  /** Begins every key that this arcade stores anything under. */
  readonly storageKey: string;
  /** The name of a downloaded file of records. */
  readonly recordsFile: string;
  /** Whether links and results go to the system's share sheet, and not to the clipboard. */
  readonly hasShareSheet?: boolean;
  /** Whether the browser discards the page's storage when it quits. */
  readonly isStorageTemporary?: boolean;
}

export interface Model extends Surroundings {
  /** The games whose code has come, by name. */
  readonly loaded: ReadonlyMap<string, Loaded>;
  /** Why the game that the address asks for has not come. To choose it again is to try again. */
  readonly loadFailure?: Problem;
  readonly today: string;
  /** Absent until the page has started. */
  readonly route?: Route;
  /** Whether the address asks for the game with nothing around it, as in a frame on another site. */
  readonly isAlone?: boolean;
  readonly linked?: Linked;
  /** The share of a link that has been read, once that has taken a while. */
  readonly progress?: number;

  /** Whether the player came by "Try again" or "Next", and so does not want a game that is over. */
  readonly isRetry?: boolean;
  readonly shown?: Shown;
  /** Whether another board has taken the place of the one that the stage deals. */
  readonly isOffBoard?: boolean;

  readonly player: string;
  readonly playerData: PlayerData;
  /** Once the solver has failed to come or to finish, results wait for their stars until the next stage. */
  readonly hasRatingFailed?: boolean;
  /** Whether the browser has been asked to keep the records for good, and what it said. */
  readonly persistence?: "asked" | "granted" | "refused";
  /** How many results the last file of records added, or why it was refused. */
  readonly imported?: Result<number>;
  readonly copied?: { readonly what: Copyable; readonly text: string; readonly worked: boolean };
  /** How the game as one HTML file is getting on. */
  readonly download?: "fetching" | "saved" | "failed";
  readonly isDebugging: boolean;
  /** Whether a newer build of the site is ready to take over. */
  readonly hasUpdate?: boolean;
  readonly trouble?: Trouble;
  readonly storageTrouble?: Problem;
}

export type Msg =
  /** `guest` is a name that an earlier address gave to this tab. */
  | {
      readonly type: "started";
      readonly href: string;
      readonly data: PlayerData;
      readonly problem?: Problem;
      readonly guest?: string;
    }
  | { readonly type: "arrived"; readonly href: string }
  | {
      readonly type: "go";
      readonly route: Route;
      readonly keepsFocus?: boolean;
      readonly isRetry?: boolean;
    }
  | { readonly type: "loaded"; readonly name: string; readonly game: Result<Loaded> }
  | { readonly type: "pointed" | "backToGame" | "showCourse" | "dismiss" }
  | { readonly type: "set"; readonly settings: Settings }
  | { readonly type: "dated"; readonly today: string }
  | { readonly type: "named"; readonly name: string }
  | {
      readonly type: "unpacked";
      readonly linked: Result<Linked>;
      /** The game that a damaged link names. */
      readonly game?: string;
    }
  | { readonly type: "placed"; readonly preset?: Preset }
  | Progressed
  | { readonly type: "observed"; readonly shown: Shown }
  | { readonly type: "backToBoard" }
  | { readonly type: "historyRead"; readonly games: readonly EarlierGame[] }
  | { readonly type: "ended"; readonly tree: Tree; readonly at: number }
  | { readonly type: "entered" | "rated"; readonly entry: Entry }
  | { readonly type: "ratingFailed" }
  | { readonly type: "export" }
  | { readonly type: "import"; readonly text: Result<string> }
  | { readonly type: "dataLoaded"; readonly data: PlayerData; readonly problem?: Problem }
  | { readonly type: "persisted"; readonly isGranted: boolean }
  | ({ readonly type: "share" } & Sharing)
  | { readonly type: "shareDay"; readonly what: Copyable; readonly day: Finish }
  | { readonly type: "copy"; readonly what: Copyable; readonly text: string }
  | { readonly type: "copied"; readonly copied: Model["copied"] }
  | { readonly type: "download"; readonly standalone: Standalone }
  | { readonly type: "downloaded"; readonly worked: boolean }
  | { readonly type: "updateFound" | "takeUpdate" }
  | { readonly type: "toggleDebugger" | "debuggerMissing" | "debuggerLoaded" };

/** Where a text goes, and where the answer is shown. */
export interface Destination {
  readonly what: Copyable;
  readonly bySheet?: boolean;
}

export type Cmd =
  | { readonly type: "push" | "replace"; readonly address: string; readonly guest?: string }
  | { readonly type: "focus" | "showGame" | "showCourse" | "showDebugger" }
  | { readonly type: "readHistory" | "deal" | "restart" | "persist" | "takeUpdate" }
  | { readonly type: "bringBack"; readonly id: string }
  | { readonly type: "openBoard"; readonly preset: Preset; readonly seed?: string }
  | { readonly type: "saveFile"; readonly name: string; readonly text: string }
  | { readonly type: "store"; readonly change: Change }
  | { readonly type: "download"; readonly standalone: Standalone }
  | { readonly type: "enter"; readonly game: Unpacked }
  /** Without `player`, the recording keeps the name that it has. */
  | ({
      readonly type: "sendLink";
      readonly home: string;
      readonly game: string;
      readonly player?: string;
    } & Sharing &
      Destination)
  /** Its text waits for the result's par and stars. */
  | ({ readonly type: "sendDay"; readonly day: Finish } & Destination)
  | ({ readonly type: "sendText"; readonly text: string } & Destination);

export type Next = Step<Model, Cmd>;
