import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const RELEASE = "d6d1629";

/** Builds the release's scripts, from git and with its own dependencies, into a fresh folder. */
export const releaseToTemp = (): string => {
  const source = mkdtempSync(join(tmpdir(), "rewind-arcade-source-"));
  try {
    const input = execFileSync("git", ["archive", RELEASE], { maxBuffer: Infinity });
    execFileSync("tar", ["-x"], { cwd: source, input });
    // Installing builds it, with tools that the runner's NODE_ENV would leave out.
    execFileSync("npm", ["ci", "--include=dev"], { cwd: source, encoding: "utf8", stdio: "pipe" });
    const outDir = mkdtempSync(join(tmpdir(), "rewind-arcade-release-"));
    cpSync(join(source, "dist/cdn"), outDir, { recursive: true });
    return outDir;
  } finally {
    rmSync(source, { recursive: true });
  }
};
