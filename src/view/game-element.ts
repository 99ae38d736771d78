import { bind, bindTo, isRight, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { LitElement, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import type { Observable } from "rxjs";
import { accepting, decode } from "../core/codec.js";
import { decodeTimes, type Run } from "../core/events.js";
import type { Game } from "../core/game.js";
import type { Result } from "../core/problem.js";
import type { Wrapping } from "../core/program.js";
import { recordingOf, statusOf } from "../core/program/line.js";
import { failed, type Dealable, type Msg as SharedMsg } from "../core/program/model.js";
import type { Given } from "../core/program/settings.js";
import type { Recording } from "../core/recording.js";
import { optional, switched, textual } from "./attributes.js";
import { host, type Hosted } from "./hosting.js";
import type { SharedMessages } from "./messages.js";
import type { Listen } from "./news.js";
import { PORT, type Port } from "./port.js";
import type { Screen } from "./screen.js";

/** Any whole number is clamped to the log, so `Infinity` is a way to say "the end". */
const position = accepting(
  "a whole number",
  (value): value is number => typeof value === "number" && value === Math.floor(value),
);

/**
 * The public interface that both games have. It keeps no game state: attributes and calls become
 * messages to the runtime, and properties read its model.
 *
 * @fires game-change - The log or the cursor changed. `detail` has `cursor`, `eventCount`, `live` and, if one was played, the `event`.
 * @fires game-over - An event played live ended the game. `detail` has `snapshot` and `recording`.
 * @fires game-error - Input was refused, or storage or the network failed. `detail` is a `Problem`.
 *
 * @csspart frame - The card around everything.
 * @csspart title - The line that names the player.
 * @csspart board - The board, which takes the focus.
 * @csspart stats - The figures beside the board.
 * @csspart outcome - The message at the end of a game.
 * @csspart toolbar - The row of buttons.
 * @csspart button - Each button with a label.
 * @csspart notice - The line that says what was just done.
 * @csspart error - A problem, within the notice.
 *
 * @cssprop --arcade-background - The card.
 * @cssprop --arcade-text - Text; borders and buttons are mixed from it.
 * @cssprop --arcade-accent - The main button and the focus ring.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-error - Problems.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The card's corners; smaller corners follow it.
 */
export abstract class GameElement<
  G extends Dealable,
  Model extends Wrapping<G>,
  Msg,
  Messages extends SharedMessages,
> extends LitElement {
  /** Fixes the first deal. A new game is dealt at random all the same. */
  @property() seed?: string;

  /** The player's name, shown in the title and written into recordings. */
  @property() player?: string;

  /** The URL of a file to open. */
  @property() src?: string;

  /** Stops the player's input and the clock, and opens a recording at its start. Methods still work. */
  @property({ type: Boolean }) readonly = false;

  /** What the player is offered: any of `new restart undo save files hint autopilot race`, or `all`. By default, all but `files`; empty, none. */
  @property() controls?: string;

  /** Names this element's saves. By default, the tag, the page's path and the element's id. */
  @property({ attribute: "storage-key" }) storageKey?: string;

  /** Keeps the game in the browser's storage, and resumes it on the next visit. */
  @property({ type: Boolean }) autosave = false;

  /** Overrides for any text that is shown or spoken. */
  @property({ attribute: false }) messages?: Partial<Messages>;

  /** @internal */
  readonly [PORT]: Port<G>;

  /** @ignore */
  declare addEventListener: Listen<G>;
  /** @ignore */
  declare removeEventListener: Listen<G>;

  readonly #game: Game<G>;
  readonly #hosted: Hosted<G, Model, Messages>;
  #givenRecording: unknown;

  protected constructor(screen: Screen<G, Model, Msg, Messages>) {
    super();
    this.#game = screen.game;
    this.#hosted = host(
      this,
      screen,
      () => this.#attributes(),
      () => this.performUpdate(),
    );
    this[PORT] = this.#hosted.port;

    // Lit adopts properties that were set before the element was defined, but only its own.
    const early = Object.getOwnPropertyDescriptor(this, "recording");
    if (early && Reflect.deleteProperty(this, "recording")) this.#givenRecording = early.value;
  }

  /** The snapshot's `status`. It is an attribute too, for CSS and for tests to wait on. */
  get status(): G["snapshot"]["status"] | undefined {
    const { line } = this.#hosted.current();
    return line && statusOf(line);
  }

  /** The game at the cursor, as plain JSON. Like `status` and `recording`, it is `undefined` until there is a game. */
  get snapshot(): G["snapshot"] | undefined {
    const { line } = this.#hosted.current();
    return line && this.#game.snapshot(line.state);
  }

  /** The whole log, wherever the cursor is. Setting it opens a recording; setting the same object again does nothing. */
  get recording(): Recording<G> | undefined {
    const { line, settings } = this.#hosted.current();
    if (!line) return undefined;
    const recording = recordingOf(line, settings.player);
    return { ...recording, setup: structuredClone(recording.setup) };
  }

  set recording(recording: Recording<G> | undefined) {
    this.#givenRecording = recording;
    this.requestUpdate();
  }

  /** How many events of the log the board shows. */
  get cursor(): number {
    return this.#hosted.current().line?.cursor ?? 0;
  }

  /** How many events the log has, leaving out any that were undone. */
  get eventCount(): number {
    return this.#hosted.current().line?.timeline.length ?? 0;
  }

  /** Plays an event, `times` times if it has that field. In the past, an event that changes the state forks the log. */
  dispatch(event: Run<G["event"]>): void {
    const play = pipe(
      this.#game.decodeEvent(event, "event"),
      bindTo("event"),
      bind("repeats", () => decodeTimes(event, "event")),
    );
    this.#requestIfValid(play, ({ event, repeats }) => ({ type: "play", event, ...repeats }));
  }

  /** Deals a game at random, with the present options. */
  newGame(): void {
    this.#request({ type: "newGame" });
  }

  /** Goes back to the setup, keeping the log for `redo`. */
  restart(): void {
    this.#request({ type: "restart" });
  }

  /** Takes back the last pick, or goes back to before the snake's last turn. */
  undo(): void {
    this.#request({ type: "undo" });
  }

  /** Plays again what one `undo` takes back. */
  redo(): void {
    this.#request({ type: "redo" });
  }

  /** Shows the game after its first `index` events, and keeps the log whole. */
  seek(index: number): void {
    this.#requestIfValid(decode(position, "index", index), (decoded) => ({
      type: "seek",
      index: decoded,
    }));
  }

  /** Stores the game and its whole log in the browser. */
  save(): void {
    this.#request({ type: "save" });
  }

  /** Opens the game that `save` stored. */
  loadSaved(): void {
    this.#request({ type: "load" });
  }

  /** Opens the text of a recording or, in ColourMe, of a classic save or a Flood game ID. */
  open(text: string): void {
    this.#request({ type: "open", text: right(text) });
  }

  /** Puts the focus on the board, so that the game's keys work. */
  override focus(options?: FocusOptions): void {
    if (!this.isConnected) return;
    if (!this.hasUpdated) this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>(".board")?.focus(options);
  }

  protected get model$(): Observable<Model> {
    return this.#hosted.model$;
  }

  /** The attributes that are the game's own, by property name. */
  protected abstract ownAttributes(): Given;

  protected override render(): TemplateResult {
    return this.#hosted.render(this.messages);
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
      await this.#hosted.settled();
    } while (this.isUpdatePending);
    return true;
  }

  #attributes(): Given {
    return {
      ...this.ownAttributes(),
      seed: textual(this.seed),
      player: textual(this.player),
      src: optional(this.src),
      readonly: switched(this.readonly),
      controls: this.controls ?? undefined,
      storageKey: textual(this.storageKey),
      autosave: switched(this.autosave),
      recording: optional(this.#givenRecording),
    };
  }

  #request(msg: SharedMsg<G>): void {
    this[PORT].send(msg);
  }

  #requestIfValid<A>(value: Result<A>, toMsg: (valid: A) => SharedMsg<G>): void {
    this.#request(isRight(value) ? toMsg(value.right) : failed(value.left));
  }
}
