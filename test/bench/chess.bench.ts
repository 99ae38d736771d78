// The computer at chess in Chromium, where each move of the rules takes about a millisecond.
import { readFileSync } from "node:fs";
import { inChromium, tasksDuring } from "./browser.js";
import { target } from "./measure.js";

const PUZZLES = {
  "takes a free queen": ["rnb1kbnr/pppp1ppp/8/4p3/4P2q/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3", "Nxh4"],
  "finds mate in one": [
    "r1bqkb1r/pppp1ppp/2n2n2/4p2Q/2B1P3/8/PPPP1PPP/RNB1K1NR w KQkq - 4 4",
    "Qxf7#",
  ],
};

const pageFor = (fen: string): string => `
  <script type="module">
    import { Chess } from "/chess.js";
    import { defineElement, defineGame, object, text, variants } from "/cdn/kit.js";
    const MATERIAL = { p: 1, n: 3, b: 3, r: 5, q: 9, k: 0 };
    const stateOf = (board, last) => ({
      status: board.isCheckmate() ? "won" : board.isDraw() ? "drawn" : "playing",
      turn: "wb".indexOf(board.turn()),
      fen: board.fen(),
      last,
    });
    const game = defineGame({
      name: "chess",
      setup: object({}),
      event: variants({ move: { san: text } }),
      deal: () => ({}),
      init: () => stateOf(new Chess("${fen}"), ""),
      update: ({ fen }, { san }) => {
        const board = new Chess(fen);
        board.move(san);
        return stateOf(board, san);
      },
      moves: ({ fen }) => new Chess(fen).moves().map((san) => ({ type: "move", san })),
      turn: ({ turn }) => turn,
      winner: ({ status, turn }) => (status === "won" ? 1 - turn : undefined),
      evaluate: ({ fen }, seat) =>
        new Chess(fen).board().flat().filter((piece) => piece?.color === "wb"[seat])
          .reduce((sum, { type }) => sum + MATERIAL[type], 0),
    });
    defineElement("chess-game", game, { view: ({ state }) => state.fen });
  </script>
  <chess-game></chess-game>`;

await inChromium(["cdn"], async ({ open, server }) => {
  server.serve("/chess.js", readFileSync("node_modules/chess.js/dist/esm/chess.js", "utf8"));
  for (const [name, [fen, best]] of Object.entries(PUZZLES)) {
    for (const level of ["normal", "hard"]) {
      const page = await open(pageFor(fen), []);
      const game = page.locator("chess-game");
      const tasks = await tasksDuring(page, async () => {
        await game.evaluate((each, seats) => each.setAttribute("seats", seats), `${level} human`);
        await page.waitForFunction(() => document.querySelector("chess-game").snapshot.last);
      });
      const played = await game.evaluate((each) => each.snapshot.last);
      target(`${level} ${name} (${played})`, Number(played === best), { atLeast: 1 });
      const longest = Math.max(...tasks.map(({ processorMs }) => processorMs));
      target("its longest task, in ms", longest, { atMost: 50 });
      await page.close();
    }
  }
});
