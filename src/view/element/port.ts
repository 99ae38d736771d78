import type { Port } from "../../effects/session/controller.js";

/** @internal Registered, so that a debugger or an arcade from another copy of the package finds it too. */
export const PORT_KEY: unique symbol = Symbol.for("rewind-arcade.port");

/** @internal Any element with a port is a game. */
export const hasPort = (value: unknown): value is HTMLElement & { readonly [PORT_KEY]: Port } =>
  PORT_KEY in Object(value);
