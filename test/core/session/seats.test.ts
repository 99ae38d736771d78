import { describe, expect, test } from "vitest";
import { four } from "../../../examples/four/rules.js";
import { outcomeOf } from "../../../src/core/log/outcome.js";
import { leftOf, rightOf } from "../../support/either.js";
import { object, wholeNumber } from "../../../src/core/kit.js";
import { harness } from "../../support/harness.js";
import { add, counting } from "../../support/seated-games.js";

const move = (game, amount = 1) => game.send("input", { event: add(amount) });
const count = (game) => game.tree().timeline.length;
const think = (game) => game.wait(5000);
const seated = (seats, attributes = {}, rules = counting({}, 100)) =>
  harness(rules)({ seats, ...attributes });

describe("the attribute", () => {
  test.each([
    [{ seats: "human easy hard human" }, ["human", "easy", "hard", "human"]],
    [{ seats: " Human,  EASY\n" }, ["human", "easy"]],
    [{ opponent: "hard" }, ["human", "hard"]],
    [{ opponent: "hard", seats: "easy human" }, ["easy", "human"]],
    [{ seats: "human easy", players: 3 }, ["human", "easy", "human"]],
    [{ seats: "human easy hard", players: 2 }, ["human", "easy"]],
    [{ seats: "hard" }, ["hard", "human"]],
    [{ players: 8 }, Array(8).fill("human")],
  ])("%o seats %o", (attributes, seats) => {
    const game = harness(counting())(attributes);
    expect([game.recording().seats, game.context().seats]).toEqual([seats, seats]);
    expect(game.heard("game-error")).toEqual([]);
  });

  test.each([
    ["human easy", ["human", "easy", "human"]],
    ["human easy hard human easy", ["human", "easy", "hard"]],
  ])("%s does not set a number of players that the game refuses", (names, seats) => {
    const options = object({ players: wholeNumber(3, 4) });
    const game = seated(names, {}, counting({ defaults: { players: 3 }, options }));
    expect([game.context().seats, game.heard("game-error")]).toEqual([seats, []]);
  });

  test.each([
    ["human cruel", 'seats[1] must be "human", "easy", "normal" or "hard", but it is "cruel".'],
    ["easy ".repeat(9), "seats must be a list of 1 to 8 items, but it is a list of 9."],
  ])("%s is refused, and people play", (seats, message) => {
    const game = seated(seats);
    expect(game.heard("game-error")).toEqual([{ code: "invalid", message }]);
    expect(game.recording().seats).toEqual(["human", "human"]);
  });
});

test.each([1, 9])("a game cannot have %i players", (players) => {
  expect(() => counting().init({ players })).toThrow(/players must be a whole number from 2 to 8/);
});

test("computers play their seats in turn, and undo goes back to the last move by a person", () => {
  const game = seated("easy human easy easy human easy");
  think(game);
  expect(count(game)).toBe(1);
  for (const after of [4, 7]) {
    think(move(game));
    expect([count(game), game.context().canPlay]).toEqual([after, true]);
  }
  const counts = ["undo", "undo", "undo", "redo", "redo"].map(
    (type) => (think(game.send(type)), count(game)),
  );
  expect(counts).toEqual([4, 1, 1, 4, 7]);
});

test("a person whom the list leaves out can undo", () => {
  const game = seated("easy");
  think(game);
  think(game.send("input", { event: add(1) }));
  expect(game.tree().cursor).toBe(3);
  expect(game.send("undo").tree().cursor).toBe(1);
});

test("computers alone play a game to its end", () => {
  const game = seated("easy easy easy", {}, counting({}, 10));
  think(game);
  const outcome = outcomeOf(game.tree());
  expect([outcome.people, outcome.winner]).toEqual([0, game.snapshot().turn]);
  expect([game.snapshot().status, game.timers()]).toEqual(["won", 0]);
});

test("the way back to the last game stays on offer while the computer opens the next", async () => {
  const game = await seated("easy human", { autosave: true }).settle();
  think(game);
  think(move(game));
  await game.send("newGame").settle();
  think(game);
  await game.send("newGame").settle();
  think(game);
  expect([count(game), game.said()]).toEqual([1, "dealt"]);
  await game.press("bringBack").settle();
  expect(count(game)).toBe(3);
});

describe("the seats belong to the game", () => {
  const begun = () => {
    const game = seated("easy human hard");
    think(game);
    return game;
  };

  test("so a file brings them to an element that has others, until the next game", () => {
    const rules = counting({}, 100);
    const file = rules.formatRecording(begun().recording());
    expect(file).toContain('"seats": ["easy","human","hard"]');
    const game = seated("human human").open(file);
    think(move(game));
    expect([count(game), game.recording().seats, game.tree().line.help]).toEqual([
      4,
      ["easy", "human", "hard"],
      [],
    ]);
    expect(game.send("newGame").recording().seats).toEqual(["human", "human"]);
  });

  test("so a file of two people is not taken over by the element's computer", () => {
    const game = seated("human hard").open(move(seated(undefined)).recording());
    think(game);
    expect([count(game), game.context().canPlay]).toEqual([1, true]);
  });

  test("but a file that names none gets the element's", () => {
    const game = seated("human hard").open({
      ...move(seated(undefined)).recording(),
      seats: undefined,
    });
    think(game);
    expect(count(game)).toBe(2);
  });

  test("so they come back after a reload", async () => {
    const first = await seated("human easy human", { autosave: true }).settle();
    await move(first).settle();
    first.close();
    const game = await harness(counting({}, 100))(
      { autosave: true, seats: "hard hard hard" },
      first.browser,
      first.tab,
    ).settle();
    think(game);
    expect([count(game), game.recording().seats]).toEqual([2, ["human", "easy", "human"]]);
  });

  test("so judge reports them, and a file cannot claim another opponent beside them", () => {
    const file = (fields) =>
      JSON.stringify({
        format: 1,
        game: "counting",
        setup: { players: 2 },
        events: [add(1)],
        ...fields,
      });
    const judged = (fields) => counting({}, 1).judge(file(fields), { seed: "a" });
    expect(rightOf(judged({ seats: ["human", "easy"], opponent: "hard" }))).toMatchObject({
      seats: ["human", "easy"],
      opponent: "easy",
    });
    expect(rightOf(judged({ seats: ["hard", "human"] })).opponent).toBeUndefined();
    expect(leftOf(judged({ seats: "human hard" })).message).toMatch(/^seats must be a list/);
  });
});

describe("a result", () => {
  const YELLOW_WINS = [0, 1, 0, 1, 0, 1, 6, 1].map((column) => ({ type: "drop", column }));

  test.each([
    [["human", "human"], { status: "won", winner: 1, people: 2, cost: 4 }],
    [["hard", "human"], { status: "won", winner: undefined, people: 1, cost: 4 }],
    [["human", "hard"], { status: "lost", winner: undefined, people: 1, cost: 4 }],
  ])("of Yellow's win in Four, with the seats %o, is %o", (seats, outcome) => {
    const game = harness(four)().open({
      format: 1,
      game: "four",
      setup: {},
      seats,
      events: YELLOW_WINS,
    });
    expect(outcomeOf(game.tree())).toMatchObject(outcome);
  });

  test("names the computer that won among several, and counts only the player's moves", async () => {
    const events = [add(1), { type: "note" }, add(1), add(1), add(1)];
    const seats = ["easy", "human", "easy"];
    const game = seated(undefined, {}, counting({}, 4));
    game.open({ format: 1, game: "counting", setup: { players: 3 }, seats, events });
    expect(outcomeOf(game.tree())).toMatchObject({ status: "lost", winner: 0, cost: 1 });
    expect([game.context().cost, (await game.history())[0].cost]).toEqual([1, 1]);
  });

  test("earns stars for one person, and none for two", () => {
    const stars = ["human easy", "human human"].map((seats) =>
      move(seated(seats, {}, counting({ stars: () => 3 }, 1))).stars(),
    );
    expect(stars).toEqual([3, undefined]);
  });
});
