import { isRight } from "fp-ts/Either";
import { accepting, alternatives, decode, flag, object, text, type Codec } from "../codec.js";
import type { Problem } from "../problem.js";

/** An element's attributes and properties as the host gave them, by property name. */
export type Given = Readonly<Record<string, unknown>>;

const CONTROLS = ["new", "restart", "undo", "save", "files", "hint", "autopilot", "race"] as const;

export type Control = (typeof CONTROLS)[number];

export interface Settings {
  readonly seed?: string;
  readonly player?: string;
  readonly src?: string;
  readonly readonly?: boolean;
  readonly controls?: string;
  readonly storageKey?: string;
  readonly autosave?: boolean;
}

const wordsOf = (controls: string): readonly string[] =>
  controls.toLowerCase().match(/[^\s,]+/g) ?? [];

const CONTROL_WORDS: readonly string[] = [...CONTROLS, "all"];

const controls: Codec<string> = accepting(
  `a list of any of ${alternatives(CONTROL_WORDS)}`,
  (value): value is string =>
    typeof value === "string" && wordsOf(value).every((word) => CONTROL_WORDS.includes(word)),
);

export const settingsCodec: Codec<Settings> = object(
  {},
  {
    seed: text,
    player: text,
    src: text,
    readonly: flag,
    controls,
    storageKey: text,
    autosave: flag,
  },
);

/** Whether the host lets the player use a control, by button, key or drop. */
export const offers = (settings: Settings, control: Control): boolean => {
  if (settings.readonly) return false;
  if (settings.controls === undefined) return control !== "files";
  return wordsOf(settings.controls).some((word) => word === control || word === "all");
};

/** The values that differ; one that was removed is there as `undefined`. */
export const changesBetween = (before: Given = {}, now: Given): Given =>
  Object.fromEntries(
    Object.entries(now).filter(([name, value]) => !Object.is(value, before[name])),
  );

/** Takes each change by itself, so that one bad value leaves its own setting as it was, and no other. */
export const revise = <S extends object>(
  codec: Codec<S>,
  settings: S,
  changes: Given,
): readonly [S, readonly Problem[]] =>
  Object.entries(changes).reduce<readonly [S, readonly Problem[]]>(
    ([current, problems], [name, value]) => {
      const revised = decode(codec, "", { ...current, [name]: value });
      return isRight(revised) ? [revised.right, problems] : [current, [...problems, revised.left]];
    },
    [settings, []],
  );
