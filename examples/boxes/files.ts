// Sokoban's `.xsb` and `.sok` files: any number of levels, with titles and notes among them.

import { quoted, refuse, type Result } from "rewind-arcade/kit";
import { checkPlan, rowOf, spread } from "./plan.js";

/** A longer line is no row, so that no count of repeats can fill the memory. */
const MAX_LINE = 10_000;

/** A `.sok` file may write `###--` as `3#2-`, and `#-#-` as `2(#-)`. */
const expanded = (line: string): string => {
  let room = MAX_LINE;
  const repeat = (whole: string, count: string, part: string) =>
    (room -= Number(count) * part.length) < 0 ? whole : part.repeat(Number(count));
  return line.replace(/(\d{1,4})([^\d(])/g, repeat).replace(/(\d{1,4})\(([^()]+)\)/g, repeat);
};

const hasOnlyMarks = (row: string) => /^[-_\s]*[#*B][-_\s#@+$*.pPbB]*$/.test(row);

/** A banner of walls may have words in it, with their full stops. */
const hasPiece = (row: string) =>
  /[@+$.pPb]/.test(row) && (hasOnlyMarks(row) || !/[a-z]{2}/i.test(row));

/** The rows that a line holds, if it is a part of a level. A `.sok` file may join several with `|`. */
const rowsIn = (line: string, isAfterRow: boolean): string[] => {
  if (line.length > MAX_LINE || !/[#*]/.test(line)) return [];
  const text = line.replace(/;.*/, "").trimEnd();
  const rows = expanded(text).replace(/\|$/, "").split("|");
  if (rows.every(hasOnlyMarks)) return rows;
  // This is a row with a stray character. To skip it would make two wrong levels of one.
  return isAfterRow && /^[-_\s]*#.*#$/.test(text) ? [text] : [];
};

/** The rows of each level, and the text around them: `notes[0]` comes before the first. */
const partsOf = (file: string) => {
  const levels: string[][] = [];
  const notes: string[][] = [[]];
  let rows: string[] = [];
  let isInComment = false;
  for (const line of [...file.split(/\r\n?|\n/), ""]) {
    // A comment of several lines may hold anything, even a picture of a level.
    if (/^\s*comment[-_]end\b/i.test(line)) isInComment = false;
    const found = isInComment ? [] : rowsIn(line, rows.length > 0);
    rows.push(...found);
    if (found.length > 0) continue;
    // Walls with no porter, box or goal are only a banner.
    if (rows.some(hasPiece)) {
      levels.push(rows);
      notes.push([]);
    }
    rows = [];
    if (!isInComment) notes.at(-1)?.push(line.trim());
    if (/^\s*comment:\s*$/i.test(line)) isInComment = true;
  }
  return { levels, notes };
};

const TITLE = /^[;\s]*title\s*:\s*/i;

/** These are a file's header, a field such as `Author:`, and a solution's moves. */
const NO_TITLE = /^::|^[\w -]+:|^[\dlurd()]*[lurd]{2}[\dlurd()]*$/i;

/** The first line of the last paragraph. */
const headingIn = (notes: readonly string[]): string | undefined => {
  const end = notes.findLastIndex((line) => line !== "");
  return notes
    .slice(notes.lastIndexOf("", end) + 1, end + 1)
    .findLast((line, index, all) => !NO_TITLE.test(line) && !all[index - 1]?.startsWith(";"));
};

/** Files put their titles either before their levels or after them. The last level shows which. */
const titlesIn = (notes: readonly string[][]): (string | undefined)[] => {
  const [before, after] = [notes.slice(0, -1), notes.slice(1)];
  const isTitle = (line: string) => TITLE.test(line);
  if (after.at(-1)?.some(isTitle)) return after.map((lines) => lines.find(isTitle));
  if (after.every(([line]) => line?.startsWith(";"))) return after.map(([line]) => line);
  return before.map((lines) => lines.findLast(isTitle) ?? headingIn(lines));
};

/** Each level of a file, with a text that `parseLevel` reads as it would that part of the file. */
export const levelsIn = (file: string): { title: string; text: string }[] => {
  const { levels, notes } = partsOf(file);
  const titles = titlesIn(notes);
  return levels.map((rows, index) => {
    const title = titles[index]?.replace(TITLE, "").replace(/^[;\s]+/, "") || `${index + 1}`;
    return { title, text: [...rows, `Title: ${title}`].join("\n") };
  });
};

/** A `.sok` file may write these in place of the usual marks. A web page has the no-break space. */
const ALIASES = new Map(
  Object.entries({ " ": "-", "\u00a0": "-", _: "-", p: "@", P: "+", b: "$", B: "*", "/": "?" }),
);

/** The rows as a rectangle, without the margin that they share. */
const planOf = (written: readonly string[]): string => {
  const rows = written.map((row) => row.replace(/(?<=[^-_])[-_]+$/, ""));
  const margin = rows.reduce((least, row) => Math.min(least, row.search(/[^-_\s]/)), Infinity);
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const marks = (row: string) => [...row.padEnd(width).slice(margin)];
  return rows
    .map((row) =>
      marks(row)
        .map((mark) => ALIASES.get(mark) ?? mark)
        .join(""),
    )
    .join("/");
};

/** Reads the first level of a file. */
export const parseLevel = (file: string): Result<{ plan: string }> => {
  const [level] = levelsIn(file);
  if (!level) return refuse("unreadable", "The text is neither a recording nor a Sokoban level.");
  const name = `Level ${quoted(level.title)}`;
  const checked = checkPlan(planOf(level.text.split("\n").slice(0, -1)), name);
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
