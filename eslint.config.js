import js from "@eslint/js";
import lit from "eslint-plugin-lit";
import litA11y from "eslint-plugin-lit-a11y";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const GAMES = ["colour-me", "snake-pit"];

/** Each has a folder of this name in every layer that it needs, and a line in `view/features.ts`. */
const FEATURES = [
  ...["races", "history", "files", "hints", "sound", "report"],
  ...["opponent", "steps", "canvas", "held-input", "live-rules", "rooms"],
];

/** The core's folders. Each may import only those that come before its own row. */
const CORE = [
  ["game"],
  ["log"],
  ["element", "search"],
  ["session", "testing"],
  FEATURES,
  ["time-travel"],
  ["arcade"],
];

const folders = (names) => `(^|/)(${names.join("|")})/`;

const PURE = { regex: "(^|/)(effects|view)/|^(rxjs|lit|@lit)", message: "The core is pure." };
const NO_VIEW = { regex: "(^|/)view/|^(lit|@lit)", message: "Effects know no view." };

/** The entries name both games, so whatever imported one would load both. */
const NO_GAME = { regex: "(^|/)games/|(^|/)index\\.js$", message: "Shared code knows no game." };

/**
 * Our games come through the same door as anyone's. Outside its own folders, a game may import only
 * the kit's two entries and, for a view, the artwork helper that the two views share.
 */
const onlyTheKit = (game) => ({
  regex: [
    "^(lit|@lit)",
    `^\\.\\./(?!(\\.\\./)*((core/)?kit|artwork)\\.js$|[\\w-]+\\.js$|\\.\\./\\.\\./core/games/${game}/)`,
  ].join("|"),
  message: "A game imports only the kit's public entries.",
});

/** Only the list imports a feature, so any one of them can be deleted with its lines there. */
const noFeatureBut = (own) => ({
  regex: folders(FEATURES.filter((name) => name !== own)),
  message: "A feature is imported only by view/features.ts and by its own folders.",
});

const NO_FEATURE = noFeatureBut();

const NO_HOST = {
  regex: `${folders(["time-travel", "arcade"])}|(^|/)features\\.js$`,
  message: "A feature knows neither the other features nor what hosts its element.",
};

const forbid = (files, patterns) => ({
  files: [`src/${files}`],
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

// Imports run one way: view → effects → core. For a file that two entries match, the later holds.
const importRules = [
  forbid("core/**", [PURE, NO_FEATURE]),
  forbid("core/{kit,rules-kit,define-game}.ts", [PURE, NO_GAME, NO_FEATURE]),
  ...CORE.flatMap((row, index) => {
    const later = CORE.slice(index + 1).flat();
    const order = { regex: folders(later), message: "Imports in the core run towards game/." };
    return row.map((name) => forbid(`core/${name}/**`, [PURE, order, NO_GAME, noFeatureBut(name)]));
  }),
  forbid("effects/**", [NO_VIEW, NO_GAME, NO_FEATURE]),
  forbid("view/**", [NO_GAME, NO_FEATURE]),
  ...FEATURES.flatMap((name) => [
    forbid(`effects/${name}/**`, [NO_VIEW, NO_GAME, noFeatureBut(name), NO_HOST]),
    forbid(`view/${name}/**`, [NO_GAME, noFeatureBut(name), NO_HOST]),
  ]),
  forbid("view/features.ts", [NO_GAME]),
  ...GAMES.flatMap((game) => [
    forbid(`core/games/${game}/**`, [PURE, onlyTheKit(game)]),
    forbid(`view/games/${game}/**`, [onlyTheKit(game)]),
  ]),
  forbid("view/{index,react,site/*}.ts", [NO_FEATURE]),
];

const IMPURE_GLOBALS = [
  ...["window", "document", "globalThis", "navigator", "location", "localStorage", "fetch"],
  ...["performance", "crypto", "setTimeout", "setInterval", "requestAnimationFrame"],
];

export default defineConfig(
  { ignores: ["dist", "dist-site"] },
  js.configs.recommended,
  ts.configs.recommended,
  { rules: { "no-undef": "off" } },
  {
    files: ["src/**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/consistent-type-assertions": ["error", { assertionStyle: "never" }],
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // React's JSX types can be extended only through their namespace.
      "@typescript-eslint/no-namespace": ["error", { allowDeclarations: true }],
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_" }],
      // An element's interface is declared to carry its documentation, and adds no member.
      "@typescript-eslint/no-empty-object-type": [
        "error",
        { allowInterfaces: "with-single-extends" },
      ],
      "@typescript-eslint/switch-exhaustiveness-check": [
        "error",
        { considerDefaultExhaustiveForUnions: true },
      ],
      // No method of a Game or a Program uses `this`.
      "@typescript-eslint/unbound-method": "off",
    },
  },
  {
    // A check on each read of a scratch array would cost the searches more than their own work.
    files: ["src/core/games/*/solver/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["src/core/**"],
    // These files stand in for globals while a game runs: one to watch it, and one to make Math exact.
    ignores: ["src/core/testing/observe.ts", "src/core/game/exact-math.ts"],
    rules: {
      "no-restricted-globals": ["error", ...IMPURE_GLOBALS],
      // A date that is given may be read, but the core never asks what the time is.
      "no-restricted-syntax": [
        "error",
        "NewExpression[callee.name='Date'][arguments.length=0]",
        "CallExpression[callee.name='Date']",
      ],
      "no-restricted-properties": [
        "error",
        { object: "Date", property: "now" },
        ...["random", "pow", "exp", "log", "sin", "cos"].map((property) => ({
          object: "Math",
          property,
          message: "The core gives the same result on every run and on every engine.",
        })),
      ],
    },
  },
  {
    files: ["src/view/**"],
    extends: [lit.configs["flat/recommended"], litA11y.configs.recommended],
  },
  importRules,
  {
    // The rule above sees only static imports.
    files: ["src/{effects,view}/**"],
    ignores: ["src/view/features.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `ImportExpression[source.value=/\\W(${FEATURES.join("|")})\\W/]`,
          message: NO_FEATURE.message,
        },
      ],
    },
  },
  {
    files: ["examples/**"],
    rules: {
      "no-restricted-imports": [
        "error",
        { patterns: [{ regex: "src/", message: "Use the package's entries." }] },
      ],
    },
  },
);
