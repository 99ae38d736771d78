import { Visitor, type ESTree, type VisitorObject } from "vite";

/** Visits a module. `isTopLevel` says whether the node is outside every function, and so runs as the module loads. */
export const visitModule = (
  program: ESTree.Program,
  visitors: (isTopLevel: () => boolean) => VisitorObject,
): void => {
  let depth = 0;
  const [enter, exit] = [(): void => void depth++, (): void => void depth--];
  new Visitor({
    ArrowFunctionExpression: enter,
    "ArrowFunctionExpression:exit": exit,
    FunctionDeclaration: enter,
    "FunctionDeclaration:exit": exit,
    FunctionExpression: enter,
    "FunctionExpression:exit": exit,
    ...visitors(() => depth === 0),
  }).visit(program);
};
