import type { Problem } from "../game/problem.js";
import type { FailedPlay, SessionStep, Session } from "./session.js";

export const withNotice = <S extends Session>(session: S, key: string): S => ({
  ...session,
  notice: { key, again: !session.notice?.again },
});

export const withoutNotice = <S extends Session>(session: S): S =>
  session.notice ? { ...session, notice: undefined } : session;

/** Shows a problem to the player, and tells the host of it. */
export const reportProblem = <S extends Session>(
  session: S,
  { code, message }: Problem,
  failedPlay?: FailedPlay,
): SessionStep<S> => [
  { ...session, notice: { problem: { code, message }, failedPlay, again: !session.notice?.again } },
  [{ name: "game-error", detail: { code, message } }],
];
