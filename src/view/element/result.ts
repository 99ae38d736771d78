// The end of a game. It stands under the board, so that the last position can be seen.

import { html, nothing, type TemplateResult } from "lit";
import { hasWon, isPersonal, outcomeOf } from "../../core/log/outcome.js";
import { isOver, type Tree } from "../../core/log/tree.js";
import { starsFor } from "../../core/search/stars.js";
import { justPlayedMove, treeOf } from "../../core/session/session.js";
import type { FeatureSlots } from "./feature.js";
import type { Props } from "./props.js";

const treeIfGameOver = ({ session }: Props): Tree | undefined => {
  const tree = treeOf(session);
  return tree && isOver(tree) ? tree : undefined;
};

/** A game for several names its winner. Any other ending is named by the message of the same name, if there is one. */
const verdictText = ({ say }: Props, tree: Tree): string => {
  const { status, winner } = outcomeOf(tree);
  if (winner !== undefined) return say.sideWon(winner, say.seatName(winner));
  if (status === "lost" && tree.timeline.game.winner?.(tree.state) !== undefined)
    return say.computerWon;
  const text: unknown = Reflect.get(say, status);
  return typeof text === "string" ? text : say.gameOver;
};

/** There are none until the game is over. */
export const outcomeTextLines = (
  props: Props,
  slots: FeatureSlots,
): readonly string[] | undefined => {
  const tree = treeIfGameOver(props);
  if (!tree) return undefined;
  const verdict = slots.verdict?.text ?? verdictText(props, tree);
  return [(props.context && props.definition.outcome?.(props.context, verdict)) ?? verdict].flat();
};

const helpUsedText = (
  { session, say }: Props,
  { line: { help, rewinds } }: Tree,
): string | false => {
  const names = {
    hint: say.helpedByHint,
    solver: session.declaration.game.clock ? say.helpedByAutopilot : say.helpedByShowMe,
    undo: say.helpedByUndo,
    rewind: say.rewinds(rewinds ?? 1),
    edit: say.helpedByEdit,
    other: "",
  };
  return help.length > 0 && say.withHelp(help.map((kind) => names[kind]).filter(Boolean));
};

/** There are none after any help. In a game with a solver, a win has none until par is known. */
export const starsEarned = (
  { session }: Pick<Props, "session">,
  { par }: FeatureSlots,
): number | undefined => {
  const tree = treeOf(session);
  if (!tree || !isOver(tree) || tree.line.help.length > 0) return undefined;
  const { game, setup } = tree.timeline;
  const outcome = outcomeOf(tree);
  if (!isPersonal(outcome)) return undefined;
  if (hasWon(outcome) && session.declaration.loadSolver && par === undefined) return undefined;
  const { score, cost } = outcome;
  return starsFor(game, { hasWon: hasWon(outcome), score, cost, par: par ?? Infinity, setup });
};

const starsView = (count: number, label: string): TemplateResult =>
  html`<b part="stars" role="img" aria-label=${label}
    >${[0, 1, 2].map((index) => html`<i>${index < count ? "★" : "☆"}</i>`)}</b
  >`;

export const resultView = (props: Props, slots: FeatureSlots): TemplateResult | undefined => {
  const { session, say, attempt } = props;
  const tree = treeIfGameOver(props);
  if (!tree) return undefined;
  const isWin = slots.verdict?.isWin ?? hasWon(outcomeOf(tree));
  const stars = attempt(() => starsEarned(props, slots));
  return html`
    <slot name="outcome">
      <div class="result" ?data-won=${isWin} ?data-cheers=${isWin && justPlayedMove(session)}>
        <div part="outcome">
          ${outcomeTextLines(props, slots)?.map((text) => html`<p .textContent=${text}></p>`)}
        </div>
        ${stars === undefined ? nothing : starsView(stars, say.stars(stars))}
        <small
          .textContent=${[slots.verdict?.reason, slots.footnote, helpUsedText(props, tree)].filter(Boolean).join(" · ")}
        ></small>
      </div>
    </slot>
  `;
};
