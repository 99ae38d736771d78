import { flatMap, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { decode, type Codec } from "./codec.js";
import { canonicalJson, sameJson } from "./equality.js";
import type { Game, GameTypes } from "./game.js";
import { catching } from "./problem.js";
import { dice, type Dice } from "./random.js";

/** A game, as its author writes it. */
export interface Definition<G extends GameTypes> {
  readonly name: G["name"];
  readonly options: Codec<G["options"]>;
  readonly setup: Codec<G["setup"]>;
  readonly event: Codec<G["event"]>;
  readonly deal: (random: Dice, options: G["options"]) => G["setup"];
  readonly init: (setup: G["setup"]) => G["state"];
  readonly update: (state: G["state"], event: G["event"]) => G["state"];
  readonly snapshot: (state: G["state"]) => G["snapshot"];
  readonly endings?: readonly string[];
  readonly isMove?: (event: G["event"]) => boolean;
  /** @internal Takes the place of defaults, for speed or for a released format's sake. */
  readonly tuning?: Partial<Game<G>>;
}

export const gameOf = <G extends GameTypes>(definition: Definition<G>): Game<G> => {
  const { name, options, setup, event, deal, init, update, snapshot } = definition;
  return {
    name,
    attributes: {},
    decodeOptions: (value) => decode(options, "", value),
    deal: (seed, chosen) =>
      pipe(
        catching(() => right(deal(dice(seed), chosen))),
        flatMap((dealt) => decode(setup, "setup", dealt)),
      ),
    decodeSetup: (value) => decode(setup, "setup", value),
    decodeEvent: (value, place) => decode(event, place, value),
    setupKey: canonicalJson,
    init,
    update,
    snapshot,
    summary: snapshot,
    stillAlike: (a, b) => sameJson(snapshot(a), snapshot(b)),
    endings: definition.endings ?? ["won", "lost", "drawn"],
    isMove: definition.isMove ?? (({ type }) => type !== "tick"),
    ...definition.tuning,
  };
};
