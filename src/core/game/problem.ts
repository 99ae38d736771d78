import { flattenW, isLeft, left, tryCatch, type Either } from "fp-ts/Either";

/** What went wrong, for programs to branch on. A later release may add codes. */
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

export interface Problem {
  readonly code: ProblemCode;
  /** One English sentence that names the cause and the place. */
  readonly message: string;
}

export type Result<A> = Either<Problem, A>;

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

/** Enough of a user's text to recognise it by, however long it is. */
export const quoted = (text: string): string =>
  JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);

/** For a mistake that is a programmer's. */
export const assertValid = <A>(result: Result<A>): A => {
  if (isLeft(result)) throw new TypeError(result.left.message);
  return result.right;
};
