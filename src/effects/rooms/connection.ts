// Connects a browser to a room as the player that it was before, with any moves that a reload cut off.

import { flatMap, isRight, map as mapResult, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { ignoreElements, merge, switchMap, tap, type Observable } from "rxjs";
import { decode, object, text, wholeNumber } from "../../core/game/codec.js";
import type { Game, GameEvent } from "../../core/game/game.js";
import { catching } from "../../core/game/problem.js";
import { runToCompletion } from "../../core/game/work.js";
import { fromRuns, toRuns, type Run } from "../../core/log/events.js";
import { decodeEventRuns } from "../../core/log/recording.js";
import type { Msg, Target } from "../../core/rooms/model.js";
import type { Outbox } from "../../core/rooms/outbox.js";
import type { Join, Request } from "../../core/rooms/protocol.js";
import { holdIdentity, tabStorage } from "./identity.js";
import { openSocket } from "./socket.js";

/** All that goes from an element towards its room. */
export interface Outgoing {
  readonly join: Omit<Join, "code" | "token" | "window">;
  readonly requests$: Observable<Request>;
  readonly unsent$: Observable<Outbox | undefined>;
}

export type Connect = (target: Target, outgoing: Outgoing) => Observable<Msg>;

const storedOutboxCodec = object({ gameId: text, at: wholeNumber(0), events: t.UnknownArray });

const restoreOutbox = (game: Game, stored = ""): readonly Msg[] => {
  const outbox = pipe(
    catching(() => right<never, unknown>(JSON.parse(stored))),
    flatMap((json) => decode(storedOutboxCodec, "", json)),
    flatMap((fields) =>
      pipe(
        runToCompletion(decodeEventRuns(game, fields.events)),
        mapResult((runs: readonly Run<GameEvent>[]) => ({
          ...fields,
          events: [...fromRuns(runs)],
        })),
      ),
    ),
  );
  return isRight(outbox) ? [{ type: "restored", outbox: outbox.right }] : [];
};

const storeOutbox = (key: string, outbox?: Outbox): void =>
  void tabStorage.set(
    key,
    outbox ? JSON.stringify({ ...outbox, events: toRuns(outbox.events) }) : "",
  );

export const connectBySocket: Connect = ({ url, game }, { join, requests$, unsent$ }) =>
  holdIdentity(url).pipe(
    switchMap(({ storageKey, ...identity }) =>
      merge(
        restoreOutbox(game, tabStorage.get(storageKey)),
        openSocket(url, { ...join, ...identity }, requests$),
        unsent$.pipe(
          tap((outbox) => storeOutbox(storageKey, outbox)),
          ignoreElements(),
        ),
      ),
    ),
  );
