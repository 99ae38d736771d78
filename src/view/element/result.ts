// The end of a game. It stands under the board, so that the last position can be seen.

import { html, nothing, type TemplateResult } from "lit";
import { opponentIn } from "../../core/log/line.js";
import { hasWon, outcomeAt, statusForPeople } from "../../core/log/outcome.js";
import { isOver, statusOf, type Tree } from "../../core/log/tree.js";
import { starsFor } from "../../core/search/stars.js";
import { moveOf, treeOf } from "../../core/session/session.js";
import type { Slots } from "./feature.js";
import type { Props } from "./props.js";

const finishedTree = ({ session }: Props): Tree | undefined => {
  const tree = treeOf(session);
  return tree && isOver(tree) ? tree : undefined;
};

/** A game for two names its winner. Any other ending is named by the message of the same name, if there is one. */
const verdictOf = ({ say }: Props, tree: Tree): string => {
  const winner = tree.timeline.game.winner?.(tree.state);
  if (winner !== undefined) {
    return opponentIn(tree.line.seats)
      ? winner === 0
        ? say.won
        : say.computerWon
      : say.sideWon(winner);
  }
  const text: unknown = Reflect.get(say, statusOf(tree));
  return typeof text === "string" ? text : say.gameOver;
};

/** There are none until the game is over. */
export const outcomeLines = (props: Props, slots: Slots): readonly string[] | undefined => {
  const tree = finishedTree(props);
  if (!tree) return undefined;
  const verdict = slots.verdict?.text ?? verdictOf(props, tree);
  return (props.context && props.definition.outcome?.(props.context, verdict)) ?? [verdict];
};

const helpText = ({ session, say }: Props, { line: { help, rewinds } }: Tree): string | false => {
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
export const starsOf = (
  { session }: Pick<Props, "session">,
  { par }: Slots,
): number | undefined => {
  const tree = treeOf(session);
  if (!tree || !isOver(tree) || tree.line.help.length > 0) return undefined;
  const { game, setup } = tree.timeline;
  const outcome = outcomeAt(tree.timeline, tree);
  if (hasWon(outcome) && session.declaration.loadSolver && par === undefined) return undefined;
  const { score, cost } = outcome;
  return starsFor(game, { hasWon: hasWon(outcome), score, cost, par: par ?? Infinity, setup });
};

const starsView = (count: number, label: string): TemplateResult =>
  html`<b part="stars" role="img" aria-label=${label}
    >${[0, 1, 2].map((index) => html`<i>${index < count ? "★" : "☆"}</i>`)}</b
  >`;

export const result = (props: Props, slots: Slots): TemplateResult | undefined => {
  const { session, say, attempt } = props;
  const tree = finishedTree(props);
  if (!tree) return undefined;
  const isWin = slots.verdict?.isWin ?? statusForPeople(tree) === "won";
  const stars = attempt(() => starsOf(props, slots));
  return html`
    <slot name="outcome">
      <div class="result" ?data-won=${isWin} ?data-cheers=${isWin && moveOf(session)}>
        <div part="outcome">
          ${outcomeLines(props, slots)?.map((text) => html`<p .textContent=${text}></p>`)}
        </div>
        ${stars === undefined ? nothing : starsView(stars, say.stars(stars))}
        <small
          .textContent=${[slots.footnote, helpText(props, tree)].filter(Boolean).join(" · ")}
        ></small>
      </div>
    </slot>
  `;
};
