import type { Change } from "../session/actions.js";
import type { Session } from "../session/session.js";
import type { Step } from "../session/step.js";
import { reportOn, type Surroundings } from "./report.js";

export interface Model {
  /** The report that is on its way to the clipboard. */
  readonly sending?: { readonly name: string; readonly text: string };
  /** What became of the last one, until the position changes. */
  readonly delivered?: "copied" | "downloaded";
}

export type Msg =
  | ({ readonly type: "report" } & Surroundings)
  | { readonly type: "delivered"; readonly how: NonNullable<Model["delivered"]> };

export const update = (model: Model, msg: Msg | Change, session: Session): Step<Model, never> => {
  switch (msg.type) {
    case "change":
      return [model.delivered && msg.events.length > 0 ? {} : model, []];
    case "report": {
      const text = reportOn(session, msg);
      const name = `${session.declaration.game.name}-report.txt`;
      return [text ? { sending: { name, text } } : model, []];
    }
    case "delivered":
      return [{ delivered: msg.how }, []];
  }
};
