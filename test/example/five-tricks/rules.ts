import { defineGame } from '../../../electron/games/define.ts';
import { randomFor } from '../../../electron/games/random.ts';
import { readCards } from '../../../electron/games/typed-text.ts';
import { cardOf, RANKS, type Card } from '../../../shared/cards.ts';
import { info } from './info.ts';
import type { FiveTricks, View } from './types.ts';

interface State extends Omit<View, 'seat' | 'hand'> {
  hands: Card[][];
}

/** From low to high. */
const HEARTS = RANKS.map((rank) => cardOf(rank, 'H'));

const handOf = ({ hands }: State, seat: number | null) =>
  seat === null ? [] : (hands[seat] ?? []);

function after(state: State, card: Card): State {
  const { turn, led } = state;
  const hands = state.hands.map((hand) => hand.filter((held) => held !== card));
  const played = [...state.played, card];
  if (!led) return { ...state, hands, played, led: card, turn: 1 - turn };

  const taker = HEARTS.indexOf(card) > HEARTS.indexOf(led) ? turn : 1 - turn;
  const tricks = state.tricks.map((count, seat) => count + Number(seat === taker));
  return { hands, played, led: null, turn: taker, tricks };
}

export const fiveTricks = defineGame<FiveTricks, State>({
  info,
  start(_options, seed) {
    const deck = randomFor(seed, 'deal').shuffle(HEARTS);
    const hands = [deck.slice(0, 5), deck.slice(5, 10)];
    return { hands, turn: 0, led: null, played: [], tricks: [0, 0] };
  },
  toAct: (state) => (handOf(state, state.turn).length > 0 ? state.turn : null),
  legalMoves: (state) => handOf(state, state.turn),
  play(state, move) {
    const card = handOf(state, state.turn).find((held) => held === move);
    if (!card) return { ok: false, refusal: { code: 'not-in-hand' } };
    const events = [{ type: 'played', seat: state.turn, card } as const];
    return { ok: true, state: after(state, card), events };
  },
  view(state, seat = 0) {
    const { turn, led, played, tricks } = state;
    return { seat, hand: handOf(state, seat), turn, led, played, tricks };
  },
  result({ tricks }, seat = 0) {
    const score = tricks[seat] ?? 0;
    return { won: score >= 3, score, tallies: { tricks: score } };
  },
  readMove(_view, text) {
    const [card, another] = readCards(text) ?? [];
    if (card && !another) return { kind: 'move', move: card };
    return { kind: 'refusal', refusal: { code: 'unknown-move' } };
  },
  // The search asks this only of the seat to act, whose rival has a card less if they have led.
  guess({ hand, turn, led, played, tricks }, random) {
    const unseen = HEARTS.filter((card) => !hand.includes(card) && !played.includes(card));
    const theirs = random.shuffle(unseen).slice(0, hand.length - (led ? 1 : 0));
    return { hands: turn === 0 ? [hand, theirs] : [theirs, hand], turn, led, played, tricks };
  },
});
