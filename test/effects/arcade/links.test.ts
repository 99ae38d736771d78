import { deflateSync } from "node:zlib";
import { flatMap } from "fp-ts/Either";
import { describe, expect, it } from "vitest";
import { parseRecording, replay } from "../../../src/core/index.js";
import {
  gameNameInDamagedLink,
  packLink as pack,
  unpackLink as unpackText,
} from "../../../src/effects/arcade/links.js";
import { recordingToPack } from "../../../src/core/arcade/link.js";
import { treeOf } from "../../core/arcade/rig.js";
import { urlOfRoute } from "../../../src/core/arcade/address.js";
import { leftOf, rightOf } from "../../support/either.js";
import { colourMeWin, SNAKE_SEEDS, snakePitWin } from "../../support/wins.js";

const HOME = "https://games.example.org/a/long/path/to/rewind-arcade/";

const unpack = async (packed: string) => flatMap(await unpackText(packed), parseRecording);

const packedText = (text: string | Buffer) => `1.${deflateSync(text).toString("base64url")}`;

describe("a link", () => {
  it.each([
    ["ColourMe", colourMeWin, "pick", 15],
    ["SnakePit", snakePitWin, "turn", 200],
  ])("holds a whole classic game of %s in 2,000 characters", async (_, win, move, count) => {
    for (const seed of SNAKE_SEEDS) {
      const recording = recordingToPack(treeOf(win(seed)), "Wilhelmina Featherstonehaugh");
      expect(replay(recording).status).toBe("won");
      const moves = recording.events.filter(({ type }) => type === move);
      expect(moves.length).toBeGreaterThanOrEqual(count);
      const packed = await pack(recording);
      expect(urlOfRoute(HOME, { is: "link", packed }).length).toBeLessThanOrEqual(2000);
      expect(rightOf(await unpack(packed))).toEqual(recording);
    }
  });

  it("is read from a whole address, from its fragment or by itself", async () => {
    const recording = colourMeWin("a");
    const packed = await pack(recording);
    for (const link of [`${HOME}?to=race#${packed}).`, `#${packed}`, ` ${packed}\n`]) {
      expect(rightOf(await unpack(link))).toEqual(recording);
    }
    for (const link of [HOME, "", "#top"]) expect(leftOf(await unpack(link)).code).toBe("empty");
  });

  it("opens with words after it, or a line break in it, or both", async () => {
    const recording = colourMeWin("a");
    const packed = await pack(recording);
    const broken = `${packed.slice(0, 70)}%0D%0A${packed.slice(70)}`;
    for (const sent of [`${packed}%20beat%20this`, broken, `${broken}%0AThanks`]) {
      expect(rightOf(await unpack(`${HOME}#${sent}`))).toEqual(recording);
    }
  });

  it("of version 1 opens for good", async () => {
    const packed =
      "1.eJw9jMEKwjAQBf_lnSO4HvdXiocS1iJtumGzUSTk30uUehsYZhoeaml2MAUscxIwom5a7ZIEAUW8ZnCD6buAb2HYP2i1H3u1vXwfUbbhcSUi9AB5ye4FPDX4J499fsYVZw6mfu8HMVkqbg";
    expect(replay(rightOf(await unpack(packed)))).toMatchObject({ status: "won", cells: "1111" });
  });

  it("says that it is cut short, wherever the cut is", async () => {
    const packed = await pack(colourMeWin("a"));
    for (let length = 1; length < packed.length; length++) {
      expect(leftOf(await unpack(packed.slice(0, length))).message).toMatch(/cut short/);
    }
  });

  it("still names its game when it is cut short", async () => {
    for (const recording of [colourMeWin("a"), snakePitWin()]) {
      const packed = await pack(recording);
      for (let length = 150; length < packed.length; length += 37) {
        expect(await gameNameInDamagedLink(packed.slice(0, length))).toBe(recording.game);
      }
    }
    for (const packed of ["1", "1.", "1.eJw", "1.AAAAAAAA"]) {
      expect(await gameNameInDamagedLink(packed)).toBeUndefined();
    }
  });

  it("is refused once it inflates past the limit, before its end is reached", async () => {
    // With its end cut off, only a reader that stops early can call it too large.
    const packed = packedText(Buffer.alloc(80_000_000, " ")).slice(0, -100);
    expect(leftOf(await unpack(packed))).toEqual({
      code: "too-large",
      message: "This link inflates past the limit of 64,000,000 characters.",
    });
  });

  it("is refused if it is from a newer version, or holds no recording", async () => {
    expect(leftOf(await unpack("2.abc")).code).toBe("newer-version");
    expect(leftOf(await unpack(packedText('{"format":1,"game":"chess"}'))).code).toBe("wrong-game");
  });
});
