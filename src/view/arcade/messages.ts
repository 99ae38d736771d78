// All the text of the arcade page. An arcade can word any of it otherwise, and so can each of its games.

import type { Problem } from "../../core/game/problem.js";
import { countWithNoun } from "../element/messages.js";

const capitalise = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

/** A day's result, in the parts from which `dayText` makes a text to paste into a chat. */
export interface DailyShareParts {
  readonly title: string;
  readonly date: string;
  readonly result: string;
  /** This field and those after it are empty where they do not apply. */
  readonly par: string;
  readonly streak: string;
  /** The squares, or what the game's own `share` gave. */
  readonly picture: string;
  readonly stars: string;
  readonly address: string;
}

/** The messages that each game is expected to override. */
const perGameMessages = {
  /** One line, for a first visit and for the gallery. */
  aim: "",
  /** Under "How to play". A blank line starts a new paragraph. */
  rules: "",
  /** The name of a preset, a dial or a dial's word, from its id. */
  label: (id: string): string =>
    capitalise(
      id.replace(
        /(?<=[a-z])(?:[-_]|(?=[A-Z]))(\w)/g,
        (_, next: string) => ` ${next.toLowerCase()}`,
      ),
    ),
  /** A dial's word in its list. By default, and if this gives "", its `label`. */
  option: (_word: string): string => "",
  /** Under a board's name, where no dial applies to it. */
  boardDetail: "",
  /** Such as “12 moves”. */
  moves: (count: number): string => countWithNoun(count, "move"),
  /** Such as “55.7 s” or “1 min 5.0 s”. */
  time: (ms: number): string => {
    const tenths = Math.round(ms / 100);
    const seconds = `${((tenths % 600) / 10).toFixed(1)} s`;
    return tenths < 600 ? seconds : `${Math.floor(tenths / 600)} min ${seconds}`;
  },
  /** Such as “40 points”. */
  points: (score: number): string => countWithNoun(score, "point"),
  /** `cost` comes from `moves` or `time`; unless the game was won, it is what the score took. `score` comes from `points`, if the game has one. `isByScore` is false for a win that is ranked by its cost alone. */
  result: (status: string, cost: string, score?: string, isByScore?: boolean): string => {
    if (status === "won" || status === "drawn")
      return `${capitalise(status)}${score && isByScore ? ` with ${score}` : ""} in ${cost}`;
    return score
      ? `${score} in ${cost}`
      : `${status === "playing" ? "Unfinished" : capitalise(status)} after ${cost}`;
  },
  /** In place of `result`, where the winner is one of several people or of several computers. */
  wonBy: (name: string, cost: string): string => `${name} won after ${cost}`,
  /** The name of the solver's help in this game, for the messages about the daily board. */
  solverHelp: (hasClock: boolean): string => (hasClock ? "the autopilot" : "a hint"),
  starsMean: "A win earns a star, and up to three the nearer it is to par.",
  /** “Par is the autopilot’s time.” or “Par is the fewest moves in which the solver wins.” */
  parMeans: (hasClock: boolean): string =>
    hasClock ? "Par is the autopilot’s time." : "Par is the fewest moves in which the solver wins.",
};

const pageChromeMessages = {
  /** The language in which dates are written. */
  locale: "en-GB",
  byPlayer: (game: string, player: string): string => `${game} by ${player}`,
  /** The button that leads to the gallery, and the name of the list there. */
  games: "Games",
  daily: "Daily",
  timeTravel: "Time travel",
  close: "Close",
  loading: "Loading…",
  dealing: "Dealing…",
  openingLink: "Opening the link…",
  /** Problems are in English; a translation goes by `problem.code`. */
  problem: ({ message }: Problem): string => message,
  badAddress: (problem: string): string => `This address cannot be followed: ${problem}`,
  noDebugger: "Time travel could not be loaded. Reload the page once you are online.",
  updateReady: "A new version is ready.",
  takeUpdate: "Reload",
  howToPlay: "How to play",
  settings: "Settings",
  sound: "Sound",
  privacy: "No tracking: your games stay in this browser.",
};

const galleryMessages = {
  continueGame: "Continue",
  /** Such as “2 stars”. */
  starsWon: (count: number): string => countWithNoun(count, "star"),
  todaysBoards: "Today’s boards",
  inProgress: "in progress",
};

/** The strip above the game. */
const headingMessages = {
  chooseBoard: "Choose a board",
  dailyBoard: "Daily board",
  /** `owner` is empty if the link names nobody. */
  linkedBoard: (owner: string): string => (owner ? `${owner}’s board` : "A shared board"),
  /** Such as “Ada’s game” or, if the link names nobody, “A recorded game”. */
  linkedGame: (owner: string): string => (owner ? `${owner}’s game` : "A recorded game"),
  yourGame: "Your game",
  sharedByLink: "Shared by link",
  rival: (result: string): string => `Rival: ${result}`,
  thisGame: "This game",
  watch: "Watch",
  playIt: "Play it",
  raceIt: "Race it",
  whileWatching: "Press play, or drag along the game.",
  whilePlaying: "The very same board, with no rival on it.",
  whileRacing: "Your rival runs beside you, as a ghost.",
  share: "Share",
  next: "Next",
  backTo: (board: string): string => `Back to ${board}`,
  backToDaily: "Back to the daily board",
  anotherBoard: "This is another board.",
  yourResult: (result: string): string => `Your result: ${result}`,
  noResultYet: "No result yet.",
  best: (result: string): string => `Best: ${result}`,
  noBestYet: "No best yet.",
  newBest: "New best!",
  mostStars: "Most stars yet!",
  /** Here and below, `help` comes from `solverHelp`. */
  resultStands: (help: string): string => `After ${help}, the day’s result stands.`,
  openedSetsNoRecord: "Opened games set no record.",
  assistedTry: "Assisted. Your next try starts clean.",
  assistedGame: "A game with help sets no record.",
  notThisPreset: "Not this preset’s board, so no record.",
  /** These three follow a result, in brackets. */
  afterHelp: (help: string): string => `after ${help}`,
  /** Such as “assisted” or “assisted, 2 rewinds”. */
  assisted: (rewinds: number): string =>
    rewinds ? `assisted, ${countWithNoun(rewinds, "rewind")}` : "assisted",
  opened: "opened",
};

/** Messages that the page passes to the game's element. */
const gameElementMessages = {
  tryAgain: "Try again",
  freshTry: "A fresh try.",
  /** In a row of Earlier games, where others name their preset or their date. */
  fromLink: "From a link",
  nothingSaved: "This board has no save yet; each choice of board keeps its own.",
  raceWon: "You beat your rival!",
  raceTied: "You tied with your rival.",
  raceLost: "Your rival did better.",
  /** Such as “After a hint, this try is your result for the day. Press again to have it.” */
  beforeHint: (help: string, hasResult: boolean): string =>
    `After ${help}, ${hasResult ? "the day’s result will stand as it is" : "this try is your result for the day"}. Press again to have it.`,
};

const courseAndDailyMessages = {
  boards: "Boards",
  stars: (won: number, most: number): string => `${won} of ${most} stars`,
  boardsWon: (won: number, all: number): string => `${won} of ${all} won`,
  won: "won",
  raceYourBest: "Race your best",
  todaysBoard: "Today’s board",
  playToday: "Play today’s board",
  sameForEveryone: "The same for everyone, all day.",
  finishToShare: "Finish it for a result to share.",
  streak: (days: number): string => `${days}-day streak`,
  week: "Your week against par; lower is better.",
  /** `cost` is empty for a day that was won at par. */
  par: (cost: string): string => `par ${cost}`.trim(),
  /** How a day's board ended, where there is no score against par or no star to show. */
  dayStatus: (status: string): string => status,
  notPlayed: "not played",
  /** Gets `title`, `date`, `result`, `par`, `streak`, `picture`, `stars` and `address`, as texts that may be empty. */
  dayText: ({
    title,
    date,
    result,
    par,
    streak,
    picture,
    stars,
    address,
  }: DailyShareParts): string => {
    const joined = (parts: readonly string[], by: string): string => parts.filter(Boolean).join(by);
    const lines = [joined([result, par, streak], " · "), joined([picture, stars], " ")];
    return joined([`${title} daily ${date}`, ...lines, address], "\n");
  },
};

/** `bySheet` is true where a text goes to the system's share sheet, and not to the clipboard. */
const sharingMessages = {
  challenge: "Challenge a friend",
  yourName: "Your name",
  /** “Share board link” where the browser has a share sheet, and otherwise “Copy board link”. */
  sendBoard: (bySheet: boolean): string => `${bySheet ? "Share" : "Copy"} board link`,
  /** “Share replay link” or “Copy replay link”. */
  sendReplay: (bySheet: boolean): string => `${bySheet ? "Share" : "Copy"} replay link`,
  /** “Share result” or “Copy result”. */
  sendResult: (bySheet: boolean): string => `${bySheet ? "Share" : "Copy"} result`,
  link: "Link",
  copied: "Copied.",
  notCopied: "Select the text to copy it.",
  embed: "Embed this game",
  aboutFrame: "Paste this into your page. It shows the game from this site, in a frame.",
  copyFrame: "Copy HTML",
  aboutScript:
    "Or make the game a part of your page, which you can style and script. On another site this works only if this site’s host sends a CORS header.",
  copyScript: "Copy script tag",
  aboutFile: "Or take it as one file, which needs no server and plays offline.",
  downloadFile: "Download HTML file",
  fetching: "Fetching the game…",
  saved: "Downloaded.",
  failed: "The game could not be fetched. Try again once you are online.",
};

/** For an arcade with `rooms`. */
const roomMessages = {
  playFriend: "Play a friend",
  aboutRoom: "Send a link, and play each other online.",
  aboutRace: "Send a link, and race live on the same board. Up to eight can join.",
  inRoom: "Anyone with the link can join.",
  /** “Share link” or “Copy link”, for the invitation to a room. */
  sendInvitation: (bySheet: boolean): string => `${bySheet ? "Share" : "Copy"} link`,
  invitationCopied: "Copied. Send it to a friend.",
  leaveRoom: "Leave",
  roomPrivacy: "Your name and your moves go to the room’s server, and to everyone in the room.",
  /** In a row of Earlier games. */
  fromRoom: "Online",
};

const recordMessages = {
  bests: "Personal bests",
  dailyResults: "Daily results",
  recent: "Recent games",
  noGames: "Finish a game, and you can watch it again from here.",
  otherBoard: "Other board",
  keepRecords: "Keep or move your records",
  aboutRecords:
    "A browser may clear them: Safari does after seven days without a visit, unless you add this page to your Home Screen. Download them to keep a copy. Adding that file in another browser, or in the Home Screen’s app, joins its records to those there.",
  mayLoseRecords:
    "This browser may clear your records. To keep them, add this page to your Home Screen, or use Download records.",
  /** Replaces `aboutRecords` in WebKit browsers, in a frame on another site. */
  aboutRecordsInFrame:
    "Download your records to keep a copy. Adding that file on a later visit, or in another browser, joins its records to those there.",
  /** Replaces `mayLoseRecords` there. */
  losesRecordsInFrame:
    "This game is in a frame on another site, so this browser discards your records and games when it quits. To keep your records, use Download records.",
  downloadRecords: "Download records",
  addRecords: "Add records from a file",
  /** Such as “Added 3 results.” or “The file has no result that is not here already.” */
  added: (count: number): string =>
    count > 0
      ? `Added ${countWithNoun(count, "result")}.`
      : "The file has no result that is not here already.",
};

export const arcadeMessages = {
  ...perGameMessages,
  ...pageChromeMessages,
  ...galleryMessages,
  ...headingMessages,
  ...gameElementMessages,
  ...courseAndDailyMessages,
  ...sharingMessages,
  ...roomMessages,
  ...recordMessages,
};

export type Say = Readonly<typeof arcadeMessages>;

/**
 * Any of the page's text. The reference page on messages lists every entry, under "The arcade".
 * @example
 * const messages: ArcadeMessages = { daily: "Täglich", element: { undo: "Zurück" }, debugger: { play: "Abspielen" } };
 */
export type ArcadeMessages = Partial<Say> & {
  /** Passed to the `messages` of each game's element. */
  readonly element?: object;
  /** Passed to the `messages` of `<time-travel>`. */
  readonly debugger?: object;
};
