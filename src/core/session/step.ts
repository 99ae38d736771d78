import type { Problem } from "../game/problem.js";

/** What an update returns: the next model, and the commands for the runtime to carry out. */
export type Step<Model, Cmd> = readonly [model: Model, commands: readonly Cmd[]];

/** Every program takes this message, which is how the runtime reports a fault to it. */
export interface Failed {
  readonly type: "failed";
  readonly problem: Problem;
}

export const failed = (problem: Problem): Failed => ({ type: "failed", problem });

/** A pure program. Its subscriptions, being streams, are given to the runtime beside it. */
export interface Program<Model, Msg, Cmd> {
  readonly init: Model;
  readonly update: (model: Model, msg: Msg | Failed) => Step<Model, Cmd>;
}

/** Passes a step's model through each function in turn, and gathers all their commands. */
export const andThen = <Model, Cmd>(
  first: Step<Model, Cmd>,
  ...rest: readonly ((model: Model) => Step<Model, Cmd>)[]
): Step<Model, Cmd> =>
  rest.reduce<Step<Model, Cmd>>(([model, commands], next) => {
    const [later, more] = next(model);
    return [later, more.length > 0 ? [...commands, ...more] : commands];
  }, first);
