// From a level, as a Sokoban file draws it, to a plan.

import { quoted, refuse, type Result } from "rewind-arcade/kit";
import { levelsOf } from "./collection.js";
import { checkPlan, faultInSize, MAX_SIDE, rowOf, spread } from "./plan.js";

/** Far more than any level has, however it is padded. No count of repeats can then fill the memory. */
const MAX_CHARACTERS = 100 * MAX_SIDE * MAX_SIDE;

/** A `.sok` file may write `###--` as `3#2-`, `#-#-` as `2(#-)`, and the end of a row as `|`. */
const expanded = (rows: readonly string[]): string[] | undefined => {
  const text = rows.join("\n");
  let room = MAX_CHARACTERS - text.length;
  const repeat = (whole: string, count: string, part: string) =>
    (room -= Number(count) * part.length) < 0 ? whole : part.repeat(Number(count));
  const full = text
    .replace(/(\d{1,6})([^\d(\n])/g, repeat)
    .replace(/(\d{1,6})\(([^()\n]+)\)/g, repeat);
  return room < 0 ? undefined : full.replace(/\|$/gm, "").split(/[|\n]/);
};

/** A `.sok` file may write these in place of the usual marks. A web page has the no-break space. */
const ALIASES = new Map(
  Object.entries({ " ": "-", "\u00a0": "-", _: "-", p: "@", P: "+", b: "$", B: "*", "/": "?" }),
);

/** Without the margin that they share, or the floor that follows the last wall. */
const cropped = (rows: readonly string[]): string[] => {
  const margin = rows.reduce((least, row) => Math.min(least, row.search(/[^-_\s]|$/)), Infinity);
  return rows.map((row) => row.slice(margin).replace(/(?<=[^-_])[-_]+$/, ""));
};

const planOf = (written: readonly string[], name: string): Result<string> => {
  const full = expanded(written);
  if (!full) return refuse("too-large", `${name} is far larger than ${MAX_SIDE} × ${MAX_SIDE}.`);
  const rows = cropped(full);
  const fault = faultInSize(rows);
  if (fault) return refuse("too-large", `${name} ${fault}.`);
  const width = Math.max(...rows.map((row) => row.length));
  const marks = rows.map((row) => [...row.padEnd(width)].map((mark) => ALIASES.get(mark) ?? mark));
  return checkPlan(marks.map((row) => row.join("")).join("/"), name);
};

/** Reads the first level of a file. */
export const parseLevel = (file: string): Result<{ plan: string }> => {
  const [level] = levelsOf(file);
  if (!level) return refuse("unreadable", "The text is neither a recording nor a Sokoban level.");
  const name = `Level ${quoted(level.title)}`;
  const checked = planOf(level.rows, name);
  if (checked._tag === "Left") return checked;

  const plan = checked.right;
  const porter = [plan.search(/[@+]/)];
  const row = rowOf(plan);
  // A few levels have stored boxes, which can never move, for a part of their wall.
  const gap = [...spread(plan, porter, (to) => plan[to] !== "*")].find((cell) =>
    [-1, 1, -row, row].some((by) => (plan[cell + by] ?? "/") === "/"),
  );
  if (gap !== undefined) {
    const where = `row ${Math.floor(gap / row) + 1}, column ${(gap % row) + 1}`;
    return refuse("invalid", `${name} has a gap in its outer wall, near ${where}.`);
  }
  // A file does not tell the floor from the space outside the walls.
  const inside = spread(plan, porter, () => true);
  const walled = plan.replace(/-/g, (floor, cell: number) => (inside.has(cell) ? floor : "#"));
  return { _tag: "Right", right: { plan: walled } };
};
