/** What an update returns: the next model, and the commands that the runtime should carry out. */
export type Step<Model, Cmd> = readonly [model: Model, commands: readonly Cmd[]];

/** A pure program. Its subscriptions, being streams, are given to the runtime beside it. */
export interface Program<Model, Msg, Cmd> {
  readonly init: Model;
  readonly update: (model: Model, msg: Msg) => Step<Model, Cmd>;
}

/** Carries a step on through further updates, gathering their commands in order. */
export const andThen = <Model, Cmd>(
  first: Step<Model, Cmd>,
  ...updates: readonly ((model: Model) => Step<Model, Cmd>)[]
): Step<Model, Cmd> =>
  updates.reduce<Step<Model, Cmd>>(([model, earlier], update) => {
    const [next, later] = update(model);
    return [next, later.length > 0 ? [...earlier, ...later] : earlier];
  }, first);

/** Makes an update that takes several messages, one after another. */
export const inTurn =
  <Model, Msg, Cmd>(update: (model: Model, msg: Msg) => Step<Model, Cmd>) =>
  (model: Model, ...msgs: readonly Msg[]): Step<Model, Cmd> =>
    andThen<Model, Cmd>([model, []], ...msgs.map((msg) => (each: Model) => update(each, msg)));
