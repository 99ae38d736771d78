export { ColourMeElement, type ColourMeMessages } from "./colour-me/element.js";
export { SnakePitElement, type SnakePitMessages } from "./snake-pit/element.js";
