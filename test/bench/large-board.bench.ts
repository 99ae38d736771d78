// The solver's game on 100 × 100, where one pick costs as much as a thousand of a snake's ticks.
import { right } from "fp-ts/Either";
import type { Page } from "playwright-core";
import { GAME } from "../../src/core/game/definition.js";
import { colourMe } from "../../src/core/games/colour-me/game.js";
import { replay } from "../../src/core/index.js";
import { runToCompletion } from "../../src/core/game/work.js";
import { recordingFileText, openRecordingText } from "../../src/core/log/tree-file.js";
import { packLink as pack } from "../../src/effects/arcade/links.js";
import { rightOf } from "../support/either.js";
import { inChromium, keyToFrame, PHONE, type Bench } from "./browser.js";
import { figure, percentile, race, target } from "./measure.js";
import { keyAt, solvedGame, upTo } from "./solved-game.js";

const game = colourMe[GAME];

const recording = solvedGame(100);
const opened = (text: string) =>
  rightOf(runToCompletion(openRecordingText("bench", game, right(text))));
const tree = opened(JSON.stringify(recording));
const file = recordingFileText(tree);
const [replayMs, downloadMs, openMs] = race(
  9,
  () => replay(recording),
  () => recordingFileText(tree),
  () => opened(file),
);
figure(`a replay of ${recording.events.length} picks`, replayMs, "ms");
target("Download, in replays", downloadMs / replayMs, { atMost: 2 });
target("opening that download, in replays", openMs / replayMs, { atMost: 2 });

const SAMPLES = 7;

/** The median time of each page's next keys. The pages take turns, and must end at these cursors. */
const medians = async (
  ...players: { page: Page; key: (sample: number) => string; end: number }[]
): Promise<number[]> => {
  const times = players.map((): number[] => []);
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const [index, { page, key }] of players.entries()) {
      times[index].push(await keyToFrame(page, key(sample)));
    }
  }
  for (const { page, end } of players) {
    const cursor = await page.locator("colour-me").evaluate((element) => element.cursor);
    if (cursor !== end) throw new Error("A key was not played.");
    await page.close();
  }
  return times.map((each) => percentile(each, 0.5));
};

const picking = (page: Page, from: number) => ({
  page,
  key: (sample: number) => keyAt(recording, from + sample),
  end: from + SAMPLES,
});

const debugging = async ({ open, server }: Bench, turn: number): Promise<Page> => {
  const src = server.serve("/game.json", JSON.stringify(upTo(recording, turn)));
  const body = `<colour-me id="game" src="${src}"></colour-me><time-travel for="game"></time-travel>`;
  return open(body, ["colour-me", "time-travel"]);
};

const racing = async ({ browser, server }: Bench, turn: number): Promise<Page> => {
  const page = await browser.newPage({ viewport: PHONE, serviceWorkers: "block" });
  await page.goto(`${server.origin}/production/?to=race#${await pack(recording)}`);
  await page.locator("colour-me[status]").evaluate((element, events) => {
    for (const event of events) element.dispatch(event);
  }, upTo(recording, turn).events);
  await page.locator('[part="lead"]').waitFor();
  return page;
};

await inChromium(["cdn", "production"], async (bench) => {
  const [live, past] = [await debugging(bench, 100), await debugging(bench, 100 + SAMPLES)];
  await live.locator("colour-me").focus();
  await past.getByRole("slider").focus();
  const [pickMs, backMs] = await medians(picking(live, 100), {
    page: past,
    key: () => "ArrowLeft",
    end: 100,
  });
  figure("a live pick with the debugger open, slowed", pickMs, "ms");
  target("a step back, over that", backMs / pickMs, { atMost: 2 });

  const [earlyMs, lateMs] = await medians(
    picking(await racing(bench, 7), 7),
    picking(await racing(bench, 97), 97),
  );
  figure("a pick at turn 10 of a race against a link, slowed", earlyMs, "ms");
  target("one at turn 100, over that", lateMs / earlyMs, { atMost: 1.5 });
});
