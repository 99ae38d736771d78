import { expect, test } from "vitest";
import { flagAttribute } from "../../../src/core/game/attributes.js";
import { decode } from "../../../src/core/game/codec.js";
import { attributeFor } from "../../../src/core/game/options.js";
import { leftOf, rightOf } from "../../support/either.js";

const size = attributeFor("size", 4);
const turns = attributeFor("turns", undefined);
const showTips = attributeFor("showTips", true);
const read = (attribute, given) => decode(attribute, "size", attribute.read(given));

test.each([
  [size, " 7 ", 7],
  [size, "07", 7],
  [size, 7, 7],
  [size, "", 4],
  [size, null, 4],
  [turns, "20", 20],
  [turns, "par+2", "par+2"],
  [turns, "", undefined],
  [showTips, "false", false],
  [showTips, "show-tips", true],
  [showTips, null, true],
  [flagAttribute, "", true],
  [flagAttribute, undefined, false],
])("an attribute is read as its default's type: %#", (attribute, given, value) => {
  expect(rightOf(read(attribute, given))).toBe(value);
});

test("a value of another type is refused by name", () => {
  expect(leftOf(read(size, "big")).message).toBe('size must be a number, but it is "big".');
});
