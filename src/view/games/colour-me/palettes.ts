import { css } from "../../kit.js";

/** The first seven of the default palette are Okabe and Ito's, which colour-blind eyes tell apart. */
export const palettes = css`
  [data-colour="0"] {
    --colour: var(--colour-me-0, var(--classic-0, #56b4e9));
    --art: var(--colour-me-art-0);
  }
  [data-colour="1"] {
    --colour: var(--colour-me-1, var(--classic-1, #009e73));
    --art: var(--colour-me-art-1);
  }
  [data-colour="2"] {
    --colour: var(--colour-me-2, var(--classic-2, #f0e442));
    --art: var(--colour-me-art-2);
  }
  [data-colour="3"] {
    --colour: var(--colour-me-3, var(--classic-3, #0072b2));
    --art: var(--colour-me-art-3);
  }
  [data-colour="4"] {
    --colour: var(--colour-me-4, var(--classic-4, #d55e00));
    --art: var(--colour-me-art-4);
  }
  [data-colour="5"] {
    --colour: var(--colour-me-5, var(--classic-5, #cc79a7));
    --art: var(--colour-me-art-5);
  }
  [data-colour="6"] {
    --colour: var(--colour-me-6, var(--classic-6, #e69f00));
    --art: var(--colour-me-art-6);
  }
  [data-colour="7"] {
    --colour: var(--colour-me-7, #3d4049);
    --art: var(--colour-me-art-7);
  }
  [data-colour="8"] {
    --colour: var(--colour-me-8, #ececec);
    --art: var(--colour-me-art-8);
  }
  [data-colour="9"] {
    --colour: var(--colour-me-9, var(--classic-9, #6a2c91));
    --art: var(--colour-me-art-9);
  }
  .palette-classic {
    --classic-0: #e02020;
    --classic-1: #9120e0;
    --classic-2: #2020e0;
    --classic-3: #29dfe1;
    --classic-4: #b0e435;
    --classic-5: #ff8a00;
    --classic-6: #117a37;
    --classic-9: #ff9ecf;
  }
  [data-colour] {
    /* Black on a light colour and white on a dark one, whatever the host has chosen. */
    --ink: var(--colour-me-symbol, oklch(from var(--colour) clamp(0, (0.6 - l) * 999, 1) 0 0));
    forced-color-adjust: none;
  }
  /* A browser that darkens pages must leave the colours alone. A button's rings follow the theme. */
  [data-colour]:not(button),
  [data-colour] > *,
  [data-colour]::before {
    color-scheme: only light;
  }
  .symbol {
    fill: var(--ink);
    opacity: 0.62;
  }
  .art {
    fill: var(--ink);
    font-size: 13px;
    text-anchor: middle;
    dominant-baseline: central;
  }
  .artwork {
    position: absolute;
    width: 0;
    height: 0;
    overflow: hidden;
  }
  .artwork i {
    content: var(--art);
    transition-duration: 1ms;
    transition-behavior: allow-discrete;
  }
  .symbols-off :is(.symbol, .art) {
    display: none;
  }
  @media (forced-colors: active) {
    /* They keep their own colours, but the rings around them must be the system's. */
    button[data-colour] {
      --accent: CanvasText;
      --text: CanvasText;
      --background: Canvas;
    }
    .symbols-off path.symbol,
    path.symbol {
      display: inline;
      opacity: 1;
    }
  }
`;
