import { isPlayed } from "../log/playthrough.js";
import { clockOf, moveOf, playthroughOf } from "../session/model.js";
import type { Program, Step } from "../session/step.js";
import { wouldOvertakeEdit } from "./editing.js";
import { follow, inspectionOf, withSuspension } from "./follow.js";
import { toGame, type Cmd, type Model, type Msg, type Observed } from "./model.js";
import { passesSetupCheck, finishImport, openFile } from "./opening.js";
import { withRevision } from "./revision.js";
import { interrupted, handle } from "./inspection.js";

// The debugger's program: it finds and loses its game, and passes all else to the inspection.

const observe = (model: Model, { source, game, keys }: Observed): Step<Model, Cmd> => {
  const known: Model = source === model.source ? model : {};
  const { settings, keeping, notice, drifted = known.drifted } = game;
  const playthrough = playthroughOf(game);
  const { isAttached = false } = known;
  const isRefused =
    drifted !== known.drifted && drifted?.playthrough.timeline !== playthrough?.timeline;
  const hasPlay = playthrough !== undefined && isPlayed(playthrough);
  // A file refused before the debugger came must not cost the player the game that stayed.
  const opens = drifted && isRefused && passesSetupCheck(drifted) && (isAttached || !hasPlay);
  // Whoever has a debugger open has probably just changed the rules, and wants to see what that does.
  const key = notice?.outdated;
  const opening = [
    ...(opens ? [openFile(drifted.playthrough)] : []),
    ...(key && game.board.is === "ready" ? [toGame({ type: "openOutdated", key })] : []),
  ];
  if (!playthrough) {
    // The next edit may bring the game back, so what the user has chosen is kept for it.
    const problem = game.revision?.problem;
    const waiting = problem && { ...detached(known), absence: { is: "broken", problem } as const };
    return [{ ...waiting, source, isAttached: true, drifted }, opening];
  }

  const isGathered = keeping.tries?.id === playthrough.id;
  const copied = {
    isReadonly: settings.readonly === true,
    tries: isGathered ? keeping.tries?.games : undefined,
    storageProblem: keeping.problem,
    keys,
  };
  const last = known.inspection ?? inspectionOf(playthrough);
  const before = withSuspension({ ...last, ...copied }, clockOf(game).is === "suspended");
  const gathering = isGathered || game.board.is !== "ready" ? [] : [toGame({ type: "gather" })];
  const [inspection, commands] = follow(
    before,
    playthrough,
    isAttached && moveOf(game) !== undefined,
  );

  return [
    { source, isAttached: true, drifted, inspection: withRevision(inspection, game.revision) },
    [...commands, ...gathering, ...opening],
  ];
};

/** The inspection is kept while its game is out of reach, in case either of the two comes back. */
const detached = (model: Model): Model => ({
  ...model,
  isAttached: false,
  inspection: model.inspection && { ...interrupted(model.inspection), watching: undefined },
});

export const program: Program<Model, Msg, Cmd> = {
  init: {},
  update: (model, msg) => {
    if (msg.type === "observed") return observe(model, msg);
    if (msg.type === "absent") return [{ ...detached(model), absence: msg.absence }, []];
    if (msg.type === "removed") return [detached(model), []];
    if (!model.inspection || wouldOvertakeEdit(model.inspection, msg)) return [model, []];
    if (msg.type === "imported") {
      const [inspection, commands] = finishImport(model.inspection, msg);
      return [{ ...model, inspection, drifted: msg.drifted ?? model.drifted }, commands];
    }
    const [inspection, commands] = handle(model.inspection, msg);
    return [inspection === model.inspection ? model : { ...model, inspection }, commands];
  },
};
