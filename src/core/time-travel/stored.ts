import { flatMap, map, mapLeft } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { accepting, decode, list, object, oneOf, text, wholeNumber } from "../game/codec.js";
import { hexHash } from "../game/hash.js";
import { refuse, type Result } from "../game/problem.js";
import { toRuns } from "../log/events.js";
import { parseJson } from "../log/json.js";
import { MAX_EVENTS } from "../log/recording.js";
import { eventsOf } from "../log/timeline.js";
import { CAUSES, type Cause } from "./branches.js";
import type { Timeline } from "./log.js";

// The stored form of branches. One value holds those of several setups, from any number of tabs.

/** Events stay undecoded until their setup is on the board, and are then read a slice at a time. */
export interface StoredLog {
  /** Equal for equal logs on one setup. */
  readonly id: string;
  /** A hash of the setup and of the rules' version. */
  readonly setup: string;
  readonly events: readonly unknown[];
}

export interface StoredBranch extends StoredLog {
  readonly cause: Cause;
  readonly at: number;
  readonly skipped: readonly { readonly index: number; readonly event: unknown }[];
}

const FORMAT = 1;
/** A tenth of what browsers allow a site, which leaves room for the games' own saves. */
export const MAX_STORED_CHARACTERS = 500_000;
const MAX_STORED_BRANCHES = 100;

const index = wholeNumber(0, MAX_EVENTS);
const versioned = object({ format: wholeNumber(1) });
const branch = object({
  id: text,
  setup: text,
  cause: oneOf(CAUSES),
  at: index,
  events: accepting("a list", t.UnknownArray.is),
  skipped: list(object({ index, event: t.unknown }), 0, MAX_EVENTS),
});
const contents = object({ branches: list(branch, 0, MAX_STORED_BRANCHES) });

export const parseBranches = (source: string): Result<readonly StoredBranch[]> => {
  if (source.length > MAX_STORED_CHARACTERS)
    return refuse("too-large", "The branches go past the limit of their size.");
  return pipe(
    parseJson(source),
    mapLeft(({ code }) => ({ code, message: "The branches are not JSON." })),
    flatMap((json) =>
      flatMap(decode(versioned, "", json), ({ format }) =>
        format > FORMAT
          ? refuse("newer-version", "The branches were written by a newer version.")
          : decode(contents, "", json),
      ),
    ),
    map(({ branches }) => branches),
  );
};

export const formatBranches = (branches: readonly StoredBranch[]): string =>
  JSON.stringify({ format: FORMAT, branches });

export const setupIdOf = ({ game, setup }: Timeline): string =>
  hexHash(`${game.version ?? 1} ${game.setupKey(setup)}`);

export const storedLogOf = (timeline: Timeline): StoredLog => {
  const [setup, events] = [setupIdOf(timeline), toRuns(eventsOf(timeline))];
  return { id: hexHash(setup + JSON.stringify(events)), setup, events };
};

/** What one debugger has to write. */
export interface Change {
  readonly own: readonly StoredBranch[];
  /** The ids of branches that it had and has no more. Any others are left as they are. */
  readonly dropped: readonly string[];
}

/**
 * What is stored after a change. Where room runs out, the first setup's branches come first: its
 * originals, which no edit can make again, and then the newest.
 */
export const afterChange = (
  stored: readonly StoredBranch[],
  { own, dropped }: Change,
): readonly StoredBranch[] => {
  const replaced = new Set([...dropped, ...own.map(({ id }) => id)]);
  const all = [...own, ...stored.filter(({ id }) => !replaced.has(id))];
  const byPriority = [...new Set(all.map(({ setup }) => setup))].flatMap((setup) =>
    all
      .filter((each) => each.setup === setup)
      .reverse()
      .sort((a, b) => Number(b.cause === "original") - Number(a.cause === "original")),
  );
  const fitting = new Set<StoredBranch>();
  let room = MAX_STORED_CHARACTERS - formatBranches([]).length;
  for (const each of byPriority) {
    if (fitting.size === MAX_STORED_BRANCHES) break;
    const size = JSON.stringify(each).length + ",".length;
    if (size > room) continue;
    fitting.add(each);
    room -= size;
  }
  return all.filter((each) => fitting.has(each));
};
