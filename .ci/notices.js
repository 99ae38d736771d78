// The licence notices of all that a build holds, found from the build's own list of modules.

import { appendFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

export const NOTICES = "LICENSES.txt";

const PACKAGE = /^[^\0]*\/node_modules\/(@[^/]+\/)?[^/]+/;

const noticeOf = (folder) => {
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)(\.\w+)?$/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but it has no licence file.`);
  const text = files.map(read).join("\n\n").replaceAll("\r", "");
  return `==== ${name} ${version} (${license}) ====\n\n${text}\n\n`;
};

/** Ours, and then that of each package with a module in these chunks. */
export const noticesOf = (outputs) => {
  const ids = outputs.flatMap(({ moduleIds = [] }) => moduleIds);
  const folders = ids.flatMap((id) => PACKAGE.exec(id.replaceAll("\\", "/"))?.[0] ?? []);
  return [".", ...new Set(folders.sort())].map(noticeOf).join("");
};

export const notices = {
  name: "notices",
  generateBundle(_, bundle) {
    this.emitFile({ type: "asset", fileName: NOTICES, source: noticesOf(Object.values(bundle)) });
  },
};

/** Workbox bundles the service worker by itself, after Vite. Each of its packages leaves a mark. */
export const workerNotices = {
  name: "worker-notices",
  apply: "build",
  closeBundle: {
    order: "post",
    handler(error) {
      if (error) return;
      const { outDir } = this.environment.config.build;
      const marks = readFileSync(join(outDir, "sw.js"), "utf8").match(
        /(?<=workbox:)[\w-]+(?=:\d)/g,
      );
      const folders = [...new Set(marks)].map((name) => `node_modules/workbox-${name}`);
      appendFileSync(join(outDir, NOTICES), folders.map(noticeOf).join(""));
    },
  },
};
