import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const withoutSpace = (text: string) => text.replace(/\s+/g, "");

test("the code that docs/architecture.md shows is the code in the files that it names", () => {
  const page = readFileSync("docs/architecture.md", "utf8");
  const excerpts = [...page.matchAll(/in `(src\/[^`]+\.ts)`[^`]*```ts\n(.*?)```/gs)];
  expect(excerpts).toHaveLength(4);
  for (const [, path, code] of excerpts) {
    expect(withoutSpace(readFileSync(path, "utf8"))).toContain(withoutSpace(code));
  }
});
