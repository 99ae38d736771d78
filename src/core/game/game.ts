import type { AttributeCodecs } from "./attributes.js";
import type { DefinitionOf } from "./definition.js";
import type { Result } from "./problem.js";
import type { Dice } from "./random.js";
import type { OldRecording } from "./version.js";
import type { Work } from "./work.js";

/** The types of one game, bundled so that generic code needs a single type parameter. */
export interface GameTypes {
  readonly name: string;
  readonly options: object;
  readonly setup: object;
  readonly state: unknown;
  readonly event: { readonly type: string };
  readonly snapshot: { readonly status: string };
  /** What one seat sees, in a game that hides the rest. */
  readonly playerView?: object;
}

/** Those fields of a snapshot that are quick to work out. */
export type SnapshotSummary<Snapshot> = Partial<Snapshot> & { readonly status: string };

/**
 * Something that an event made happen, as `moments` lists it. Any fields beside `type` must be
 * plain JSON.
 * @example
 * const moment: Moment = { type: "scored", points: 10 };
 */
export interface Moment {
  /** Names the moment in the game's own words, and chooses its sound. */
  readonly type: string;
  readonly [field: string]: unknown;
}

/** What makes a game run in real time. It ticks while the status is "playing". */
export interface Clock<G extends GameTypes> {
  tickMs(setup: G["setup"]): number;
  readonly tick: G["event"];
  /** The events that start and pause play, in a game that keeps those in its log. */
  readonly start?: G["event"];
  readonly pause?: G["event"];
}

/**
 * The best route that a solver has found from a state. It need not win or reach the end, since
 * the kit asks again from where it stops.
 * @example
 * const solution = { events: [{ type: "add", amount: 3 }], isProven: false };
 */
export interface Solution<Event> {
  /**
   * The route. In a game with a clock it includes the ticks, and the kit adds one if it does not
   * end with a tick.
   */
  readonly events: readonly Event[];
  /**
   * Whether no route is better. If a proven route does not win, Hint says that the game is lost.
   * A par that is not proven is shown as "Best known".
   */
  readonly isProven: boolean;
  /** No win takes fewer moves than this. The kit passes it on to your view. */
  readonly fewestMoves?: number;
  /**
   * Whether the route depends on luck or on a secret. It then gives a hint, but no par.
   * @defaultValue `false`
   */
  readonly isGuess?: boolean;
}

/**
 * A seat in a game for two.
 * @example
 * const other = (side: Side): Side => (side === 0 ? 1 : 0);
 */
export type Side = 0 | 1;

export const MAX_PLAYERS = 8;

/** How well the computer plays. */
export const OPPONENT_LEVELS = ["easy", "normal", "hard"] as const;

export type Opponent = (typeof OPPONENT_LEVELS)[number];

/** The options of `bestMove`. */
export interface SearchOptions {
  /**
   * The search's budget. A step is one move that it tries.
   * @defaultValue 400,000 in a game for several. In a game for one, 1,000,000, or 20,000 where
   * the search must guess.
   * @example
   * steps: 10_000
   */
  readonly steps?: number;
  /**
   * Decides the search's own random choices.
   * @defaultValue A fixed seed, so that one state always gives one move.
   * @example
   * seed: 7
   */
  readonly seed?: string | number;
}

export type Solve<G extends GameTypes = GameTypes> = (
  state: G["state"],
) => Work<Solution<G["event"]>>;

/** What makes one win better than another: more score and then less cost, or less cost alone. */
export const WIN_RANKINGS = ["score", "cost"] as const;

export type WinRanking = (typeof WIN_RANKINGS)[number];

/**
 * A finished game, as `stars` is given it.
 * @example
 * stars: ({ hasWon, cost, par }) => (hasWon ? (cost <= par ? 3 : 1) : 0)
 */
export interface Rated<Setup> {
  /** Whether the player won. */
  readonly hasWon: boolean;
  /** The final score. */
  readonly score: number;
  /** The moves that the game took or, in a game with a clock, the milliseconds. */
  readonly cost: number;
  /**
   * The cost of the solver's win on the same board. It is `Infinity` after a loss, or if the
   * solver did not win.
   */
  readonly par: number;
  /** The board that was played. */
  readonly setup: Setup;
}

/** All that shared code knows about a game: its definition, with every default filled in. */
export interface Game<G extends GameTypes = GameTypes> {
  readonly name: G["name"];
  readonly version?: number | string;
  /** The author's own, so what it returns has yet to be decoded. */
  migrate?(recording: OldRecording, fromVersion: number | string): unknown;
  readonly module?: string;
  /** As its author wrote it. The reader of recordings builds an earlier release's rules from it. */
  readonly definition: DefinitionOf<GameTypes>;
  /** Rules that the reader has built carry these fields, which each of their recordings must have. */
  readonly recordingFields?: object;
  /**
   * These rules only follow what a server shows to one seat. Their states and their logs are not
   * the game's own, so they make no recording, and no function of the author's can be given one.
   */
  readonly isSeatsView?: boolean;
  /**
   * Runs other code of the author's, such as a view or a bot, with the `Math` that these rules have.
   * The two may share a cache, which must hold the same numbers whichever of them fills it.
   */
  withMath<A>(work: () => A): A;

  /** The options, as an element's attributes. */
  readonly attributes: AttributeCodecs;
  /** Fills in every default, so options that mean the same come out equal. */
  decodeOptions(value: unknown): Result<G["options"]>;
  /** The board as it is before any fitting. */
  deal(seed: string, options: G["options"]): Result<G["setup"]>;
  /** There is none unless these options ask for a board that is made to fit its par. */
  fittingFor(
    options: G["options"],
  ): { fit(setup: G["setup"], par: number): G["setup"] } | undefined;

  decodeSetup(value: unknown): Result<G["setup"]>;
  /** `place` names the event in a refusal, as in `events[3]`. */
  decodeEvent(value: unknown, place: string): Result<G["event"]>;
  parseSetup?(text: string): Result<G["setup"]>;
  setupKey(setup: G["setup"]): string;

  init(setup: G["setup"]): G["state"];
  update(state: G["state"], event: G["event"]): G["state"];
  /** Checks in files hash this, so its fields and their order are part of the file format. */
  snapshot(state: G["state"]): G["snapshot"];
  summary(state: G["state"]): SnapshotSummary<G["snapshot"]>;

  readonly endings: readonly string[];
  readonly clock?: Clock<G>;
  isMove(event: G["event"]): boolean;
  moments?(before: G["state"], event: G["event"], after: G["state"]): readonly Moment[];
  describe?(event: G["event"]): string;

  score?(state: G["state"]): number;
  readonly rankWinsBy: WinRanking;
  solve?(state: G["state"]): Work<Solution<G["event"]>>;
  stars?(finished: Rated<G["setup"]>): number | undefined;

  moves?(state: G["state"]): readonly G["event"][];
  positionKey?(state: G["state"]): string;
  guess?(state: G["state"], random: Dice): G["state"];
  evaluate?(state: G["state"], seat: number): number;
  /** How many seats there are. It is 1 in a game without `turn`. */
  players(setup: G["setup"]): number;
  /** A game has both of these, and several players, or it has neither. */
  turn?(state: G["state"]): number;
  winner?(state: G["state"]): number | undefined;
  playerView?(state: G["state"], seat: number): object;
  /** In a game with `moves`, the route that the kit's own search finds. Its events have yet to be decoded. */
  search?(state: G["state"], options?: SearchOptions): Work<Solution<G["event"]>>;
  /** Where `solve` is the kit's search: the same, but it gives no move where it would have to guess one. */
  solveWithoutGuessing?(state: G["state"]): Work<Solution<G["event"]>>;
  /**
   * In a game with `moves` and `turn`, the computer's move for the seat whose turn it is, if
   * there is one. Once `isOutOfTime` says so, it settles for the best that it has found.
   */
  reply?(
    state: G["state"],
    level: Opponent,
    seed: string,
    isOutOfTime?: () => boolean,
  ): Work<G["event"] | undefined>;
}

export const isEndState = <G extends GameTypes>(game: Game<G>, state: G["state"]): boolean =>
  game.endings.includes(game.summary(state).status);

export const isSameSetup = <G extends GameTypes>(
  game: Game<G>,
  a: G["setup"],
  b: G["setup"],
): boolean => a === b || game.setupKey(a) === game.setupKey(b);

export const isTick = <G extends GameTypes>({ clock }: Game<G>, event: G["event"]): boolean =>
  event.type === clock?.tick.type;

/** The pace of a game without a clock, when it plays by itself: slow enough to see each move. */
export const PLAYBACK_MOVE_MS = 500;

/** How long an event takes when a recording is played back at normal speed. */
export const eventPlaybackMs = <G extends GameTypes>(
  { clock }: Game<G>,
  setup: G["setup"],
  { type }: G["event"],
): number => (clock ? (type === clock.tick.type ? clock.tickMs(setup) : 0) : PLAYBACK_MOVE_MS);

/** An event of any game, for code that serves them all. */
export type GameEvent = GameTypes["event"];

/** Every game shares this one object, so a reducer that writes to its event must not be able to change it. */
export const TICK = Object.freeze({ type: "tick" } as const);
