import { from, ignoreElements, type OperatorFunction } from "rxjs";
import type { GameTypes } from "../core/game/game.js";
import type { Model } from "../core/session/model.js";
import { feltStatus } from "../core/session/opponent.js";
import { whileWanted } from "./while-wanted.js";

/** Pitches in hertz, by the type of a moment or the status that ends a game. */
export type Sounds = Readonly<Record<string, readonly number[]>>;

export const sounding = <G extends GameTypes>(sounds: Sounds): OperatorFunction<Model<G>, never> =>
  whileWanted(
    ({ settings, board }) => {
      if (!settings.sound || board.is !== "ready" || !board.move) return undefined;
      // A browser keeps a page silent until its visitor has done something.
      if (!navigator.userActivation.hasBeenActive) return undefined;
      const { move, playthrough } = board;
      const notes =
        (move.endsGame && sounds[feltStatus(playthrough)]) ||
        sounds[move.moments.at(-1)?.type ?? ""];
      return notes && { notes, move };
    },
    // A game whose sound cannot be fetched plays on in silence.
    ({ notes }) =>
      from(
        import("./synthesiser.js").then(
          ({ play }) => play(notes),
          () => {},
        ),
      ).pipe(ignoreElements()),
  );
