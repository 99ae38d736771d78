import { LitElement, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { BehaviorSubject, firstValueFrom, Subject, timer, type Subscription } from "rxjs";
import type { Action } from "../../core/session/actions.js";
import type { FocusTarget, Model } from "../../core/time-travel/model.js";
import { debuggerProgram } from "../../core/time-travel/program.js";
import { BROWSER_DELIVERY } from "../../effects/copy.js";
import { run } from "../../effects/runtime.js";
import { commandRunner } from "../../effects/time-travel/commands.js";
import { register } from "../element/register.js";
import { withOverrides } from "../element/messages.js";
import { hasPort, PORT_KEY } from "../element/port.js";
import { restyle, theme } from "../element/styles.js";
import { branchStyles } from "./branch-styles.js";
import { messages, type Messages, type TimeTravelMessages } from "./messages.js";
import { paneStyles } from "./pane-styles.js";
import { revisionStyles } from "./revision-styles.js";
import { scrubberStyles } from "./scrubber-styles.js";
import { debuggerSubscriptions, type GameReference } from "./sources.js";
import { styles } from "./styles.js";
import { view } from "./view.js";

export type { TimeTravelMessages };

/**
 * A debugger for any game on the page: scrub, search, edit and fork its log, and copy it as a test.
 *
 * @tag time-travel
 *
 * @csspart frame - The card around everything.
 * @csspart button - Each button with a border.
 * @csspart play - The play button.
 * @csspart scrubber - The slider, with its track and marks.
 * @csspart position - The line that gives the cursor.
 * @csspart events - The event list and its tools.
 * @csspart snapshot - The tree of the snapshot or the state.
 * @csspart find - The condition to search for or to pause on.
 * @csspart branches - The list of branches.
 * @csspart notice - Each line that says what the controls beside it have done, or why there is no game.
 * @csspart revision - What new rules have changed.
 * @csspart error - Why a recording's checks fail, or new rules do.
 *
 * @cssprop --time-travel-score - Marks where the score changed, and values that are new.
 * @cssprop --time-travel-status - Marks where the status changed.
 * @cssprop --arcade-background - The card.
 * @cssprop --arcade-text - Text; borders and buttons are mixed from it.
 * @cssprop --arcade-accent - The play button, the selection and the focus ring.
 * @cssprop --arcade-on-accent - Text on the accent colour.
 * @cssprop --arcade-error - Problems.
 * @cssprop --arcade-font - The font family.
 * @cssprop --arcade-radius - The card's corners; smaller corners follow it.
 *
 * @example
 * document.body.append(Object.assign(new TimeTravelElement(), { for: "game" }));
 */
export class TimeTravelElement extends LitElement {
  /** @ignore */
  static override styles = [
    theme,
    styles,
    scrubberStyles,
    paneStyles,
    branchStyles,
    revisionStyles,
  ];

  /**
   * The id of the game, in the same document or shadow root. It need not be there yet.
   * @example
   * for: "game"
   */
  @property() for?: string;

  /**
   * The game itself, wherever it is. It takes precedence over `for`.
   * @example
   * timeTravel.target = document.querySelector("snake-pit");
   */
  @property({ attribute: false }) target?: Element | null;

  /** Shows only a play button, the scrubber and, after a fork, a way back to the original. */
  @property({ type: Boolean }) compact = false;

  /**
   * Overrides for any text that is shown or spoken.
   * @example
   * timeTravel.messages = { play: "Abspielen" };
   */
  @property({ attribute: false }) messages?: Partial<TimeTravelMessages>;

  readonly #runtime = run(
    debuggerProgram,
    commandRunner({
      toGame: (action) => this.#toGame(action),
      focus: (on) => this.#focus(on),
      ...BROWSER_DELIVERY,
    }),
  );
  readonly #reference$ = new BehaviorSubject<GameReference>({});
  readonly #rendered$ = new Subject<Model>();
  #connection?: Subscription;

  constructor() {
    super();
    this.#runtime.model$.subscribe(() => this.requestUpdate());
  }

  /** @ignore */
  override connectedCallback(): void {
    super.connectedCallback();
    const subscriptions = debuggerSubscriptions(
      this,
      this.renderRoot,
      this.#reference$,
      this.#rendered$,
    );
    this.#connection = this.#runtime.connect(subscriptions);
  }

  /** @ignore */
  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#connection?.unsubscribe();
    this.#runtime.send({ type: "removed" });
  }

  /** @ignore */
  adoptedCallback(): void {
    restyle(this, TimeTravelElement.elementStyles);
  }

  /**
   * While the scrubber is dragged, the game redraws in the input event's task. The debugger renders
   * in the next task, to keep both short.
   */
  protected override scheduleUpdate(): void | Promise<unknown> {
    const isDragging = this.shadowRoot?.querySelector("[type=range]:active");
    return isDragging
      ? firstValueFrom(timer(0)).then(() => super.scheduleUpdate())
      : super.scheduleUpdate();
  }

  protected override willUpdate(): void {
    this.#reference$.next({ target: this.target, id: this.for, isCompact: this.compact });
  }

  protected override render(): TemplateResult {
    const { current, send } = this.#runtime;
    return view(
      current(),
      { say: withOverrides<Messages>(messages, this.messages), act: send },
      this.compact,
    );
  }

  protected override updated(): void {
    this.#rendered$.next(this.#runtime.current());
  }

  #toGame(action: Action): void {
    const { source } = this.#runtime.current();
    if (hasPort(source)) source[PORT_KEY].send(action);
  }

  #focus(on: FocusTarget): void {
    const { source } = this.#runtime.current();
    if (on === "game" && hasPort(source)) return source.focus();
    // The control to focus may not have been rendered yet, and it must have the focus before the
    // next key press.
    this.performUpdate();
    this.renderRoot.querySelector<HTMLElement>(`[data-focus=${on}]`)?.focus();
  }
}

register("time-travel", TimeTravelElement);

declare global {
  interface HTMLElementTagNameMap {
    "time-travel": TimeTravelElement;
  }
}
