import { isLeft, right } from "fp-ts/Either";
import {
  LitElement,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import { unlessBlank, type AttributeCodecs, type Attributes } from "../../core/game/attributes.js";
import { accepting, decode } from "../../core/game/codec.js";
import type { EarlierGame } from "../../core/element/host-events.js";
import type { GameTypes } from "../../core/game/game.js";
import { runToCompletion } from "../../core/game/work.js";
import { decodeRun, eventOf, type Run } from "../../core/log/events.js";
import type { Recording } from "../../core/log/recording.js";
import { openRecordingText } from "../../core/log/tree-file.js";
import { statusOf, type Tree } from "../../core/log/tree.js";
import { loadFromFeatureAction } from "../../core/session/actions.js";
import { rulesOf, treeOf } from "../../core/session/session.js";
import { failed } from "../../core/session/step.js";
import { freshName } from "../../effects/entropy.js";
import type { GameListenerMethod } from "../../effects/host-events.js";
import type { Port } from "../../effects/session/controller.js";
import { OPENED_FILE_ARRIVAL, openOrFailAction } from "../../effects/session/sources.js";
import { NEW_GAME_ACTION } from "./buttons.js";
import type { ControlledElement, ElementController } from "./controller.js";
import { findBoardElement } from "./focus.js";
import { PORT_KEY } from "./port.js";

/** Any whole number is clamped to the log, so `Infinity` is a way to say "the end". */
const seekIndexCodec = accepting(
  "a whole number",
  (value): value is number => typeof value === "number" && value === Math.floor(value),
);

/**
 * The public interface that every game has. It keeps no game state: attributes and calls become
 * actions, and properties read the session.
 *
 * @fires game-change - The log or the cursor changed. `detail` has `cause` (`play`, `undo`, `redo`, `restart`, `seek`, `deal`, `open`, `load`, `resume` or `edit`), `cursor`, `eventCount`, `live` and, if one was played, the `event`.
 * @fires game-over - An event played live ended the game. `detail` has `snapshot`, `recording` and, if the player had any, `help`: a list of `hint`, `solver`, `undo`, `rewind`, `edit` or `other`.
 * @fires game-moment - Something happened in live play. `detail` is one of the game's `moments`, which has a `type`. SnakePit's are `ate`, and `crashed` with `into` (`wall` or `self`). ColourMe's is `flooded`, with the number of `cells` gained.
 * @fires game-hint - The player asked for a hint, to be shown the moves, or for the autopilot.
 * @fires game-error - Input was refused, or storage, the network or the game's own code failed. `detail` is a `Problem`.
 *
 * @csspart frame - The card around everything.
 * @csspart title - The line that names the player.
 * @csspart board - The board, which takes the focus.
 * @csspart cover - What hides the board between two people's turns, in a game with `playerView`.
 * @csspart stats - The figures beside the board.
 * @csspart lead - Who is ahead in a race.
 * @csspart outcome - The message at the end of a game.
 * @csspart stars - The stars that a finished game has earned.
 * @csspart start - The main button: Start, Pause, Resume, Play again, or one that stops the solver or lifts the cover.
 * @csspart toolbar - The other buttons, with the menu.
 * @csspart menu - The menu, when it is open.
 * @csspart history - The list of earlier games, when it is open.
 * @csspart levels - The list of levels, after a file with several has been opened.
 * @csspart room - In a room: who has joined, and what the game is waiting for.
 * @csspart button - Each button with a label.
 * @csspart notice - The line that says what was just done.
 * @csspart error - A problem, within the notice.
 *
 * @slot start - Shown until the game begins; in a game with a clock, over the board.
 * @slot outcome - Takes the place of the message at the end of a game.
 * @slot actions - Buttons of the host's own, beside the game's.
 *
 * @cssprop --arcade-background - The card.
 * @cssprop --arcade-text - Text; borders and buttons are mixed from it.
 * @cssprop --arcade-accent - The main button and the focus ring.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-error - Problems.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The card's corners; smaller corners follow it.
 */
export abstract class GameElement<G extends GameTypes, Messages> extends LitElement {
  static override properties: PropertyDeclarations = { messages: { attribute: false } };

  /** So that the platform's own ways of focusing reach the board. */
  static override shadowRootOptions: ShadowRootInit = {
    ...LitElement.shadowRootOptions,
    delegatesFocus: true,
  };

  /**
   * Overrides for any text that is shown or spoken.
   * @example
   * game.messages = { undo: "Zurück" };
   */
  declare messages?: Partial<Messages>;

  /** @internal */
  readonly [PORT_KEY]: Port;

  /** @ignore */
  declare addEventListener: GameListenerMethod<G>;
  /** @ignore */
  declare removeEventListener: GameListenerMethod<G>;

  readonly #codecs: AttributeCodecs;
  readonly #controller: ElementController<G>;
  #givenRecording: unknown;

  /** @internal */
  protected constructor(
    codecs: AttributeCodecs,
    start: (element: ControlledElement) => ElementController<G>,
  ) {
    super();
    this.#codecs = codecs;
    this.#controller = start({
      element: this,
      attributes: () => this.#attributes(),
      renderNow: () => this.performUpdate(),
    });
    this[PORT_KEY] = this.#controller.port;

    // Lit adopts properties that were set before the element was defined, but only its own.
    const early = Object.getOwnPropertyDescriptor(this, "recording");
    if (early && Reflect.deleteProperty(this, "recording")) this.#givenRecording = early.value;
  }

  /**
   * The snapshot's `status`. It is an attribute too, for CSS and for tests to wait on.
   * @example
   * if (game.status === "won") celebrate();
   */
  get status(): G["snapshot"]["status"] | undefined {
    const tree = this.#tree();
    return tree && statusOf(tree);
  }

  /**
   * The game at the cursor, as plain JSON. Like `status` and `recording`, it is `undefined` until
   * there is a game.
   * @example
   * console.log(game.snapshot);
   */
  get snapshot(): G["snapshot"] | undefined {
    return this.#controller.snapshot();
  }

  /**
   * The whole log, wherever the cursor is. Setting it opens a recording; setting the same object
   * again does nothing.
   * @example
   * other.recording = game.recording;
   */
  get recording(): Recording<G> | undefined {
    return this.#controller.recording();
  }

  set recording(recording: Recording<G> | undefined) {
    this.#givenRecording = recording;
    this.requestUpdate();
  }

  /**
   * The id that the game on the board has in `history()`, once it has a move.
   * @example
   * const id = game.gameId;
   */
  get gameId(): string | undefined {
    return this.#tree()?.line.gameId;
  }

  /**
   * How many events of the log the board shows.
   * @example
   * game.seek(game.cursor - 1);
   */
  get cursor(): number {
    return this.#tree()?.cursor ?? 0;
  }

  /**
   * How many events the log has, leaving out any that were undone.
   * @example
   * slider.max = game.eventCount;
   */
  get eventCount(): number {
    return this.#tree()?.timeline.length ?? 0;
  }

  /**
   * Plays an event. If it has a `times` field, it is played that many times. When the board shows
   * an earlier position, an event that changes the state starts a new branch of the log.
   * @example
   * game.dispatch({ type: "start" }); // SnakePit ignores ticks until it has started
   * game.dispatch({ type: "tick", times: 10 });
   */
  dispatch(event: Run<G["event"]>): void {
    const run = decodeRun(rulesOf(this.#controller.session()), event, "event");
    if (isLeft(run)) return this[PORT_KEY].send(failed(run.left));
    const { times } = run.right;
    this.#controller.call({ type: "play", event: eventOf(run.right), times, by: "host" });
  }

  /**
   * Deals a game at random, with the present options.
   * @example
   * game.newGame();
   */
  newGame(): void {
    this.#controller.call(NEW_GAME_ACTION);
  }

  /**
   * Lists the stored games, newest first. Each has `id`, `status` and `eventCount`. Where they
   * are known, it also has `cost` (in moves or milliseconds), `leftAt` (in milliseconds since
   * 1970), `seed`, `setup`, and the `storageKey` under which it was played.
   * @example
   * const [latest] = await game.history();
   */
  history(): Promise<readonly EarlierGame<G["setup"]>[]> {
    return this.#controller.history();
  }

  /**
   * Puts a game from `history()` on the board, with its branches and its redo. With no id, it is
   * the last other game that the player moved in. The promise resolves when that is done or has
   * been refused.
   * @example
   * await game.bringBack(latest.id);
   */
  bringBack(id?: string): Promise<void> {
    // A page may pass this method to a button as its listener, and so call it with an event.
    this.#controller.call(
      loadFromFeatureAction("history", "earlier", typeof id === "string" ? id : undefined),
    );
    return this.#controller.idle();
  }

  /**
   * Begins another game on the same setup, with no help. Until the first move, `redo` plays the
   * last one again.
   * @example
   * game.restart();
   */
  restart(): void {
    this.#controller.call({ type: "restart" });
  }

  /**
   * Takes back the last move, and any ticks that came after it.
   * @example
   * game.undo();
   */
  undo(): void {
    this.#controller.call({ type: "undo" });
  }

  /**
   * Plays again what one `undo` takes back.
   * @example
   * game.redo();
   */
  redo(): void {
    this.#controller.call({ type: "redo" });
  }

  /**
   * Shows the game after its first `index` events, and keeps the log whole. An index beyond the
   * log shows its end.
   * @example
   * game.seek(0);
   */
  seek(index: number): void {
    const decoded = decode(seekIndexCodec, "index", index);
    if (isLeft(decoded)) return this[PORT_KEY].send(failed(decoded.left));
    this.#controller.call({ type: "seek", index: decoded.right });
  }

  /**
   * Stores the game and its whole log in the browser. The promise resolves when that is done or
   * has failed.
   * @example
   * await game.save();
   */
  save(): Promise<void> {
    this.#controller.call({ feature: "history", name: "save" });
    return this.#controller.idle();
  }

  /**
   * Opens the game that `save` stored. The promise resolves when that is done or has been
   * refused.
   * @example
   * await game.loadSaved();
   */
  loadSaved(): Promise<void> {
    this.#controller.call(loadFromFeatureAction("history", "save"));
    return this.#controller.idle();
  }

  /**
   * Opens the text of a recording, or of any other file that the game's `parseSetup` reads.
   * ColourMe reads a classic save or a Flood game ID.
   * @example
   * game.open(await file.text());
   */
  open(text: string): void {
    const { game } = this.#controller.session().declaration;
    const opened = runToCompletion(openRecordingText(freshName(), game, right(text)));
    this.#controller.call(openOrFailAction(opened, OPENED_FILE_ARRIVAL));
  }

  /**
   * Puts the focus on the board, so that the game's keys work.
   * @example
   * game.focus({ preventScroll: true });
   */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    if (!this.hasUpdated) this.performUpdate();
    findBoardElement(this.renderRoot)?.focus(options);
  }

  /** @internal Gives the shadow root style sheets that belong to the element's present document. */
  abstract adoptedCallback(): void;

  protected override createRenderRoot(): HTMLElement | DocumentFragment {
    if (this.ownerDocument === document) return super.createRenderRoot();
    // Lit's own style sheets belong to the document that loaded it, and no other may use them.
    const root = this.shadowRoot ?? this.attachShadow(GameElement.shadowRootOptions);
    this.adoptedCallback();
    return root;
  }

  protected override render(): TemplateResult {
    return this.#controller.render();
  }

  protected override performUpdate(): void {
    this.#controller.guardUpdate(() => super.performUpdate());
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changes);
    // A button that goes away would take the focus with it, and so the game's keys.
    if (focused && !focused.isConnected) this.focus({ preventScroll: true });
  }

  protected override firstUpdated(): void {
    // Like the browser's own autofocus, this gives way to a visitor who has already focused something.
    const { activeElement, body } = this.ownerDocument;
    if (this.autofocus && activeElement === body) this.focus();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    do {
      await super.getUpdateComplete();
      await this.#controller.idleOrOffPage();
    } while (this.isUpdatePending);
    return true;
  }

  #attributes(): Attributes {
    const attributes: Record<string, unknown> = { recording: unlessBlank(this.#givenRecording) };
    for (const [name, { read }] of Object.entries(this.#codecs)) {
      attributes[name] = read(Reflect.get(this, name));
    }
    return attributes;
  }

  #tree(): Tree | undefined {
    return treeOf(this.#controller.session());
  }
}
