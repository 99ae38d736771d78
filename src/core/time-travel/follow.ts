import { isNone, type Option } from "fp-ts/Option";
import { isLive } from "../program/line.js";
import { andThen } from "../step.js";
import { PAGE_SIZE } from "../timeline.js";
import { finish } from "../work.js";
import { following, isBranch, planted } from "./branches.js";
import { isEditing } from "./editing.js";
import { REPLAY_SLICE, sharedLength, type Line } from "./log.js";
import { saying, tell, type Choices, type Next, type Session } from "./model.js";
import { searching } from "./search.js";
import { cutSurvey, NO_SURVEY, surveying, type Survey } from "./survey.js";

// How the debugger keeps up with the game, whoever changed it: the player, the host or itself.

/** A few events are surveyed on the spot, so that live play never waits for a job. */
export const withSurvey = (session: Session, survey: Survey): Session => {
  const { timeline } = session.line;
  return timeline.length - survey.length <= REPLAY_SLICE
    ? { ...session, survey: finish(surveying(survey, timeline)), surveying: undefined }
    : { ...session, survey, surveying: { survey, timeline } };
};

const CHOICES: Choices = {
  speed: 1,
  condition: { field: "status", value: "" },
  stops: false,
  openNodes: [],
};

export const sessionOn = (line: Line): Session => {
  const branches = following(planted(line.undone ?? line.timeline), line.timeline);
  const idle = { isReadonly: false, isPlaying: false, openRuns: [], survey: NO_SURVEY };
  return withSurvey({ ...CHOICES, ...idle, line, branches }, NO_SURVEY);
};

/** A seek holds the game's clock, even a seek to where it already is. */
export const stopAt = (session: Session, found: Option<number>): Next =>
  isNone(found)
    ? [session, []]
    : [saying(session, "stopped", found.value), [tell({ type: "seek", index: found.value })]];

/** Checks the events from `cursor` on against the condition that stops live play. */
export const watch = (session: Session, cursor: number): Next => {
  const { line, condition, stops } = session;
  const { timeline } = line;
  if (!stops) return [session, []];
  return timeline.length - cursor <= PAGE_SIZE
    ? stopAt(session, finish(searching(timeline, cursor, "next", condition)))
    : [
        {
          ...session,
          watching: { type: "search", timeline, cursor, direction: "next", condition },
        },
        [],
      ];
};

/** Events were added at the end, so all that is known of the earlier ones stands. */
const extended = (session: Session): Session =>
  session.surveying ? session : withSurvey(session, session.survey);

const replaced = (session: Session, kept: number): Session => {
  const openRuns = session.openRuns.filter((run) => run <= kept);
  const cleared = { ...session, openRuns, draft: undefined, watching: undefined };
  return withSurvey(cleared, cutSurvey(session.survey, kept));
};

/** Play that was not seen `asItHappens` is over, and there is nothing in it to stop. */
export const follow = (session: Session, line: Line, asItHappens: boolean): Next => {
  const [was, now] = [session.line.timeline, line.timeline];
  if (was === now) {
    const isPlaying = session.isPlaying && !isLive(line);
    const draft = line.cursor === session.line.cursor ? session.draft : undefined;
    return [{ ...session, line, isPlaying, draft }, []];
  }
  const kept = sharedLength(was, now);
  const isExtended = was.setup === now.setup && kept === was.length;
  const isKnown = isBranch(session.branches, now);
  const wasPlayed = !isKnown && was.setup === now.setup && !line.undone;
  const moved: Session = {
    ...session,
    line,
    branches: following(session.branches, now),
    isPlaying: false,
    job: undefined,
    notice: isKnown ? session.notice : undefined,
  };
  const told = isEditing(session) ? saying(moved, "editDropped") : moved;
  return andThen([isExtended ? extended(told) : replaced(told, kept), []], (next) =>
    wasPlayed && asItHappens && !next.watching ? watch(next, kept) : [next, []],
  );
};
