import { EMPTY, map } from "rxjs";
import type { GameEvent } from "../../core/game/game.js";
import { assertValid } from "../../core/game/problem.js";
import { keyHold } from "../../core/held-input/holds.js";
import { update, type Model, type Msg } from "../../core/held-input/model.js";
import { isControlStillHeld } from "../element/bindings.js";
import { defineFeature } from "../element/feature.js";
import { runOnBoard } from "../element/input.js";
import { heldKeyButtons } from "./buttons.js";
import { playAndTrackPointer } from "./pointer.js";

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
                isControlStillHeld(pressed, eventFor),
              ),
            ),
          ),
          map((holds) => ({ type: "held", device: "keys", holds })),
        ),
      (state$) =>
        (pointer
          ? runOnBoard(page, (board) => playAndTrackPointer(board, page, state$))
          : EMPTY
        ).pipe(map((holds) => ({ type: "held", device: "pointer", holds }))),
    ];
  },
  view: (_, props) => heldKeyButtons(props),
}));
