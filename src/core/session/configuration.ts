// What follows when the host changes the element's attributes, or its declaration.

import { isLeft, isRight, orElse } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import type { ElementDeclaration } from "../element/declaration.js";
import { decodeChangedSettings, defaultSettings, seatsFromSettings } from "../element/settings.js";
import {
  decodeOptionAttributes,
  roomOf,
  SETTINGS_THAT_NEED_LOADING,
  SETTINGS_THAT_CHOOSE_THE_GAME,
  SETTINGS_RELOADED_IF_UNSET,
} from "../element/settings.js";
import type { Attributes } from "../game/attributes.js";
import { sameJson, sameThroughout } from "../game/equality.js";
import { assertValid } from "../game/problem.js";
import type { Tree } from "../log/tree.js";
import type { LoadRequest } from "./actions.js";
import { stopClock } from "./clock.js";
import { startLoading } from "./loading.js";
import { reportProblem, withoutNotice } from "./notice.js";
import { gameChangeEvent } from "./play.js";
import { sessionWithSeats } from "./seats.js";
import { isInPlay, pendingLoadOf, STOPPED_CLOCK, treeOf, withBoard } from "./session.js";
import type { SessionStep, Session } from "./session.js";
import { andThen } from "./step.js";

/** What to load now that some attributes have changed, if they bear on which game is wanted. */
const loadForChangedAttributes = (before: Session, now: Session): LoadRequest | undefined => {
  const valueIn = ({ attributes, settings }: Session, name: string): unknown =>
    name === "recording" ? attributes?.recording : settings[name];
  const pending = pendingLoadOf(before);
  // An attribute that has been removed asks for nothing, unless its default names a game too,
  // or it is the one being loaded.
  const names = ["recording", ...SETTINGS_THAT_CHOOSE_THE_GAME].filter(
    (name) =>
      valueIn(now, name) !== valueIn(before, name) &&
      (valueIn(now, name) ||
        SETTINGS_RELOADED_IF_UNSET.includes(name) ||
        pending?.changed?.includes(name)),
  );
  const boardOf = ({ options, settings }: Session): unknown => [
    options,
    settings.seed,
    roomOf(settings),
  ];
  const isNewBoard = !before.attributes || !sameJson(boardOf(now), boardOf(before));
  if (names.length === 0 && !isNewBoard) return undefined;

  const changed = [...(pending?.changed ?? []), ...names];
  // If a game that has to be fetched does not come, the one on the board stays, and none is dealt.
  const isFetched = changed.some(
    (name) => SETTINGS_THAT_NEED_LOADING.includes(name) && valueIn(now, name),
  );
  const deal = isNewBoard ? "seeded" : pending?.deal;
  return {
    changed,
    isFirst: !before.attributes || pending?.isFirst,
    deal: treeOf(before) && isFetched ? undefined : deal,
  };
};

export const configure = (before: Session, attributes: Attributes): SessionStep => {
  const { game, settings: codecs } = before.declaration;
  const [settings, problems] = decodeChangedSettings(
    codecs,
    before.settings,
    before.attributes,
    attributes,
  );

  // The options stand or fall together, since they bound one another.
  const decoded = decodeOptionAttributes(game, attributes);
  const areNew = !sameJson(
    decoded,
    before.attributes && decodeOptionAttributes(game, before.attributes),
  );
  const options = areNew && isRight(decoded) ? decoded.right : before.options;
  const refusal = isLeft(decoded) ? decoded.left : undefined;

  const configured: Session = { ...before, attributes, settings, options };
  const request = loadForChangedAttributes(before, configured);
  // The notice is about the last game or the last attributes, so it goes with them. A fault in the
  // options stays on show until it is mended.
  const isStale = areNew || request !== undefined || before.notice?.problem?.code === "invalid";
  const notice = isStale ? refusal && { problem: refusal, again: false } : before.notice;

  const seats = seatsFromSettings(settings);
  const seated = sameJson(seats, seatsFromSettings(before.settings))
    ? configured
    : sessionWithSeats(configured, seats);
  const next = { ...(request ? startLoading(seated, request) : seated), notice };
  return andThen(
    settings.readonly && isInPlay(next) ? stopClock(next) : [next, []],
    ...[...(areNew && refusal ? [refusal] : []), ...problems].map(
      (problem) => (session: Session) => reportProblem(session, problem),
    ),
  );
};

const showsSamePosition = (a: Tree, b: Tree): boolean =>
  a.cursor === b.cursor &&
  !b.line.breakdown &&
  !a.timeline.game.clock === !b.timeline.game.clock &&
  sameThroughout(a.timeline.game.snapshot(a.state), b.timeline.game.snapshot(b.state));

/** Reads the host's attributes again under another declaration. */
const withDeclaration = (session: Session, declaration: ElementDeclaration): Session => {
  const { game, settings: codecs } = declaration;
  const { attributes = {} } = session;
  const defaults = { ...defaultSettings(codecs), ...session.settings };
  const [settings] = decodeChangedSettings(codecs, defaults, {}, attributes);
  const options = pipe(
    decodeOptionAttributes(game, attributes),
    orElse(() => game.decodeOptions(session.options)),
    orElse(() => game.decodeOptions({})),
    assertValid,
  );
  return { ...session, declaration, settings, options };
};

/** If the position looks as it did, the player notices nothing, and a running game runs on. */
export const declare = (
  before: Session,
  declaration: ElementDeclaration,
  tree?: Tree,
): SessionStep => {
  const declared = withDeclaration(before, declaration);
  const hasNewRules = tree !== treeOf(before);
  // A fault on show may be the very one that the new code mends, unless it is in rules that have not changed.
  const isStillBroken = !hasNewRules && (!tree || tree.line.breakdown);
  const mended = before.notice?.problem && !isStillBroken ? withoutNotice(declared) : declared;
  if (!hasNewRules) return [mended, []];
  const session = { ...mended, drifted: undefined };
  if (!tree) return [{ ...session, board: { is: "empty" } }, []];
  return isInPlay(session) && showsSamePosition(session.board.tree, tree)
    ? [withBoard(session, { tree, move: undefined, plan: undefined }), []]
    : [
        { ...session, board: { is: "ready", tree, clock: STOPPED_CLOCK } },
        [gameChangeEvent(tree, "edit")],
      ];
};
