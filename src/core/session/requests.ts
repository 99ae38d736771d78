// Requests act on the game on the board. While there is none to act on they wait in the model, in
// order, so a host can call `dispatch` straight after setting `src`.

import type { GameTypes } from "../game/game.js";
import { faultOf } from "../game/problem.js";
import { fileOf } from "../log/playthrough.js";
import { playOn, resume } from "./clock.js";
import { keep, withKeeping, write } from "./keeping.js";
import { tryFirst } from "./loading.js";
import type { Cmd, Request } from "./messages.js";
import { isInPlay, withBoard, type InPlay, type Model, type Next } from "./model.js";
import { report } from "./notice.js";
import { standingIn } from "./opponent.js";
import { isPlanning, playSteered } from "./pilot.js";
import { enqueued, inOrder } from "./queue.js";
import { andThen } from "./step.js";
import { redo, restart, seek, undo } from "./travelling.js";

const carryOut = <G extends GameTypes>(model: InPlay<G>, msg: Request<G>): Next<G> => {
  const { playthrough } = model.board;
  switch (msg.type) {
    case "play":
      return playSteered(standingIn(model, msg.event), msg.event, msg.times);
    case "seek":
      return seek(model, msg.index);
    case "undo": {
      // Straight after a restart, what undo takes back is the restart.
      const id = playthrough.restarted?.id;
      return id
        ? tryFirst(model, { type: "last", query: { for: "earlier", id }, isUrgent: true })
        : undo(model);
    }
    case "redo":
      return redo(model);
    case "restart":
      return restart(model);
    case "resume":
      return resume(model);
    case "playOn":
      return playOn(model);
    case "save":
      return andThen(keep(model), (kept) => [
        withKeeping(kept, { saved: playthrough.timeline }),
        [write(kept, "save", playthrough)],
      ]);
    case "download": {
      const text = fileOf(playthrough, model.settings.player);
      return [model, [{ type: "saveFile", name: `${model.declared.game.name}.json`, text }]];
    }
  }
};

export const request = <G extends GameTypes>(model: Model<G>, msg: Request<G>): Next<G> => {
  const { board } = model;
  if (isInPlay(model) && !model.board.waiting) return carryOut(model, msg);
  if (board.is === "empty") return [model, []];
  return [{ ...model, board: { ...board, waiting: enqueued(board.waiting, msg) } }, []];
};

/** A game's code may throw on one request. That must not cost the others, or the game that has come. */
const requestOrReport = <G extends GameTypes>(model: Model<G>, msg: Request<G>): Next<G> => {
  try {
    return request(model, msg);
  } catch (error) {
    return report(model, faultOf(error));
  }
};

/** Carries out the requests that were waiting, if there is no longer anything to wait for. */
export const catchUp = <G extends GameTypes>(start: Model<G>): Next<G> => {
  if (!isInPlay(start) || !start.board.waiting || isPlanning(start)) return [start, []];
  const commands: (readonly Cmd<G>[])[] = [];
  let model: Model<G> = withBoard(start, { waiting: undefined });
  for (const msg of inOrder(start.board.waiting)) {
    const [next, more] = requestOrReport(model, msg);
    commands.push(more);
    model = next;
  }
  return [model, commands.flat()];
};
