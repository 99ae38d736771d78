import { left, right } from "fp-ts/Either";
import { VirtualAction, VirtualTimeScheduler } from "rxjs";
import { vi } from "vitest";

import { GAME } from "../../src/core/game/definition.js";
import { colourMe, snakePit } from "../../src/core/index.js";
import { recordingOf } from "../../src/core/log/playthrough.js";
import { answerWithText } from "../../src/core/session/answers.js";
import { pendingSource, playthroughOf } from "../../src/core/session/model.js";

import { performer } from "../../src/effects/commands.js";
import { askerOf } from "../../src/core/session/keeping.js";
import { keeper } from "../../src/effects/history/keeper.js";
import * as migration from "../../src/effects/history/migration.js";
import { redefinition } from "../../src/effects/redefinition.js";
import { run } from "../../src/effects/runtime.js";
import { sessionSubscriptions } from "../../src/effects/subscriptions.js";
import { sessionOf } from "./session.js";

/** Stands in for the browser's storage. Harnesses that share one are tabs of one browser. */
export const memoryStorage = (values = new Map<string, string>()) => ({
  values,
  /** How many characters have been written, and how many there is room for. */
  written: 0,
  quota: Infinity,
  size: () => [...values].reduce((sum, [key, text]) => sum + key.length + text.length, 0),
  keys: () => [...values.keys()],
  getItem: (key: string) => values.get(key) ?? null,
  removeItem: (key: string) => values.delete(key),
  setItem(key: string, text: string) {
    const growth = values.has(key)
      ? text.length - values.get(key).length
      : key.length + text.length;
    if (this.quota < Infinity && this.size() + growth > this.quota)
      throw new DOMException("Full.", "QuotaExceededError");
    this.written += text.length;
    values.set(key, text);
  },
});

let [names, time] = [0, Date.UTC(2027, 0)];

export const keeperOf = (
  game,
  storage,
  tabStorage,
  scheduler,
  place = { key: "here", query: "" },
) =>
  keeper(
    game,
    {
      storage,
      tabStorage,
      place: () => place,
      isOffPage: () => false,
      loadMigration: () => [migration],
      now: () => (time += 10),
      freshName: () => `n${names++}`,
    },
    scheduler,
  );

/** A game's real session and effects, on virtual time and with no DOM. */
export const harness =
  (defined) =>
  (attributes = {}, storage = memoryStorage(), tab = memoryStorage(), place = undefined) => {
    // A `src` stays on its way until the test answers for it.
    vi.stubGlobal("fetch", () => new Promise(() => {}));
    const scheduler = new VirtualTimeScheduler(VirtualAction, 0);
    const events = [];
    const game = defined[GAME];
    const history = keeperOf(game, storage, tab, scheduler, place);
    const runtime = run(
      sessionOf(defined),
      performer(history, (each) => events.push(each)),
    );
    runtime.connect([
      ...sessionSubscriptions(({ game }) => game.solve && (async () => game.solve), scheduler),
      redefinition(runtime.current, scheduler),
    ]);

    // As an element does, this names every attribute that it has, whether or not that is set.
    const names = Object.keys({ ...runtime.current().declared.settings, ...game.attributes });
    let given = Object.fromEntries(names.map((name) => [name, undefined]));
    const set = (changes: object) =>
      runtime.send({ type: "configure", attributes: (given = { ...given, ...changes }) });
    set(attributes);

    const playthrough = () => playthroughOf(runtime.current());
    const textOf = (file) => right(typeof file === "string" ? file : JSON.stringify(file));
    const answerSrc = (text) =>
      runtime.send({ type: "replayed", source: "src", answer: answerWithText(game, text) });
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
      reload: (rules = defined) => {
        runtime.send({ type: "away" });
        return harness(rules)(given, storage, tab, place);
      },
      runtime,
      scheduler,
      /** What `history()` gives. */
      history: () => {
        let games;
        runtime.send({ type: "keep" });
        history.list(askerOf(runtime.current())).subscribe((found) => (games = found));
        while (!games) wait(0);
        return games;
      },
      model: runtime.current,
      send: (type: string, fields = {}) => runtime.send({ type, ...fields }),
      play: (...events) =>
        events.forEach(({ times, ...event }) => runtime.send({ type: "play", event, times })),
      open: (file) => runtime.send({ type: "open", text: textOf(file) }),
      fetched: (file) => answerSrc(textOf(file)),
      notFetched: (problem) => answerSrc(left(problem)),
      snapshot: () => playthrough().timeline.game.snapshot(playthrough().state),
      /** Defines the element again. The new rules come in as `settle` lets them. */
      redefine: (rules) =>
        runtime.send({ type: "redefined", declared: sessionOf(rules).init.declared }),
      recording: () => recordingOf(playthrough(), runtime.current().settings.player),
      said: () => runtime.current().notice?.key,
      pending: () => pendingSource(runtime.current()),
      heard: (name: string) =>
        events.filter((each) => each.name === name).map(({ detail }) => detail),
      timers: () => scheduler.actions.length,
      /** Lets code load and jobs run, with no virtual time passing, until none is left. */
      settle: async () => {
        for (let before; before !== runtime.current();) {
          before = runtime.current();
          await new Promise(setImmediate);
          wait(0);
        }
      },
    };
  };

export const colourMeHarness = harness(colourMe);
export const snakePitHarness = harness(snakePit);
