// To call `defineElement` again gives new rules to a running game. So a module that calls it can
// accept Vite's hot updates, which run it again whenever it or anything that it imports is saved.

import type { ESTree, Plugin } from "vite";
import { visitModule } from "./top-level.js";

const ENTRY = "rewind-arcade/kit/element";

/** How a module would write `defineElement`, if this is its import of the kit. */
const namesOfDefineElement = ({ specifiers }: ESTree.ImportDeclaration): string[] =>
  specifiers.flatMap((specifier) => {
    const { name } = specifier.local;
    if (specifier.type === "ImportNamespaceSpecifier") return [`${name}.defineElement`];
    if (specifier.type !== "ImportSpecifier" || specifier.imported.type !== "Identifier") return [];
    return specifier.imported.name === "defineElement" ? [name] : [];
  });

/**
 * What a module calls outside any function. A call inside one may not be made when the module runs
 * again, and then to accept the update would hide the edit, where a reload would show it.
 */
const topLevelCallees = (program: ESTree.Program, code: string): Set<string> => {
  const callees = new Set<string>();
  visitModule(program, (isTopLevel) => ({
    CallExpression: ({ callee }) => {
      if (isTopLevel()) callees.add(code.slice(callee.start, callee.end));
    },
  }));
  return callees;
};

export const liveRules = (): Plugin => ({
  name: "rewind-arcade:live-rules",
  apply: "serve",
  applyToEnvironment: ({ config }) => config.consumer === "client",
  transform: {
    filter: {
      id: { include: /\.[cm]?[jt]sx?(\?|$)/, exclude: /\/node_modules\// },
      code: "defineElement",
    },
    async handler(code, id) {
      const program = this.parse(code);
      const callees = topLevelCallees(program, code);
      const resolved = async (source: string): Promise<string> =>
        (await this.resolve(source, id))?.id ?? source;
      for (const statement of program.body) {
        if (statement.type !== "ImportDeclaration") continue;
        if (!namesOfDefineElement(statement).some((name) => callees.has(name))) continue;
        // Other libraries have a `defineElement` too, and the kit may be imported by another path.
        if ((await resolved(statement.source.value)) !== (await resolved(ENTRY))) continue;
        // Nothing above the new line moves, so the source map stays as it is.
        return { code: `${code}\nif (import.meta.hot) import.meta.hot.accept();\n`, map: null };
      }
      return undefined;
    },
  },
});
