import { isLeft, isRight } from "fp-ts/Either";
import { distinctUntilChanged, EMPTY, filter, first, from, ignoreElements } from "rxjs";
import { map, mergeMap, of, takeUntil, tap, timer, type Observable } from "rxjs";
import type { Problem } from "../../core/game/problem.js";
import { outcomeOf } from "../../core/log/outcome.js";
import { isInPlay, justPlayedMove, type Session } from "../../core/session/session.js";
import { failed, type Failed } from "../../core/session/step.js";
import { stateless } from "../../effects/session/feature.js";
import { loadSoundFile } from "../../effects/sound/files.js";
import { playSound, type PlayableSound } from "../../effects/sound/output.js";
import type { ElementDefinition, Sound } from "../element/definition.js";
import { defineFeature } from "../element/feature.js";
import { momentsToShow } from "../element/player-view.js";
import { soundButton } from "./button.js";

type Sounds = ElementDefinition["sounds"];

/** A file that takes longer than this to arrive would sound for the wrong move. */
const MAX_LATENESS_MS = 500;

const isPitches = (sound: Sound): sound is readonly number[] => Array.isArray(sound);

const soundOfLastMove = (session: Session, sounds: Sounds = {}): Sound | undefined => {
  if (!session.settings.sound || !isInPlay(session) || !session.board.move) return undefined;
  // A browser keeps a page silent until its visitor has done something.
  if (!navigator.userActivation.hasBeenActive) return undefined;
  const { move, tree } = session.board;
  return (
    (move.endsGame && sounds[outcomeOf(tree).status]) ||
    sounds[momentsToShow(tree.timeline.game, move.moments).at(-1)?.type ?? ""]
  );
};

/** Emits once the board has shown the last move, or is hurrying on to the next. If the move is undone first, it never does. */
const whenShown = (session$: Observable<Session>, played: Session): Observable<unknown> =>
  // The steps of a move are announced just after the move itself.
  from(Promise.resolve()).pipe(
    mergeMap(() => session$),
    map((now, index) => ({ now, isAbandoned: index > 0 && !justPlayedMove(now) })),
    first(({ now }) => !now.step || now.step.move !== justPlayedMove(played)),
    filter(({ now, isAbandoned }) => now.settings.sound && !isAbandoned),
  );

const playable = (sound: Sound): Observable<PlayableSound> =>
  isPitches(sound)
    ? of(sound)
    : from(loadSoundFile(String(sound))).pipe(
        takeUntil(timer(MAX_LATENESS_MS)),
        filter(isRight),
        map((file) => file.right),
      );

const playMoves = (session$: Observable<Session>, sounds: Sounds): Observable<never> =>
  session$.pipe(
    distinctUntilChanged((a, b) => justPlayedMove(a) === justPlayedMove(b)),
    mergeMap((session) => {
      const sound = soundOfLastMove(session, sounds);
      return sound ? whenShown(session$, session).pipe(mergeMap(() => playable(sound))) : EMPTY;
    }),
    tap(playSound),
    ignoreElements(),
  );

/** `reported` has the problems that this element has already reported. */
const preloadFiles = (sounds: Sounds = {}, reported: Set<Problem>): Observable<Failed> =>
  from(Object.values(sounds)).pipe(
    mergeMap((sound) => (!sound || isPitches(sound) ? EMPTY : loadSoundFile(String(sound)))),
    filter(isLeft),
    filter(({ left }) => !reported.has(left)),
    tap(({ left }) => reported.add(left)),
    map(({ left }) => failed(left)),
  );

export default defineFeature(() => {
  const reported = new Set<Problem>();
  return {
    ...stateless,
    dom: ({ definition: { sounds } }) => [
      () => preloadFiles(sounds, reported),
      (state$) => playMoves(state$.pipe(map(({ session }) => session)), sounds),
    ],
    view: (_, props) => soundButton(props),
  };
});
