import { isLeft, isRight } from "fp-ts/Either";
import { isSome } from "fp-ts/Option";
import { sameJson } from "../game/equality.js";
import type { Game, GameTypes } from "../game/game.js";
import { drawSeed, seeded, type Random } from "../game/random.js";
import { finish, type Progressed } from "../game/work.js";
import type { Drifted } from "../log/playthrough.js";
import { decodingRecording } from "../log/recording.js";
import { answering, answerWithSetup } from "./answers.js";
import { notify, type Notify } from "./notice.js";
import type { ReadSlot } from "./saving.js";
import type { Answer, Found, Source } from "./sources.js";
import { failed, type Failed, type Step } from "./step.js";

// Gets a game from the first source of a list that has one.

export interface Model<G extends GameTypes> {
  /** Those yet to be tried. The first is being waited for. */
  readonly sources: readonly Source<G>[];
  /** Gives each deal its seed. */
  readonly random: Random;
  /** Whether the last game to arrive came from a deal. */
  readonly wasDealt?: boolean;
  /** The last recording refused for its checks, which a debugger may open all the same. */
  readonly drifted?: Drifted<G>;
}

export type Msg<G extends GameTypes> =
  | { readonly type: "seeded"; readonly seed: string }
  /** The game that stayed has changed, so a refused recording may no longer take its place. */
  | { readonly type: "movedOn" }
  | Progressed
  | { readonly type: "try"; readonly sources: readonly Source<G>[] }
  | { readonly type: "answered"; readonly source: Source<G>["type"]; readonly answer: Answer<G> };

export interface Arrived<G extends GameTypes> {
  readonly type: "arrived";
  readonly source: Source<G>;
  readonly playthrough: Found<G>;
}

export type Output<G extends GameTypes> = Arrived<G> | ReadSlot | Failed | Notify;

/** How a game is dealt. Where a deal takes a while, a job answers for it. */
export interface Dealer<G extends GameTypes> {
  readonly game: Game<G>;
  readonly dealsSlowly?: (options: G["options"]) => boolean;
}

export const init = { sources: [], random: seeded("") } as const;

const answerAtOnce = <G extends GameTypes>(
  { game, dealsSlowly }: Dealer<G>,
  source: Source<G>,
): Answer<G> | undefined => {
  if (source.type === "recording")
    return finish(answering(game, decodingRecording(game, source.value)));
  if (!("options" in source) || dealsSlowly?.(source.options)) return undefined;
  const { seed = "", options } = source;
  return answerWithSetup(game, game.deal(seed, options), seed);
};

/** A fallback fails in silence, since the deal that it stands in for has given the reason. */
const missed = <G extends GameTypes>({ type }: Source<G>, answer: Answer<G>): Output<G>[] => {
  if (isLeft(answer)) return type === "fallback" ? [] : [failed(answer.left)];
  return type === "save" ? [notify("nothingSaved")] : [];
};

const advance = <G extends GameTypes>(
  dealer: Dealer<G>,
  model: Model<G>,
): Step<Model<G>, Output<G>> => {
  const [source, ...rest] = model.sources;
  if (!source) return [model, []];
  if ("options" in source && source.seed === undefined) {
    const [seed, random] = drawSeed(model.random);
    return advance(dealer, { ...model, random, sources: [{ ...source, seed }, ...rest] });
  }
  const answer = source.answer ?? answerAtOnce(dealer, source);
  if (!answer) {
    const isStored = source.type === "save" || source.type === "autosave";
    return [model, isStored ? [{ ...source, type: "readSlot", slot: source.type }] : []];
  }
  if (isRight(answer) && isSome(answer.right)) {
    const arrived: Arrived<G> = { type: "arrived", source, playthrough: answer.right.value };
    return [{ ...model, sources: [], wasDealt: "options" in source }, [arrived]];
  }
  const drifted = (isLeft(answer) && answer.left.drifted) || model.drifted;
  const [next, outputs] = advance(dealer, { ...model, sources: rest, drifted });
  return [next, [...missed(source, answer), ...outputs]];
};

/** With nothing on the board, a deal gets a fallback, so that there is a game under the message. */
export const withFallback = <G extends GameTypes>(
  sources: readonly Source<G>[],
  defaults: G["options"],
): readonly Source<G>[] => {
  const last = sources.at(-1);
  const mayFail = last && "options" in last && !sameJson(last.options, defaults);
  return mayFail ? [...sources, { ...last, type: "fallback", options: defaults }] : sources;
};

export const update = <G extends GameTypes>(
  dealer: Dealer<G>,
  model: Model<G>,
  msg: Msg<G>,
): Step<Model<G>, Output<G>> => {
  switch (msg.type) {
    case "seeded":
      return [{ ...model, random: seeded(msg.seed) }, []];
    case "movedOn":
      return [model.drifted ? { ...model, drifted: undefined } : model, []];
    case "try":
      return advance(dealer, { ...model, sources: msg.sources });
    case "progressed": {
      const [source, ...rest] = model.sources;
      const sources = source && [{ ...source, progress: msg.share }, ...rest];
      return [sources ? { ...model, sources } : model, []];
    }
    case "answered": {
      const sources = model.sources.map((source) =>
        source.type === msg.source ? { ...source, answer: msg.answer } : source,
      );
      return advance(dealer, { ...model, sources });
    }
  }
};
