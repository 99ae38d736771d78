import { defineConfig, type UserConfig } from "vite";
import { cdn, ELEMENTS } from "./vite.cdn.config.ts";
import { site } from "./vite.site.config.ts";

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

export default defineConfig(({ mode }) => (mode === "cdn" ? cdn() : mode === "npm" ? npm : site));
