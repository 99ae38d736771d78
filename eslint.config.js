import js from "@eslint/js";
import lit from "eslint-plugin-lit";
import litA11y from "eslint-plugin-lit-a11y";
import { defineConfig } from "eslint/config";
import ts from "typescript-eslint";

const GAMES = ["colour-me", "snake-pit"];

const NO_GAME = {
  regex: `(^|/)(${GAMES.join("|")})/|(^|/)index\\.js$`,
  message: "Shared code knows no game by name.",
};

const NO_CORE_ENTRY = {
  regex: "core/index\\.js$",
  message: "The core's entry names both games, so an element that imported it would load both.",
};

/** Imports run one way: view → effects → core. */
const LAYERS = {
  core: [{ regex: "(^|/)(effects|view)/|^(rxjs|lit|@lit)", message: "The core is pure." }],
  effects: [{ regex: "(^|/)view/|^(lit|@lit)", message: "Effects know no view." }, NO_CORE_ENTRY],
  view: [NO_CORE_ENTRY],
};

const forbid = (files, patterns) => ({
  files,
  rules: { "no-restricted-imports": ["error", { patterns }] },
});

// A later entry replaces an earlier one for the files that both match.
const importRules = [
  ...Object.entries(LAYERS).flatMap(([layer, patterns]) => [
    forbid([`src/${layer}/**`], [...patterns, NO_GAME]),
    forbid([`src/${layer}/index.ts`, `src/${layer}/react.ts`], patterns),
    ...GAMES.map((game) =>
      forbid(
        [`src/${layer}/${game}/**`],
        [
          ...patterns,
          {
            regex: `(^|/)(${GAMES.filter((other) => other !== game).join("|")})/|(^|/)index\\.js$`,
            message: "Neither game imports the other.",
          },
        ],
      ),
    ),
  ]),
  // The arcade page is a host like any other, so it may name both games and use the core's entry.
  forbid(["src/view/arcade/**"], [{ regex: "/port\\.js$", message: "The port is private." }]),
];

const IMPURE_GLOBALS = [
  ...["window", "document", "globalThis", "navigator", "location", "localStorage", "fetch"],
  ...["Date", "performance", "crypto", "setTimeout", "setInterval", "requestAnimationFrame"],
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
    files: ["src/core/colour-me/solver/**", "src/core/snake-pit/autopilot/**"],
    rules: { "@typescript-eslint/no-non-null-assertion": "off" },
  },
  {
    files: ["src/core/**"],
    rules: {
      "no-restricted-globals": ["error", ...IMPURE_GLOBALS],
      "no-restricted-properties": [
        "error",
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
);
