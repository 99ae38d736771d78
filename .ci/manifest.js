// The custom elements manifest. TypeScript's checker gives each element's members, their types and
// their doc comments; the running elements and their codecs give attributes, defaults and ranges.

import { resolve } from "node:path";
import ts from "typescript";
import { runnerImport } from "vite";

const TAGS = ["colour-me", "snake-pit", "time-travel"];

const pathOf = (tag) => `src/view/${tag === "time-travel" ? "" : "games/"}${tag}/element.ts`;

export const pascalCase = (tag) => tag.replace(/(?:^|-)(.)/g, (_, first) => first.toUpperCase());

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const ARCADE = "src/view/arcade/messages.ts";

const STANDARD = "src/view/element/messages.ts";

const program = ts.createProgram([...TAGS.map(pathOf), ARCADE], options);
const checker = program.getTypeChecker();

/** A type that an element's entry exports, or that the "arcade" or the "standard" messages do. */
export const exportedType = (owner, name) => {
  const path = { arcade: ARCADE, standard: STANDARD }[owner] ?? pathOf(owner);
  const entry = checker.getSymbolAtLocation(program.getSourceFile(path));
  return checker.getDeclaredTypeOfSymbol(checker.tryGetMemberInModuleExports(name, entry));
};

export const commentOf = (node) =>
  ts.getTextOfJSDocComment(ts.getJSDocCommentsAndTags(node).find(ts.isJSDoc)?.comment);

const exampleOf = (node) =>
  ts.getJSDocTags(node).find(({ tagName }) => tagName.text === "example")?.comment;

const loaded = {};
const load = async (path) => (await (loaded[path] ??= runnerImport(resolve(path)))).module;

const isOurs = (node) => !node.getSourceFile().fileName.includes("node_modules");

const basesOf = (type) => type.getBaseTypes().flatMap((base) => base.types ?? base);

/** Each `@tag name - Description.` on an element, and on the class that it extends. */
const tagged = (type, tag) =>
  [type, ...basesOf(type)]
    .flatMap(({ symbol }) => symbol?.declarations.filter(isOurs) ?? [])
    .flatMap((node) => ts.getJSDocTags(node))
    .filter(({ tagName }) => tagName.text === tag)
    .map(({ comment }) => comment.split(/ - (.*)/s))
    .map(([name, description]) => ({ name, description }));

/** The base class is generic; a host knows its types by the names that the package exports. */
const publicType = (text, game) =>
  text
    .replace('G["snapshot"]', `${game}Snapshot`)
    .replace(/Recording<\w+>/, `${game}Recording`)
    .replace('Run<G["event"]>', `${game}Event & { times?: number }`)
    .replace("<Messages>", `<${game}Messages>`);

const isOption = (node) => /\/games\/[\w-]+\/(deal|setup)\.ts$/.test(node.getSourceFile().fileName);

/** As it is written or, for a property made from a codec, as the checker has it. */
const typeOf = (symbol) => {
  const [{ type: written, questionToken }] = symbol.declarations;
  if (written && !isOption(symbol.declarations[0]))
    return written.getText() + (questionToken ? " | undefined" : "");
  const type = checker.getTypeOfSymbol(symbol);
  // Member by member, since a host cannot look up an alias that the package does not export.
  return (type.isUnion() ? type.types : [type])
    .map((each) => checker.typeToString(each))
    .sort((a, b) => (a === "undefined") - (b === "undefined"))
    .join(" | ")
    .replace("false | true", "boolean");
};

const isPublic = ({ name, declarations: [node] }) =>
  isOurs(node) &&
  /^[a-z]/.test(name) &&
  !(ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) &&
  !ts.getJSDocTags(node).some(({ tagName }) => ["ignore", "internal"].includes(tagName.text));

const methodOf = ({ name, declarations: [node] }) => ({
  kind: "method",
  name,
  description: commentOf(node),
  example: exampleOf(node),
  parameters: node.parameters.map(({ name, type, questionToken }) => ({
    name: name.text,
    type: { text: type.getText() },
    ...(questionToken && { optional: true }),
  })),
  return: { type: { text: node.type.getText() } },
});

/** What the type does not already say: a number's range, and the default. */
const limitsOf = (type, { name, fallback } = {}) => {
  const range = /\bnumber\b/.test(type) && name && name[0].toUpperCase() + name.slice(1);
  const shown = typeof fallback === "string" ? `\`${fallback}\`` : fallback;
  const initial = fallback !== undefined && fallback !== false && `${shown} by default`;
  return (range || initial) && `${[range, initial].filter(Boolean).join("; ")}.`;
};

/** A property's range and default: an option's are in its game's tables, and a setting's in its own. */
const codecOf = async (tag, node) => {
  const name = node.name.text;
  if (isOption(node)) {
    const { ranges, defaults } = await load(`src/core/games/${tag}/deal.ts`);
    return { name: ranges[name].name, fallback: defaults[name] };
  }
  if (!ts.isObjectLiteralExpression(node.parent)) return undefined;
  const table = ts.findAncestor(node, ts.isVariableDeclaration).name.text;
  const entry = (await load(node.getSourceFile().fileName))[table][name];
  return Array.isArray(entry) ? { fallback: entry[0] } : entry;
};

const fieldOf = async (symbol, tag, element) => {
  const { name, flags, declarations: nodes } = symbol;
  const text = typeOf(symbol);
  const limits = limitsOf(text, await codecOf(tag, nodes[0]));
  const lit = element.constructor.elementProperties.get(name) ?? { attribute: false };
  const { attribute = name, reflect } = lit;
  const isReadonly = (flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
  return {
    kind: "field",
    name,
    description: [nodes.map(commentOf).find(Boolean), limits].filter(Boolean).join(" "),
    // The schema knows nothing of examples, so this field is our own.
    example: nodes.map(exampleOf).find(Boolean),
    type: { text },
    ...(attribute && {
      attribute: attribute === true ? name : attribute,
      default: JSON.stringify(element[name]),
    }),
    ...(reflect && { reflects: true }),
    ...(isReadonly && { readonly: true }),
  };
};

const attributeOf = ({ attribute, name, description, type, default: initial }) => ({
  name: attribute,
  description,
  type,
  default: initial,
  fieldName: name,
});

const declarationOf = async (tagName) => {
  const game = pascalCase(tagName);
  const name = `${game}Element`;
  const type = exportedType(tagName, name);
  const element = new (await load(pathOf(tagName)))[name]();
  const members = [];
  // Properties come in the order of their tables, which the checker does not keep.
  const names = new Set([
    ...element.constructor.elementProperties.keys(),
    ...type.getProperties().map(({ name }) => name),
  ]);
  // Every element's type has the properties of the kit's features, but only some elements have them.
  const isThere = ({ name }) => name in element;
  for (const member of [...names]
    .flatMap((name) => type.getProperty(name) ?? [])
    .filter(isPublic)
    .filter(isThere)) {
    const isMethod = member.flags & ts.SymbolFlags.Method;
    members.push(isMethod ? methodOf(member) : await fieldOf(member, tagName, element));
  }
  const declaration = {
    kind: "class",
    name,
    description: type.symbol.declarations.map(commentOf).find(Boolean),
    tagName,
    customElement: true,
    superclass: { name: "LitElement", package: "lit" },
    members,
    attributes: members.filter(({ attribute }) => attribute).map(attributeOf),
    events: tagged(type, "fires"),
    slots: tagged(type, "slot"),
    cssParts: tagged(type, "csspart"),
    cssProperties: tagged(type, "cssprop"),
    // The schema knows nothing of keys, so this field is our own.
    keys: tagged(type, "key"),
  };
  return JSON.parse(JSON.stringify(declaration), (key, value) =>
    key === "text" ? publicType(value, game) : value,
  );
};

/** An attribute that a game has only with some feature. Every element's type has it all the same. */
export const featureAttribute = async (name) => {
  const { SnakePitElement } = await load(pathOf("snake-pit"));
  const symbol = exportedType("snake-pit", "SnakePitElement").getProperty(name);
  const field = await fieldOf(symbol, "snake-pit", new SnakePitElement());
  return { ...field, attribute: name, type: { text: publicType(field.type.text, "") } };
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

export const manifest = {
  schemaVersion: "1.0.0",
  modules: (await Promise.all(TAGS.map(declarationOf))).map(moduleOf),
};
