import canvas from "../../src/view/canvas/feature.js";

export * from "../../src/view/games/snake-pit/element.js";

// The first frame needs the canvas, which would otherwise be a request of its own.
export { canvas };
