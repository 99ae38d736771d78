// Each small reducer by itself. The other files here test them together, through a game's program.

import { left, right } from "fp-ts/Either";
import { none, some } from "fp-ts/Option";
import { describe, expect, test } from "vitest";
import { begin } from "../../../src/core/log/playthrough.js";
import * as Clock from "../../../src/core/program/clock.js";
import * as Loading from "../../../src/core/program/loading.js";
import * as Playing from "../../../src/core/program/playing.js";
import * as Saving from "../../../src/core/program/saving.js";
import { sourcesAfter } from "../../../src/core/program/sources.js";
import { add, tally, WAIT } from "../../support/tiny-game.js";

const fresh = begin(tally, { goal: 9 });
const play = (event) => ({ type: "play", event });
const after = (...msgs) => msgs.reduce((model, msg) => Playing.update(model, msg)[0], fresh);
const types = (items) => items.map(({ type }) => type);

describe("playing", () => {
  test.each([
    [play(WAIT), "play"],
    [{ type: "undo" }, "undo"],
    [{ type: "restart" }, "restart"],
    [{ type: "seek", index: 0 }, "seek"],
    [{ type: "adopt", timeline: fresh.timeline, cursor: 0 }, "edit"],
  ])("gives the cause of change %#", (msg, cause) => {
    expect(Playing.update(after(play(add(1))), msg)[1][0]).toMatchObject({ cause });
  });

  test("puts out nothing for an event that changes nothing", () => {
    expect(Playing.update(fresh, play(add(0)))).toEqual([fresh, []]);
  });
});

describe("sources", () => {
  const wishes = { options: {}, recording: {}, src: "x", external: "ghost", autosave: true };

  test("come in a fixed order", () => {
    const order = ["recording", "src", "external", "autosave", "deal"];
    expect(types(sourcesAfter(undefined, wishes, [], "none"))).toEqual(order);
  });

  test("are not tried again while the host's wishes stay the same", () => {
    expect(sourcesAfter(wishes, { ...wishes }, [], "chosen")).toEqual([]);
  });
});

describe("loading", () => {
  const update = (model, msg) => Loading.update({ game: tally }, model, msg);
  const sources = [
    { type: "src", value: "x" },
    { type: "external" },
    { type: "deal", options: {} },
  ];
  const [waiting] = update(Loading.init, { type: "try", sources });
  const answered = (source, answer) => ({ type: "answered", source, answer });

  test("keeps a later source's answer until the earlier ones have had their turn", () => {
    const [early, outputs] = update(waiting, answered("external", right(some(fresh))));
    expect(outputs).toEqual([]);
    const [done, last] = update(early, answered("src", left({ code: "network", message: "" })));
    expect([done.sources, types(last), last[1].playthrough]).toEqual([
      [],
      ["failed", "arrived"],
      fresh,
    ]);
  });

  test("passes over a source that has nothing, in silence", () => {
    const [next] = update(waiting, answered("src", right(none)));
    expect(update(next, answered("external", right(none)))[1]).toMatchObject([
      { type: "arrived", source: { type: "deal", seed: expect.any(String) } },
    ]);
  });
});

describe("saving", () => {
  const writes = (unsaved, isUnderWay) => {
    const playthrough = after(...Array(60).fill(play(WAIT)));
    const model = { ...Saving.init, origin: { options: {} }, unsavedFrom: 60 - unsaved };
    const context = { playthrough, settings: { autosave: true }, isUnderWay };
    const [, outputs] = Saving.update(model, { type: "flushIfDue" }, context);
    return outputs.map(({ stage }) => stage);
  };

  test("writes each move at rest, and in batches while a clock runs", () => {
    const once = ["store", "dropCopy", "copy"];
    expect([writes(0, false), writes(1, false), writes(49, true), writes(50, true)]).toEqual([
      [],
      once,
      [],
      once,
    ]);
  });
});

describe("the clock", () => {
  test("is held by any move along the log, and released by a fork", () => {
    const before = after(play(add(1)));
    const clockAfter = (model, msg) =>
      Clock.update(model, { type: "played", msg, before }, Playing.update(before, msg)[0])[0];
    expect(clockAfter("released", { type: "undo" })).toBe("held");
    expect(clockAfter("released", play(WAIT))).toBe("released");
    expect(clockAfter("held", play(WAIT))).toBe("held");
    expect(clockAfter("held", { type: "fork" })).toBe("released");
  });
});
