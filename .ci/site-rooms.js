// A room server for all the games on our own page.

import { blocks } from "../examples/blocks/rules.js";
import { boxes } from "../examples/boxes/rules.js";
import { bricks } from "../examples/bricks/rules.js";
import { eights } from "../examples/eights/rules.js";
import { four } from "../examples/four/rules.js";
import { merge } from "../examples/merge/rules.js";
import { colourMe, snakePit } from "../src/core/index.js";
import { serveRooms } from "../src/effects/rooms/server/index.js";

const games = [colourMe, snakePit, merge, blocks, bricks, boxes, four, eights];

export const serveSiteRooms = (options) => serveRooms({ games, ...options });
