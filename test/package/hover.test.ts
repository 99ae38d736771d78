// What an author sees in an editor, by TypeScript's own language service.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";

const IMPORTS = `
import { defineGame, object, variants, wholeNumber } from "rewind-arcade/kit";
import { defineElement, html } from "rewind-arcade/kit/element";
import { defineArcade } from "rewind-arcade/arcade";
`;

const GAME = `${IMPORTS}
interface State { readonly status: "playing" | "won"; readonly left: number; readonly seat: number }
interface Take { readonly type: "take"; readonly count: number }

const moves = ({ left }: State): Take[] => [{ type: "take", count: Math.min(left, 3) }];
const update = (state: State, { count }: Take): State => ({ ...state, left: state.left - count });
const score = ({ left }: State): number => -left;
function turn({ seat }: State): number { return seat; }

export const nim = defineGame({
  name: "nim",
  setup: object({ goal: wholeNumber(1, 99) }),
  event: variants({ take: { count: wholeNumber(1, 3) } }),
  deal: (random) => ({ goal: 9 + random.below(9) }),
  init: (setup): State => ({ status: "playing", left: setup.goal, seat: 0 }),
  update, moves, score, turn,
  winner: (state) => (state.status === "won" ? state.seat : undefined),
});

export const pick = defineGame({
  name: "pick",
  setup: object({}),
  event: variants({ take: { count: wholeNumber(1, 3) } }),
  deal: () => ({}),
  init: () => ({ status: "playing", counts: [1, 2] }),
  update: (state) => state,
  moves: ({ counts }) => counts.map((count) => ({ type: "take", count })),
});

export const left: number = nim.init({ goal: 9 }).left;

defineElement("nim-game", nim, {
  view: ({ state }) => html\`\${state.left}\`,
  outcome: ({ state }, verdict) => \`\${verdict} \${state.left} are left.\`,
});
`;

const MISTAKE = `${GAME}
defineElement("nim-game", nim, { view: (context) => context.setup.gaol, stats: ({ stat }) => ({ stat }) });
`;

/** The text of each member of a type in the reference, by name. */
const membersOf = (page: string, ...types: string[]): [string, string][] =>
  readFileSync(`docs/reference/api/${page}.md`, "utf8")
    .split(/^## /m)
    .filter((section) => types.includes(section.split("\n")[0]))
    .flatMap((section) => section.split(/^### /m).slice(1))
    .map((text) => [/^\w+/.exec(text)![0], text]);

/** Each call, with `@` where it has every member that the reference lists. */
const CALLS = [
  ["defineGame({ @ })", membersOf("kit", "Definition")],
  [
    'defineElement("nim-game", nim, { @ })',
    membersOf("kit-element", "ElementDefinitionMembers", "ViewDeclarations"),
  ],
  ['defineArcade("my-arcade", { @ })', membersOf("arcade", "ArcadeDefinition")],
  ['defineArcade("my-arcade", { title: "", games: [{ @ }] })', membersOf("arcade", "ArcadeGame")],
] as const;

const pathOf = (name: string | number): string => resolve(`test/package/hover-${name}.ts`);

const files = new Map([
  [pathOf("game"), GAME],
  [pathOf("mistake"), MISTAKE],
  ...CALLS.map(([call, members], index): [string, string] => [
    pathOf(index),
    GAME + call.replace("@", members.map(([name]) => `${name}: undefined as never`).join(", ")),
  ]),
]);

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.parseJsonConfigFileContent(config, ts.sys, resolve("."));
const read = (path: string): string | undefined => files.get(path) ?? ts.sys.readFile(path);

const service = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  getCompilationSettings: () => options,
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getScriptFileNames: () => [...files.keys()],
  getScriptVersion: () => "1",
  getScriptSnapshot: (path) =>
    read(path) === undefined ? undefined : ts.ScriptSnapshot.fromString(read(path)!),
  readFile: read,
});
service.getProgram();

const errorsIn = (name: string): string[] =>
  [
    ...service.getSyntacticDiagnostics(pathOf(name)),
    ...service.getSemanticDiagnostics(pathOf(name)),
  ].map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, "\n"));

/** Only the words, since an editor and a page mark up links, and break lines, in different ways. */
const words = (text: string): string =>
  (text.replace(/\]\([^)]*\)|\{@link/g, " ").match(/[\p{L}\d]+/gu) ?? []).join(" ");

describe.for(CALLS.map(([call, members], index) => ({ call, members, path: pathOf(index) })))(
  "$call",
  ({ members, path }) => {
    test("hovering over each member shows what the reference says", () => {
      expect(members.length).toBeGreaterThan(5);
      for (const [name, text] of members) {
        const at = files.get(path)!.lastIndexOf(` ${name}: undefined`) + 1;
        const { documentation, tags = [] } = service.getQuickInfoAtPosition(path, at)!;
        const tag = (wanted: string): string =>
          ts.displayPartsToString(tags.find((each) => each.name === wanted)?.text);
        const shown = [ts.displayPartsToString(documentation), tag("defaultValue"), tag("example")];
        const [, description, fallback = "", example] =
          /```\n([^]*?)(?:\*\*Default:\*\*([^]*?))?\*\*Example\*\*\s+```ts([^]*?)\n```/.exec(text)!;
        expect([name, ...shown.map(words)]).toEqual([
          name,
          ...[description, fallback, example].map(words),
        ]);
      }
    });
  },
);

test("an annotated `init` goes with functions that are declared elsewhere, `moves` needs no `as const`, and `outcome` may give a string", () => {
  expect(errorsIn("game")).toEqual([]);
});

test("an error about a view's context shows plain fields", () => {
  const errors = errorsIn("mistake");
  expect(errors).toHaveLength(2);
  expect(errors[0]).toContain("{ readonly goal: number; }");
  expect(errors.join()).not.toMatch(/\bFields<|\bType</);
});
