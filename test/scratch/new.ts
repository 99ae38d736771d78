export * from "../../src/core/kit.js"; export * from "../../src/view/kit.js";
