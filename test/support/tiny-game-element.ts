import { EMPTY } from "rxjs";
import { run } from "../../src/effects/runtime.js";
import { PORT } from "../../src/view/element/store.js";
import { tally, tallyProgram } from "./tiny-game.js";

/** The least that the debugger needs of an element: a port. Its text is its snapshot. */
class TallyElement extends HTMLElement {
  readonly #runtime = run(tallyProgram(21), () => EMPTY);
  readonly [PORT] = { game: tally, model$: this.#runtime.model$, send: this.#runtime.send };

  connectedCallback(): void {
    this.#runtime.send({ type: "configure", given: { seed: "any" } });
    this.#runtime.model$.subscribe(({ line }) => {
      this.textContent = JSON.stringify(line && tally.snapshot(line.state));
    });
  }

  dispatch(event: { type: "add" | "wait" }): void {
    this.#runtime.send({ type: "play", event });
  }
}

customElements.define("tally-game", TallyElement);
