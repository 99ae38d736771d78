import { isOver } from "./game.js";
import { loaded, openDrifted, openText } from "./program/begin.js";
import { configure } from "./program/configure.js";
import { isLive, recordingOf, statusOf } from "./program/line.js";
import { report, stay } from "./program/model.js";
import type { Cmd, Dealable, Model, Msg, News, Next, Table } from "./program/model.js";
import { updateLine } from "./program/play.js";
import { autosaveIfDue, autosaveOnLeaving, read, written } from "./program/saves.js";
import * as start from "./program/start.js";
import { andThen, inTurn, type Program, type Step } from "./step.js";

// What all games share: starting, undo, saves, and being live or in the past.

const handle = <G extends Dealable>(table: Table<G>, model: Model<G>, msg: Msg<G>): Next<G> => {
  const { line, pending } = model;
  switch (msg.type) {
    case "configure":
      return configure(table, model, msg.given);
    case "newGame":
      return start.dealAfresh({ ...model, notice: undefined, waiting: [] }, "asked");
    case "open":
      return openText(table, model, msg.text, stay, "opened");
    case "openDrifted":
      return openDrifted(model);
    case "load":
      return [model, [read(model, "save")]];
    case "away":
      return autosaveOnLeaving(model);
    case "failed":
      return report(model, msg.problem);
    case "fetched":
      return start.fetched(table, model, msg.text);
    case "seeded":
      return pending?.type === "seed"
        ? start.dealFrom(table, model, pending.cause, msg.seed)
        : stay(model);
    case "dealt":
      return start.dealt(table, model, msg.setup, msg.seed);
    case "notBrought":
      return start.notBrought(table, model);
    case "read":
      return msg.slot === "save"
        ? loaded(table, model, msg.saved)
        : start.autosaveRead(table, model, msg.saved);
    case "written":
      return written(model, msg.slot, msg.written);
    default:
      if (line && !pending) return updateLine(model, line, msg);
      // An edited timeline belongs to the game that is being replaced.
      return stay(msg.type === "adopt" ? model : { ...model, waiting: [...model.waiting, msg] });
  }
};

/** Worked out from the two models, so that no way of changing the line can forget to tell the host. */
const newsOf = <G extends Dealable>(before: Model<G>, after: Model<G>, msg: Msg<G>): News<G>[] => {
  const { line, settings } = after;
  if (!line || (line.timeline === before.line?.timeline && line.cursor === before.line.cursor)) {
    return [];
  }
  const position = { cursor: line.cursor, eventCount: line.timeline.length, live: isLive(line) };
  if (msg.type !== "play") return [{ name: "game-change", detail: position }];
  const change: News<G> = { name: "game-change", detail: { ...position, event: msg.event } };
  if (!isOver(statusOf(line))) return [change];
  const snapshot = line.timeline.game.snapshot(line.state);
  const recording = recordingOf(line, settings.player);
  return [change, { name: "game-over", detail: { snapshot, recording } }];
};

const releaseWaiting = <G extends Dealable>(model: Model<G>): Next<G> =>
  model.line && !model.pending && model.waiting.length > 0
    ? [{ ...model, waiting: [] }, model.waiting.map((msg) => ({ type: "resend", msg }))]
    : stay(model);

/** A refused recording may still be opened only until the game that stayed moves on. */
const forgetDrifted = <G extends Dealable>(before: Model<G>, model: Model<G>): Next<G> =>
  model.drifted && before.line && before.line.timeline !== model.line?.timeline
    ? [{ ...model, drifted: undefined }, []]
    : stay(model);

export const sharedProgram = <G extends Dealable>(
  table: Table<G>,
): Program<Model<G>, Msg<G>, Cmd<G>> => ({
  init: {
    settings: {},
    options: table.noOptions,
    begunWith: table.noOptions,
    waiting: [],
    unsaved: 0,
  },
  update: (before, msg) =>
    andThen(
      handle(table, before, msg),
      (model) => [model, newsOf(before, model, msg).map((news) => ({ type: "tell", news }))],
      (model) => forgetDrifted(before, model),
      (model) => autosaveIfDue(table, model),
      releaseWaiting,
    ),
});

/** A game's own model, around the shared one. */
export interface Wrapping<G extends Dealable> {
  readonly shared: Model<G>;
}

/** Passes messages to the shared program inside a game's own model. */
export const delegate =
  <G extends Dealable>(shared: Program<Model<G>, Msg<G>, Cmd<G>>) =>
  <Outer extends Wrapping<G>>(outer: Outer, ...msgs: readonly Msg<G>[]): Step<Outer, Cmd<G>> => {
    const [inner, commands] = inTurn(shared.update)(outer.shared, ...msgs);
    return [inner === outer.shared ? outer : { ...outer, shared: inner }, commands];
  };
