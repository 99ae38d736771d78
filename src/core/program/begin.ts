import { flatMap, isLeft, match } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { isNone, type Option } from "fp-ts/Option";
import type { Result } from "../problem.js";
import { parseFile, type Recording } from "../recording.js";
import { andThen } from "../step.js";
import { openedLine, seek, type Line } from "./line.js";
import { report, say, stay } from "./model.js";
import type { Dealable, Model, Next, Said, Saved, Table } from "./model.js";

// Putting a game that is at hand onto the board.

/**
 * `isNews` says whether autosave should keep the game even before it is played. `said` is there
 * when the player or a method asked for it, and absent when an attribute did.
 */
export const begin = <G extends Dealable>(
  model: Model<G>,
  line: Line<G>,
  isNews: boolean,
  said?: Said,
): Next<G> => {
  // A problem met on the way to this game stays on show.
  const problem = model.pending && model.notice && "problem" in model.notice && model.notice;
  return stay({
    ...model,
    line,
    begunWith: model.options,
    pending: undefined,
    unsaved: isNews ? 1 : 0,
    notice: problem || (said && { said, again: !model.notice?.again }),
  });
};

export const beginOpened = <G extends Dealable>(
  model: Model<G>,
  line: Line<G>,
  said?: Said,
): Next<G> => {
  // Requests that were waiting for another game must not land on this one.
  const isAsked = said === "opened" || said === "loaded";
  const shown = model.settings.readonly ? seek(line, 0) : line;
  return begin(isAsked ? { ...model, waiting: [] } : model, shown, isAsked, said);
};

export const open = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  recording: Result<Recording<G>>,
  otherwise: (model: Model<G>) => Next<G>,
  said?: Said,
): Next<G> => {
  if (isLeft(recording)) return andThen(report(model, recording.left), otherwise);
  return pipe(
    openedLine(table.game, recording.right),
    match(
      (drifted) => andThen(report({ ...model, drifted }, drifted.problem), otherwise),
      (line) => beginOpened(model, line, said),
    ),
  );
};

export const openText = <G extends Dealable>(
  table: Table<G>,
  model: Model<G>,
  text: Result<string>,
  otherwise: (model: Model<G>) => Next<G>,
  said?: Said,
): Next<G> => {
  const recording = flatMap(text, (source) => parseFile(table.game, source));
  return open(table, model, recording, otherwise, said);
};

export const openDrifted = <G extends Dealable>(model: Model<G>): Next<G> =>
  model.drifted ? begin(model, model.drifted.line, false) : stay(model);

export const loaded = <G extends Dealable>(
  { game }: Table<G>,
  model: Model<G>,
  saved: Result<Option<Saved<G>>>,
): Next<G> => {
  if (isLeft(saved)) return report(model, saved.left);
  if (isNone(saved.right)) return say(model, "nothingSaved");
  const [left, { line }] = [model.line, saved.right.value];
  // Going back to a save does not take back a hint that was had on the same board.
  const wasHelped =
    left?.assisted && game.setupKey(left.timeline.setup) === game.setupKey(line.timeline.setup);
  return beginOpened(model, wasHelped ? { ...line, assisted: true } : line, "loaded");
};
