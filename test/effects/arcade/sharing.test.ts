import { lastValueFrom, toArray } from "rxjs";
import { afterEach, expect, it, vi } from "vitest";
import { shareOrCopy } from "../../../src/effects/arcade/sharing.js";

const LINK = "https://example.org/#1.abc";

afterEach(() => vi.unstubAllGlobals());

const browserWith = (share?: () => Promise<void>) => {
  const write = vi.fn(async () => {});
  vi.stubGlobal("navigator", { clipboard: { write }, share });
  vi.stubGlobal("ClipboardItem", Object);
  return write;
};

const sent = (text: string, bySheet?: boolean) =>
  lastValueFrom(shareOrCopy({ what: "link", bySheet }, Promise.resolve(text)).pipe(toArray()));

const copied = (worked: boolean) => [
  { type: "copied", copied: { what: "link", text: LINK, worked } },
];

it("writes to the clipboard within the click, before the text is ready", async () => {
  const write = browserWith();
  const answers = sent(LINK);
  expect(write).toHaveBeenCalledOnce();
  expect(await (await write.mock.calls[0][0][0]["text/plain"]).text()).toBe(LINK);
  expect(await answers).toEqual(copied(true));
});

it("hands the text back where there is no clipboard", async () => {
  vi.stubGlobal("navigator", {});
  expect(await sent(LINK)).toEqual(copied(false));
});

it("gives the share sheet a link as a link, and a result as text", async () => {
  const share = vi.fn(async () => {});
  const write = browserWith(share);
  const result = `ColourMe daily\n${LINK}`;
  expect([await sent(LINK, true), await sent(result, true)]).toEqual([[], []]);
  expect(share.mock.calls).toEqual([[{ url: LINK }], [{ text: result }]]);
  expect(write).not.toHaveBeenCalled();
});

it.each([
  ["AbortError", []],
  ["NotAllowedError", copied(true)],
])("after the sheet's %s, copies only if it never opened", async (name, answers) => {
  browserWith(() => Promise.reject(new DOMException("", name)));
  expect(await sent(LINK, true)).toEqual(answers);
});
