import type { Result } from "./problem.js";

/** The types of one game, bundled so that generic code needs a single type parameter. */
export interface GameTypes {
  readonly name: string;
  readonly setup: object;
  readonly state: unknown;
  readonly event: { readonly type: string };
  readonly snapshot: { readonly status: string };
}

/** The snapshot's fields that can be read without walking the board. */
export type Summary<G extends GameTypes> = Partial<G["snapshot"]> & { readonly status: string };

/** All that timelines, files and the debugger know about a game. */
export interface Game<G extends GameTypes> {
  readonly name: G["name"];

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

  /** Whether undo stops before this event. */
  isMove(event: G["event"]): boolean;
  /** How long the event takes when a recording is played back at normal speed. */
  durationMs(setup: G["setup"], event: G["event"]): number;
}

export const isOver = (status: string): boolean => status === "won" || status === "lost";

/** Equality for the small, plain values that codecs and snapshots build in a fixed field order. */
export const sameJson = (a: unknown, b: unknown): boolean =>
  a === b || JSON.stringify(a) === JSON.stringify(b);
