import { defineConfig } from "vitest/config";

/** `npm run check:package`. Real installs are too slow for `npm test`, and need a registry. */
export default defineConfig({
  test: {
    include: ["test/package/*.check.ts"],
    testTimeout: 300_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
