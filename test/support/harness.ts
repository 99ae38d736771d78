import { right } from "fp-ts/Either";
import { VirtualAction, VirtualTimeScheduler } from "rxjs";
import { vi } from "vitest";
import { game as colourMe } from "../../src/core/colour-me/game.js";
import { program as colourMeProgram } from "../../src/core/colour-me/program.js";
import { recordingOf } from "../../src/core/log/playthrough.js";
import { game as snakePit } from "../../src/core/snake-pit/game.js";
import { program as snakePitProgram } from "../../src/core/snake-pit/program.js";
import { subscriptions as colourMeSources } from "../../src/effects/colour-me/subscriptions.js";
import { performer } from "../../src/effects/commands.js";
import { run } from "../../src/effects/runtime.js";
import { subscriptions as snakePitSources } from "../../src/effects/snake-pit/subscriptions.js";

export const memoryStorage = () => {
  const values = new Map<string, string>();
  return {
    values,
    writes: 0,
    getItem: (key: string) => values.get(key) ?? null,
    setItem(key: string, text: string) {
      this.writes++;
      values.set(key, text);
    },
  };
};

let seedsDrawn = 0;

/** A game's real program and effects, on virtual time and with no DOM. */
const harness =
  (game, program, sources) =>
  (attributes = {}, storage = memoryStorage()) => {
    const scheduler = new VirtualTimeScheduler(VirtualAction, 0);
    const news = [];
    const runtime = run(
      program,
      performer(game, {
        drawSeed: () => `drawn-${seedsDrawn++}`,
        storage: () => storage,
        defaultStorageKey: () => "here",
        tell: (each) => news.push(each),
      }),
    );
    runtime.connect(sources(scheduler));

    let given = {};
    const set = (changes: object) =>
      runtime.send({ type: "configure", given: (given = { ...given, ...changes }) });
    set(attributes);

    const line = () => runtime.current().shared.line;
    /** Lets virtual time pass. The marker makes the scheduler's clock reach the end of the wait. */
    const wait = (ms: number) => {
      scheduler.maxFrames = scheduler.frame + ms;
      scheduler.schedule(() => {}, ms);
      scheduler.flush();
    };
    return {
      set,
      wait,
      line,
      storage,
      model: runtime.current,
      send: (type: string, fields = {}) => runtime.send({ type, ...fields }),
      play: (...events) =>
        events.forEach(({ times, ...event }) => runtime.send({ type: "play", event, times })),
      open: (file) =>
        runtime.send({
          type: "open",
          text: right(typeof file === "string" ? file : JSON.stringify(file)),
        }),
      snapshot: () => game.snapshot(line().state),
      recording: () => recordingOf(line(), runtime.current().shared.settings.player),
      said: () => runtime.current().shared.notice?.said,
      heard: (name: string) =>
        news.filter((each) => each.name === name).map(({ detail }) => detail),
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

export const colourMeHarness = harness(colourMe, colourMeProgram, colourMeSources);
export const snakePitHarness = harness(snakePit, snakePitProgram, snakePitSources);
