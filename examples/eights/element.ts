import { defineElement, glide, html, nothing, repeat } from "rewind-arcade/kit/element";
import type { MessagesWith, ViewContext } from "rewind-arcade/kit/element";
import type { TypesOf } from "rewind-arcade/kit";
import { eights, isEight, rankOf, suitOf, SUITS, type Card, type Move } from "./rules.js";
import { styles } from "./styles.js";

const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
const RANK_WORDS: Record<string, string> = { A: "ace", J: "jack", Q: "queen", K: "king" };

const rankText = (card: Card) => RANKS[rankOf(card) - 1] ?? "";

/** The last character asks for a plain sign, where a phone would draw an emoji. */
const suitSign = (suit: number) => `${"♣♦♠♥"[suit]}\uFE0E`;

const messages = {
  name: "Crazy Eights",
  board: "Table. Tab to a card and press Enter to play it. D draws.",
  drawn: "Nobody can play: a draw",
  suit: (suit: number) => ["clubs", "diamonds", "spades", "hearts"][suit] ?? "",
  card: (rank: string, suit: string) => `${RANK_WORDS[rank] ?? rank} of ${suit}`,
  cards: (count: number) => (count === 1 ? "1 card" : `${count} cards`),
  computer: "Computer",
  person: "Person",
  draw: "Draw",
  pass: "Pass",
  drew: "drew",
  passed: "passed",
  played: (card: string) => `played ${card}`,
  stock: (count: number) => `${count} left`,
  pile: (card: string, suit: string) => `On the pile: ${card}. Follow ${suit}.`,
  follow: (suit: string) => `Follow ${suit}`,
  chooseSuit: "Choose a suit",
  hand: (name: string) => `${name}’s hand`,
};

/** The view's own state is the eight that has been picked, while its suit is being chosen. */
type Context = ViewContext<
  TypesOf<typeof eights>,
  {
    messages: MessagesWith<typeof messages>;
    settings: object;
    local: Card | null;
    localMsg: Card | null;
  }
>;

const cardName = ({ messages }: Context, card: Card) =>
  messages.card(rankText(card), messages.suit(suitOf(card)));

// A card that the player knows glides by its own number. One that is still face down has none to go by,
// so it glides by its place: the top of the stock, or the place on the pile that it is about to take.
const stockPlace = (size: number) => glide(`stock ${size}`);
const pilePlace = (index: number) => glide(`pile ${index}`);

const face = (card: Card, motion: unknown = nothing) => html`
  <span class="face suit-${suitOf(card)}" aria-hidden="true" ${motion}>
    <b>${rankText(card)}</b><i>${suitSign(suitOf(card))}</i><em>${suitSign(suitOf(card))}</em>
  </span>
`;

const moveText = ({ messages }: Context, move: Move, name: (card: Card) => string): string => {
  if (move.type === "play") return messages.played(name(move.card));
  return move.type === "draw" ? messages.drew : messages.passed;
};

const rivalView = (context: Context, seat: number) => {
  const { snapshot, seats, messages } = context;
  const [size = 0, last] = [snapshot.handSizes[seat], snapshot.last[seat]];
  const isLit = seat === (snapshot.status === "playing" ? snapshot.turn : snapshot.winner);
  const who = seats[seat] === "human" ? messages.person : messages.computer;
  const backs = Array.from({ length: Math.min(size, 8) }, (_, index): unknown => {
    if (seat !== snapshot.turn) return nothing;
    if (index === 0) return pilePlace(snapshot.pile.length);
    return last?.type === "draw" && index === Math.min(size, 8) - 1
      ? stockPlace(snapshot.stockSize + 1)
      : nothing;
  });
  const shortName = (card: Card) => rankText(card) + suitSign(suitOf(card));
  return html`
    <li class=${isLit ? "rival lit" : "rival"}>
      <b>${messages.seatName(seat)}</b>
      <span class="fan" role="img" aria-label=${messages.cards(size)}>
        ${backs.map((motion) => html`<i class="back" ${motion}></i>`)}<b>${size}</b>
      </span>
      <small>${who}</small>
      <small>${last ? moveText(context, last, shortName) : "\u00a0"}</small>
    </li>
  `;
};

const stockView = ({ snapshot: { moves, stockSize }, canPlay, play, messages }: Context) => {
  const move = canPlay ? moves.find(({ type }) => type !== "play") : undefined;
  return html`
    <div class="heap">
      <button
        class=${stockSize > 0 ? "card back" : "card"}
        aria-disabled=${!move}
        @click=${() => move && play(move)}
      >
        <b ${stockPlace(stockSize)}>${stockSize > 0 ? messages.draw : messages.pass}</b>
      </button>
      <small>${messages.stock(stockSize)}</small>
    </div>
  `;
};

const pileView = (context: Context) => {
  const { snapshot, seat, messages } = context;
  const { pile, suit } = snapshot;
  const [[top = 0], own] = [pile, snapshot.last[seat]];
  const lying = (card: Card) => {
    const isOwn = own?.type === "play" && own.card === card;
    const motion = isOwn ? glide(card) : pilePlace(pile.length - 1 - pile.indexOf(card));
    return html`<span class="card" .style=${`rotate: ${((card * 7) % 19) - 9}deg`} ${motion}
      >${face(card)}</span
    >`;
  };
  return html`
    <div class="heap">
      <div
        class="pile"
        role="img"
        aria-label=${messages.pile(cardName(context, top), messages.suit(suit))}
      >
        ${repeat(pile.slice(0, 4).reverse(), (card) => card, lying)}
        ${isEight(top) ? html`<span class="named suit-${suit}">${suitSign(suit)}</span>` : nothing}
      </div>
      <small aria-hidden="true">${messages.follow(messages.suit(suit))}</small>
    </div>
  `;
};

const suitChoiceView = ({ play, messages }: Context, card: Card) => html`
  <div class="choice" role="group" aria-label=${messages.chooseSuit}>
    <b aria-hidden="true">${messages.chooseSuit}</b>
    ${SUITS.map(
      (suit) =>
        html`<button
          class="suit-${suit}"
          aria-label=${messages.suit(suit)}
          @click=${() => play({ type: "play", card, suit })}
        >
          ${suitSign(suit)}
        </button>`,
    )}
  </div>
`;

/** A row of more than this would leave too little of each card for a finger. */
const CARDS_PER_ROW = 9;

const handView = (context: Context) => {
  const {
    snapshot: { hand, moves, stockSize },
    move: latest,
    canPlay,
    play,
    local,
    send,
    seat,
    messages,
  } = context;
  const cardView = (card: Card) => {
    const move = canPlay
      ? moves.find((each) => each.type === "play" && each.card === card)
      : undefined;
    const isJustDrawn = latest && !latest.before.hand.includes(card);
    const choose = () => move && (isEight(card) ? send(local === card ? null : card) : play(move));
    return html`<button
      class="card"
      aria-label=${cardName(context, card)}
      aria-disabled=${!move}
      aria-pressed=${move && isEight(card) ? local === card : nothing}
      @click=${choose}
      ${glide(card)}
    >
      ${face(card, isJustDrawn ? stockPlace(stockSize + 1) : nothing)}
    </button>`;
  };
  const rows = Math.max(1, Math.ceil(hand.length / CARDS_PER_ROW));
  const layout = `--rows: ${rows}; --columns: ${Math.max(1, Math.ceil(hand.length / rows))}`;
  return html`
    <div
      class="hand"
      role="group"
      aria-label=${messages.hand(messages.seatName(seat))}
      ?data-choosing=${moves.length > 0}
      .style=${layout}
    >
      ${repeat(hand, (card) => card, cardView)}
    </div>
  `;
};

const view = (context: Context) => {
  const { seats, seat, local } = context;
  const rivals = seats.slice(1).map((_, index) => (seat + index + 1) % seats.length);
  return html`
    <div class="felt">
      <div class="table">
        <ul class="rivals">
          ${rivals.map((rival) => rivalView(context, rival))}
        </ul>
        ${handView(context)}
        <div class="middle">
          ${stockView(context)}${pileView(context)}${local === null ? nothing : suitChoiceView(context, local)}
        </div>
      </div>
    </div>
  `;
};

const announce = (context: Context): string => {
  const { move, snapshot, messages } = context;
  const last = move && snapshot.last[move.seat];
  if (!move || !last) return "";
  const name = (card: Card) => cardName(context, card);
  const drawn = snapshot.hand.filter((card) => !move.before.hand.includes(card)).map(name);
  const size = messages.cards(snapshot.handSizes[move.seat] ?? 0);
  const what = [messages.seatName(move.seat), moveText(context, last, name), ...drawn].join(" ");
  return `${what}: ${size}. ${messages.follow(messages.suit(snapshot.suit))}.`;
};

const CARD_SOUND = new URL("./card.wav", import.meta.url);

defineElement("eights-game", eights, {
  messages,
  local: {
    init: null as Card | null,
    update: (_: Card | null, card: Card | null) => card,
    afterChange: () => null,
  },
  view,
  announce,
  role: "group",
  aspectRatio: () => 0.92,
  keys: { d: ({ snapshot }) => snapshot.moves.find(({ type }) => type !== "play") },
  // The player sees their card land before the cover goes up or the computer answers.
  steps: (_, __, after) => [after],
  stepMs: 300,
  sounds: {
    play: CARD_SOUND,
    draw: CARD_SOUND,
    pass: [220],
    won: [523, 659, 784],
    lost: [330, 262],
  },
  styles,
});
