import { counted, sharedMessages, type SharedMessages } from "../element/messages.js";
import { clockMessages, type ClockMessages } from "../element/start-button.js";

export interface SnakePitMessages extends SharedMessages, ClockMessages {
  readonly board: string;
  readonly up: string;
  readonly down: string;
  readonly left: string;
  readonly right: string;
  readonly score: string;
  readonly applesLeft: string;
  readonly time: string;
  readonly ready: string;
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
  ...clockMessages,
  name: "SnakePit",
  board: "Field. Arrow keys steer; Space starts and pauses.",
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  score: "Score",
  applesLeft: "Apples",
  time: "Time",
  ready: "Press Start",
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
