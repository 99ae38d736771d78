import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";

/** The whole page passes axe, in the light scheme and in the dark one. */
export const expectAccessible = async (page: Page) => {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"] as const) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async () => {
      const rules = { "target-size": { enabled: true } };
      const { violations } = await window.axe.run({ rules, resultTypes: ["violations"] });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
    });
    expect(found, colorScheme).toEqual([]);
  }
};
