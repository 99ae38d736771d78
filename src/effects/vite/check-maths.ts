// Reports code whose results differ between engines, and that the kit's `Math` cannot reach.

import { readFileSync } from "node:fs";
import { relative } from "node:path";
import { createFilter, normalizePath, parseSync } from "vite";
import type { ESTree, FilterPattern, Plugin } from "vite";
import { earlyUsesOfMath } from "./early-math.js";
import { inexactPowers } from "./powers.js";

/** Vite names a script that is written inside a page as in `index.html?html-proxy&index=0.js`. */
const SCRIPT = /^[^?]*\.[cm]?[jt]sx?(\?|$)|\?html-proxy&index=\d+\.js$/;

const linesOf = (text: string): string[] => text.split("\n");

/** How many lines of the page come before a script that is written inside it. */
const linesAbove = (script: string, page: string): number => {
  const html = readFileSync(page, "utf8").replaceAll("\r\n", "\n");
  return linesOf(html.slice(0, Math.max(html.indexOf(script), 0))).length - 1;
};

const MAX_QUOTED_LENGTH = 60;

const IF_RULES_USE_IT = `If a game's rules depend on this code, the game may not replay. If they do not, add the file to the plugin's "exclude".`;

/** An inexact power in the author's own code is an error. The rest are warnings, since a view may have good reason for them. */
export const checkMaths = (exclude?: FilterPattern): Plugin => ({
  name: "rewind-arcade:check-maths",
  // Before TypeScript is compiled, so that the lines are the author's.
  enforce: "pre",
  transform: {
    filter: { id: SCRIPT, code: ["**", "Math"] },
    handler(code, id) {
      const [file = id] = id.split("?");
      const { root, command } = this.environment.config;
      const isDependency = file.includes("/node_modules/");
      // In development, Vite has merged the dependencies into files that the author would not know.
      if (isDependency && command === "serve") return;
      if (!createFilter(undefined, exclude, { resolve: root })(file)) return;

      const isInPage = id.includes("?html-proxy");
      // A syntax error is not thrown here, but left for Vite to report in its usual way.
      const { program } = parseSync(isInPage ? "script.js" : file, code, { preserveParens: false });
      const placeOf = ({ start, end }: ESTree.Span): string => {
        const line = linesOf(code.slice(0, start)).length + (isInPage ? linesAbove(code, file) : 0);
        const quoted = code.slice(start, end).replace(/\s+/g, " ").slice(0, MAX_QUOTED_LENGTH);
        return `\n  ${normalizePath(relative(root, file))}:${line}: ${quoted}`;
      };
      const [powers, early] = [inexactPowers, earlyUsesOfMath].map((find) =>
        find(program).map(placeOf).join(""),
      );

      if (early)
        this.warn(
          `A module uses Math as it loads, and so gets functions that differ between engines. The kit's "math" has the same ones on all. ${IF_RULES_USE_IT}${early}`,
        );
      if (!powers) return;
      if (isDependency)
        this.warn(
          `A dependency uses **, whose result differs between engines. ${IF_RULES_USE_IT}${powers}`,
        );
      else
        this.error(
          `The result of ** differs between engines, so a game may not replay. Write Math.pow(x, y) in place of x ** y.${powers}`,
        );
    },
  },
});
