import { readdirSync, readFileSync } from "node:fs";
import "rewind-arcade/vitest";
import { expect, test } from "vitest";
import { presets } from "./levels.js";
import { lights } from "./rules.js";

// To add a test, download a game from its menu into this folder, and run `npm test -- -u`.
const files = readdirSync("recordings").filter((name) => name.endsWith(".json"));

test.for(files)("%s plays as it did", async (name) => {
  const recording = lights.parseRecording(readFileSync(`recordings/${name}`, "utf8"));
  expect(recording.left).toBeUndefined();
  await expect(lights.trace(recording.right)).toMatchFileSnapshot(`recordings/${name}.trace`);
});

test.for(Object.keys(presets).filter((id) => presets[id].setup))("%s can be won", (id) => {
  let state = lights.init(presets[id].setup);
  for (let moves = 0; moves < 100 && state.status === "playing"; moves++) {
    state = lights.update(state, lights.bestMove(state));
  }
  expect(state.status).toBe("won");
});

// It hunts for a game that breaks a law of the kit or an invariant, and must reach each goal.
test("no game goes wrong", () => {
  expect(lights).toPassCheckGame({
    games: 20,
    length: 50,
    invariants: {
      "every light is on the board": ({ size, lit }) => lit.every((cell) => cell < size * size),
      "only a dark board wins": ({ status, lit }) => (status === "won") === (lit.length === 0),
    },
    goals: {
      "the board goes dark": ({ status }) => status === "won",
      "every light is on": ({ size, lit }) => lit.length === size * size,
    },
  });
});
