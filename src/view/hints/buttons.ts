// The solver's buttons. They are on show before the feature has loaded, so they reach it by commands.

import { pilotControlName } from "../../core/hints/offer.js";
import { isOver } from "../../core/log/tree.js";
import { clockCommandAction, notify } from "../../core/session/actions.js";
import { treeOf } from "../../core/session/session.js";
import type { Button } from "../element/buttons.js";
import type { FeatureSlots } from "../element/feature.js";
import type { Intent, Props } from "../element/props.js";

export const STOP_PILOT_COMMAND: Intent = { feature: "hints", name: "stopPilot" };

/** `pressed` says whether the solver is playing. In a lost game, `wayBack` is the main button in place of Hint. */
export const hintButtons = (
  { session, say, context }: Props,
  pressed = false,
  wayBack?: Button,
): FeatureSlots => {
  const { game, loadSolver } = session.declaration;
  if (!loadSolver) return {};
  const tree = treeOf(session);
  const idle = !tree || isOver(tree);
  const control = pilotControlName(session);
  const warns = say.beforeHint && !idle && session.notice?.key !== "beforeHint";
  const ask = (name: string): Intent => (warns ? notify("beforeHint") : { feature: "hints", name });
  const label = game.clock ? say.autopilot : say.showMe;
  const intent = pressed ? STOP_PILOT_COMMAND : ask("startPilot");
  const pilot = { control, label, intent, idle: idle && !pressed, pressed };
  if (game.clock) return { buttons: [pilot] };
  const isReviewing = context?.review?.some(({ index }) => index === context.cursor);
  const place = !isReviewing && !wayBack && !pressed && !(tree && idle) ? "main" : undefined;
  return {
    buttons: [
      isReviewing && {
        control,
        label: say.tryFromHere,
        intent: clockCommandAction("playOn"),
        place: "main",
      },
      wayBack,
      { control, label: say.hint, key: "h", intent: ask("hint"), idle, place },
      pilot,
    ],
  };
};
