import { BehaviorSubject } from "rxjs";
import type { DefinedGame } from "../../core/define-game.js";
import { choiceAttribute, type AttributeCodecs } from "../../core/game/attributes.js";
import { GAME, type Rules } from "../../core/game/definition.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import { attributeFor } from "../../core/game/options.js";
import { declaredSettings, defaultsOf } from "../../core/session/settings.js";
import { assertCall, assertFree, checkedDefinition } from "./check-definition.js";
import type { ElementMembers, Local, ViewContext } from "./definition.js";
import type { SettingsTable, SettingValues } from "./definition.js";
import { GameElement } from "./game-element.js";
import { host } from "./hosting.js";
import { KIND, KINDS, type Kind, type Kinds } from "./kind.js";
import type { MessagesWith, StandardMessages } from "./messages.js";
import { declaration, type ElementClass, type KitElement } from "./properties.js";
import { stylesOf } from "./redrawing.js";
import { register } from "./register.js";
import { restyle } from "./styles.js";

const ownSettings = (table: SettingsTable = {}): AttributeCodecs =>
  Object.fromEntries(
    Object.entries(table).map(([name, given]) => [
      name,
      typeof given === "boolean" ? attributeFor(name, given) : choiceAttribute(...given),
    ]),
  );

/** Every attribute that is not an option. No two attributes or members may share a name. */
const settingsOf = <G extends GameTypes>(
  game: Game<G>,
  hasSolver: boolean,
  table: SettingsTable = {},
): AttributeCodecs => {
  const builtIn = declaredSettings(game, hasSolver);
  const isBuiltIn = (name: string): boolean => name in GameElement.prototype || name in builtIn;
  assertFree("defaults", game.attributes, isBuiltIn);
  assertFree("settings", table, (name) => isBuiltIn(name) || name in game.attributes);
  return { ...builtIn, ...ownSettings(table) };
};

/** The player can change these too, so each attribute follows its property. */
const REFLECTED = ["sound", "autopilot"];

/** Whether a class is one that `defineElement` made for a game of this name. */
const isOfGame = <G extends GameTypes>(
  element: CustomElementConstructor & { readonly [KINDS]?: Kinds<G> },
  { name }: Game<G>,
): element is ElementClass<HTMLElement> & { readonly [KINDS]: Kinds<G> } =>
  element[KINDS]?.value.declared.game.name === name;

interface Inferred<Own, Table extends SettingsTable, State, Msg> {
  readonly messages: MessagesWith<Own>;
  readonly settings: SettingValues<Table>;
  readonly local: State;
  readonly localMsg: Msg;
}

/**
 * Makes a game's element, and gives it its tag. A second call for the tag gives its elements the
 * new rules and view, and plays their games again. A bad definition throws a `TypeError`.
 */
export function defineElement<
  G extends GameTypes,
  Own extends object = object,
  const Table extends SettingsTable = Record<never, never>,
  State = undefined,
  Msg = never,
>(
  tag: string,
  game: DefinedGame<G, never>,
  definition: NoInfer<ElementMembers<G, Inferred<Own, Table, State, Msg>>> & {
    /** The game's own text, and any of the standard text that it words otherwise. */
    readonly messages?: Own & Partial<Omit<StandardMessages, "par" | "boardName">>;
    /** Attributes of the view's own. A change to one deals nothing. */
    readonly settings?: Table;
    readonly local?: Local<
      State,
      Msg,
      NoInfer<ViewContext<G, Inferred<Own, Table, unknown, unknown>>>
    >;
  },
): ElementClass<KitElement<G, MessagesWith<Own>, SettingValues<Table>>>;
export function defineElement<G extends GameTypes>(
  tag: string,
  rules: Rules<G, never>,
  given: object,
): ElementClass<HTMLElement> {
  assertCall(tag, rules);
  const game = rules[GAME];
  const definition = checkedDefinition(game, given);
  const hasSolver = (definition.loadSolver ?? game.solve) !== undefined;
  const settings = settingsOf(game, hasSolver, definition.settings);
  const declared = { game, hasSolver, hasReview: definition.review !== undefined, settings };
  const kind = { declared, definition };

  const taken = globalThis.customElements?.get(tag);
  if (taken && isOfGame(taken, game)) {
    taken[KINDS].next(kind);
    return taken;
  }
  if (taken) console.warn(`<${tag}> is taken by another element, so ${game.name} cannot have it.`);

  const kinds$ = new BehaviorSubject<Kind<G>>(kind);
  const attributes = { ...settings, ...game.attributes };
  // An option's property is unset until the host sets it, except that a switch is always a boolean.
  const switches = Object.entries(game.attributes).filter(
    ([, { fallback }]) => typeof fallback === "boolean",
  );
  const initial = defaultsOf({ ...settings, ...Object.fromEntries(switches) });

  class Element extends GameElement<G, object> {
    static readonly [KINDS] = kinds$;

    static get [KIND](): Kind<G> {
      return kinds$.value;
    }

    static override styles = stylesOf(definition);

    static override properties = Object.fromEntries(
      Object.entries(attributes).map(([name, codec]) => [
        name,
        {
          ...declaration(name, codec),
          reflect: name in settings && REFLECTED.includes(name),
          useDefault: initial[name] !== undefined,
        },
      ]),
    );

    constructor() {
      super(attributes, (element) => host(kinds$, definition, element));
      Object.assign(this, initial);
    }

    adoptedCallback(): void {
      restyle(this, stylesOf(kinds$.value.definition));
    }
  }
  register(tag, Element);
  return Element;
}
