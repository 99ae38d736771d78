import { EMPTY } from "rxjs";
import { run } from "../../src/effects/runtime.js";
import { STORE } from "../../src/view/element/store.js";
import { tally, tallyProgram } from "./tiny-game.js";

/** The least that the debugger needs of an element: a store. Its text is its snapshot. */
class TallyElement extends HTMLElement {
  readonly #runtime = run(tallyProgram(21), () => EMPTY);
  readonly [STORE] = { model$: this.#runtime.model$, keyOf: String, send: this.#runtime.send };

  connectedCallback(): void {
    this.#runtime.send({ type: "configure", attributes: { seed: "any" } });
    this.#runtime.model$.subscribe(({ board: { playthrough } }) => {
      this.textContent = JSON.stringify(playthrough && tally.snapshot(playthrough.state));
    });
  }

  dispatch(event: { type: "add" | "tick" }): void {
    this.#runtime.send({ type: "play", event });
  }
}

customElements.define("tally-game", TallyElement);
