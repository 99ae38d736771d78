import type { Problem } from "../../core/game/problem.js";

/** The text that every game shows or speaks. */
const sharedMessages = {
  /** The game's name, spoken when the focus enters it. */
  name: "Game",
  byPlayer: (name: string, player: string): string => `${name} by ${player}`,
  newGame: "New",
  restart: "Restart",
  undo: "Undo",
  redo: "Redo",
  save: "Save",
  load: "Load",
  open: "Open",
  download: "Recording (.json)",
  report: "Report a problem",
  reportCopied: "The report is copied. Paste it into a message to the game’s maker.",
  reportDownloaded: "The report is downloaded. Send the file to the game’s maker.",
  /** Names the list of a file's levels, if it has several. */
  levels: "Levels",
  playLevel: "Play",
  nextLevel: "Next level",
  /** Heads the files that can be downloaded. */
  downloads: "Download",
  menu: "Menu",
  sound: "Sound",
  start: "Start",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  playAgain: "Play again",
  rewind: "Rewind",
  rewinding: "Rewinding",
  /** Such as “2 rewinds”. */
  rewinds: (count: number): string => countWithNoun(count, "rewind"),
  stars: (count: number): string => `${count} of 3 stars`,
  dealt: "New game dealt.",
  restarted: "Restarted.",
  undone: "Move undone.",
  redone: "Move redone.",
  nothingToUndo: "Nothing to undo.",
  nothingToRedo: "Nothing to redo.",
  saved: "Game saved.",
  savedBeside: "Game saved. An earlier save that cannot be read has been kept.",
  loaded: "Saved game loaded.",
  nothingSaved: "Nothing has been saved yet.",
  resumed: "Your game is as you left it.",
  opened: "Game opened.",
  replaced: "This is another game.",
  bringBack: "Bring back the last game",
  broughtBack: "The last game is back.",
  /** If a host gives this, the first press for a hint, Show me or the autopilot shows it, and only the second gives the help. */
  beforeHint: "",
  toEnd: "Back to the end",
  /** Lets play go on after a debugger has paused it. */
  playOn: "Paused: play on",
  loading: "Loading…",
  /** For an author, whose edit has added an option or a setting while the page is open. */
  needsReload: "New options need a reload of the page.",
  reviewing: (cursor: number, eventCount: number): string =>
    `In the past: event ${cursor} of ${eventCount}.`,
  /** What the player is told of a problem. Its `message` is in English, so a translation goes by its `code`. */
  problem: ({ code, message }: Problem): string =>
    code === "check-failed"
      ? "This game plays differently here, so it cannot go on. Its rules may have changed, or its file may have been edited."
      : message,
};

/** The history of games. */
const historyMessages = {
  earlierGames: "Earlier games",
  noEarlierGames: "No game has been played yet.",
  close: "Close",
  /** Names a game's board in the list. `code` is four characters, which are the same for the same board. */
  boardName: (_setup: object, code: string): string => `Board ${code}`,
  /** Such as “Won” or “Unfinished”. */
  earlierResult: (status: string, isOver: boolean): string => {
    if (isOver) return status.charAt(0).toUpperCase() + status.slice(1);
    return status === "unknown" ? "Under other rules" : "Unfinished";
  },
  /** Such as “12 moves” or, where `ms` is known in a game with a clock, “1:05”. */
  earlierLength: (eventCount: number, ms?: number): string =>
    ms === undefined ? countWithNoun(eventCount, "move") : minutesAndSeconds(ms),
  /** When a game was left, in the browser's own language. */
  earlierTime: (time: Date): string =>
    time.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  /** In place of `earlierTime`, for the game that is being played. */
  onTheBoard: "On the board",
  /** A game's score in the list. */
  earlierScore: (score: number): string => `Score ${score}`,
  /** Who played, in a game for two. `level` is the computer's, if one person played against it. */
  earlierOpponent: (level?: string): string =>
    level ? `Against the computer (${level})` : "Two people",
  /** The same for any other mix of people and computers. */
  earlierSeats: (people: number, levels: readonly string[]): string =>
    [
      people > 0 && (people === 1 ? "1 person" : `${people} people`),
      levels.length > 0 &&
        `${countWithNoun(levels.length, "computer")} (${[...new Set(levels)].join(", ")})`,
    ]
      .filter(Boolean)
      .join(" and "),
  /** Where a game was played, from the `storage-key` that its element had. An arcade gives the preset or the date. */
  earlierPlace: (_storageKey: string): string => "",
  earlierSaved: "Saved",
  earlierFromFile: "From a file",
  moreGames: "More games",
  deleteGame: "Delete",
  /** In place of `deleteGame`, after its first press. */
  confirmDelete: "Delete for good",
  evicted: "Storage is full, so the games that you played longest ago were deleted.",
  /** In Safari, in a frame on another site. It is also said in place of `saved`. */
  storageIsTemporary: "This browser keeps games in an embedded page only until it quits.",
  earlierOpened: "That game is back.",
  rulesChanged: "The rules have changed since your game was stored. It has been kept as it was.",
  openUnderNewRules: "Open it under today’s rules",
  openedUnderNewRules: "These are your moves, under today’s rules.",
};

/** How a game ends, and what help it had. */
const endingMessages = {
  board: "Board",
  won: "You win!",
  lost: "You lose",
  drawn: "It’s a draw",
  gameOver: "Game Over",
  /** Such as “With help: a hint, undo”. `kinds` come from `rewinds` and the entries below, and there may be none. */
  withHelp: (kinds: readonly string[]): string =>
    kinds.length > 0 ? `With help: ${kinds.join(", ")}` : "With help",
  helpedByHint: "a hint",
  helpedByShowMe: "Show me",
  helpedByAutopilot: "the autopilot",
  helpedByUndo: "undo",
  helpedByEdit: "an edit",
  /** The banner of a game with a clock, before it has been started. */
  ready: "",
};

/** For a game with a score. */
const raceMessages = {
  raceRun: "Race this run",
  raceAutopilot: "Race the solver",
  /** This and the next two take the place of `won` and `lost` in a race. */
  raceWon: "You beat the ghost!",
  raceTied: "A dead heat",
  raceLost: "The ghost wins",
  /** This and the next two give the figure that decided a race, with the player's first. */
  raceByScore: (ours: number, theirs: number): string => `Score ${ours} against ${theirs}`,
  /** Here and below, each figure comes from `raceTime` or, in a game without a clock, `earlierLength`. */
  raceByCost: (ours: string, theirs: string): string => `${ours} against ${theirs}`,
  raceByScoredAt: (ours: string, theirs: string): string =>
    `Same score, in ${ours} against ${theirs}`,
  /** Such as “12.34 s”. */
  raceTime: (ms: number): string => `${Math.round(ms / 10) / 100} s`,
  /** In place of `lead`, once the ghost has won and the player has not done as well. */
  ghostWon: "The ghost won the race",
  /** Such as “You lead by 4”. `points` is below 0 when the player is behind. */
  lead: (points: number): string =>
    points === 0
      ? "Level with the ghost"
      : `${points > 0 ? "You lead" : "The ghost leads"} by ${Math.abs(points)}`,
};

/** For a game with a solver. */
const solverMessages = {
  hint: "Hint",
  showMe: "Show me",
  stopShowing: "Stop showing me",
  thinking: "Thinking…",
  /** `move` comes from the game's `describe`. */
  tryMove: (move: string): string => `Hint: ${move}`,
  /** In place of `tryMove`, where the solver has found no win and has not proven that there is none. */
  guessMove: (move: string): string => `The search gave up. Best guess: ${move}`,
  noLongerWinnable: "This game can no longer be won.",
  /** On the button that goes back to the last position before the game was lost. */
  goBack: (moves: number): string => `Back ${countWithNoun(moves, "move")}`,
  neverWinnable: "This game cannot be won, even from its start.",
  noMoveFound: "No move was found from here.",
  tryFromHere: "Try from here",
  /** `cost` is a number of moves or, in a game with a clock, minutes and seconds. */
  par: (cost: number | string): string => `Par ${cost}`,
  bestKnown: (turns: number): string => `Best known ${turns}`,
  autopilot: "Autopilot",
  stopAutopilot: "Stop the autopilot",
  planning: "The autopilot is planning…",
};

/** For a game of several players. `seat` counts from 0, and `name` comes from `seatName`. */
const seatMessages = {
  seatName: (seat: number): string => `Player ${seat + 1}`,
  yourMove: "Your move",
  computerWon: "The computer wins",
  sideToMove: (seat: number, name = `Player ${seat + 1}`): string => `${name} to move`,
  sideWon: (seat: number, name = `Player ${seat + 1}`): string => `${name} wins!`,
  /** On the cover that hides the board between two people's turns, and on the button that lifts it. */
  passTo: (name: string): string => `Pass the device to ${name}`,
  uncover: (name: string): string => `I am ${name}`,
};

/** For a game in a room. */
const roomMessages = {
  /** Names the list of who is in the room. */
  roomPlayers: "Players",
  roomConnecting: "Connecting…",
  roomReconnecting: "Connection lost. Reconnecting…",
  roomWaiting: "Waiting for a friend to join.",
  roomReady: "Start when everyone is here.",
  roomWatching: "You are watching.",
  /** On the cover, for someone who watches a game with `playerView`. */
  roomHidden: "The board is hidden until the game ends.",
  /** This and the next four describe a seat in that list. */
  seatYou: "You",
  seatEmpty: "Empty",
  seatComputer: "Computer",
  seatOffline: "offline",
  seatToMove: "to move",
  wantsRematch: (name: string): string => `${name} wants a rematch.`,
  /** A finished run's place in a live race, from 1. */
  racePlace: (place: number): string => `#${place}`,
  /** For a player who has finished a live race before the rest, or has asked for a rematch. */
  waitingForOthers: "Waiting for the others…",
  addComputer: "Let the computer play",
  rematch: "Rematch",
};

export const standardMessages = {
  ...sharedMessages,
  ...historyMessages,
  ...endingMessages,
  ...raceMessages,
  ...solverMessages,
  ...seatMessages,
  ...roomMessages,
};

export type StandardMessages = Readonly<typeof standardMessages>;

/**
 * The type of all of an element's text: the standard messages, with the game's `Own`.
 * @example
 * type Messages = MessagesWith<typeof messages>;
 */
export type MessagesWith<Own> = Readonly<Omit<StandardMessages, keyof Own> & Own>;

/**
 * The type of a host page's whole translation of a game. It requires the game's `Own` messages
 * and the basic standard ones, except for those named in `Optional`. Messages that later releases
 * add are optional, so a translation goes on compiling.
 * @example
 * type DiceMessages = Translation<typeof messages>;
 */
export type Translation<Own, Optional extends PropertyKey = never> = Partial<MessagesWith<Own>> &
  Pick<
    MessagesWith<Own>,
    Exclude<keyof Own | RequiredMessageKey, Optional> & keyof MessagesWith<Own>
  >;

type RequiredMessageKey =
  | ("name" | "byPlayer" | "newGame" | "restart" | "undo" | "redo" | "save" | "load" | "open")
  | ("download" | "start" | "pause" | "resume" | "paused" | "playAgain" | "dealt" | "restarted")
  | ("undone" | "redone" | "nothingToUndo" | "nothingToRedo" | "saved" | "savedBeside" | "loaded")
  | ("nothingSaved" | "resumed" | "opened" | "loading" | "reviewing" | "problem");

/**
 * Writes a time in milliseconds as minutes and seconds.
 * @example
 * clockFace(65_000); // "1:05"
 */
export const minutesAndSeconds = (ms: number): string => {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
};

/**
 * Writes a count with its English noun, and adds an "s" unless the count is 1.
 * @example
 * counted(2, "turn"); // "2 turns"
 */
export const countWithNoun = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

/** An override of the wrong kind is passed over, except that a fixed text may stand for a function. */
export const withOverrides = <Messages extends object>(
  defaults: Messages,
  overrides: object | undefined,
): Messages => {
  if (!overrides) return defaults;
  const given = new Map<string, unknown>(Object.entries(overrides));
  const entries = Object.entries(defaults).map(([name, fallback]): [string, unknown] => {
    const override = given.get(name);
    if (typeof override === typeof fallback) return [name, override];
    return [name, typeof override === "string" ? (): string => override : fallback];
  });
  return { ...overrides, ...defaults, ...Object.fromEntries(entries) };
};
