import { distinctUntilChanged, EMPTY, map, switchMap } from "rxjs";
import type { Observable, OperatorFunction } from "rxjs";
import { sameFields } from "../core/game/equality.js";

/**
 * Runs a stream for as long as the model asks for it, and cancels it when the model stops. Only a
 * different request restarts it: otherwise every key press would reset the clock and starve it.
 */
export const whileWanted =
  <Model, Request, Msg>(
    wanted: (model: Model) => Request | undefined,
    serve: (request: Request) => Observable<Msg>,
  ): OperatorFunction<Model, Msg> =>
  (model$) =>
    model$.pipe(
      map(wanted),
      distinctUntilChanged<Request | undefined>(sameFields),
      switchMap((request) => (request === undefined ? EMPTY : serve(request))),
    );
