import { right } from "fp-ts/Either";
import { EMPTY } from "rxjs";
import { outcomeOf } from "../../../src/core/arcade/outcome.js";
import { working } from "../../../src/core/arcade/jobs.js";
import { readingLink } from "../../../src/core/arcade/link.js";
import { NO_MEMORY } from "../../../src/core/arcade/memory.js";
import { boardOf } from "../../../src/core/arcade/outcome.js";
import { arcade } from "../../../src/core/arcade/program.js";
import type { Entry } from "../../../src/core/arcade/records.js";
import { finish } from "../../../src/core/game/work.js";
import type { Recording } from "../../../src/core/index.js";
import { countEvents } from "../../../src/core/log/events.js";
import { changeOf } from "../../../src/effects/arcade/game.js";
import { run } from "../../../src/effects/runtime.js";
import { rightOf } from "../../support/either.js";
import { colourMeWin } from "../../support/wins.js";

export const HOME = "https://example.org/";
export const TODAY = "2027-01-31";
export const DAILY = `?daily=${TODAY}`;
export const [WIN, OTHER, DAILY_WIN] = ["a", "b", `colour-me-${TODAY}`].map(colourMeWin);

export const upTo = (recording: Recording, count: number) => ({
  ...recording,
  events: recording.events.slice(0, count),
});

/** The page's program, told of a game as an element would tell it. */
export const pageAt = (
  address: string,
  { perform = () => EMPTY, memory = NO_MEMORY, guest } = {},
) => {
  const commands = [];
  const { send, current } = run(
    arcade({ home: HOME, isPhone: false, today: TODAY }),
    (command) => (commands.push(command), perform(command)),
  );
  send({ type: "started", href: HOME + address, memory: right(memory), guest });
  const last = (wanted: string) => commands.findLast(({ type }) => type === wanted);
  const show = (recording: Recording, cause = "open", cursor = countEvents(recording.events)) => {
    const eventCount = countEvents(recording.events);
    send(changeOf({ cause, cursor, eventCount, live: cursor === eventCount }, () => recording));
  };
  const play = (recording: Recording) => show(recording, "play");
  let at = Date.parse(TODAY);
  return {
    commands,
    send,
    current,
    last,
    show,
    play,
    visit: (next: string) => send({ type: "arrived", href: HOME + next }),
    finish: (recording: Recording, ending: { at?: number; gameId?: string } = {}) => {
      play(recording);
      send({ type: "ended", recording, at: ++at, ...ending });
      const { entry, json } = last("enter").game;
      send({ type: "entered", entry: { ...entry, packed: `1.${at}` } });
      return { entry, recording: JSON.parse(json) };
    },
  };
};

export const linkOf = (recording: Recording) =>
  rightOf(finish(readingLink(right(JSON.stringify(recording)))));

export const followLink = (page, recording: Recording, way: string, packed = "1.x") => {
  page.visit(`?to=${way}#${packed}`);
  page.send({ type: "unpacked", linked: right({ ...linkOf(recording), packed }) });
  page.show(way === "watch" ? recording : boardOf(recording));
};

export const entry = (at: number, fields: Partial<Entry> = {}): Entry => ({
  ...{ at, game: "colour-me", status: "won", score: 196, cost: 24, stars: 1 },
  ...{ packed: `1.${at}`, preset: "classic", ...fields },
});

export const ratingOf = (recording: Recording) => {
  // Only a daily board's loss is rated.
  const job = {
    entry: { ...outcomeOf(recording), daily: "2027-01-31" },
    text: right(JSON.stringify(recording)),
  };
  const { stars, splits, par } = finish(working(job)).entry;
  return { stars, splits, par };
};

/** The same win, after turns that gain nothing. */
export const slowed = (win: Recording, turns: number): Recording => {
  const { cells, cols } = win.setup;
  const near = [cells[0], cells[1], cells[cols]].map(Number);
  const idle = [0, 1, 2, 3, 4, 5].filter((colour) => !near.includes(colour));
  const wasted = Array.from({ length: turns }, (_, turn) => ({
    type: "pick",
    colour: idle[turn % 2],
  }));
  return { ...win, events: [...wasted, ...win.events] };
};
