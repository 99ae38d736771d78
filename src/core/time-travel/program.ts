import { right } from "fp-ts/Either";
import { isNone, some, type Option } from "fp-ts/Option";
import { isLive } from "../log/playthrough.js";
import type { Program, Step } from "../program/step.js";
import { listed, originalOf } from "./branches.js";
import { applyDraft, beginDraft, beginEdit, finishEdit } from "./editing.js";
import { isEditing, wouldOvertakeEdit } from "./editing.js";
import { removal, restoration } from "./edits.js";
import { follow, sessionOn, stopAt, watch, withIndex } from "./follow.js";
import { sharedLength, type Timeline } from "./log.js";
import { focus, saying, toGame } from "./model.js";
import type { Cmd, Drift, GameModel, Job, Model, Msg, Next } from "./model.js";
import type { NoticeKey, Session, SessionMsg } from "./model.js";
import { beatOf } from "./playback.js";
import { testFileOf } from "./test-file.js";

/** Whatever the user does next overtakes playback, a search and the last notice, but no edit. */
const atRest = (session: Session): Session => ({
  ...session,
  isPlaying: false,
  job: isEditing(session) ? session.job : undefined,
  notice: undefined,
});

const seek = (index: number): Cmd => toGame({ type: "seek", index });

const adopt = (timeline: Timeline, cursor: number): Cmd =>
  toGame({ type: "adopt", timeline, cursor });

const start = (session: Session, job: Job): Next => [
  { ...atRest(session), job },
  [toGame({ type: "hold" })],
];

const arrive = (
  session: Session,
  found: Option<number>,
  there: NoticeKey,
  nowhere: NoticeKey,
): Next =>
  isNone(found)
    ? [saying(atRest(session), nowhere), []]
    : [saying(atRest(session), there, found.value), [seek(found.value)]];

const playOrPause = (session: Session): Next => {
  const { playthrough, isPlaying } = session;
  if (isPlaying || playthrough.timeline.length === 0) return [atRest(session), []];
  return [{ ...atRest(session), isPlaying: true }, isLive(playthrough) ? [seek(0)] : []];
};

const toggled = <A>(items: readonly A[], item: A, isIn: boolean): readonly A[] => [
  ...items.filter((other) => other !== item),
  ...(isIn ? [item] : []),
];

const timelineOf = ({ branches }: Session, id: number): Timeline | undefined =>
  listed(branches).find((branch) => branch.id === id)?.timeline;

const handle = (session: Session, msg: SessionMsg): Next => {
  const { playthrough, branches, condition, draft, openNodes, openRuns, watching } = session;
  const { timeline, cursor } = playthrough;
  switch (msg.type) {
    case "seek":
      return [atRest(session), [seek(msg.index)]];
    case "step":
      return [atRest(session), [seek(cursor + msg.by)]];
    case "playOrPause":
      return playOrPause(session);
    case "beat":
      return [session, [seek(beatOf(playthrough, session.speed).to)]];
    case "playOn":
      return [atRest(session), [toGame({ type: "resume" }), focus("game")]];
    case "choose":
      return [{ ...session, ...msg.choices }, []];
    case "toggleNode":
      return [
        { ...session, openNodes: toggled(openNodes, msg.path, !openNodes.includes(msg.path)) },
        [],
      ];
    case "fold":
      return [{ ...session, openRuns: toggled(openRuns, msg.run, msg.isOpen) }, []];
    case "indexed":
      return [withIndex(session, msg.logIndex), []];
    case "remove":
      return beginEdit(session, removal(branches.current, msg.cause, cursor - 1));
    case "restore": {
      const [restoring, commands] = beginEdit(session, restoration(branches.current, msg.place));
      return [restoring, [...commands, focus("list")]];
    }
    case "draft":
      return beginDraft(session, msg.cause);
    case "typed":
      return [{ ...session, draft: draft && { ...draft, text: msg.text, problem: undefined } }, []];
    case "apply":
      return applyDraft(session);
    case "edited":
      return finishEdit(session, msg.edit, msg.timeline, cursor);
    case "cancel":
      return [
        { ...atRest(session), job: undefined, draft: undefined },
        draft ? [focus("list")] : [],
      ];
    case "switch": {
      const other = timelineOf(session, msg.id);
      if (!other || other === timeline) return [session, []];
      return [atRest(session), [adopt(other, isLive(playthrough) ? other.length : cursor)]];
    }
    case "backToOriginal": {
      const original = originalOf(branches).timeline;
      return [
        atRest(session),
        [adopt(original, sharedLength(timeline, original)), focus("scrubber")],
      ];
    }
    case "compare": {
      const other = timelineOf(session, msg.id);
      return other ? start(session, { type: "compare", timeline, other }) : [session, []];
    }
    case "compared":
      return arrive(session, msg.found, "differ", "alike");
    case "find":
      return start(session, { ...msg, type: "search", timeline, cursor, condition });
    case "searched":
      return arrive(session, msg.found, "found", "notFound");
    case "watched": {
      const done = { ...session, watching: undefined };
      return isNone(msg.found) && watching
        ? watch(done, watching.timeline.length)
        : stopAt(done, msg.found);
    }
    case "import":
      return [atRest(session), [toGame({ type: "open", text: msg.text })]];
    case "export":
      return [session, [toGame({ type: "download" })]];
    case "copyTest":
      return [
        session,
        [{ type: "copy", name: `${timeline.game.name}.test.ts`, text: testFileOf(playthrough) }],
      ];
    case "failed":
      return [{ ...atRest(session), job: undefined, notice: { problem: msg.problem } }, []];
    case "delivered":
      return [saying(session, msg.how), []];
  }
};

const openAnyway = ({ playthrough }: Drift): Cmd =>
  toGame({
    type: "try",
    sources: [{ type: "recording", value: null, answer: right(some(playthrough)) }],
  });

const observe = (model: Model, source: object, game: GameModel): Step<Model, Cmd> => {
  const known: Model = source === model.source ? model : {};
  const { playthrough, settings } = game;
  const { drifted = known.drifted } = game.loading;
  const { isAttached = false } = known;
  const [session, commands]: Step<Session | undefined, Cmd> =
    playthrough && known.session
      ? follow(known.session, playthrough, isAttached)
      : [playthrough && sessionOn(playthrough), []];
  const isRefused =
    drifted !== known.drifted && drifted?.playthrough.timeline !== playthrough?.timeline;
  // A file refused before the debugger came must not cost the player the game that stayed.
  const mayOpen =
    isAttached || !playthrough || (playthrough.undone ?? playthrough.timeline).length === 0;
  const isReadonly = settings.readonly === true;
  return [
    { source, isAttached: true, drifted, session: session && { ...session, isReadonly } },
    drifted && isRefused && mayOpen ? [...commands, openAnyway(drifted)] : commands,
  ];
};

/** The session is kept while its game is out of reach, in case either of the two comes back. */
const detached = (model: Model): Model => ({
  ...model,
  isAttached: false,
  session: model.session && { ...atRest(model.session), watching: undefined },
});

export const program: Program<Model, Msg, Cmd> = {
  init: {},
  update: (model, msg) => {
    if (msg.type === "observed") return observe(model, msg.source, msg.game);
    if (msg.type === "absent") return [{ ...detached(model), absence: msg.absence }, []];
    if (msg.type === "removed") return [detached(model), []];
    if (!model.session || wouldOvertakeEdit(model.session, msg)) return [model, []];
    const [session, commands] = handle(model.session, msg);
    return [session === model.session ? model : { ...model, session }, commands];
  },
};
