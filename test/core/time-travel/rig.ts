import { right } from "fp-ts/Either";
import { map, merge, VirtualTimeScheduler } from "rxjs";
import { defineGame } from "../../../src/core/kit.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { listedBranches } from "../../../src/core/time-travel/branches.js";
import { nthIndex, indexCount } from "../../../src/core/time-travel/indexes.js";
import type { Msg } from "../../../src/core/time-travel/model.js";
import { debuggerProgram } from "../../../src/core/time-travel/program.js";
import { freshName } from "../../../src/effects/entropy.js";
import { run } from "../../../src/effects/runtime.js";
import { keepMarkedAsInspected } from "../../../src/effects/time-travel/attachment.js";
import { commandRunner } from "../../../src/effects/time-travel/commands.js";
import { subscriptions } from "../../../src/effects/time-travel/subscriptions.js";
import { harness } from "../../support/harness.js";
import { tallyRules } from "../../support/tiny-game.js";

/** Attaches a debugger to a game from the harness. It has its own virtual time, so the game's clock stands still. */
export const debugging = (game) => {
  const scheduler = new VirtualTimeScheduler();
  const port = game.controller;
  const copied: string[] = [];
  const downloads: Record<string, string> = {};
  const world = {
    toGame: port.send,
    focus: () => {},
    copy: async (text: string) => void copied.push(text),
    download: (name: string, text: string) => void (downloads[name] = text),
  };
  const debug = run(debuggerProgram, commandRunner(world));
  debug.connect(subscriptions(scheduler));
  const attach = () =>
    merge(
      port.changes$.pipe(map((change) => ({ type: "observed", source: game, change }))),
      keepMarkedAsInspected(port),
    ).subscribe(debug.send);
  let attachment = attach();

  const inspection = () => debug.current().inspection!;
  /** Sends each message, and lets all the work that it starts finish. */
  const act = (...msgs: Msg[]): void => msgs.forEach((msg) => (debug.send(msg), scheduler.flush()));
  const remove = (): void => {
    attachment.unsubscribe();
    act({ type: "removed" });
  };
  return {
    game,
    debug,
    scheduler,
    copied,
    downloads,
    inspection,
    act,
    remove,
    /** Does something while the debugger is off the page. */
    whileRemoved: (action: () => void): void => {
      remove();
      action();
      attachment = attach();
      scheduler.flush();
    },
    tree: game.tree,
    log: () => [...eventsOf(game.tree().timeline)],
    branches: () => listedBranches(inspection().tree),
    play: (event: object, times = 1) => game.play({ ...event, times }),
    write: (cause: "edit" | "insert", event: unknown) =>
      act(
        { type: "draft", cause },
        { type: "typed", text: JSON.stringify(event) },
        { type: "apply" },
      ),
  };
};

export const rig = (defined, attributes = {}) => debugging(harness(defined)(attributes));

export const tallyRig = (goal = 1_000_000, attributes = {}) =>
  rig(defineGame(tallyRules(goal)), { seed: "any", ...attributes });

/** The message for a file that has been chosen with the Import button. */
export const importOf = (file: unknown): Msg => ({
  type: "import",
  text: right(typeof file === "string" ? file : JSON.stringify(file)),
  treeId: freshName(),
});

export const listed = (indexes) =>
  Array.from({ length: indexCount(indexes) }, (_, at) => nthIndex(indexes, at));
