import type { Problem } from "../game/problem.js";

/** What a reducer returns: the next model, and what it asks of its parent or of the runtime. */
export type Step<Model, Cmd> = readonly [model: Model, commands: readonly Cmd[]];

export interface Message {
  readonly type: string;
}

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
  /** Whether a message is to keep its place in the runtime's queue until the model is ready. */
  readonly postpones?: (model: Model, msg: Msg | Failed) => boolean;
}

/** Carries a step on with each of `inputs`, gathering the commands in order. */
const folded = <Model, Input, Cmd>(
  first: Step<Model, Cmd>,
  inputs: readonly Input[],
  update: (model: Model, input: Input) => Step<Model, Cmd>,
): Step<Model, Cmd> => {
  let [model, commands] = first;
  for (const input of inputs) {
    const [next, later] = update(model, input);
    model = next;
    if (later.length > 0) commands = commands.length > 0 ? [...commands, ...later] : later;
  }
  return [model, commands];
};

/** Carries a step on through further reducers. */
export const andThen = <Model, Cmd>(
  first: Step<Model, Cmd>,
  ...reducers: readonly ((model: Model) => Step<Model, Cmd>)[]
): Step<Model, Cmd> => folded(first, reducers, (model, reducer) => reducer(model));

/** Makes a reducer that takes several messages, one after another. */
export const inTurn =
  <Model, Msg, Cmd>(update: (model: Model, msg: Msg) => Step<Model, Cmd>) =>
  (model: Model, ...msgs: readonly Msg[]): Step<Model, Cmd> =>
    folded([model, []], msgs, update);
