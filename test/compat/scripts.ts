import { relative } from "node:path";
import ts from "typescript";
import { cssUses } from "./css.js";
import { lookUp, type Use } from "./support.js";

// Syntax is not looked at: the compiler and the build hold it to ES2023, which is below the floor.

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options, fileNames } = ts.parseJsonConfigFileContent(
  config,
  ts.sys,
  ts.sys.getCurrentDirectory(),
);

export const SOURCES = fileNames;

/** Where the data may file a member of this interface of TypeScript's, or a global. */
const pathsOf = (owner: string | undefined, name: string): string[] => {
  if (!owner) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`];
  const type = owner.replace(/^Readonly|Constructor$/g, "");
  return [
    `api.${type}.${name}`,
    `api.${type}.${name}_static`,
    `javascript.builtins.${type}.${name}`,
  ];
};

/** The uses of the platform in these files, which the compiler's types tell from our own names. */
export const scriptUses = (files: string[]): Use[] => {
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();

  const isPlatform = (symbol?: ts.Symbol): boolean =>
    symbol?.declarations?.some((each) =>
      program.isSourceFileDefaultLibrary(each.getSourceFile()),
    ) ?? false;

  /** The data files a mixin's members under each interface that has them, so bases are tried too. */
  const namesOf = (type: ts.Type): string[] =>
    type.isUnionOrIntersection()
      ? type.types.flatMap(namesOf)
      : [type.symbol?.name ?? [], (type.getBaseTypes() ?? []).flatMap(namesOf)].flat();

  const memberPaths = (object: ts.Node, name: string): string[] => {
    const type = checker.getApparentType(checker.getTypeAtLocation(object).getNonNullableType());
    const member = type.getProperty(name);
    if (!isPlatform(member)) return [];
    // A class's static members are those of a nameless type, which only its variable names.
    const owners = [...namesOf(type), member.declarations[0].parent.name?.text, object.getText()];
    const isGlobal = owners.includes("Window") || owners.includes("globalThis");
    return [...owners.filter(Boolean), ...(isGlobal ? [undefined] : [])].flatMap((owner) =>
      pathsOf(owner, name),
    );
  };

  const candidatesOf = (node: ts.Node): string[] => {
    if (ts.isPropertyAccessExpression(node)) return memberPaths(node.expression, node.name.text);
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      return memberPaths(node.parent, (node.propertyName ?? node.name).getText());
    }
    if (!ts.isIdentifier(node) || node.parent.name === node || ts.isPartOfTypeNode(node)) return [];
    return isPlatform(checker.getSymbolAtLocation(node)) ? pathsOf(undefined, node.text) : [];
  };

  const uses: Use[] = [];
  for (const file of files) {
    const place = relative(".", file);
    const visit = (node: ts.Node): void => {
      const feature = candidatesOf(node).find(lookUp);
      if (feature) uses.push({ feature, place });
      if (ts.isTaggedTemplateExpression(node) && node.tag.getText() === "css") {
        const { text, head, templateSpans } = node.template;
        const parts = head
          ? [head.text, ...templateSpans.map((span) => span.literal.text)]
          : [text];
        uses.push(...cssUses(parts.join(" "), place));
      }
      ts.forEachChild(node, visit);
    };
    visit(program.getSourceFile(file));
  }
  return uses;
};
