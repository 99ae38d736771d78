import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, inject } from "vitest";

/**
 * A reader's folder, with the package installed. It has each code block of these pages whose first
 * line is a comment with a file's name.
 */
export const useProject = (...pages: string[]) => {
  const folder = mkdtempSync(join(tmpdir(), "rewind-arcade-project-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name: string, content: string) => writeFileSync(join(folder, name), content);

  const installed = join(folder, "node_modules/rewind-arcade");
  cpSync(inject("npmDir"), join(installed, "dist"), { recursive: true });
  cpSync(inject("cdnDir"), join(installed, "dist/cdn"), { recursive: true });
  cpSync("package.json", join(installed, "package.json"));
  const server = ["socket.io", "lmdb", "ioredis", "@socket.io"];
  for (const name of ["vite", "vitest", "@playwright", "lit", "rxjs", ...server]) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name), "junction");
  }
  mkdirSync(join(folder, "node_modules/.bin"));
  symlinkSync(resolve("node_modules/vite/bin/vite.js"), join(folder, "node_modules/.bin/vite"));
  write("package.json", '{ "type": "module" }');
  const FILE = /```\w+\n(?:\/\/|<!--) (\S+\.\w+)(?: -->)?\n(.*?)```\n/gs;
  for (const page of pages) {
    for (const [, name, code] of readFileSync(page, "utf8").matchAll(FILE)) write(name, code);
  }

  const node = async (...args: string[]) => {
    const env = { ...process.env, NO_COLOR: "1", NODE_ENV: "production" };
    const child = spawn(process.execPath, args, { cwd: folder, env });
    const streams = [text(child.stdout), text(child.stderr), once(child, "exit")];
    const [out, errors, [code]] = await Promise.all(streams);
    return { code, output: out + errors };
  };
  return {
    folder,
    write,
    read: (name: string) => readFileSync(join(folder, name), "utf8"),
    node,
    vitest: (...args: string[]) => node("node_modules/vitest/vitest.mjs", "run", ...args),
  };
};
