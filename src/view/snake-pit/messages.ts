import { counted, sharedMessages, type SharedMessages } from "../messages.js";

export interface SnakePitMessages extends SharedMessages {
  readonly board: string;
  readonly start: string;
  readonly pause: string;
  readonly resume: string;
  readonly playAgain: string;
  readonly up: string;
  readonly down: string;
  readonly left: string;
  readonly right: string;
  readonly score: string;
  readonly applesLeft: string;
  readonly time: string;
  readonly ready: string;
  readonly paused: string;
  readonly ate: (score: number) => string;
  readonly gameOver: string;
  readonly won: string;
  readonly lost: string;
  readonly finalScore: (score: number) => string;
  readonly autopilot: string;
  readonly planning: string;
  readonly raceRun: string;
  readonly raceAutopilot: string;
  /** `apples` is the player's lead over the ghost: below 0 when behind. */
  readonly lead: (apples: number) => string;
  /** In place of `lead`, once the ghost has won and the player has not done as well. */
  readonly ghostWon: string;
}

export const messages: SnakePitMessages = {
  ...sharedMessages,
  name: "SnakePit",
  board: "Field. Arrow keys steer; Space starts and pauses.",
  start: "Start",
  pause: "Pause",
  resume: "Resume",
  playAgain: "Play again",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  score: "Score",
  applesLeft: "Apples",
  time: "Time",
  ready: "Press Start",
  paused: "Paused",
  ate: (score) => `Apple eaten. Score ${score}.`,
  gameOver: "Game Over",
  won: "You win!",
  lost: "You lose",
  finalScore: (score) => `Final Score: ${score}`,
  autopilot: "Autopilot",
  planning: "The autopilot is planning…",
  raceRun: "Race this run",
  raceAutopilot: "Race the autopilot",
  ghostWon: "The ghost won the race",
  lead: (apples) =>
    apples === 0
      ? "Level with the ghost"
      : `${apples > 0 ? "You lead" : "The ghost leads"} by ${counted(Math.abs(apples), "apple")}`,
};
