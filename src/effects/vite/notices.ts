// The licence notices of the packages that a list of modules comes from.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, isAbsolute, join, sep } from "node:path";

export const NOTICES_FILE = "LICENSES.txt";

interface Package {
  readonly folder: string;
  readonly name: string;
  readonly version: string;
  readonly licence?: string;
}

const read = (...path: string[]): string =>
  readFileSync(join(...path), "utf8")
    .replaceAll("\r", "")
    .trim();

const packageIn = (folder: string): Package | undefined => {
  if (!existsSync(join(folder, "package.json"))) return undefined;
  const manifest: unknown = JSON.parse(read(folder, "package.json"));
  const [name, version, licence] = ["name", "version", "license"].map((key) => {
    const value: unknown = Reflect.get(Object(manifest), key);
    return typeof value === "string" ? value : undefined;
  });
  // A package may have more manifests in its subfolders, and those have no version.
  return name && version ? { folder, name, version, licence } : undefined;
};

const packageAround = (path: string): Package | undefined => {
  const folder = dirname(path);
  return folder === path ? undefined : (packageIn(folder) ?? packageAround(folder));
};

const LICENCE_FILE = /^(licen[cs]es?|notice|copying)([-.][\w.-]+)?$/i;

/** A dependency with no licence file is still named, but the author's own project is not. */
const noticeOf = ({ folder, name, version, licence = "no licence given" }: Package): string => {
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LICENCE_FILE.test(entry.name))
    .filter((entry) => !/\.[cm]?[jt]s$/.test(entry.name))
    .map((entry) => read(folder, entry.name));
  if (texts.length === 0 && !folder.includes(`${sep}node_modules${sep}`)) return "";
  return [`==== ${name} ${version} (${licence}) ====`, ...texts, ""].join("\n\n");
};

/** The kit's built files have other packages inside them, which its own notices cover. */
const noticesFor = (file: string): string => {
  const owner = packageAround(file);
  if (!owner) return "";
  const built = join(owner.folder, "dist", sep);
  const isBuiltKit = owner.name === "rewind-arcade" && file.startsWith(built);
  return isBuiltKit ? `${read(built, NOTICES_FILE)}\n\n` : noticeOf(owner);
};

/** One notice for each package, in order of name. A module that a plugin made up belongs to none. */
export const noticesOf = (moduleIds: Iterable<string>): string => {
  const files = [...moduleIds].filter((id) => isAbsolute(id)).map((id) => join(id));
  const oneInEachFolder = new Map(files.map((file) => [dirname(file), file]));
  return [...new Set([...oneInEachFolder.values()].map(noticesFor))].sort().join("");
};
