import { computersTurn } from "../../core/opponent/turn.js";
import type { Action } from "../../core/session/actions.js";
import { reply } from "../../effects/opponent/reply.js";
import { stateless } from "../../effects/session/feature.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature } from "../element/feature.js";

export default defineFeature<undefined, Action>(({ scheduler }) => ({
  ...stateless,
  subscriptions: [
    whileWanted(
      ({ session }) => computersTurn(session),
      (turn) => reply(turn, scheduler),
    ),
  ],
  context: ({ session }) => (computersTurn(session) ? { isThinking: true } : {}),
}));
