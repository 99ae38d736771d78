import { randomUUID } from "node:crypto";
import { existsSync, writeFileSync } from "node:fs";
import { licences, rewindArcade } from "rewind-arcade/vite";
import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { viteSingleFile } from "vite-plugin-singlefile";

// A game portal serves every author from one origin, and may give each upload a new path. So players'
// data is stored under a random key, which each copy of the starter makes for itself on its first run.
const keyFile = new URL("storage-key.js", import.meta.url);
if (!existsSync(keyFile)) {
  writeFileSync(
    keyFile,
    `// Players' records and games are stored under this key. Commit this file, and never change it.
export const storageKey = "arcade-${randomUUID()}";
`,
  );
  console.log("Wrote storage-key.js. Commit it, so that every build finds your players' data.");
}

// `rewindArcade` keeps the minifier from changing your rules' maths, and turns on live rules.
const kit = [rewindArcade(), licences()];

const icons = [{ src: "icon.png", sizes: "512x512", type: "image/png" }];

// `npm run build`: a site for any path of any static host, which installs and works offline.
const site = {
  base: "./",
  plugins: [
    kit,
    VitePWA({
      manifest: { name: "Lights", short_name: "Lights", theme_color: "#2b2347", icons },
      workbox: {
        globPatterns: ["**/*"],
        // Every address of the arcade is the one page, and the first visit is kept without a reload.
        ignoreURLParametersMatching: [/./],
        clientsClaim: true,
        // Any other page under the same path is left to the host.
        navigateFallback: null,
        // By default a file in assets/ is never fetched again, though one from public/ has no hash in its name.
        dontCacheBustURLsMatching: undefined,
      },
    }),
  ],
};

// `npm run build:single`: one HTML file, for a disk or a game portal.
const single = {
  publicDir: false,
  plugins: [kit, viteSingleFile()],
  build: { outDir: "dist-single" },
};

export default defineConfig(({ mode }) => (mode === "single" ? single : site));
