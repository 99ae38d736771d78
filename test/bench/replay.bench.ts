import {
  firstDifference,
  formatRecording,
  parseRecording,
  snakePit,
  verify,
} from "../../src/core/index.js";
import { rightOf } from "../support/either.js";
import { figure, race, target } from "./measure.js";

/** A snake that circles a small square of the largest field, turning on every fifth event. */
const circling = (count: number) => {
  const dealt = rightOf(snakePit.deal("bench", { rows: 100, cols: 100, apples: 2000 }));
  const apples = dealt.apples.filter(
    ([row, col]) => Math.abs(row - 50) > 9 || Math.abs(col - 50) > 9,
  );
  const events = Array.from({ length: count / 5 }, (_, side) => [
    { type: "turn", direction: ["up", "left", "down", "right"][side % 4] },
    { type: "tick", times: side === count / 5 - 1 ? 3 : 4 },
  ]).flat();
  const setup = { ...dealt, apples };
  const text = formatRecording({
    format: 1,
    game: "snake-pit",
    setup,
    events: [{ type: "start" }, ...events],
  });
  return { text, recording: rightOf(parseRecording(text)) };
};

const [tenth, whole] = [circling(100_000), circling(1_000_000)];
if (rightOf(verify(whole.recording)).status !== "playing") throw new Error("The snake crashed.");

const flat = whole.recording.events.flatMap(({ times = 1, ...event }) => Array(times).fill(event));
const bareFold = () => flat.reduce(snakePit.update, snakePit.init(whole.recording.setup));
const [fold, verifyWhole, verifyTenth] = race(
  5,
  bareFold,
  () => verify(whole.recording),
  () => verify(tenth.recording),
);
figure("a bare fold of 1,000,000 events", fold, "ms");
target("verify over a bare fold", verifyWhole / fold, { atMost: 2 });
target("verify on 1,000,000 over 100,000", verifyWhole / verifyTenth, { atMost: 12 });

/** Another speed makes it another setup, so the two logs cannot share their states. */
const differing =
  ({ recording }) =>
  () =>
    firstDifference(recording, { ...recording, setup: { ...recording.setup, tickMs: 50 } });
const [foldAgain, parseWhole, parseTenth, differWhole, differTenth] = race(
  3,
  bareFold,
  () => parseRecording(whole.text),
  () => parseRecording(tenth.text),
  differing(whole),
  differing(tenth),
);
figure("parseRecording over a bare fold", parseWhole / foldAgain);
figure("parseRecording on 1,000,000 over 100,000", parseWhole / parseTenth);
target("firstDifference over a bare fold", differWhole / foldAgain, { atMost: 4 });
figure("firstDifference on 1,000,000 over 100,000", differWhole / differTenth);
