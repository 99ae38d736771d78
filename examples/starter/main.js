import { defineArcade } from "rewind-arcade/arcade";
import "./element.js";
import { presets } from "./levels.js";
// vite.config.js writes this file on the first run.
import { storageKey } from "./storage-key.js";

defineArcade("my-arcade", {
  title: "Lights",
  storageKey,
  games: [
    {
      tag: "lights-game",
      presets,
      daily: "large",
      messages: { aim: "Put out every light. Each switches its neighbours too." },
    },
  ],
});
