import { defineConfig, type UserConfig } from "vite";
import { site } from "./vite.site.config.ts";

const ELEMENTS = {
  "colour-me": "src/view/colour-me/element.ts",
  "snake-pit": "src/view/snake-pit/element.ts",
  "time-travel": "src/view/time-travel/element.ts",
};

/** For a bundler or Node. fp-ts and io-ts are bundled because plain Node cannot resolve their paths. */
const npm: UserConfig = {
  publicDir: false,
  build: {
    target: "es2023",
    minify: false,
    lib: {
      entry: { ...ELEMENTS, index: "src/view/index.ts", core: "src/core/index.ts" },
      formats: ["es"],
    },
    rolldownOptions: {
      external: [/^lit($|\/)/, /^@lit-labs\//, /^rxjs($|\/)/],
      output: { chunkFileNames: "chunks/[name]-[hash].js" },
    },
  },
};

/** For a bare `<script type="module">`: nothing is external. */
const cdn: UserConfig = {
  publicDir: false,
  build: {
    target: "es2023",
    outDir: "dist/cdn",
    lib: { entry: ELEMENTS, formats: ["es"] },
    rolldownOptions: { output: { minify: true, chunkFileNames: "chunks/[name]-[hash].js" } },
  },
};

export default defineConfig(({ mode }) => ({ npm, cdn })[mode] ?? site);
