import { left } from "fp-ts/Either";
import { catchError, from, of, switchMap, type Observable } from "rxjs";
import type { Problem, Result } from "../core/problem.js";
import type * as Files from "./files.js";

const NOT_LOADED: Problem = {
  code: "network",
  message: "A part of the game could not be loaded; check the connection.",
};

/** A stream whose code is loaded on first use, which keeps a page's first download small. */
export const onDemand = <Module, A>(
  loading: Promise<Module>,
  use: (module: Module) => Observable<A>,
  failed: (problem: Problem) => A,
): Observable<A> =>
  from(loading).pipe(
    switchMap(use),
    catchError(() => of(failed(NOT_LOADED))),
  );

export const withFiles = <A>(
  use: (files: typeof Files) => Observable<Result<A>>,
): Observable<Result<A>> => onDemand(import("./files.js"), use, left);

export const fetchText = (url: string): Observable<Result<string>> =>
  withFiles((files) => files.fetchText(url));
