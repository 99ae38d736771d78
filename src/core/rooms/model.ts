// What a browser knows of its room, and what follows from that.

import { roomOf, seatsFromSettings } from "../element/settings.js";
import type { Problem } from "../game/problem.js";
import { FIRST_VERSION } from "../game/version.js";
import type { Remote } from "../log/tree.js";
import type { Session } from "../session/session.js";
import { hasEnded, isRace, type Copy } from "./copy.js";
import type { Outbox } from "./outbox.js";
import { MAX_NAME_LENGTH, type Join, type Report, type Request, type Roster } from "./protocol.js";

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
  /** What the player has pressed, until the server answers. */
  readonly asked?: Exclude<Request["type"], "play" | "rename">;
  /** A race's count-in: how long it was when the server told of it, and the number on show. */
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
}

export const targetOf = ({ settings, declaration: { game } }: Session): Target | undefined => {
  const url = roomOf(settings);
  return url === undefined ? undefined : { url, game, wantsSeat: !settings.readonly };
};

export const playerNameOf = ({ settings: { player = "" } }: Session): string =>
  [...player.trim().slice(0, 2 * MAX_NAME_LENGTH)].slice(0, MAX_NAME_LENGTH).join("");

/** All of a `Join` that comes from the element. A `recording` brings its board, and none of its moves. */
export const joinFieldsOf = (session: Session): Omit<Join, "code" | "token" | "window"> => {
  const { settings, options, attributes, declaration } = session;
  const { name, version = FIRST_VERSION } = declaration.game;
  return {
    game: name,
    version,
    name: playerNameOf(session),
    wantsSeat: !settings.readonly,
    options: { ...options },
    seats: seatsFromSettings(settings),
    seed: settings.seed,
    setup: Reflect.get(Object(attributes?.recording), "setup"),
  };
};

export const hasEmptySeat = ({ seats }: Roster): boolean =>
  seats.some(({ type }) => type === "empty");

/** Whether a race has yet to be started, or is still being counted in. */
export const isBeforeRace = ({ copy, roster, countIn }: Model): boolean =>
  copy !== undefined && isRace(copy) && (roster?.startsInMs === undefined || countIn !== undefined);

const mayPlay = (model: Model): boolean => {
  const { copy, roster, outbox, problem } = model;
  if (!copy || !roster || problem || copy.seat === undefined) return false;
  if (isRace(copy)) return !isBeforeRace(model);
  const { clock, isSeatsView } = copy.own.game;
  // Where the board cannot show a move until it is confirmed, a second would be made blind.
  return !(clock && hasEmptySeat(roster)) && !(isSeatsView && outbox);
};

/** What the core is to know of this browser's part in the game. */
export const remoteOf = (model: Model, copy: Copy): Remote => ({
  seat: copy.seat,
  mayPlay: mayPlay(model),
  sendsTicks: copy.own.game.clock !== undefined && (!isRace(copy) || copy.seat === undefined),
  isFinal: copy.seat !== undefined && hasEnded(copy.own),
});

/** The name to send, if the server has another for this seat. */
export const nameToSend = ({ copy, roster }: Model, session: Session): string | undefined => {
  const own = roster?.seats[copy?.seat ?? -1];
  const name = playerNameOf(session);
  return own?.type === "person" && name !== "" && own.name !== name ? name : undefined;
};
