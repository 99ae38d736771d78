import type { Direction } from "./field.js";
import type { State } from "./rules.js";

// Whether the autopilot is on, and the route that it has planned.

export interface Model {
  readonly isOn: boolean;
  /** Whether the host switched it on, and not the player. */
  readonly isHosts?: boolean;
  /** The direction for each tick from `firstTick` on. */
  readonly route?: { readonly firstTick: number; readonly directions: readonly Direction[] };
  /** Ticks that the host has dispatched beyond the route. They are played once there is more. */
  readonly ticksDue: number;
}

export type Msg =
  | { readonly type: "switched"; readonly isOn: boolean; readonly isHosts?: boolean }
  | { readonly type: "planned"; readonly route: Model["route"] }
  | { readonly type: "flown"; readonly ticksDue: number }
  | { readonly type: "leftRoute" };

export const init: Model = { isOn: false, ticksDue: 0 };

export const update = (model: Model, msg: Msg): Model => {
  switch (msg.type) {
    case "switched":
      return { ...model, isOn: msg.isOn, isHosts: msg.isHosts };
    case "planned":
      return { ...model, route: msg.route };
    case "flown":
      return { ...model, ticksDue: msg.ticksDue };
    case "leftRoute":
      return model.route || model.ticksDue > 0
        ? { ...model, route: undefined, ticksDue: 0 }
        : model;
  }
};

export const nextOnRoute = ({ route }: Model, { ticks }: State): Direction | undefined =>
  route?.directions[ticks - route.firstTick];
