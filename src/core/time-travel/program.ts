// The debugger's reducer. It handles finding and losing a game, and passes the controls' messages
// to `inspection.ts`.

import { hasEvents } from "../log/tree.js";
import { clockOf, justPlayedMove, treeOf, type Session } from "../session/session.js";
import type { Program, Step } from "../session/step.js";
import { conflictsWithEdit } from "./editor.js";
import { finishImport, openTreeCommand, passesSetupCheck } from "./files.js";
import { updateInspection, withActivityStopped } from "./inspection.js";
import type { WhyNoGame, Cmd, InspectionState, Model, Msg, GameChangeMsg } from "./model.js";
import { rulesChangeAfter, withRulesChange } from "./revision.js";
import { syncWithTree, initialInspection, withSuspension } from "./sync.js";

/** The inspection is kept while the debugger or its game is off the page, in case it comes back. */
const detachFromGame = (model: Model): Model => ({
  ...model,
  isAttached: false,
  inspection: model.inspection && { ...withActivityStopped(model.inspection), watching: undefined },
});

/**
 * Opens a recording that the game has just refused because its checks fail, so that the user can
 * see where.
 */
const openRefusedFile = (model: Model, session: Session): Step<Model, Cmd> => {
  const { drifted, board } = session;
  // While the game is loading it may still try other sources, and their game would replace this one.
  if (!drifted || drifted === model.drifted || board.is === "loading") return [model, []];
  const tree = treeOf(session);
  const isPlayed = tree !== undefined && hasEvents(tree);
  // Attaching the debugger must not replace a game in progress with a file that was refused earlier.
  const opens =
    drifted.tree.timeline !== tree?.timeline &&
    passesSetupCheck(drifted) &&
    (model.isAttached || !isPlayed);
  // With nothing played, the file is probably the host's own `src` or `recording`, which nobody chose.
  return [{ ...model, drifted }, opens ? [openTreeCommand(drifted.tree, isPlayed)] : []];
};

const whyNoGameIn = ({ board, notice }: Session): WhyNoGame =>
  board.is === "empty" && notice?.problem
    ? { is: "broken", problem: notice.problem }
    : { is: "loading" };

const onGameChange = (model: Model, { source, change, keys }: GameChangeMsg): Step<Model, Cmd> => {
  const { session } = change;
  const [known, opening] = openRefusedFile(source === model.source ? model : {}, session);
  const revision = rulesChangeAfter(known.inspection?.revision, change);
  const tree = treeOf(session);
  if (!tree) {
    // If new rules could not begin the game, the next edit may bring it back, so the inspection is kept.
    const inspection = known.inspection && withRulesChange(known.inspection, revision);
    return [
      { ...detachFromGame({ ...known, inspection }), source, absence: whyNoGameIn(session) },
      opening,
    ];
  }

  const { game } = session.declaration;
  const last: InspectionState = {
    ...(known.inspection ?? initialInspection(tree, game)),
    game,
    keys,
    player: session.settings.player,
    isReadonly: session.settings.readonly === true,
    isAnimating: session.step !== undefined,
    storageProblem: session.warning,
  };
  const [inspection, commands] = syncWithTree(
    withSuspension(last, clockOf(session).is === "suspended"),
    tree,
    known.isAttached === true && justPlayedMove(session) !== undefined,
  );
  const { drifted } = known;
  return [
    { source, isAttached: true, drifted, inspection: withRulesChange(inspection, revision) },
    [...commands, ...opening],
  ];
};

export const debuggerProgram: Program<Model, Msg, Cmd> = {
  init: {},
  update: (model, msg) => {
    if (msg.type === "observed") return onGameChange(model, msg);
    if (msg.type === "absent") return [{ ...detachFromGame(model), absence: msg.absence }, []];
    if (msg.type === "removed") return [detachFromGame(model), []];
    if (!model.inspection || conflictsWithEdit(model.inspection, msg)) return [model, []];
    if (msg.type === "imported") {
      const [inspection, commands] = finishImport(model.inspection, msg);
      return [{ ...model, inspection, drifted: msg.drifted ?? model.drifted }, commands];
    }
    const [inspection, commands] = updateInspection(model.inspection, msg);
    return [inspection === model.inspection ? model : { ...model, inspection }, commands];
  },
};
