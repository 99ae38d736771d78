import { expect, test } from "vitest";
import { levelsIn } from "./collection.js";
import { boxes } from "./rules.js";

const ROOM = ["  #### ###", "###  ### #", "#@ $  .  #", "# *   ####", "#######"];
const PLAN = "##########/###--###-#/#@-$--.--#/#-*---####/##########";
const CUPBOARD = ["#####", "#+$ #", "#   #", "#####"];

const opened = (...lines: string[]) => {
  const { left, right } = boxes.parseRecording(lines.join("\n"));
  return left?.message ?? right.setup.plan;
};

test.for<[string, string[]]>([
  ["bare, with its first row indented", ROOM],
  ["with a byte order mark and Windows line ends", [`\ufeff${ROOM.join("\r\n")}\r\n`]],
  ["with old Mac line ends", [ROOM.join("\r")]],
  ["in a code fence", ["```", ...ROOM, "```"]],
  ["with a margin and trailing spaces", ROOM.map((row) => `\t${row}   `)],
  ["with hyphens for the floor", ROOM.map((row) => row.replaceAll(" ", "-").padEnd(10, "-"))],
  ["with underscores for the floor", ROOM.map((row) => row.replaceAll(" ", "_"))],
  ["copied from a web page", ROOM.map((row) => row.replaceAll(" ", "\u00a0"))],
  ["in letters", ROOM.map((row) => row.replace("@", "p").replace("$", "b").replace("*", "B"))],
  ["with counts of repeats", ["2-4#-3#|3#2-3#-#|#@-$2-.2-#|", "#-*3-2(2#)|7#"]],
  ["with a comment on a row", ROOM.with(2, `${ROOM[2]} ; start here`)],
  ["under a banner", ["#########", "# Rooms #", "#########", "", ...ROOM]],
  ["after a long comment with a picture", ["Comment:", ...CUPBOARD, "Comment-End:", ...ROOM]],
  ["with notes and a solution", [":: Rooms ::", ...ROOM, "Author: #1", "", "Solution", "rR2R"]],
  ["before another", [...ROOM, "", ...CUPBOARD]],
])("a level opens %s", ([, lines]) => expect(opened(...lines)).toBe(PLAN));

test.for<[string, string[]]>([
  ["in comments before", ["; Rooms", "", "; One", "", ...ROOM, "", "; Two", "; Hard", ...CUPBOARD]],
  ["in comments after", ["; Rooms", "", ...ROOM, "; One", "", ...CUPBOARD, "; Two"]],
  ["on lines before", ["One", ...ROOM, "Solution", "rRRR", "", "Two", "", ...CUPBOARD]],
  ["in fields before", ["Title: One", "Author: A", ...ROOM, "", "Title: Two", ...CUPBOARD]],
  ["in fields after", ["Title: Rooms", "", ...ROOM, "Title: One", "", ...CUPBOARD, "Title: Two"]],
])("titles are found %s their levels", ([, lines]) => {
  const levels = levelsIn(lines.join("\n"));
  expect(levels.map(({ title, text }) => [title, opened(text)])).toEqual([
    ["One", PLAN],
    ["Two", "#####/#+$-#/#---#/#####"],
  ]);
});

test.for<[string, string[], string[]]>([
  ["the last has no title", ["Title: All", "", ...ROOM, "Title: One", "", ...ROOM], ["One", "2"]],
  [
    "a title has a colon, or is a word of moves",
    ["Level 1: Go", ...ROOM, "", "Dull", ...ROOM],
    ["Level 1: Go", "Dull"],
  ],
  [
    "a title is a heading, or in quotes",
    ["## One ##", ...ROOM, "", "Level 2", "'Two'", ...ROOM],
    ["## One ##", "Two"],
  ],
  [
    "a comment is empty",
    [...ROOM, "Comment:", "", ...ROOM, "Comment:", "Hard", "Comment-End:"],
    ["1", "2"],
  ],
  ["a rule lies between", [...ROOM, "*******", "#2", ...ROOM], ["1", "#2"]],
])("every level is listed where %s", ([, lines, titles]) => {
  const levels = levelsIn(lines.join("\n"));
  expect(levels.map(({ title, text }) => [title, opened(text)])).toEqual(
    titles.map((title) => [title, PLAN]),
  );
});

test("a level with no title has its number", () => {
  const titles = levelsIn([...ROOM, "", ...CUPBOARD].join("\n")).map(({ title }) => title);
  expect(titles).toEqual(["1", "2"]);
});

const hall = (width: number, height: number) => {
  const row = (inside: string) => `#${inside.padEnd(width - 2)}#`;
  const wall = "#".repeat(width);
  return [wall, row("@$."), ...Array.from({ length: height - 3 }, () => row("")), wall];
};

test("a level of 50 × 50 opens", () => expect(opened(...hall(50, 50))).toHaveLength(51 * 50 - 1));

test.for<[string[], string]>([
  [["; Hall", ...hall(51, 3)], 'Level "Hall" is 51 cells wide, and the most is 50.'],
  [hall(5, 51), 'Level "1" is 51 cells tall, and the most is 50.'],
  [CUPBOARD.with(2, "# $ #"), 'Level "1" has 2 boxes but 1 goal.'],
  [CUPBOARD.with(2, "# @ #"), 'Level "1" has 2 porters, and it needs one.'],
  [CUPBOARD.with(2, "# x #"), 'Level "1" has "x" in row 3'],
  [CUPBOARD.with(1, "#+$x#"), 'Level "1" has "x" in row 2'],
  [CUPBOARD.with(2, "#\t#"), 'Level "1" has "\\t" in row 3'],
  [CUPBOARD.with(2, "#"), 'Level "1" has a gap in its outer wall, near row 3, column 5.'],
  [
    ["Dear friend,", "see the levels attached."],
    "The text is neither a recording nor a Sokoban level.",
  ],
  [["9999(9999#)@$.#"], 'Level "1" is far larger than 50 × 50.'],
  [CUPBOARD.with(1, "#+$ #  start"), 'Level "1" has "s" in row 2'],
  [CUPBOARD.with(2, "#   #x"), 'Level "1" has "x" in row 3'],
])("%j is refused: %s", ([lines, message]) => expect(opened(...lines)).toContain(message));
