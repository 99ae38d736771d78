import { flatMap, right, tryCatch } from "fp-ts/Either";
import { grouped, refuse, type Problem, type Result } from "../game/problem.js";
import { finish, type Work } from "../game/work.js";

// `JSON.parse` cannot be stopped, and a short text can make it take gigabytes. So a text is measured
// first. The longest real log has 4,000,000 values, in 1,000,000 objects, 4 deep.

const LIMITS = {
  "levels of nesting": 100,
  values: 5_000_000,
  "objects and lists": 2_000_000,
  // V8 shares a layout between objects with the same fields, but keeps only so many layouts.
  "fields with a rare name or order": 100_000,
  // V8 hashes a much longer name by its length alone, so many such would take quadratic time.
  "characters in a field's name": 1000,
};

/** The first layouts that a text has are its common ones, unless they are very long. */
const MAX_LAYOUTS = 1000;
const MAX_LAYOUT_LENGTH = 400;

const VALUES_PER_STEP = 1024;

const past = (limit: keyof typeof LIMITS): Result<never> =>
  refuse("too-large", `The file goes past the limit of ${grouped(LIMITS[limit])} ${limit}.`);

/** The index of the quote that ends the string, or the text's length. */
const endOfString = (source: string, start: number): number => {
  let at = start + 1;
  while (at < source.length && source[at] !== '"') at += source[at] === "\\" ? 2 : 1;
  return at;
};

/** Whether all that the text opens is closed, unless it is past a limit. */
function* measuring(source: string): Work<Result<boolean>> {
  const common = new Set<string>();
  /** For each open object, the names of its fields so far. */
  const layouts: string[] = [];
  let [depth, values, containers, rare, start, end] = [0, 1, 0, 0, 0, 0];
  for (let at = 0; at < source.length; at++) {
    const character = source[at];
    if (character === '"') {
      start = at;
      end = at = endOfString(source, at);
    } else if (character === ":") {
      if (end - start - 1 > LIMITS["characters in a field's name"])
        return past("characters in a field's name");
      const layout = (layouts[depth] += source.slice(start, end));
      const isShort = layout.length < MAX_LAYOUT_LENGTH;
      if (isShort && common.size < MAX_LAYOUTS) common.add(layout);
      if (!(isShort && common.has(layout)) && ++rare > LIMITS["fields with a rare name or order"])
        return past("fields with a rare name or order");
      start = end;
    } else if (character === "]" || character === "}") depth--;
    else if (character === "," || character === "[" || character === "{") {
      if (++values > LIMITS.values) return past("values");
      if (values % VALUES_PER_STEP === 0) yield;
      if (character === ",") continue;
      if (++depth > LIMITS["levels of nesting"]) return past("levels of nesting");
      layouts[depth] = "";
      if (++containers > LIMITS["objects and lists"]) return past("objects and lists");
    }
  }
  return right(depth <= 0);
}

/** Only the engine knows where its parser stopped, and not every engine says. */
const whereOf = (source: string, error: unknown): string => {
  const [, unit, count] = /(position|line) (\d+)/.exec(String(error)) ?? [];
  const before = source.slice(0, Number(count));
  const line = unit === "line" ? count : before.length - before.replaceAll("\n", "").length + 1;
  return unit ? `it has a mistake on line ${line}` : "it has a mistake in it";
};

export function* parsingJson(source: string): Work<Result<unknown>> {
  return flatMap(yield* measuring(source), (isClosed) =>
    tryCatch(
      (): unknown => JSON.parse(source),
      (error): Problem => ({
        code: "unreadable",
        message: `The recording's JSON is broken: ${isClosed ? whereOf(source, error) : "it is cut short, or a quote or a bracket is missing"}.`,
      }),
    ),
  );
}

export const parseJson = (source: string): Result<unknown> => finish(parsingJson(source));
