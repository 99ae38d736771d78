// Each test file has folders of recordings beside it, as it may have snapshots: one for each game and its options.

import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join, relative } from "node:path";
import { canonicalJson } from "../../core/game/equality.js";
import { hexHash } from "../../core/game/hash.js";

const MAX_NAME_LENGTH = 60;

/** A name that every file system takes. */
const fileNameFor = (title: string): string =>
  (title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"]).join("-").slice(0, MAX_NAME_LENGTH);

/** An invariant may hold only for some options, so those are a part of the name. A test's title is not, since it may change. */
export const folderFor = (testPath: string, game: string, options: object = {}): string => {
  const chosen = canonicalJson(options);
  const name =
    chosen === "{}" ? fileNameFor(game) : `${fileNameFor(`${game} ${chosen}`)}-${hexHash(chosen)}`;
  return relative(".", join(dirname(testPath), "__recordings__", basename(testPath), name));
};

/** Whether the matcher wrote this file, and so has cut it down already. */
export const isShortened = (path: string): boolean =>
  /^found-[0-9a-f]{8}\.json$/.test(basename(path));

/** Each file's text by its path. Those that have been cut down come first, since they show a fault best. */
export const readRecordings = (folder: string): Record<string, string> => {
  const entries = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
  const paths = entries
    .filter((entry) => entry.isFile() && !entry.name.startsWith("."))
    .map(({ name }) => join(folder, name))
    .sort()
    .sort((a, b) => Number(isShortened(b)) - Number(isShortened(a)));
  return Object.fromEntries(paths.map((path) => [path, readFileSync(path, "utf8")]));
};

/** The name comes from the text, so one failure is never written twice, and never replaces another. */
export const writeRecording = (folder: string, text: string): string => {
  const path = join(folder, `found-${hexHash(text)}.json`);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path, text);
  return path;
};
