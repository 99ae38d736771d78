import { rmSync } from "node:fs";
import type { TestProject } from "vitest/node";
import { buildToTemp } from "./build.js";
import { ensureChromium } from "./chromium.js";

declare module "vitest" {
  interface ProvidedContext {
    cdnDir: string;
    npmDir: string;
    siteDir: string;
  }
}

/** Browser tests run against the same built files that a page would load, built once for all. */
export default ({ provide }: TestProject): (() => void) => {
  ensureChromium();
  const built = {
    cdnDir: buildToTemp("cdn"),
    npmDir: buildToTemp("npm"),
    siteDir: buildToTemp("production"),
  };
  for (const [name, folder] of Object.entries(built)) provide(name, folder);
  return () => Object.values(built).forEach((folder) => rmSync(folder, { recursive: true }));
};
