import { html, type TemplateResult } from "lit";

const chooseFile = ({ currentTarget: button }: { currentTarget: Element }): void =>
  button.parentNode?.querySelector<HTMLElement>("input.open")?.click();

/** A button that looks like the others and opens the file chooser. `choices` hears the result. */
export const fileButton = (label: string): TemplateResult => html`
  <button part="button" @click=${chooseFile}>${label}</button>
  <input class="open" type="file" hidden />
`;
