// The custom elements manifest: what the analyzer finds, cut down to the public interface.

import { create, ts } from "@custom-elements-manifest/analyzer";
import { litPlugin } from "@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js";
import { readFileSync } from "node:fs";

const TAGS = ["colour-me", "snake-pit", "time-travel"];

export const parse = (path) =>
  ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true);

/** The analyzer knows nothing of keys, so `@key N - New game.` becomes a field of our own. */
const keysPlugin = {
  name: "keys",
  analyzePhase({ node, moduleDoc }) {
    if (!ts.isClassDeclaration(node)) return;
    moduleDoc.declarations.find(({ name }) => name === node.name.text).keys = ts
      .getJSDocTags(node)
      .filter(({ tagName }) => tagName.text === "key")
      .map(({ comment }) => comment.split(" - "))
      .map(([name, description]) => ({ name, description }));
  },
};

/** The base class is generic; a host knows its types by the names that the package exports. */
const publicType = (text, game) =>
  text
    .replace('G["snapshot"]["status"]', `${game}Snapshot["status"]`)
    .replace(/Recording<\w+>/, `${game}Recording`)
    .replace('Run<G["event"]>', `${game}Event & { times?: number }`)
    .replace('G["snapshot"]', `${game}Snapshot`)
    .replace("<Messages>", `<${game}Messages>`)
    .replace("LevelName", 'SnakePitOptions["level"]');

const isPublic = ({ name = "", privacy = "public", static: isStatic }) =>
  privacy === "public" && !isStatic && /^[a-z]/.test(name);

const publicClass = (declaration) => {
  const game = declaration.name.replace(/Element$/, "");
  const members = declaration.members.filter(isPublic);
  const superclass = { name: "LitElement", package: "lit" };
  const text = JSON.stringify({ ...declaration, members, superclass }, (key, value) => {
    if (key === "inheritedFrom") return undefined;
    return key === "type" ? { text: publicType(value.text, game) } : value;
  });
  return JSON.parse(text);
};

const moduleOf = (declaration) => {
  const { name, tagName } = declaration;
  const path = `dist/${tagName}.js`;
  return {
    kind: "javascript-module",
    path,
    declarations: [declaration],
    exports: [
      { kind: "js", name, declaration: { name, module: path } },
      { kind: "custom-element-definition", name: tagName, declaration: { name, module: path } },
    ],
  };
};

export const manifest = () => {
  const paths = ["src/view/game-element.ts", ...TAGS.map((tag) => `src/view/${tag}/element.ts`)];
  const { schemaVersion, modules } = create({
    modules: paths.map(parse),
    plugins: [...litPlugin(), keysPlugin],
  });
  const elements = modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ tagName }) => TAGS.includes(tagName));
  return { schemaVersion, modules: elements.map(publicClass).map(moduleOf) };
};
