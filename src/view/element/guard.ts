// The one place where an author's or a host's functions are guarded. Whatever one of them throws is
// reported once, and the element carries on as if that function had given nothing. Each runs with
// the same `Math` as the rules, with which it may share a cache.

import { sameFields } from "../../core/game/equality.js";
import { isFunction, wrapFunctionsOf } from "../../core/game/functions.js";
import type { Game } from "../../core/game/game.js";
import { faultOf } from "../../core/game/problem.js";
import { failed, type Failed } from "../../core/session/step.js";
import type { ElementDefinition } from "./definition.js";
import { withOverrides, standardMessages, type StandardMessages } from "./messages.js";
import type { Props } from "./props.js";

export interface ResolvedMessages {
  /** All the text, for the game's view. */
  readonly messages: StandardMessages;
  /** The same for the frame, with each standard entry of its standard kind. */
  readonly say: StandardMessages;
}

export interface GuardedDefinition extends Pick<Props, "attempt"> {
  /** The definition, with each of its functions guarded. */
  readonly definition: ElementDefinition;
  readonly reportFault: (error: unknown) => void;
  /**
   * Lays a host's messages over the game's, and those over the kit's. Views cache what they drew for as
   * long as they get the same object, so this gives a new one only when some text has changed.
   */
  readonly text: (hostsMessages?: object) => ResolvedMessages;
}

/** Calls `make` again only when a field of its argument has changed. */
const rememberingLast = <A extends object, B>(make: (input: A) => B): ((input: A) => B) => {
  let last: { readonly input: A; readonly result: B } | undefined;
  return (input) => {
    if (!last || !sameFields(last.input, input)) last = { input, result: make(input) };
    return last.result;
  };
};

/** `name` is the game's name, for where its messages give none. */
export const guardDefinition = (
  definition: ElementDefinition,
  name: string,
  withMath: Game["withMath"],
  report: (action: Failed) => void,
): GuardedDefinition => {
  const reported = new Set<string>();
  const reportFault = (error: unknown): void => {
    const problem = faultOf(error);
    // A view that throws does so on every render, and to report that leads to another render.
    if (reported.has(problem.message)) return;
    reported.add(problem.message);
    // The player gets a sentence, and the author needs the stack.
    console.error(error);
    // Lit ignores a request for a render that is made during one.
    queueMicrotask(() => report(failed(problem)));
  };
  const attempt = <A>(work: () => A): A | undefined => {
    try {
      return withMath(work);
    } catch (error) {
      reportFault(error);
      return undefined;
    }
  };

  /** A copy of a table, in which each function that throws gives the result of `fallback`. */
  const guardAll = <Table extends object>(
    table: Table,
    fallback: (key: string, args: unknown[]) => unknown = () => undefined,
  ): Table =>
    wrapFunctionsOf(table, (member, key) => (...args) => {
      const result = attempt(() => ({ value: member(...args) }));
      return result ? result.value : fallback(key, args);
    });

  /** For functions whose callers cannot do without a result, and so deal with a throw themselves. */
  const withMathInAll = <Table extends object>(table: Table): Table =>
    wrapFunctionsOf(
      table,
      (member) =>
        (...args) =>
          withMath(() => member(...args)),
    );

  const standardText = (key: string, args: unknown[]): unknown => {
    const standard: unknown = Reflect.get(standardMessages, key);
    return (isFunction(standard) && attempt(() => standard(...args))) || "";
  };

  let last: (ResolvedMessages & { readonly hosts: object }) | undefined;
  const { keys, swipes, canvas, held, local } = definition;
  return {
    attempt,
    reportFault,
    definition: {
      ...guardAll(definition),
      keys: keys && guardAll(keys),
      swipes: swipes && guardAll(swipes),
      held:
        typeof held === "function"
          ? rememberingLast((board) => attempt(() => withMathInAll(held(board))) ?? {})
          : held && withMathInAll(held),
      local: local && withMathInAll(local),
      // Whoever calls `draw` needs to know that it failed, so only the sides are guarded here.
      canvas: canvas && { ...guardAll(canvas, () => 1), draw: canvas.draw },
    },
    text: (hostsMessages) => {
      const hosts = { ...hostsMessages };
      if (last && sameFields(last.hosts, hosts)) return last;
      const all = withOverrides({ ...standardMessages, name, ...definition.messages }, hosts);
      const messages = guardAll(all, standardText);
      return (last = { hosts, messages, say: withOverrides(standardMessages, messages) });
    },
  };
};
