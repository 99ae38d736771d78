export type AnyFunction = (...args: unknown[]) => unknown;

/** Gives a function that does the same as `fn`, with something more around each call. */
export type Wrapper = (fn: AnyFunction, name: string) => AnyFunction;

export const isFunction = (value: unknown): value is AnyFunction => typeof value === "function";

/** A copy of an object, with each of its functions wrapped. */
export const wrapFunctionsOf = <Members extends object>(
  members: Members,
  wrap: Wrapper,
): Members => {
  const wrapped = { ...members };
  for (const [name, member] of Object.entries(members)) {
    if (isFunction(member)) Reflect.set(wrapped, name, wrap(member, name));
  }
  return wrapped;
};
