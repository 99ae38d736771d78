// Reads the package's entries with TypeDoc, and has its Markdown plugin write a page for each.

import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { Application, Comment, CommentTag, Converter } from "typedoc";
import { ReflectionGroup, ReflectionKind, UnknownType } from "typedoc";
import ts from "typescript";

const { exports } = JSON.parse(readFileSync("package.json", "utf8"));

const sourceOf = (entry) =>
  exports[entry].types.replace("./dist/types", "src").replace(/\.d\.ts$/, ".ts");

/**
 * Each page, with the exports that come `first`. It also explains its `unexported` types, whose
 * members a reader meets, but whose names the package does not promise.
 */
export const PAGES = {
  kit: {
    entry: "./kit",
    about: "All that a game's rules and their tests need. It is pure, and runs in plain Node.",
    first: ["defineGame", "Definition", "DefinedGame", "checkGame", "CheckOptions"],
    unexported: {
      "core/testing/coverage.ts": ["Coverage"],
      "core/testing/breach.ts": ["LawBreach"],
      "core/game/game.ts": ["SearchOptions"],
      "core/game/version.ts": ["OldRecording"],
      "core/log/bot.ts": ["Bot", "BotOptions"],
      "core/log/judge.ts": ["Challenge"],
      "core/log/recording.ts": ["Recording"],
      "core/log/trace.ts": ["TraceOptions"],
    },
  },
  "kit-element": {
    entry: "./kit/element",
    about:
      "All that a game's element needs. The element reference has the attributes, methods and events that [every game](../elements.md#every-game) gets.",
    first: [
      ...["defineElement", "ElementDefinitionMembers", "ViewDeclarations", "ViewContext"],
      ...["SharedContext", "OpenPosition", "SeatsPosition"],
    ],
    unexported: {
      "view/element/define-element.ts": ["ViewDeclarations"],
      "view/element/definition.ts": [
        ...["SharedContext", "OpenPosition", "SeatsPosition", "BoardShapeInput"],
        ...["CanvasDefinition", "MountedRenderer", "LocalStateDefinition"],
      ],
      "core/element/race.ts": ["Race"],
      "core/search/review.ts": ["ReviewedMove"],
    },
  },
  core: {
    entry: "./core",
    about:
      "The rules of ColourMe and SnakePit, and the tools for their recordings. It runs in plain Node. A game of your own has the same tools as [methods](kit.md#definedgame).",
    first: ["colourMe", "snakePit", "parseRecording", "replay", "verify", "judge"],
    unexported: {
      "core/index.ts": ["VerifyOptions"],
      "core/games/colour-me/solver/solve.ts": ["Filling", "SolveOptions"],
      "core/games/snake-pit/solver/plan.ts": ["PlanOptions"],
    },
  },
  arcade: {
    entry: "./arcade",
    about: "A whole site for your games, and links to games for a page of your own.",
    first: ["defineArcade", "ArcadeDefinition", "ArcadeGame"],
  },
  server: {
    entry: "./server",
    about: "The room server, for online play. It runs in Node.",
    first: ["serveRooms", "RoomServerOptions"],
  },
  vite: {
    entry: "./vite",
    about: "Two plugins for Vite. They run at build time, and no player loads them.",
    first: ["rewindArcade", "RewindArcadeOptions"],
  },
  vitest: {
    entry: "./vitest",
    about: "This entry exports nothing. Importing it adds a matcher to Vitest's `expect`.",
  },
  react: {
    entry: "./react",
    about:
      'JSX types for React 19. Write `import type {} from "rewind-arcade/react"` once, and the three tags are typed. The [element reference](../elements.md) explains each prop.',
  },
  index: {
    entry: ".",
    also: ["./time-travel"],
    about: `Importing an entry registers its tags. The [element reference](../elements.md) lists the elements' members, and
[Messages](../messages.md) lists their text.

| Entry | Registers | Exports |
| - | - | - |
| \`rewind-arcade\` | \`<colour-me>\`, \`<snake-pit>\` | All that the next two do, \`ColourMeEventMap\` and \`SnakePitEventMap\` |
| \`rewind-arcade/colour-me\` | \`<colour-me>\` | \`ColourMeElement\`, \`ColourMeMessages\` |
| \`rewind-arcade/snake-pit\` | \`<snake-pit>\` | \`SnakePitElement\`, \`SnakePitMessages\` |
| \`rewind-arcade/time-travel\` | \`<time-travel>\` | \`TimeTravelElement\`, \`TimeTravelMessages\` |`,
    first: ["ColourMeElement", "SnakePitElement", "TimeTravelElement"],
  },
};

const OPTIONS = {
  plugin: ["typedoc-plugin-markdown"],
  entryPoints: Object.values(PAGES).map(({ entry }) => sourceOf(entry)),
  tsconfig: ".ci/tsconfig.reference.json",
  // `npm run typecheck` checks each folder against its own globals.
  skipErrorChecking: true,
  logLevel: "Error",
  readme: "none",
  router: "module",
  sort: ["source-order"],
  disableSources: true,
  excludeInternal: true,
  excludePrivate: true,
  excludeProtected: true,
  hidePageHeader: true,
  hideBreadcrumbs: true,
  hidePageTitle: true,
  useCodeBlocks: true,
  expandObjects: true,
  expandParameters: true,
};

/** Adds to a page what TypeDoc would not find among the exports of its entry. */
const addOtherSymbols = (context, module, { unexported = {}, also = [], entry }) => {
  const { checker, program, converter } = context;
  const add = (symbol) => converter.convertSymbol(context.withScope(module), symbol);
  for (const [path, names] of Object.entries(unexported)) {
    const { statements } = program.getSourceFile(resolve("src", path));
    for (const name of names)
      add(checker.getSymbolAtLocation(statements.find((each) => each.name?.text === name).name));
  }
  for (const other of also) {
    const file = checker.getSymbolAtLocation(program.getSourceFile(resolve(sourceOf(other))));
    checker.getExportsOfModule(file).forEach(add);
  }
  if (entry !== "./vitest") return;
  const { body } = program
    .getSourceFile(resolve(sourceOf(entry)))
    .statements.find(ts.isModuleDeclaration);
  for (const { name } of body.statements[0].members) add(checker.getSymbolAtLocation(name));
};

/** A type as it is written, less the `NoInfer<…>` around any part, which only guides the compiler. */
const written = (node) => {
  if (ts.isTypeReferenceNode(node) && node.typeName.getText() === "NoInfer")
    return written(node.typeArguments[0]);
  let [text, at] = ["", node.getStart()];
  const source = node.getSourceFile().text;
  node.forEachChild((child) => {
    text += source.slice(at, child.getStart()) + written(child);
    at = child.end;
  });
  return (text + source.slice(at, node.end))
    .replace(/\s+/g, " ")
    .replace(/(?<=[<(]) |,? (?=[>)])/g, "")
    .replace(/\breadonly (?=\w+\??:)/g, "")
    .replaceAll("t.Type<", "Codec<");
};

/** The checker spells out aliases, so its types are harder to read than those in the source. */
const showWrittenTypes = (_, signature, declaration) => {
  delete signature.typeParameters;
  if (!declaration?.type || !declaration.parameters) return;
  signature.type = new UnknownType(written(declaration.type));
  signature.parameters?.forEach((parameter, index) => {
    const { type } = declaration.parameters[index] ?? {};
    if (type) parameter.type = new UnknownType(written(type));
    if (parameter.name === "__namedParameters") parameter.name = "options";
  });
};

const showWrittenType = (context, reflection) => {
  const node = context.getSymbolFromReflection(reflection)?.valueDeclaration;
  if (
    reflection.kindOf(ReflectionKind.Property) &&
    node?.type &&
    !node.type.getText().includes("/**")
  )
    reflection.type = new UnknownType(written(node.type));
};

/** TypeDoc would show Lit's own comments, and not those on our exports of its functions. */
const useExportComments = (context, module, { entry }) => {
  const file = context.program.getSourceFile(resolve(sourceOf(entry)));
  for (const statement of file.statements.filter(ts.isExportDeclaration)) {
    if (!/^lit\b/.test(statement.moduleSpecifier?.text)) continue;
    for (const specifier of statement.exportClause.elements) {
      const [{ comment, tags }] = specifier.jsDoc ?? statement.jsDoc;
      const reflection = module.getChildByName(specifier.name.text);
      const example = [{ kind: "code", text: `\`\`\`ts\n${tags[0].comment}\n\`\`\`` }];
      reflection.comment = new Comment(
        [{ kind: "text", text: ts.getTextOfJSDocComment(comment) }],
        [new CommentTag("@example", example)],
      );
      reflection.type?.declaration?.signatures?.forEach((each) => delete each.comment);
      reflection.signatures?.forEach((each) => delete each.comment);
    }
  }
};

/** The element reference has an element's members, so only its class is left here. */
const trimElements = (project, module) => {
  for (const each of module.children.filter(({ name }) => name.endsWith("Element"))) {
    if (each.kindOf(ReflectionKind.Interface)) project.removeReflection(each);
    else for (const member of [...(each.children ?? [])]) project.removeReflection(member);
    each.groups = each.categories = undefined;
    if (each.comment) each.comment.blockTags = each.comment.getTags("@example");
  }
};

/** One list in the order of reading, in place of a list for each kind of declaration. */
const putInOrder = (owner, rank) => {
  if (!owner.children) return;
  const group = new ReflectionGroup("Members", owner);
  group.children = owner.children.toSorted((a, b) => rank(a) - rank(b));
  owner.groups = [group];
};

/** By page, the Markdown as the plugin writes it. */
export const renderedPages = async () => {
  const app = await Application.bootstrapWithPlugins(OPTIONS);
  const names = Object.keys(PAGES);
  const modules = [];
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (_, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module) || !reflection.parent.isProject()) return;
    reflection.name = `page-${names[modules.push(reflection) - 1]}`;
  });
  app.converter.on(Converter.EVENT_CREATE_SIGNATURE, showWrittenTypes, -1000);
  app.converter.on(Converter.EVENT_RESOLVE, showWrittenType);
  app.converter.on(
    Converter.EVENT_RESOLVE_BEGIN,
    (context) => {
      context.setActiveProgram(context.programs[0]);
      app.converter.permitDeferredConversion();
      modules.forEach((module, index) => addOtherSymbols(context, module, PAGES[names[index]]));
      app.converter.finalizeDeferredConversion();
      modules.forEach((module, index) => useExportComments(context, module, PAGES[names[index]]));
      context.setActiveProgram(undefined);
    },
    Number.MAX_SAFE_INTEGER,
  );
  const project = await app.convert();
  trimElements(project, modules[names.indexOf("index")]);
  modules.forEach((module, index) => {
    const { first = [] } = PAGES[names[index]];
    putInOrder(module, (each) => {
      if (first.includes(each.name)) return first.indexOf(each.name) - first.length;
      return each.kindOf([ReflectionKind.Function, ReflectionKind.Variable]) ? 0 : 1;
    });
    for (const each of module.children) {
      putInOrder(each, ({ flags }) => (flags.isInherited ? 0 : 1));
      for (const parameter of each.typeParameters ?? []) parameter.type = undefined;
    }
  });
  const folder = mkdtempSync(join(tmpdir(), "reference-"));
  try {
    await app.outputs.writeOutput({ name: "markdown", path: folder }, project);
    return Object.fromEntries(
      names.map((name) => [name, readFileSync(join(folder, `page-${name}.md`), "utf8")]),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
};
