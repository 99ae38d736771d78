import { andThen, type Program, type Step } from "../program/step.js";
import { wouldOvertakeEdit } from "./editing.js";
import { follow, sessionOn, withSuspension } from "./follow.js";
import { syncStorage, withStorageKey } from "./persistence.js";
import type { Cmd, Model, Msg, Observed } from "./model.js";
import { passesSetupCheck, finishImport, openAnyway } from "./opening.js";
import { interrupted, handle } from "./session.js";

// The debugger's program: it finds and loses its game, and passes all else to the session.

const observe = (model: Model, { source, game, key }: Observed): Step<Model, Cmd> => {
  const known: Model = source === model.source ? model : {};
  const { playthrough, settings } = game;
  const { drifted = known.drifted } = game.loading;
  const { isAttached = false } = known;
  const isRefused =
    drifted !== known.drifted && drifted?.playthrough.timeline !== playthrough?.timeline;
  const isPlayed =
    playthrough !== undefined && (playthrough.undone ?? playthrough.timeline).length > 0;
  // A file refused before the debugger came must not cost the player the game that stayed.
  const opens = drifted && isRefused && passesSetupCheck(drifted) && (isAttached || !isPlayed);
  const opening = opens ? [openAnyway(drifted, isPlayed)] : [];
  if (!playthrough) return [{ source, isAttached: true, drifted }, opening];

  const before = withSuspension(
    known.session ?? sessionOn(playthrough),
    game.clock === "suspended",
  );
  const isReadonly = settings.readonly === true;
  const [session, commands] = andThen(follow(before, playthrough, isAttached), (next) =>
    syncStorage(
      withStorageKey(isReadonly === next.isReadonly ? next : { ...next, isReadonly }, key),
    ),
  );
  return [{ source, isAttached: true, drifted, session }, [...commands, ...opening]];
};

/** The session is kept while its game is out of reach, in case either of the two comes back. */
const detached = (model: Model): Model => ({
  ...model,
  isAttached: false,
  session: model.session && { ...interrupted(model.session), watching: undefined },
});

export const program: Program<Model, Msg, Cmd> = {
  init: {},
  update: (model, msg) => {
    if (msg.type === "observed") return observe(model, msg);
    if (msg.type === "absent") return [{ ...detached(model), absence: msg.absence }, []];
    if (msg.type === "removed") return [detached(model), []];
    if (!model.session || wouldOvertakeEdit(model.session, msg)) return [model, []];
    if (msg.type === "imported") {
      const [session, commands] = finishImport(model.session, msg);
      return [{ ...model, session, drifted: msg.drifted ?? model.drifted }, commands];
    }
    const [session, commands] = andThen(handle(model.session, msg), syncStorage);
    return [session === model.session ? model : { ...model, session }, commands];
  },
};
