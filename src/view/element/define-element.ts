import { BehaviorSubject } from "rxjs";
import type { DefinedGame } from "../../core/define-game.js";
import type { ElementDeclaration } from "../../core/element/declaration.js";
import { choiceAttribute, type AttributeCodecs } from "../../core/game/attributes.js";
import { GAME, type Rules } from "../../core/game/definition.js";
import type { Game, GameTypes } from "../../core/game/game.js";
import { attributeFor } from "../../core/game/options.js";
import { settingCodecsFor, attributeDefaults } from "../../core/element/settings.js";
import { assertTagAndGame, assertNamesAreFree, checkedDefinition } from "./check-definition.js";
import type { ElementDefinitionMembers, LocalStateDefinition, ViewContext } from "./definition.js";
import type { SettingDeclarations, SettingValues } from "./definition.js";
import { GameElement } from "./game-element.js";
import { createElementController } from "./controller.js";
import { DEFINITIONS_KEY, tagDefinitionsOf, type TagDefinition } from "./kind.js";
import type { MessagesWith, StandardMessages } from "./messages.js";
import { litPropertyDeclaration, type ElementClass, type KitElement } from "./properties.js";
import { elementStylesFor } from "./redefinition.js";
import { register } from "./register.js";
import { restyle } from "./styles.js";

const ownSettingCodecs = (table: SettingDeclarations = {}): AttributeCodecs =>
  Object.fromEntries(
    Object.entries(table).map(([name, given]) => [
      name,
      typeof given === "boolean" ? attributeFor(name, given) : choiceAttribute(...given),
    ]),
  );

/** Every attribute that is not an option. No two attributes or members may share a name. */
const allSettingCodecs = (
  game: Game,
  helpers: Pick<ElementDeclaration, "loadSolver" | "chooseMove">,
  table: SettingDeclarations = {},
): AttributeCodecs => {
  const builtIn = settingCodecsFor(game, helpers);
  const isBuiltIn = (name: string): boolean => name in GameElement.prototype || name in builtIn;
  assertNamesAreFree("defaults", game.attributes, isBuiltIn);
  assertNamesAreFree(
    "settings",
    table,
    (name) =>
      // A view's own `room` takes the place of the built-in one, as an option of that name does.
      (isBuiltIn(name) && name !== "room") || name in game.attributes,
  );
  return { ...builtIn, ...ownSettingCodecs(table) };
};

/** The player can change these too, so each attribute follows its property. */
const REFLECTED_SETTINGS = ["sound", "autopilot"];

/** Whether a class is one that `defineElement` made for a game of this name. */
const isElementClassOfGame = (
  element: unknown,
  { name }: Game,
): element is ElementClass<HTMLElement> =>
  tagDefinitionsOf(element)?.value.declaration.game.name === name;

interface InferredViewTypes<Own, Table extends SettingDeclarations, State, Msg> {
  readonly messages: MessagesWith<Own>;
  readonly settings: SettingValues<Table>;
  readonly local: State;
  readonly localMsg: Msg;
}

/**
 * The members of an element's definition that declare its text, its settings and its own state.
 * The context takes its types from these.
 */
export interface ViewDeclarations<
  G extends GameTypes,
  Own,
  Table extends SettingDeclarations,
  State,
  Msg,
> {
  /**
   * The game's own text, and any standard message that it words differently. `name` and `board`
   * are what a screen reader calls the game and its board. An ending is announced by the message
   * that has the name of its status, or else by `gameOver`.
   * @defaultValue The standard messages, in English.
   * @example
   * messages: { name: "Dice", won: "Bang on!" }
   */
  readonly messages?: Own & Partial<Omit<StandardMessages, "par" | "boardName">>;
  /**
   * Attributes and properties that belong to the view. Each is a list of words, of which the
   * first is the default, or a boolean. A change to one deals no new game, and is not stored. The
   * card has a class for each, such as `.faces-large` or `.tips-true`.
   * @defaultValue None.
   * @example
   * settings: { faces: ["classic", "large"], tips: true }
   */
  readonly settings?: Table;
  /**
   * State that is not part of the game, such as the selected card. It is never logged, saved or
   * undone. {@link LocalStateDefinition} lists its members.
   * @defaultValue None.
   * @example
   * local: { init: 0, update: (selected: number, step: number) => selected + step }
   */
  readonly local?: LocalStateDefinition<
    State,
    Msg,
    NoInfer<ViewContext<G, InferredViewTypes<Own, Table, unknown, unknown>>>
  >;
}

/**
 * Makes a game's custom element, registers it under `tag`, and returns its class. The definition
 * has the members of {@link ElementDefinitionMembers} and of {@link ViewDeclarations}. It needs
 * only `view`, `canvas` or `mount`. A bad definition throws a `TypeError`.
 *
 * A second call for the tag gives its elements the new rules and view, and plays their games
 * again. It is safe to call on a server.
 * @example
 * defineElement("dice-game", dice, {
 *   view: ({ snapshot, play }) =>
 *     html`<button @click=${() => play({ type: "add", amount: 1 })}>${snapshot.left}</button>`,
 *   keys: { 1: { type: "add", amount: 1 } },
 * });
 */
export function defineElement<
  G extends GameTypes,
  Own extends object = object,
  const Table extends SettingDeclarations = Record<never, never>,
  State = undefined,
  Msg = never,
>(
  tag: string,
  game: DefinedGame<G, never>,
  definition: NoInfer<ElementDefinitionMembers<G, InferredViewTypes<Own, Table, State, Msg>>> &
    ViewDeclarations<G, Own, Table, State, Msg>,
): ElementClass<KitElement<G, MessagesWith<Own>, SettingValues<Table>>>;
export function defineElement(
  tag: string,
  rules: Rules<GameTypes, never>,
  given: object,
): ElementClass<HTMLElement> {
  assertTagAndGame(tag, rules);
  const game = rules[GAME];
  const definition = game.withMath(() => checkedDefinition(game, given));
  const { solve } = game;
  const loadSolver = definition.loadSolver ?? (solve && (() => Promise.resolve(solve)));
  const { chooseMove, steps, stepMs } = definition;
  const settings = allSettingCodecs(game, { loadSolver, chooseMove }, definition.settings);
  const hasReview = definition.review !== undefined;
  const kind: TagDefinition = {
    declaration: { game, settings, loadSolver, chooseMove, steps, stepMs, hasReview },
    definition,
  };

  const taken = globalThis.customElements?.get(tag);
  if (isElementClassOfGame(taken, game)) {
    tagDefinitionsOf(taken)?.next(kind);
    return taken;
  }
  if (taken) console.warn(`<${tag}> is taken by another element, so ${game.name} cannot have it.`);

  const kinds$ = new BehaviorSubject(kind);
  const attributes = { ...settings, ...game.attributes };
  // An option's property is unset until the host sets it, except that a switch is always a boolean.
  const switches = Object.entries(game.attributes).filter(
    ([, { fallback }]) => typeof fallback === "boolean",
  );
  const initial = attributeDefaults({ ...settings, ...Object.fromEntries(switches) });

  class Element extends GameElement<GameTypes, object> {
    static readonly [DEFINITIONS_KEY] = kinds$;

    static override styles = elementStylesFor(definition);

    static override properties = Object.fromEntries(
      Object.entries(attributes).map(([name, codec]) => [
        name,
        {
          ...litPropertyDeclaration(name, codec),
          reflect: name in settings && REFLECTED_SETTINGS.includes(name),
          useDefault: initial[name] !== undefined,
        },
      ]),
    );

    constructor() {
      super(attributes, (element) => createElementController(kinds$, definition, element));
      Object.assign(this, initial);
    }

    adoptedCallback(): void {
      restyle(this, elementStylesFor(kinds$.value.definition));
    }
  }
  register(tag, Element);
  return Element;
}
