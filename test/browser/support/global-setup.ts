import { rmSync } from "node:fs";
import type { TestProject } from "vitest/node";
import { buildToTemp } from "./build.js";
import { ensureChromium } from "./chromium.js";

declare module "vitest" {
  interface ProvidedContext {
    cdnDir: string;
  }
}

/** Browser tests run against the same minified files that a page would load. */
export default ({ provide }: TestProject): (() => void) => {
  ensureChromium();
  const cdnDir = buildToTemp("cdn");
  provide("cdnDir", cdnDir);
  return () => rmSync(cdnDir, { recursive: true });
};
