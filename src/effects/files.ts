import { right } from "fp-ts/Either";
import { catchError, filter, fromEvent, ignoreElements, map, merge, Observable, of } from "rxjs";
import { switchMap, tap } from "rxjs";
import { fromFetch } from "rxjs/fetch";
import { refuse, type Result } from "../core/game/problem.js";
import { MAX_CHARACTERS, TOO_MANY_CHARACTERS } from "../core/log/recording.js";

/** UTF-8 spends at most three bytes on one of JavaScript's characters. */
const MAX_BYTES = 3 * MAX_CHARACTERS;

const readText = (blob: Blob): Observable<Result<string>> =>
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
const limited = (): TransformStream<Uint8Array, Uint8Array> => {
  let bytes = 0;
  return new TransformStream({
    transform(chunk, controller): void {
      controller.enqueue(chunk);
      bytes += chunk.length;
      if (bytes > MAX_BYTES) controller.terminate();
    },
  });
};

export const fetchText = (url: string): Observable<Result<string>> => {
  const failed = (why: string): Observable<Result<string>> =>
    of(refuse("network", `The file at ${JSON.stringify(url)} could not be fetched: ${why}.`));
  const selector = async (response: Response): Promise<Blob | number> =>
    response.ok ? new Response(response.body?.pipeThrough(limited())).blob() : response.status;
  return fromFetch(url, { selector }).pipe(
    switchMap((body) =>
      typeof body === "number" ? failed(`the server answered ${body}`) : readText(body),
    ),
    catchError(() => failed("it is out of reach, or its server does not allow this page")),
  );
};

/** The text of each file that is dropped on the target. */
export const drops = (target: HTMLElement): Observable<Result<string>> => {
  const accepted = (type: "dragover" | "drop"): Observable<DragEvent> =>
    fromEvent<DragEvent>(target, type).pipe(
      filter(({ dataTransfer }) => dataTransfer?.types.includes("Files") === true),
      tap((event) => event.preventDefault()),
    );
  return merge(accepted("dragover").pipe(ignoreElements()), accepted("drop")).pipe(
    map(({ dataTransfer }) => dataTransfer?.files[0]),
    filter((file) => file !== undefined),
    switchMap(readText),
  );
};

/** The text of each file that is chosen with a file input under the root. */
export const choices = (root: EventTarget): Observable<Result<string>> =>
  fromEvent(root, "change").pipe(
    map(({ target }) => {
      if (!(target instanceof HTMLInputElement) || target.type !== "file") return undefined;
      const file = target.files?.[0];
      // Otherwise choosing the same file again would be no change.
      target.value = "";
      return file;
    }),
    filter((file) => file !== undefined),
    switchMap(readText),
  );
