import minifyLiterals from "@lit-labs/rollup-plugin-minify-html-literals";
import { defaultClientConditions, defineConfig, type UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { devRooms } from "./.ci/dev-rooms.js";
import { embed, solo } from "./.ci/embed.js";
import { sizeCheck } from "./.ci/sizes.js";
import { licences, rewindArcade } from "./src/effects/vite/index.js";

const ELEMENTS = {
  "colour-me": "src/view/games/colour-me/element.ts",
  "snake-pit": "src/view/games/snake-pit/element.ts",
  "time-travel": "src/view/time-travel/element.ts",
};

const GAMES = ["colour-me", "snake-pit"] as const;

const ARCADE = "src/view/arcade/entry.ts";

/** Optional peer dependencies, which only `rewind-arcade/server` imports. */
const SERVER_LIBRARIES = ["socket.io", "lmdb", "ioredis", "@socket.io/redis-adapter"];

const target = "es2023";
/** Every feature's entry is called `feature.ts`, so its chunk is named for its folder. */
const chunksIn =
  (folder: string) =>
  ({ facadeModuleId }: { facadeModuleId?: string | null }): string =>
    `${folder}/${facadeModuleId?.match(/([^/]+)\/feature\.ts$/)?.[1] ?? "[name]"}-[hash].js`;

const chunkFileNames = chunksIn("chunks");

/** By default RxJS gives its build for old engines, which is larger. */
const resolve = { conditions: ["es2015", ...defaultClientConditions] };

/** For a bundler or Node. fp-ts and io-ts are bundled because plain Node cannot resolve their paths. */
const npm: UserConfig = {
  publicDir: false,
  plugins: [licences()],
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
        vite: "src/effects/vite/index.ts",
        vitest: "src/effects/vitest/index.ts",
        server: "src/effects/rooms/server/index.ts",
      },
      formats: ["es"],
    },
    rolldownOptions: {
      external: [/^(lit|rxjs|vite|vitest)($|\/)/, /^node:/, ...SERVER_LIBRARIES],
      output: { chunkFileNames },
    },
  },
};

/**
 * A few large files compress better than many small ones. So all that every game needs at once is one
 * chunk. Each feature, being imported dynamically, gets a chunk of its own.
 */
const element = { name: "element", test: /\/define-(element|game)\.ts$/, priority: 1 };

const groups = [
  element,
  // Small helpers that several chunks use would each be a request of their own.
  {
    name: "shared",
    test: /node_modules\/rxjs\/|\/(artwork|guarded)\.ts$/,
    minShareCount: 2,
    includeDependenciesRecursively: false,
  },
  ...["colour-me", "snake-pit"].map((name) => ({
    name,
    test: new RegExp(`/${name}/(?!solver/)`),
    // Otherwise one game's chunk would take what both use, and the other would have to fetch it.
    includeDependenciesRecursively: false,
  })),
];

const literals = minifyLiterals({
  include: "src/**",
  failOnError: true,
  // Without its slash, an SVG element would swallow its siblings.
  options: { minifyOptions: { keepClosingSlash: true } },
});

/** Whatever NODE_ENV says, since `npm start` makes the scripts too. */
const production = { conditions: ["es2015", "module", "browser", "production"] };

const minimalGame: UserConfig = {
  publicDir: false,
  resolve: production,
  plugins: [rewindArcade(), literals],
  build: {
    target,
    write: false,
    lib: { entry: { game: ".ci/minimal-game.js" }, formats: ["es"], fileName: "game" },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      checks: { bundlerTimings: false },
      output: { minify: true, comments: false, codeSplitting: { groups: [element] } },
    },
  },
};

/**
 * For a page with one game. A browser asks for a script's imports only once it has the script, so this has
 * all that the first frame needs in the script itself. `cdn` shares that between elements, in a second request.
 */
const alone = (game: (typeof GAMES)[number]): UserConfig => ({
  publicDir: false,
  resolve: production,
  plugins: [rewindArcade(), literals],
  build: {
    target,
    lib: { entry: { [game]: `.ci/solo/${game}.js` }, formats: ["es"] },
    rolldownOptions: {
      preserveEntrySignatures: "allow-extension",
      checks: { bundlerTimings: false, ineffectiveDynamicImport: false },
      output: {
        minify: true,
        comments: false,
        entryFileNames: "[name].js",
        chunkFileNames: chunksIn(game),
      },
    },
  },
});

/** For a bare `<script type="module">`: nothing is external. */
const cdn: UserConfig = {
  publicDir: false,
  resolve: production,
  plugins: [rewindArcade(), literals, licences(), sizeCheck(minimalGame), solo(GAMES.map(alone))],
  build: {
    target,
    outDir: "dist/cdn",
    lib: {
      entry: {
        ...ELEMENTS,
        kit: "src/view/kit-script.ts",
        "check-game": "src/core/testing/check-game.ts",
        arcade: ARCADE,
      },
      formats: ["es"],
    },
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
  plugins: [rewindArcade(), literals],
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
    globPatterns: ["**/*.{html,js,css,svg,wav}"],
    // Rooms are of no use offline, and a site may have none.
    globIgnores: ["embed/**", "assets/rooms-*"],
    inlineWorkboxRuntime: true,
    // The first visit can then go offline without a reload, and still load the solver.
    clientsClaim: true,
    // Every query is the one page; any other path under it is left to the host.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
    // By default a file in assets/ is never fetched again, though one from the public folder has no hash in its name.
    dontCacheBustURLsMatching: undefined,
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
  plugins: [rewindArcade(), devRooms(), offline, licences(), embed(cdn, GAMES.map(standalone))],
  build: {
    target,
    outDir: "dist-site",
    rolldownOptions: { output: { chunkFileNames: chunksIn("assets") } },
  },
};

export default defineConfig(({ mode }) => ({ npm, cdn })[mode] ?? site);
