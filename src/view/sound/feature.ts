import { defer, EMPTY } from "rxjs";
import { outcomeOf } from "../../core/log/outcome.js";
import { isInPlay, type PlayedMove, type Session } from "../../core/session/session.js";
import { stateless } from "../../effects/session/feature.js";
import { playNotes } from "../../effects/sound/synthesiser.js";
import { whileWanted } from "../../effects/while-wanted.js";
import type { PitchesByMoment } from "../element/definition.js";
import { defineFeature } from "../element/feature.js";
import { momentsToShow } from "../element/player-view.js";
import { soundButton } from "./button.js";

/** The notes for the move that has just been played. The move is there so that two alike both sound. */
const notesForLastMove = (
  session: Session,
  sounds: PitchesByMoment = {},
): { readonly notes: readonly number[]; readonly move: PlayedMove } | undefined => {
  if (!session.settings.sound || !isInPlay(session) || !session.board.move) return undefined;
  // A browser keeps a page silent until its visitor has done something.
  if (!navigator.userActivation.hasBeenActive) return undefined;
  const { move, tree } = session.board;
  const notes =
    (move.endsGame && sounds[outcomeOf(tree).status]) ||
    sounds[momentsToShow(tree.timeline.game, move.moments).at(-1)?.type ?? ""];
  return notes && { notes, move };
};

export default defineFeature(() => ({
  ...stateless,
  dom: ({ definition }) => [
    whileWanted(
      ({ session }) => notesForLastMove(session, definition.sounds),
      ({ notes }) => defer(() => (playNotes(notes), EMPTY)),
    ),
  ],
  view: (_, props) => soundButton(props),
}));
