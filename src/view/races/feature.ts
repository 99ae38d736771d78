import { html } from "lit";
import { EMPTY } from "rxjs";
import { isOver } from "../../core/log/tree.js";
import { activeGhost, ghostToRead, update, type Model, type Msg } from "../../core/races/model.js";
import { finishAgainst, standingAgainst } from "../../core/races/standing.js";
import { treeOf } from "../../core/session/session.js";
import { openGhostBoard, subscriptions } from "../../effects/races/ghosts.js";
import { cachedSolverRun } from "../../effects/solver.js";
import { defineFeature, type FeatureSlots } from "../element/feature.js";
import type { Props } from "../element/props.js";

const raceButtons = (
  { session, say }: Props,
  send: (msg: Msg) => void,
): FeatureSlots["firstButtons"] => {
  const tree = treeOf(session);
  const { game, loadSolver } = session.declaration;
  if (!tree || !isOver(tree)) return [];
  // A solver that has to guess plays no whole game, so it leaves no run to race.
  const hasRun = loadSolver && !cachedSolverRun(game, tree.timeline.setup)?.solution.isGuess;
  return [
    { control: "race", label: say.raceRun, intent: () => send({ type: "raceRun" }) },
    hasRun && {
      control: "race",
      label: say.raceAutopilot,
      intent: () => send({ type: "raceSolver" }),
    },
  ];
};

/** The figure that decided the race, for both runs. */
const decidingFigureText = (model: Model, { session, say }: Props): string | undefined => {
  const [tree, ghost] = [treeOf(session), activeGhost(model, session)];
  const finish = tree && ghost && finishAgainst(tree, ghost);
  if (!finish?.decidedBy) return undefined;
  const { decidedBy } = finish;
  const [ours = 0, theirs = 0] = [finish.ours[decidedBy], finish.theirs[decidedBy]];
  if (decidedBy === "score") return say.raceByScore(ours, theirs);
  const costText = session.declaration.game.clock ? say.raceTime : say.earlierLength;
  const compared = decidedBy === "cost" ? say.raceByCost : say.raceByScoredAt;
  return compared(costText(ours), costText(theirs));
};

const raceStandingSlots = (model: Model, props: Props): FeatureSlots => {
  const { definition, say, context } = props;
  const race = context?.race;
  if (!context || !race) return {};
  const { hasGhostWon, verdict } = race;
  // With `playerView` there is no lead, since a score may give a secret away.
  const leadText = (): string =>
    "lead" in race ? (definition.lead?.(race.lead, context) ?? say.lead(race.lead)) : "";
  const text = hasGhostWon ? say.ghostWon : leadText();
  const verdicts = { won: say.raceWon, tied: say.raceTied, lost: say.raceLost };
  return {
    status: html`<p part="lead" .textContent=${text}></p>`,
    verdict: verdict && {
      text: verdicts[verdict],
      isWin: verdict === "won",
      reason: decidingFigureText(model, props),
    },
  };
};

export default defineFeature<Model, Msg>(({ scheduler }) => ({
  init: {},
  update,
  background: () => subscriptions(scheduler),
  isBusy: ({ model, session }) =>
    Boolean(
      model.isSolving ||
      ghostToRead("host", model, session) ||
      ghostToRead("player", model, session),
    ),
  source: (_, { model$ }, found) => (found ? EMPTY : openGhostBoard(model$)),
  context: ({ model, session }) => {
    const [tree, ghost] = [treeOf(session), activeGhost(model, session)];
    return {
      ...(tree && ghost && { race: standingAgainst(tree, ghost) }),
      ...(model.isSolving && { isThinking: true }),
    };
  },
  view: (model, props, send) => ({
    firstButtons: raceButtons(props, send),
    ...raceStandingSlots(model, props),
  }),
}));
