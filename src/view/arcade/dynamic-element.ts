import { directive, Directive } from "lit/directive.js";

/** A template cannot bind a tag's name, nor properties whose names it does not know. */
class DynamicElement extends Directive {
  #element?: HTMLElement;
  #given: Readonly<Record<string, unknown>> = {};

  render(
    tag: string,
    attributes: Readonly<Record<string, string | undefined>>,
    fixed: Readonly<Record<string, unknown>>,
    properties: Readonly<Record<string, unknown>>,
  ): HTMLElement {
    const isNew = !this.#element;
    const element = (this.#element ??= document.createElement(tag));
    // As with Lit's own bindings, a property is set only when the page's value changes, so that a
    // value that the element has set itself is left alone.
    for (const [name, value] of Object.entries(properties)) {
      if (value !== this.#given[name]) Reflect.set(element, name, value);
    }
    this.#given = properties;
    if (!isNew) return element;
    for (const [name, value] of Object.entries(attributes)) {
      if (value !== undefined) element.setAttribute(name, value);
    }
    Object.assign(element, fixed);
    return element;
  }
}

/** One element, made once with this tag, these attributes and the `fixed` properties, and kept up to date with the others. */
export const dynamicElement = directive(DynamicElement);
