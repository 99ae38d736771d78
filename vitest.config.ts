import { defineConfig } from "vitest/config";
import { rewindArcade } from "./src/effects/vite/index.js";

const OTHER_ENGINES = ["test/browser/{engines,exact,firefox,webkit}.test.ts"];
/** These use the built package as others do: from the docs' snippets, a framework, or what a release named and stored. */
const PACKAGE = [
  "test/{package,compat}/*.test.ts",
  "test/browser/{*-doc,frameworks,embedding,starter-builds,release-*}.test.ts",
];

/** These start a Redis server. */
const REDIS = ["test/browser/rooms-redis.test.ts"];

const globalSetup = "test/browser/support/global-setup.ts";

/** `npm test` runs the first two projects, and `npm run test:wider` the third. */
const PROJECTS = [
  {
    name: "node",
    include: ["{test,examples}/**/*.test.ts"],
    exclude: ["test/browser/**", ...PACKAGE],
  },
  {
    name: "browser",
    include: ["test/browser/*.test.ts"],
    exclude: [...OTHER_ENGINES, ...PACKAGE, ...REDIS],
    globalSetup,
  },
  { name: "wider", include: [...OTHER_ENGINES, ...PACKAGE, ...REDIS], globalSetup },
];

export default defineConfig({
  // Tests work out their reference values with the engine's own `**`.
  plugins: [rewindArcade({ exclude: "test/**" })],
  // The examples import the package by name.
  resolve: { tsconfigPaths: true },
  test: {
    // Generous, so that a busy machine slows a run without failing it.
    testTimeout: 120_000,
    hookTimeout: 300_000,
    expect: { poll: { timeout: 30_000, interval: 25 } },
    // A worker keeps its modules and its browser from one file to the next.
    isolate: false,
    unstubGlobals: true,
    // The default leaves a core idle, which on a machine with two is half of it.
    maxWorkers: "100%",
    projects: PROJECTS.map((test) => ({ extends: true, test })),
  },
});
