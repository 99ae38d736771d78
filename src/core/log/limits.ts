// How large a recording may be. `measure.ts` has the limits on the shape of its JSON.

import { grouped, refuse, type Result } from "../game/problem.js";

export const MAX_EVENTS = 1_000_000;
export const MAX_CHARACTERS = 64_000_000;

export const TOO_MANY_EVENTS: Result<never> = /* @__PURE__ */ refuse(
  "too-large",
  `The log goes past the limit of ${grouped(MAX_EVENTS)} events.`,
);

export const TOO_MANY_CHARACTERS: Result<never> = /* @__PURE__ */ refuse(
  "too-large",
  `The file goes past the limit of ${grouped(MAX_CHARACTERS)} characters.`,
);
