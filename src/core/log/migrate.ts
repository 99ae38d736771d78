// Hands a recording of another version to the game's own `migrate`, and reads what comes back as
// warily as a stranger's file.

import { flatMap, isLeft, mapLeft, right, tap, tryCatch } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import * as t from "io-ts";
import { accepting, anObject, decode } from "../game/codec.js";
import type { Game, GameTypes } from "../game/game.js";
import { jsonCopy } from "../game/plain-json.js";
import { quoted, type Problem, type Result } from "../game/problem.js";
import type { OldRecording } from "../game/version.js";
import { ifRightThenWork, type Work } from "../game/work.js";
import { checkRuns, countEvents } from "./events.js";
import { parsingJson } from "./json.js";
import { MAX_CHARACTERS, MAX_EVENTS, TOO_MANY_CHARACTERS, TOO_MANY_EVENTS } from "./limits.js";

/** All that `migrate` may rely on, since the old rules' schemas are gone. Other fields are kept. */
const oldRecordingCodec = t.type({
  setup: anObject,
  events: accepting(
    "a list of events, each with a type",
    (value): value is OldRecording["events"] =>
      Array.isArray(value) &&
      value.every((event) => anObject.is(event) && typeof event.type === "string"),
  ),
});

/**
 * `read` decodes the setup and the events that `migrate` gives. Where that declines the recording,
 * the result is `undefined`.
 */
export function* migrateRecording<G extends GameTypes, A>(
  game: Game<G>,
  json: unknown,
  from: number | string,
  read: (setup: unknown, events: unknown) => Work<Result<A>>,
): Work<Result<A> | undefined> {
  const old = pipe(
    checkRuns(json),
    flatMap(() => decode(oldRecordingCodec, "", json)),
    tap(({ events }) => (countEvents(events) > MAX_EVENTS ? TOO_MANY_EVENTS : right(events))),
  );
  if (isLeft(old)) return old;
  const version = `version ${quoted(String(from))}`;
  const written = tryCatch(
    (): string | undefined => JSON.stringify(game.migrate?.(jsonCopy(old.right), from)),
    (error): Problem => ({
      code: "fault",
      message: `migrate failed on a recording of ${version} (${String(error)}).`,
    }),
  );
  if (isLeft(written)) return written;
  const text = written.right;
  if (text === undefined) return undefined;
  const parsed = text.length > MAX_CHARACTERS ? TOO_MANY_CHARACTERS : yield* parsingJson(text);
  return pipe(
    yield* ifRightThenWork(
      flatMap(parsed, (result) => decode(anObject, "the result", result)),
      ({ setup, events }) => read(setup, events),
    ),
    mapLeft(({ code, message }) => ({
      code,
      message: `What migrate made of ${version} cannot be read: ${message}`,
    })),
  );
}
