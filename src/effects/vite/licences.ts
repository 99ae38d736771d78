// Vite's own `build.license` would miss the packages that are inside the kit's built files, and the
// service worker's. It also needs a file of its own, which a build that is a single page cannot have.

import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import type { Plugin, ResolvedConfig } from "vite";
import { NOTICES_FILE, noticesOf } from "./notices.js";

/** The manifest of the last package in a chain, where each is a dependency of the one before. */
const manifestOf = (root: string, chain: readonly string[]): string =>
  chain.reduce(
    (importer, name) => createRequire(importer).resolve(`${name}/package.json`),
    join(root, "package.json"),
  );

const WORKBOX_MARK = /(?<=workbox:)[\w-]+(?=:\d)/g;

/** Workbox bundles the service worker by itself, after Vite. Each of its packages leaves a mark. */
const workboxNotices = (root: string, outDir: string): string =>
  noticesOf(
    readdirSync(outDir)
      .filter((name) => name.endsWith(".js"))
      .flatMap((name) => readFileSync(join(outDir, name), "utf8").match(WORKBOX_MARK) ?? [])
      .map((name) => manifestOf(root, ["vite-plugin-pwa", "workbox-build", `workbox-${name}`])),
  );

const usesPlugin = ({ plugins }: Pick<ResolvedConfig, "plugins">, name: string): boolean =>
  plugins.some((plugin) => plugin.name === name);

/**
 * A Vite plugin that gives a build the licence notices of all that it bundles. They go in
 * `LICENSES.txt` or, with `vite-plugin-singlefile`, in a comment at the end of the page.
 * @example
 * export default { plugins: [rewindArcade(), licences()] };
 */
export const licences = (): Plugin => {
  const moduleIds = new Set<string>();
  // Chunks are noted as they are made, since they are gone from the bundle once a plugin has inlined them.
  const noteModules: Plugin = {
    name: "rewind-arcade:licences",
    renderChunk(_, chunk) {
      for (const id of chunk.moduleIds) moduleIds.add(id);
    },
  };
  return {
    ...noteModules,
    apply: "build",
    // Each web worker is a build of its own.
    config: () => ({ worker: { plugins: () => [noteModules] } }),
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const notices = noticesOf(moduleIds);
        if (!usesPlugin(this.environment.config, "vite:singlefile")) {
          this.emitFile({ type: "asset", fileName: NOTICES_FILE, source: notices });
          return;
        }
        const comment = `<!--\n${notices.replace(/--(?=!?>)/g, "-- ")}-->\n`;
        for (const page of Object.values(bundle)) {
          if (page.type !== "asset" || !page.fileName.endsWith(".html")) continue;
          page.source = `${Buffer.from(page.source).toString()}\n${comment}`;
        }
      },
    },
    closeBundle: {
      order: "post",
      handler(error) {
        const { config } = this.environment;
        if (error || !config.build.write || !usesPlugin(config, "vite-plugin-pwa")) return;
        const outDir = resolve(config.root, config.build.outDir);
        appendFileSync(join(outDir, NOTICES_FILE), workboxNotices(config.root, outDir));
      },
    },
  };
};
