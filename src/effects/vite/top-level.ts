import { Visitor, type ESTree, type VisitorObject } from "vite";

/** The methods of lists that call their callback at once, and with which a module may build a table. */
const CALLS_AT_ONCE = ["from", "map", "flatMap", "forEach", "reduce", "filter"];

/** The functions that are written out in a call, and that it runs before it returns. */
const functionsRunBy = ({
  callee,
  arguments: given,
}: ESTree.CallExpression): readonly ESTree.Node[] => {
  if (callee.type === "ParenthesizedExpression") return [callee.expression];
  if (callee.type !== "MemberExpression") return [callee];
  return callee.property.type === "Identifier" && CALLS_AT_ONCE.includes(callee.property.name)
    ? given
    : [];
};

/** Visits a module. `isTopLevel` says whether the node runs as the module loads, as far as its syntax shows. */
export const visitModule = (
  program: ESTree.Program,
  visitorsFor: (isTopLevel: () => boolean) => VisitorObject,
): void => {
  const runAtOnce = new Set<ESTree.Node>();
  const runLater = new Set<ESTree.Node>();
  const enter = (node: ESTree.Node): void => void (runAtOnce.has(node) || runLater.add(node));
  const exit = (node: ESTree.Node): void => void runLater.delete(node);
  const visitors = visitorsFor(() => runLater.size === 0);
  new Visitor({
    ...visitors,
    CallExpression: (node) => {
      for (const each of functionsRunBy(node)) runAtOnce.add(each);
      visitors.CallExpression?.(node);
    },
    ArrowFunctionExpression: enter,
    "ArrowFunctionExpression:exit": exit,
    FunctionDeclaration: enter,
    "FunctionDeclaration:exit": exit,
    FunctionExpression: enter,
    "FunctionExpression:exit": exit,
    PropertyDefinition: (node) => void (node.static || runLater.add(node)),
    "PropertyDefinition:exit": exit,
  }).visit(program);
};
