import { expect, test } from "vitest";
import { boxes } from "../../examples/boxes/rules.js";
import { eights } from "../../examples/eights/rules.js";
import { phone, useArcade } from "./support/arcade.js";
import { gameOn } from "./support/game.js";

const arcade = useArcade();

/** For `before`: notes where each glide begins, and each sound file that is played. */
const listen = () => {
  Object.assign(window, { glides: [], filesPlayed: 0, isDecoded: false });
  const { decodeAudioData } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.decodeAudioData = function (data) {
    return decodeAudioData.call(this, data).finally(() => (window.isDecoded = true));
  };
  const { play } = Animation.prototype;
  Animation.prototype.play = function () {
    window.glides.push(this.effect.getKeyframes()[0].translate);
    play.call(this);
  };
  const { start } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    window.filesPlayed++;
    start.apply(this, args);
  };
};

const open = async (address: string) => {
  const page = await arcade.open(address, { ...phone(375, 667), before: listen });
  const game = gameOn(page, "#game");
  await game.set({ seed: "example" });
  return { page, game };
};

const slide = (to: string) => ({ type: "slide", to });

const solutionOf = ({ setup }) => {
  const steps = [];
  for (let state = boxes.init(setup); boxes.snapshot(state).status === "playing";) {
    steps.push(boxes.bestMove(state));
    state = boxes.update(state, steps.at(-1));
  }
  return steps;
};

test.for([
  ["merge", () => ["left", "up", "right", "down", "left", "up"].map(slide)],
  ["boxes", solutionOf],
  ["four", () => [{ type: "drop", column: 3 }]],
  ["eights", ({ setup }) => eights.moves(eights.init(setup)).slice(0, 1)],
])("in %s, pieces glide on a move and on its undo, and a file sounds", async ([name, movesOf]) => {
  const { page, game } = await open(`?game=${name}`);
  await game.press("Sound");
  const moves = movesOf(await game.recording());
  await expect.poll(() => page.evaluate("isDecoded")).toBe(true);
  for (const move of moves) await game.call("dispatch", move);
  await expect.poll(() => page.evaluate("filesPlayed")).toBeGreaterThan(0);
  expect(await page.evaluate("glides.splice(0)")).not.toEqual([]);
  await game.call("undo");
  await expect.poll(() => page.evaluate("glides")).not.toEqual([]);
});

test.for([
  ["merge", () => Array(200).fill(["left", "up", "right", "down"]).flat().map(slide)],
  ["boxes", solutionOf],
])("%s draws the ghost where its run has got to", async ([name, movesOf]) => {
  const { game } = await open(`?game=${name}`);
  const moves = movesOf(await game.recording());
  const ghost = () =>
    game.element.locator(".ghost").evaluateAll((parts) => parts.map((part) => part.outerHTML));
  await game.element.evaluate((element, all) => all.forEach((one) => element.dispatch(one)), moves);
  await game.press("Race this run");
  await game.part("lead").waitFor();
  const atStart = await ghost();
  expect(await game.element.locator(".ghost").first().isVisible()).toBe(true);
  for (const move of moves.slice(0, 2)) await game.call("dispatch", move);
  await expect.poll(ghost).not.toEqual(atStart);
});
