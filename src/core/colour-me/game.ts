import { decode, object, oneOf, wholeNumber, type Codec } from "../codec.js";
import { sameJson, type Game } from "../game.js";
import { refuse, type Result } from "../problem.js";
import { isClassicSave, MAX_SAVE_LENGTH, parseClassicSave } from "./classic-save.js";
import { isFloodId, parseFloodId } from "./flood-id.js";
import { init, snapshot, update, type Event, type Snapshot, type State } from "./rules.js";
import { decodeSetup, type Setup } from "./setup.js";

export interface ColourMe {
  readonly name: "colour-me";
  readonly setup: Setup;
  readonly state: State;
  readonly event: Event;
  readonly snapshot: Snapshot;
}

/** Slow enough to see what each pick takes in. */
export const PICK_MS = 500;

const event: Codec<Event> = object({ type: oneOf(["pick"]), colour: wholeNumber(0) }, {});

const parsePosition = (text: string, strict: boolean): Result<Setup> => {
  if (text.length > MAX_SAVE_LENGTH) {
    return refuse(
      "too-large",
      "The file is not a recording, and it is too long for a classic save or a Flood game ID.",
    );
  }
  if (isClassicSave(text)) return parseClassicSave(text, strict);
  if (isFloodId(text)) return parseFloodId(text);
  return refuse(
    "unreadable",
    'The text is not a recording (which starts with "{"), a classic save (with a line like "false false 25 1") or a Flood game ID (like "2x2:0112,3").',
  );
};

export const game: Game<ColourMe> = {
  name: "colour-me",
  decodeSetup,
  decodeEvent: (value, place) => decode(event, place, value),
  parsePosition,
  setupKey: ({ rows, cols, colours, turns, cells }) => [rows, cols, colours, turns, cells].join(),
  init,
  update,
  snapshot,
  summary: snapshot,
  stillAlike: (a, b) => sameJson(snapshot(a), snapshot(b)),
  isMove: () => true,
  durationMs: () => PICK_MS,
};
