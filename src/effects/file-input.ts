// The files that a player drops on an element or picks in the file chooser.

import {
  filter,
  fromEvent,
  ignoreElements,
  map,
  merge,
  switchMap,
  tap,
  type Observable,
} from "rxjs";
import type { Result } from "../core/game/problem.js";
import { readBlobText } from "./fetch-text.js";

/** The text of each file that is dropped on the target. */
export const droppedFileTexts = (target: HTMLElement): Observable<Result<string>> => {
  const accepted = (type: "dragover" | "drop"): Observable<DragEvent> =>
    fromEvent<DragEvent>(target, type).pipe(
      filter(({ dataTransfer }) => dataTransfer?.types.includes("Files") === true),
      tap((event) => event.preventDefault()),
    );
  return merge(accepted("dragover").pipe(ignoreElements()), accepted("drop")).pipe(
    map(({ dataTransfer }) => dataTransfer?.files[0]),
    filter((file) => file !== undefined),
    switchMap(readBlobText),
  );
};

/** The text of each file that is chosen with a `fileButton` under the root. */
export const chosenFileTexts = (root: EventTarget): Observable<Result<string>> =>
  fromEvent(root, "change").pipe(
    map(({ target }) => {
      // A host's slot, or a game's own view, may have a file input too.
      if (!(target instanceof HTMLInputElement) || !target.matches(".open")) return undefined;
      const file = target.files?.[0];
      // Otherwise choosing the same file again would be no change.
      target.value = "";
      return file;
    }),
    filter((file) => file !== undefined),
    switchMap(readBlobText),
  );
