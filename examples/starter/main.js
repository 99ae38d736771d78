import { defineArcade } from "rewind-arcade/arcade";
import "./element.js";
import { presets } from "./levels.js";

defineArcade("my-arcade", {
  title: "Lights",
  games: [
    {
      tag: "lights-game",
      presets,
      daily: "large",
      messages: { aim: "Put out every light. Each switches its neighbours too." },
    },
  ],
});
