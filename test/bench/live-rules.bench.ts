// From saving a rules file under Vite to the new board, in a game of 10,000 events.
import { cpSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { buildToTemp } from "../browser/support/build.js";
import { launchChromium } from "../browser/support/chromium.js";
import { startDevServer } from "../browser/support/dev-server.js";
import { figure, percentile, target } from "./measure.js";

const EVENTS = 10_000;
const EDITS = 9;

/** `effort` makes each event slow, as a game with physics would. */
const rulesWith = (bonus: number, effort: number): string => `
import { defineGame, object, variants, wholeNumber } from "rewind-arcade/kit";
export const sums = defineGame({
  name: "sums",
  setup: object({}),
  event: variants({ add: { amount: wholeNumber(0, 9) } }),
  deal: () => ({}),
  init: () => ({ status: "playing", total: 0, noise: 1 }),
  update: ({ status, total, noise }, { amount }) => {
    for (let step = 0; step < ${effort}; step++) noise = (noise * 48271 + amount) % 2147483647;
    return { status, noise, total: total + amount + ${bonus} };
  },
});`;

const ELEMENT = `
import { defineElement, html } from "rewind-arcade/kit/element";
import { sums } from "./rules.js";
window.sums = sums;
defineElement("sums-game", sums, { view: ({ state }) => html\`<p id="total">\${state.total}</p>\` });`;

const CONFIG = `import { rewindArcade } from "rewind-arcade/vite";
export default { plugins: [rewindArcade()] };`;

const PAGE = `<script type="module">import "./element.js"; import "rewind-arcade/time-travel";</script>
<sums-game id="game" autosave></sums-game><time-travel for="game"></time-travel>`;

const folder = mkdtempSync(join(tmpdir(), "rewind-arcade-live-"));
const write = (name: string, text: string): void => writeFileSync(join(folder, name), text);
const built = buildToTemp("npm");
cpSync(built, join(folder, "node_modules/rewind-arcade/dist"), { recursive: true });
cpSync("package.json", join(folder, "node_modules/rewind-arcade/package.json"));
for (const name of ["lit", "rxjs", "vite"]) {
  symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "junction");
}
write("vite.config.mjs", CONFIG);
write("index.html", PAGE);
write("element.js", ELEMENT);
write("rules.js", rulesWith(0, 0));

const [vite, browser] = [await startDevServer(folder), await launchChromium()];
try {
  const page = await browser.newPage();
  await page.goto(vite.url);
  await page.locator("[status]").waitFor();
  const events = Array.from({ length: EVENTS }, (_, at) => ({ type: "add", amount: at % 10 }));
  await page.evaluate((log) => {
    window.log = log;
    window.game.recording = { format: 1, game: "sums", setup: {}, events: log };
  }, events);

  let bonus = 0;
  /** The page and this process read the same clock. The time ends with the frame that shows the total. */
  const saveToBoard = async (effort: number): Promise<number> => {
    await page.waitForTimeout(1000);
    await page.evaluate(
      (total) => {
        const root = window.game.shadowRoot;
        window.shown = new Promise((done) => {
          const observer = new MutationObserver(() => {
            if (root.querySelector("#total")?.textContent !== total) return;
            observer.disconnect();
            requestAnimationFrame(() => done(Date.now()));
          });
          observer.observe(root, { subtree: true, childList: true, characterData: true });
        });
      },
      String(EVENTS * (4.5 + ++bonus)),
    );
    const saved = Date.now();
    write("rules.js", rulesWith(bonus, effort));
    return (await page.evaluate(() => window.shown)) - saved;
  };
  const bareFold = async (): Promise<number> => {
    await page.waitForTimeout(1000);
    return page.evaluate(() => {
      const start = performance.now();
      window.log.reduce((state, event) => window.sums.update(state, event), window.sums.init({}));
      return performance.now() - start;
    });
  };

  const quick: number[] = [];
  for (let count = 0; count < EDITS; count++) quick.push(await saveToBoard(0));
  figure("the first save, which also fetches the code for it", quick[0]!, "ms");
  target("from a save to the new board, in ms (median)", percentile(quick, 0.5), { atMost: 200 });

  const [slow, folds]: number[][] = [[], []];
  for (let count = 0; count < 3; count++) {
    slow.push(await saveToBoard(4000));
    folds.push(await bareFold());
  }
  figure("a bare fold of slow rules", Math.min(...folds), "ms");
  const ratio = Math.min(...slow) / Math.min(...folds);
  target("from a save of those to the new board, in bare folds", ratio, { atMost: 1.5 });
} finally {
  await browser.close();
  await vite.close();
  for (const each of [folder, built]) rmSync(each, { recursive: true });
}
