import { isLeft, isRight } from "fp-ts/Either";
import type { Attributes } from "../game/attributes.js";
import { decode } from "../game/codec.js";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import type { Result } from "../game/problem.js";
import type { Cmd, Model, Msg } from "./model.js";
import { isPlayed } from "./previous.js";
import { revise, type clockSettings, type sharedSettings } from "./settings.js";
import { sourcesAfter, type Progress } from "./sources.js";
import { failed, type Step } from "./step.js";

// What follows from the host's changing attributes and properties.

const optionsIn = <G extends GameTypes>(game: Game<G>, given: Attributes): Result<G["options"]> =>
  game.decodeOptions(
    Object.fromEntries(Object.keys(game.attributes).map((name) => [name, given[name]])),
  );

const progressOf = <G extends GameTypes>({ playthrough, loading }: Model<G>): Progress => {
  if (!playthrough) return "none";
  return loading.wasDealt && !isPlayed(playthrough) ? "dealt" : "chosen";
};

export const configure = <G extends GameTypes>(
  game: Game<G>,
  codecs: typeof sharedSettings & typeof clockSettings,
  model: Model<G>,
  { attributes, external }: Msg<G> & { type: "configure" },
): Step<Model<G>, Msg<G> | Cmd<G>> => {
  const [settings, failures] = revise(codecs, model.settings, model.attributes, attributes);
  // A host who gets the wrong buttons looks in the console, and may listen for no event.
  const controls = decode(codecs.controls, "controls", attributes.controls);
  const warnings: Cmd<G>[] =
    isLeft(controls) && attributes.controls !== model.attributes?.controls
      ? [{ type: "warn", text: controls.left.message }]
      : [];

  // The options stand or fall together, since they bound one another.
  const decoded = optionsIn(game, attributes);
  const areNew = !sameJson(decoded, model.attributes && optionsIn(game, model.attributes));
  const options = areNew && isRight(decoded) ? decoded.right : model.options;
  const refusal = isLeft(decoded) ? decoded.left : undefined;

  const { seed, src, autosave, storageKey } = settings;
  const { recording } = attributes;
  const wishes = { seed, src, autosave, storageKey, recording, external, options };
  const sources = sourcesAfter(model.wishes, wishes, model.loading.sources, progressOf(model));

  // A fault among the options is reported once, and stays on show until it is mended.
  const isChanged =
    areNew ||
    settings !== model.settings ||
    sources.length > 0 ||
    model.notice?.problem?.code === "invalid";
  const notice = isChanged ? refusal && { problem: refusal } : model.notice;
  return [
    { ...model, attributes, wishes, settings, options, notice },
    [
      { type: "try", sources },
      ...(areNew && refusal ? [failed(refusal)] : []),
      ...failures,
      ...warnings,
    ],
  ];
};
