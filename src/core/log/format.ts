import { hashOf, type Checkable } from "./checks.js";
import { isObject } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import { MAX_CHECKS, type SnapshotCheck, type Recording } from "./recording.js";

/** Evenly spaced, from the setup to the end. Where the rules throw, the checks so far are kept. */
export const checksOf = (log: Checkable, most = MAX_CHECKS): readonly SnapshotCheck[] => {
  const gaps = Math.min(log.length, most - 1);
  const checks: SnapshotCheck[] = [];
  try {
    for (let index = 0; index <= gaps; index++) {
      const at = index === 0 ? 0 : Math.floor((index * log.length) / gaps);
      checks.push({ at, hash: hashOf(log.snapshotAt(at)) });
    }
  } catch {
    // A game that makes the rules throw is the one most worth sending to their author.
  }
  return checks;
};

export const written = (value: unknown): string =>
  Array.isArray(value) && isObject(value[0])
    ? `[\n    ${value.map((item) => JSON.stringify(item)).join(",\n    ")}\n  ]`
    : JSON.stringify(value);

/**
 * A field a line and an event a line, so that a file can be read, edited and diffed. Where the
 * recording has no checks, they are worked out from `log`, if there is one.
 */
export const formatFile = <G extends GameTypes>(
  recording: Recording<G>,
  log?: Checkable,
): string => {
  const { format, game, version, edition, setup, events } = recording;
  const { seed, player, seats, opponent, assisted, rewinds } = recording;
  const checks = recording.checks?.length ? recording.checks : log && checksOf(log);
  const lines = Object.entries({
    format,
    game,
    version,
    edition,
    seed,
    player,
    seats,
    opponent,
    assisted,
    rewinds,
    setup,
    events,
    checks,
  })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => `  "${name}": ${written(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
};
