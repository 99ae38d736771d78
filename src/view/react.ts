// Opt-in JSX types for React 19. Nothing here runs.

import type { DetailedHTMLProps, HTMLAttributes } from "react";
import type { GameTypes } from "../core/game/game.js";
import type { GameEventMap } from "../effects/host-events.js";
import type { GameElement } from "./element/game-element.js";
import type { ColourMeElement, ColourMeEventMap } from "./index.js";
import type { SnakePitElement, SnakePitEventMap } from "./index.js";
import type { TimeTravelElement } from "./time-travel/element.js";

/** React listens for the event named after `on`, exactly as it is spelt. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: (event: Events[Name]) => void;
};

/** As in HTML, `rows="10"` means what `rows={10}` does. */
type Spelt<Value> = Value | (Value extends number ? `${number}` : never) | undefined;

type Props<Element, Names extends keyof Element> = {
  [Name in Names]?: Spelt<Element[Name]>;
} & DetailedHTMLProps<HTMLAttributes<Element>, Element>;

type Shared =
  | "seed"
  | "player"
  | "src"
  | "readonly"
  | "controls"
  | "autosave"
  | "sound"
  | "ghost"
  | "room"
  | "recording"
  | "messages";

// Names of two words are the attributes', since `tickMs` would be lost in HTML from a server.

/**
 * The props of `<colour-me>` in React 19. A listener is `on` and the event's exact name. A name
 * of two words is spelt as its attribute is.
 * @example
 * const props: ColourMeProps = { rows: 10, "ongame-over": ({ detail }) => console.log(detail.snapshot) };
 */
export type ColourMeProps = Listeners<ColourMeEventMap> &
  Props<ColourMeElement, Shared | "rows" | "cols" | "colours" | "turns" | "palette" | "symbols"> & {
    "storage-key"?: string | undefined;
  };

type SnakePitOption =
  "rows" | "cols" | "apples" | "length" | "growth" | "wrap" | "endless" | "level";

/**
 * The props of `<snake-pit>` in React 19. They are named as {@link ColourMeProps} are.
 * @example
 * const props: SnakePitProps = { "tick-ms": 150, wrap: true };
 */
export type SnakePitProps = Listeners<SnakePitEventMap> &
  Props<SnakePitElement, Shared | SnakePitOption | "clock" | "autopilot"> & {
    "storage-key"?: string | undefined;
    "tick-ms"?: Spelt<number>;
    "steer-on"?: Spelt<SnakePitElement["steerOn"]>;
  };

/**
 * The props of `<time-travel>` in React 19.
 * @example
 * const props: TimeTravelProps = { for: "game", compact: true };
 */
export type TimeTravelProps = Props<TimeTravelElement, "for" | "target" | "compact" | "messages">;

/** `maxRows` is `max-rows`. */
type AttributeName<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${AttributeName<Rest>}`
  : "";

type OwnAttributes<Element> = {
  [
    Name in Exclude<keyof Element, keyof GameElement<GameTypes, object>> as AttributeName<Name>
  ]?: Spelt<Element[Name]>;
};

/**
 * The props of your own game's tag, from the class that `defineElement` returned.
 * @example
 * declare module "react" {
 *   namespace JSX {
 *     interface IntrinsicElements {
 *       "dice-game": KitProps<typeof DiceGame>;
 *     }
 *   }
 * }
 */
export type KitProps<Class extends { readonly prototype: unknown }> =
  Class["prototype"] extends GameElement<infer G, infer Messages>
    ? Listeners<GameEventMap<G>> &
        OwnAttributes<Class["prototype"]> &
        Pick<Props<GameElement<G, Messages>, "recording" | "messages">, "recording" | "messages"> &
        Props<Class["prototype"], never>
    : never;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "colour-me": ColourMeProps;
      "snake-pit": SnakePitProps;
      "time-travel": TimeTravelProps;
    }
  }
}
