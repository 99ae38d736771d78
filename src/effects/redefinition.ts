import { catchError, defer, of, switchMap, type OperatorFunction, type SchedulerLike } from "rxjs";
import type { GameTypes } from "../core/game/game.js";
import type { Msg } from "../core/session/messages.js";
import type { Model } from "../core/session/model.js";
import { inSlices } from "./jobs.js";
import { whileWanted } from "./while-wanted.js";

/**
 * Brings in a new definition, once whatever is on its way under the old one has arrived. A later
 * definition cancels this one, which has changed nothing yet.
 */
export const redefinition = <G extends GameTypes>(
  current: () => Model<G>,
  scheduler: SchedulerLike,
): OperatorFunction<Model<G>, Msg<G>> =>
  whileWanted(
    ({ incoming, board, ghost }) =>
      board.is === "loading" || ghost.fetching ? undefined : incoming,
    (declared) =>
      defer(() => import("../core/session/live-rules.js")).pipe(
        switchMap(({ revising }) => inSlices(revising(declared, current), scheduler)),
        // A player whose page has loaded a script twice loses nothing by keeping the first.
        catchError((error) => (console.error(error), of<Msg<G>>({ type: "redefined" }))),
      ),
  );
