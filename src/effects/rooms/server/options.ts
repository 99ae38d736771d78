// A room server, as its owner sets it up.

import { accepting, decode, list, object, text, wholeNumber } from "../../../core/game/codec.js";
import { isPlayableInRooms } from "../../../core/element/settings.js";
import { GAME, type Rules } from "../../../core/game/definition.js";
import type { Game, GameTypes } from "../../../core/game/game.js";
import { assertValid, quoted } from "../../../core/game/problem.js";
import { isLoopback } from "../../../core/rooms/loopback.js";

/** The options of `serveRooms`. Only `games` is required. */
export interface RoomServerOptions {
  /**
   * The games that rooms can be made for, as `defineGame` gives them. Each needs `turn` or
   * `score`.
   * @example
   * games: [dice, cards]
   */
  readonly games: readonly Pick<Rules<GameTypes>, "name">[];
  /**
   * The port to listen on. With 0, the system chooses a free one.
   * @defaultValue `8080`
   * @example
   * port: 3000
   */
  readonly port?: number;
  /**
   * The address to listen on.
   * @defaultValue `"127.0.0.1"`, which only this machine can reach.
   * @example
   * host: "0.0.0.0"
   */
  readonly host?: string;
  /**
   * The sites whose pages may connect.
   * @defaultValue Any page on a loopback address, such as `localhost`.
   * @example
   * origins: ["https://example.org"]
   */
  readonly origins?: readonly string[];
  /**
   * The folder in which the rooms are stored.
   * @defaultValue `"rewind-arcade-rooms"`, in the working directory.
   * @example
   * directory: "/var/lib/rooms"
   */
  readonly directory?: string;
  /**
   * The URL of a Redis server. The rooms are then stored there, and several processes can share
   * them.
   * @defaultValue The rooms are stored in `directory`.
   * @example
   * redis: "redis://127.0.0.1:6379"
   */
  readonly redis?: string;
}

const definedGame = accepting(
  "a game from defineGame",
  (value): value is Rules<GameTypes> => GAME in Object(value),
);

const urlOf = (name: string, scheme: RegExp): ReturnType<typeof accepting<string>> =>
  accepting(
    name,
    (value): value is string => text.is(value) && scheme.test(value) && URL.canParse(value),
  );

const OPTIONAL_FIELDS = {
  port: wholeNumber(0, 65_535),
  // To Node, an empty host means every address.
  host: accepting(
    "an address or a name",
    (value): value is string => text.is(value) && value !== "",
  ),
  origins: list(urlOf('a site, such as "https://example.org"', /^https?:\/\/[^*]+$/i), 0, 1000),
  directory: text,
  // The URL may hold a password, so it is not quoted in a refusal.
  redis: text,
};

const optionsCodec = object({ games: list(definedGame, 1, 1000) }, OPTIONAL_FIELDS);

export interface Settings extends Required<Pick<RoomServerOptions, "port" | "host" | "directory">> {
  readonly games: readonly Game[];
  readonly redis?: string;
  /** A browser always says what page a connection comes from. */
  acceptsOrigin(origin?: string): boolean;
}

/** Plain JavaScript has no compiler to catch a mistake, so bad options throw here, by name. */
export const settingsOf = (options: RoomServerOptions): Settings => {
  const decoded = assertValid(decode(optionsCodec, "", options));
  const unknown = Object.keys(options).find(
    (name) => name !== "games" && !(name in OPTIONAL_FIELDS),
  );
  if (unknown) throw new TypeError(`serveRooms has no option ${quoted(unknown)}.`);
  const { port = 8080, host = "127.0.0.1", directory = "rewind-arcade-rooms", redis } = decoded;
  if (redis !== undefined && !/^rediss?:\/\//.test(redis))
    throw new TypeError('redis must be a URL, such as "redis://127.0.0.1:6379".');
  const games = decoded.games.map((each) => each[GAME]);
  for (const [index, game] of games.entries()) {
    if (!isPlayableInRooms(game))
      throw new TypeError(
        `${game.name} cannot be played in a room. It needs turn or score, and no option called room.`,
      );
    if (games.findIndex(({ name }) => name === game.name) < index)
      throw new TypeError(`games has more than one that is called ${quoted(game.name)}.`);
  }
  const origins = decoded.origins?.map((origin) => new URL(origin).origin);
  const acceptsOrigin = (origin = ""): boolean =>
    origins ? origins.includes(origin) : URL.canParse(origin) && isLoopback(new URL(origin));
  return { games, port, host, directory, redis, acceptsOrigin };
};
