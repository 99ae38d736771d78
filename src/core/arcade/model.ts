import type { EarlierGame } from "../element/host-events.js";
import type { Problem, Result } from "../game/problem.js";
import type { ProgressMsg } from "../game/work.js";
import type { Tree } from "../log/tree.js";
import type { Step } from "../session/step.js";
import type { Route, LinkMode } from "./address.js";
import type { StandalonePage } from "./embed.js";
import type { LinkDetails } from "./link.js";
import type { LoadedGame } from "./loaded-game.js";
import type {
  PlayerDataChange,
  PlayerData,
  PlayerSettings,
  StoredResults,
  UnpackedResult,
} from "./player-data.js";
import type { Catalogue, Preset } from "./presets.js";
import type { RecordedResult, GameResult } from "./records.js";

/** The state of the game's element, as the page last saw it. */
export interface ShownGame {
  readonly tree: Tree;
  /** While the clock runs, the page is not told of each tick, so `tree` may be out of date. */
  readonly isRunning: boolean;
  /** While the board shows the steps of a move, this is the game as it was before that move. */
  readonly beforeSteps?: Tree;
}

/** A link that has been read. */
export interface OpenedLink extends LinkDetails {
  readonly packed: string;
  /** A blob URL for the recording. An element replays a URL in slices, so a long game does not block the page. */
  readonly url?: string;
}

/** Which of the buttons that share or copy was pressed. "Copied." is shown beside that one. */
export type ShareButton = "link" | "daily" | "result" | "embed" | "script" | "invitation";

/** A request for a link to the game on the stage. */
export interface LinkRequest {
  readonly what: ShareButton;
  readonly part: "board" | "game";
  readonly mode?: LinkMode;
  /** Lines to go before the link. */
  readonly intro?: string;
}

/** An error above the game, which the player can close. `key` chooses its message. */
export type ErrorAlert =
  | { readonly key: "badAddress" | "problem"; readonly problem: Problem }
  | { readonly key: "noDebugger" };

/** What never changes while the page is open. */
export interface PageEnvironment {
  readonly games: Catalogue;
  /** The page's URL, with no query or fragment. */
  readonly home: string;
  /**
   * The URL that shared links point to. A page that is opened from a disk has none, unless its author
   * gives `url`.
   */
  readonly publicHome?: string;
  /** The URL of the room server, with no slash at its end, if the arcade has one. */
  readonly rooms?: string;
  /** Begins every key that this arcade stores anything under. */
  readonly storageKey: string;
  /** The name of a downloaded file of records. */
  readonly recordsFile: string;
  /** Whether links and results go to the system's share sheet, and not to the clipboard. */
  readonly hasShareSheet?: boolean;
  /** Whether the browser discards the page's storage when it quits. */
  readonly isStorageTemporary?: boolean;
}

export interface Model extends PageEnvironment {
  /** The games whose code has been loaded, by name. */
  readonly loaded: ReadonlyMap<string, LoadedGame>;
  /** Why the current game could not be loaded. Choosing it again clears this, and so tries again. */
  readonly loadFailure?: Problem;
  readonly today: string;
  /** Absent until the page has started. */
  readonly route?: Route;
  /** Whether the address asks for the game with nothing around it, as in a frame on another site. */
  readonly isGameOnly?: boolean;
  readonly linked?: OpenedLink;
  /** How much of a link has been read, from 0 to 1. It is set only if the reading is slow. */
  readonly progress?: number;

  /** Whether the player came by "Try again" or "Next", and so does not want a game that is over. */
  readonly isRetry?: boolean;
  readonly shown?: ShownGame;
  /** Whether the element shows a board that the current preset or date did not deal, such as one from a file. */
  readonly isOtherBoard?: boolean;

  /** The game in Earlier games that the player chose, if that is what led to this preset or date. */
  readonly chosenGameId?: string;

  /** For the gallery: by game, the storage keys that have a game in progress, the last played first. */
  readonly unfinished: ReadonlyMap<string, readonly string[]>;

  readonly player: string;
  readonly playerData: PlayerData;
  /** The results as they were before the game's last move ended it, until that move has been shown. */
  readonly resultsBeforeEnd?: StoredResults;
  /**
   * Set when the solver fails to load or throws. No more results are rated until the player goes to
   * another board.
   */
  readonly hasRatingFailed?: boolean;
  /** Whether the browser has been asked to keep the records for good, and what it said. */
  readonly persistence?: "asked" | "granted" | "refused";
  /** How many results the last file of records added, or why it was refused. */
  readonly imported?: Result<number>;
  /** A file's results are in no journal, so the page says that they were added only once they are committed. */
  readonly isImporting?: boolean;
  readonly copied?: { readonly what: ShareButton; readonly text: string; readonly worked: boolean };
  /** The progress of "Download HTML file". */
  readonly download?: "fetching" | "saved" | "failed";
  readonly isDebugging: boolean;
  /** Whether a newer build of the site is ready to take over. */
  readonly hasUpdate?: boolean;
  readonly alert?: ErrorAlert;
  readonly storageProblem?: Problem;
}

export type Msg =
  /** `tabPlayer` is a name that this tab got from `?player=` before it was reloaded. */
  | {
      readonly type: "started";
      readonly href: string;
      readonly data: PlayerData;
      readonly problem?: Problem;
      readonly tabPlayer?: string;
    }
  | { readonly type: "addressChanged"; readonly href: string }
  | {
      readonly type: "go";
      readonly route: Route;
      readonly keepsFocus?: boolean;
      readonly isRetry?: boolean;
    }
  | { readonly type: "gameLoaded"; readonly name: string; readonly game: Result<LoadedGame> }
  | { readonly type: "selectedByPointer" | "backToGame" | "showCourse" | "dismiss" }
  | { readonly type: "set"; readonly settings: PlayerSettings }
  | { readonly type: "dateChanged"; readonly today: string }
  | { readonly type: "nameChanged"; readonly name: string }
  | {
      readonly type: "linkRead";
      readonly linked: Result<OpenedLink>;
      /** The game that a damaged link names. */
      readonly game?: string;
    }
  | { readonly type: "presetFound"; readonly preset?: Preset }
  | ProgressMsg
  | { readonly type: "gameChanged"; readonly shown: ShownGame }
  | { readonly type: "unfinishedFound"; readonly game: string; readonly keys: readonly string[] }
  | { readonly type: "backToBoard" }
  | { readonly type: "historyRead"; readonly games: readonly EarlierGame[] }
  | { readonly type: "ended"; readonly tree: Tree; readonly at: number }
  | { readonly type: "packed" | "rated"; readonly entry: RecordedResult }
  | { readonly type: "ratingFailed" }
  | { readonly type: "export" }
  | { readonly type: "import"; readonly text: Result<string> }
  | {
      readonly type: "dataLoaded";
      readonly data: PlayerData;
      readonly problem?: Problem;
      readonly isDirty?: boolean;
    }
  | { readonly type: "persisted"; readonly isGranted: boolean }
  | ({ readonly type: "share" } & LinkRequest)
  | { readonly type: "shareDay"; readonly what: ShareButton; readonly day: GameResult }
  | { readonly type: "copy"; readonly what: ShareButton; readonly text: string }
  | { readonly type: "copied"; readonly copied: Model["copied"] }
  | { readonly type: "download"; readonly standalone: StandalonePage }
  | { readonly type: "downloaded"; readonly worked: boolean }
  | { readonly type: "updateFound" | "takeUpdate" }
  | { readonly type: "toggleDebugger" | "debuggerMissing" | "debuggerLoaded" };

/** Which button asked to send a text, and whether it goes to the share sheet or the clipboard. */
export interface ShareDestination {
  readonly what: ShareButton;
  readonly bySheet?: boolean;
}

export type Cmd =
  | { readonly type: "push" | "replace"; readonly address: string; readonly tabPlayer?: string }
  | { readonly type: "focus" | "showGame" | "showCourse" | "showDebugger" }
  | { readonly type: "readHistory" | "deal" | "restart" | "persist" | "takeUpdate" }
  | { readonly type: "focusCard"; readonly game: string }
  | { readonly type: "bringBack"; readonly id: string }
  | { readonly type: "openBoard"; readonly preset: Preset; readonly seed?: string }
  | { readonly type: "saveFile"; readonly name: string; readonly text: string }
  | { readonly type: "store"; readonly change: PlayerDataChange }
  | { readonly type: "download"; readonly standalone: StandalonePage }
  | { readonly type: "pack"; readonly game: UnpackedResult }
  /** Without `player`, the recording keeps the name that it has. */
  | ({
      readonly type: "sendLink";
      readonly home: string;
      readonly game: string;
      readonly player?: string;
    } & LinkRequest &
      ShareDestination)
  /** Shares a daily result, once its par and stars are known. */
  | ({ readonly type: "sendDay"; readonly day: GameResult } & ShareDestination)
  | ({ readonly type: "sendText"; readonly text: string } & ShareDestination);

export type UpdateResult = Step<Model, Cmd>;
