import type { Either } from "fp-ts/Either";

export const rightOf = <A>(result: Either<{ message: string }, A>): A => {
  if (result._tag === "Left") throw new Error(`Refused: ${result.left.message}`);
  return result.right;
};

export const leftOf = <E>(result: Either<E, unknown>): E => {
  if (result._tag === "Right") throw new Error("Accepted, where a refusal was expected.");
  return result.left;
};
