// Sokoban's `.xsb` and `.sok` files hold any number of levels, with titles and notes among them.

/** A `.sok` file may have letters for the pieces, counts of repeats, and `|` between rows. */
const isRow = (line: string) =>
  /^[-_\s\d(]*[#*B][-_\s\d()|#@+$*.pPbB]*$/.test(line) &&
  // These would be a title such as "#1" or "B", and a rule of asterisks.
  !/\d$|^[^#*]*$|^\*+$/.test(line);

/** Beside a row, this is one too, with a stray character. To skip it would make two wrong levels of one. */
const isFlawedRow = (line: string) =>
  /^[-_\s]*[#@+$.]/.test(line) &&
  line.includes("#") &&
  (/[@$]/.test(line) || (/#.*#/.test(line) && !/[a-z]{3}/i.test(line)));

/** A comment of several lines may hold anything, even a picture of a level. One that is never closed is not one. */
const withoutLongComments = (lines: readonly string[]): string[] => {
  const kept: string[] = [];
  let openedAt: number | undefined;
  for (const line of lines) {
    if (/^\s*comment:/i.test(line)) openedAt = kept.length;
    kept.push(line);
    if (openedAt === undefined || !/^\s*comment[-_]end\b/i.test(line)) continue;
    kept.length = openedAt;
    openedAt = undefined;
  }
  return kept;
};

/** The rows of each level, and the text around them: `notes[0]` comes before the first. */
const partsOf = (file: string) => {
  const lines = [...withoutLongComments(file.split(/\r\n?|\n/)), ""];
  const bare = lines.map((line) => line.replace(/;.*/, "").trimEnd());
  const isSound = bare.map(isRow);
  const [levels, notes]: [string[][], string[][]] = [[], [[]]];
  let rows: string[] = [];
  bare.forEach((line, at) => {
    const isBesideRow = isSound[at - 1] || isSound[at + 1];
    if (isSound[at] || (isBesideRow && isFlawedRow(line))) return rows.push(line);
    // Walls with no porter, box or goal are only a banner.
    if (rows.some((row) => /[@+$.pPb]/.test(row))) {
      levels.push(rows);
      notes.push([]);
    }
    rows = [];
    return notes.at(-1)?.push(lines[at]?.trim() ?? "");
  });
  return { levels, notes };
};

const TITLE = /^[;\s]*title\s*:/i;
const isTitleField = (line: string) => TITLE.test(line);

/** These are a file's header, a field such as `Author:`, and a solution with its moves. */
const isNoTitle = (line: string) => /^::|^[a-z -]+:|^solution|^[\dlurd()*]{8,}$/i.test(line);

/** In the last paragraph, the first of several lines of comment, or else the last line. */
const headingIn = (notes: readonly string[]): string | undefined => {
  const end = notes.findLastIndex((line) => line !== "");
  return notes
    .slice(notes.lastIndexOf("", end) + 1, end + 1)
    .findLast((line, at, all) => !isNoTitle(line) && !/^;|^solution/i.test(all[at - 1] ?? ""));
};

/** A title in the paragraph that touches the level above, unless that paragraph touches the next level too. */
const captionIn = (notes: readonly string[]): string | undefined => {
  const paragraph = notes.slice(0, Math.max(notes.indexOf(""), 0));
  return paragraph.find(isTitleField) ?? (paragraph[0]?.startsWith(";") ? paragraph[0] : undefined);
};

/** A file puts its titles either before its levels or after them. */
const titlesIn = (notes: readonly string[][]): (string | undefined)[] => {
  const [before, after] = [notes.slice(0, -1), notes.slice(1)];
  const captions = after.map(captionIn);
  const areAfter =
    after.at(-1)?.some(isTitleField) || captions.filter(Boolean).length * 2 >= captions.length;
  return areAfter
    ? after.map((lines, at) => lines.find(isTitleField) ?? captions[at])
    : before.map((lines) => lines.findLast(isTitleField) ?? headingIn(lines));
};

export const levelsOf = (file: string): { title: string; rows: readonly string[] }[] => {
  const { levels, notes } = partsOf(file);
  const titles = titlesIn(notes);
  return levels.map((rows, at) => {
    const title = titles[at]?.replace(TITLE, "").replace(/^[;\s]+/, "");
    return { title: title?.replace(/^'(.*)'$/, "$1") || `${at + 1}`, rows };
  });
};

/** Each level of a file, as a file of its own. */
export const levelsIn = (file: string) =>
  levelsOf(file).map(({ title, rows }) => ({
    title,
    text: [...rows, `Title: ${title}`].join("\n"),
  }));
