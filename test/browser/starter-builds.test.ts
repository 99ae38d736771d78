// What an author deploys from the starter: its service worker, its notices, and its check of `**`.

import { mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { ready } from "./support/arcade.js";
import { BUNDLED, missingLicences, WITH_WORKER } from "./support/licences.js";
import { documentOf } from "./support/server.js";
import { useSite } from "./support/site.js";
import { useStarter } from "./support/starter.js";

const [starter, careless] = [useStarter(), useStarter()];
const site = useSite(() => ({ "/": join(starter.folder, "dist") }));

describe("the site, at the root of a host", () => {
  beforeAll(() => {
    mkdirSync(join(starter.folder, "public/assets"));
    starter.write("public/assets/level.txt", "first");
    return starter.build();
  });

  const returningPlayer = async () => {
    const page = await site.blank();
    await page.goto(site.server.origin);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  };

  test("leaves the host's other pages alone, and still opens any of its own addresses offline", async () => {
    const page = await returningPlayer();
    await page.goto(site.server.serve("/about.html", documentOf("<h1>About us</h1>", [])));
    expect(await page.locator("h1").innerText()).toBe("About us");
    await page.context().setOffline(true);
    const response = await page.goto(`${site.server.origin}/?game=lights`);
    expect(response.fromServiceWorker()).toBe(true);
    await ready(page);
  });

  test("brings a changed file in public/assets to a returning player", async () => {
    const page = await returningPlayer();
    const level = () => page.evaluate(async () => (await fetch("assets/level.txt")).text());
    expect(await level()).toBe("first");
    starter.write("public/assets/level.txt", "second");
    await starter.build();
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await Promise.all([
      page.waitForEvent("load"),
      page.getByRole("button", { name: "Reload" }).click(),
    ]);
    expect(await level()).toBe("second");
  });

  test("has nothing of checkGame, not even what its modules do as they load", () => {
    const marks = [
      "a list of sample events",
      "a number, 0 or more",
      "mutates what it is given",
      "1001",
    ];
    const foundIn = (folder: string) => {
      const scripts = readdirSync(join(starter.folder, folder)).filter((name) =>
        name.endsWith(".js"),
      );
      const code = scripts.map((name) => starter.read(`${folder}/${name}`)).join();
      return marks.filter((mark) => new RegExp(`\\b${mark}\\b`).test(code));
    };
    expect(foundIn("node_modules/rewind-arcade/dist/chunks")).toEqual(marks);
    expect(foundIn("dist/assets")).toEqual([]);
  });

  test("has the licences of the kit, of all that it uses, and of the service worker", () => {
    expect(missingLicences(starter.read("dist/LICENSES.txt"), WITH_WORKER)).toEqual([]);
  });
});

test("the single file has the licences inside it", async () => {
  await starter.build("--mode", "single");
  expect(missingLicences(starter.read("dist-single/index.html"), BUNDLED)).toEqual([]);
});

test("both builds and the tests fail on an inexact power, with its file and line", async () => {
  careless.write("rules.js", `\nexport const bonus = 1.2 ** 3;\n${careless.read("rules.js")}`);
  const failure = { code: 1, output: expect.stringContaining("rules.js:2: 1.2 ** 3") };
  expect(await careless.vite("build")).toEqual(failure);
  expect(await careless.vite("build", "--mode", "single")).toEqual(failure);
  expect(await careless.vitest()).toEqual(failure);
});
