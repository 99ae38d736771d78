// Reads a file's text from a Blob or a URL, within the limit on a recording's size.

import { right } from "fp-ts/Either";
import { BehaviorSubject, catchError, defer, map, merge, Observable, of, switchMap } from "rxjs";
import { take, tap, timer, type SchedulerLike } from "rxjs";
import { refuse, type Result } from "../core/game/problem.js";
import { MAX_CHARACTERS, TOO_MANY_CHARACTERS } from "../core/log/recording.js";

/** UTF-8 spends at most three bytes on one of JavaScript's characters. */
const MAX_BYTES = 3 * MAX_CHARACTERS;

export const readBlobText = (blob: Blob): Observable<Result<string>> =>
  blob.size > MAX_BYTES
    ? of(TOO_MANY_CHARACTERS)
    : new Observable((subscriber) => {
        const reader = new FileReader();
        reader.onloadend = () => {
          const { result } = reader;
          subscriber.next(
            typeof result === "string"
              ? right(result)
              : refuse("unreadable", "The file could not be read."),
          );
          subscriber.complete();
        };
        reader.readAsText(blob);
        return () => reader.abort();
      });

/** Stops reading just past the limit, however much more the stream has to give. */
const byteLimitTransform = (
  bytes$: BehaviorSubject<number>,
): TransformStream<Uint8Array, Uint8Array> =>
  new TransformStream({
    transform(chunk, controller): void {
      controller.enqueue(chunk);
      bytes$.next(bytes$.value + chunk.length);
      if (bytes$.value > MAX_BYTES) controller.terminate();
    },
  });

/** A slow download goes on for as long as anything is arriving. */
const STALL_TIMEOUT_SECONDS = 15;

export const fetchText = (url: string, scheduler: SchedulerLike): Observable<Result<string>> => {
  const failed = (why: string): Observable<Result<string>> =>
    of(refuse("network", `The file at ${JSON.stringify(url)} could not be fetched: ${why}.`));
  const bytes$ = new BehaviorSubject(0);
  const download = new AbortController();
  const body = async (): Promise<Blob | string> => {
    const response = await fetch(url, { signal: download.signal });
    return response.ok
      ? new Response(response.body?.pipeThrough(byteLimitTransform(bytes$))).blob()
      : `the server answered ${response.status}`;
  };
  const silence$ = bytes$.pipe(
    switchMap(() => timer(STALL_TIMEOUT_SECONDS * 1000, scheduler)),
    map(() => `nothing came for ${STALL_TIMEOUT_SECONDS} seconds`),
  );
  return merge(defer(body), silence$).pipe(
    tap({ unsubscribe: () => download.abort() }),
    take(1),
    switchMap((body) => (typeof body === "string" ? failed(body) : readBlobText(body))),
    catchError(() => failed("it is out of reach, or its server does not allow this page")),
  );
};
