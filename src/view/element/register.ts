/** Does nothing where the tag is taken, as when a page loads the package twice, or on a server. */
export const register = (tag: string, element: CustomElementConstructor): void => {
  if (typeof customElements === "object" && !customElements.get(tag)) {
    customElements.define(tag, element);
  }
};
