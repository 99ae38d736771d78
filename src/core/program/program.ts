import { right } from "fp-ts/Either";
import { fromNullable } from "fp-ts/Option";
import type { GameTypes } from "../game/game.js";
import { assertValid } from "../game/problem.js";
import { fileOf } from "../log/playthrough.js";
import { changed, clock, emit, interlude, playing, saving } from "./adapters.js";
import type { Next, Routed } from "./adapters.js";
import { answerWithText } from "./answers.js";
import { arrive } from "./arrival.js";
import * as Clock from "./clock.js";
import { configure } from "./configure.js";
import * as Interlude from "./interlude.js";
import * as Loading from "./loading.js";
import { ignoresMoves } from "./model.js";
import { isManual, isUnderWay, pendingSource, takesInput, undoesRestart } from "./model.js";
import type { Cmd, Model, Msg } from "./model.js";
import { notify } from "./notice.js";
import * as Saving from "./saving.js";
import { clockSettings, controlsAttribute, defaultsOf, sharedSettings } from "./settings.js";
import type { Source } from "./sources.js";
import { failed, type Message, type Program } from "./step.js";

// Every game's program. It hands each message to one small reducer, and what that reducer puts
// out is either a command for the runtime or a message for another. No reducer calls a sibling.

export interface Declarations<G extends GameTypes> extends Loading.Dealer<G> {
  /** The words that `controls` takes beside the shared ones. */
  readonly controls?: readonly string[];
}

/** These act on the game on the board, and so wait for one that is on its way. */
const POSTPONED = ["play", "seek", "undo", "redo", "restart", "go", "resume", "save", "download"];

export const isPostponed = <G extends GameTypes>(model: Model<G>, msg: Message): boolean =>
  pendingSource(model) !== undefined && POSTPONED.includes(msg.type);

export const sharedProgram = <G extends GameTypes>(
  declarations: Declarations<G>,
): Program<Model<G>, Msg<G>, Cmd<G>> => {
  const { game, controls = [] } = declarations;
  const codecs = { ...sharedSettings, ...clockSettings, controls: controlsAttribute(controls) };
  const defaults = assertValid(game.decodeOptions({}));

  const loading = (model: Model<G>, msg: Loading.Msg<G>): Next<G> => {
    const [next, outputs] = Loading.update(declarations, model.loading, msg);
    return [next === model.loading ? model : { ...model, loading: next }, outputs];
  };

  /** A file or a save that cannot be read leaves whatever was on its way still coming. */
  const tryFirst = (model: Model<G>, source: Source<G>): Next<G> =>
    loading(model, { type: "try", sources: [source, ...model.loading.sources] });

  const handle = (model: Model<G>, msg: Exclude<Routed<G>, Cmd<G>>): Next<G> => {
    const { playthrough, settings, options, notice } = model;
    switch (msg.type) {
      case "configure":
        return configure(game, codecs, model, msg);

      case "newGame": {
        const sources = [{ type: "newGame", options } as const];
        return [model, [{ type: "dropPostponed" }, notify(), { type: "try", sources }]];
      }
      case "open":
        return tryFirst(model, {
          type: "file",
          text: msg.text,
          answer: answerWithText(game, msg.text),
        });
      case "fileChosen": {
        const others = model.loading.sources.filter(({ type }) => type !== "file");
        const sources = [{ type: "file", text: msg.text } as const, ...others];
        // Nothing is saved while a game is on its way, and the page may close meanwhile.
        return [model, [{ type: "away" }, { type: "try", sources }]];
      }
      case "load":
        return tryFirst(model, { type: "save", storageKey: settings.storageKey });
      case "bringBack":
        return tryFirst(model, {
          type: "previous",
          answer: right(fromNullable(model.previous.playthrough)),
        });
      case "try": {
        const sources = playthrough ? msg.sources : Loading.withFallback(msg.sources, defaults);
        return loading(model, { ...msg, sources });
      }
      case "seeded":
      case "movedOn":
      case "progressed":
      case "answered":
        return loading(model, msg);
      case "arrived":
        return arrive(model, msg);

      case "input": {
        if (ignoresMoves(model)) return [model, []];
        const resumes = model.clock === "held" && playthrough && Clock.isTicking(playthrough);
        const play = { ...msg, type: "play" } as const;
        return [{ ...model, interlude: undefined }, resumes ? [{ type: "go" }, play] : [play]];
      }
      case "undo":
        return undoesRestart(model) ? [model, [{ type: "bringBack" }]] : playing(model, msg);
      case "play":
      case "seek":
      case "adopt":
      case "redo":
      case "restart":
      case "fork":
      case "assist":
        return playing(model, msg);
      case "changed":
        return changed(model, msg);
      case "logFull":
        return [model, [{ type: "hold" }, failed(msg.problem)]];

      case "resumeOrPause":
        if (model.interlude?.is === "rewinding") return [model, Interlude.PLAY_ON];
        return clock(model, { type: isUnderWay(model) ? "pause" : "resume" });
      case "away": {
        const pauses = isUnderWay(model) && !isManual(model);
        return [
          model,
          [{ type: pauses ? "pause" : model.interlude ? "hold" : "flush" }, { type: "flush" }],
        ];
      }
      case "tick":
      case "go":
      case "resume":
      case "pause":
      case "hold":
      case "suspend":
      case "played":
        return clock(model, msg);
      case "rewind":
      case "rewindKeyDown":
      case "rewindKeyUp":
      case "countIn":
      case "beat":
        return interlude(model, msg);
      case "toggleSound":
        return [{ ...model, settings: { ...settings, sound: !settings.sound } }, []];

      case "save":
      case "flush":
      case "flushIfDue":
      case "began":
      case "dirtied":
      case "drafted":
      case "read":
      case "written":
        return saving(model, msg);
      case "download": {
        const text = playthrough && fileOf(playthrough, settings.player);
        return [model, text ? [{ type: "saveFile", name: `${game.name}.json`, text }] : []];
      }

      case "notify":
        return [{ ...model, notice: msg.key && { key: msg.key, again: !notice?.again } }, []];
      case "failed": {
        const problem = { code: msg.problem.code, message: msg.problem.message };
        // A tick that throws twice will throw for ever.
        const isStuck = problem.code === "fault" && notice?.problem?.message === problem.message;
        return [
          { ...model, notice: { problem, again: !notice?.again } },
          [
            emit({ name: "game-error", detail: problem }),
            ...(isStuck ? [{ type: "hold" } as const] : []),
          ],
        ];
      }
    }
  };

  /** Handles a message, and then all that follows from it. Commands gather in `commands`. */
  const route = (model: Model<G>, msg: Routed<G>, commands: Cmd<G>[]): Model<G> => {
    switch (msg.type) {
      case "readSlot":
      case "writeSlot":
      case "saveFile":
      case "warn":
      case "emit":
      case "dropPostponed":
        commands.push(msg);
        return model;
      default: {
        const [next, outputs] = handle(model, msg);
        return outputs.reduce((current, output) => route(current, output, commands), next);
      }
    }
  };

  return {
    init: {
      settings: defaultsOf(codecs),
      options: defaults,
      loading: Loading.init,
      previous: {},
      clock: "held",
      saving: Saving.init,
    },
    postpones: isPostponed,
    update: (before, msg) => {
      const commands: Cmd<G>[] = [];
      // What is unsaved belongs to the old storage key.
      const flushed =
        msg.type === "configure" ? route(before, { type: "flush" }, commands) : before;
      const handled = route(flushed, msg, commands);
      // A game that the host has interrupted waits for the player afterwards.
      const held = takesInput(handled) ? handled : route(handled, { type: "hold" }, commands);
      return [route(held, { type: "flushIfDue" }, commands), commands];
    },
  };
};
