import { left, right } from "fp-ts/Either";
import { VirtualAction, VirtualTimeScheduler } from "rxjs";
import { vi } from "vitest";
import { gameAtPar } from "../../src/core/colour-me/par.js";
import { program as colourMeProgram } from "../../src/core/colour-me/program.js";
import { recordingOf } from "../../src/core/log/playthrough.js";
import { answerWithText } from "../../src/core/program/answers.js";
import { game as snakePit } from "../../src/core/snake-pit/game.js";
import { program as snakePitProgram } from "../../src/core/snake-pit/program.js";
import { subscriptions as colourMeSources } from "../../src/effects/colour-me/subscriptions.js";
import { performer } from "../../src/effects/commands.js";
import { run } from "../../src/effects/runtime.js";
import { subscriptions as snakePitSources } from "../../src/effects/snake-pit/subscriptions.js";
import { sharedSubscriptions } from "../../src/effects/subscriptions.js";

export const memoryStorage = () => {
  const values = new Map<string, string>();
  return {
    values,
    writes: 0,
    getItem: (key: string) => values.get(key) ?? null,
    removeItem: (key: string) => values.delete(key),
    setItem(key: string, text: string) {
      this.writes++;
      values.set(key, text);
    },
  };
};

let visits = 0;

/** A game's real program and effects, on virtual time and with no DOM. */
export const harness =
  (game, program, sources = () => []) =>
  (attributes = {}, storage = memoryStorage(), tab = memoryStorage()) => {
    // A `src` stays on its way until the test answers for it.
    vi.stubGlobal("fetch", () => new Promise(() => {}));
    const scheduler = new VirtualTimeScheduler(VirtualAction, 0);
    const events = [];
    const runtime = run(
      program,
      performer(game, {
        storage: () => storage,
        tabStorage: () => tab,
        defaultStorageKey: () => "here",
        emit: (each) => events.push(each),
        dropPostponed: () => runtime.dropPostponed(),
      }),
    );
    runtime.connect([...sharedSubscriptions(game, scheduler), ...sources(scheduler)]);
    runtime.send({ type: "seeded", seed: `visit-${visits++}` });

    let given = {};
    const set = (changes: object) =>
      runtime.send({ type: "configure", attributes: (given = { ...given, ...changes }) });
    set(attributes);

    const playthrough = () => runtime.current().shared.playthrough;
    const textOf = (file) => right(typeof file === "string" ? file : JSON.stringify(file));
    const answerSrc = (text) =>
      runtime.send({ type: "answered", source: "src", answer: answerWithText(game, text) });
    /** Lets virtual time pass. The marker makes the scheduler's clock reach the end of the wait. */
    const wait = (ms: number) => {
      scheduler.maxFrames = scheduler.frame + ms;
      scheduler.schedule(() => {}, ms);
      scheduler.flush();
    };
    return {
      set,
      wait,
      playthrough,
      storage,
      /** The same tab, loaded again. */
      reload: () => harness(game, program, sources)(given, storage, tab),
      model: runtime.current,
      send: (type: string, fields = {}) => runtime.send({ type, ...fields }),
      play: (...events) =>
        events.forEach(({ times, ...event }) => runtime.send({ type: "play", event, times })),
      open: (file) => runtime.send({ type: "open", text: textOf(file) }),
      fetched: (file) => answerSrc(textOf(file)),
      notFetched: (problem) => answerSrc(left(problem)),
      snapshot: () => game.snapshot(playthrough().state),
      recording: () => recordingOf(playthrough(), runtime.current().shared.settings.player),
      said: () => runtime.current().shared.notice?.key,
      pending: () => runtime.current().shared.loading.sources[0],
      heard: (name: string) =>
        events.filter((each) => each.name === name).map(({ detail }) => detail),
      nextTask: () => {
        const task = scheduler.actions.shift();
        task.execute(task.state, task.delay);
      },
      timers: () => scheduler.actions.length,
      /** Lets code load and jobs run, with no virtual time passing, until none is left. */
      settle: async () => {
        for (let before; before !== runtime.current();) {
          before = runtime.current();
          await vi.dynamicImportSettled();
          wait(0);
        }
      },
    };
  };

export const colourMeHarness = harness(gameAtPar, colourMeProgram, colourMeSources);
export const snakePitHarness = harness(snakePit, snakePitProgram, snakePitSources);
