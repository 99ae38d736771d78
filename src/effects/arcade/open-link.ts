import { isLeft, right } from "fp-ts/Either";
import { asyncScheduler, concatMap, finalize, from, NEVER, switchMap, type Observable } from "rxjs";
import { readingLink, type LinkedGame } from "../../core/arcade/link.js";
import type { Msg } from "../../core/arcade/model.js";
import type { Result } from "../../core/game/problem.js";
import { withProgress } from "../jobs.js";
import { fileIn, gameOfDamaged, unpack, withoutGaps } from "./links.js";

/** There is none where the page's content security policy forbids fetching it. */
const urlOf = async (packed: string): Promise<string | undefined> => {
  let url = "";
  try {
    url = URL.createObjectURL(await fileIn(packed));
    await (await fetch(url)).body?.cancel();
    return url;
  } catch {
    URL.revokeObjectURL(url);
    return undefined;
  }
};

const unpacked = async (given: string, packed: string, game: Result<LinkedGame>): Promise<Msg> => ({
  type: "unpacked",
  linked: isLeft(game) ? game : right({ ...game.right, packed: given, url: await urlOf(packed) }),
  game: isLeft(game) ? await gameOfDamaged(packed) : undefined,
});

/** Reads the game in a link, in slices. */
export const openLink = (given: string): Observable<Msg> =>
  from(withoutGaps(given)).pipe(
    switchMap(async (packed) => ({ packed, text: await unpack(packed) })),
    switchMap(({ packed, text }) =>
      withProgress(readingLink(text), (game) => unpacked(given, packed, game), asyncScheduler),
    ),
    concatMap((msg) => Promise.resolve(msg)),
  );

/** Frees a link's file once it is unsubscribed. */
export const holding = (url: string): Observable<never> =>
  NEVER.pipe(finalize(() => URL.revokeObjectURL(url)));
