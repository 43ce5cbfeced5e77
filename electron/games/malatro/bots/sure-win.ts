// On a round's last play: the charms to use and the jokers to move so that a play surely wins.
import { formatMove } from '../../../../shared/games/malatro/moves.ts';
import { PLAY_LIMIT } from '../../../../shared/games/malatro/pieces.ts';
import type { View } from '../../../../shared/games/malatro/types.ts';
import { randomFor } from '../../random.ts';
import { bitsOf } from '../../search/bits.ts';
import { picksOf } from '../charms.ts';
import { charmOf } from '../editions/index.ts';
import { faceKey } from '../faces.ts';
import { withJokerMoved, type Reordering } from '../joker-row.ts';
import { selections } from '../places.ts';
import { targetOf } from '../round.ts';
import { play } from '../rules.ts';
import { scorePlay } from '../scoring/score.ts';
import type { State } from '../state.ts';
import { NO_LUCK } from './compact/boost.ts';
import { Round } from './compact/round.ts';
import { KIND, Tables } from './compact/tables.ts';
import { ordersOf } from './orders.ts';
import { playout } from './playout.ts';

export interface SureWin {
  /** All that comes before the play. */
  moves: string[];
  /** That of the play, or 0 if the round is won without one. */
  score: number;
}

/** The position after some uses of charms. Lines of one `kind` differ only in the cards picked. */
interface Line {
  state: State;
  moves: string[];
  kind: string;
}

/** A charm may work by chance, so a win must hold however this many guesses fall. */
const GUESSES = 12;
/** Every use of one or two charms is tried. A third is tried after so many of the best pairs. */
const PAIRS_EXTENDED = 40;

const playsBySize: number[][] = [];

function after(state: State, moves: readonly string[]): State | null {
  return moves.reduce<State | null>((now, move) => {
    const played = now && play(now, move);
    return played?.ok ? played.state : null;
  }, state);
}

const reorderings = (order: readonly Reordering[]) =>
  order.map((step) => formatMove({ verb: 'move', ...step }));

class Search {
  private readonly view: View;
  /** The ids of the cards that can be seen now. Any that a charm draws or turns up is only held. */
  private readonly known: Set<number>;
  private readonly orders = new Map<string, Reordering[][]>();

  constructor(view: View) {
    this.view = view;
    this.known = new Set(view.hand.flatMap(({ id, faceDown }) => (faceDown ? [] : id)));
  }

  /** The win with the fewest charms, and then the fewest moves, so that its steps agree. */
  run(): SureWin | null {
    let lines: Line[] = [{ state: this.guess(0), moves: [], kind: '' }];
    for (let used = 0; lines.length > 0; used++) {
      const tried = lines.map((line) => ({ line, ...this.tryOrders(line) }));
      const [win] = tried
        .flatMap(({ win: found }) => found ?? [])
        .sort((a, b) => a.moves.length - b.moves.length || b.score - a.score);
      if (win) return win;
      const ranked = tried.sort((a, b) => b.reach - a.reach).map(({ line }) => line);
      lines = this.extended(used < 2 ? ranked : ranked.slice(0, PAIRS_EXTENDED));
    }
    return null;
  }

  private guess(seed: number): State {
    return playout.guess(this.view, randomFor(seed, 'sure win'));
  }

  private cardsIn({ hand }: State) {
    return hand.filter(({ id }) => this.known.has(id));
  }

  /** With one more charm used. Of lines that end alike, the first is kept. */
  private extended(lines: readonly Line[]): Line[] {
    const found = new Map<string, Line>();
    for (const line of lines) {
      for (const { moves, id } of this.usesIn(line.state)) {
        const state = after(line.state, moves);
        if (!state) continue;
        const row = state.jokers.map((joker) => JSON.stringify(joker)).sort();
        const faces = this.cardsIn(state).map(({ face }) => faceKey(face));
        const key = [state.kit?.charms, row, faces.sort(), state.money, state.deck.length].join();
        const kind = [line.kind, id, ...moves.slice(0, -1)].join();
        if (!found.has(key)) found.set(key, { state, moves: [...line.moves, ...moves], kind });
      }
    }
    return [...found.values()];
  }

  private usesIn(state: State): { moves: string[]; id: string }[] {
    if (state.phase !== 'round') return [];
    return (state.kit?.charms ?? []).flatMap((id, slot) => {
      const use = (picks: number[]) => formatMove({ verb: 'use', slot, picks });
      const most = picksOf(state, charmOf(state, id));
      if (most > 0) {
        return selections(state.hand.length, most)
          .filter((picks) => picks.every((place) => this.known.has(state.hand[place]?.id ?? -1)))
          .map((picks) => ({ moves: [use(picks)], id }));
      }
      // Such a charm may work on the first joker.
      const fronts = [...state.jokers.keys()].map((from) => (from > 0 ? [{ from, to: 0 }] : []));
      return [[], ...fronts.slice(1)].map((order) => ({
        moves: [...reorderings(order), use([])],
        id,
      }));
    });
  }

  /** `reach` is the share of what is needed that the best play makes. */
  private tryOrders({ state, moves, kind }: Line): { reach: number; win?: SureWin } {
    if (state.phase !== 'round') {
      const isWon = state.roundsWon > this.view.roundsWon;
      return isWon ? { reach: 1, win: { moves, score: 0 } } : { reach: 0 };
    }
    const orders = this.orders.get(kind) ?? ordersOf(state);
    this.orders.set(kind, orders);
    const needed = targetOf(state) - state.total;
    let reach = 0;
    for (const order of orders) {
      const jokers = order.reduce(
        (row, { from, to }) => withJokerMoved(row, from, to),
        state.jokers,
      );
      const highest = this.roughHighest({ ...state, jokers });
      reach = Math.max(reach, highest / needed);
      const line = [...moves, ...reorderings(order)];
      const score = highest >= needed ? this.sureScore(line) : null;
      if (score !== null) return { reach, win: { moves: line, score } };
    }
    return { reach };
  }

  /** By the compact engine, which is never too low: it takes a lucky card at its average. */
  private roughHighest(state: State): number {
    const known = this.cardsIn(state);
    const faceUp = state.hand.filter(({ faceDown }) => !faceDown);
    const faces = [...new Set([...known, ...faceUp])].map(({ face }) => ({ ...face }));
    const tables = new Tables(state, faces);
    const played = bitsOf(state.played.map((combination) => KIND[combination]));
    const { playsLeft, discardsLeft } = state;
    const opening = { total: 0, target: 0, handSize: 0, drawn: 0, hides: undefined };
    const round = new Round(tables, { ...opening, playsLeft, discardsLeft, played });
    round.reset(tables.pieces, [], 0);
    const playable = bitsOf(
      tables.pieces.slice(0, known.length).map((one) => round.hand.indexOf(one)),
    );
    const plays = (playsBySize[faces.length] ??= selections(faces.length, PLAY_LIMIT).map(bitsOf));
    return plays.reduce(
      (most, cards) => (cards & ~playable ? most : Math.max(most, round.score(cards, NO_LUCK))),
      0,
    );
  }

  /** On the real rules, with no luck. Null unless it wins after every guess. */
  private sureScore(moves: readonly string[]): number | null {
    const scores = new Map<string, number>();
    for (let seed = 0; seed < GUESSES; seed++) {
      const state = after(this.guess(seed), moves);
      if (!state) return null;
      const key = JSON.stringify([state.jokers, state.hand]);
      if (scores.has(key)) continue;
      const cards = this.cardsIn(state);
      const plays = selections(cards.length, PLAY_LIMIT).map((places) => {
        const chosen = cards.filter((_, place) => places.includes(place));
        const held = state.hand.filter((card) => !card.faceDown && !chosen.includes(card));
        return scorePlay(state, chosen, held, () => false).score;
      });
      const score = Math.max(...plays);
      if (state.total + score < targetOf(state)) return null;
      scores.set(key, score);
    }
    return Math.min(...scores.values());
  }
}

/** Null if there is none, or if a play wins as things stand. */
export function sureWinIn(view: View): SureWin | null {
  if (!view.run || view.phase !== 'round' || view.playsLeft > 1) return null;
  const win = new Search(view).run();
  return win?.moves.length ? win : null;
}
