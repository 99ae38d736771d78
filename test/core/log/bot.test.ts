import { describe, expect, test } from "vitest";
import { blocks } from "../../../examples/blocks/rules.js";
import { colourMe, eventsOf, formatRecording, judge } from "../../../src/core/index.js";
import { playBot, replay, snakePit } from "../../../src/core/index.js";
import { defineGame, object, variants } from "../../../src/core/kit.js";
import { leftOf, rightOf } from "../../support/either.js";
import { corner, PAUSE, pick, START, stripes, ticks, turn } from "../../support/games.js";

const pit = corner().setup;
const flood = stripes().setup;
const scripted =
  (...answers: unknown[]) =>
  () =>
    answers.shift();

describe("playBot", () => {
  test("starts a game with a clock, and asks once before each tick", () => {
    const asked: number[] = [];
    const played = playBot(snakePit, pit, ({ snapshot, setup }) => {
      asked.push(snapshot.ticks);
      return snapshot.snake[0][1] === setup.apples[0][1] ? turn("up") : undefined;
    });
    expect(rightOf(played)).toEqual(corner(START, ticks(2), turn("up"), ticks(3)));
    expect(asked).toEqual([0, 1, 2, 3, 4]);
  });

  test("logs only the events that change the game", () => {
    const played = playBot(colourMe, flood, scripted(...[0, 1, 1, 2, 3].map(pick)));
    expect(rightOf(played)).toEqual(stripes(pick(1), pick(2), pick(3)));
  });

  test("makes a recording that is judged like any other", () => {
    const played = rightOf(snakePit.playBot(rightOf(snakePit.deal("a")), () => undefined));
    const verdict = rightOf(judge(formatRecording(played), { game: "snake-pit", seed: "a" }));
    expect(verdict).toMatchObject({ snapshot: { status: "lost" }, playedMs: 2500 });
  });

  test("does not tick while the bot has paused", () => {
    const { code, recording } = leftOf(playBot(snakePit, pit, scripted(PAUSE, START, PAUSE)));
    expect([code, recording]).toEqual(["unfinished", corner(START, PAUSE, START, ticks(1), PAUSE)]);
  });

  test.for([
    ["throws", () => JSON.parse("{"), "fault", "At event 2, the bot threw (SyntaxError"],
    ["gives a number", () => 2, "invalid", "At event 2, the bot gave a bad event: event must be"],
    ["gives a bad field", () => pick(-1), "invalid", "event.colour must be a whole number"],
    ["gives repeats", () => ({ ...pick(2), times: 2 }), "invalid", "one at a time"],
    ["is async", async () => pick(2), "invalid", "it is a promise"],
    ["gives nothing", () => undefined, "unfinished", "At event 2, the bot gave no event"],
    ["changes nothing", () => pick(1), "unfinished", "50 answers, some of which changed nothing"],
  ])("keeps the game so far of a bot that %s", ([, second, code, words]) => {
    let asked = 0;
    const bot = () => (asked++ === 0 ? pick(1) : second());
    expect(leftOf(playBot(colourMe, flood, bot, { maxEvents: 50 }))).toEqual({
      code,
      message: expect.stringContaining(words),
      recording: stripes(pick(1)),
    });
  });

  test.for([1, 2, 51, undefined])("stops a game that never ends at maxEvents %s", (maxEvents) => {
    const bot = ({ snapshot }) => turn(snapshot.direction);
    const { code, recording } = leftOf(
      playBot(snakePit, { ...pit, wrap: true }, bot, { maxEvents }),
    );
    expect([code, [...eventsOf(recording)].length]).toEqual(["unfinished", maxEvents ?? 100_000]);
  });

  test("accepts a game that ends on its last allowed event", () => {
    const bot = scripted(pick(1), pick(2), pick(3));
    expect(replay(rightOf(playBot(colourMe, flood, bot, { maxEvents: 3 }))).status).toBe("won");
  });

  test("refuses a bad game, setup or limit before it asks", () => {
    const bot = () => expect.unreachable();
    expect(leftOf(playBot("snake-pit", pit, bot)).code).toBe("wrong-game");
    expect(leftOf(playBot(snakePit, snakePit.deal("a"), bot)).message).toMatch(/^setup.rows/);
    expect(leftOf(playBot(snakePit, pit, bot, { maxEvents: 0 })).message).toMatch(/^maxEvents/);
  });

  test("plays a kit game with a clock, as a function and as a member", () => {
    const [setup, bot] = [rightOf(blocks.deal("a")), () => ({ type: "drop" })];
    const played = rightOf(playBot(blocks, setup, bot));
    expect(blocks.playBot(setup, bot)).toEqual({ _tag: "Right", right: played });
    expect([...blocks.eventsOf(played)].slice(0, 2)).toEqual([{ type: "drop" }, ticks(1)]);
    const verdict = rightOf(blocks.judge(blocks.formatRecording(played), { seed: "a" }));
    expect(verdict.snapshot.status).toBe("lost");
  });

  test("keeps the state from a bot that changes what it is shown, and survives a game's fault", () => {
    const count = defineGame({
      name: "count",
      version: 2,
      setup: object({}),
      event: variants({ add: {} }),
      deal: () => ({}),
      init: () => ({ status: "playing", total: 0 }),
      update: ({ total }) => (total < 2 ? { status: "playing", total: total + 1 } : JSON.parse("")),
    });
    const { code, recording } = leftOf(
      count.playBot({}, ({ snapshot, setup }) => {
        Object.assign(snapshot, { total: -5 });
        Object.assign(setup, { extra: 1 });
        return { type: "add" };
      }),
    );
    expect(code).toBe("fault");
    const events = [{ type: "add", times: 2 }];
    expect(recording).toEqual({
      format: 1,
      game: "count",
      version: 2,
      edition: 2,
      setup: {},
      events,
    });
  });
});

test("eventsOf writes repeats out, so that a fold equals the replay", () => {
  const recording = corner(START, ticks(2), turn("up"), ticks(3));
  const events = [...eventsOf(recording)];
  expect(events).toEqual([START, ticks(1), ticks(1), turn("up"), ticks(1), ticks(1), ticks(1)]);
  const end = events.reduce((state, event) => snakePit.update(state, event), snakePit.init(pit));
  expect(snakePit.snapshot(end)).toEqual(replay(recording));
});
