// A ghost is a recorded run on the same board. The host gives one with the `ghost` attribute, or the
// player chooses one after a game. The chosen one is kept in the line's notes, so that it is stored
// with the game and outlasts a restart.

import { isLeft, isRight } from "fp-ts/Either";
import { isSameSetup, type Game } from "../game/game.js";
import type { Result } from "../game/problem.js";
import { toRuns } from "../log/events.js";
import { emptyRecording } from "../log/recording.js";
import { eventsOf, type Timeline } from "../log/timeline.js";
import type { SolverRun } from "../search/solving.js";
import { hasJumpedToPosition, notify, type Action, type Change } from "../session/actions.js";
import { treeOf, type Session } from "../session/session.js";
import { failed, type Step } from "../session/step.js";

/** A run that has been read. */
export interface Ghost {
  /** The attribute's value, or the note, that it was read from. */
  readonly source: unknown;
  /** The rules that it was replayed under. */
  readonly game: Game;
  readonly timeline?: Timeline;
  /** Whether the source could not be read. Any timeline is then that of the source before it. */
  readonly isRefused?: boolean;
}

export type GhostOwner = "host" | "player";

export interface Model extends Partial<Record<GhostOwner, Ghost>> {
  /** Whether the player is waiting for the solver's run, to race it. */
  readonly isSolving?: boolean;
}

export type Msg =
  | { readonly type: "raceRun" | "raceSolver" }
  | { readonly type: "solved"; readonly run: Result<SolverRun> }
  | { readonly type: "read"; readonly request: GhostRequest; readonly timeline: Result<Timeline> };

/** A ghost to read from its source or, if it has been read under older rules, to replay from `outdated`. */
export interface GhostRequest extends Pick<Ghost, "source" | "game"> {
  readonly owner: GhostOwner;
  readonly outdated?: Timeline;
}

const ghostSourceOf = (owner: GhostOwner, session: Session): unknown =>
  owner === "host" ? session.settings.ghost : treeOf(session)?.line.notes?.races;

export const ghostToRead = (
  owner: GhostOwner,
  model: Model,
  session: Session,
): GhostRequest | undefined => {
  const [source, known] = [ghostSourceOf(owner, session), model[owner]];
  const { game } = session.declaration;
  if (source === undefined || (known?.source === source && known.game === game)) return undefined;
  return {
    owner,
    source,
    game,
    outdated: known?.source === source && !known.isRefused ? known.timeline : undefined,
  };
};

/** The run that the player chose to race, or else the host's ghost if this is its board. */
export const activeGhost = ({ player, host }: Model, session: Session): Timeline | undefined => {
  const setup = treeOf(session)?.timeline.setup;
  if (player && player.source === ghostSourceOf("player", session)) return player.timeline;
  const ghost = ghostSourceOf("host", session) === undefined ? undefined : host?.timeline;
  return ghost && setup && isSameSetup(ghost.game, ghost.setup, setup) ? ghost : undefined;
};

const startRace = (model: Model, session: Session, timeline: Timeline): Step<Model, Action> => {
  const source = {
    ...emptyRecording(timeline.game, timeline.setup),
    events: toRuns(eventsOf(timeline)),
  };
  return [
    { ...model, isSolving: false, player: { source, game: session.declaration.game, timeline } },
    [
      // A race is for the player to run, so the solver must stop steering.
      { type: "plan", by: "solver" },
      { type: "restart", notes: { ...treeOf(session)?.line.notes, races: source } },
    ],
  ];
};

export const update = (model: Model, msg: Msg | Change, session: Session): Step<Model, Action> => {
  switch (msg.type) {
    case "change":
      return [
        model.isSolving && hasJumpedToPosition(msg) ? { ...model, isSolving: false } : model,
        [],
      ];
    case "raceRun": {
      const tree = treeOf(session);
      return tree ? startRace(model, session, tree.timeline) : [model, []];
    }
    case "raceSolver":
      return [{ ...model, isSolving: true }, []];
    case "solved":
      if (isRight(msg.run) && !msg.run.right.solution.isGuess) {
        return startRace(model, session, msg.run.right.timeline);
      }
      return [
        { ...model, isSolving: false },
        [isLeft(msg.run) ? failed(msg.run.left) : notify("noMoveFound")],
      ];
    case "read": {
      const { owner, source, game } = msg.request;
      if (isRight(msg.timeline)) {
        return [{ ...model, [owner]: { source, game, timeline: msg.timeline.right } }, []];
      }
      // A stored game whose ghost cannot be read is played without it. If it is the host's ghost
      // that cannot be read, the host is told, and its previous ghost stays.
      return owner === "player"
        ? [{ ...model, player: { source, game, isRefused: true } }, []]
        : [
            { ...model, host: { source, game, timeline: model.host?.timeline, isRefused: true } },
            [failed(msg.timeline.left)],
          ];
    }
  }
};
