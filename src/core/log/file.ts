import { flatMap, isLeft, map } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, text } from "../game/codec.js";
import type { Game, GameTypes } from "../game/game.js";
import { catching, refuse, type Result } from "../game/problem.js";
import { runToCompletion, ifRightThenWork, type Work } from "../game/work.js";
import { parsingJson } from "./json.js";
import { decodeRecordingInSlices, MAX_CHARACTERS, TOO_MANY_CHARACTERS } from "./recording.js";
import { emptyRecording, type Recording } from "./recording.js";

// From the text of a file to a recording.

/** A problem report has its recording on one line, among other text. A mail program may have broken that line, and quoted it. */
const recordingInReport = (source: string): string | undefined => {
  const isBareJson = /^\s*(```(json)?\s*)?\{/.test(source);
  const start = isBareJson ? -1 : source.indexOf('{"format":');
  if (start < 0) return undefined;
  const [fenced = ""] = source.slice(start).split("```", 1);
  const end = fenced.lastIndexOf("}") + 1;
  return fenced.slice(0, end || undefined).replace(/[\r\n][>\s]*/g, "");
};

/** A text copied out of a chat may still be in its code fence. In a drawing of a board, the first row keeps its indent. */
const unwrapped = (source: string): string => {
  const text = source
    .replace(/^\s*```(json)?|^\ufeff/, "")
    .trimEnd()
    .replace(/```$/, "")
    .trimEnd();
  const bare = text.trimStart();
  const indent =
    text
      .slice(0, text.length - bare.length)
      .split(/[\r\n]/)
      .at(-1) ?? "";
  return /[\r\n]/.test(bare) && !bare.startsWith("{") ? indent + bare : bare;
};

/** Tells a recording from the other forms of file, once the text is known to be of a fit size. */
export const parseJsonOrOtherText = <A>(
  source: string,
  fromJson: (json: unknown) => Work<Result<A>>,
  fromOther: (source: string) => Result<A>,
): Work<Result<A>> =>
  ifRightThenWork(decode(text, "The file", source), function* ({ length }) {
    if (length > MAX_CHARACTERS) return TOO_MANY_CHARACTERS;
    const trimmed = recordingInReport(source) ?? unwrapped(source);
    if (trimmed === "") return refuse("empty", "The file is empty.");
    const json = trimmed.startsWith("{") ? yield* parsingJson(trimmed) : undefined;
    if (json && !isLeft(json)) return yield* fromJson(json.right);
    // A brace may only have begun a title line.
    const other = fromOther(trimmed);
    if (!isLeft(other)) return other;
    return trimmed.includes("\0")
      ? refuse(
          "unreadable",
          "The file is a picture, or something else that is not plain text, so it holds no game.",
        )
      : (json ?? other);
  });

/** A text that is not a recording may be a board in a form of the game's own. */
export const parseSetupAsRecording = <G extends GameTypes>(
  game: Game<G>,
  source: string,
): Result<Recording<G>> =>
  pipe(
    catching(
      () =>
        game.parseSetup?.(source) ??
        refuse("unreadable", `The text is not a recording of ${game.name}.`),
    ),
    flatMap((setup) => game.decodeSetup(setup)),
    map((setup) => emptyRecording(game, setup)),
  );

export const parseFileInSlices = <G extends GameTypes>(
  game: Game<G>,
  source: string,
): Work<Result<Recording<G>>> =>
  parseJsonOrOtherText(
    source,
    (json) => decodeRecordingInSlices(game, json),
    (other) => parseSetupAsRecording(game, other),
  );

export const parseFile = <G extends GameTypes>(
  game: Game<G>,
  source: string,
): Result<Recording<G>> => runToCompletion(parseFileInSlices(game, source));
