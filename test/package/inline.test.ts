import { expect, test } from "vitest";
import { inlineSafe } from "../../.ci/embed.js";

test("code that is made safe to inline means what it did", () => {
  const code = 'return ["</SCRIPT>", `<!--é🍎`, /<!--|🍎/u.test("🍎"), 1<2]';
  expect(inlineSafe(code)).not.toMatch(/<\/script|<!--|[^ -~]/i);
  expect(new Function(inlineSafe(code))()).toEqual(["</SCRIPT>", "<!--é🍎", true, true]);
});
