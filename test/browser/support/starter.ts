import { cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "vitest";
import { useProject } from "./project.js";

/** An author's copy of the starter, with the built package installed. */
export const useStarter = () => {
  const project = useProject();
  cpSync("examples/starter", project.folder, { recursive: true });
  for (const name of ["vite-plugin-pwa", "vite-plugin-singlefile"]) {
    symlinkSync(resolve("node_modules", name), join(project.folder, "node_modules", name));
  }
  const vite = (...args: string[]) => project.node("node_modules/vite/bin/vite.js", ...args);
  const build = async (...args: string[]): Promise<void> => {
    const { code, output } = await vite("build", ...args);
    expect(code, output).toBe(0);
  };
  return { ...project, vite, build };
};
