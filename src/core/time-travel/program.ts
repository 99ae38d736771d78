import { isPlayed } from "../log/playthrough.js";
import { clockOf, playthroughOf } from "../session/model.js";
import { andThen, type Program, type Step } from "../session/step.js";
import { wouldOvertakeEdit } from "./editing.js";
import { follow, inspectionOf, withSuspension } from "./follow.js";
import { syncStorage, withStorageKey } from "./persistence.js";
import type { Cmd, Model, Msg, Observed } from "./model.js";
import { passesSetupCheck, finishImport, openFile } from "./opening.js";
import { interrupted, handle } from "./inspection.js";

// The debugger's program: it finds and loses its game, and passes all else to the inspection.

const observe = (model: Model, { source, game, key }: Observed): Step<Model, Cmd> => {
  const known: Model = source === model.source ? model : {};
  const { settings, drifted = known.drifted } = game;
  const playthrough = playthroughOf(game);
  const { isAttached = false } = known;
  const isRefused =
    drifted !== known.drifted && drifted?.playthrough.timeline !== playthrough?.timeline;
  const hasPlay = playthrough !== undefined && isPlayed(playthrough);
  // A file refused before the debugger came must not cost the player the game that stayed.
  const opens = drifted && isRefused && passesSetupCheck(drifted) && (isAttached || !hasPlay);
  const opening = opens ? [openFile(drifted.playthrough)] : [];
  if (!playthrough) return [{ source, isAttached: true, drifted }, opening];

  const before = withSuspension(
    known.inspection ?? inspectionOf(playthrough),
    clockOf(game).is === "suspended",
  );
  const isReadonly = settings.readonly === true;
  const [inspection, commands] = andThen(follow(before, playthrough, isAttached), (next) =>
    syncStorage(
      withStorageKey(isReadonly === next.isReadonly ? next : { ...next, isReadonly }, key),
    ),
  );
  return [{ source, isAttached: true, drifted, inspection }, [...commands, ...opening]];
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
    const [inspection, commands] = andThen(handle(model.inspection, msg), syncStorage);
    return [inspection === model.inspection ? model : { ...model, inspection }, commands];
  },
};
