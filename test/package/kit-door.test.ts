// Our two games have nothing that another author cannot find in the kit's docs.

import { readFileSync } from "node:fs";
import { ESLint } from "eslint";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import * as kit from "../../src/core/kit.js";
import * as elementKit from "../../src/view/kit.js";

const read = (path: string): string => readFileSync(path, "utf8");
const docs = read("docs/reference/api/kit.md") + read("docs/reference/api/kit-element.md");
const undocumented = (names: string[]) =>
  names.filter((name) => !new RegExp(`^#{2,3} ${name}\\b`, "m").test(docs));

/** The members of a file's `definition`, or of the one that it passes to `defineElement`. */
const membersIn = (path: string): string[] => {
  const names: string[] = [];
  const visit = (node: ts.Node): void => {
    const owner = (node.parent?.name ?? node.parent?.expression)?.getText();
    if (ts.isObjectLiteralExpression(node) && ["definition", "defineElement"].includes(owner))
      names.push(...node.properties.map(({ name }) => name.getText()));
    else node.forEachChild(visit);
  };
  visit(ts.createSourceFile(path, read(path), ts.ScriptTarget.Latest, true));
  return names;
};

test("the docs name all that the kit exports", () => {
  expect(undocumented(Object.keys({ ...kit, ...elementKit }))).toEqual([]);
});

describe.for(["colour-me", "snake-pit"])("%s", (game) => {
  const files = [`src/core/games/${game}/game.ts`, `src/view/games/${game}/element.ts`];

  test.for(files)("uses only documented members in %s", (path) => {
    expect(membersIn(path).length).toBeGreaterThan(8);
    expect(undocumented(membersIn(path))).toEqual([]);
  });

  test.for(files)("is stopped by the linter from reaching past the kit in %s", async (filePath) => {
    const inner = filePath.includes("core") ? "../../log/timeline.js" : "../../element/frame.js";
    const [{ messages }] = await new ESLint().lintText(`import "${inner}";\n`, { filePath });
    expect(messages.map(({ ruleId }) => ruleId)).toEqual(["no-restricted-imports"]);
  });
});
