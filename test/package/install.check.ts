import { exec } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { launchChromium } from "../browser/support/chromium.js";
import { gameOn } from "../browser/support/game.js";
import { documentOf, startServer } from "../browser/support/server.js";
import { snippet } from "./snippets.js";

const scratch = mkdtempSync(join(tmpdir(), "rewind-arcade-install-"));
const checkout = join(scratch, "rewind-arcade");
const bin = (name: string): string => resolve("node_modules/.bin", name);

/** A user's shell has none of what `npm run` and Vitest add to the environment. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(NODE_ENV|VITEST.*|npm_(package|lifecycle)_.*|npm_config_local_prefix)$/.test(name),
    ),
  ),
  npm_config_audit: "false",
  npm_config_fund: "false",
  npm_config_prefer_offline: "true",
};

const sh = (cwd: string, script: string): Promise<string> =>
  promisify(exec)(`set -e\n${script}`, { cwd, env }).then(
    ({ stdout }) => stdout,
    ({ message, stdout }) => Promise.reject(new Error(`${message}\n${stdout}`)),
  );

const ROUTES = ["From git", "From a tarball"];
const appOf = (route: string): string => join(scratch, route.replaceAll(" ", "-"));

const install = (route: string): Promise<string> => {
  mkdirSync(appOf(route));
  writeFileSync(join(appOf(route), "package.json"), '{ "private": true, "type": "module" }');
  return sh(appOf(route), snippet(route, "sh").replaceAll("/path/to/rewind-arcade", checkout));
};

// The working tree is committed to a repository of its own, so that what is checked is what is here.
beforeAll(async () => {
  const filter = (path: string) =>
    !/^(node_modules|dist|dist-site|\.git)$/.test(relative(".", path));
  cpSync(".", checkout, { recursive: true, filter });
  await sh(
    checkout,
    `git init -q && git add -A
    git -c user.name=Test -c user.email=test@example.com -c commit.gpgsign=false commit -qm Test`,
  );
  symlinkSync(resolve("node_modules"), join(checkout, "node_modules"));
  await Promise.all(ROUTES.map(install));
});
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

describe.for(ROUTES)("%s", (route) => {
  const app = appOf(route);

  test("only the build and its docs are installed", () => {
    const installed = join(app, "node_modules/rewind-arcade");
    expect(readdirSync(installed).filter((name) => !/^(README|LICENSE)/.test(name))).toEqual([
      "CHANGELOG.md",
      "dist",
      "docs",
      "examples",
      "package.json",
      "test",
    ]);
    expect(readdirSync(join(installed, "test/browser/fixtures"))).toEqual(["german.js"]);
    const read = (path: string) => JSON.parse(readFileSync(join(installed, path), "utf8"));
    expect(read(read("package.json").customElements).modules).toHaveLength(3);
  });

  test("the README and the docs link to nothing that is not installed", () => {
    const installed = join(app, "node_modules/rewind-arcade");
    const docs = readdirSync(join(installed, "docs"), { recursive: true }).filter((name) =>
      name.endsWith(".md"),
    );
    const links = ["README.md", ...docs.map((name) => `docs/${name}`)].flatMap((page) => {
      const paths = readFileSync(join(installed, page), "utf8").match(/(?<=\]\()[\w./-]+(?=[#)])/g);
      return (paths ?? []).map((path) => join(dirname(page), path));
    });
    expect(links).toContain("docs/images/arcade.png");
    expect(links.filter((path) => !existsSync(join(installed, path)))).toEqual([]);
  });

  test("copying the scripts a second time upgrades them", async () => {
    const copied = join(app, "public/arcade");
    await sh(app, snippet("Copy the scripts", "sh"));
    const [names, script] = [readdirSync(copied), readFileSync(join(copied, "kit.js"), "utf8")];
    writeFileSync(join(copied, "kit.js"), "// An older version");
    await sh(app, snippet("Copy the scripts", "sh"));
    expect(readFileSync(join(copied, "kit.js"), "utf8")).toBe(script);
    expect(readdirSync(copied)).toEqual(names);
    expect(names).toContain("LICENSES.txt");
  });

  test("every entry imports on a server", async () => {
    cpSync("test/package/fixtures/server.js", join(app, "server.js"));
    expect(JSON.parse(await sh(app, "node server.js"))).toEqual({
      "": ["ColourMeElement", "SnakePitElement"],
      "/colour-me": ["ColourMeElement"],
      "/snake-pit": ["SnakePitElement"],
      "/time-travel": ["TimeTravelElement"],
      "/core": expect.arrayContaining(["colourMe", "snakePit", "replay", "solveColourMe"]),
      "/kit": expect.arrayContaining(["defineGame", "checkGame", "object", "draw"]),
      "/kit/element": expect.arrayContaining(["defineElement", "html"]),
      "/arcade": ["defineArcade", "packLink", "unpackLink"],
      "/react": [],
    });
  });

  test("both games play, through a bundler and from the copied files", async () => {
    const games = `<colour-me rows="5" cols="5" turns="par"></colour-me>
      <snake-pit rows="8" cols="8" apples="2" tick-ms="10"></snake-pit>`;
    const pageWith = (...scripts: string[]) =>
      documentOf(
        games + scripts.map((src) => `<script type="module" src="${src}"></script>`).join(""),
        [],
      );
    writeFileSync(join(app, "main.js"), 'import "rewind-arcade";');
    writeFileSync(join(app, "index.html"), pageWith("/main.js"));
    await sh(app, `${snippet("Copy the scripts", "sh")}\n"${bin("vite")}" build`);

    const server = await startServer({ "/": join(app, "dist") });
    onTestFinished(server.close);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const plain = pageWith("/arcade/colour-me.js", "/arcade/snake-pit.js");
    for (const url of [`${server.origin}/index.html`, server.serve("/plain.html", plain)]) {
      const page = await browser.newPage();
      await page.goto(url);
      const [flood, snake] = [gameOn(page, "colour-me"), gameOn(page, "snake-pit")];
      await expect.poll(flood.status).toBe("playing");
      await flood.press("Show me");
      await snake.press("Autopilot");
      await expect.poll(flood.status).toBe("won");
      await expect.poll(snake.status).toBe("won");
    }
  });
});

test("the starter, by its docs' commands, is tested and built into an offline site and one file", async () => {
  const folder = join(scratch, "author");
  mkdirSync(folder);
  const [, commands] = /## Start from the starter.*?```sh\n(.*?)```/s.exec(
    readFileSync("docs/guides/publish.md", "utf8"),
  );
  await sh(folder, `cp "${appOf("From a tarball")}"/*.tgz .\n${commands}`);

  const server = await startServer({ "/some/path/": join(folder, "my-game/dist") });
  onTestFinished(server.close);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  const winFirstLevel = async (where) => {
    await where.getByRole("switch", { name: "Light 5" }).click();
    await where.getByRole("link", { name: "Plus 3 of 3 stars" }).waitFor();
    await where.getByRole("link", { name: "Next: Corners" }).click();
    await where.getByRole("switch", { name: "Light 1", checked: true }).waitFor();
    await where.getByRole("switch", { name: "Time travel" }).click();
    await where.getByRole("slider").waitFor();
  };

  await page.goto(`${server.origin}/some/path/`);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  const single = join(folder, "my-game/dist-single");
  expect(readdirSync(single)).toEqual(["index.html"]);
  const upload = server.serve("/upload.html", readFileSync(join(single, "index.html"), "utf8"));
  const frame = `<iframe sandbox="allow-scripts" src="${upload}" width="900" height="700"></iframe>`;
  await page.goto(server.serve("/portal.html", documentOf(frame, [])));
  await winFirstLevel(page.frameLocator("iframe"));

  server.close();
  await page.context().setOffline(true);
  for (const url of [
    `${server.origin}/some/path/?game=lights`,
    pathToFileURL(join(single, "index.html")).href,
  ]) {
    await page.goto(url);
    await winFirstLevel(page);
  }
  expect(errors).toEqual([]);
});

describe.concurrent("the tarball", () => {
  const app = appOf("From a tarball");

  beforeAll(() => {
    mkdirSync(join(app, "node_modules/@types"), { recursive: true });
    symlinkSync(resolve("node_modules/@types/react"), join(app, "node_modules/@types/react"));
    cpSync("test/package/fixtures/types.tsx", join(app, "types.tsx"));
    cpSync("test/package/fixtures/kit.tsx", join(app, "kit.tsx"));
    cpSync("test/package/fixtures/leaderboard.tsx", join(app, "leaderboard.tsx"));
    for (const name of ["zod", "valibot"])
      symlinkSync(resolve("node_modules", name), join(app, "node_modules", name));
    cpSync("test/release/program.tsx", join(app, "release.tsx"));
    cpSync("test/release/e52722c/program.tsx", join(app, "release-e52722c.tsx"));
    cpSync("test/release/46b77c0/program.tsx", join(app, "release-46b77c0.tsx"));
    writeFileSync(join(app, "bundler.ts"), snippet("A bundler", "ts"));
    writeFileSync(join(app, "react.tsx"), snippet("React", "tsx"));
    writeFileSync(
      join(app, "element.ts"),
      `import { defineGame, object, variants } from "rewind-arcade/kit";
      import { defineElement } from "rewind-arcade/kit/element";
      const rules = { setup: object({}), event: variants({ roll: {} }), defaults: { least: 1 } };
      const init = () => ({ status: "playing" });
      const dice = defineGame({ name: "dice", ...rules, deal: () => ({}), init, update: init });
      export const DiceGame = defineElement("dice-game", dice, { view: () => "" });`,
    );
    const tag = "export const game = <dice-game least={3} autosave />;";
    writeFileSync(join(app, "kit-tag.tsx"), `${snippet("A kit game's tag", "tsx")}\n${tag}`);
    writeFileSync(join(app, "hydrated.tsx"), snippet("Rendering on a server", "tsx"));
    writeFileSync(
      join(app, "core.ts"),
      'export * from "rewind-arcade/core"; export * as kit from "rewind-arcade/kit";',
    );
  });

  test("passes publint", () => sh(app, `"${bin("publint")}" run --strict *.tgz`));

  test("passes attw", () => sh(app, `"${bin("attw")}" --profile esm-only *.tgz`));

  // Without skipLibCheck, so that a fault in any declaration shows.
  const tsc = `"${bin("tsc")}" --noEmit --strict --skipDefaultLibCheck --target es2023`;

  test.for(["preserve --moduleResolution bundler", "node16"])(
    "has types for --module %s",
    (module) => sh(app, `${tsc} --jsx react-jsx --module ${module} bundler.ts *.tsx`),
  );

  // These tools' own declarations name optional packages that are not installed, so those are not checked.
  test.for([
    [
      "vite",
      `import { licences, rewindArcade } from "rewind-arcade/vite";
      import { defineConfig } from "vite";
      export default defineConfig({ plugins: [rewindArcade({ exclude: "charts/**" }), licences()] });
      // @ts-expect-error
      rewindArcade({ exclude: 1 });`,
    ],
    [
      "vitest",
      `import { defineGame, object, variants } from "rewind-arcade/kit";
      import "rewind-arcade/vitest";
      import { expect } from "vitest";
      const init = () => ({ status: "playing", gold: 0 });
      const rules = { setup: object({}), event: variants({ dig: {} }), deal: () => ({}) };
      const game = defineGame({ name: "dig", ...rules, init, update: init });
      expect(game).toPassCheckGame({ events: [{ type: "dig" }], goals: { rich: (state) => state.gold > 9 } });
      // @ts-expect-error
      expect(game).toPassCheckGame({ invariants: { sound: (state) => state.silver > 0 } });`,
    ],
  ])("has types for use with %s", ([tool, code]) => {
    const folder = join(scratch, tool);
    cpSync(join(app, "node_modules/rewind-arcade"), join(folder, "node_modules/rewind-arcade"), {
      recursive: true,
    });
    for (const name of [tool, "fp-ts", "io-ts", "@standard-schema"]) {
      symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
    }
    writeFileSync(join(folder, "use.mts"), code);
    return sh(folder, `${tsc} --skipLibCheck --module node16 use.mts`);
  });

  test("has types for the core that need no DOM", () =>
    sh(app, `${tsc} --module node16 --lib es2023 core.ts`));
});
