import { gzipSync } from "node:zlib";
import minifyLiterals from "@lit-labs/rollup-plugin-minify-html-literals";
import { defaultClientConditions, defineConfig, type Plugin, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { embed } from "./.ci/embed.js";
import { notices, workerNotices } from "./.ci/notices.js";

const ELEMENTS = {
  "colour-me": "src/view/games/colour-me/element.ts",
  "snake-pit": "src/view/games/snake-pit/element.ts",
  "time-travel": "src/view/time-travel/element.ts",
};

const ARCADE = "src/view/arcade/entry.ts";

const target = "es2023";
const chunkFileNames = "chunks/[name]-[hash].js";

/** By default RxJS gives its build for old engines, which is larger. */
const resolve = { conditions: ["es2015", ...defaultClientConditions] };

/** For a bundler or Node. fp-ts and io-ts are bundled because plain Node cannot resolve their paths. */
const npm: UserConfig = {
  publicDir: false,
  plugins: [notices],
  build: {
    target,
    minify: false,
    lib: {
      entry: {
        ...ELEMENTS,
        index: "src/view/index.ts",
        core: "src/core/index.ts",
        kit: "src/core/kit.ts",
        "kit-element": "src/view/kit.ts",
        arcade: ARCADE,
      },
      formats: ["es"],
    },
    rolldownOptions: { external: [/^(lit|rxjs)($|\/)/], output: { chunkFileNames } },
  },
};

/**
 * Bytes, gzipped, of all that is fetched before the first move. The build reports a missed target,
 * and fails past the ceiling, which is just above today's size so that no growth goes unnoticed.
 */
const SIZES = [
  { games: ["colour-me"], target: 72_000, ceiling: 86_000 },
  { games: ["snake-pit"], target: 72_000, ceiling: 86_000 },
  { games: ["colour-me", "snake-pit"], target: 88_000, ceiling: 94_000 },
];

const sizeCheck: Plugin = {
  name: "size-check",
  writeBundle(_, bundle) {
    for (const { games, target, ceiling } of SIZES) {
      const eager = new Set(games.map((game) => bundle[`${game}.js`]));
      for (const { imports } of eager) for (const name of imports) eager.add(bundle[name]);
      const size = [...eager].reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const report = `${games.join(" and ")}: ${size} bytes gzipped`;
      if (size > ceiling) this.error(`${report}, past the ceiling of ${ceiling}`);
      this.info(`${report}, which ${size > target ? "misses" : "meets"} the target of ${target}`);
    }
  },
};

/** A few large files compress better than many small ones. */
const groups = [
  // The kit's script, the arcade and the debugger share these, but neither of our games uses them.
  {
    name: "repeat",
    test: /directives\/(repeat|live|cache)/,
    priority: 1,
    includeDependenciesRecursively: false,
  },
  {
    name: "shared",
    test: (id: string) => !/colour-me|snake-pit|gamepad|synthesiser|migrati|format-1/.test(id),
    minShareCount: 2,
  },
  ...["colour-me", "snake-pit"].map((name) => ({
    name,
    test: new RegExp(`/${name}/(?!solver/)`),
    includeDependenciesRecursively: true,
  })),
];

const literals = minifyLiterals({
  include: "src/**",
  failOnError: true,
  // Without its slash, an SVG element would swallow its siblings.
  options: { minifyOptions: { keepClosingSlash: true } },
});

/** For a bare `<script type="module">`: nothing is external. */
const cdn: UserConfig = {
  publicDir: false,
  // Whatever NODE_ENV says, since `npm start` makes this build too.
  resolve: { conditions: ["es2015", "module", "browser", "production"] },
  plugins: [literals, notices, sizeCheck],
  build: {
    target,
    outDir: "dist/cdn",
    lib: { entry: { ...ELEMENTS, kit: "src/view/kit-script.ts", arcade: ARCADE }, formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      checks: { bundlerTimings: false },
      output: { minify: true, comments: false, chunkFileNames, codeSplitting: { groups } },
    },
  },
};

/** One game as one script, with all that it would otherwise load on first use. */
const standalone = (game: keyof typeof ELEMENTS): UserConfig => ({
  ...cdn,
  plugins: [literals],
  build: {
    target,
    lib: { entry: { [game]: ELEMENTS[game] }, formats: ["es"], fileName: game },
    rolldownOptions: { output: { minify: true, comments: false, codeSplitting: false } },
  },
});

const offline = VitePWA({
  // A new worker waits until the player takes the page's offer of it, so the files never change under a game.
  injectRegister: "script-defer",
  manifest: {
    name: "Rewind Arcade",
    short_name: "Rewind",
    description: "ColourMe, SnakePit and more: play, rewind, share and race.",
    theme_color: "#2b2347",
    background_color: "#2b2347",
    icons: [
      { src: "icon-192.png", sizes: "192x192", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png" },
      { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,js,css,svg}"],
    globIgnores: ["embed/**"],
    inlineWorkboxRuntime: true,
    // The first visit can then go offline without a reload, and still load the solver.
    clientsClaim: true,
    // Every query is the one page; any other path under it is left to the host.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
  },
});

/** The arcade page. Every URL in it is relative, so it works from any sub-path. */
const site: UserConfig = {
  base: "./",
  publicDir: "src/view/site/public",
  // The page has the examples too, whose imports of the package lead to its source.
  resolve: { ...resolve, tsconfigPaths: true },
  // Vite would scan every HTML file, and the starter's imports resolve only once it is installed.
  optimizeDeps: { entries: "index.html" },
  plugins: [
    offline,
    notices,
    workerNotices,
    embed(cdn, [standalone("colour-me"), standalone("snake-pit")]),
  ],
  build: { target, outDir: "dist-site" },
};

export default defineConfig(({ mode }) => ({ npm, cdn })[mode] ?? site);
