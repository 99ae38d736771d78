import { right } from "fp-ts/Either";
import { EMPTY } from "rxjs";
import {
  boardOnlyRecording,
  findPresetThatDealt,
  findCandidatePresets,
  readLinkDetails,
} from "../../../src/core/arcade/link.js";
import { EMPTY_PLAYER_DATA } from "../../../src/core/arcade/player-data.js";
import { findListing, findPreset } from "../../../src/core/arcade/presets.js";
import { createArcadeProgram } from "../../../src/core/arcade/program.js";
import { rateResult } from "../../../src/core/arcade/rating.js";
import { solveAndPlayFromSetup } from "../../../src/core/search/solving.js";
import type { RecordedResult } from "../../../src/core/arcade/records.js";
import { GAME } from "../../../src/core/game/definition.js";
import { runToCompletion } from "../../../src/core/game/work.js";
import { colourMe, snakePit, type Recording } from "../../../src/core/index.js";
import { outcomeAt } from "../../../src/core/log/outcome.js";
import { openRecording } from "../../../src/core/log/tree-file.js";
import { seek } from "../../../src/core/log/tree.js";
import { decodeRecordingInSlices } from "../../../src/core/log/recording.js";
import { run } from "../../../src/effects/runtime.js";
import { resolveArcade } from "../../../src/view/arcade/site.js";
import * as Ours from "../../../src/view/site/games.js";
import { rightOf } from "../../support/either.js";
import { colourMeWin } from "../../support/wins.js";

export const HOME = "https://example.org/";
export const TODAY = "2027-01-31";
export const DAILY = `?daily=${TODAY}`;
export const [WIN, OTHER, DAILY_WIN] = ["a", "b", `colour-me-${TODAY}`].map(colourMeWin);

export const RULES = { "colour-me": colourMe[GAME], "snake-pit": snakePit[GAME] };

export const ourSite = (isPhone = false) =>
  resolveArcade({
    title: "Ours",
    games: [Ours.colourMe, Ours.snakePit(isPhone)],
  });

export const GAMES = ourSite().catalogue;

export const presetOf = (game: string, id: string) => findPreset(findListing(GAMES, game), id);

export const upTo = (recording: Recording, count: number) => ({
  ...recording,
  events: recording.events.slice(0, count),
});

/** A recording as an element would hold it, had its moves been played there. */
export const treeOf = (recording, { home, ...fields } = {}, game = RULES[recording.game]) => {
  const tree = rightOf(
    runToCompletion(openRecording("tree", game, decodeRecordingInSlices(game, recording))),
  );
  const gameId = `${recording.seed} ${JSON.stringify(recording.setup)}`;
  return { ...tree, home, line: { ...tree.line, gameId, isFromFile: false, ...fields } };
};

export const outcomeOf = (recording: Recording) => {
  const tree = treeOf(recording);
  return outcomeAt(tree.timeline, tree);
};

/** The page's program, told of a game as its element would tell it. */
export const pageAt = (
  address: string,
  {
    perform = () => EMPTY,
    playerData = EMPTY_PLAYER_DATA,
    tabPlayer,
    games = GAMES,
    rules = RULES,
  } = {},
) => {
  const commands = [];
  const loaded = new Map(Object.entries(rules).map(([name, game]) => [name, { game }]));
  const { send, current } = run(
    createArcadeProgram({
      games,
      loaded,
      home: HOME,
      publicHome: HOME,
      storageKey: "arcade",
      recordsFile: "a.json",
      today: TODAY,
    }),
    (command) => (commands.push(command), perform(command)),
  );
  send({ type: "started", href: HOME + address, data: playerData, tabPlayer });
  const last = (wanted: string) => commands.findLast(({ type }) => type === wanted);
  const show = (recording, { cursor = Infinity, ...fields } = {}) => {
    const tree = seek(treeOf(recording, fields, rules[recording.game]), cursor);
    send({ type: "gameChanged", shown: { tree, isRunning: false } });
    return tree;
  };
  let time = Date.parse(TODAY);
  return {
    commands,
    send,
    current,
    last,
    show,
    visit: (next: string) => send({ type: "addressChanged", href: HOME + next }),
    choose: (preset, fields = {}) =>
      send({ type: "go", route: { is: "preset", preset }, ...fields }),
    finish: (recording, { at = ++time, ...fields } = {}) => {
      send({
        type: "ended",
        tree: show(recording, { gameId: `game ${++time}`, ...fields }),
        at,
      });
      const { entry, json } = last("pack").game;
      send({ type: "packed", entry: { ...entry, packed: `1.${time}` } });
      return { entry, recording: JSON.parse(json) };
    },
  };
};

export const linkOf = (recording: Recording) =>
  rightOf(
    runToCompletion(
      readLinkDetails(findListing(GAMES, recording.game), RULES[recording.game], recording),
    ),
  );

export const presetOfLink = (recording: Recording) => {
  const game = RULES[recording.game];
  const candidates = runToCompletion(
    findCandidatePresets(findListing(GAMES, recording.game), game, recording),
  );
  return runToCompletion(findPresetThatDealt(game, game.solve, candidates, recording));
};

export const followLink = (page, recording: Recording, mode: string, packed = "1.x") => {
  page.visit(`?to=${mode}#${packed}`);
  page.send({ type: "linkRead", linked: right({ ...linkOf(recording), packed }) });
  page.show(mode === "watch" ? recording : boardOnlyRecording(recording));
};

export const entry = (at: number, fields: Partial<RecordedResult> = {}): RecordedResult => ({
  ...{ at, game: "colour-me", status: "won", score: 196, cost: 24, stars: 1 },
  ...{ packed: `1.${at}`, preset: "classic", ...fields },
});

export const rated = (each, text, game = RULES[each.game]) =>
  runToCompletion(
    rateResult(
      game,
      game.solve && ((setup) => solveAndPlayFromSetup(game, game.solve, setup)),
      each,
      text,
    ),
  );

export const ratingOf = (recording: Recording, fields = { daily: TODAY }) => {
  const each = { ...outcomeOf(recording), game: recording.game, ...fields };
  const { stars, splits, par } = rated(each, right(JSON.stringify(recording)));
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
