import { right } from "fp-ts/Either";
import { expect, it } from "vitest";
import { applyPlayerDataChange, EMPTY_PLAYER_DATA } from "../../../src/core/arcade/player-data.js";
import { formatRecordsFile, parseRecordsFile } from "../../../src/core/arcade/records-file.js";
import { formatRecording } from "../../../src/core/index.js";
import { leftOf, rightOf } from "../../support/either.js";
import { entry, GAMES, pageAt, WIN } from "./rig.js";

const dataOf = (games, fields) =>
  applyPlayerDataChange({ ...EMPTY_PLAYER_DATA, ...fields }, { type: "games", games });

const tryOn = (at: number, daily: string, cost = 24) =>
  entry(at, { preset: undefined, daily, cost });

const PHONE = dataOf(
  [entry(1, { cost: 20, stars: 3 }), tryOn(2, "2027-01-01"), tryOn(3, "2027-01-02", 20)],
  {
    player: "Zoë",
    settings: { sound: true, palette: "classic" },
    hinted: ["a"],
  },
);

const FILE = formatRecordsFile(PHONE);

it("a file joins its records to those here, and a second time adds nothing", () => {
  const laptop = dataOf([entry(4, { preset: "small-fair" }), tryOn(5, "2027-01-02")], {
    settings: { sound: false },
  });
  const page = pageAt("?game=colour-me", { playerData: laptop });
  page.send({ type: "import", text: right(FILE) });
  const { playerData, imported, player } = page.current();
  expect([rightOf(imported), player]).toEqual([3, "Zoë"]);
  expect(playerData.games.map(({ at }) => at)).toEqual([5, 4, 3, 2, 1]);
  expect(playerData.days.map(({ at }) => at)).toEqual([3, 2]);
  expect(playerData).toMatchObject({
    settings: { sound: false, palette: "classic" },
    hinted: ["a"],
  });
  expect(applyPlayerDataChange(laptop, page.last("store").change)).toEqual(playerData);
  page.send({ type: "import", text: right(FILE) });
  expect([rightOf(page.current().imported), page.current().playerData]).toEqual([0, playerData]);
});

it("reads the same with a byte order mark, Windows line ends or a code fence", () => {
  for (const text of [
    FILE,
    `\ufeff${FILE.replaceAll("\n", "\r\n")}`,
    `\`\`\`json\n${FILE}\`\`\``,
  ]) {
    expect(rightOf(parseRecordsFile(text, GAMES))).toEqual(PHONE);
  }
});

it.each([
  ["", /is empty/],
  ["\x89PNG\0\0", /is a picture/],
  [FILE.replaceAll("colour-me", "chess"), /another arcade’s records, of "chess"/],
  ["shopping list", /holds no records/],
  ['{"name":"x"}', /holds no records/],
  [formatRecording(WIN), /recording of one game/],
  [FILE.slice(0, 200), /^The file's JSON is broken: it is cut short/],
  [FILE.replace('"format": 1', '"format": 2'), /newer version/],
  [
    FILE.replace('"stars": 3', '"stars": 9'),
    /^games\[2\]\.stars must be a whole number from 0 to 3/,
  ],
])("refuses file %# in a sentence, and changes nothing", (text, message) => {
  const page = pageAt("?game=colour-me", { playerData: PHONE });
  page.send({ type: "import", text: right(text) });
  expect(leftOf(page.current().imported).message).toMatch(message);
  expect([page.current().playerData, page.last("store")]).toEqual([PHONE, undefined]);
});
