import {
  isSeenThinking,
  turnToThinkAbout,
  update,
  type Model,
  type Msg,
} from "../../core/opponent/model.js";
import { reply } from "../../effects/opponent/reply.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature } from "../element/feature.js";

export default defineFeature<Model, Msg>(({ scheduler }) => ({
  init: {},
  update,
  subscriptions: [
    whileWanted(
      ({ model }) => turnToThinkAbout(model),
      (turn) => reply(turn, scheduler),
    ),
  ],
  context: ({ model, session }) => (isSeenThinking(model, session) ? { isThinking: true } : {}),
}));
