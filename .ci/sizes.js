// Checks how many bytes, gzipped, a page fetches before its first move.

import { gzipSync } from "node:zlib";
import { build } from "vite";

/**
 * The build reports a missed target, and fails past the ceiling. That is just above today's size, so
 * that no growth goes unnoticed. `features` are those that the page loads at once.
 */
const PAGES = [
  { name: "ColourMe", entries: ["colour-me"], features: [], target: 60_000, ceiling: 82_300 },
  {
    name: "SnakePit",
    entries: ["snake-pit"],
    features: ["canvas"],
    target: 60_000,
    ceiling: 85_000,
  },
  {
    name: "ColourMe with autosave",
    entries: ["colour-me"],
    features: ["history"],
    ceiling: 101_000,
  },
  { name: "Both", entries: ["colour-me", "snake-pit"], features: ["canvas"], ceiling: 93_400 },
];

/** An author's own bundle, which leaves out whatever the game does not import. */
const MINIMAL = {
  name: "A minimal game",
  entries: ["game"],
  features: [],
  target: 45_000,
  ceiling: 72_900,
};

const sizeOf = (bundle, { entries, features }) => {
  const chunks = Object.values(bundle);
  const fetched = new Set([
    ...entries.map((entry) => bundle[`${entry}.js`]),
    ...features.map((feature) =>
      chunks.find(({ facadeModuleId }) => facadeModuleId?.endsWith(`/${feature}/feature.ts`)),
    ),
  ]);
  for (const { imports } of fetched) for (const name of imports) fetched.add(bundle[name]);
  return [...fetched].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
};

/** `minimalConfig` builds `.ci/minimal-game.js` as the entry `game`. */
export const sizeCheck = (minimalConfig) => ({
  name: "size-check",
  async writeBundle(_, bundle) {
    const [{ output }] = await build({ ...minimalConfig, configFile: false, logLevel: "warn" });
    const minimal = Object.fromEntries(output.map((chunk) => [chunk.fileName, chunk]));
    for (const page of [MINIMAL, ...PAGES]) {
      const { name, target, ceiling } = page;
      const size = sizeOf(page === MINIMAL ? minimal : bundle, page);
      const report = `${name}: ${size} bytes gzipped`;
      if (size > ceiling) this.error(`${report}, past the ceiling of ${ceiling}`);
      this.info(
        target
          ? `${report}, which ${size > target ? "misses" : "meets"} the target of ${target}`
          : report,
      );
    }
  },
});
