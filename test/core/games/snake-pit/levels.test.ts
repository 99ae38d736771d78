import { describe, expect, it } from "vitest";
import { DIRECTIONS, neighbour, placeOf } from "../../../../src/core/games/snake-pit/field.js";
import { START, TICK } from "../../../../src/core/games/snake-pit/rules.js";
import { GAME } from "../../../../src/core/game/definition.js";
import { snakePit } from "../../../../src/core/games/snake-pit/game.js";
import { LEVEL_NAMES } from "../../../../src/core/games/snake-pit/levels.js";
import { isWall } from "../../../../src/core/games/snake-pit/pit.js";
import { init, update } from "../../../../src/core/games/snake-pit/rules.js";
import { leftOf, rightOf } from "../../../support/either.js";

const game = snakePit[GAME];

const { deal } = snakePit;

describe.each(LEVEL_NAMES)("the level %s", (level) => {
  const setup = rightOf(deal("seed", { level }));
  const { pit } = init(setup);
  const floor = [...Array(setup.rows * setup.cols).keys()].filter((place) => !isWall(pit, place));

  it("is a valid square setup that fits a phone", () => {
    expect(rightOf(game.decodeSetup(setup))).toEqual(setup);
    expect(setup.cols).toBe(setup.rows);
    expect(setup.rows).toBeGreaterThanOrEqual(20);
    expect(setup.rows).toBeLessThanOrEqual(32);
    expect(setup.apples).toHaveLength(20);
  });

  it("gives the player more than a second before the first turn", () => {
    const events = [START, ...Array.from({ length: 15 }, () => TICK)];
    expect(events.reduce(update, init(setup)).status).toBe("playing");
  });

  it("has walls of aligned 2 × 2 blocks, so every free cell is on a way in and out", () => {
    const blockOf = ([row, col]: readonly [number, number]): string => `${row >> 1},${col >> 1}`;
    const walls = setup.walls ?? [];
    expect(new Set(walls.map(blockOf)).size * 4).toBe(walls.length);
  });

  it("shuts no cell in", () => {
    const reached = new Set([placeOf(pit.field, setup.snake[0]!)]);
    for (const place of reached) {
      for (const direction of DIRECTIONS) {
        const next = neighbour(pit.field, place, direction);
        if (!isWall(pit, next)) reached.add(next);
      }
    }
    expect(reached.size).toBe(floor.length);
  });

  it("takes an apple on every free cell, and no more", () => {
    const apples = floor.length - setup.snake.length;
    expect(rightOf(deal("seed", { level, apples })).apples).toHaveLength(apples);
    expect(leftOf(deal("seed", { level, apples: apples + 1 })).message).toContain("apples");
  });
});

describe("deal", () => {
  it("deals an open field where no level is named", () => {
    expect(rightOf(deal("seed")).walls).toEqual([]);
  });

  it("lets a level fix the field, and keeps the other options", () => {
    const setup = rightOf(deal("seed", { level: "cross", rows: 9, endless: true, wrap: true }));
    expect(setup).toMatchObject({ rows: 26, wrap: true, respawn: expect.any(String) });
    expect(setup.apples).toHaveLength(1);
  });

  it("refuses bad options by name", () => {
    expect(leftOf(deal("seed", { rows: NaN })).message).toContain("rows");
    expect(leftOf(deal("seed", JSON.parse('{"level": "moon"}'))).message).toContain("level");
  });
});
