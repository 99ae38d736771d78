import { defineConfig } from "vitest/config";

export default defineConfig({
  // The examples import the package by name.
  resolve: { tsconfigPaths: true },
  test: {
    // Generous, so that a busy machine slows a run without failing it.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    projects: [
      {
        extends: true,
        test: {
          name: "node",
          include: ["{test,examples}/**/*.test.ts"],
          exclude: ["test/browser/**"],
        },
      },
      {
        extends: true,
        test: {
          name: "browser",
          include: ["test/browser/**/*.test.ts"],
          globalSetup: "test/browser/support/global-setup.ts",
        },
      },
    ],
  },
});
