// A replay as text, a line for each event, for a test runner to keep and to diff.

import { alternatives, decode, list, object, text } from "../game/codec.js";
import { canonicalJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { plainCopy } from "../game/plain-json.js";
import { assertValid, quoted } from "../game/problem.js";
import { decodeKnown } from "./arguments.js";
import { changesTo, shortened, shown } from "./changes.js";
import { fromRuns } from "./events.js";
import type { Recording } from "./recording.js";
import { rulesToReplay } from "./replay.js";
import { wordsFor } from "./words.js";

/** The options of `trace`. */
export interface TraceOptions<Snapshot> {
  /**
   * The fields of the snapshot to follow. A name that no snapshot of the recording has throws a
   * `TypeError`, which lists the fields.
   * @defaultValue All of them.
   * @example
   * fields: ["status", "score"]
   */
  readonly fields?: readonly (keyof Snapshot & string)[];
}

const chosen = object({}, { fields: list(text, 1, 1000) });

/** With its fields in a fixed order. JSON would write every `Set` as `{}` and hide its changes, so that throws. */
const copyOf = (name: string, value: unknown): unknown =>
  value === undefined
    ? value
    : JSON.parse(canonicalJson(assertValid(plainCopy(value, `snapshot.${name}`))));

/** An event's words or an error's message may have line breaks of their own. */
const textOf = (lines: readonly string[]): string =>
  lines.map((line) => `${line.replace(/[\r\n]+/g, " ").trimEnd()}\n`).join("");

/** Checks are not tested, since a trace is most wanted when they fail. It ends where the rules throw. */
export const traceRecording = <G extends GameTypes>(
  game: Game<G>,
  recording: Recording<G>,
  options: unknown = {},
): string => {
  const known = assertValid(decodeKnown("trace", ["fields"], options));
  const { fields } = assertValid(decode(chosen, "", known));
  const rules = assertValid(rulesToReplay(game, recording));

  /** The name of every field so far. A snapshot may gain some in the course of a game. */
  const names = new Set<string>();
  /** The values are copies, so that a reducer which mutates its state cannot hide a change. */
  const fieldsOf = (state: G["state"]): ReadonlyMap<string, unknown> => {
    const values = new Map<string, unknown>();
    for (const [name, value] of Object.entries(rules.snapshot(state))) {
      names.add(name);
      if (fields?.includes(name) ?? true) values.set(name, copyOf(name, value));
    }
    return values;
  };

  const lines: string[] = [];
  let [count, lastChange, heading] = [0, 0, "0 setup"];
  try {
    let state = rules.init(recording.setup);
    let before = fieldsOf(state);
    const start = [...before].flatMap(([name, value]) =>
      value === undefined ? [] : `${name} ${shown(value)}`,
    );
    lines.push(`${heading}: ${start.join(", ")}`);
    for (const event of fromRuns<G["event"]>(recording.events)) {
      heading = `${++count} ${shortened(wordsFor(rules, event))}`;
      state = rules.update(state, event);
      const after = fieldsOf(state);
      const changes = [...names].flatMap((name) =>
        changesTo(name, before.get(name), after.get(name)),
      );
      if (changes.length > 0) lastChange = count;
      // An idle event that follows another takes over its line.
      if (count - lastChange > 1) lines[lines.length - 1] = `${lastChange + 1}-${count}: no change`;
      else lines.push(`${heading}: ${changes.join(", ") || "no change"}`);
      before = after;
    }
  } catch (error) {
    return textOf([...lines, `${heading}: throws ${String(error)}`]);
  }

  const stray = fields?.find((name) => !names.has(name));
  if (stray === undefined) return textOf(lines);
  throw new TypeError(
    `The snapshot has no field ${quoted(stray)}; choose from ${alternatives([...names])}.`,
  );
};
