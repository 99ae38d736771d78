// A search's bound on memory. It is reckoned from the states themselves, and not read from the
// engine, so that a search gives the same answer on every machine.

import { isObject } from "../game/equality.js";
import { forEachChild, type Parts } from "./parts.js";

/** The most that one search keeps of states and of its own records about them. */
export const MAX_KEPT_BYTES = 60_000_000;

/** As in V8 with pointers of 64 bits. Browsers mostly need less. */
const OBJECT_BYTES = 40;
const FIELD_BYTES = 8;
const ENTRY_BYTES = 40;

/** The bytes of a state, apart from those that it shares with the search's start. */
const bytesBeyond = (shared: Parts, state: unknown): number => {
  let bytes = 0;
  const found = new Set([state]);
  for (const part of found) {
    const isBinary = ArrayBuffer.isView(part) || part instanceof ArrayBuffer;
    bytes +=
      OBJECT_BYTES + (typeof part === "string" ? part.length : isBinary ? part.byteLength : 0);
    const each = part instanceof Map || part instanceof Set ? ENTRY_BYTES : FIELD_BYTES;
    forEachChild(part, (child) => {
      bytes += each;
      if ((isObject(child) || typeof child === "string") && !shared.has(child)) found.add(child);
    });
  }
  return bytes;
};

/** States may grow, so one is weighed whenever about this much has been kept since the last. */
const BYTES_PER_SAMPLE = 500_000;

/** To weigh every state would cost more than to make it, so this gives the largest of a sample. */
export const sampledSize = (shared: Parts): ((state: unknown) => number) => {
  let [largest, count, sinceSample] = [0, 0, 0];
  return (state) => {
    sinceSample += largest;
    // The first states are sampled more closely: the 1st, 2nd, 4th, 8th and so on.
    if (sinceSample > BYTES_PER_SAMPLE || (count & ++count) === 0) {
      largest = Math.max(largest, bytesBeyond(shared, state));
      sinceSample = 0;
    }
    return largest;
  };
};
