import { flatMap, isRight, map as mapRight, right } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { LitElement, type PropertyValues, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { BehaviorSubject, distinctUntilChanged, filter, firstValueFrom } from "rxjs";
import { map, merge, type Observable, type Subscription } from "rxjs";
import { accepting, decode } from "../core/codec.js";
import { decodeTimes, type Run } from "../core/events.js";
import type { Result } from "../core/problem.js";
import type { Wrapping } from "../core/program.js";
import { recordingOf, statusOf, type Line } from "../core/program/line.js";
import type { Cmd, Dealable, Msg as SharedMsg } from "../core/program/model.js";
import type { Given } from "../core/program/settings.js";
import type { Recording } from "../core/recording.js";
import { performer } from "../effects/commands.js";
import { drawSeed } from "../effects/entropy.js";
import { run, sameFields, type Runtime } from "../effects/runtime.js";
import { defaultStorageKey } from "../effects/storage.js";
import { optional, switched, textual } from "./attributes.js";
import { frame } from "./frame.js";
import { overridden, type SharedMessages } from "./messages.js";
import { outbox, type Listen, type Outbox } from "./news.js";
import { PORT, type Port } from "./port.js";
import type { Screen } from "./screen.js";
import { sharedSources, takesInput } from "./sources.js";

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

  /** What the player is offered: any of `new restart undo save files hint autopilot race`, or `all`. By default, all but `files`. */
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

  readonly #screen: Screen<G, Model, Msg, Messages>;
  readonly #runtime: Runtime<Model, Msg | SharedMsg<G>>;
  readonly #outbox: Outbox<G>;
  readonly #rendered$: BehaviorSubject<Model>;
  readonly #connection$ = new BehaviorSubject<Subscription | undefined>(undefined);
  #givenRecording: unknown;
  #defaultKey?: () => string;

  protected constructor(screen: Screen<G, Model, Msg, Messages>) {
    super();
    this.#screen = screen;
    this.#rendered$ = new BehaviorSubject(screen.program.init);
    this.#outbox = outbox(this, () => this.isConnected && this.performUpdate());
    this.#runtime = run<Model, Msg | SharedMsg<G>, Cmd<G>>(
      screen.program,
      performer(screen.game, {
        drawSeed,
        storage: () => localStorage,
        defaultStorageKey: () => (this.#defaultKey ?? defaultStorageKey(this))(),
        tell: this.#outbox.post,
      }),
    );
    const model$ = this.model$.pipe(
      map(({ shared }) => shared),
      distinctUntilChanged(),
    );
    this[PORT] = { game: screen.game, model$, send: (msg) => this.#request(msg) };
    this.model$.subscribe(() => this.requestUpdate());
    model$
      .pipe(
        map(({ line }) => line && statusOf(line)),
        filter((status) => status !== undefined),
        distinctUntilChanged(),
      )
      .subscribe((status) => this.setAttribute("status", status));

    // Lit adopts properties that were set before the element was defined, but only its own.
    const early = Object.getOwnPropertyDescriptor(this, "recording");
    if (early && Reflect.deleteProperty(this, "recording")) this.#givenRecording = early.value;
  }

  /** The snapshot's `status`. It is an attribute too, for CSS and for tests to wait on. */
  get status(): G["snapshot"]["status"] | undefined {
    const line = this.#line();
    return line && statusOf(line);
  }

  /** The game at the cursor, as plain JSON. Like `status` and `recording`, it is `undefined` until there is a game. */
  get snapshot(): G["snapshot"] | undefined {
    const line = this.#line();
    return line && this.#screen.game.snapshot(line.state);
  }

  /** The whole log, wherever the cursor is. Setting it opens a recording; setting the same object again does nothing. */
  get recording(): Recording<G> | undefined {
    const line = this.#line();
    if (!line) return undefined;
    const recording = recordingOf(line, this.#runtime.current().shared.settings.player);
    return { ...recording, setup: structuredClone(recording.setup) };
  }

  set recording(recording: Recording<G> | undefined) {
    this.#givenRecording = recording;
    this.requestUpdate();
  }

  /** How many events of the log the board shows. */
  get cursor(): number {
    return this.#line()?.cursor ?? 0;
  }

  /** How many events the log has, leaving out any that were undone. */
  get eventCount(): number {
    return this.#line()?.timeline.length ?? 0;
  }

  /** Plays an event, `times` times if it has that field. In the past, an event that changes the state forks the log. */
  dispatch(event: Run<G["event"]>): void {
    this.#requestIfValid(
      pipe(
        this.#screen.game.decodeEvent(event, "event"),
        flatMap((decoded) =>
          pipe(
            decodeTimes(event, "event"),
            mapRight(({ times }) => ({ type: "play", event: decoded, times })),
          ),
        ),
      ),
    );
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
    this.#requestIfValid(
      pipe(
        decode(position, "index", index),
        mapRight((decoded) => ({ type: "seek", index: decoded })),
      ),
    );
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

  /** @ignore */
  override connectedCallback(): void {
    super.connectedCallback();
    const { current, connect } = this.#runtime;
    const root = this.renderRoot;
    this.#connection$.next(
      connect((model$) =>
        merge(
          sharedSources(this.#screen, this, root, model$, current),
          this.#screen.subscriptions({ model$, rendered$: this.#rendered$, root }),
        ),
      ),
    );
  }

  /** @ignore */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection$.value?.unsubscribe();
    this.#connection$.next(undefined);
    this.#runtime.send({ type: "away" });
  }

  protected get model$(): Observable<Model> {
    return this.#runtime.model$;
  }

  /** The attributes that are the game's own, by property name. */
  protected abstract ownAttributes(): Given;

  protected override willUpdate(): void {
    this.#defaultKey ??= defaultStorageKey(this);
    this.#configure();
  }

  protected override render(): TemplateResult {
    const { current, send } = this.#runtime;
    return frame(this.#screen, {
      model: current(),
      say: overridden(this.#screen.messages, this.messages),
      act: (msg) => takesInput(current()) && send(msg),
    });
  }

  protected override update(changes: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changes);
    // A button that goes away would take the focus with it, and so the game's keys.
    if (focused && !focused.isConnected) this.focus({ preventScroll: true });
  }

  protected override updated(): void {
    this.#rendered$.next(this.#runtime.current());
  }

  protected override firstUpdated(): void {
    // Like the browser's own autofocus, this gives way to a visitor who has already focused something.
    const { activeElement, body } = this.ownerDocument;
    if (this.autofocus && activeElement === body) this.focus();
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const isSettled = (): boolean => {
      const model = this.#runtime.current();
      return !this.isConnected || (!model.shared.pending && !this.#screen.isBusy?.(model));
    };
    do {
      await super.getUpdateComplete();
      await firstValueFrom(merge(this.model$, this.#connection$).pipe(filter(isSettled)));
    } while (this.isUpdatePending);
    return true;
  }

  /** Attributes go to the core together, so that their order cannot matter and a game is dealt once. */
  #configure(): void {
    const given = {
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
    if (!sameFields(given, this.#runtime.current().shared.given)) {
      this.#runtime.send({ type: "configure", given });
    }
  }

  #line(): Line<G> | undefined {
    if (this.isConnected) this.#configure();
    return this.#runtime.current().shared.line;
  }

  #request(msg: SharedMsg<G>): void {
    this.#configure();
    // A bot must hear of one event before the next is played, even in a loop that never waits.
    this.#outbox.flush();
    this.#runtime.send(msg);
  }

  #requestIfValid(msg: Result<SharedMsg<G>>): void {
    this.#request(isRight(msg) ? msg.right : { type: "failed", problem: msg.left });
  }
}
