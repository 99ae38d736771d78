import { EMPTY, map } from "rxjs";
import type { GameEvent } from "../../core/game/game.js";
import { assertValid } from "../../core/game/problem.js";
import { keyHold } from "../../core/held-input/holds.js";
import { update, type Model, type Msg } from "../../core/held-input/model.js";
import { isHeldBy } from "../element/bindings.js";
import { defineFeature } from "../element/feature.js";
import { onBoard } from "../element/input.js";
import { heldButtons } from "./buttons.js";
import { pointerInput } from "./pointer.js";

export default defineFeature<Model, Msg>(() => ({
  init: { keys: [], pointer: [], overridden: [], isInSync: false },
  update,
  dom: (page) => {
    const { held = {}, pointer } = page.definition;
    const decoded = (event: unknown): GameEvent =>
      assertValid(page.session().declaration.game.decodeEvent(event, "event"));
    return [
      () =>
        page.pressed$.pipe(
          map((pressed) =>
            Object.values(held).map((eventFor) =>
              keyHold(
                decoded(eventFor(true)),
                decoded(eventFor(false)),
                isHeldBy(pressed, eventFor),
              ),
            ),
          ),
          map((holds) => ({ type: "held", device: "keys", holds })),
        ),
      (state$) =>
        (pointer ? onBoard(page, (board) => pointerInput(board, page, state$)) : EMPTY).pipe(
          map((holds) => ({ type: "held", device: "pointer", holds })),
        ),
    ];
  },
  view: (_, props) => heldButtons(props),
}));
