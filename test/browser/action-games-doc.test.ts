// Follows docs/guides/action-games.md as a reader would.
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { gameOn } from "./support/game.js";
import { useProject } from "./support/project.js";
import { useSite } from "./support/site.js";

const project = useProject("docs/guides/action-games.md");
const site = useSite(() => ({ "/app/": project.folder }));

test("the paddle moves on a canvas, and in React", async () => {
  for (const name of ["react", "react-dom"])
    symlinkSync(
      resolve("node_modules", name),
      join(project.folder, "node_modules", name),
      "junction",
    );
  project.write(
    "index.html",
    `<script type="module">import "./on-canvas.js"; import "./in-react.jsx";</script>
    <react-paddle></react-paddle><paddle-game></paddle-game>`,
  );
  const built = await project.node("node_modules/vite/bin/vite.js", "build", "--base", "./");
  expect(built.code, built.output).toBe(0);
  const page = await site.blank();
  await page.goto(`${site.server.origin}/app/dist/index.html`);

  const inReact = gameOn(page, "react-paddle");
  await inReact.button("The paddle is at 240").click();
  await inReact.button("The paddle is at 100").waitFor();

  const onCanvas = gameOn(page, "paddle-game");
  await onCanvas.call("focus");
  await page.keyboard.down("ArrowLeft");
  await expect.poll(async () => (await onCanvas.snapshot()).x).toBeLessThan(220);
});
