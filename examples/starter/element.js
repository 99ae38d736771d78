import { css, defineElement, html } from "rewind-arcade/kit/element";
import { lights } from "./rules.js";

const light = ({ state, hint, race, play }, cell) => html`
  <button
    class="light ${hint?.events[0]?.cell === cell ? "hinted" : ""}"
    role="switch"
    aria-label="Light ${cell + 1}"
    aria-checked=${state.lit.includes(cell)}
    ?data-ghost=${race?.ghost.lit.includes(cell)}
    @click=${() => play({ type: "press", cell })}
  ></button>
`;

defineElement("lights-game", lights, {
  view: (context) => html`
    <div class="lights" .style=${`--size: ${context.state.size}`}>
      ${Array.from({ length: context.state.size ** 2 }, (_, cell) => light(context, cell))}
    </div>
  `,
  // With this, the board shrinks until the whole game fits the screen.
  aspectRatio: () => 1,
  stats: ({ cost, state }) => ({ Moves: cost, Lit: state.lit.length }),
  messages: { name: "Lights" },
  styles: css`
    .lights {
      display: grid;
      grid-template: repeat(var(--size), 1fr) / repeat(var(--size), 1fr);
      gap: 6px;
    }
    .light {
      min-height: 0;
      transition: background 120ms;
    }
    .light[aria-checked="true"] {
      background: #ffd54a;
    }
    /* In a race, a ring marks each light that the ghost still has on. */
    .light[data-ghost]::after {
      content: "";
      width: 30%;
      aspect-ratio: 1;
      border: 2px dashed #8a6d00;
      border-radius: 50%;
    }
    .hinted {
      border: 4px solid var(--accent);
    }
  `,
});
