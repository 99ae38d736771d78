import { html, nothing } from "lit";
import { distinctUntilChanged, filter, ignoreElements, map, skip, tap } from "rxjs";
import { offersControl } from "../../core/element/settings.js";
import type { GameEvent } from "../../core/game/game.js";
import {
  currentAdvice,
  isAwaitingWayBack,
  remainingHintRoute,
  wayBackOnOffer,
  isPiloting,
  isAwaitingRoute,
  nextSolverMove,
} from "../../core/hints/model.js";
import {
  currentParSearch,
  currentReview,
  currentSolverRun,
  type Model,
  type Msg,
} from "../../core/hints/model.js";
import { update } from "../../core/hints/update.js";
import { AWAITED_MS } from "../../core/search/allowance.js";
import { parOf } from "../../core/search/solving.js";
import { UNKNOWN_PAR } from "../../core/search/stars.js";
import { hasManualClock } from "../../core/session/clock.js";
import { treeOf, type Session } from "../../core/session/session.js";
import { subscriptions } from "../../effects/hints/subscriptions.js";
import type { Button } from "../element/buttons.js";
import { defineFeature, type FeatureSlots } from "../element/feature.js";
import { minutesAndSeconds } from "../element/messages.js";
import { line } from "../element/parts.js";
import type { Props } from "../element/props.js";
import { hintButtons, STOP_PILOT_COMMAND } from "./buttons.js";

/** A game that does not describe its events has them spelt out, as in "slide left". */
const wordsForMove = ({ declaration }: Session, move: GameEvent): string =>
  declaration.game.describe?.(move) ??
  Object.values(move)
    .map((value: unknown) => (typeof value === "string" ? value : JSON.stringify(value)))
    .join(" ");

const hintText = (model: Model, { session, say }: Props): string => {
  const advice = currentAdvice(model, session);
  const move = nextSolverMove(session);
  if (!advice) return "";
  if (advice.wayBack === "none" && !move) return say.neverWinnable;
  if (wayBackOnOffer(model, session) !== undefined || !move) return say.noLongerWinnable;
  return (advice.outlook === "gaveUp" ? say.guessMove : say.tryMove)(wordsForMove(session, move));
};

const wayBackButton = (model: Model, { session, say }: Props): Button | undefined => {
  const to = wayBackOnOffer(model, session);
  const cursor = treeOf(session)?.cursor ?? 0;
  if (to === undefined || !offersControl(session.settings, "undo")) return undefined;
  return {
    control: "undo",
    label: say.goBack(cursor - to),
    intent: { type: "undo", to },
    place: "main",
  };
};

const view = (model: Model, props: Props): FeatureSlots => {
  const { session, definition, say, context } = props;
  const run = currentSolverRun(model, session);
  const par = run && parOf(run);
  const hasGivenUp = currentParSearch(model, session)?.gaveUpAfterMs === AWAITED_MS;
  const known = par === Infinity ? undefined : par;
  const hasClock = session.declaration.game.clock !== undefined;
  const piloting = isPiloting(model, session);
  const common: FeatureSlots = {
    ...hintButtons(props, hasClock ? model.pilot !== "off" : piloting, wayBackButton(model, props)),
    stop: piloting
      ? { label: hasClock ? say.stopAutopilot : say.stopShowing, intent: STOP_PILOT_COMMAND }
      : undefined,
    par: hasGivenUp ? UNKNOWN_PAR : par,
  };
  // A game of turns has par above the board all along, so only one with a clock has it in its result.
  if (hasClock) {
    return {
      ...common,
      working: isAwaitingRoute(model, session) ? say.planning : undefined,
      footnote: known === undefined ? undefined : say.par(minutesAndSeconds(known)),
    };
  }
  const isThinking = context?.isThinking || (model.isDeadEnd && isAwaitingWayBack(model, session));
  const hint = isThinking ? "" : hintText(model, props);
  const parText = known !== undefined && (run?.solution.isProven ? say.par : say.bestKnown)(known);
  return {
    ...common,
    advice: html`
      ${parText ? html`<p class="par" .textContent=${parText}></p>` : nothing}
      ${isThinking ? html`<p class="working">${say.thinking}</p>` : line(hint)}
    `,
    announcement: definition.advice ? undefined : hint,
  };
};

export default defineFeature<Model, Msg>(({ scheduler, setProperties }) => ({
  init: { pilot: "off" },
  update,
  command: ({ name }) =>
    name === "hint" || name === "startPilot" || name === "stopPilot" ? { type: name } : undefined,
  subscriptions: subscriptions(scheduler),
  background: () => [
    // The `autopilot` attribute follows the button.
    (state$) =>
      state$.pipe(
        filter(({ session }) => "autopilot" in session.declaration.settings),
        map(({ model }) => model.pilot !== "off"),
        distinctUntilChanged(),
        skip(1),
        tap((autopilot) => setProperties({ autopilot })),
        ignoreElements(),
      ),
  ],
  isBusy: ({ model, session }) => hasManualClock(session) && isAwaitingRoute(model, session),
  context: ({ model, session }) => {
    const par = currentSolverRun(model, session)?.solution;
    return {
      hint: remainingHintRoute(model, session),
      par: par?.isGuess ? undefined : par,
      review: currentReview(model, session),
      ...(isAwaitingRoute(model, session) && { isThinking: true }),
    };
  },
  view,
}));
