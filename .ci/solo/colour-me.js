export * from "../../src/view/games/colour-me/element.js";
