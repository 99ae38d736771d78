import { combineLatest, EMPTY, map, mergeMap } from "rxjs";
import type { GameEvent } from "../../core/game/game.js";
import { assertValid } from "../../core/game/problem.js";
import { keyHold } from "../../core/held-input/holds.js";
import { init, update, type Model, type Msg } from "../../core/held-input/model.js";
import { isControlStillHeld } from "../element/bindings.js";
import { defineFeature } from "../element/feature.js";
import { heldKeyTables, runOnBoard } from "../element/input.js";
import { heldKeyButtons } from "./buttons.js";
import { playAndTrackPointer } from "./pointer.js";

export default defineFeature<Model, Msg>(() => ({
  init,
  update,
  dom: (page, { send }) => {
    const { pointer } = page.definition;
    const decoded = (event: unknown): GameEvent =>
      assertValid(page.session().declaration.game.decodeEvent(event, "event"));
    return [
      () =>
        page.pressing$.pipe(
          mergeMap(({ hold }): Msg[] =>
            hold ? [{ type: "pressing", event: decoded(hold(true)) }] : [],
          ),
        ),
      (state$) =>
        combineLatest([
          page.pressed$,
          heldKeyTables(page, state$.pipe(map(({ session }) => session))),
        ]).pipe(
          map(([pressed, held]) =>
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
          ? runOnBoard(page, (board) => playAndTrackPointer(board, page, state$, send))
          : EMPTY
        ).pipe(map((holds) => ({ type: "held", device: "pointer", holds }))),
    ];
  },
  view: (_, props) => heldKeyButtons(props),
}));
