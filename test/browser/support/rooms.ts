// Room servers in processes of their own, run from the built package as a reader would run one.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { transformWithOxc } from "vite";
import { beforeAll, inject, onTestFinished } from "vitest";
import { gameOn } from "./game.js";
import { useProject } from "./project.js";
import { useSite } from "./site.js";

const SERVER = `import { colourMe, snakePit } from "rewind-arcade/core";
  import { serveRooms } from "rewind-arcade/server";
  import { eights } from "./eights.js";
  import { four } from "./four.js";
  const games = [colourMe, snakePit, four, eights];
  console.log((await serveRooms({ games, port: 0, ...JSON.parse(process.argv[2]) })).url);`;

export const useRooms = () => {
  const project = useProject("docs/guides/online.md");
  const site = useSite(() => ({ "/site/": inject("siteDir"), "/project/": project.folder }));
  beforeAll(async () => {
    project.write("all-games.js", SERVER);
    for (const name of ["four", "eights"]) {
      const source = readFileSync(`examples/${name}/rules.ts`, "utf8");
      project.write(`${name}.js`, (await transformWithOxc(source, "rules.ts")).code);
    }
  });

  const startServer = async (options = {}, script = "all-games.js") => {
    const env = { ...process.env, PORT: "0" };
    const child = spawn(process.execPath, [script, JSON.stringify(options)], {
      cwd: project.folder,
      env,
    });
    const exited = once(child, "exit");
    const kill = async () => void (child.kill("SIGKILL"), await exited);
    onTestFinished(kill);
    let errors = "";
    child.stderr.on("data", (text) => (errors += text));
    const [output] = await Promise.race([once(child.stdout, "data"), exited]);
    if (!output?.includes?.("http")) throw new Error(errors);
    const url = String(output).trim();
    return { url, port: Number(new URL(url).port), kill, errors: () => errors };
  };

  /** Puts an element of one of the site's games in a room, in place of the page. */
  const enter = async (page: Page, name: string, attributes: Record<string, string>) => {
    await page.goto(`${site.server.origin}/site/?game=${name}`);
    await page.waitForSelector("#game[status]");
    await page.evaluate((given) => {
      const element = document.createElement(document.querySelector("#game").localName);
      for (const [key, value] of Object.entries({ id: "game", ...given }))
        element.setAttribute(key, value);
      document.body.innerHTML = "<main><h1>Room</h1></main>";
      document.querySelector("main").append(element);
      return element.updateComplete;
    }, attributes);
    return {
      ...gameOn(page, "#game"),
      page,
      seats: () => page.getByRole("listitem").allInnerTexts(),
    };
  };

  /** A browser of its own. */
  const browser = (options = {}) =>
    site.blank({
      serviceWorkers: "block",
      allowed: /Service Worker|WebSocket connection to/,
      ...options,
    });

  return { project, site, startServer, enter, browser };
};
