// The debugger's reducer. It handles finding and losing a game, and passes the controls' messages
// to `inspection.ts`.

import { hasEvents } from "../log/tree.js";
import { clockOf, moveOf, treeOf, type Session } from "../session/session.js";
import type { Program, Step } from "../session/step.js";
import { conflictsWithEdit } from "./editor.js";
import { finishImport, openFile, passesSetupCheck } from "./files.js";
import { handle, withJobCancelled } from "./inspection.js";
import type { WhyNoGame, Cmd, Inspection, Model, Msg, Observed } from "./model.js";
import { revisionAfter, withRevision } from "./revision.js";
import { onChange, inspectionOf, withSuspension } from "./sync.js";

/** The inspection is kept while the debugger or its game is off the page, in case it comes back. */
const withoutGame = (model: Model): Model => ({
  ...model,
  isAttached: false,
  inspection: model.inspection && { ...withJobCancelled(model.inspection), watching: undefined },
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
  return [{ ...model, drifted }, opens ? [openFile(drifted.tree, isPlayed)] : []];
};

const whyNoGameIn = ({ board, notice }: Session): WhyNoGame =>
  board.is === "empty" && notice?.problem
    ? { is: "broken", problem: notice.problem }
    : { is: "loading" };

const observe = (model: Model, { source, change, keys }: Observed): Step<Model, Cmd> => {
  const { session } = change;
  const [known, opening] = openRefusedFile(source === model.source ? model : {}, session);
  const revision = revisionAfter(known.inspection?.revision, change);
  const tree = treeOf(session);
  if (!tree) {
    // If new rules could not begin the game, the next edit may bring it back, so the inspection is kept.
    const inspection = known.inspection && withRevision(known.inspection, revision);
    return [
      { ...withoutGame({ ...known, inspection }), source, absence: whyNoGameIn(session) },
      opening,
    ];
  }

  const { game } = session.declaration;
  const last: Inspection = {
    ...(known.inspection ?? inspectionOf(tree, game)),
    game,
    keys,
    player: session.settings.player,
    isReadonly: session.settings.readonly === true,
    storageProblem: session.warning,
  };
  const [inspection, commands] = onChange(
    withSuspension(last, clockOf(session).is === "suspended"),
    tree,
    known.isAttached === true && moveOf(session) !== undefined,
  );
  const { drifted } = known;
  return [
    { source, isAttached: true, drifted, inspection: withRevision(inspection, revision) },
    [...commands, ...opening],
  ];
};

export const program: Program<Model, Msg, Cmd> = {
  init: {},
  update: (model, msg) => {
    if (msg.type === "observed") return observe(model, msg);
    if (msg.type === "absent") return [{ ...withoutGame(model), absence: msg.absence }, []];
    if (msg.type === "removed") return [withoutGame(model), []];
    if (!model.inspection || conflictsWithEdit(model.inspection, msg)) return [model, []];
    if (msg.type === "imported") {
      const [inspection, commands] = finishImport(model.inspection, msg);
      return [{ ...model, inspection, drifted: msg.drifted ?? model.drifted }, commands];
    }
    const [inspection, commands] = handle(model.inspection, msg);
    return [inspection === model.inspection ? model : { ...model, inspection }, commands];
  },
};
