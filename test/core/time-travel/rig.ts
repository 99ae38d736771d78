import { EMPTY, VirtualTimeScheduler } from "rxjs";
import type { Program } from "../../../src/core/session/step.js";
import { listedBranches } from "../../../src/core/time-travel/branches.js";
import { nth, sizeOf } from "../../../src/core/time-travel/indexes.js";
import type { Msg } from "../../../src/core/time-travel/model.js";
import { program } from "../../../src/core/time-travel/program.js";
import { eventsOf } from "../../../src/core/log/timeline.js";
import { redefinition } from "../../../src/effects/redefinition.js";
import { run } from "../../../src/effects/runtime.js";
import { performer } from "../../../src/effects/time-travel/commands.js";
import { subscriptions } from "../../../src/effects/time-travel/subscriptions.js";
import { keeperOf, memoryStorage } from "../../support/harness.js";
import { tallyProgram } from "../../support/tiny-game.js";

/** A game's program and the debugger's, wired as the elements wire them, in virtual time. */
export const rig = (
  gameProgram: Program<object, object, object>,
  attributes: object,
  storage = memoryStorage(),
) => {
  const scheduler = new VirtualTimeScheduler();
  const commands: { type: string; event?: { name: string } }[] = [];
  const copied: string[] = [];
  const keeper = keeperOf(gameProgram.init.declared.game, storage, memoryStorage(), scheduler);
  const game = run(gameProgram, (command) => {
    commands.push(command);
    return command.asker || ["flush", "markSave"].includes(command.type)
      ? keeper.perform(command)
      : EMPTY;
  });
  game.connect([redefinition(game.current, scheduler)]);
  const world = {
    toGame: game.send,
    focus: () => {},
    copy: async (text: string) => void copied.push(text),
    download: () => {},
  };
  const debug = run(program, performer(world));
  debug.connect(subscriptions(scheduler));
  game.send({ type: "configure", attributes });
  const shared = () => game.current();
  const attach = () =>
    game.model$.subscribe(() => debug.send({ type: "observed", source: game, game: shared() }));
  let attachment = attach();

  const inspection = () => debug.current().inspection!;
  /** Sends each message, and lets all the work that it starts finish. */
  const act = (...msgs: Msg[]): void => msgs.forEach((msg) => (debug.send(msg), scheduler.flush()));
  return {
    game,
    debug,
    scheduler,
    commands,
    copied,
    inspection,
    act,
    /** Does something while the debugger is off the page. */
    whileRemoved: (action: () => void): void => {
      attachment.unsubscribe();
      act({ type: "removed" });
      action();
      attachment = attach();
      scheduler.flush();
    },
    playthrough: () => shared().board.playthrough,
    log: () => [...eventsOf(shared().board.playthrough.timeline)],
    branches: () => listedBranches(inspection()),
    play: (event: object, times = 1) => game.send({ type: "play", event, times }),
    write: (cause: "edit" | "insert", event: unknown) =>
      act(
        { type: "draft", cause },
        { type: "typed", text: JSON.stringify(event) },
        { type: "apply" },
      ),
  };
};

export const tallyRig = (goal = 1_000_000, attributes = {}, storage = memoryStorage()) =>
  rig(tallyProgram(goal), { seed: "any", ...attributes }, storage);

export const listed = (indexes) =>
  Array.from({ length: sizeOf(indexes) }, (_, at) => nth(indexes, at));
