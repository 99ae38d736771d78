import { isLeft, isRight } from "fp-ts/Either";
import { sameJson } from "../game.js";
import { decodeRecording } from "../recording.js";
import { andThen } from "../step.js";
import { open } from "./begin.js";
import { report, stay, type Dealable, type Model, type Next, type Table } from "./model.js";
import { flushAutosave, originOf } from "./saves.js";
import { changesBetween, revise, settingsCodec, type Given } from "./settings.js";
import { fromAutosave, fromSrc, fromWrapper, lookForAutosave, unlessInProgress } from "./start.js";

// What follows from the host's changing attributes and properties.

/** Looks again for the game, starting with the first source that the host has changed. */
const reconsider = <G extends Dealable>(
  table: Table<G>,
  before: Model<G>,
  model: Model<G>,
  { recording, ...changes }: Given,
): Next<G> => {
  const { settings, pending, line } = model;
  if (recording !== undefined) {
    return open(table, model, decodeRecording(table.game, recording), (refused) =>
      reconsider(table, before, refused, changes),
    );
  }
  const srcChanged = settings.src !== before.settings.src;
  if (!before.given || (srcChanged && settings.src)) return fromSrc(table, model);
  if (pending?.type === "src" && !srcChanged) return stay(model);
  if (table.bringsGame?.(changes)) return fromWrapper(table, model);
  if (pending?.type === "brought") return stay(model);
  const leavesSlot = before.settings.autosave && settings.autosave && "storageKey" in changes;
  if (leavesSlot || !sameJson(originOf(before), originOf(model))) return fromAutosave(table, model);
  if (pending?.type === "src") return unlessInProgress<G>((empty) => fromSrc(table, empty))(model);
  const slotChanged = "autosave" in changes || "storageKey" in changes;
  const isUntouched = !pending && line?.timeline.length === 0 && !line.held;
  return slotChanged && settings.autosave && isUntouched
    ? lookForAutosave(model, false)
    : stay(model);
};

export const configure = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  given: Given,
): Next<G> => {
  const changes = changesBetween(model.given, given);
  if (model.given && Object.keys(changes).length === 0) return stay(model);
  const [settings, badSettings] = revise(settingsCodec, model.settings, changes);

  // The options stand or fall together, since they bound one another. A fault among them is told
  // once, and stays on show until it is mended.
  const decoded = table.decodeOptions(given);
  const areNew = !model.given || !sameJson(decoded, table.decodeOptions(model.given));
  const options = areNew && isRight(decoded) ? decoded.right : model.options;
  const badOptions = areNew && isLeft(decoded) ? [decoded.left] : [];
  const notice = isLeft(decoded) ? { problem: decoded.left } : undefined;

  return andThen(
    // What is unsaved belongs to the old storage key and options.
    flushAutosave(model),
    (saved) => reconsider(table, model, { ...saved, given, settings, options, notice }, changes),
    (started) => report(started, ...badSettings, ...badOptions),
  );
};
