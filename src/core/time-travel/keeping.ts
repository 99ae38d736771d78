import { isLeft } from "fp-ts/Either";
import { isSameSetup } from "../game/game.js";
import type { Problem, Result } from "../game/problem.js";
import { andThen } from "../program/step.js";
import { listed, type Branch } from "./branches.js";
import type { Timeline } from "./log.js";
import type { Next, Session } from "./model.js";
import { withRebuilt, type Rebuilt } from "./rebuilding.js";
import { setupIdOf, storedLogOf, type StoredBranch } from "./stored.js";

// When branches are read from storage and written to it, for a game that has `autosave`.

export interface Keeping {
  readonly key: string;
  /** The setup whose stored branches have been asked for. */
  readonly setup?: object;
  /** The other branches at the last write. Play that only extends the current one leaves them be. */
  readonly others?: readonly Branch[];
  /** What was last written for each timeline, so that only a new log is spelt out. */
  readonly written: ReadonlyMap<Timeline, StoredBranch>;
  /** The stored branches that this debugger has had, and so may take out. The rest are other tabs'. */
  readonly held: readonly StoredBranch[];
  readonly unread?: Problem;
  /** Why storage lacks some of these branches, for as long as it does. */
  readonly unwritten?: Problem;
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

/** Without a key, nothing is kept. */
export const underKey = (session: Session, key: string | undefined): Session => {
  if (key === session.keeping?.key) return session;
  const keeping = key === undefined ? undefined : { key, written: new Map(), held: [] };
  return { ...session, keeping, rebuilding: undefined };
};

const readIfDue = (session: Session): Next => {
  const { keeping } = session;
  const { game, setup } = session.branches.current.timeline;
  if (!keeping || keeping.setup === setup) return [session, []];
  const next = { ...session, keeping: { ...keeping, setup } };
  return keeping.setup && isSameSetup(game, keeping.setup, setup)
    ? [next, []]
    : [{ ...next, rebuilding: undefined }, [{ type: "readBranches", key: keeping.key }]];
};

/** Play is not written: the game autosaves its own log, which is matched to its branch on reading. */
const writeIfDue = (session: Session): Next => {
  const { keeping, branches, shelf } = session;
  if (!keeping || keeping.others === branches.others) return [session, []];
  const { key, held } = keeping;
  const setup = setupIdOf(branches.current.timeline);
  const isWorthKeeping = branches.others.length > 0 || held.some((each) => each.setup === setup);
  const written = new Map(
    (isWorthKeeping ? [branches, ...shelf] : shelf)
      .flatMap(listed)
      .map(({ timeline, cause, at, skipped }) => [
        timeline,
        { ...(keeping.written.get(timeline) ?? storedLogOf(timeline)), cause, at, skipped },
      ]),
  );
  const own = [...written.values()];
  const setups = new Set(own.map((each) => each.setup));
  const dropped = held.filter((each) => setups.has(each.setup)).map(({ id }) => id);
  return [
    { ...session, keeping: { ...keeping, written, others: branches.others, unwritten: undefined } },
    own.length > 0 ? [{ type: "writeBranches", key, own, dropped }] : [],
  ];
};

/** Brings storage and the branches into step, after any message. */
export const keep = (session: Session): Next => andThen(readIfDue(session), writeIfDue);

export const update = (session: Session, msg: Msg): Session => {
  const { keeping, branches, rebuilding } = session;
  if (!keeping) return session;
  const { timeline } = branches.current;
  const setup = setupIdOf(timeline);
  switch (msg.type) {
    case "branchesRead": {
      if (isLeft(msg.stored)) {
        // Blocked storage is worth a word only once there is something to write.
        const unread = msg.stored.left.code === "storage" ? undefined : msg.stored.left;
        return { ...session, keeping: { ...keeping, unread } };
      }
      const stored = msg.stored.right.filter((each) => each.setup === setup);
      return {
        ...session,
        keeping: { ...keeping, unread: undefined },
        rebuilding: stored.length > 0 ? { type: "rebuild", timeline, stored } : undefined,
      };
    }
    case "rebuilt": {
      const { rebuilt } = msg;
      const isWhole = rebuilding?.type === "rebuild" && rebuilt.length === rebuilding.stored.length;
      const held = [...keeping.held, ...rebuilt.map(({ stored }) => stored)];
      return {
        ...session,
        keeping: { ...keeping, held, unread: isWhole ? undefined : UNPLAYABLE },
        branches: withRebuilt(branches, rebuilt),
        rebuilding: undefined,
      };
    }
    case "branchesWritten": {
      if (isLeft(msg.stored))
        return { ...session, keeping: { ...keeping, unwritten: msg.stored.left } };
      const held = [...keeping.written.values()];
      const ids = new Set(msg.stored.right.map(({ id }) => id));
      const isWhole = held.every((each) => each.setup !== setup || ids.has(each.id));
      return {
        ...session,
        keeping: { ...keeping, held, unwritten: isWhole ? undefined : NO_ROOM },
      };
    }
  }
};
