import { flatMap, fromNullable, map, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { accepting, decode, object, oneOf, text } from "../game/codec.js";
import { quoted, type Problem, type Result } from "../game/problem.js";
import { findPreset, firstPreset, GAMES, type GameName, type Preset } from "./presets.js";

const WAYS = ["watch", "play", "race"] as const;

/** What to do with the game in a link. */
export type Way = (typeof WAYS)[number];

/** All that the address says about what is on the page. */
export type Route =
  | { readonly is: "preset"; readonly preset: Preset }
  | { readonly is: "daily"; readonly game: GameName; readonly date: string }
  /** `game` is the one to fall back on, should the link be cut too short to say. */
  | { readonly is: "link"; readonly packed: string; readonly way?: Way; readonly game?: GameName };

export const calendarDate = accepting(
  "a date such as 2027-01-31",
  (value): value is string =>
    typeof value === "string" &&
    /^\d{4}-\d\d-\d\d$/.test(value) &&
    // A date that does not exist comes back as another, or as null.
    String(new Date(value).toJSON()).startsWith(value),
);

const boardQuery = object({}, { game: oneOf(GAMES), preset: text, daily: calendarDate });

const linkQuery = object({}, { to: oneOf(WAYS) });

/** Stands for white space in a link. Only inflating it can tell a line break from words that follow. */
export const GAP = "~";

/** A link starts with its version. What a chat program sticks on its end is left off. */
const PACKED = /^#(\d+(?:\.[\w-]*(?:~[\w-]+)*|(?!\w)))/;

/** The end of a sentence, a bracket, or a mark of emphasis, which a chat program took into the link. */
const lessPunctuation = (value: string): string => /[a-z\d](.*[a-z\d])?/is.exec(value)?.[0] ?? "";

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
  Object.fromEntries(
    [...searchParams].map(([name, value]) => [name, lessPunctuation(value).toLowerCase()]),
  );

export const gameIn = (href: string): GameName | undefined =>
  GAMES.find((game) => game === queryOf(mended(href)).game);

export const parseRoute = (href: string, isPhone: boolean): Result<Route> => {
  const url = mended(href);
  const packed = PACKED.exec(url.hash)?.[1];
  const query = queryOf(url);
  if (packed) {
    return pipe(
      decode(linkQuery, "", query),
      map(({ to }): Route => ({ is: "link", packed, way: to, game: gameIn(href) })),
    );
  }
  return pipe(
    decode(boardQuery, "", query),
    flatMap(({ game = "colour-me", preset: id, daily }): Result<Route> => {
      if (daily) return right({ is: "daily", game, date: daily });
      if (!id) return right({ is: "preset", preset: firstPreset(game, isPhone) });
      return pipe(
        findPreset(game, id),
        fromNullable<Problem>({ code: "invalid", message: `${game} has no preset ${quoted(id)}.` }),
        map((preset): Route => ({ is: "preset", preset })),
      );
    }),
  );
};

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
