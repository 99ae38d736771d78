import { GAME } from "../../src/core/game/definition.js";
import { traceRecording } from "../../src/core/log/trace.js";

export const traceOf = (game, recording, options?): string =>
  traceRecording(game[GAME], recording, options);
