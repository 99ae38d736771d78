// What the search for par costs a page in Chromium, for kit games that are too large or too slow to
// search. One move starts it. In the game of chance, a hint is asked for as well.
import type { Page } from "playwright-core";
import { busyDuring, inChromium, tasksDuring, type Bench } from "./browser.js";
import { figure, target } from "./measure.js";

interface Kind {
  readonly cells?: number;
  readonly updateMs?: number;
  readonly listed?: number;
  readonly hasChance?: boolean;
}

const KINDS: Record<string, Kind> = {
  "a small state": {},
  "an array of 100 × 100": { cells: 10_000 },
  "an update of 0.5 ms": { updateMs: 0.5 },
  "0.5 ms, and 996 moves that change nothing": { updateMs: 0.5, listed: 1000 },
  "0.5 ms, and chance": { updateMs: 0.5, hasChance: true },
};

/** No game here can be won, so every search takes all that it is allowed. */
const gameOf = ({ cells = 1, updateMs = 0, listed = 4, hasChance = false }: Kind): string => `
  <script type="module">
    import { defineElement, defineGame, draw, object, seeded, variants, wholeNumber } from "/cdn/kit.js";
    const moves = Array.from({ length: ${listed} }, (_, to) => ({ type: "go", to }));
    window.updates = 0;
    const game = defineGame({
      name: "bounds",
      setup: object({}),
      event: variants({ go: { to: wholeNumber(0, 999) } }),
      deal: () => ({}),
      init: () => ({ path: "", grid: Array(${cells}).fill(0), random: ${hasChance} && seeded("a") }),
      update: (state, { to }) => {
        window.updates++;
        if (${updateMs}) for (const end = performance.now() + ${updateMs}; performance.now() < end; );
        if (to > 3) return state;
        const random = state.random && draw(state.random, 6)[1];
        return { path: state.path + to, grid: state.grid.with(0, to), random };
      },
      snapshot: ({ path }) => ({ status: "playing", path }),
      moves: () => moves,
    });
    defineElement("bounds-game", game, { view: ({ state }) => state.path });
  </script>
  <bounds-game></bounds-game>`;

/** Plays a move, and then calls `meanwhile` until the rules have been at rest for half a second. */
const searchToRest = async (page: Page, meanwhile = async () => {}) => {
  await page.locator("bounds-game").evaluate((game) => game.dispatch({ type: "go", to: 0 }));
  for (let [seen, restsSince] = [-1, Date.now()]; Date.now() - restsSince < 500;) {
    await page.waitForTimeout(100);
    await meanwhile();
    const updates = await page.evaluate(() => window.updates);
    if (updates !== seen) [seen, restsSince] = [updates, Date.now()];
  }
};

/** The most that the heap and its array buffers hold, over what they held before the move. */
const peakMegabytes = async (page: Page, collects: boolean): Promise<number> => {
  const session = await page.context().newCDPSession(page);
  const used = async (): Promise<number> => {
    if (collects) await session.send("HeapProfiler.collectGarbage");
    const { usedSize, backingStorageSize } = await session.send("Runtime.getHeapUsage");
    return (usedSize + backingStorageSize) / 1e6;
  };
  const before = await used();
  let peak = before;
  await searchToRest(page, async () => void (peak = Math.max(peak, await used())));
  return peak - before;
};

const longestTask = async (page: Page, action: () => Promise<unknown>): Promise<number> =>
  Math.max(...(await tasksDuring(page, action)).map(({ processorMs }) => processorMs));

const measure = async ({ open }: Bench, name: string, kind: Kind): Promise<void> => {
  const onFreshPage = async (use: (page: Page) => Promise<number>): Promise<number> => {
    const page = await open(gameOf(kind), []);
    return use(page).finally(() => page.close());
  };
  const ms = await onFreshPage((page) => busyDuring(page, () => searchToRest(page)));
  target(`${name}: the thread's time, over 2 s`, ms / 2000, { atMost: 1.25 });
  const longest = await onFreshPage((page) => longestTask(page, () => searchToRest(page)));
  target(`${name}: the longest task, in ms`, longest, { atMost: 50 });
  const kept = await onFreshPage((page) => peakMegabytes(page, true));
  target(`${name}: megabytes kept`, kept, { atMost: 100 });
  figure(`${name}: with garbage`, await onFreshPage((page) => peakMegabytes(page, false)), "MB");
  if (!kind.hasChance) return;
  const hinting = await onFreshPage((page) =>
    longestTask(page, async () => {
      await page.getByRole("button", { name: "Hint" }).click();
      await page
        .getByText(/^Hint: /)
        .first()
        .waitFor({ timeout: 120_000 });
    }),
  );
  target(`${name}: the longest task of a hint, in ms`, hinting, { atMost: 50 });
};

await inChromium(["cdn"], async (bench) => {
  for (const [name, kind] of Object.entries(KINDS)) await measure(bench, name, kind);
});
