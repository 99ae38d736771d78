// What follows when the host changes attributes and properties.

import { isLeft, isRight, right } from "fp-ts/Either";
import { none, toUndefined } from "fp-ts/Option";
import type { Attributes } from "../game/attributes.js";
import { decode } from "../game/codec.js";
import { sameFields, sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { answerWithRecording } from "./answers.js";
import { hold } from "./clock.js";
import { answered, trySources, withFallback } from "./loading.js";
import type { Cmd } from "./messages.js";
import { isInPlay, withBoard, type Model, type Next } from "./model.js";
import { report } from "./notice.js";
import { pilotControl } from "./pilot.js";
import { withoutPlayersPilot } from "./playing.js";
import { offers, revise, sharedSettings } from "./settings.js";
import { pendingSources, sourcesAfter, type Answer, type Source } from "./sources.js";
import { andThen } from "./step.js";

export const optionsIn = <G extends GameTypes>(
  game: Game<G>,
  given: Attributes,
): Result<G["options"]> =>
  game.decodeOptions(
    Object.fromEntries(Object.keys(game.attributes).map((name) => [name, given[name]])),
  );

/** A ghost that cannot be read is reported, and leaves the one before it, if any, in place. */
const takeGhost = <G extends GameTypes>(model: Model<G>, answer: Answer<G>): Next<G> =>
  isLeft(answer)
    ? report({ ...model, ghost: { timeline: model.ghost.timeline } }, answer.left)
    : [{ ...model, ghost: { timeline: toUndefined(answer.right)?.timeline } }, []];

export const ghostReplayed = <G extends GameTypes>(model: Model<G>, answer: Answer<G>): Next<G> =>
  andThen(takeGhost(model, answer), (next) =>
    isLeft(answer) ? answered(next, "ghost", right(none)) : trySources(next, pendingSources(next)),
  );

/** A ghost is a URL to fetch, or a recording to replay at once. */
const changeGhost = <G extends GameTypes>(
  model: Model<G>,
  sources: readonly Source<G>[],
): Next<G> => {
  const { ghost } = model.settings;
  if (ghost === undefined) return trySources({ ...model, ghost: {} }, sources);
  if (typeof ghost === "string") {
    return trySources({ ...model, ghost: { ...model.ghost, fetching: ghost } }, sources);
  }
  const answer = answerWithRecording(model.declared.game, ghost);
  const rest = sources.filter(({ type }) => type !== "ghost" || isRight(answer));
  return andThen(takeGhost(model, answer), (next) => trySources(next, rest));
};

/** The attribute follows the pilot too, so it switches the pilot only where the two differ. */
const pilotAfter = <G extends GameTypes>(
  before: Model<G>,
  autopilot: boolean,
): Model<G>["pilot"] => {
  const isOn = before.pilot !== "off";
  if (autopilot === before.settings.autopilot || autopilot === isOn) return before.pilot;
  return autopilot ? "host" : "off";
};

/** Whatever the player has set going stops if the host no longer offers it. */
const withinOffer = <G extends GameTypes>(before: Model<G>, model: Model<G>): Next<G> => {
  if (!isInPlay(model)) return [model, []];
  const control = pilotControl(model);
  const isWithdrawn = offers(before.settings, control) && !offers(model.settings, control);
  const next = isWithdrawn ? withBoard(withoutPlayersPilot(model), { wantsHint: false }) : model;
  return model.settings.readonly ? hold(next) : [next, []];
};

/** A host who gets the wrong buttons looks in the console, and may listen for no event. */
const warnings = <G extends GameTypes>(before: Model<G>, { controls }: Attributes): Cmd<G>[] => {
  const decoded = decode(sharedSettings.controls, "controls", controls);
  const isNew = controls !== before.attributes?.controls;
  return isLeft(decoded) && isNew ? [{ type: "warn", text: decoded.left.message }] : [];
};

export const configure = <G extends GameTypes>(
  before: Model<G>,
  attributes: Attributes,
): Next<G> => {
  const { game, settings: codecs } = before.declared;
  const [settings, problems] = revise(codecs, before.settings, before.attributes, attributes);

  // The options stand or fall together, since they bound one another.
  const decoded = optionsIn(game, attributes);
  const areNew = !sameJson(decoded, before.attributes && optionsIn(game, before.attributes));
  const options = areNew && isRight(decoded) ? decoded.right : before.options;
  const refusal = isLeft(decoded) ? decoded.left : undefined;

  const pilot = pilotAfter(before, settings.autopilot);
  const revised = { ...before, attributes, settings, options, pilot };
  const sources = withFallback(before, sourcesAfter(before, revised));

  // A change clears the notice, except that a fault in the options stays on show until it is
  // mended. An attribute that only follows the pilot is no change.
  const isChanged =
    areNew ||
    sources.length > 0 ||
    before.notice?.problem?.code === "invalid" ||
    !sameFields({ ...settings, autopilot: pilot }, { ...before.settings, autopilot: before.pilot });
  const notice = isChanged ? refusal && { problem: refusal, again: false } : before.notice;

  const model = { ...revised, notice };
  return andThen(
    settings.ghost === before.settings.ghost
      ? trySources(model, sources)
      : changeGhost(model, sources),
    ...[...(areNew && refusal ? [refusal] : []), ...problems].map(
      (problem) => (next: Model<G>) => report<Model<G>, G>(next, problem),
    ),
    (next) => [next, warnings(before, attributes)],
    (next) => withinOffer(before, next),
  );
};
