// What a session becomes when its element is defined again. This is one step of the update, but a
// long one, so it is worked out in slices while the old rules stay in force. Only a page that
// defines an element twice loads this file.

import { isLeft, isRight, orElse } from "fp-ts/Either";
import { pipe } from "fp-ts/function";
import { sameJson, sameThroughout } from "../game/equality.js";
import type { GameTypes } from "../game/game.js";
import { assertValid, type Problem } from "../game/problem.js";
import { recovering, type Work } from "../game/work.js";
import { allBranches } from "../history/branches.js";
import { isPlayed, wholeOf, type Playthrough } from "../log/playthrough.js";
import { rerunner, type Rerun, type Rerunner } from "../log/rerun.js";
import type { Timeline } from "../log/timeline.js";
import { carriedOver, logsOf, type Anew } from "./carrying-over.js";
import { configure, optionsIn } from "./configure.js";
import { keep, withKeeping } from "./keeping.js";
import { tryFirst } from "./loading.js";
import { gameChange, type Cmd, type Msg } from "./messages.js";
import { isInPlay, playthroughOf, STOPPED, withBoard } from "./model.js";
import type { Declared, Model, Next, Revision } from "./model.js";
import { notified, report, withoutNotice } from "./notice.js";
import { thoughtOf } from "./opponent.js";
import { withoutPlayersPilot } from "./playing.js";
import { defaultSettings, revise } from "./settings.js";
import { andThen } from "./step.js";

const snapshotOf = <G extends GameTypes>({ timeline, state }: Playthrough<G>): object =>
  timeline.game.snapshot(state);

/** The host's attributes, as the new declarations read them. */
const redeclared = <G extends GameTypes>(model: Model<G>, declared: Declared<G>): Model<G> => {
  const { game, settings: codecs } = declared;
  const { attributes = {} } = model;
  const [settings] = revise(
    codecs,
    { ...defaultSettings(codecs), ...model.settings },
    {},
    attributes,
  );
  const options = pipe(
    optionsIn(game, attributes),
    orElse(() => game.decodeOptions(model.options)),
    orElse(() => game.decodeOptions({})),
    assertValid,
  );
  // The edit may be the very one that mends what the notice complains of.
  const isMended = model.notice?.problem?.code === "fault" || model.revision?.problem;
  return { ...(isMended ? withoutNotice(model) : model), declared, settings, options };
};

/** A browser asks an element's class for the names of its attributes only once. */
const askForReload = <G extends GameTypes>(model: Model<G>): Next<G> => {
  const { attributes, declared, notice } = model;
  const names = Object.keys({ ...declared.settings, ...declared.game.attributes });
  const added = names.filter((name) => attributes && !(name in attributes));
  if (added.length === 0) return [notice?.key === "needsReload" ? withoutNotice(model) : model, []];
  const text = `Reload the page to set these new attributes of ${declared.game.name}: ${added.join(", ")}.`;
  return [notice?.problem ? model : notified(model, "needsReload"), [{ type: "warn", text }]];
};

/** The new rules cannot begin this game, so it leaves the board until an edit that can. */
const setAside = <G extends GameTypes>(
  model: Model<G>,
  revision: Revision<G>,
  problem: Problem,
): Next<G> =>
  report<Model<G>, G>(
    {
      ...withoutPlayersPilot(model),
      board: { is: "empty" },
      findings: {},
      keeping: { ...model.keeping, earlier: isPlayed(revision.playthrough) ? "inMenu" : undefined },
      revision: { ...revision, problem },
    },
    problem,
  );

/** A stored game that the last rules could not resume may suit these. */
const resumeAgain = <G extends GameTypes>(model: Model<G>): Next<G> => {
  const { settings, keeping } = model;
  const shown = playthroughOf(model);
  const isStandIn = shown?.origin.is === "dealt" && !isPlayed(shown) && !keeping.isStored;
  return isStandIn && settings.autosave && !settings.readonly && keeping.given === undefined
    ? tryFirst(withoutNotice(model), { type: "autosave", query: { for: "autosave" } })
    : [model, []];
};

/** An edit that hands the move to the computer may be a mistake, so the computer waits to be told to play on. */
const withOpponentHeld = <G extends GameTypes>(before: Model<G>, model: Model<G>): Model<G> =>
  isInPlay(model) && thoughtOf(model) && !thoughtOf(before)
    ? withBoard(model, { clock: { is: "suspended" } })
    : model;

/** The game of `before`, and all else that holds a state, under the rules that `model` declares. */
const withGame = <G extends GameTypes>(
  before: Model<G>,
  model: Model<G>,
  last: Revision<G>,
  anew: Anew<G>,
): Next<G> => {
  const { playthrough: old, cursor } = last;
  const { keeping, findings, ghost } = model;
  const own = anew(wholeOf(old)).breakdown;
  const breakdowns = allBranches(old).flatMap((branch) => {
    const { timeline, breakdown } = anew(branch.timeline);
    return breakdown ? [{ ...breakdown, timeline }] : [];
  });
  const first = own ?? breakdowns[0];
  const problem = first && {
    ...first.problem,
    message: (own ? "" : "This is in another branch. ") + first.problem.message,
  };

  // A reload resumes only a game that is stored under the options that the element then has.
  const isOfOptions = !old.origin.storageKey && sameJson(old.origin.options, before.options);
  const playthrough = {
    ...carriedOver(old, anew, Math.min(cursor, own?.index ?? Infinity)),
    origin: isOfOptions ? { ...old.origin, options: model.options } : old.origin,
  };
  const board = isInPlay(model) ? model.board : undefined;
  const isSame =
    board !== undefined &&
    !own &&
    playthrough.cursor === old.cursor &&
    !model.declared.game.clock === !before.declared.game.clock &&
    sameThroughout(snapshotOf(playthrough), snapshotOf(old));

  const { run } = findings;
  const { tries, saved, isStored } = keeping;
  const carried: Model<G> = {
    ...(isSame ? model : withoutPlayersPilot(model)),
    board: isSame
      ? { ...board, playthrough, move: undefined, route: undefined }
      : { is: "ready", playthrough, clock: STOPPED, waiting: board?.waiting },
    findings:
      isSame && run
        ? { run: { ...run, timeline: anew(run.timeline).timeline }, isStale: true }
        : {},
    ghost: { timeline: ghost.timeline && anew(ghost.timeline).timeline },
    drifted: undefined,
    revision: { ...last, playthrough, breakdowns, problem, isSame },
  };
  const next = withKeeping(withOpponentHeld(before, carried), {
    // The stored game needs a new witness, but not from rules that cannot play it.
    settled: isStored && !problem ? undefined : playthrough,
    kept: problem ? playthrough : keeping.kept,
    saved: saved && anew(saved).timeline,
    tries: tries?.games && { ...tries, games: tries.games.map((each) => carriedOver(each, anew)) },
  });
  const commands: Cmd<G>[] = isSame ? [] : [gameChange(playthrough, "edit")];
  if (first?.stack) commands.push({ type: "warn", text: first.stack });
  return andThen<Model<G>, Cmd<G>>([next, commands], (at) =>
    problem ? report(at, problem) : resumeAgain(at),
  );
};

/** What the next rules start from. After rules that broke down, that is how things were before them. */
const startOf = <G extends GameTypes>(model: Model<G>): Revision<G> | undefined => {
  const broken = model.revision?.problem && model.revision;
  const playthrough = playthroughOf(model) ?? broken?.playthrough;
  if (!playthrough) return undefined;
  const isThatGame = broken?.playthrough.id === playthrough.id;
  const isHeldBack =
    broken?.playthrough.timeline === playthrough.timeline &&
    broken.cursor > broken.playthrough.cursor;
  return {
    was: broken && isThatGame ? broken.was : model.declared.game,
    playthrough,
    cursor: isHeldBack ? broken.cursor : playthrough.cursor,
    breakdowns: [],
  };
};

function* underNewRules<G extends GameTypes>(
  before: Model<G>,
  declared: Declared<G>,
  rerun: Rerunner<G>,
): Work<Next<G>> {
  // Whatever becomes of the game, the history has it as the old rules left it.
  const [kept, writes] = keep(before);
  const model = redeclared(kept, declared);
  const handedOver: Next<G> = [model, [...writes, { type: "useRules", game: declared.game }]];
  const start = startOf(before);
  if (!start) {
    // The old rules could deal no game, so the element begins again as if it were new.
    const { attributes } = model;
    return andThen(handedOver, (at) =>
      attributes
        ? configure(
            { ...at, attributes: undefined, settings: defaultSettings(declared.settings) },
            attributes,
          )
        : [at, []],
    );
  }

  const own = yield* rerun(wholeOf(start.playthrough));
  if (isLeft(own)) return andThen(handedOver, (at) => setAside(at, start, own.left));
  const { ghost, findings, keeping } = model;
  const logs = [start.playthrough, ...(keeping.tries?.games ?? [])].flatMap(logsOf);
  const reruns = new Map<Timeline<G>, Rerun<G>>();
  for (const old of [...logs, ghost.timeline, findings.run?.timeline, keeping.saved]) {
    const result = old && (yield* rerun(old));
    if (result && isRight(result)) reruns.set(old, result.right);
  }
  // Only a log on another board can have been refused, and such a log is never shown with this game.
  const anew: Anew<G> = (old) => reruns.get(old) ?? { timeline: old };
  return andThen(handedOver, (at) => withGame(before, at, start, anew));
}

/** Where only the view is new, nothing is replayed, and what the rules broke stays broken. */
const underNewView = <G extends GameTypes>(model: Model<G>, declared: Declared<G>): Next<G> => {
  const next = redeclared(model, declared);
  return [model.revision?.problem ? { ...next, notice: model.notice } : next, []];
};

/**
 * Play goes on while this works, so `current` may have moved on by the end. It then goes round
 * again, which costs only the events that have been played since.
 */
export function* revising<G extends GameTypes>(
  declared: Declared<G>,
  current: () => Model<G>,
): Work<Msg<G>> {
  const rerun = rerunner(declared.game);
  for (;;) {
    const from = current();
    const model: Model<G> = { ...from, incoming: undefined };
    const step =
      declared.game === from.declared.game
        ? underNewView(model, declared)
        : yield* recovering(underNewRules(model, declared, rerun), (fault) => report(model, fault));
    if (from === current()) return { type: "revised", from, step: andThen(step, askForReload) };
  }
}
