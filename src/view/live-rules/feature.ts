import { defer } from "rxjs";
import { update, type Model, type Msg } from "../../core/live-rules/model.js";
import { replayUnderNewRules } from "../../effects/live-rules/replay.js";
import { whileWanted } from "../../effects/while-wanted.js";
import { defineFeature } from "../element/feature.js";

export default defineFeature<Model, Msg>(({ scheduler, latestDeclaration }) => ({
  init: {},
  update,
  command: () => ({ type: "redefined", declaration: latestDeclaration() }),
  background: ({ current }) => [
    // A game that is on its way is being read under the old rules, so it must arrive first.
    whileWanted(
      ({ model, session }) => (session.board.is === "loading" ? undefined : model.incoming),
      (declaration) => defer(() => replayUnderNewRules(declaration, current, scheduler)),
    ),
  ],
  isBusy: ({ model }) => model.incoming !== undefined,
}));
