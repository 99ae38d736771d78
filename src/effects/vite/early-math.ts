// The kit's `Math` is in place only while it runs a game's code. A module that takes a function from
// `Math` as it loads, or works out a constant with one, gets the engine's and keeps it.

import type { ESTree } from "vite";
import { SAME_ON_EVERY_ENGINE } from "./keep-math-calls.js";
import { visitModule } from "./top-level.js";

const isMath = (node?: ESTree.Node | null): boolean =>
  node?.type === "Identifier" && node.name === "Math";

const isApproximated = (key: ESTree.Node): boolean =>
  key.type === "Identifier" && key.name in Math && !SAME_ON_EVERY_ENGINE.includes(key.name);

export const earlyUsesOfMath = (program: ESTree.Program): ESTree.Span[] => {
  const found: ESTree.Span[] = [];
  visitModule(program, (isTopLevel) => ({
    MemberExpression: (node) => {
      if (isTopLevel() && isMath(node.object) && isApproximated(node.property)) found.push(node);
    },
    VariableDeclarator: (node) => {
      if (!isTopLevel() || !isMath(node.init) || node.id.type !== "ObjectPattern") return;
      if (node.id.properties.some((each) => each.type === "Property" && isApproximated(each.key)))
        found.push(node);
    },
  }));
  return found;
};
