import { isLeft, left, right } from "fp-ts/Either";
import { asyncScheduler, finalize, from, isObservable, mergeMap, NEVER, of, switchMap } from "rxjs";
import type { Observable } from "rxjs";
import {
  listingForLink,
  parseLinkJson,
  readLinkDetails,
  type LinkDetails,
} from "../../core/arcade/link.js";
import type { Msg } from "../../core/arcade/model.js";
import type { Catalogue, GameListing } from "../../core/arcade/presets.js";
import type { Result } from "../../core/game/problem.js";
import { ifRightThenWork, catchInWork, type Work } from "../../core/game/work.js";
import { inSlicesWithProgress } from "../jobs.js";
import { unpackToBlob, gameNameInDamagedLink, unpackJson, rejoinBrokenLink } from "./links.js";
import type { PageServices } from "./page.js";

/**
 * A blob URL for a link's recording, or `undefined` if the page's content security policy forbids
 * fetching one.
 */
const createRecordingBlobUrl = async (packed: string): Promise<string | undefined> => {
  let url = "";
  try {
    url = URL.createObjectURL(await unpackToBlob(packed));
    await (await fetch(url)).body?.cancel();
    return url;
  } catch {
    URL.revokeObjectURL(url);
    return undefined;
  }
};

/** Runs some work in slices and reports its progress, and then passes its result to `next`. */
const runWithProgressThen = <A>(
  work: Work<Result<A>>,
  next: (result: Result<A>) => Observable<Msg>,
): Observable<Msg> =>
  inSlicesWithProgress(catchInWork(work, left), next, asyncScheduler).pipe(
    mergeMap((step) => (isObservable(step) ? step : of(step))),
  );

/** Reads the game in a link. `addressed` is the game that its address names, if that names one. */
export const readLinkedGame = (
  page: PageServices,
  games: Catalogue,
  given: string,
  addressed?: string,
): Observable<Msg> => {
  const answer = async (packed: string, game: Result<LinkDetails>): Promise<Msg> =>
    isLeft(game)
      ? { type: "linkRead", linked: game, game: await gameNameInDamagedLink(packed) }
      : {
          type: "linkRead",
          linked: right({
            ...game.right,
            packed: given,
            url: await createRecordingBlobUrl(packed),
          }),
        };

  const replayed = (packed: string, listing: GameListing, json: unknown): Observable<Msg> =>
    from(page.loadGame(listing.name)).pipe(
      switchMap((loaded) =>
        runWithProgressThen(
          ifRightThenWork(loaded, ({ game }) => readLinkDetails(listing, game, json)),
          (game) => from(answer(packed, game)),
        ),
      ),
    );

  return from(rejoinBrokenLink(given)).pipe(
    switchMap(async (packed) => ({ packed, text: await unpackJson(packed) })),
    switchMap(({ packed, text }) =>
      runWithProgressThen(ifRightThenWork(text, parseLinkJson), (json) =>
        isLeft(json)
          ? from(answer(packed, json))
          : replayed(packed, listingForLink(games, json.right, addressed), json.right),
      ),
    ),
  );
};

/** Keeps a blob URL alive for as long as the stream is subscribed to. */
export const keepBlobUrl = (url: string): Observable<never> =>
  NEVER.pipe(finalize(() => URL.revokeObjectURL(url)));
