import type { AttributeCodecs } from "./attributes.js";
import type { Result } from "./problem.js";

/** The types of one game, bundled so that generic code needs a single type parameter. */
export interface GameTypes {
  readonly name: string;
  readonly options: object;
  readonly setup: object;
  readonly state: unknown;
  readonly event: { readonly type: string };
  readonly snapshot: { readonly status: string };
}

/** The snapshot's fields that can be read without walking the board. */
export type Summary<G extends GameTypes> = Partial<G["snapshot"]> & { readonly status: string };

/** Something that an event made happen, in the game's own words. Its other fields are plain JSON. */
export interface Moment {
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

/** All that shared code knows about a game: its definition, with every default filled in. */
export interface Game<G extends GameTypes> {
  readonly name: G["name"];
  readonly version?: number | string;
  /** Refuses the JSON of a recording that was made under another version. */
  checkVersion?(json: unknown): Result<unknown>;
  /** The module that exports a `replay` for this game, where the package itself has one. */
  readonly module?: string;

  /** The options, as an element's attributes. */
  readonly attributes: AttributeCodecs;
  /** Fills in every default, so options that mean the same come out equal. */
  decodeOptions(value: unknown): Result<G["options"]>;
  deal(seed: string, options: G["options"]): Result<G["setup"]>;

  decodeSetup(value: unknown): Result<G["setup"]>;
  /** `place` names the event in a refusal, as in `events[3]`. */
  decodeEvent(value: unknown, place: string): Result<G["event"]>;
  /** Reads a position from a text that is no recording, where the game has such forms. */
  parsePosition?(text: string, strict: boolean): Result<G["setup"]>;
  /** Equal for two setups exactly when they are the same game, however they were written. */
  setupKey(setup: G["setup"]): string;

  init(setup: G["setup"]): G["state"];
  /** Returns the very same state where the event changes nothing. */
  update(state: G["state"], event: G["event"]): G["state"];

  /** Checks in files hash this, so its fields and their order are part of the file format. */
  snapshot(state: G["state"]): G["snapshot"];
  summary(state: G["state"]): Summary<G>;
  /**
   * Whether two states have equal snapshots, given that the states one event earlier had.
   * Knowing that, a game need only compare what one event can change.
   */
  stillAlike(a: G["state"], b: G["state"]): boolean;

  /** The statuses that end a game. */
  readonly endings: readonly string[];
  readonly clock?: Clock<G>;
  /** Whether undo stops before this event. */
  isMove(event: G["event"]): boolean;
  moments?(before: G["state"], event: G["event"], after: G["state"]): readonly Moment[];
  describe?(event: G["event"]): string;
}

export const isEnd = <G extends GameTypes>(game: Game<G>, state: G["state"]): boolean =>
  game.endings.includes(game.summary(state).status);

export const isSameSetup = <G extends GameTypes>(
  game: Game<G>,
  a: G["setup"],
  b: G["setup"],
): boolean => a === b || game.setupKey(a) === game.setupKey(b);

/** The pace of a game without a clock, when it plays by itself: slow enough to see each move. */
export const MOVE_MS = 500;

/** How long an event takes when a recording is played back at normal speed. */
export const durationMs = <G extends GameTypes>(
  { clock }: Game<G>,
  setup: G["setup"],
  { type }: G["event"],
): number => (clock ? (type === clock.tick.type ? clock.tickMs(setup) : 0) : MOVE_MS);
