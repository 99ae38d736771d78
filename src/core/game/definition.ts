import type {
  Game,
  GameTypes,
  Moment,
  Rated,
  Solution,
  SnapshotSummary,
  WinRanking,
} from "./game.js";
import type { Result } from "./problem.js";
import type { Dice } from "./random.js";
import type { Schema } from "./schema.js";
import type { OldRecording } from "./version.js";
import type { Work } from "./work.js";

export interface Types<Name, Setup, Event, State, Snapshot, Options, PlayerView> {
  readonly name: Name;
  readonly setup: Setup;
  readonly event: Event;
  readonly state: State;
  readonly snapshot: Snapshot;
  readonly options: Options;
  readonly playerView: PlayerView;
}

/** It is `never` for a game that hides nothing. */
export type PlayerViewOf<G extends GameTypes> = Extract<G["playerView"], object>;

export type DefinitionOf<G extends GameTypes> = Definition<
  G["name"],
  G["setup"],
  G["event"],
  G["state"],
  G["snapshot"],
  object,
  G["options"],
  PlayerViewOf<G>
>;

/** A game, as its author writes it. Its types are apart here, so that each is inferred in its turn. */
export interface Definition<
  Name extends string,
  Setup extends object,
  Event extends GameTypes["event"],
  State,
  Snapshot extends GameTypes["snapshot"],
  Defaults,
  Options extends object,
  PlayerView,
> {
  /** Names the game in its recordings and saves. */
  readonly name: Name;
  /** Change it when the rules change, and older recordings are refused for that reason. */
  readonly version?: number | string;
  /** Turns a recording of another version into one for today's rules, or gives `undefined` if it cannot. */
  readonly migrate?: (
    recording: OldRecording,
    fromVersion: number | string,
  ) => Pick<OldRecording, "setup" | "events"> | undefined;
  /** Promises that the game uses no approximated `Math` and stops by itself, so its recordings need no `edition`. */
  readonly sameInEveryEdition?: boolean;
  /** A module that exports a `replay` for this game, for the tests that the debugger writes. */
  readonly module?: string;

  readonly setup: Schema<Setup>;
  readonly event: Schema<Event>;
  /** The options. Each is an attribute of the element, read as its default's type. */
  readonly defaults?: Defaults;
  /** Checks the options, once the defaults are filled in. */
  readonly options?: Schema<Options>;
  readonly deal: (random: Dice, options: NoInfer<Options>) => NoInfer<Setup>;
  /** Reads a board from a file that is not a recording. */
  readonly parseSetup?: (text: string) => Result<NoInfer<Setup>>;
  /** Gives the same text for two setups exactly when they are the same board. */
  readonly setupKey?: (setup: NoInfer<Setup>) => string;

  readonly init: (setup: NoInfer<Setup>) => State;
  /** Returns the very same state where the event changes nothing. */
  readonly update: (state: NoInfer<State>, event: NoInfer<Event>) => NoInfer<State>;
  /** Plain JSON with a `status`. By default, the state itself. */
  readonly snapshot?: (state: NoInfer<State>) => Snapshot;
  /** The `status`, and any other fields of the snapshot that are quick to work out. */
  readonly summary?: (state: NoInfer<State>) => SnapshotSummary<NoInfer<Snapshot>>;
  /** The statuses that end a game, after which no event changes it. By default "won", "lost" and "drawn". */
  readonly endings?: readonly string[];

  /** Gives the game a clock, which sends `{ type: "tick" }` while the status is "playing". */
  readonly tickMs?: (setup: NoInfer<Setup>) => number;
  /** The events to play when the clock starts and pauses, for a game that logs those. */
  readonly clockEvents?: { readonly start: NoInfer<Event>; readonly pause: NoInfer<Event> };

  /** Whether undo stops before this event. By default, before any but a tick. */
  readonly isMove?: (event: NoInfer<Event>) => boolean;
  /** An event in the player's words, for hints and for the debugger's list. */
  readonly describe?: (event: NoInfer<Event>) => string;
  /** What an event made happen. Live play fires `game-moment` for each, and can sound it. */
  readonly moments?: (
    before: NoInfer<State>,
    event: NoInfer<Event>,
    after: NoInfer<State>,
  ) => readonly Moment[];

  /** The events worth trying here. They give the game a solver or, with `turn`, an opponent. */
  readonly moves?: (state: NoInfer<State>) => readonly NoInfer<Event>[];
  /** Gives the same text for two states that are one position. By default, the snapshot's JSON. */
  readonly positionKey?: (state: NoInfer<State>) => string;
  /** The state with its secrets dealt afresh, in a way that fits all that the player to move knows. */
  readonly guess?: (state: NoInfer<State>, random: Dice) => NoInfer<State>;
  /** How good a position is for a seat, on any scale. More is better. The computer's search uses it. */
  readonly evaluate?: (state: NoInfer<State>, seat: number) => number;

  /** How many seats there are, from 2 to 8. By default 2, in a game with `turn`. */
  readonly players?: (setup: NoInfer<Setup>) => number;
  /** In a game for several players, the seat whose move it is, from 0. */
  readonly turn?: (state: NoInfer<State>) => number;
  /** In a game for several players, the seat that has won, if one has. */
  readonly winner?: (state: NoInfer<State>) => number | undefined;
  /** All that a seat may see, as plain JSON. The element's view is then given this and nothing more. */
  readonly playerView?: (state: NoInfer<State>, seat: number) => PlayerView;

  /** More is better. With a score, the game can be raced. */
  readonly score?: (state: NoInfer<State>) => number;
  /** With "cost", the win with fewer moves or less time is the better, whatever its score. By default, "score". */
  readonly rankWinsBy?: WinRanking;
  /** Yields now and then, and returns its best route from this state. It needs `score` or `moves` too. */
  readonly solve?: (state: NoInfer<State>) => Work<Solution<NoInfer<Event>>>;
  /** From 0 to 3 for a finished game, or `undefined` to show none. */
  readonly stars?: (finished: Rated<NoInfer<Setup>>) => number | undefined;
  /** For options that ask for a board made to fit its par: a function that does the fitting. */
  readonly atPar?: (
    options: NoInfer<Options>,
  ) => ((setup: NoInfer<Setup>, par: number) => NoInfer<Setup>) | undefined;
}

/** @internal Registered, so that an element takes a game from another copy of the package too. */
export const GAME: unique symbol = Symbol.for("rewind-arcade.game");

/** A game's rules, as `defineGame` gives them. `Options` are as a caller may write them. */
export interface Rules<G extends GameTypes, Options = G["options"]> {
  /** @internal */
  readonly [GAME]: Game<G>;
  readonly name: G["name"];
  /** The same seed and options deal the same setup, on every engine. */
  deal(seed: string, options?: Partial<Options>): Result<G["setup"]>;
  init(setup: G["setup"]): G["state"];
  /** Returns the very same state where the event changes nothing. */
  update(state: G["state"], event: G["event"]): G["state"];
  snapshot(state: G["state"]): G["snapshot"];
}
