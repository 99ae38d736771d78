import { tryCatch } from "fp-ts/Either";
import { refuse, type Problem, type Result } from "../game/problem.js";
import { runToCompletion, type Work } from "../game/work.js";
import { LIMITS, measuring, unmeasured } from "./measure.js";

/** Only the engine knows where its parser stopped, and not every engine says. */
const whereOf = (source: string, error: unknown): string => {
  const [, unit, count] = /(position|line) (\d+)/.exec(String(error)) ?? [];
  const before = source.slice(0, Number(count));
  const line = unit === "line" ? count : before.length - before.replaceAll("\n", "").length + 1;
  return unit ? `it has a mistake on line ${line}` : "it has a mistake in it";
};

/** Parses a text, once it has been measured and found to be within the limits. */
export function* parsingJson(source: string): Work<Result<unknown>> {
  const totals = unmeasured();
  const limit = yield* measuring(source, totals, LIMITS);
  if (limit) return refuse("too-large", `The file goes past the limit of ${limit}.`);
  const isClosed = totals.depth <= 0;
  return tryCatch(
    (): unknown => JSON.parse(source),
    (error): Problem => ({
      code: "unreadable",
      message: `The recording's JSON is broken: ${isClosed ? whereOf(source, error) : "it is cut short, or a quote or a bracket is missing"}.`,
    }),
  );
}

export const parseJson = (source: string): Result<unknown> => runToCompletion(parsingJson(source));
