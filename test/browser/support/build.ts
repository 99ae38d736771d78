import { execFileSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/**
 * Builds into a fresh folder, and returns it. Vite gets a process of its own, since Vitest's
 * NODE_ENV would otherwise bring in Lit's development build.
 */
export const buildToTemp = (mode: "npm" | "cdn" | "production"): string => {
  const outDir = mkdtempSync(join(tmpdir(), `rewind-arcade-${mode}-`));
  const args = [
    "build",
    "--mode",
    mode,
    "--outDir",
    outDir,
    "--emptyOutDir",
    "--logLevel",
    "error",
  ];
  execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", ...args], {
    stdio: "inherit",
    env: { ...process.env, NODE_ENV: "production" },
  });
  return outDir;
};
