import { BehaviorSubject } from "rxjs";
import type { DefinedGame } from "../../core/define-game.js";
import { choiceAttribute, type AttributeCodecs } from "../../core/game/attributes.js";
import { GAME, type Rules } from "../../core/game/definition.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import { attributeFor } from "../../core/game/options.js";
import { declaredSettings, defaultsOf } from "../../core/element/settings.js";
import { assertCall, assertNamesAreFree, checkedDefinition } from "./check-definition.js";
import type { ElementMembers, Local, ViewContext } from "./definition.js";
import type { SettingsTable, SettingValues } from "./definition.js";
import { GameElement } from "./game-element.js";
import { controlElement } from "./controller.js";
import { KINDS, kindsOf, type Kind } from "./kind.js";
import type { MessagesWith, StandardMessages } from "./messages.js";
import { propertyFor, type ElementClass, type KitElement } from "./properties.js";
import { stylesOf } from "./redefinition.js";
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
const settingsOf = (game: Game, hasSolver: boolean, table: SettingsTable = {}): AttributeCodecs => {
  const builtIn = declaredSettings(game, hasSolver);
  const isBuiltIn = (name: string): boolean => name in GameElement.prototype || name in builtIn;
  assertNamesAreFree("defaults", game.attributes, isBuiltIn);
  assertNamesAreFree("settings", table, (name) => isBuiltIn(name) || name in game.attributes);
  return { ...builtIn, ...ownSettings(table) };
};

/** The player can change these too, so each attribute follows its property. */
const REFLECTED = ["sound", "autopilot"];

/** Whether a class is one that `defineElement` made for a game of this name. */
const isOfGame = (element: unknown, { name }: Game): element is ElementClass<HTMLElement> =>
  kindsOf(element)?.value.declaration.game.name === name;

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
export function defineElement(
  tag: string,
  rules: Rules<GameTypes, never>,
  given: object,
): ElementClass<HTMLElement> {
  assertCall(tag, rules);
  const game = rules[GAME];
  const definition = checkedDefinition(game, given);
  const { solve } = game;
  const loadSolver = definition.loadSolver ?? (solve && (() => Promise.resolve(solve)));
  const settings = settingsOf(game, loadSolver !== undefined, definition.settings);
  const hasReview = definition.review !== undefined;
  const kind: Kind = { declaration: { game, settings, loadSolver, hasReview }, definition };

  const taken = globalThis.customElements?.get(tag);
  if (isOfGame(taken, game)) {
    kindsOf(taken)?.next(kind);
    return taken;
  }
  if (taken) console.warn(`<${tag}> is taken by another element, so ${game.name} cannot have it.`);

  const kinds$ = new BehaviorSubject(kind);
  const attributes = { ...settings, ...game.attributes };
  // An option's property is unset until the host sets it, except that a switch is always a boolean.
  const switches = Object.entries(game.attributes).filter(
    ([, { fallback }]) => typeof fallback === "boolean",
  );
  const initial = defaultsOf({ ...settings, ...Object.fromEntries(switches) });

  class Element extends GameElement<GameTypes, object> {
    static readonly [KINDS] = kinds$;

    static override styles = stylesOf(definition);

    static override properties = Object.fromEntries(
      Object.entries(attributes).map(([name, codec]) => [
        name,
        {
          ...propertyFor(name, codec),
          reflect: name in settings && REFLECTED.includes(name),
          useDefault: initial[name] !== undefined,
        },
      ]),
    );

    constructor() {
      super(attributes, (element) => controlElement(kinds$, definition, element));
      Object.assign(this, initial);
    }

    adoptedCallback(): void {
      restyle(this, stylesOf(kinds$.value.definition));
    }
  }
  register(tag, Element);
  return Element;
}
