// What a host could rely on in release d6d1629, beyond the names: above all, what is there at once.

import { describe, expect, test } from "vitest";
import { replay } from "../../src/core/index.js";
import { corner, pick, START, stripes, ticks } from "../support/games.js";
import { gameOn, heard, listenToGames } from "./support/game.js";
import { useSite } from "./support/site.js";

const site = useSite();

const GAMES = [
  { tag: "colour-me", name: "ColourMe", recording: stripes(pick(1)), move: pick(2) },
  { tag: "snake-pit", name: "SnakePit", recording: corner(START), move: ticks(1) },
];

/** For `before`: the game as it is now, and again after `updateComplete`. */
const nowAndLater = () => {
  window.nowAndLater = async (game) => {
    const read = () => ({ snapshot: game.snapshot, recording: game.recording });
    const now = read();
    await game.updateComplete;
    return [now, read()];
  };
};

describe.for(GAMES)("<$tag>", ({ tag, name, recording, move }) => {
  const open = (body = "") => site.open(body, { entries: [tag], before: nowAndLater });
  const HTML = `<${tag} clock="manual"></${tag}>`;
  const moved = { ...recording, events: [...recording.events, move] };

  test("has a game as soon as it is appended", async () => {
    const page = await open();
    const [now, later] = await page.evaluate(
      (tag) => window.nowAndLater(document.body.appendChild(document.createElement(tag))),
      tag,
    );
    expect(now.snapshot).toEqual(replay(now.recording));
    expect(later).toEqual(now);
  });

  // It used to be there at once. The changelog has the step, which is to await `updateComplete`.
  test("has its autosave after `updateComplete`, and keeps the calls that come sooner", async () => {
    const page = await open();
    const [left, later] = await page.evaluate(
      async ([tag, { events }, move]) => {
        // With its own clock, a game would add a pause as it is removed.
        const settings = { id: "a", autosave: true, clock: "manual" };
        const append = () =>
          document.body.appendChild(Object.assign(document.createElement(tag), settings));
        const first = append();
        for (const event of [...events, move]) first.dispatch(event);
        const [, left] = await window.nowAndLater(first);
        first.remove();
        return [left, (await window.nowAndLater(append()))[1]];
      },
      [tag, recording, move],
    );
    expect(left.recording.events).not.toEqual([]);
    expect(later).toEqual(left);
  });

  test("has the new game as soon as `rows` or `recording` is set", async () => {
    const { element } = gameOn(await open(HTML));
    const set = (values: object) =>
      element.evaluate((game, given) => window.nowAndLater(Object.assign(game, given)), values);
    const [dealt, dealtLater] = await set({ rows: 7 });
    expect(dealt.recording.setup.rows).toBe(7);
    expect(dealt.snapshot).toEqual(replay(dealt.recording));
    expect(dealtLater).toEqual(dealt);
    const [opened, openedLater] = await set({ recording });
    expect(opened).toMatchObject({ recording, snapshot: replay(recording) });
    expect(openedLater).toEqual(opened);
  });

  test("plays an event that is dispatched while `src` loads, once the file has come", async () => {
    const game = gameOn(await open(HTML));
    const src = site.server.serve("/run.json", JSON.stringify(recording));
    await game.element.evaluate(
      (element, [src, move]) => {
        element.src = src;
        element.dispatch(move);
        return element.updateComplete;
      },
      [src, move],
    );
    expect(await game.recording()).toMatchObject(moved);
  });

  test("takes every word of `controls`, even the other game's", async () => {
    const words = "new restart undo save files hint autopilot race all".split(" ");
    const body = words.map((word) => `<${tag} controls="${word}"></${tag}>`).join("");
    const page = await site.open(body, { entries: [tag], before: listenToGames });
    expect(await page.locator(`${tag}[status]`).count()).toBe(words.length);
    expect(await page.locator('[part~="error"]').count()).toBe(0);
    expect(await heard(page, "game-error")).toEqual([]);
  });

  test("can be subclassed, and defined under another tag", async () => {
    const page = await open('<my-game rows="7" clock="manual"></my-game>');
    await page.evaluate(`import("/cdn/${tag}.js").then(({ ${name}Element: Base }) =>
      customElements.define("my-game", class extends Base {
        get height() { return this.recording.setup.rows; }
      }))`);
    const game = gameOn(page, "my-game");
    await game.part("board").waitFor();
    expect(await game.get("height")).toBe(7);
    await game.set({ recording });
    await game.call("dispatch", move);
    expect(await game.snapshot()).toEqual(replay(moved));
    await game.call("save");
    await game.call("newGame");
    await game.call("loadSaved");
    expect(await game.snapshot()).toEqual(replay(moved));
  });
});
