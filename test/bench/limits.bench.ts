// The worst texts known, at a tenth of their size and in full, each in a heap of 512 MB.
import { execFileSync } from "node:child_process";
import { parseRecording, verify } from "../../src/core/index.js";
import { corner, stripes } from "../support/games.js";
import { figure, target } from "./measure.js";

const items = (count: number, item: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => item(index)).join();
const withEvents = (events: string, base = stripes()): string =>
  JSON.stringify(base).replace('"events":[]', () => `"events":[${events}]`);
const withField = (json: string): string => `{"x":${json},${JSON.stringify(stripes()).slice(1)}`;

/** `share` is 0.1 or 1. */
const TEXTS: Record<string, (share: number) => string> = {
  "3,800 events with long notes": (share) =>
    withEvents(
      items(3800 * share, (at) => `{"type":"pick","colour":1,"note":"${"a".repeat(16_400)}${at}"}`),
    ),
  "3,800 long field names": (share) =>
    withField(`{${items(3800 * share, (at) => `"${"a".repeat(16_400)}${at}":0`)}}`),
  "31 million nested brackets": (share) =>
    withField("[".repeat(31e6 * share) + "]".repeat(31e6 * share)),
  "10 million empty events": (share) => withEvents(`${"{},".repeat(1e7 * share)}{}`),
  "nearly the most objects and values": (share) =>
    withField(`[${items(1.6e6 * share, (at) => `{"k${at % 400}":0.5,"t":"${at}"}`)}]`),
  "as many, in 99,000 layouts": (share) =>
    withField(`[${items(1.6e6 * share, (at) => `{"k${at % 99_000}":0.5,"t":"${at}"}`)}]`),
  "nearly the most layouts and values": (share) =>
    withField(`[${items(1.6e6 * share, (at) => `{"a${at % 440}":0.5,"b${at % 441}":"${at}"}`)}]`),
  "28,000 objects of 172 fields": (share) =>
    withField(`[${items(28_000 * share, () => `{${items(172, (at) => `"k${at}":0`)}}`)}]`),
  "38,000 layouts of 127 fields": (share) =>
    withField(
      `[${items(38_000 * share, (at) => `{${items(125, (k) => `"k${k}":0`)},"a${at % 200}":0,"b${at % 201}":0}`)}]`,
    ),
  "a million different events": (share) =>
    withEvents(items(1e6 * share, (at) => `{"type":"pick","colour":${at},"times":1}`)),
  "a million starts and pauses": (share) =>
    withEvents(
      items(1e6 * share, (at) => `{"type":"${at % 2 ? "pause" : "start"}"}`),
      corner(),
    ),
};

const [name, share] = process.argv.slice(2);

if (name) {
  const text = Buffer.from(TEXTS[name]!(Number(share))).toString();
  globalThis.gc!();
  // Processor time, which other work on the machine skews least.
  const start = process.cpuUsage();
  const parsed = parseRecording(text);
  if (parsed._tag === "Right") verify(parsed.right);
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify([(user + system) / 1000, process.resourceUsage().maxRSS / 1000]));
} else {
  const cost = (each: string, size: number): number[] => {
    const args = ["--expose-gc", "--max-old-space-size=512", process.argv[1]!, each, String(size)];
    const runs = [1, 2].map(() => JSON.parse(String(execFileSync(process.execPath, args))));
    return [0, 1].map((column) => Math.min(...runs.map((run) => run[column])));
  };
  for (const each of Object.keys(TEXTS)) {
    const [[tenthMs, tenthMb], [ms, mb]] = [cost(each, 0.1), cost(each, 1)];
    figure(each, ms, "ms");
    target("its time over a tenth's", ms / tenthMs, { atMost: 20 });
    target("the process's memory over a tenth's", mb / tenthMb, { atMost: 20 });
  }
}
