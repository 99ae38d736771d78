// What becomes of a game when its element is defined again. Every line is played again under the new
// rules. That is long work, so the old rules stay in force until it is done.

import { isRight } from "fp-ts/Either";
import type { ElementDeclaration } from "../element/declaration.js";
import { SETTINGS_THAT_CHOOSE_THE_GAME } from "../element/settings.js";
import type { Problem, Result } from "../game/problem.js";
import type { Timeline } from "../log/timeline.js";
import { isOver, linesOf, seek, type Tree } from "../log/tree.js";
import { clockCommandAction, notify, type Action, type Change } from "../session/actions.js";
import { seatToMove } from "../session/seats.js";
import { treeOf, type Session } from "../session/session.js";
import { failed, type Step } from "../session/step.js";

export interface Model {
  /** A later declaration. It takes over once the game has been played again under it. */
  readonly incoming?: ElementDeclaration;
  /** A game that the last rules could not begin. It waits here for rules that can. */
  readonly setAside?: Tree;
  /** Where the cursor was, if the last rules failed at an earlier event. Rules that work put it back. */
  readonly cursorToRestore?: { readonly timeline: Timeline; readonly cursor: number };
}

export type Msg =
  /** With no declaration, the one that was on its way is given up. */
  | { readonly type: "redefined"; readonly declaration?: ElementDeclaration }
  /** `tree` is what the new rules have made of the game, if there was one. */
  | {
      readonly type: "replayed";
      readonly declaration: ElementDeclaration;
      readonly tree?: Result<Tree>;
    };

/** The game that the next rules have to play. One that is played online is asked for again in its place. */
export const treeToReplay = (model: Model, session: Session): Tree | undefined =>
  treeOf(session)?.remote ? undefined : (treeOf(session) ?? model.setAside);

/** What is wrong with the new rules: in the current line if they fail there, and otherwise in another. */
const firstBreakdownProblem = (tree: Tree): Problem | undefined => {
  if (tree.line.breakdown) return tree.line.breakdown.problem;
  const problem = linesOf(tree).find(({ breakdown }) => breakdown)?.breakdown?.problem;
  return problem && { ...problem, message: `This is in another branch. ${problem.message}` };
};

/** A browser asks an element's class for the names of its attributes only once, so any new ones need a reload. */
export const attributesNeedingReload = (
  { attributes }: Session,
  { game, settings }: ElementDeclaration,
): string[] =>
  Object.keys({ ...settings, ...game.attributes }).filter(
    (name) => attributes && !(name in attributes),
  );

const switchToNewRules = (
  model: Model,
  session: Session,
  declaration: ElementDeclaration,
  replayed: Tree,
): Step<Model, Action> => {
  const old = treeToReplay(model, session) ?? replayed;
  const cursor =
    model.cursorToRestore?.timeline === old.timeline ? model.cursorToRestore.cursor : old.cursor;
  const tree = seek(replayed, Math.min(cursor, replayed.line.breakdown?.index ?? Infinity));
  const problem = firstBreakdownProblem(tree);
  // An edit that hands the move to the computer may be a mistake, so the computer waits to be told to play on.
  const isHandedOver =
    seatToMove(session, old.state) === "human" &&
    !isOver(tree) &&
    seatToMove(session, tree.state, declaration.game) !== "human";
  return [
    { cursorToRestore: tree.cursor < cursor ? { timeline: tree.timeline, cursor } : undefined },
    [
      { type: "declare", declaration, tree },
      ...(isHandedOver ? [clockCommandAction("suspend")] : []),
      ...(problem ? [failed(problem)] : []),
    ],
  ];
};

const onReplayedUnderNewRules = (
  model: Model,
  session: Session,
  { declaration, tree }: Msg & { type: "replayed" },
): Step<Model, Action> => {
  const declare: Action = { type: "declare", declaration };
  // Where only the view is new, nothing has been replayed, and what the rules broke stays broken.
  if (declaration.game === session.declaration.game) {
    return [{ ...model, incoming: undefined }, [{ ...declare, tree: treeOf(session) }]];
  }
  if (tree && isRight(tree)) return switchToNewRules(model, session, declaration, tree.right);
  if (tree) return [{ setAside: treeToReplay(model, session) }, [declare, failed(tree.left)]];
  // The old rules could deal no game, so the element begins again as if it were new.
  const request = {
    changed: ["recording", ...SETTINGS_THAT_CHOOSE_THE_GAME],
    isFirst: true,
    deal: "seeded",
  } as const;
  return [{}, session.attributes ? [declare, { type: "load", request }] : [declare]];
};

export const update = (model: Model, msg: Msg | Change, session: Session): Step<Model, Action> => {
  if (msg.type === "redefined") return [{ ...model, incoming: msg.declaration }, []];
  if (msg.type === "replayed") {
    const [next, actions] = onReplayedUnderNewRules(model, session, msg);
    const needsReload = attributesNeedingReload(session, msg.declaration).length > 0;
    const isBroken = actions.some(({ type }) => type === "failed");
    const isStale = !needsReload && session.notice?.key === "needsReload";
    const key = needsReload ? "needsReload" : undefined;
    return [next, !isBroken && (needsReload || isStale) ? [...actions, notify(key)] : actions];
  }
  return [
    model.setAside && msg.action.type === "open" && treeOf(session)
      ? { incoming: model.incoming }
      : model,
    [],
  ];
};
