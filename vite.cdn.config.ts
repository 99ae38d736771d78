// The build for a bare `<script type="module">`: nothing is external, and size is what counts.
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import minifyLiterals from "@lit-labs/rollup-plugin-minify-html-literals";
import { build, mergeConfig, normalizePath } from "vite";
import type { Plugin, Rolldown, UserConfig } from "vite";

export const ELEMENTS = {
  "colour-me": "src/view/colour-me/element.ts",
  "snake-pit": "src/view/snake-pit/element.ts",
  "time-travel": "src/view/time-travel/element.ts",
};

const RXJS = normalizePath(dirname(fileURLToPath(import.meta.resolve("rxjs/package.json"))));

const OUT_DIR = "dist/cdn";

const GAMES = ["colour-me", "snake-pit"];

/** SnakePit is the larger game, so it is spared both a third file and ColourMe's helpers. */
const LEFTOVERS: Record<string, string> = { "colour-me": "helpers", "snake-pit": "shared" };

/** Bytes, gzipped, of all that is fetched before the first move. */
const LIMITS = [
  { games: ["colour-me"], bytes: 36_000 },
  { games: ["snake-pit"], bytes: 36_000 },
  { games: GAMES, bytes: 46_000 },
];

/** The chunks that loading these entries fetches at once. */
const eagerChunks = (
  output: readonly (Rolldown.OutputChunk | Rolldown.OutputAsset)[],
  entries: readonly string[],
): Rolldown.OutputChunk[] => {
  const chunks = output.filter((file) => file.type === "chunk");
  const eager = new Set(chunks.filter(({ fileName }) => entries.includes(fileName.slice(0, -3))));
  for (const { imports } of eager) {
    for (const chunk of chunks) if (imports.includes(chunk.fileName)) eager.add(chunk);
  }
  return [...eager];
};

const sizeCheck: Plugin = {
  name: "size-check",
  // A build into a scratch folder, for a test, should not fail for this reason.
  apply: ({ build }) => build?.outDir === OUT_DIR,
  writeBundle(_, bundle) {
    for (const { games, bytes } of LIMITS) {
      const chunks = eagerChunks(Object.values(bundle), games);
      const size = chunks.reduce((sum, { code }) => sum + gzipSync(code).length, 0);
      const report = `${games.join(" and ")}: ${size} bytes gzipped, of ${bytes} allowed`;
      if (size > bytes) this.error(report);
      this.info(report);
    }
  },
};

/** The top level of io-ts only defines things, but a bundler must keep what does not say so. */
const pureIoTs: Plugin = {
  name: "pure-io-ts",
  transform: {
    filter: { id: /node_modules\/io-ts\// },
    handler: (code) =>
      code.replace(
        /^((?:export )?var \w+ = )(?:\/\*\* @class \*\/|(?=new ))/gm,
        "$1/* @__PURE__ */",
      ),
  },
};

/** RxJS's `of`, `from` and `merge` carry a deprecated scheduler argument that nothing here passes. */
const noScheduledCreation: Plugin = {
  name: "no-scheduled-creation",
  load: {
    filter: { id: /rxjs\/.*\/scheduled\/scheduled\.ts$/ },
    handler: () => 'export const scheduled = () => { throw Error("use observeOn"); };',
  },
};

/** Nothing can reach this build's copy of RxJS to turn on its deprecated modes. */
const noDeprecatedModes: Plugin = {
  name: "no-deprecated-modes",
  transform: {
    filter: { id: /rxjs\/src\// },
    handler: (code) => code.replace(/\bconfig\.useDeprecated\w+/g, "false"),
  },
};

const templates = minifyLiterals({
  include: "src/**",
  failOnError: true,
  // Without its slash, an SVG element would swallow its siblings.
  options: { minifyOptions: { keepClosingSlash: true } },
});

const base: UserConfig = {
  plugins: [pureIoTs, noScheduledCreation, noDeprecatedModes],
  publicDir: false,
  // RxJS's own builds are for old engines; compiled from its source, it is 2 kB smaller.
  resolve: { alias: [{ find: /^rxjs($|\/fetch$)/, replacement: `${RXJS}/src$1/index.ts` }] },
  oxc: {
    assumptions: { setPublicClassFields: true },
    typescript: { removeClassFieldsWithoutInitializer: true },
  },
  build: {
    target: "es2023",
    outDir: OUT_DIR,
    rolldownOptions: {
      // That source re-exports types as if they were values.
      shimMissingExports: true,
      onLog: (level, log, next) => {
        if (log.code !== "SHIMMED_EXPORT") next(level, log);
        else if (!log.message.includes("rxjs/src/")) next("error", log);
      },
      preserveEntrySignatures: "allow-extension",
      // fp-ts and io-ts build values at its top level with these.
      treeshake: {
        manualPureFunctions: [
          "dual",
          "as_",
          "asUnit_",
          "tapEither_",
          "chainable",
          "refinement",
          "brand",
        ],
      },
    },
  },
};

/** Only a build of one element alone shows which of a library's modules that element uses. */
const modulesOf = async ([name, entry]: [string, string]) => {
  const lib = { entry: { [name]: entry }, formats: ["es"] };
  const alone = { configFile: false, logLevel: "error", build: { lib, write: false } };
  const [{ output }] = (await build(mergeConfig(base, alone))) as Rolldown.RolldownOutput[];
  const idsIn = (files: typeof output | Rolldown.OutputChunk[]) =>
    new Set(files.flatMap((file) => (file.type === "chunk" ? file.moduleIds : [])));
  return { name, eager: idsIn(eagerChunks(output, [name])), all: idsIn(output) };
};

/** One chunk for each game and one for both: a few large files compress better than many small. */
export const cdn = async (): Promise<UserConfig> => {
  const elements = await Promise.all(Object.entries(ELEMENTS).map(modulesOf));
  const chunkOf = (id: string): string | null => {
    const [game, other] = elements.filter(
      ({ name, eager }) => GAMES.includes(name) && eager.has(id),
    );
    if (!game) return null;
    if (other) return "shared";
    // A game's own chunk registers its element, so it must hold nothing that another imports.
    return elements.some((each) => each !== game && each.all.has(id))
      ? LEFTOVERS[game.name]
      : game.name;
  };
  return mergeConfig(base, {
    plugins: [templates, sizeCheck],
    build: {
      lib: { entry: ELEMENTS, formats: ["es"] },
      rolldownOptions: {
        output: {
          minify: true,
          comments: false,
          chunkFileNames: "chunks/[name]-[hash].js",
          codeSplitting: {
            groups: [{ name: chunkOf, debugName: "games" }],
            includeDependenciesRecursively: false,
          },
        },
      },
    },
  });
};
