import { grouped } from "../problem.js";
import { MAX_EVENTS } from "../recording.js";
import { andThen } from "../step.js";
import * as L from "./line.js";
import { report, say, stay } from "./model.js";
import type { Dealable, LineMsg, Model, Next, Said } from "./model.js";
import { flushAutosave, write } from "./saves.js";

const withLine = <G extends Dealable>(model: Model<G>, line: L.Line<G>): Model<G> => {
  if (line === model.line) return model;
  const isChanged = line.timeline !== model.line?.timeline;
  return { ...model, line, unsaved: model.unsaved + (isChanged ? 1 : 0) };
};

const stopAtLimit = <G extends Dealable>(model: Model<G>, line: L.Line<G>): Next<G> =>
  report(withLine(model, { ...line, held: true }), {
    code: "too-large",
    message: `Play has stopped at the limit of ${grouped(MAX_EVENTS)} events; the recording is whole.`,
  });

const play = <G extends Dealable>(
  model: Model<G>,
  line: L.Line<G>,
  event: G["event"],
  times: number,
): Next<G> => {
  const { game } = line.timeline;
  const room = MAX_EVENTS - line.cursor;
  const played = L.play(line, event, Math.min(times, room));
  const isCutShort =
    times > room &&
    played.cursor === MAX_EVENTS &&
    game.update(played.state, event) !== played.state;
  if (isCutShort) return stopAtLimit(model, played);
  if (played === line) return stay(model);

  // Whoever plays on in an opened game becomes its player. Ticks leave a notice up to be read.
  const owned = played.player ? { ...played, player: undefined } : played;
  const keepsNotice = !game.isMove(event) && L.statusOf(owned) === L.statusOf(line);
  const next = { ...withLine(model, owned), notice: keepsNotice ? model.notice : undefined };
  return [next, []];
};

export const updateLine = <G extends Dealable>(
  model: Model<G>,
  line: L.Line<G>,
  msg: LineMsg<G>,
): Next<G> => {
  const become = (next: L.Line<G>, said?: Said): Next<G> =>
    said ? say(withLine(model, next), said) : [withLine(model, next), []];
  switch (msg.type) {
    case "play":
      return play(model, line, msg.event, msg.times ?? 1);
    case "seek":
      // Nothing is stored in the past, so what is unsaved goes before the present is left.
      return andThen(flushAutosave(model), (saved) =>
        stay(withLine(saved, L.seek(line, msg.index))),
      );
    case "adopt":
      return become(L.adopt(line, msg.timeline, msg.cursor));
    case "resume":
      return become(L.resume(line));
    case "hold":
      return become({ ...line, held: true });
    case "assist":
      return line.assisted
        ? stay(model)
        : [{ ...model, line: { ...line, assisted: true }, unsaved: model.unsaved + 1 }, []];
    case "undo":
      return L.canUndo(line) ? become(L.undo(line), "undone") : say(model, "nothingToUndo");
    case "redo":
      return L.canRedo(line) ? become(L.redo(line), "redone") : say(model, "nothingToRedo");
    case "restart":
      return become(L.restart(line), "restarted");
    case "save":
      return [model, [write(model, line, "save")]];
    case "download": {
      const name = `${line.timeline.game.name}.json`;
      return [model, [{ type: "download", file: { name, line, player: model.settings.player } }]];
    }
  }
};
