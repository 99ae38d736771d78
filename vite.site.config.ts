import type { UserConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

const offline = VitePWA({
  // The page registers the worker itself. Nothing tells a new one to skip waiting, so it takes
  // over only once every tab is closed, and never changes the files under a game.
  injectRegister: false,
  manifest: {
    name: "Rewind Arcade",
    short_name: "Rewind",
    description: "ColourMe and SnakePit: play, rewind, share and race.",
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
    inlineWorkboxRuntime: true,
    // The first visit can then go offline without a reload, and still load the solver.
    clientsClaim: true,
    // Every query is the one page; any other path under it is left to the host.
    ignoreURLParametersMatching: [/./],
    navigateFallback: null,
  },
});

/** The arcade page. Every URL in it is relative, so it works from any sub-path. */
export const site: UserConfig = {
  base: "./",
  publicDir: "src/view/arcade/public",
  plugins: [offline],
  build: { target: "es2023", outDir: "dist-site" },
};
