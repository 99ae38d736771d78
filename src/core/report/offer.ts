import { treeOf, type Session } from "../session/session.js";

/** After a fault a report is offered whatever `controls` says, so that the player can tell the author. */
export const hasFaultToReport = (session: Session): boolean =>
  treeOf(session) !== undefined && session.notice?.problem?.code === "fault";
