import type { Work } from "../work.js";
import { deal } from "./levels.js";
import type { Job, Msg } from "./model.js";

/** A level is dealt as a job only so that its drawing can be loaded on first use. */
export function* working({ seed, options }: Job & { type: "level" }): Work<Msg> {
  yield;
  return { type: "dealt", setup: deal(seed, options), seed };
}
