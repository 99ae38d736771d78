// What a browser knows of its room, and what follows from that.

import { isRight } from "fp-ts/Either";
import { decodeOptionAttributes, roomOf, seatsFromSettings } from "../element/settings.js";
import type { Problem } from "../game/problem.js";
import { FIRST_VERSION } from "../game/version.js";
import type { Remote } from "../log/tree.js";
import type { Session } from "../session/session.js";
import type { Copy } from "./copy.js";
import type { Outbox } from "./outbox.js";
import {
  hasEmptySeat,
  hasEnded,
  isRace,
  MAX_NAME_LENGTH,
  type Join,
  type Report,
  type Request,
  type Roster,
} from "./protocol.js";

export interface Model {
  /** "joined" means that the server has sent the game on this connection. */
  readonly connection: "connecting" | "joined" | "lost";
  /** Why this browser has left the room for good. */
  readonly problem?: Problem;
  readonly copy?: Copy;
  readonly roster?: Roster;
  readonly outbox?: Outbox;
  /** The outbox as it was when the player last left, which is stored in case they reload. */
  readonly unsent?: Outbox;
  /** The element's `player`, once the server has had it. Another window may give the seat another name after that. */
  readonly sentName?: string;
  /** What the player has pressed, until the server answers. */
  readonly asked?: Exclude<Request["type"], "play" | "rename">;
  /** The countdown to a race: its length in ms when the server announced it, and the second that is on show. */
  readonly countIn?: { readonly ms: number; readonly left: number };
}

export const init: Model = { connection: "connecting" };

export type Msg =
  | { readonly type: "reported"; readonly report: Report }
  | { readonly type: "connecting" | "disconnected" }
  /** The page has been reloaded, and these events may not have reached the server. */
  | { readonly type: "restored"; readonly outbox: Outbox }
  | { readonly type: "asked"; readonly request: Model["asked"] }
  | { readonly type: "counted"; readonly left: number; readonly isVisible: boolean };

/** The room to be connected to, and the rules to play by. */
export interface Target {
  readonly url: string;
  readonly game: Session["declaration"]["game"];
  readonly wantsSeat: boolean;
  /** The server refuses to make a room from bad options, so mending them must lead to another try. */
  readonly hasValidOptions: boolean;
}

const hasValidOptions = ({ declaration, attributes = {} }: Session): boolean =>
  isRight(decodeOptionAttributes(declaration.game, attributes));

export const targetOf = (session: Session): Target | undefined => {
  const {
    settings,
    declaration: { game },
  } = session;
  const url = roomOf(settings);
  if (url === undefined) return undefined;
  return { url, game, wantsSeat: !settings.readonly, hasValidOptions: hasValidOptions(session) };
};

export const playerNameOf = ({ settings: { player = "" } }: Session): string =>
  [...player.trim().slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join("");

const givenOptionsOf = ({ declaration, attributes }: Session): Join["options"] =>
  Object.fromEntries(
    Object.keys(declaration.game.attributes).map((name) => [name, attributes?.[name]]),
  );

/** All of a `Join` that comes from the element. A `recording` brings its board, and none of its moves. */
export const joinFieldsOf = (session: Session): Omit<Join, "code" | "token" | "window"> => {
  const { settings, options, attributes, declaration } = session;
  const { name, version = FIRST_VERSION } = declaration.game;
  return {
    game: name,
    version,
    name: playerNameOf(session),
    wantsSeat: !settings.readonly,
    options: hasValidOptions(session) ? { ...options } : givenOptionsOf(session),
    seats: seatsFromSettings(settings),
    seed: settings.seed,
    setup: Reflect.get(Object(attributes?.recording), "setup"),
  };
};

/** Whether a race has yet to be started, or is still being counted in. */
export const isBeforeRace = ({ copy, roster, countIn }: Model): boolean =>
  copy !== undefined &&
  isRace(copy.own.game) &&
  (roster?.startsInMs === undefined || countIn !== undefined);

const mayPlay = (model: Model): boolean => {
  const { copy, roster, outbox, problem } = model;
  if (!copy || !roster || problem || copy.seat === undefined) return false;
  if (isRace(copy.own.game)) return !isBeforeRace(model);
  const { clock, isSeatsView } = copy.own.game;
  // Where the board cannot show a move until it is confirmed, a second would be made blind.
  return !(clock && hasEmptySeat(roster)) && !(isSeatsView && outbox);
};

/** What the core is to know of this browser's part in the game. */
export const remoteOf = (model: Model, copy: Copy): Remote => ({
  seat: copy.seat,
  mayPlay: mayPlay(model),
  sendsTicks:
    copy.own.game.clock !== undefined && (!isRace(copy.own.game) || copy.seat === undefined),
  isFinal: copy.seat !== undefined && hasEnded(copy.own),
});

/** The element's name for its player, unless the server has had it. */
export const nameToSend = ({ copy, sentName }: Model, session: Session): string | undefined => {
  const name = playerNameOf(session);
  return copy?.seat !== undefined && name !== "" && name !== sentName ? name : undefined;
};
