import type { Page } from "playwright-core";

/** A snake of 2 that never grows, on a field that wraps, cannot crash however late a key comes. */
export const FORGIVING = {
  format: 1,
  game: "snake-pit",
  setup: {
    ...{ rows: 5, cols: 5, growth: 0, tickMs: 40, wrap: true },
    snake: [
      [4, 1],
      [4, 0],
    ],
    apples: [0, 1, 2, 3, 4].map((col) => [0, col]),
  },
  events: [],
};

/** Steers up and right by turns, against the real clock, until every apple has been met. */
export const sweepToWin = async (page: Page, status: () => Promise<string | null>) => {
  for (let lap = 0; (await status()) !== "won"; lap++) {
    await page.keyboard.press(lap % 2 ? "ArrowRight" : "ArrowUp");
    await page.waitForTimeout(lap % 2 ? 50 : 210);
  }
};
