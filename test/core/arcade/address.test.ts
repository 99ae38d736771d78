import { describe, expect, it } from "vitest";
import {
  urlOfRoute,
  homeUrlOf,
  parseRoute,
  playerNameInUrl,
} from "../../../src/core/arcade/address.js";
import { iframeHtml, scriptTagHtml } from "../../../src/core/arcade/embed.js";
import { presetForChoices } from "../../../src/core/arcade/presets.js";
import { hexHash } from "../../../src/core/game/hash.js";
import { leftOf, rightOf } from "../../support/either.js";
import { GAMES, ourSite, presetOf, RULES } from "./rig.js";

const HOME = "https://example.org/arcade/";
const PRESETS = GAMES.flatMap(({ presets }) => presets);

const placeAt = (rest: string, isPhone = false) =>
  rightOf(parseRoute(HOME + rest, ourSite(isPhone).catalogue));

describe("the address", () => {
  it("gives back every place that is written into it", () => {
    const places = [
      { is: "gallery" },
      ...PRESETS.map((preset) => ({ is: "preset", preset })),
      { is: "daily", game: "snake-pit", date: "2028-02-29" },
      { is: "link", packed: "1.a-_", mode: "race", game: "snake-pit" },
    ];
    for (const route of places) {
      expect(rightOf(parseRoute(urlOfRoute(HOME, route), GAMES))).toEqual(route);
    }
    expect(playerNameInUrl(`${HOME}?player=A+%26+B.`)).toBe("A & B.");
  });

  it("starts on classic ColourMe, and on a small and gentle SnakePit", () => {
    expect(placeAt("?game=colour-me").preset).toMatchObject({ id: "classic" });
    expect(placeAt("?game=snake-pit").preset.id).toBe("small-wrap-gentle");
    expect(placeAt("?game=snake-pit", true).preset.id).toBe("small-apples-gentle");
  });

  it.each(["", "?from=elsewhere#top", "?player=Ann"])("%j is the gallery", (rest) => {
    expect(placeAt(rest)).toEqual({ is: "gallery" });
  });

  it.each([
    ["?preset=small-fair", { preset: { game: "colour-me", id: "small-fair" } }],
    ["?daily=2027-01-31", { is: "daily", game: "colour-me" }],
    ["?only=game", { preset: { game: "colour-me", id: "classic" } }],
    ["#1.abc", { is: "link", packed: "1.abc" }],
  ])("%s opens a game, though it names none", (rest, route) => {
    expect(placeAt(rest)).toMatchObject(route);
  });

  const CLEAN = [
    "?game=snake-pit&daily=2026-12-20",
    "?game=snake-pit&preset=maze-wrap-brisk",
    "?game=snake-pit&to=race#1.ab-c_d",
  ];

  it.each([".", ",", ").", "!?", "%22", ">", "…", "。", "%20", "%0D%0A", "**", "’"])(
    "leaves off a %s that follows it",
    (end) => {
      for (const rest of CLEAN) expect(placeAt(rest + end)).toEqual(placeAt(rest));
    },
  );

  it.each([
    "?game=snake-pit&to=race#1%2Eab%2dc%5Fd",
    "?game=snake-pit&to=race#1%252Eab-c_d",
    "?game=snake-pit&amp;to=race#1.ab-c_d",
    "?game=Snake-Pit&to=race#1.ab-c\\_d",
  ])("reads %s as it was sent", (rest) => {
    expect(placeAt(rest)).toEqual(placeAt(CLEAN[2]));
  });

  it("reads an escaped # as a link's only before a whole recording", () => {
    const packed = `1.${"ab".repeat(10)}`;
    expect(placeAt(`?to=race%23${packed}`)).toMatchObject({ is: "link", packed, mode: "race" });
    expect(placeAt("?game=snake-pit&player=Team+%231.5").is).toBe("preset");
  });

  it("takes a link that is cut after its version for a link", () => {
    expect(placeAt("#1…")).toEqual({ is: "link", packed: "1" });
  });

  it("follows a link whatever the parts that it overrides say", () => {
    expect(placeAt("?game=chess&daily=never&to=race#1.abc")).toEqual({
      is: "link",
      packed: "1.abc",
      mode: "race",
    });
  });

  it.each(["?game=snake-pit#1.abc", "#top?", ""])(
    "keeps a path that starts with // before %j",
    (rest) => {
      expect(homeUrlOf(`https://example.org//arcade/${rest}`)).toBe("https://example.org//arcade/");
    },
  );

  it.each([
    ["?to=eat#1.abc", /to must be "watch", "play" or "race"/],
    ["?game=snake-pit&to=race", /the recording, which follows a #, is missing/],
    ["?game=chess", /game must be "colour-me" or "snake-pit"/],
    ["?preset=huge", /no preset "huge"/],
    ["?daily=2027-02-30", /daily must be a date/],
    ["?daily=2027-13-01", /daily must be a date/],
  ])("names the fault in %s", (rest, message) => {
    expect(leftOf(parseRoute(HOME + rest, GAMES)).message).toMatch(message);
  });
});

describe("presets", () => {
  it("can all be dealt, and keep the options that records were set with", () => {
    const meanings = PRESETS.map(
      ({ game, id, values }) =>
        `${game} ${id} ${JSON.stringify(rightOf(RULES[game].decodeOptions(values)))}`,
    );
    // Worked out from the presets of the release at e52722c.
    expect([meanings.length, hexHash(meanings.sort().join())]).toEqual([142, "843c85b5"]);
  });

  it("change by one dial at a time", () => {
    const idWith = (words) => presetForChoices(GAMES[0], words).id;
    expect(idWith({ preset: "large" })).toBe("large-relaxed");
    expect(idWith({ preset: "small", turns: "perfect" })).toBe("small-perfect");
    expect(idWith({ preset: "classic", turns: "perfect" })).toBe("classic");
    expect(idWith({ preset: "medium", turns: "withdrawn" })).toBe("medium-relaxed");
  });

  it("are embedded as attributes", () => {
    const preset = presetOf("snake-pit", "maze-endless-brisk");
    expect(iframeHtml(HOME, { is: "preset", preset }, '"A" <b>')).toContain(
      `src="${HOME}?game=snake-pit&amp;preset=maze-endless-brisk&amp;only=game" title="&#34;A&#34; &#60;b&#62;"`,
    );
    expect(scriptTagHtml(`${HOME}embed/snake-pit.js`, "snake-pit", { preset }).split("\n")).toEqual(
      [
        '<script type="module" src="https://example.org/arcade/embed/snake-pit.js"></script>',
        '<snake-pit level="maze" endless tick-ms="70"></snake-pit>',
      ],
    );
  });
});
