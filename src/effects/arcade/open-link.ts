import { isRight, map } from "fp-ts/Either";
import { asyncScheduler, concatMap, finalize, from, NEVER, switchMap, type Observable } from "rxjs";
import { readingLink, type LinkedGame } from "../../core/arcade/link.js";
import type { Msg } from "../../core/arcade/model.js";
import type { Result } from "../../core/game/problem.js";
import { withProgress } from "../jobs.js";
import { unpack } from "./links.js";

/** There is none where the page's content security policy forbids fetching it. */
const urlOf = async (text: string): Promise<string | undefined> => {
  const url = URL.createObjectURL(new Blob([text]));
  try {
    await (await fetch(url)).body?.cancel();
    return url;
  } catch {
    URL.revokeObjectURL(url);
    return undefined;
  }
};

/** Only a link that could be read gets a URL. */
const unpacked = async (
  packed: string,
  text: Result<string>,
  game: Result<LinkedGame>,
): Promise<Msg> => {
  const url = isRight(text) && isRight(game) ? await urlOf(text.right) : undefined;
  return { type: "unpacked", linked: map((read: LinkedGame) => ({ ...read, packed, url }))(game) };
};

/** Reads the game in a link, in slices. */
export const openLink = (packed: string): Observable<Msg> =>
  from(unpack(packed)).pipe(
    switchMap((text) =>
      withProgress(readingLink(text), (game) => unpacked(packed, text, game), asyncScheduler),
    ),
    concatMap((msg) => Promise.resolve(msg)),
  );

/** Frees a link's file once it is unsubscribed. */
export const holding = (url: string): Observable<never> =>
  NEVER.pipe(finalize(() => URL.revokeObjectURL(url)));
