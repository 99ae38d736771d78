// The messages that mean something only while there is a game to play.

import { right } from "fp-ts/Either";
import { some } from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import { withBranchBack, withoutBranch } from "../history/branches.js";
import * as Clock from "./clock.js";
import { askerOf, withKeeping } from "./keeping.js";
import { tryFirst } from "./loading.js";
import type { Control } from "./messages.js";
import { withBoard, type InPlay, type Next } from "./model.js";
import { notified } from "./notice.js";
import { takesMoves } from "./opponent.js";
import * as Pilot from "./pilot.js";
import { play } from "./playing.js";
import { raceAgainst } from "./race.js";
import { adopt, toEnd } from "./travelling.js";

export const control = <G extends GameTypes>(model: InPlay<G>, msg: Control<G>): Next<G> => {
  const { clock } = model.declared.game;
  const from = model.board.playthrough;
  switch (msg.type) {
    case "input":
      return takesMoves(model) ? Clock.input(model, msg.event) : [model, []];
    case "replied":
      return msg.event ? play(model, msg.event) : [notified(model, "noMoveFound"), []];
    case "tick":
      return clock ? Pilot.playSteered(model, clock.tick) : [model, []];
    case "beat":
      return clock ? Clock.beat(model) : Pilot.showNext(model);
    case "resumeOrPause":
      return Clock.resumeOrPause(model);
    case "rewind":
    case "rewindKeyDown":
      return Clock.rewind(model, msg.type === "rewindKeyDown");
    case "rewindKeyUp":
      return Clock.releaseRewind(model);
    case "hold":
      return Clock.hold(model);
    case "suspend":
      return Clock.suspend(model);
    case "adopt":
      return adopt(model, msg.timeline, msg.cursor, msg.lineage);
    case "removeBranch":
      return [withBoard(model, { playthrough: withoutBranch(from, msg.branch.id) }), []];
    case "putBranchBack":
      return [withBoard(model, { playthrough: withBranchBack(from, msg.branch) }), []];
    case "gather":
      return [
        withKeeping(model, { tries: { id: from.id } }),
        [{ type: "gather", playthrough: from, asker: askerOf(model) }],
      ];
    case "toEnd":
      return toEnd(model);

    case "warnOfHint":
      return [notified(model, "beforeHint"), []];
    case "hint":
      return Pilot.hint(model);
    case "startPilot":
      return Pilot.startPilot(model);
    case "stopPilot":
      return Pilot.stopPilot(model);
    case "routeFound":
      return Pilot.routeFound(model, msg.solution);
    case "reviewed":
      return [{ ...model, findings: { ...model.findings, review: msg.review } }, []];
    case "raceRun": {
      const answer = right(some(raceAgainst(from, from.timeline)));
      return tryFirst({ ...model, pilot: "off" }, { type: "race", from, answer });
    }
    case "raceSolver":
      return tryFirst({ ...model, pilot: "off" }, { type: "race", from });
  }
};
