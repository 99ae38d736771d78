import { flatMap, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { accepting, alternatives, decode, object, oneOf, text } from "../game/codec.js";
import { quoted, refuse, type Result } from "../game/problem.js";
import { findGame, findPreset, plainWord } from "./presets.js";
import type { Catalogue, Listing, Preset } from "./presets.js";

const WAYS = ["watch", "play", "race"] as const;

/** What to do with the game in a link. */
export type Way = (typeof WAYS)[number];

/** All that the address says about what is on the page. */
export type Route =
  | { readonly is: "preset"; readonly preset: Preset }
  | { readonly is: "daily"; readonly game: string; readonly date: string }
  /** `game` is the one to fall back on, should the link be cut too short to say. */
  | { readonly is: "link"; readonly packed: string; readonly way?: Way; readonly game?: string };

export const calendarDate = accepting(
  "a date such as 2027-01-31",
  (value): value is string =>
    typeof value === "string" &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    // A date that does not exist comes back as another, or as null.
    String(new Date(value).toJSON()).startsWith(value),
);

const boardQuery = object({}, { game: text, preset: text, daily: calendarDate });

const linkQuery = object({}, { to: oneOf(WAYS) });

/** Stands for white space in a link. Only inflating it can tell a line break from words that follow. */
export const GAP = "~";

/** A link starts with its version. What a chat program sticks on its end is left off. */
const PACKED = /^#(\d+(?:\.[\w-]*(?:~[\w-]+)*|(?!\w)))/;

const unescaped = (text: string): string =>
  text.replace(/%(?:25)*([0-7][\da-f])/gi, (_, hex: string) =>
    String.fromCharCode(parseInt(hex, 16)),
  );

/** On its way through mail and chat, an address may be escaped again, or broken across lines. */
const mended = (href: string): URL => {
  const url = new URL(href.replaceAll("&amp;", "&").replace(/%23(?=\d+(\.|%2E)[\w%-]{20})/i, "#"));
  url.hash = unescaped(url.hash).replaceAll("\\", "").replace(/\s+/g, GAP);
  return url;
};

const queryOf = ({ searchParams }: URL): Readonly<Record<string, string>> =>
  Object.fromEntries([...searchParams].map(([name, value]) => [name, plainWord(value)]));

export const gameIn = (href: string, games: Catalogue): Listing | undefined =>
  findGame(games, queryOf(mended(href)).game);

/** The packed recording in a whole address, in its fragment, or by itself. */
export const packedIn = (link: string): string | undefined => {
  const href = URL.canParse(link) ? link : `x:#${link.replace(/^[^#]*#/, "").trim()}`;
  return PACKED.exec(mended(href).hash)?.[1];
};

const NO_RECORDING = refuse(
  "empty",
  "it asks for a recorded game, but the recording, which follows a #, is missing. Ask for the link again, and copy all of it.",
);

const boardRoute = (
  games: Catalogue,
  { game: name, preset: id, daily }: { game?: string; preset?: string; daily?: string },
  chosen: (game: Listing) => Preset,
): Result<Route> => {
  const game = name === undefined ? games[0] : findGame(games, name);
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
  return preset
    ? right({ is: "preset", preset })
    : refuse("invalid", `${game.name} has no preset ${quoted(id ?? "")}.`);
};

/** `chosen` gives a game's preset where the address names none. */
export const parseRoute = (
  href: string,
  games: Catalogue,
  chosen = ({ first }: Listing): Preset => first,
): Result<Route> => {
  const packed = packedIn(href);
  const query = queryOf(mended(href));
  if (packed) {
    return pipe(
      decode(linkQuery, "", query),
      map(({ to }): Route => ({ is: "link", packed, way: to, game: gameIn(href, games)?.name })),
    );
  }
  if (WAYS.some((way) => way === query.to)) return NO_RECORDING;
  return flatMap(decode(boardQuery, "", query), (fields) => boardRoute(games, fields, chosen));
};

/** At the end of a board's address, this asks for the game with nothing around it. */
export const ALONE = "&only=game";

export const isAloneIn = (href: string): boolean => queryOf(mended(href)).only === "game";

/** The page's own URL. It is cut, not rebuilt: a path that starts with `//` would read as a host. */
export const homeOf = (href: string): string => href.replace(/[?#].*/, "");

export const MAX_NAME = 40;

/** A name may come from a stranger's link, so it is cut to a length that fits the page. */
export const tidyName = (name: string): string =>
  [...name.trim().slice(0, 2 * MAX_NAME)].slice(0, MAX_NAME).join("");

export const playerIn = (href: string): string | undefined =>
  tidyName(new URL(href).searchParams.get("player") ?? "") || undefined;

const fieldsOf = (route: Route): Readonly<Record<string, string>> => {
  switch (route.is) {
    case "preset":
      return { game: route.preset.game, preset: route.preset.id };
    case "daily":
      return { game: route.game, daily: route.date };
    case "link":
      return { ...(route.game && { game: route.game }), ...(route.way && { to: route.way }) };
  }
};

/** `home` is the page's own URL. The result names no player, so it is fit to send to someone else. */
export const addressOf = (home: string, route: Route): string => {
  const search = String(new URLSearchParams(fieldsOf(route)));
  return home + (search && `?${search}`) + (route.is === "link" ? `#${route.packed}` : "");
};
