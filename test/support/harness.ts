// A game's real controller, core and features, on virtual time and with no DOM.

import { right } from "fp-ts/Either";
import { VirtualAction, VirtualTimeScheduler } from "rxjs";
import { vi } from "vitest";
import { runToCompletion } from "../../src/core/game/work.js";
import { colourMe, snakePit } from "../../src/core/index.js";
import { openRecordingText, recordingOf } from "../../src/core/log/tree-file.js";
import { clockCommandAction, loadFromFeatureAction } from "../../src/core/session/actions.js";
import { treeOf } from "../../src/core/session/session.js";
import { freshName } from "../../src/effects/entropy.js";
import { createController } from "../../src/effects/session/controller.js";
import { OPENED_FILE_ARRIVAL, openOrFailAction } from "../../src/effects/session/sources.js";
import { offeredButtons, NEW_GAME_ACTION } from "../../src/view/element/buttons.js";
import { viewContextOf } from "../../src/view/element/context.js";
import {
  bindFeatureEntry,
  defineFeature,
  fetchFeature,
  mergeFeatureSlots,
} from "../../src/view/element/feature.js";
import { standardMessages } from "../../src/view/element/messages.js";
import { starsEarned } from "../../src/view/element/result.js";
import { FEATURES } from "../../src/view/features.js";
import { createHistoryElementFeature } from "../../src/view/history/feature.js";
import { memoryStorage, newBrowser } from "./browser.js";
import { declarationOf } from "./session.js";

export { memoryStorage, newBrowser };

// With their code here already, the features start at once.
await Promise.all(FEATURES.map(fetchFeature));

class TextReader {
  readAsText = async (blob) => ((this.result = await blob.text()), this.onloadend());
  abort() {}
}

/** What the element's buttons and methods send, by the names that tests use. */
const INPUTS = {
  newGame: () => NEW_GAME_ACTION,
  save: () => ({ feature: "history", name: "save" }),
  load: () => loadFromFeatureAction("history", "save"),
  bringBack: ({ id }) => loadFromFeatureAction("history", "earlier", id),
  openList: () => ({ feature: "history", name: "openList" }),
  ...Object.fromEntries(
    ["hint", "startPilot", "stopPilot"].map((name) => [name, () => ({ feature: "hints", name })]),
  ),
  ...Object.fromEntries(
    ["playOn", "resume", "toggle", "hold", "suspend", "rewind", "holdRewind", "releaseRewind"].map(
      (command) => [command, () => clockCommandAction(command)],
    ),
  ),
};

/** These are methods of the element, so they wait their turn while a game is loading. */
const CALLS = ["seek", "undo", "redo", "restart", "save", "load", "bringBack", "newGame"];

/**
 * `definition` stands for what `defineElement` is given. Anything that touches storage, the solver or
 * `src` is done only after `await game.settle()`. `standIns` has features to use in place of the real ones, by name.
 */
export const harness =
  (defined, definition = {}, standIns = {}) =>
  (attributes = {}, browser = newBrowser(), tab = memoryStorage(), place = {}) => {
    // A request stays on its way until the test answers for it.
    const requests = [];
    const fetching = (run) => {
      vi.stubGlobal("fetch", () => new Promise((resolve) => requests.push(resolve)));
      vi.stubGlobal("FileReader", TextReader);
      return run();
    };
    const scheduler = new VirtualTimeScheduler(VirtualAction, 0);
    scheduler.frame = browser.time += 60_000;
    const events = [];
    let [declaration, isAlive] = [declarationOf(defined, definition), true];

    // As an element does, this names every attribute that it has, whether or not that is set.
    const names = Object.keys({ ...declaration.settings, ...declaration.game.attributes });
    let given = Object.fromEntries(names.map((name) => [name, undefined]));
    const set = (changes: object) =>
      fetching(() =>
        controller.send({ type: "configure", attributes: (given = { ...given, ...changes }) }),
      );

    const host = {
      scheduler,
      place: () => ({ key: "here", query: "", namespace: "", ...place }),
      latestDeclaration: () => declaration,
      setProperties: (changes) =>
        set(changes.autopilot === false ? { autopilot: undefined } : changes),
    };
    let historyStore;
    const history = defineFeature((given) => {
      const feature = createHistoryElementFeature(browser.worldOf(tab, () => isAlive))(given);
      return { ...feature, background: (store) => feature.background((historyStore = store)) };
    });
    const starts = { history, ...standIns };
    const entries = FEATURES.map((entry) => bindFeatureEntry(entry, host, () => definition)).map(
      (entry) =>
        starts[entry.name]
          ? { ...entry, load: () => [(core) => starts[entry.name](host, core)] }
          : entry,
    );
    const controller = createController({
      ...{ declaration, entries, scheduler },
      emit: (event) => events.push(event),
      logFault: () => {},
    });
    const connection = controller.connection$.subscribe();
    set(attributes);

    const session = () => (controller.flush(), controller.core.current());
    const tree = () => treeOf(session());
    const textOf = (file) => (typeof file === "string" ? file : JSON.stringify(file));

    /** Lets virtual time pass. The marker makes the scheduler's clock reach the end of the wait. */
    const wait = (ms: number) => {
      scheduler.maxFrames = scheduler.frame + ms;
      scheduler.schedule(() => {}, ms);
      scheduler.flush();
      browser.time = Math.max(browser.time, scheduler.frame);
    };

    let updates = 0;
    controller.updated$.subscribe(() => updates++);
    /** Lets code load, jobs run and transactions end, with no virtual time passing, until none is left. */
    const settle = async () => {
      for (let calm = 0, seen = -1; calm < 2; seen = updates) {
        await new Promise(setImmediate);
        const hasWork = scheduler.actions.some(({ delay }) => delay <= scheduler.frame);
        wait(0);
        calm = seen === updates && browser.busy === 0 && !hasWork ? calm + 1 : 0;
      }
      return game;
    };

    const answer = async (response) => {
      requests.splice(0).forEach((resolve) => resolve(response()));
      await new Promise((resolve) => setTimeout(resolve, 5));
      return settle();
    };

    const act = (intent) => (typeof intent === "function" ? intent() : controller.perform(intent));
    const context = () => {
      const additions = controller.features.map(
        ({ running }) => running()?.context(session()) ?? {},
      );
      return viewContextOf(session(), act, { messages: standardMessages }, additions);
    };
    const props = () => ({
      ...{
        session: session(),
        definition,
        say: standardMessages,
        messages: standardMessages,
        act,
        context: context(),
      },
      ...{ attempt: (work) => work(), setProperties: host.setProperties },
    });
    const slots = () => mergeFeatureSlots(FEATURES, controller.features, props());
    const buttons = () => [
      ...offeredButtons(props(), slots()),
      ...slots().noticeButtons.filter(Boolean),
    ];

    const game = {
      ...{
        set,
        wait,
        settle,
        tree,
        session,
        context,
        slots,
        buttons,
        browser,
        tab,
        controller,
        scheduler,
      },
      /** Sends one of the core's actions, or one of the inputs above. */
      send: (type: string, fields = {}) => {
        const input = INPUTS[type]?.(fields) ?? { type, ...fields };
        (CALLS.includes(type) ? controller.call : controller.perform)(input);
        return game;
      },
      /** Presses the button that has one of the standard messages as its label. */
      press: (message: string) => {
        act(buttons().find(({ label }) => label === standardMessages[message]).intent);
        return game;
      },
      play: (...runs) => {
        for (const { times, ...event } of runs)
          controller.call({ type: "play", event, times, by: "host" });
        return game;
      },
      open: (file) => {
        const opening = openRecordingText(
          freshName(),
          session().declaration.game,
          right(textOf(file)),
        );
        controller.send(openOrFailAction(runToCompletion(opening), OPENED_FILE_ARRIVAL));
        return game;
      },
      fetched: (file) => answer(() => new Response(textOf(file))),
      notFetched: () => answer(() => new Response("", { status: 404 })),
      /** Defines the element again. The new rules come in as `settle` lets them. */
      redefine: (rules) => {
        declaration = declarationOf(rules);
        controller.perform({ feature: "live-rules", name: "redefine" });
        return game;
      },
      /** The tab dies without warning. A transaction that has begun still ends, but no other begins. */
      crash: () => {
        isAlive = false;
        connection.unsubscribe();
      },
      /** The tab is closed, so it has time for its journal, but for no transaction. */
      close: () => {
        controller.send({ type: "away" });
        game.crash();
      },
      /** The same tab, loaded again. */
      reload: async (rules = defined) => {
        game.close();
        return harness(rules, definition, standIns)(given, browser, tab, place).settle();
      },
      /** What `history()` gives. */
      history: async () => {
        await settle();
        let games;
        controller.games().subscribe((found) => (games = found));
        while (!games) await settle();
        return games;
      },
      /** Opens Earlier games, presses a row's Delete twice, and closes it. */
      deleteRow: async (isWanted) => {
        await game.send("openList").settle();
        const row = historyStore.current().model.list.rows.find(isWanted);
        for (let presses = 0; presses < 2; presses++) historyStore.send({ type: "delete", row });
        await settle();
        historyStore.send({ type: "closeList" });
      },
      snapshot: () => tree().timeline.game.snapshot(tree().state),
      recording: () => recordingOf(tree(), session().settings.player),
      stars: () => starsEarned(props(), slots()),
      said: () => session().notice?.key,
      heard: (name: string) =>
        events.filter((each) => each.name === name).map(({ detail }) => detail),
      timers: () => scheduler.actions.length,
    };
    return game;
  };

export const colourMeHarness = harness(colourMe);
export const snakePitHarness = harness(snakePit);
