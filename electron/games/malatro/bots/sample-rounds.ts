import { PLAY_LIMIT, type Face } from '../../../../shared/games/malatro/pieces.ts';
import type { Position } from '../../../../shared/games/malatro/types.ts';
import { allowancesFor } from '../in-force.ts';
import { beatsFor, playOf } from '../scoring/score.ts';
import { freshTotals, sampleDeals } from './fresh-rounds.ts';
import { inOldPlaces } from './picks.ts';

/** Leaves places in the shuffles for copied cards. */
const ROOM_TO_GROW = 4;

/** Money, charms and permits are told apart only by what they do to a round. */
function keyOf(position: Position): string {
  const { edition, kickers, jokers, levels, bossId, kit } = position;
  const { closing } = beatsFor(position);
  const play = playOf(position, 'pair', PLAY_LIMIT);
  const [poor, rich] = [0, 1000].map((money) =>
    JSON.stringify(closing({ ...play, money }).map(({ gain }) => gain)),
  );
  const row = jokers.map(({ id, count, finish }) => [id, count, finish]);
  const rules = [edition, kickers, bossId, kit?.deck, kit?.lasting, allowancesFor('run', position)];
  return JSON.stringify([row, Object.values(levels), rules, rich, poor === rich || position.money]);
}

/** Rounds on the same shuffles, for positions that have one deck or small changes to it. */
export class SampleRounds {
  private readonly deck: readonly Face[];
  private readonly deals: number[][];
  /** By deck. Most moves in a shop leave a round as it was, so each is played out only once. */
  private readonly played = new Map<readonly Face[], Map<string, number[]>>();

  constructor(deck: readonly Face[], count: number, seed: number) {
    this.deck = deck;
    this.deals = sampleDeals(deck.length + ROOM_TO_GROW, count, seed);
  }

  /** With every play used. */
  totals(position: Position): number[] {
    const { deals, played } = this;
    const known = played.get(position.deck) ?? new Map<string, number[]>();
    played.set(position.deck, known);
    const key = keyOf(position);
    const totals =
      known.get(key) ??
      freshTotals({
        mode: 'run',
        position,
        faces: inOldPlaces(this.deck, position.deck),
        target: Infinity,
        deals,
      });
    known.set(key, totals);
    return totals;
  }
}
