// Engines round `**` differently, and the kit cannot replace an operator as it does `Math.pow`.
//
// The operator is reported and not rewritten. A server judges a game by running its source in plain
// Node, and players hold recordings from earlier builds. A build that quietly used the kit's `pow`
// would disagree with both.

import { Visitor, type ESTree } from "vite";

/** The value of a number that is written out, with or without a minus sign. */
const literalValue = (node: ESTree.Node): number | undefined => {
  if (node.type === "Literal") return typeof node.value === "number" ? node.value : undefined;
  if (node.type !== "UnaryExpression" || node.operator !== "-") return undefined;
  const value = literalValue(node.argument);
  return value === undefined ? undefined : -value;
};

const isBigInt = (node: ESTree.Node): boolean => {
  switch (node.type) {
    case "Literal":
      return typeof node.value === "bigint";
    case "CallExpression":
      return node.callee.type === "Identifier" && node.callee.name === "BigInt";
    case "UnaryExpression":
      return node.operator === "-" && isBigInt(node.argument);
    case "BinaryExpression":
      return /^[-+*/%]+$/.test(node.operator) && [node.left, node.right].some(isBigInt);
    default:
      return false;
  }
};

/** Below 2^-1022 a double loses precision, and engines have differed there. */
const MAX_BINARY_EXPONENT = 1022;

/** Whether every engine gives the same result: it is one product, or it needs no rounding at all. */
const isExact = (left: ESTree.Node, right: ESTree.Node): boolean => {
  // One BigInt is enough, since to mix one with a number throws.
  if (isBigInt(left) || isBigInt(right)) return true;
  const [base = NaN, exponent = NaN] = [literalValue(left), literalValue(right)];
  if (!Number.isInteger(exponent)) return false;
  if (exponent >= 0 && exponent <= 2) return true;
  if (base === 2) return Math.abs(exponent) <= MAX_BINARY_EXPONENT;
  return Number.isInteger(base) && exponent > 0 && Number.isSafeInteger(Math.pow(base, exponent));
};

export const inexactPowers = (program: ESTree.Program): ESTree.Span[] => {
  const found: ESTree.Span[] = [];
  const visit = (node: ESTree.BinaryExpression | ESTree.AssignmentExpression): void => {
    const isPower = node.operator === "**" || node.operator === "**=";
    if (isPower && !isExact(node.left, node.right)) found.push(node);
  };
  new Visitor({ BinaryExpression: visit, AssignmentExpression: visit }).visit(program);
  return found;
};
