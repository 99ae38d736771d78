import { none, some } from "fp-ts/Option";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { formatRecording, parseRecording } from "../../../src/core/index.js";
import { accepting, checkGame, math } from "../../../src/core/kit.js";
import { decodeRules } from "../../../src/core/log/edition.js";
import {
  decodeRecordingInSlices,
  emptyRecording,
  emptyTimelineOf,
} from "../../../src/core/log/recording.js";
import { recordingFileText, openRecording, recordingOf } from "../../../src/core/log/tree-file.js";
import { restart } from "../../../src/core/log/tree.js";
import { solveFromState } from "../../../src/core/search/solving.js";
import { leftOf, rightOf } from "../../support/either.js";
import { corner, CORNER_WIN, stripes } from "../../support/games.js";
import { add, byHand, overshoot, overshootWith } from "../../support/small-rules.js";

const asFirstEdition = (stored) => ({ edition: 1, ...stored });

const host = Math;
const game = overshootWith();

/** Lost at the first event. The second would make it a win. */
const pastTheEnd = byHand(add(7), add(-2));

/** A file as the first edition wrote one: with checks, and with no mark. */
const oldFile = (defined, recording): string =>
  defined.formatRecording({ ...recording, edition: 1 }).replace('  "edition": 1,\n', "");

const opened = (json, rules = game[GAME]) =>
  rightOf(runToCompletion(openRecording("a", rules, decodeRecordingInSlices(rules, json))));

describe("the Math that a game sees", () => {
  const seenBy = (edition) => {
    const seen = {};
    const spied =
      (name, fn) =>
      (...args) => {
        (seen[name] ??= new Set()).add(Math.sin);
        return fn(...args);
      };
    const members = {
      deal: overshoot.deal,
      init: overshoot.init,
      update: overshoot.update,
      snapshot: (state) => state,
      summary: (state) => state,
      tickMs: () => 10,
      isMove: () => true,
      describe: () => "",
      moments: () => [],
      score: () => 0,
      stars: () => 0,
      setupKey: () => "",
      parseSetup: () => ({ goal: 5 }),
      atPar: () => spied("fit", (setup) => setup),
    };
    const schemas = ["setup", "event", "options"];
    const defined = overshootWith(
      Object.fromEntries([
        ...Object.entries(members).map(([name, fn]) => [name, spied(name, fn)]),
        ...schemas.map((name) => [
          name,
          accepting(
            name,
            spied(name, () => true),
          ),
        ]),
      ]),
    );
    for (const name of Object.keys(seen)) delete seen[name];
    const rules = rightOf(decodeRules(defined[GAME], { edition }));
    const setup = rightOf(rules.deal("a", rightOf(rules.decodeOptions({}))));
    const state = rules.update(rules.init(setup), rightOf(rules.decodeEvent(add(1), "event")));
    rules.fittingFor({}).fit(setup, 1);
    rules.clock.tickMs(setup);
    for (const name of ["summary", "isMove", "describe", "moments", "stars"]) rules[name](state);
    for (const name of ["setupKey", "parseSetup"]) rules[name](setup);
    expect(Object.keys(seen).sort()).toEqual([...Object.keys(members), ...schemas, "fit"].sort());
    return new Set(Object.values(seen).flatMap((all) => [...all]));
  };

  test("is the kit's in every function and schema, and the host's again afterwards", () => {
    expect(seenBy(2)).toEqual(new Set([math.sin]));
    expect(Math).toBe(host);
  });

  test("is the host's in the first edition", () => {
    expect(seenBy(1)).toEqual(new Set([host.sin]));
    expect(game[GAME].withMath(() => seenBy(1))).toEqual(new Set([host.sin]));
  });

  test("is the kit's in a bot, in a chooser of events, in a shrink's test and as it is defined", () => {
    const seen = {};
    const noting = (name, result) => () => ((seen[name] = Math.sin), result);
    game.playBot({ goal: 5 }, noting("bot", add(5)));
    checkGame(game, { events: noting("events", add(5)), games: 1 });
    game.shrink(pastTheEnd, noting("shrink", true));
    overshootWith({
      options: accepting("options", noting("options", true)),
    });
    expect(seen).toEqual({ bot: math.sin, events: math.sin, shrink: math.sin, options: math.sin });
  });

  test("is the kit's in each step of a solver that was loaded apart, but not between steps", () => {
    const seen = [];
    function* solve() {
      seen.push(Math.sin);
      yield 0.5;
      seen.push(Math.sin);
      return { events: [add(5)], isProven: true };
    }
    const work = solveFromState(game[GAME], solve, game.init({ goal: 5 }));
    expect([work.next().value, Math]).toEqual([0.5, host]);
    expect(runToCompletion(work).events).toEqual([add(5)]);
    expect(seen).toEqual([math.sin, math.sin]);
  });
});

describe("an ending", () => {
  test("is final, though update has no guard", () => {
    const lost = game.update(game.init({ goal: 5 }), add(7));
    expect(game.update(lost, add(-2))).toBe(lost);
    expect(game.replay(pastTheEnd).status).toBe("lost");
    expect(opened(pastTheEnd).state.status).toBe("lost");
  });

  test("is only what `endings` lists", () => {
    const goingOn = overshootWith({ endings: ["lost"] });
    expect(goingOn.replay(byHand(add(5), add(-1))).total).toBe(4);
  });

  test.each([
    ["made by hand", JSON.stringify(pastTheEnd)],
    ["of today", game.formatRecording(pastTheEnd)],
    ["that names the first edition", JSON.stringify({ ...pastTheEnd, edition: 1 })],
  ])("is where judge stops, in a file %s", (_, file) => {
    expect(rightOf(game.judge(file, { seed: "a" })).snapshot).toMatchObject({
      status: "lost",
      total: 7,
    });
  });

  test("is where judge stops counting time", () => {
    const ticking = overshootWith({ tickMs: () => 10 });
    const tick = { type: "tick", times: 3 };
    const file = JSON.stringify({ ...byHand(tick, add(7), tick), edition: 1 });
    expect(rightOf(ticking.judge(file, { seed: "a" })).playedMs).toBe(30);
  });
});

describe("a file of the first edition", () => {
  const text = oldFile(game, pastTheEnd);
  const [raw, read] = [JSON.parse(text), rightOf(game.parseRecording(text))];

  test("replays as it did, parsed or not", () => {
    expect([raw.edition, read.edition]).toEqual([undefined, 1]);
    for (const recording of [raw, read]) {
      expect(game.replay(recording).status).toBe("won");
      expect(rightOf(game.verify(recording)).status).toBe("won");
    }
  });

  test("keeps its edition through all that writes it again, with checks or without", () => {
    const tree = opened(raw);
    for (const again of [
      JSON.parse(game.formatRecording(raw)),
      JSON.parse(recordingFileText(tree)),
      recordingOf(tree),
      { ...emptyRecording(tree.timeline.game, raw.setup), events: raw.events },
      game.shrink(raw, (each) => game.replay(each).status === "won"),
    ]) {
      expect(opened(again).state.status).toBe("won");
    }
  });

  test("differs from the same log of today just after the ending", () => {
    expect(game.firstDifference(read, pastTheEnd)).toEqual(some(2));
    expect(game.firstDifference(pastTheEnd, read)).toEqual(some(2));
    expect(game.firstDifference(read, raw)).toEqual(none);
  });

  test("still opens where its schema would be refused today", () => {
    const event = z.object({ type: z.string(), amount: z.number().transform((n) => n - 1) });
    const rules = overshootWith({ event })[GAME];
    expect(opened(asFirstEdition(byHand(add(3))), rules).state.total).toBe(2);
  });

  test("gives way to today's rules at a restart", () => {
    expect(restart(opened(raw), game[GAME]).timeline.game).toBe(game[GAME]);
  });

  test("gives way to them at once if it has no events, unless they refuse its board", () => {
    const board = asFirstEdition(byHand());
    expect(opened(board).timeline.game).toBe(game[GAME]);
    const setup = z.object({ goal: z.number().transform((n) => n - 1) });
    expect(opened(board, overshootWith({ setup })[GAME]).state.goal).toBe(4);
  });
});

describe("a stored heading", () => {
  const emptyOf = (json, rules = game[GAME]) => runToCompletion(emptyTimelineOf(rules, json));

  test.each([1, 2])("leads back to the very rules that wrote it, in edition %i", (edition) => {
    const { game: rules, setup } = opened({ ...pastTheEnd, edition }).timeline;
    const empty = rightOf(emptyOf(JSON.parse(JSON.stringify(emptyRecording(rules, setup)))));
    expect(empty.game).toBe(rules);
    expect(empty).toMatchObject({ setup, length: 0 });
  });

  test("of another version is refused, though the game could migrate it", () => {
    const newer = overshootWith({ version: 2, migrate: (old) => old })[GAME];
    expect(leftOf(emptyOf(byHand(), newer)).code).toBe("wrong-version");
  });

  test("is refused if the rules throw as they begin", () => {
    const broken = overshootWith({ init: () => JSON.parse("{") })[GAME];
    expect(leftOf(emptyOf(byHand(), broken)).code).toBe("fault");
  });
});

describe("the mark", () => {
  test("is on all that is written today, so a stored game is old only without it", () => {
    const written = recordingOf(opened(pastTheEnd));
    const file = JSON.parse(game.formatRecording(pastTheEnd));
    expect([written.edition, file.edition]).toEqual([2, 2]);
    expect(opened(asFirstEdition(written)).state.status).toBe("lost");
    expect(opened(asFirstEdition(pastTheEnd)).state.status).toBe("won");
  });

  test.each([
    [3, "newer-version"],
    [0, "invalid"],
    ["2", "invalid"],
  ])("is refused where it is %j", (edition, code) => {
    const recording = { ...byHand(), edition };
    expect(leftOf(game.parseRecording(JSON.stringify(recording))).code).toBe(code);
    expect(leftOf(game.verify(recording)).code).toBe(code);
  });

  test("is left off a game that is the same in every edition, as ours are", () => {
    for (const recording of [stripes(), corner(...CORNER_WIN)]) {
      const file = formatRecording(recording);
      expect(file).not.toContain("edition");
      const stored = JSON.stringify(asFirstEdition(recording));
      expect(rightOf(parseRecording(stored))).toEqual(recording);
    }
  });
});
