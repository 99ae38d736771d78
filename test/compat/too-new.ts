// Code that the check must refuse. It is never run.
import { css } from "lit";

export const tooNew = (element: HTMLElement, { userActivation, wakeLock }: Navigator) => [
  requestIdleCallback(() => userActivation.isActive && wakeLock),
  document.startViewTransition(),
  element.moveBefore(element, null),
  navigator.vibrate(1),
  new Highlight(),
  Document.parseHTMLUnsafe(""),
  css`
    ${css``}
    input {
      field-sizing: content;
    }
  `,
];

export const ourOwn = ({ vibrate }: { vibrate: () => void }) => [1].toSorted().map(vibrate);
