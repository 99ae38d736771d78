import { flatMap, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { accepting, alternatives, decode, object, oneOf, text } from "../game/codec.js";
import { quoted, refuse, type Result } from "../game/problem.js";
import { findListing, findPreset, normaliseWord } from "./presets.js";
import type { Catalogue, GameListing, Preset } from "./presets.js";

const LINK_MODES = ["watch", "play", "race"] as const;

/** What to do with the game in a link. */
export type LinkMode = (typeof LINK_MODES)[number];

/** What an address asks the page to show. */
export type Route =
  | { readonly is: "gallery" }
  | { readonly is: "preset"; readonly preset: Preset }
  | { readonly is: "daily"; readonly game: string; readonly date: string }
  /** The preset is used only by whoever makes the room. */
  | { readonly is: "room"; readonly preset: Preset; readonly code: string }
  /** If the link is too damaged to name its own game, the page shows `game` under the error. */
  | {
      readonly is: "link";
      readonly packed: string;
      readonly mode?: LinkMode;
      readonly game?: string;
    };

export const calendarDateCodec = accepting(
  "a date such as 2027-01-31",
  (value): value is string =>
    typeof value === "string" &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    // `Date` turns a day that does not exist into another day, or into null.
    String(new Date(value).toJSON()).startsWith(value),
);

const roomCodeCodec = accepting(
  "a room's code, of up to 64 lower-case letters and digits",
  (value): value is string => text.is(value) && /^[a-z\d]{1,64}$/.test(value),
);

const boardQueryCodec = object(
  {},
  { game: text, preset: text, daily: calendarDateCodec, room: roomCodeCodec },
);

const linkQueryCodec = object({}, { to: oneOf(LINK_MODES) });

/**
 * Replaces white space in a link. The text after it may be the rest of a wrapped link, or words that
 * the sender added, and only an attempt to decompress it can tell which.
 */
export const WHITESPACE_MARKER = "~";

/** Matches a packed recording, which starts with its version, without any punctuation that follows it. */
const PACKED_RECORDING_PATTERN = /^#(\d+(?:\.[\w-]*(?:~[\w-]+)*|(?!\w)))/;

const decodePercents = (text: string): string =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );

/** Undoes what mail and chat programs do to an address: they may escape it again, or wrap it across lines. */
const repairedUrl = (href: string): URL => {
  const url = new URL(href.replaceAll("&amp;", "&").replace(/%23(?=\d+(\.|%2E)[\w%-]{20})/i, "#"));
  url.hash = decodePercents(url.hash).replaceAll("\\", "").replace(/\s+/g, WHITESPACE_MARKER);
  return url;
};

const normalisedQueryOf = ({ searchParams }: URL): Readonly<Record<string, string>> =>
  Object.fromEntries([...searchParams].map(([name, value]) => [name, normaliseWord(value)]));

export const listingNamedInUrl = (href: string, games: Catalogue): GameListing | undefined =>
  findListing(games, normalisedQueryOf(repairedUrl(href)).game);

/** Finds the packed recording in a whole address, a fragment, or a text that is only the recording. */
export const packedRecordingInUrl = (link: string): string | undefined => {
  const href = URL.canParse(link) ? link : `x:#${link.replace(/^[^#]*#/, "").trim()}`;
  return PACKED_RECORDING_PATTERN.exec(repairedUrl(href).hash)?.[1];
};

const NO_RECORDING_REFUSAL = refuse(
  "empty",
  "it asks for a recorded game, but the recording, which follows a #, is missing. Ask for the link again, and copy all of it.",
);

const resolveBoardRoute = (
  games: Catalogue,
  {
    game: name,
    preset: id,
    daily,
    room,
  }: Partial<Record<"game" | "preset" | "daily" | "room", string>>,
  chosen: (game: GameListing) => Preset,
): Result<Route> => {
  const game = name === undefined ? games[0] : findListing(games, name);
  if (!game) {
    const names = alternatives(games.map((each) => each.name));
    return refuse("invalid", `game must be ${names}, but it is ${quoted(name ?? "")}.`);
  }
  if (daily) {
    return game.daily.length > 0
      ? right({ is: "daily", game: game.name, date: daily })
      : refuse("invalid", `${game.name} has no daily board.`);
  }
  const preset = id ? findPreset(game, id) : chosen(game);
  if (!preset) return refuse("invalid", `${game.name} has no preset ${quoted(id ?? "")}.`);
  return right(room ? { is: "room", preset, code: room } : { is: "preset", preset });
};

/** `chosen` gives a game's preset where the address names none. */
export const parseRoute = (
  href: string,
  games: Catalogue,
  chosen = ({ first }: GameListing): Preset => first,
): Result<Route> => {
  const packed = packedRecordingInUrl(href);
  const query = normalisedQueryOf(repairedUrl(href));
  if (packed) {
    return pipe(
      decode(linkQueryCodec, "", query),
      map(({ to }): Route => ({
        is: "link",
        packed,
        mode: to,
        game: listingNamedInUrl(href, games)?.name,
      })),
    );
  }
  if (LINK_MODES.some((mode) => mode === query.to)) return NO_RECORDING_REFUSAL;
  // A frame that asks for the game alone has no room for a gallery.
  const namesBoard = ["game", "preset", "daily", "room"].some((name) => name in query);
  if (games.length > 1 && !namesBoard && !isGameOnlyUrl(href)) return right({ is: "gallery" });
  return flatMap(decode(boardQueryCodec, "", query), (fields) =>
    resolveBoardRoute(games, fields, chosen),
  );
};

/** At the end of a board's address, this asks for the game with nothing around it. */
export const GAME_ONLY_PARAM = "&only=game";

export const isGameOnlyUrl = (href: string): boolean =>
  normalisedQueryOf(repairedUrl(href)).only === "game";

/**
 * The page's URL without its query or fragment. It is not rebuilt from its parts, because a path that
 * starts with `//` would then be read as a host.
 */
export const homeUrlOf = (href: string): string => href.replace(/[?#].*/, "");

export const MAX_PLAYER_NAME_LENGTH = 40;

/** A name may come from a stranger's link, so it is cut to a length that fits the page. */
export const trimPlayerName = (name: string): string =>
  [...name.trim().slice(0, 2 * MAX_PLAYER_NAME_LENGTH)].slice(0, MAX_PLAYER_NAME_LENGTH).join("");

export const playerNameInUrl = (href: string): string | undefined =>
  trimPlayerName(new URL(href).searchParams.get("player") ?? "") || undefined;

const queryFieldsOf = (route: Route): Readonly<Record<string, string>> => {
  switch (route.is) {
    case "gallery":
      return {};
    case "preset":
      return { game: route.preset.game, preset: route.preset.id };
    case "room":
      return { game: route.preset.game, preset: route.preset.id, room: route.code };
    case "daily":
      return { game: route.game, daily: route.date };
    case "link":
      return { ...(route.game && { game: route.game }), ...(route.mode && { to: route.mode }) };
  }
};

/** `home` is the page's own URL. The result names no player, so it is fit to send to someone else. */
export const urlOfRoute = (home: string, route: Route): string => {
  const search = String(new URLSearchParams(queryFieldsOf(route)));
  return home + (search && `?${search}`) + (route.is === "link" ? `#${route.packed}` : "");
};
