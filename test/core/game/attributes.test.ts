import { expect, test } from "vitest";
import { flagAttribute, numberAttribute } from "../../../src/core/game/attributes.js";
import { decode, wholeNumber } from "../../../src/core/game/codec.js";
import { leftOf, rightOf } from "../../support/either.js";

const size = numberAttribute(wholeNumber(2, 9), 4);
const read = (attribute, given) => decode(attribute, "size", attribute.read(given));

test.each([
  [size, " 7 ", 7],
  [size, 7, 7],
  [size, "", 4],
  [size, null, 4],
  [flagAttribute, "", true],
  [flagAttribute, undefined, false],
])("one codec gives the spelling and the default: %#", (attribute, given, value) => {
  expect(rightOf(read(attribute, given))).toBe(value);
});

test("and the range, with its refusal", () => {
  expect(leftOf(read(size, "10")).message).toBe(
    "size must be a whole number from 2 to 9, but it is 10.",
  );
});
