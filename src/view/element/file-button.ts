import { html, type TemplateResult } from "lit";

const chooseFile = ({ currentTarget }: Event): void => {
  const input = currentTarget instanceof Element && currentTarget.nextElementSibling;
  if (input instanceof HTMLInputElement) input.click();
};

/** A button that looks like the others and opens the file chooser. `choices` hears the result. */
export const fileButton = (label: string): TemplateResult => html`
  <button part="button" @click=${chooseFile}>${label}</button>
  <input class="open" type="file" hidden />
`;
