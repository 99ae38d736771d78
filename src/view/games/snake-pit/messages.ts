import { counted } from "../../kit.js";

export const messages = {
  /** The game's name, spoken when the focus enters it. */
  name: "SnakePit",
  board: "Field. Arrow keys steer; Space starts and pauses; B rewinds.",
  /** Names a field in the list of earlier games. */
  boardName: ({ rows, cols }: { rows: number; cols: number }): string => `${cols} × ${rows} field`,
  up: "Up",
  down: "Down",
  left: "Left",
  right: "Right",
  score: "Score",
  applesLeft: "Apples",
  time: "Time",
  ready: "Press Start",
  ate: (score: number): string => `Apple eaten. Score ${score}.`,
  gameOver: "Game Over",
  won: "You win!",
  lost: "You lose",
  finalScore: (score: number): string => `Final Score: ${score}`,
  autopilot: "Autopilot",
  planning: "The autopilot is planning…",
  /** `time` is the autopilot's on this field, as minutes and seconds. */
  par: (time: string): string => `Par ${time}, the autopilot’s time`,

  raceRun: "Race this run",
  raceAutopilot: "Race the autopilot",
  /** In place of `lead`, once the ghost has won and the player has not done as well. */
  ghostWon: "The ghost won the race",
  /** Such as “You lead by 2 apples”. `apples` is below 0 when the player is behind. */
  lead: (apples: number): string =>
    apples === 0
      ? "Level with the ghost"
      : `${apples > 0 ? "You lead" : "The ghost leads"} by ${counted(Math.abs(apples), "apple")}`,
};
