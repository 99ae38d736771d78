import { instrument } from "@redux-devtools/instrument";
import { legacy_createStore } from "redux";
import { asyncScheduler, EMPTY } from "rxjs";
import { draw, seeded } from "../../src/core/game/random.js";
import { emptyRecording } from "../../src/core/log/recording.js";
import { GAME } from "../../src/core/game/definition.js";
import { snakePit } from "../../src/core/games/snake-pit/game.js";
import { declarationOf } from "../support/session.js";
import { debuggerProgram as timeTravel } from "../../src/core/time-travel/program.js";
import { emptyTimeline, playAndLogEvent, stateAt } from "../../src/core/log/timeline.js";
import { createController } from "../../src/effects/session/controller.js";
import { run } from "../../src/effects/runtime.js";
import { longLog, setup } from "./long-log.js";
import { figure, percentile, race, retained, target } from "./measure.js";

const game = snakePit[GAME];

const MILLION = 1_000_000;
const BATCH = 10_000;
const log = longLog(MILLION);
const empty = emptyTimeline(game, setup);

/** One event at a time, as in live play. */
const played = (events: typeof log, from = empty) =>
  events.reduce((timeline, event) => playAndLogEvent(timeline, event), from);

const { value: timeline, megabytes } = retained(() => played(log));
if (timeline.length !== MILLION) throw new Error("The snake did not live for the whole log.");
target("MB of heap for a million events", megabytes, { atMost: 30 });

const [replayMs] = race(3, () => log.reduce(game.update, game.init(setup)));
let random = seeded("seeks");
const seeks = Array.from({ length: 10_000 }, () => {
  const [index, next] = draw(random, MILLION);
  random = next;
  // The least of three, like the replay, so that the system's other work is not counted.
  return race(3, () => stateAt(timeline, index))[0];
});
figure("a full replay", replayMs, "ms");
figure("99 seeks in 100", percentile(seeks, 0.99), "ms");
target("that seek, in thousandths of a replay", (1000 * percentile(seeks, 0.99)) / replayMs, {
  atMost: 1,
});

const [head, tail] = [log.slice(0, BATCH), log.slice(-BATCH)];
const nearlyFull = played(log.slice(0, -BATCH));
const [firstMs, lastMs] = race(
  20,
  () => played(head),
  () => played(tail, nearlyFull),
);
figure("the first 10,000 appends", firstMs, "ms");
target("the last 10,000, as a multiple of that", lastMs / firstMs, { atMost: 2 });

const short = log.slice(0, 20_000);

const withRedux = () => {
  const reducer = (state = game.init(setup), action) => game.update(state, action) ?? state;
  const store = legacy_createStore(reducer, instrument());
  for (const event of short) store.dispatch(event);
  if (game.summary(store.getState()).ticks !== stateAt(timeline, short.length).ticks) {
    throw new Error("Redux played another game.");
  }
  return store;
};

/** All that a dispatch costs short of the DOM: the game's session and the debugger's, each in a runtime. */
const withDebugger = () => {
  const pit = createController({
    ...{ declaration: declarationOf(snakePit), entries: [], scheduler: asyncScheduler },
    ...{ emit: () => {}, logFault: console.error },
  });
  const debug = run(timeTravel, () => EMPTY);
  pit.send({ type: "configure", attributes: { recording: emptyRecording(game, setup) } });
  pit.changes$.subscribe((change) => debug.send({ type: "observed", source: pit, change }));
  for (const event of short) pit.call({ type: "play", event, by: "host" });
  if (debug.current().inspection?.logIndex.length !== short.length) {
    throw new Error("The debugger fell behind.");
  }
  return debug;
};

const contenders = [withRedux, () => played(short), withDebugger];
// A round of ours is over before the engine has compiled it, which takes the first few.
const [coldReduxMs, , coldDebuggerMs] = race(1, ...contenders);
const [reduxMs, timelineMs, debuggerMs] = race(7, ...contenders);
const [reduxMb, timelineMb, debuggerMb] = contenders.map((make) => retained(make).megabytes);
figure("@redux-devtools/instrument, 20,000 events", short.length / reduxMs, "events/ms");
figure("its heap", reduxMb, "MB");
target("the timeline's dispatch rate, as a multiple of that", reduxMs / timelineMs, {
  atLeast: 10,
});
target("the timeline's heap, as a share of that", timelineMb / reduxMb, { atMost: 0.1 });
target("with both programs and runtimes, the multiple", reduxMs / debuggerMs, { atLeast: 10 });
figure("that multiple in the first round", coldReduxMs / coldDebuggerMs);
figure("with both programs and runtimes, the share", debuggerMb / reduxMb);
