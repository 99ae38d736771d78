import { right } from "fp-ts/Either";
import { WHITESPACE_MARKER, packedRecordingInUrl } from "../../core/arcade/address.js";
import { withLinkCheck } from "../../core/arcade/link.js";
import { grouped, refuse, type Result } from "../../core/game/problem.js";
import { MAX_CHARACTERS } from "../../core/log/recording.js";

// A packed recording is a version, a full stop, and the file's JSON, deflated and in base64url.
// The zlib wrapper costs 8 characters, and its checksum catches a link that was changed on the way.

const LINK_FORMAT_VERSION = 1;

/** Input is decompressed in small slices, because each slice is done at once and can grow a thousandfold. */
const SLICE_BYTES = 1024;

/** Streams run on microtasks, so without a pause after this many bytes a long link would block the page. */
const BYTES_PER_TASK = 8 * SLICE_BYTES;

const DAMAGED_LINK_REFUSAL: Result<string> = refuse(
  "unreadable",
  "This link is cut short or damaged. Ask for it again, and copy all of it.",
);

const TOO_LARGE_REFUSAL = refuse(
  "too-large",
  `This link inflates past the limit of ${grouped(MAX_CHARACTERS)} characters.`,
);

const toBase64Url = (bytes: Uint8Array): string =>
  btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");

const base64UrlByteStream = (base64Url: string): ReadableStream<BufferSource> => {
  const bytes = atob(base64Url.replaceAll("-", "+").replaceAll("_", "/"));
  let start = 0;
  return new ReadableStream({
    async pull(controller): Promise<void> {
      if (start > 0 && start % BYTES_PER_TASK === 0) await new Promise((wake) => setTimeout(wake));
      const slice = bytes.slice(start, (start += SLICE_BYTES));
      if (slice === "") controller.close();
      else controller.enqueue(Uint8Array.from(slice, (byte) => byte.charCodeAt(0)));
    },
  });
};

const inflatedByteStream = (packed: string): ReadableStream<BufferSource> =>
  base64UrlByteStream(packed.split(".")[1] ?? "").pipeThrough(new DecompressionStream("deflate"));

const inflate = async (packed: string): Promise<Result<string>> => {
  const reader = inflatedByteStream(packed).pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  while (text.length <= MAX_CHARACTERS) {
    const { done, value } = await reader.read();
    if (done) return right(text);
    text += value;
  }
  await reader.cancel();
  return TOO_LARGE_REFUSAL;
};

export const packJson = async (text: string): Promise<string> => {
  const json = new Blob([text]).stream();
  const deflated = new Response(json.pipeThrough(new CompressionStream("deflate")));
  return `${LINK_FORMAT_VERSION}.${toBase64Url(new Uint8Array(await deflated.arrayBuffer()))}`;
};

/**
 * Packs a recording into a short text, to go after the `#` of an address. It works in Node too.
 *
 * Given the very object that an element's `recording` gave, it adds a check, so that `open`
 * refuses the link if it plays differently. Any other recording is packed with the checks that it
 * has.
 * @example
 * const link = `https://example.org/dice/#${await packLink(game.recording)}`;
 */
export const packLink = async (recording: object): Promise<string> =>
  packJson(JSON.stringify(withLinkCheck(recording)));

/** Enough for a link that is broken across lines, with a sentence after it. */
const MAX_REJOIN_ATTEMPTS = 20;

/**
 * Joins up a link that has white space in it. The result is the part before the first gap if that
 * decompresses, and otherwise the longest run of parts that does.
 */
export const rejoinBrokenLink = async (given: string): Promise<string> => {
  const [first = "", ...rest] = given.split(WHITESPACE_MARKER);
  const joined = (count: number): string => first + rest.slice(0, count).join("");
  const counts = rest[0] ? [0, ...rest.map((_, index) => rest.length - index)] : [];
  for (const count of counts.slice(0, MAX_REJOIN_ATTEMPTS)) {
    if (await inflate(joined(count)).then(Boolean, () => false)) return joined(count);
  }
  return joined(Infinity);
};

/** The text of the file in a link. */
export const unpackJson = async (packed: string): Promise<Result<string>> => {
  const [version] = packed.split(".");
  if (Number(version) > LINK_FORMAT_VERSION) {
    return refuse(
      "newer-version",
      "This link was made by a newer version. Reload the page to get that, and open the link again.",
    );
  }
  return inflate(packed).catch(() => DAMAGED_LINK_REFUSAL);
};

/**
 * Gives the JSON text of the recording in a link. It takes what {@link packLink} gave, or a whole
 * address that ends in that. It works in Node too.
 * @example
 * const text = await unpackLink(location.href);
 * if (text._tag === "Right") game.open(text.right);
 */
export const unpackLink = async (link: string): Promise<Result<string>> => {
  const packed = packedRecordingInUrl(link);
  return packed
    ? unpackJson(await rejoinBrokenLink(packed))
    : refuse("empty", "This link holds no recording.");
};

/**
 * The recording in a link, as a blob. It is decompressed again, since making a blob from its text
 * would be one long task.
 */
export const unpackToBlob = (packed: string): Promise<Blob> =>
  new Response(inflatedByteStream(packed)).blob();

/**
 * The start of a link: enough to hold the game's name, in groups of four characters so that it is
 * valid base64.
 */
const LINK_START_PATTERN = /^\d+\.((?:[\w-]{4}){1,100})/;

/** A recording names its game near its start, so even a link that was cut short may say which. */
export const gameNameInDamagedLink = async (packed: string): Promise<string | undefined> => {
  const inflated = base64UrlByteStream(LINK_START_PATTERN.exec(packed)?.[1] ?? "").pipeThrough(
    new DecompressionStream("deflate"),
  );
  const first = await inflated
    .getReader()
    .read()
    .catch(() => undefined);
  const json = new TextDecoder().decode(first?.value);
  return /"game":"([^"]+)"/.exec(json)?.[1];
};
