import { isLeft } from "fp-ts/Either";
import { isSameSetup } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { andThen } from "../session/step.js";
import { allBranches, type Branch } from "./branches.js";
import type { Timeline } from "./log.js";
import type { Next, Inspection } from "./model.js";
import { withRebuilt, type Rebuilt } from "./rebuilding.js";
import { setupIdOf, storedLogOf, type StoredBranch } from "./stored.js";

// When branches are read from storage and written to it, for a game that has `autosave`.

export interface Persistence {
  readonly key: string;
  /** The setup whose stored branches have been asked for. */
  readonly setup?: object;
  /** The other branches at the last write. Play that only extends the current one leaves them be. */
  readonly others?: readonly Branch[];
  /** What was last written for each timeline, so that only a new log is spelt out. */
  readonly written: ReadonlyMap<Timeline, StoredBranch>;
  /** The stored branches that this debugger has had, and so may take out. The rest are other tabs'. */
  readonly owned: readonly StoredBranch[];
  readonly readProblem?: Problem;
  /** Why storage lacks some of these branches, for as long as it does. */
  readonly writeProblem?: Problem;
}

export type Msg =
  | { readonly type: "branchesRead"; readonly stored: Result<readonly StoredBranch[]> }
  | { readonly type: "rebuilt"; readonly rebuilt: readonly Rebuilt[] }
  /** `stored` is all that storage now has. */
  | { readonly type: "branchesWritten"; readonly stored: Result<readonly StoredBranch[]> };

const UNPLAYABLE: Problem = {
  code: "invalid",
  message: "Some stored branches cannot be played, and have been kept in storage.",
};

const NO_ROOM: Problem = {
  code: "too-large",
  message: "They are too many or too long to store; export those that matter.",
};

/** Without a key, nothing is stored. */
export const withStorageKey = (inspection: Inspection, key: string | undefined): Inspection => {
  if (key === inspection.persistence?.key) return inspection;
  const persistence = key === undefined ? undefined : { key, written: new Map(), owned: [] };
  return { ...inspection, persistence, rebuilding: undefined };
};

const readIfDue = (inspection: Inspection): Next => {
  const { persistence } = inspection;
  const { game, setup } = inspection.branches.current.timeline;
  if (!persistence || persistence.setup === setup) return [inspection, []];
  const next = { ...inspection, persistence: { ...persistence, setup } };
  return persistence.setup && isSameSetup(game, persistence.setup, setup)
    ? [next, []]
    : [{ ...next, rebuilding: undefined }, [{ type: "readBranches", key: persistence.key }]];
};

/** Play is not written: the game autosaves its own log, which is matched to its branch on reading. */
const writeIfDue = (inspection: Inspection): Next => {
  const { persistence, branches, earlierSetups } = inspection;
  if (!persistence || persistence.others === branches.others) return [inspection, []];
  const { key, owned } = persistence;
  const setup = setupIdOf(branches.current.timeline);
  const isWorthStoring = branches.others.length > 0 || owned.some((each) => each.setup === setup);
  const written = new Map(
    (isWorthStoring ? [branches, ...earlierSetups] : earlierSetups)
      .flatMap(allBranches)
      .map(({ timeline, cause, at, skipped }) => [
        timeline,
        { ...(persistence.written.get(timeline) ?? storedLogOf(timeline)), cause, at, skipped },
      ]),
  );
  const own = [...written.values()];
  const setups = new Set(own.map((each) => each.setup));
  const dropped = owned.filter((each) => setups.has(each.setup)).map(({ id }) => id);
  return [
    {
      ...inspection,
      persistence: { ...persistence, written, others: branches.others, writeProblem: undefined },
    },
    own.length > 0 ? [{ type: "writeBranches", key, own, dropped }] : [],
  ];
};

/** Brings storage and the branches into step, after any message. */
export const syncStorage = (inspection: Inspection): Next =>
  andThen(readIfDue(inspection), writeIfDue);

export const update = (inspection: Inspection, msg: Msg): Inspection => {
  const { persistence, branches, rebuilding } = inspection;
  if (!persistence) return inspection;
  const { timeline } = branches.current;
  const setup = setupIdOf(timeline);
  switch (msg.type) {
    case "branchesRead": {
      if (isLeft(msg.stored)) {
        // Blocked storage is worth a word only once there is something to write.
        const readProblem = msg.stored.left.code === "storage" ? undefined : msg.stored.left;
        return { ...inspection, persistence: { ...persistence, readProblem } };
      }
      const stored = msg.stored.right.filter((each) => each.setup === setup);
      return {
        ...inspection,
        persistence: { ...persistence, readProblem: undefined },
        rebuilding: stored.length > 0 ? { type: "rebuild", timeline, stored } : undefined,
      };
    }
    case "rebuilt": {
      const { rebuilt } = msg;
      const isWhole = rebuilding?.type === "rebuild" && rebuilt.length === rebuilding.stored.length;
      const owned = [...persistence.owned, ...rebuilt.map(({ stored }) => stored)];
      return {
        ...inspection,
        persistence: { ...persistence, owned, readProblem: isWhole ? undefined : UNPLAYABLE },
        branches: withRebuilt(branches, rebuilt),
        rebuilding: undefined,
      };
    }
    case "branchesWritten": {
      if (isLeft(msg.stored))
        return { ...inspection, persistence: { ...persistence, writeProblem: msg.stored.left } };
      const owned = [...persistence.written.values()];
      const ids = new Set(msg.stored.right.map(({ id }) => id));
      const isWhole = owned.every((each) => each.setup !== setup || ids.has(each.id));
      return {
        ...inspection,
        persistence: { ...persistence, owned, writeProblem: isWhole ? undefined : NO_ROOM },
      };
    }
  }
};
