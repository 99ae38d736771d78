import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { build, createLogger, type InlineConfig } from "vite";
import { onTestFinished } from "vitest";

/** A folder with these files, until the test ends. */
export const folderWith = (files: Record<string, string>): string => {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "rewind-arcade-vite-")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return root;
};

/** The files of an installed package. */
export const dependency = (name: string, files: Record<string, string>, fields = {}) =>
  Object.fromEntries(
    Object.entries({
      "package.json": JSON.stringify({ name, version: "1.0.0", type: "module", ...fields }),
      ...files,
    }).map(([path, text]) => [`node_modules/${name}/${path}`, text]),
  );

/** Builds and minifies the first of these files, and gives the text of each output. */
export const buildFiles = async (files: Record<string, string>, config: InlineConfig) => {
  const root = folderWith(files);
  const warnings: string[] = [];
  // Vite colours its warnings when CI is set, or in a terminal.
  const warn = (message: string) => warnings.push(stripVTControlCharacters(message));
  const input = join(root, Object.keys(files)[0]);
  const { output } = await build({
    root,
    configFile: false,
    customLogger: { ...createLogger("silent"), warn },
    logLevel: "warn",
    ...config,
    build: {
      write: false,
      rolldownOptions: { input, preserveEntrySignatures: "strict" },
      ...config.build,
    },
  });
  const texts = Object.fromEntries(output.map((each) => [each.fileName, each.code ?? each.source]));
  return { code: output[0].code, texts, warnings };
};
