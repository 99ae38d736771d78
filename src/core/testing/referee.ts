// A referee plays a game's rules, and throws `Broken` when it sees them break a law.

import type { Game, GameTypes } from "../game/game.js";
import { quoted } from "../game/problem.js";
import type { Recording } from "../log/recording.js";

export type Law =
  | ("immutable" | "deterministic" | "total" | "json" | "replayable" | "playable" | "fair")
  | ("invariant" | "reachable");

export class Broken extends Error {
  /** An event that the referee tried of its own accord, and that the recording needs to show the fault. */
  event?: GameTypes["event"];

  /** `subject` is the name of an invariant or a goal. */
  constructor(
    readonly law: Law,
    what: string,
    readonly subject?: string,
  ) {
    super(what);
  }
}

export interface Referee<G extends GameTypes> {
  init(setup: G["setup"]): G["state"];
  update(state: G["state"], event: G["event"]): G["state"];
  /** Checks the laws that are about a whole game. */
  finish?(played: Recording<G>, end: G["state"]): void;
}

/** Tests of a state, by name. */
export type Conditions<G extends GameTypes> = Readonly<
  Record<string, (state: G["state"]) => boolean>
>;

/** An invariant that throws is broken too, since it may have met a state that it could not even read. */
export const invariantChecker = <G extends GameTypes>(
  invariants: Conditions<G>,
): ((state: G["state"]) => void) => {
  const all = Object.entries(invariants);
  return (state) => {
    for (const [name, holds] of all) {
      let answer: unknown;
      try {
        answer = holds(state);
      } catch (error) {
        throw new Broken("invariant", `it throws (${String(error)})`, name);
      }
      if (answer === true) continue;
      const what = typeof answer === "string" ? quoted(answer) : typeof answer;
      throw new Broken("invariant", answer === false ? "" : `it gives ${what}, not true`, name);
    }
  };
};

/** Costs little more than the rules themselves. It sees only a throw, and what `checkState` sees. */
export const quickReferee = <G extends GameTypes>(
  game: Game<G>,
  checkState: (state: G["state"]) => void,
): Referee<G> => ({
  init: (setup) => {
    const state = game.init(setup);
    checkState(state);
    return state;
  },
  update: (state, event) => {
    let after: G["state"];
    try {
      after = game.update(state, event);
    } catch (error) {
      throw new Broken("total", `update throws (${String(error)})`);
    }
    if (after === undefined) throw new Broken("total", "update returns nothing");
    if (after !== state) checkState(after);
    return after;
  },
});
