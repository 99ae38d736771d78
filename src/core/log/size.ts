// How large a log's file is. A timeline keeps this up as it grows, so that play can stop before the
// file goes past a limit, without ever writing the file out.

import { grouped } from "../game/problem.js";
import { runToCompletion } from "../game/work.js";
import { written } from "./format.js";
import { LIMITS, measuring, unmeasured, type Limits, type Measure } from "./measure.js";
import { MAX_CHARACTERS, MAX_EVENTS } from "./recording.js";

export interface Size {
  readonly totals: Readonly<Measure>;
  readonly characters: number;
  /** The last event. A file writes its repeats as `times`, so they add nothing. */
  readonly last?: Run;
  /** The limit that the log has come too near, in words. Nothing after that is measured. */
  readonly limit?: string;
}

/** An event, with its line in a file. */
interface Run {
  readonly event: object;
  readonly line: string;
}

/** The rest is left for what else a file holds, such as its seed, its player and its checks. */
const SHARE = 0.99;

const FOR_PLAY: Limits = {
  ...LIMITS,
  values: LIMITS.values * SHARE,
  containers: LIMITS.containers * SHARE,
  rare: LIMITS.rare * SHARE,
  forks: LIMITS.forks * SHARE,
};

const limitOf = (text: string, totals: Measure, characters: number): string | undefined =>
  characters > MAX_CHARACTERS * SHARE
    ? `${grouped(MAX_CHARACTERS)} characters`
    : runToCompletion(measuring(text, totals, FOR_PLAY));

/** The size of a file up to its first event. */
export const sizeOfSetup = (setup: object): Size => {
  const text = `{"setup":${written(setup)},"events":[`;
  const totals = unmeasured();
  return { totals, characters: text.length, limit: limitOf(text, totals, text.length) };
};

/** Any event may yet be repeated, so each is measured with the longest `times`. */
const LINE_END = `,"times":${MAX_EVENTS}},\n    `;

const lineOf = (event: object): string => JSON.stringify(event).slice(0, -1) + LINE_END;

/** An event that had no rare field, with what it added. It adds the same whenever it comes again. */
interface Familiar extends Run {
  readonly values: number;
  readonly containers: number;
}

const fits = (totals: Measure, { values, containers }: Familiar, characters: number): boolean =>
  characters <= MAX_CHARACTERS * SHARE &&
  totals.values + values <= FOR_PLAY.values &&
  totals.containers + containers <= FOR_PLAY.containers;

/** The size once these events are added. The work depends on them alone, and not on the log. */
export const sizeWith = (size: Size, events: readonly object[]): Size => {
  if (size.limit || events.every((event) => event === size.last?.event)) return size;
  const totals = { ...size.totals };
  const familiar = new Map<object, Familiar>();
  let { characters, last } = size;
  for (const event of events) {
    if (event === last?.event) continue;
    const known = familiar.get(event);
    const run = known ?? { event, line: lineOf(event) };
    const isRepeat = run.line === last?.line;
    last = run;
    if (isRepeat) continue;
    characters += run.line.length;
    if (known && fits(totals, known, characters)) {
      totals.values += known.values;
      totals.containers += known.containers;
      continue;
    }
    const { values, containers, rare } = totals;
    const limit = limitOf(run.line, totals, characters);
    if (limit) return { totals, characters, limit };
    if (totals.rare > rare) continue;
    const added = { values: totals.values - values, containers: totals.containers - containers };
    familiar.set(event, { event, line: run.line, ...added });
  }
  return { totals, characters, last };
};
