// A program written against release e52722c, from its docs: it uses what that release added to
// ../program.tsx. install.check.ts compiles it against the installed package. It is never run, and
// never edited to make a later release pass.

import type { Either } from "fp-ts/lib/Either.js";
import type { Option } from "fp-ts/lib/Option.js";
import * as t from "io-ts";
import type { ColourMeEventMap, ColourMeMessages } from "rewind-arcade";
import type { SnakePitEventMap, SnakePitMessages } from "rewind-arcade";
import {
  colourMe,
  eventsOf,
  formatRecording,
  judge,
  playBot,
  replay,
  snakePit,
} from "rewind-arcade/core";
import type { ColourMeEvent, ColourMeRecording, ColourMeSetup } from "rewind-arcade/core";
import type { ColourMeSnapshot, Problem, ProblemCode, Recording } from "rewind-arcade/core";
import type { SnakePitEvent, SnakePitRecording, SnakePitSetup } from "rewind-arcade/core";
import type { SnakePitSnapshot, Snapshot, Verdict } from "rewind-arcade/core";
import { checkGame, defineGame, draw, flag, list, object, oneOf } from "rewind-arcade/kit";
import { seeded, text, variants, wholeNumber } from "rewind-arcade/kit";
import type * as kit from "rewind-arcade/kit";
import type { DefinedGame, Random, TypesOf } from "rewind-arcade/kit";
import { css, defineElement, html, keyed, nothing, repeat, svg } from "rewind-arcade/kit/element";
import type { ColourMeProps, SnakePitProps } from "rewind-arcade/react";
import type { TimeTravelMessages } from "rewind-arcade/time-travel";
import { z } from "zod";

type Maybe<A> = A | undefined;

/** Any value of a type, so that a union cannot lose a member unseen. */
declare const some: <A>() => A;
declare const say: (...values: unknown[]) => string;

// Leaderboards and bots

judge("", {
  game: "colour-me",
  seed: "a",
  options: { rows: 8, turns: some<number | "par" | `par+${number}`>() },
}) satisfies Either<Problem, Verdict<ColourMeSnapshot>>;
judge("", { game: "snake-pit", seed: "a", options: { tickMs: 80 }, maxEvents: 9 }) satisfies Either<
  Problem,
  { snapshot: SnakePitSnapshot; assisted: boolean; player?: string; playedMs: number }
>;
judge("", { game: some<Recording["game"]>(), seed: "a" }) satisfies Either<
  Problem,
  Verdict<Snapshot>
>;

const flooded = playBot(colourMe, some<ColourMeSetup>(), ({ snapshot, setup }) => ({
  type: "pick",
  colour: snapshot.connected % setup.colours,
}));
if (flooded._tag === "Right") replay(flooded.right).status satisfies string;
else flooded.left satisfies Problem;

const slithered = playBot(
  snakePit,
  some<SnakePitSetup>(),
  ({ snapshot }) => (snapshot.ticks > 3 ? { type: "turn", direction: "up" } : undefined),
  { maxEvents: 9 },
);
const soFar = slithered._tag === "Right" ? slithered.right : slithered.left.recording;
if (soFar) formatRecording({ ...soFar, player: "Player 1" });

[...eventsOf(some<ColourMeRecording>())] satisfies ColourMeEvent[];
[...eventsOf(some<SnakePitRecording>())] satisfies SnakePitEvent[];
some<Recording>().rewinds satisfies Maybe<number>;
export const rewound: SnakePitRecording = { ...some<SnakePitRecording>(), rewinds: 1 };

export const codes: (ProblemCode & kit.ProblemCode)[] = [
  "wrong-version",
  "no-seed",
  "unknown-option",
  "invalid-option",
  "unfinished",
  "fault",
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
  downloads: "",
  menu: "",
  sound: "",
  start: "",
  pause: "",
  resume: "",
  paused: "",
  playAgain: "",
  rewind: "",
  rewinding: "",
  rewinds: (count: number) => say(count),
  stars: (count: number) => say(count),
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
  replaced: "",
  bringBack: "",
  broughtBack: "",
  beforeHint: "",
  toEnd: "",
  playOn: "",
  loading: "",
  reviewing: (cursor: number, eventCount: number) => say(cursor, eventCount),
  problem: (problem: Problem) => say(problem),
  board: "",
  won: "",
  lost: "",
} satisfies Partial<ColourMeMessages> & Partial<SnakePitMessages>;

const floodMessages: ColourMeMessages = {
  ...shared,
  colour: (index: number, palette: "accessible" | "classic") => say(index, palette),
  colours: "",
  row: (row: number, cells: readonly string[]) => say(row, cells),
  inFlood: (colour: string) => say(colour),
  turnsRemaining: "",
  connected: "",
  moved: (colour: string, connected: number, cells: number, turns: number) =>
    say(colour, connected, cells, turns),
  wonDetail: (turnsUsed: number) => say(turnsUsed),
  wonToSpare: (turnsLeft: number) => say(turnsLeft),
  lostDetail: (cellsLeft: number) => say(cellsLeft),
  downloadPosition: "",
  downloadBoard: "",
  hint: "",
  showMe: "",
  thinking: "",
  par: (turns: number) => say(turns),
  bestKnown: (turns: number) => say(turns),
  parMeans: (isProven: boolean) => say(isProven),
  tooFewTurns: (turns: number) => say(turns),
  tryColour: (colour: string) => say(colour),
  winnable: (turns: number) => say(turns),
  unwinnable: "",
  noWinFound: "",
  review: (costlyMoves: number, unprovenMoves: number) => say(costlyMoves, unprovenMoves),
  gains: (cells: number, betterCells?: number) => say(cells, betterCells),
  tryFromHere: "",
  bestMove: (move: number, colour: string) => say(move, colour),
  costlyMove: (move: number, colour: string, better: string) => say(move, colour, better),
  unprovenMove: (move: number, colour: string) => say(move, colour),
};

const pitMessages: SnakePitMessages = {
  ...shared,
  up: "",
  down: "",
  left: "",
  right: "",
  score: "",
  applesLeft: "",
  time: "",
  ready: "",
  ate: (score: number) => say(score),
  gameOver: "",
  finalScore: (score: number) => say(score),
  autopilot: "",
  planning: "",
  par: (time: string) => say(time),
  raceWon: "",
  raceTied: "",
  raceLost: "",
  raceRun: "",
  raceAutopilot: "",
  ghostWon: "",
  lead: (apples: number) => say(apples),
};

/** With those of ../program.tsx, these are all of the debugger's. */
const debuggerMessages: Partial<TimeTravelMessages> = {
  over: "",
  editedIdle: "",
  editUnchanged: "",
  foundSelected: (cursor: number) => say(cursor),
  namesake: (name: string, number: number) => say(name, number),
  outrun: (cursor: number) => say(cursor),
  removeBranch: "",
  branchRemoved: "",
  putBranchBack: "",
  notStored: "",
  imported: "",
  importedDrifted: (cursor: number) => say(cursor),
};

// The elements

const flood = document.createElement("colour-me");
const pit = document.createElement("snake-pit");
flood.messages = floodMessages;
pit.messages = pitMessages;
document.createElement("time-travel").messages = debuggerMessages;
flood.recording = some<ColourMeRecording>();
pit.recording = some<SnakePitRecording>();

for (const game of [flood, pit]) {
  game.sound satisfies boolean;
  game.sound = some<boolean>();
  game.bringBack();
}

type Cause =
  "play" | "undo" | "redo" | "restart" | "seek" | "deal" | "open" | "load" | "resume" | "edit";

some<Cause>() satisfies ColourMeEventMap["game-change"]["detail"]["cause"];
pit.addEventListener("game-change", ({ detail }) => detail.cause satisfies string);

const onHint = (event: ColourMeEventMap["game-hint"]) => event.type;
const onFloodMoment = ({ detail }: ColourMeEventMap["game-moment"]) =>
  detail.type === "flooded" && say(detail.cells);
const onPitMoment = ({ detail }: SnakePitEventMap["game-moment"]) =>
  detail.type === "crashed" ? say(detail.into) : detail.type === "ate";

flood.addEventListener("game-hint", onHint);
flood.removeEventListener("game-hint", onHint);
flood.addEventListener("game-moment", onFloodMoment);
pit.addEventListener("game-moment", onPitMoment);
document.addEventListener("game-moment", ({ detail }) => detail.type satisfies string);

const floodProps: ColourMeProps = {
  sound: true,
  "ongame-hint": onHint,
  "ongame-moment": onFloodMoment,
};
const pitProps: SnakePitProps = { sound: true, "ongame-moment": onPitMoment };

export const page = (
  <>
    <colour-me {...floodProps}>
      <p slot="outcome" />
    </colour-me>
    <snake-pit {...pitProps} />
  </>
);

// The kit: a game of turns, with only the kit's own schemas and no annotations

const dice = defineGame({
  name: "dice",
  version: 2,
  setup: object(
    { goal: wholeNumber(1, 1000), seed: text },
    { exact: flag, faces: list(oneOf(["pips", "digits"]), 0, 2) },
  ),
  event: variants({ roll: { sides: wholeNumber(2, 6) }, pass: {} }),
  defaults: { least: 10, exact: true, caption: "Dice", bonuses: [1, 2] },
  deal: (random, { least, exact }) => ({
    goal: least + random.below(10),
    seed: random.seed,
    exact,
  }),
  init: ({ goal, seed }) => ({ status: "playing", goal, total: 0, random: seeded(seed) }),
  update: (state, event) => {
    if (state.status !== "playing" || event.type === "pass") return state;
    const [face, random] = draw(state.random, event.sides);
    const total = state.total + face + 1;
    return { ...state, status: total < state.goal ? "playing" : "won", total, random };
  },
  snapshot: ({ status, total }) => ({ status, total }),
  endings: ["won", "bust"],
  isMove: (event) => event.type === "roll",
  describe: (event) => (event.type === "roll" ? `Roll a d${event.sides}` : "Pass"),
  moments: (before, _, after) => [{ type: "gained", pips: after.total - before.total }],
});

type Dice = TypesOf<typeof dice>;
type DiceSnapshot = { status: string; total: number };

const roll: Dice["event"] = { type: "roll", sides: 6 };
const setup: Dice["setup"] = { goal: 10, seed: "a", faces: ["pips"] };
const state: Dice["state"] = dice.update(dice.init(setup), roll);
const rolled: Dice["recording"] = {
  format: 1,
  game: "dice",
  version: 2,
  setup,
  events: [{ ...roll, times: 3 }],
};
some<Dice["options"]>().least satisfies number;
some<Dice["snapshot"]>() satisfies DiceSnapshot;
state.random satisfies Random;

dice.name satisfies "dice";
dice.deal("a") satisfies Either<kit.Problem, Dice["setup"]>;
dice.deal("a", { least: 12 });
dice.snapshot(state) satisfies DiceSnapshot;
dice.parseRecording("") satisfies Either<Problem, Dice["recording"]>;
dice.formatRecording(rolled) satisfies string;
dice.replay(rolled, 1) satisfies DiceSnapshot;
dice.verify(rolled, { setup }) satisfies Either<Problem, DiceSnapshot>;
dice.firstDifference(rolled, rolled) satisfies Option<number>;
dice.shrink(rolled, (candidate) => dice.replay(candidate).total > 0) satisfies Dice["recording"];
[...dice.eventsOf(rolled), ...eventsOf(rolled)] satisfies Dice["event"][];
dice.judge("", { seed: "a", options: { least: 12 }, maxEvents: 9 }) satisfies Either<
  Problem,
  Verdict<DiceSnapshot>
>;
dice.playBot(setup, ({ snapshot }) => (snapshot.total < 5 ? roll : undefined), {
  maxEvents: 9,
}) satisfies Either<Problem, Dice["recording"]>;
playBot(dice, setup, () => roll) satisfies Either<Problem, Dice["recording"]>;
(<G extends Omit<Dice, "recording">>(game: DefinedGame<G>) => game.name)(dice);

const checked = checkGame(dice, { events: [roll], options: { least: 5 }, games: 9, length: 9 });
if (checked._tag === "Left") {
  checked.left.message satisfies string;
  checked.left.recording satisfies Maybe<Dice["recording"]>;
  some<"immutable" | "deterministic" | "total" | "json">() satisfies typeof checked.left.law;
}

const DiceElement = defineElement("dice-game", dice, {
  view: ({ snapshot, state, setup, messages, play }) => html`
    ${keyed(state.goal, html`<p>${messages.outOf(snapshot.total, setup.goal)}</p>`)}
    ${repeat([2, 6], (sides) => html`<button @click=${() => play({ type: "roll", sides })}>${messages.roll}</button>`)}
    <svg aria-label=${messages.undo}>${snapshot.total ? svg`<circle r="1" />` : nothing}</svg>
  `,
  keys: { 6: roll, " ": ({ snapshot }) => (snapshot.total > 0 ? { type: "pass" } : undefined) },
  repeatKeys: ["6"],
  swipes: { up: roll, down: { type: "pass" }, left: () => roll, right: () => undefined },
  stats: ({ snapshot, messages }) => ({ [messages.total]: snapshot.total }),
  announce: ({ snapshot, setup, messages }) => messages.outOf(snapshot.total, setup.goal),
  sounds: { gained: [440], won: [523, 784] },
  styles: css`
    [part="board"] {
      color: var(--accent);
    }
  `,
  messages: {
    name: "Dice",
    board: "Table",
    gameOver: "The end",
    bust: "Bust",
    roll: "Roll",
    total: "Total",
    outOf: (total: number, goal: number) => say(total, goal),
  },
});

const table = new DiceElement();
table satisfies HTMLElement;
table.least = 12;
table.exact = false;
table.bonuses = [3];
table.messages = { roll: "", undo: "", outOf: (total, goal) => say(total + goal) };
table.recording = rolled;
table.snapshot satisfies Maybe<DiceSnapshot>;
table.dispatch({ type: "roll", sides: 2, times: 2 });
table.bringBack();
table.addEventListener("game-over", ({ detail }) => detail.snapshot.total satisfies number);
table.addEventListener("game-moment", ({ detail }) => detail.type satisfies string);

// The kit: a game in real time, with other libraries' schemas, whose state is its snapshot

const balloon = defineGame({
  name: "balloon",
  version: "2b",
  setup: t.type({ height: t.number }),
  event: z.object({ type: z.enum(["puff", "tick"]) }),
  defaults: { size: "small" },
  options: z.object({ size: z.enum(["small", "large"]) }),
  deal: (_, { size }) => ({ height: { small: 10, large: 90 }[size] }),
  init: ({ height }) => ({ status: "playing", height }),
  update: (before, { type }) => ({ ...before, height: before.height + (type === "puff" ? 5 : -1) }),
  tickMs: ({ height }) => height,
});
checkGame(balloon, { events: [{ type: "puff" }] });

const BalloonElement = defineElement("balloon-game", balloon, {
  view: ({ snapshot }) => html`${snapshot.height satisfies number}`,
});
const sky = new BalloonElement();
sky.clock = some<"auto" | "manual">();
sky.size = "large";
sky.dispatch({ type: "tick", times: 3 });
