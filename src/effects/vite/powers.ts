// Engines round `**` differently, and the kit cannot replace an operator as it does `Math.pow`.
//
// The operator is reported and not rewritten. A server judges a game by running its source in plain
// Node, and players hold recordings from earlier builds. A build that quietly used the kit's `pow`
// would disagree with both.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { createFilter, normalizePath, parseSync, Visitor } from "vite";
import type { ESTree, FilterPattern, Plugin } from "vite";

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

/** A syntax error is not thrown here, but left for Vite to report in its usual way. */
const inexactPowers = (code: string, fileName: string): ESTree.Span[] => {
  const found: ESTree.Span[] = [];
  const visit = (node: ESTree.BinaryExpression | ESTree.AssignmentExpression): void => {
    const isPower = node.operator === "**" || node.operator === "**=";
    if (isPower && !isExact(node.left, node.right)) found.push(node);
  };
  const { program } = parseSync(fileName, code, { preserveParens: false });
  new Visitor({ BinaryExpression: visit, AssignmentExpression: visit }).visit(program);
  return found;
};

/** Vite names a script that is written inside a page as in `index.html?html-proxy&index=0.js`. */
const SCRIPT = /^[^?]*\.[cm]?[jt]sx?(\?|$)|\?html-proxy&index=\d+\.js$/;

const linesOf = (text: string): string[] => text.split("\n");

/** How many lines of the page come before a script that is written inside it. */
const linesAbove = (script: string, page: string): number => {
  const html = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
  return linesOf(html.slice(0, Math.max(html.indexOf(script), 0))).length - 1;
};

const MAX_QUOTED_LENGTH = 60;

/** Fails on an inexact power in the author's own code, and warns of one in a bundled dependency. */
export const checkPowers = (exclude?: FilterPattern): Plugin => ({
  name: "rewind-arcade:check-powers",
  // Before TypeScript is compiled, so that the lines are the author's.
  enforce: "pre",
  transform: {
    filter: { id: SCRIPT, code: "**" },
    handler(code, id) {
      const [file = id] = id.split("?");
      const { root, command } = this.environment.config;
      const isDependency = file.includes("/node_modules/");
      // In development, Vite has merged the dependencies into files that the author would not know.
      if (isDependency && command === "serve") return;
      if (!createFilter(undefined, exclude, { resolve: root })(file)) return;

      const isInPage = id.includes("?html-proxy");
      const places = inexactPowers(code, isInPage ? "script.js" : file).map(({ start, end }) => {
        const line = linesOf(code.slice(0, start)).length + (isInPage ? linesAbove(code, file) : 0);
        const power = code.slice(start, end).replace(/\s+/g, " ").slice(0, MAX_QUOTED_LENGTH);
        return `\n  ${normalizePath(relative(root, file))}:${line}: ${power}`;
      });
      if (places.length === 0) return;

      if (isDependency) {
        this.warn(
          `A dependency uses **, whose result differs between engines. If a game's rules run this code, the game may not replay. If they do not, add the file to the plugin's "exclude".${places.join("")}`,
        );
      } else {
        this.error(
          `The result of ** differs between engines, so a game may not replay. Write Math.pow(x, y) in place of x ** y.${places.join("")}`,
        );
      }
    },
  },
});
