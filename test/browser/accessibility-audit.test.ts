import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { openIn, STATES } from "./fixtures/states.js";
import { useSite } from "./support/site.js";

const site = useSite();

/** Every rule that axe has on by default, and WCAG 2.2's target size. */
const violations = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    const results = await window.axe.run({
      rules: { "target-size": { enabled: true } },
      resultTypes: ["violations"],
    });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
    );
  });

// Without motion, so that no text is caught while it fades in.
const STILL = { reducedMotion: "reduce" } as const;

test.for(STATES)("axe finds nothing in $tag: $name", async (state) => {
  const { page } = await openIn(site, state, STILL);
  await page.evaluate(axe.source);
  expect(await violations(page), "light and wide").toEqual([]);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.setViewportSize({ width: 296, height: 900 });
  expect(await violations(page), "dark and narrow").toEqual([]);
});

test("the audit does see inside a game", async () => {
  const { page, game } = await openIn(site, STATES[0]!, STILL);
  await page.evaluate(axe.source);
  await game.element.evaluate(({ style }) => style.setProperty("--arcade-text", "#ccc"));
  expect((await violations(page)).join()).toContain("color-contrast at colour-me");
});
