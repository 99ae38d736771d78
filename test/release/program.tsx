// A program written against release d6d1629, from its declarations: it uses every exported name and
// type, and every member, event and message of the elements. install.check.ts compiles it against
// the installed package. It is never run, and never edited to make a later release pass.

import { isRight, type Either } from "fp-ts/lib/Either.js";
import type { Option } from "fp-ts/lib/Option.js";
import { createRef } from "react";
import { ColourMeElement, SnakePitElement } from "rewind-arcade";
import type { ColourMeEventMap, ColourMeMessages } from "rewind-arcade";
import type { SnakePitEventMap, SnakePitMessages } from "rewind-arcade";
import * as colourMeEntry from "rewind-arcade/colour-me";
import { colourMe, firstDifference, formatClassicSave, formatRecording } from "rewind-arcade/core";
import { parseRecording, replay, shrink, snakePit, verify } from "rewind-arcade/core";
import { solveColourMe, solveSnakePit } from "rewind-arcade/core";
import type { ColourMeEvent, ColourMeOptions, ColourMeRecording } from "rewind-arcade/core";
import type { ColourMeSetup, ColourMeSnapshot, Problem, ProblemCode } from "rewind-arcade/core";
import type { Recording, SnakePitEvent, SnakePitOptions, Snapshot } from "rewind-arcade/core";
import type { SnakePitRecording, SnakePitSetup, SnakePitSnapshot } from "rewind-arcade/core";
import type { ColourMeProps, SnakePitProps, TimeTravelProps } from "rewind-arcade/react";
import * as snakePitEntry from "rewind-arcade/snake-pit";
import { TimeTravelElement, type TimeTravelMessages } from "rewind-arcade/time-travel";

type Maybe<A> = A | undefined;
type Cells = readonly (readonly [number, number])[];
type Direction = "up" | "down" | "left" | "right";
type Level = "pillars" | "cross" | "rooms" | "lanes" | "rings" | "spiral" | "islands" | "maze";

/** Any value of a type, so that a union cannot lose a member unseen. */
declare const some: <A>() => A;
declare const say: (...values: unknown[]) => string;

// The core

const floodOptions: ColourMeOptions = { rows: 2, cols: 2, colours: 2, turns: 3 };
const floodSetup: ColourMeSetup = { rows: 2, cols: 2, colours: 2, turns: 3, cells: "0111" };
const pick: ColourMeEvent = { type: "pick", colour: 1 };
const flooded: ColourMeRecording = {
  format: 1,
  game: "colour-me",
  setup: floodSetup,
  events: [pick],
  seed: "a",
  player: "Ann",
  assisted: true,
  checks: [{ at: 0, hash: "00000000" }],
};

const pitOptions: SnakePitOptions = {
  rows: 9,
  cols: 9,
  apples: 1,
  length: 2,
  growth: 1,
  tickMs: 50,
  wrap: true,
  endless: true,
  level: some<Level>(),
};
const barePit: SnakePitSetup = { rows: 9, cols: 9, snake: some<Cells>(), apples: [[0, 0]] };
const pitSetup: SnakePitSetup = {
  ...barePit,
  growth: 1,
  tickMs: 50,
  wrap: true,
  walls: some<Cells>(),
  respawn: "a",
};
const turn: SnakePitEvent = { type: "turn", direction: some<Direction>() };
const slithered: SnakePitRecording = {
  format: 1,
  game: "snake-pit",
  setup: pitSetup,
  events: [{ type: "start" }, turn, { type: "tick", times: 2 }, { type: "pause" }],
};

colourMe.deal("a") satisfies Either<Problem, ColourMeSetup>;
colourMe.deal("a", floodOptions) satisfies Either<Problem, ColourMeSetup>;
colourMe.snapshot(colourMe.update(colourMe.init(floodSetup), pick)) satisfies ColourMeSnapshot;
snakePit.deal("a") satisfies Either<Problem, SnakePitSetup>;
snakePit.deal("a", pitOptions) satisfies Either<Problem, SnakePitSetup>;
snakePit.snapshot(snakePit.update(snakePit.init(pitSetup), turn)) satisfies SnakePitSnapshot;

replay(flooded) satisfies {
  status: "playing" | "won" | "lost";
  turnsRemaining: number;
  connected: number;
  cells: string;
};
replay(slithered, 2) satisfies {
  status: "ready" | "playing" | "paused" | "won" | "lost";
  score: number;
  applesEaten: number;
  ticks: number;
  direction: Direction;
  queued: readonly Direction[];
  growing: number;
  snake: Cells;
  apples: Cells;
};

parseRecording("", { strict: true }) satisfies Either<Problem, Recording>;
const parsed = parseRecording("");
if (isRight(parsed)) {
  const recording = parsed.right;
  replay(recording) satisfies Snapshot;
  formatRecording(recording) satisfies string;
  formatClassicSave(recording) satisfies Either<Problem, string>;
  firstDifference(recording, flooded) satisfies Option<number>;
  if (recording.game === "snake-pit") recording.setup.snake satisfies Cells;
  if (recording.game === "colour-me") recording.setup.cells satisfies string;
} else parsed.left satisfies { code: ProblemCode; message: string };

verify(flooded) satisfies Either<Problem, ColourMeSnapshot>;
verify(slithered, { setup: pitSetup }) satisfies Either<Problem, SnakePitSnapshot>;
shrink(slithered, (candidate) => replay(candidate).score > 0) satisfies SnakePitRecording;
solveColourMe(floodSetup) satisfies { moves: number[]; optimal: boolean; lowerBound: number };
solveColourMe(floodSetup, { steps: 1 });
solveSnakePit(pitSetup) satisfies SnakePitRecording;
solveSnakePit(pitSetup, { steps: 1 });

export const codes: ProblemCode[] = [
  "empty",
  "unreadable",
  "invalid",
  "too-large",
  "newer-version",
  "wrong-game",
  "wrong-setup",
  "check-failed",
  "storage",
  "network",
];

// Messages. Each is a whole translation, so any entry that a later release adds must be optional.

const shared = {
  name: "",
  byPlayer: (name: string, player: string) => say(name, player),
  newGame: "",
  restart: "",
  undo: "",
  redo: "",
  save: "",
  load: "",
  open: "",
  download: "",
  dealt: "",
  restarted: "",
  undone: "",
  redone: "",
  nothingToUndo: "",
  nothingToRedo: "",
  saved: "",
  savedBeside: "",
  loaded: "",
  nothingSaved: "",
  resumed: "",
  opened: "",
  loading: "",
  reviewing: (cursor: number, eventCount: number) => say(cursor, eventCount),
  problem: (problem: Problem) => say(problem),
} satisfies Partial<ColourMeMessages> & Partial<SnakePitMessages>;

const floodMessages: ColourMeMessages = {
  ...shared,
  colour: (index: number, palette: "accessible" | "classic") => say(index, palette),
  colours: "",
  board: "",
  row: (row: number, cells: readonly string[]) => say(row, cells),
  inFlood: (colour: string) => say(colour),
  turnsRemaining: "",
  connected: "",
  moved: (colour: string, connected: number, cells: number, turns: number) =>
    say(colour, connected, cells, turns),
  won: "",
  lost: "",
  wonDetail: (turnsUsed: number) => say(turnsUsed),
  lostDetail: (cellsLeft: number) => say(cellsLeft),
  downloadPosition: "",
  downloadBoard: "",
  hint: "",
  showMe: "",
  thinking: "",
  par: (turns: number) => say(turns),
  bestKnown: (turns: number) => say(turns),
  tooFewTurns: (turns: number) => say(turns),
  tryColour: (colour: string) => say(colour),
  winnable: (turns: number) => say(turns),
  unwinnable: "",
  noWinFound: "",
  review: (costlyMoves: number, unprovenMoves: number) => say(costlyMoves, unprovenMoves),
  bestMove: (move: number, colour: string) => say(move, colour),
  costlyMove: (move: number, colour: string, better: string) => say(move, colour, better),
  unprovenMove: (move: number, colour: string) => say(move, colour),
};

const pitMessages: SnakePitMessages = {
  ...shared,
  board: "",
  start: "",
  pause: "",
  resume: "",
  playAgain: "",
  up: "",
  down: "",
  left: "",
  right: "",
  score: "",
  applesLeft: "",
  time: "",
  ready: "",
  paused: "",
  ate: (score: number) => say(score),
  gameOver: "",
  won: "",
  lost: "",
  finalScore: (score: number) => say(score),
  autopilot: "",
  planning: "",
  raceRun: "",
  raceAutopilot: "",
  lead: (apples: number) => say(apples),
  ghostWon: "",
};

const debuggerMessages: TimeTravelMessages = {
  name: "",
  play: "",
  pause: "",
  scrubber: "",
  position: (cursor: number, eventCount: number) => say(cursor, eventCount),
  backToOriginal: "",
  loading: "",
  unnamed: "",
  missing: (id: string) => say(id),
  notDefined: (tag: string) => say(tag),
  notAGame: (tag: string) => say(tag),
  problem: (problem: Problem) => say(problem),
  drifted: (from: number, to: number) => say(from, to),
  stepBack: "",
  stepForward: "",
  speed: "",
  live: "",
  playOn: "",
  score: "",
  status: "",
  events: "",
  setup: "",
  more: (count: number) => say(count),
  skip: "",
  restore: (event: string, number: number) => say(event, number),
  edit: "",
  insert: "",
  delete: "",
  draft: (number: number) => say(number),
  apply: "",
  cancel: "",
  edited: "",
  editDropped: "",
  snapshot: "",
  changed: "",
  was: "",
  find: "",
  field: "",
  value: "",
  anyChange: "",
  previous: "",
  next: "",
  stops: "",
  working: "",
  found: (cursor: number) => say(cursor),
  notFound: "",
  stopped: (cursor: number) => say(cursor),
  branches: "",
  branch: (cause: string, at: number) => say(cause, at),
  eventCount: (count: number) => say(count),
  compare: "",
  differ: (cursor: number) => say(cursor),
  alike: "",
  import: "",
  export: "",
  copyTest: "",
  copied: "",
  downloaded: "",
};

floodMessages satisfies Partial<colourMeEntry.ColourMeMessages>;
pitMessages satisfies Partial<snakePitEntry.SnakePitMessages>;
some<keyof typeof shared>() satisfies keyof ColourMeMessages & keyof SnakePitMessages;

// The elements. Each property is read as the type it had, and written with any value of that type.

const flood: ColourMeElement = document.createElement("colour-me");
const pit: SnakePitElement = document.createElement("snake-pit");
const inspector: TimeTravelElement = document.createElement("time-travel");
new colourMeEntry.ColourMeElement() satisfies ColourMeElement;
new snakePitEntry.SnakePitElement() satisfies SnakePitElement;
[new ColourMeElement(), new SnakePitElement(), new TimeTravelElement()] satisfies HTMLElement[];

/** The release's types let `recording` take a copy of the core's recording, but not the thing itself. */
type Copy<A> = { [Name in keyof A]: A[Name] };

interface GameProperties {
  seed?: string;
  player?: string;
  src?: string;
  readonly: boolean;
  controls?: string;
  storageKey?: string;
  autosave: boolean;
  rows?: number;
  cols?: number;
}
interface FloodProperties extends GameProperties {
  colours?: number;
  turns?: number | "par" | `par+${number}`;
  palette: "accessible" | "classic";
  symbols: "on" | "off";
  messages?: Partial<ColourMeMessages>;
  recording: Maybe<Copy<ColourMeRecording>>;
}
interface PitProperties extends GameProperties {
  apples?: number;
  length?: number;
  growth?: number;
  tickMs?: number;
  wrap: boolean;
  endless: boolean;
  level?: SnakePitOptions["level"];
  steerOn: "keydown" | "keyup";
  clock: "auto" | "manual";
  autopilot: boolean;
  ghost?: string | SnakePitRecording;
  messages?: Partial<SnakePitMessages>;
  recording: Maybe<Copy<SnakePitRecording>>;
}
interface DebuggerProperties {
  for?: string;
  target?: Element | null;
  compact: boolean;
  messages?: Partial<TimeTravelMessages>;
}

flood satisfies FloodProperties;
pit satisfies PitProperties;
inspector satisfies DebuggerProperties;
some<FloodProperties>() satisfies Pick<ColourMeElement, keyof FloodProperties>;
some<PitProperties>() satisfies Pick<SnakePitElement, keyof PitProperties>;
some<DebuggerProperties>() satisfies Pick<TimeTravelElement, keyof DebuggerProperties>;

flood.recording = { ...flooded };
pit.recording = undefined;
inspector.target = pit;
flood.snapshot satisfies Maybe<ColourMeSnapshot>;
flood.status satisfies Maybe<ColourMeSnapshot["status"]>;
pit.snapshot satisfies Maybe<SnakePitSnapshot>;
pit.status satisfies Maybe<SnakePitSnapshot["status"]>;
flood.dispatch(pick);
flood.dispatch({ type: "pick", colour: 1, times: 1 });
pit.dispatch(turn);
pit.dispatch({ type: "tick", times: 3 });

for (const game of [flood, pit]) {
  [game.cursor, game.eventCount] satisfies number[];
  game.updateComplete satisfies Promise<boolean>;
  game.newGame();
  game.restart();
  game.undo();
  game.redo();
  game.seek(0);
  game.save();
  game.loadSaved();
  game.open("");
  game.focus();
  game.focus({ preventScroll: true });
}

class Tutor extends ColourMeElement {
  constructor() {
    super();
    this.rows = 5;
  }

  override newGame(): void {
    super.newGame();
    this.dispatch(pick);
  }
}
customElements.define("my-tutor", Tutor);

// Events

type Change<Event> = { cursor: number; eventCount: number; live: boolean; event?: Event };

const onFlood = {
  change: ({ detail }: ColourMeEventMap["game-change"]) => [
    detail satisfies Change<ColourMeEvent>,
    detail.event?.colour,
  ],
  over: ({ detail }: ColourMeEventMap["game-over"]) =>
    detail satisfies { snapshot: ColourMeSnapshot; recording: ColourMeRecording },
  error: ({ detail }: ColourMeEventMap["game-error"]) => detail satisfies Problem,
};
const onPit = {
  change: ({ detail }: SnakePitEventMap["game-change"]) => [
    detail satisfies Change<SnakePitEvent>,
    detail.event?.type,
  ],
  over: ({ detail }: SnakePitEventMap["game-over"]) =>
    detail satisfies { snapshot: SnakePitSnapshot; recording: SnakePitRecording },
  error: ({ detail }: SnakePitEventMap["game-error"]) => detail satisfies Problem,
};

flood.addEventListener("game-change", onFlood.change);
flood.addEventListener("game-over", onFlood.over, { once: true });
flood.addEventListener("game-error", onFlood.error);
flood.removeEventListener("game-change", onFlood.change);
pit.addEventListener("game-change", onPit.change);
pit.addEventListener("game-over", onPit.over, true);
pit.addEventListener("game-error", onPit.error);
pit.removeEventListener("game-change", onPit.change);
pit.addEventListener("keydown", ({ key }) => key);
document.addEventListener("game-change", ({ detail }) => detail.cursor satisfies number);
document.body.addEventListener("game-over", ({ detail }) => detail.recording satisfies Recording);
window.addEventListener("game-error", ({ detail }) => detail satisfies Problem);

// React

const floodProps: ColourMeProps = {
  seed: "a",
  player: "Ann",
  src: "a.json",
  readonly: true,
  controls: "all",
  autosave: true,
  "storage-key": "a",
  recording: { ...flooded },
  messages: floodMessages,
  rows: 8,
  cols: "8",
  colours: 4,
  turns: "par+2",
  palette: "classic",
  symbols: "off",
  "ongame-change": onFlood.change,
  "ongame-over": onFlood.over,
  "ongame-error": onFlood.error,
};
const pitProps: SnakePitProps = {
  seed: "a",
  player: "Ann",
  src: "a.json",
  readonly: true,
  controls: "all",
  autosave: true,
  "storage-key": "a",
  recording: { ...slithered },
  messages: pitMessages,
  rows: 9,
  cols: "9",
  apples: 1,
  length: 2,
  growth: 1,
  wrap: true,
  endless: true,
  level: some<Level>(),
  clock: "manual",
  autopilot: true,
  ghost: slithered,
  "tick-ms": "80",
  "steer-on": "keyup",
  "ongame-change": onPit.change,
  "ongame-over": onPit.over,
  "ongame-error": onPit.error,
};
const debuggerProps: TimeTravelProps = {
  for: "a",
  target: pit,
  compact: true,
  messages: debuggerMessages,
};

export const page = (
  <>
    <colour-me ref={createRef<ColourMeElement>()} id="a" {...floodProps} />
    <snake-pit ref={createRef<SnakePitElement>()} className="b" {...pitProps} />
    <time-travel ref={createRef<TimeTravelElement>()} {...debuggerProps} />
  </>
);
