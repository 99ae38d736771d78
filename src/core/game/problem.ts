import { flattenW, isLeft, left, tryCatch, type Either } from "fp-ts/Either";

/**
 * What went wrong, for programs to branch on. A later release may add codes. The page on file
 * formats explains each.
 * @example
 * const isOld = problem.code === "wrong-version";
 */
export type ProblemCode =
  | "empty"
  | "unreadable"
  | "invalid"
  | "too-large"
  | "newer-version"
  | "wrong-game"
  | "wrong-version"
  | "wrong-setup"
  | "check-failed"
  | "no-seed"
  | "unknown-option"
  | "invalid-option"
  | "unfinished"
  | "storage"
  | "network"
  | "refused"
  | "fault";

/**
 * The reason that something was refused or failed.
 * @example
 * const problem: Problem = { code: "empty", message: "The file is empty." };
 */
export interface Problem {
  /** The kind of problem, for programs to branch on. */
  readonly code: ProblemCode;
  /** One English sentence that names the cause and the place. */
  readonly message: string;
}

/**
 * A value, as `{ _tag: "Right", right }`, or a {@link Problem}, as `{ _tag: "Left", left }`. It
 * is an fp-ts `Either`, which is a plain object, so you need not install fp-ts to read it.
 * @example
 * const dealt = dice.deal("monday");
 * console.log(dealt._tag === "Right" ? dealt.right : dealt.left.message);
 */
export type Result<A> = Either<Problem, A>;

/**
 * Makes a {@link Result} that holds a problem, for `parseSetup` or {@link checked} to return.
 * @example
 * refuse("unreadable", "A level needs a player.");
 */
export const refuse = (code: ProblemCode, message: string): Result<never> =>
  left({ code, message });

/** Something was thrown, which is a bug in the game or in this package. */
export const faultOf = (error: unknown): Problem => ({
  code: "fault",
  message: `The game met a fault (${String(error)}).`,
});

/** For where a game's own code runs on the way to a result. */
export const catching = <E, A>(work: () => Either<E, A>): Either<E | Problem, A> =>
  flattenW(tryCatch(work, faultOf));

/**
 * The same digits in every locale, since messages are compared in tests and logs. One formatter
 * serves all: `toLocaleString` would set one up for each number.
 */
export const { format: grouped }: { format: (count: number) => string } = new Intl.NumberFormat(
  "en-GB",
);

/**
 * Puts a user's text in quotes, for a message. It keeps only the first 40 characters.
 * @example
 * refuse("unreadable", `${quoted(line)} is not a row.`);
 */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** For a mistake that is a programmer's. */
export const assertValid = <A>(result: Result<A>): A => {
  if (isLeft(result)) throw new TypeError(result.left.message);
  return result.right;
};
