// Our own page. Addresses, autosaves and records name its presets, so what an id deals must never change.

import { defineArcade } from "../arcade/entry.js";
import { examples } from "./examples.js";
import { colourMe, snakePit } from "./games.js";

const isPhone = matchMedia("(width < 600px), (pointer: coarse) and (height < 600px)").matches;

const rooms: unknown = import.meta.env.VITE_ROOMS_URL;

defineArcade("rewind-arcade", {
  title: "Rewind Arcade",
  icon: "icon.svg",
  storageKey: "arcade",
  // `npm start` sets this. A build has Play a friend only if it is given a server.
  rooms: typeof rooms === "string" ? rooms : undefined,
  games: [colourMe, snakePit(isPhone), ...examples],
});
