// Pieces that all change places at every move: with `glide`, with Lit's own `animate`, and with no motion.
import { build } from "vite";
import { busyDuring, inChromium } from "./browser.js";
import { figure, percentile, target } from "./measure.js";

const [ROUNDS, MOVES] = [5, 4];

const GAMES = `
  import { animate } from "@lit-labs/motion";
  import { defineElement, defineGame, glide, html, nothing, object, repeat, variants } from "${process.cwd()}/src/view/kit-script.ts";
  const shift = defineGame({
    name: "shift",
    setup: object({}),
    event: variants({ shift: {} }),
    deal: () => ({}),
    init: () => ({ status: "playing", pieces: Array.from({ length: Number(document.querySelector("[data-pieces]").dataset.pieces) }, (_, id) => id) }),
    update: ({ status, pieces }) => ({ status, pieces: [...pieces.slice(1), pieces[0]] }),
  });
  const motions = { glide, animate: () => animate({ keyframeOptions: { duration: 200 } }), still: () => nothing };
  for (const [name, motion] of Object.entries(motions)) {
    defineElement(name + "-game", shift, {
      view: ({ state }) => html\`<div class="grid">\${repeat(state.pieces, (id) => id, (id) => html\`<b \${motion(id)}></b>\`)}</div>\`,
      styles: ".grid { display: grid; grid-template-columns: repeat(20, 1fr); gap: 1px } b { aspect-ratio: 1; background: teal }",
    });
  }`;

const entry = `${process.cwd()}/games.js`;
const { output } = await build({
  configFile: false,
  logLevel: "error",
  plugins: [
    {
      name: "games",
      resolveId: (id) => (id === entry ? id : undefined),
      load: (id) => (id === entry ? GAMES : undefined),
    },
  ],
  build: { write: false, rolldownOptions: { input: entry, output: { codeSplitting: false } } },
});

await inChromium(["cdn"], async ({ server, open }) => {
  server.serve("/games.js", output[0].code);
  for (const pieces of [16, 64, 400]) {
    const times = { still: [], glide: [], animate: [] };
    for (let round = 0; round < ROUNDS; round++) {
      for (const [name, found] of Object.entries(times)) {
        const markup = `<${name}-game data-pieces="${pieces}"></${name}-game><script type="module" src="/games.js"></script>`;
        const page = await open(markup, []);
        const move = () =>
          page.locator("[data-pieces]").evaluate(async (game) => {
            game.dispatch({ type: "shift" });
            await new Promise(requestAnimationFrame);
            const animations = game.shadowRoot.getAnimations();
            await Promise.all(animations.map(({ finished }) => finished));
            return animations.length;
          });
        if ((await move()) !== (name === "still" ? 0 : pieces))
          throw new Error(`${name} did not move as it should.`);
        const busyMs = await busyDuring(page, async () => {
          for (let count = 0; count < MOVES; count++) await move();
        });
        found.push(busyMs / MOVES);
        await page.close();
      }
    }
    const [still, ours, theirs] = Object.values(times).map((each) => percentile(each, 0.5));
    figure(`${pieces} pieces, a move with no motion`, still, "ms");
    figure(`${pieces} pieces, a move with glide`, ours, "ms");
    target(`${pieces} pieces, glide over animate`, ours / theirs, { atMost: 0.5 });
  }
});
