// A program written against release 46b77c0, from its docs: it uses what that release added to
// ../e52722c/program.tsx. install.check.ts compiles it against the installed package. It is never
// run, and never edited to make a later release pass.

import type { Either } from "fp-ts/lib/Either.js";
import type { ColourMeMessages, SnakePitMessages } from "rewind-arcade";
import { defineArcade, packLink, unpackLink } from "rewind-arcade/arcade";
import type { ArcadeDefinition, ArcadeGame, ArcadeMessages } from "rewind-arcade/arcade";
import { trace } from "rewind-arcade/core";
import type { ColourMeRecording, ColourMeSetup, SnakePitRecording } from "rewind-arcade/core";
import { accepting, checked, checkGame, decode, defineGame, flag, math } from "rewind-arcade/kit";
import { list, object, quoted, refuse, text, variants, wholeNumber } from "rewind-arcade/kit";
import type { DefinedGame, DefinitionOf, Problem, Side, TypesOf } from "rewind-arcade/kit";
import { clockFace, counted, defineElement, html } from "rewind-arcade/kit/element";
import type { ElementClass, Frame, KitElement, MenuAction } from "rewind-arcade/kit/element";
import type { MessagesWith, Pointer, SettingValues } from "rewind-arcade/kit/element";
import type { Translation, ViewContext } from "rewind-arcade/kit/element";
import type { KitProps } from "rewind-arcade/react";
import type { TimeTravelMessages } from "rewind-arcade/time-travel";
import { map } from "rxjs";

type Maybe<A> = A | undefined;

/** Any value of a type, so that a union cannot lose a member unseen. */
declare const some: <A>() => A;
declare const say: (...values: unknown[]) => string;

// The history of games

const flood = document.createElement("colour-me");
const pit = document.createElement("snake-pit");

for (const game of [flood, pit]) {
  game.gameId satisfies Maybe<string>;
  const games = await game.history();
  const unfinished = games.find(({ id, status }) => status === "playing" && id !== game.gameId);
  if (unfinished) game.bringBack(unfinished.id);
  games satisfies readonly {
    id: string;
    status: string;
    eventCount: number;
    cost?: number;
    leftAt?: number;
    seed?: string;
    storageKey?: string;
  }[];
  for (const { cost, leftAt, seed, storageKey } of games) say(cost, leftAt, seed, storageKey);
}
(await flood.history())[0].setup satisfies Maybe<ColourMeSetup>;

flood.ghost = "run.json";
flood.ghost = some<ColourMeRecording>();
flood.addEventListener("game-over", ({ detail }) => detail.help?.includes("hint"));
pit.addEventListener("game-hint", ({ type }) => type satisfies string);

trace(some<ColourMeRecording>()) satisfies string;
trace(some<SnakePitRecording>(), { fields: ["score", "status"] });

// Messages

const shared = {
  needsReload: "",
  earlierGames: "",
  noEarlierGames: "",
  close: "",
  boardName: ({ rows, cols }: { rows: number; cols: number }) => say(rows, cols),
  earlierResult: (status: string, isOver: boolean) => say(status, isOver),
  earlierLength: (eventCount: number, ms?: number) => say(eventCount, ms),
  earlierTime: (time: Date) => say(time),
  onTheBoard: "",
  earlierOpened: "",
  rulesChanged: "",
  openUnderNewRules: "",
  openedUnderNewRules: "",
  gameOver: "",
  withHelp: (kinds: readonly string[]) => say(kinds),
  helpedByUndo: "",
  helpedByEdit: "",
};

flood.messages = {
  ...shared,
  helpedByHint: "",
  helpedByShowMe: "",
  stopShowing: "",
  noMoveFound: "",
  raceRun: "",
  raceAutopilot: "",
  raceWon: "",
  raceTied: "",
  raceLost: "",
  ghostWon: "",
  lead: (cells: number) => say(cells),
} satisfies Partial<ColourMeMessages>;
pit.messages = {
  ...shared,
  helpedByAutopilot: "",
  stopAutopilot: "",
} satisfies Partial<SnakePitMessages>;

// A spread is not checked for names that its type lacks.
some<keyof typeof shared>() satisfies keyof ColourMeMessages & keyof SnakePitMessages;

const debuggerMessages: Partial<TimeTravelMessages> = {
  state: "",
  offers: "",
  rulesDiffer: (cursor: number) => say(cursor),
  rulesAlike: "",
  rulesAlikeHere: "",
  goThere: "",
  oldRules: "",
  newRules: "",
  differsAt: (cursor: number) => say(cursor),
  failsAt: (number: number) => say(number),
};

// The kit: a puzzle with moves, a score and an earlier version

const even = accepting("even", (value): value is number => Number(value) % 2 === 0);
const goalSchema = object({ goal: wholeNumber(2, 1000) }, { bonus: even });
const luckySchema = checked(goalSchema, (setup) =>
  setup.goal === 13 ? refuse("invalid", "Unlucky.") : decode(goalSchema, "setup", setup),
);

const STEPS = [{ type: "double" }, { type: "add" }] as const;

const climb = defineGame({
  name: "climb",
  setup: luckySchema,
  event: variants({ double: {}, add: {} }),
  defaults: { leastGoal: 50 },
  deal: (random, { leastGoal }) => ({ goal: leastGoal + random.below(50) }),
  init: ({ goal }) => ({ status: "playing", goal, total: 1 }),
  update: ({ goal, total: before }, { type }) => {
    const total = type === "double" ? before * 2 : before + 1;
    return { status: total < goal ? "playing" : total === goal ? "won" : "lost", goal, total };
  },
  summary: ({ status }) => ({ status }),
  score: ({ total }) => total,
  moves: ({ goal, total }) => STEPS.slice(total * 2 > goal ? 1 : 0),
  positionKey: ({ total }) => String(total),
  guess: (state, random) => ({ ...state, goal: 50 + random.below(50) }),
  stars: ({ hasWon, score, cost, par, setup }) =>
    hasWon && cost <= par && score === setup.goal ? 3 : undefined,
  setupKey: ({ goal }) => String(goal),
  parseSetup: (file) =>
    file ? decode(goalSchema, "level", { goal: Number(file) }) : refuse("unreadable", quoted(file)),
  version: 2,
  migrate: ({ setup, events }, fromVersion) =>
    fromVersion === 1
      ? { setup, events: events.map(({ sides, ...rest }) => ({ ...rest, die: sides })) }
      : undefined,
  module: "./climb.js",
  sameInEveryEdition: true,
});

type Climb = TypesOf<typeof climb>;

climb.bestMove(some<Climb["state"]>()) satisfies Maybe<Climb["event"]>;
climb.bestMove(some<Climb["state"]>(), { steps: 100, seed: some<string | number>() });
climb.trace({ ...some<Climb["recording"]>(), edition: 1, opponent: "hard" }) satisfies string;

const tested = checkGame(climb);
if (tested._tag === "Left") some<"replayable" | "playable">() satisfies typeof tested.left.law;
else tested.right satisfies { games: number; events: number; reached: readonly string[] };
checkGame(climb, {
  events: (state, random) => ({ type: random.below(state.goal) ? "add" : "double" }),
});

const words = { name: "Climb", height: (total: number) => counted(total, "step") };
const settings = { faces: ["classic", "large"], tips: true } as const;

type ClimbContext = ViewContext<
  Omit<Climb, "recording">,
  {
    messages: MessagesWith<typeof words>;
    settings: SettingValues<typeof settings>;
    local: { selected: number };
    localMsg: number;
  }
>;

const menu = ({ settings, set, seed }: ClimbContext): MenuAction[] => [
  { label: "Tips", key: "t", pressed: settings.tips, run: () => set({ tips: !settings.tips }) },
  { label: "Seed", file: () => ({ name: "seed.txt", text: say(seed) }) },
];

const ClimbGame = defineElement("climb-game", climb, {
  messages: words,
  settings,
  local: {
    init: { selected: 0 },
    update: ({ selected }: { selected: number }, step: number) => ({ selected: selected + step }),
    afterChange: () => ({ selected: 0 }),
    keys: { ArrowLeft: -1, ArrowRight: 1 },
  },
  subscriptions: (board, context$) =>
    context$.pipe(map(({ cursor }) => cursor * board.clientWidth)),
  view: ({ local, send, seek, canPlay, cost, move, isThinking }) =>
    html`<button ?disabled=${!canPlay || isThinking} @click=${() => send(1)} @blur=${() => seek(0)}>
      ${say(local.selected, cost, move?.event.type, move?.before.total, move?.moments)}
    </button>`,
  advice: ({ hint, par }) => say(hint?.events, par?.isProven),
  lead: (lead, { race }) => say(lead, race?.ghost.total, race?.ghostAtEnd, race?.hasGhostWon),
  panel: ({ messages, state }) => html`${messages.height(state.total)}`,
  outcome: ({ race }, verdict) => [verdict, say(race?.lead, race?.verdict)],
  review: ({ review }) => say(review),
  aspectRatio: ({ setup, options }) => (setup?.goal ?? options.leastGoal) / 50,
  role: "group",
  keys: { KeyW: { type: "add" }, Enter: null },
  keysOn: () => "keyup",
  typed: (letter) => (letter === "d" ? { type: "double" } : undefined),
  chainsSwipes: true,
  actions: menu,
});

const climber = new ClimbGame();
climber.faces = "large";
climber.ghost = some<Climb["recording"]>();
climber.messages = { tryMove: (move) => say(move), drawn: "" };
(await climber.history())[0].setup?.goal satisfies Maybe<number>;
some<Translation<typeof words>>().height(1) satisfies string;

declare module "react" {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- React declares its tags in one.
  namespace JSX {
    interface IntrinsicElements {
      "climb-game": KitProps<typeof ClimbGame>;
    }
  }
}

export const page = (
  <climb-game
    least-goal={20}
    faces="large"
    storage-key="mine"
    autosave
    messages={{ name: "" }}
    ongame-over={({ detail }) => detail.snapshot.total satisfies number}
  />
);

// The kit: a game for two, typed by an interface

interface Nim {
  name: "nim";
  options: object;
  setup: { heaps: readonly number[] };
  event: { type: "take"; heap: number };
  state: { status: string; heaps: readonly number[]; turn: Side; winner?: Side };
  snapshot: Nim["state"];
}

const nimRules: DefinitionOf<Nim> = {
  name: "nim",
  setup: object({ heaps: list(wholeNumber(1, 9), 1, 5) }),
  event: variants({ take: { heap: wholeNumber(0, 4) } }),
  deal: () => ({ heaps: [3, 4] }),
  init: ({ heaps }) => ({ status: "playing", heaps, turn: 0 }),
  update: (state) => ({ ...state, turn: state.turn === 0 ? 1 : 0 }),
  moves: ({ heaps }) => heaps.map((_, heap) => ({ type: "take", heap })),
  turn: ({ turn }) => turn,
  winner: ({ winner }) => winner,
};
const nim: DefinedGame<Nim> = defineGame(nimRules);

const NimGame = defineElement("nim-game", nim, {
  view: ({ state }) => html`${state.heaps}`,
  loadSolver: async () =>
    function* () {
      yield;
      return { events: [], isProven: false };
    },
});
const table = new NimGame();
table.opponent = some<Maybe<"easy" | "normal" | "hard">>();
table.messages = {
  yourMove: "",
  computerWon: "",
  sideToMove: (side) => say(side + 1),
  sideWon: (side) => say(side + 1),
};

export type NimClass = ElementClass<KitElement<Nim, object>>;

// The kit: an action game, with a solver of its own

const paddle = defineGame({
  name: "paddle",
  setup: object({ name: text }),
  event: variants({
    start: {},
    pause: {},
    tick: {},
    left: { isDown: flag },
    aim: { x: wholeNumber(0, 480) },
  }),
  deal: () => ({ name: "" }),
  init: () => ({ status: "playing", x: 240 * math.cos(0.1) }),
  update: (state, event) => (event.type === "aim" ? { ...state, x: event.x } : state),
  tickMs: () => 1000 / 60,
  clockEvents: { start: { type: "start" }, pause: { type: "pause" } },
  *solve({ x }) {
    yield;
    return {
      events: [{ type: "aim" as const, x }],
      isProven: false,
      isGuess: true,
      fewestMoves: 1,
    };
  },
  atPar: () => (setup, par) => ({ ...setup, name: clockFace(par) }),
});

type Paddle = TypesOf<typeof paddle>;

const isServe = ({ gesture, isDown, target }: Pointer) =>
  isDown && gesture === "press" && target instanceof HTMLElement;
some<
  "move" | "press" | "longPress" | "tap" | "release" | "cancel" | "rightClick"
>() satisfies Pointer["gesture"];

type Motion = Pick<Frame<Paddle>, "state" | "previous" | "fraction">;

const between = ({ state, previous, fraction }: Motion) =>
  previous.x + (state.x - previous.x) * fraction;

const PaddleGame = defineElement("paddle-game", paddle, {
  held: { ArrowLeft: (isDown) => ({ type: "left", isDown }) },
  pointer: (pointer, { state }) =>
    isServe(pointer) ? undefined : { type: "aim", x: Math.round(pointer.x + pointer.y + state.x) },
  canvas: {
    width: 480,
    height: ({ setup, options }) => say(setup?.name, options).length,
    clears: false,
    draw: (pen, frame) => {
      if (frame.isBlank) pen.fillRect(between(frame), 330, 80, 10);
    },
  },
});
new PaddleGame().autopilot = true;

defineElement("mounted-paddle", paddle, {
  mount: async (place) => ({
    update: ({ state, play }) => {
      place.onclick = () => play({ type: "aim", x: state.x });
    },
    draw: ({ fraction }) => void say(fraction),
    unmount: () => place.replaceChildren(),
  }),
});

// An arcade

const arcadeMessages: ArcadeMessages = {
  locale: "de",
  aim: "",
  rules: "",
  daily: "",
  moves: (count) => say(count + 1),
  streak: (days) => say(days + 1),
  label: (id) => id.toUpperCase(),
  element: { undo: "" },
  debugger: debuggerMessages,
};

const climbing: ArcadeGame = {
  tag: "climb-game",
  name: "climb",
  title: "Climb",
  load: () => Promise.resolve(),
  presets: {
    first: { setup: { goal: 5 } },
    small: { leastGoal: 10 },
    lucky: { leastGoal: 20, seed: "horseshoe" },
  },
  dials: { faces: { classic: { faces: "classic" }, large: { faces: "large" } } },
  first: "first",
  daily: some<string | string[] | false>(),
  result: (snapshot: Climb["snapshot"]) => say(snapshot.total),
  share: (snapshot: Climb["snapshot"]) => (snapshot.total > 1 ? "🟩" : undefined),
  checkboxes: { "Large faces": ["faces", "large"] },
  messages: { aim: "" },
  embed: { script: "climb.js", standalone: "climb-alone.js" },
};

const arcade: ArcadeDefinition = {
  title: "Games",
  icon: "icon.svg",
  url: "https://example.org/",
  storageKey: "mine",
  messages: arcadeMessages,
  games: [climbing, { tag: "nim-game", presets: { hard: { opponent: "hard" } } }],
};
defineArcade("my-arcade", arcade);
defineArcade("small-arcade", { title: "Paddle", games: [{ tag: "paddle-game" }] });

const link: string = await packLink(some<Climb["recording"]>());
const unpacked: Either<Problem, string> = await unpackLink(link);
if (unpacked._tag === "Right") climber.open(unpacked.right);
